# coding: utf-8
# Runs the problem package's output validator, whose files are at the end, as the package format lays down.
# It works in both Python 2 and Python 3, since the validator may be in either.
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile

ACCEPTED, REJECTED = 42, 43


def as_bytes(text):
    return text if isinstance(text, bytes) else text.encode("utf-8", "replace")


def as_text(data):
    return data if isinstance(data, str) else data.decode("utf-8", "replace")


def write(path, text):
    if not os.path.isdir(os.path.dirname(path)):
        os.makedirs(os.path.dirname(path))
    with open(path, "wb") as file:
        file.write(as_bytes(text))


def read(path):
    if not os.path.exists(path):
        return ""
    with open(path, "rb") as file:
        return as_text(file.read()).strip()


def as_lines(text):
    return text + "\n" if text else ""


def run(command, folder, stdin=""):
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe)
    stderr = process.communicate(as_bytes(stdin))[1]
    return process.returncode, as_text(stderr).strip()


def built_validator():
    folder = os.path.abspath("validator")
    if os.path.exists(folder + ".built"):
        return folder
    for name, text in FILES.items():
        write(folder + "/" + name, text)
        os.chmod(folder + "/" + name, 0o755)
    if BUILD:
        status, stderr = run(BUILD, folder)
        if status != 0:
            raise RuntimeError("the validator did not build: " + stderr[:300])
    write(folder + ".built", "")
    return folder


def digest_of(text):
    return hashlib.sha256(as_bytes(text)).hexdigest()


def objection(input, output, expected):
    digest = digest_of(input[0])
    validator = built_validator()
    case = tempfile.mkdtemp(dir=os.path.dirname(validator))
    given, answer, feedback = case + "/case.in", case + "/case.ans", case + "/feedback/"
    try:
        write(given, as_lines(input[0]))
        write(answer, as_lines(ANSWERS.get(digest, expected)))
        os.mkdir(feedback)
        command = RUN + [given, answer, feedback] + OTHER_ARGUMENTS.get(digest, ARGUMENTS)
        status, stderr = run(command, validator, as_lines(output))
        message = read(feedback + "teammessage.txt") or read(feedback + "judgemessage.txt")
    finally:
        shutil.rmtree(case)
    if status == ACCEPTED:
        return None
    if status == REJECTED:
        return message[:500] or "the output validator rejects it"
    raise RuntimeError("the validator exited with %d, not 42 or 43: %s" % (status, (message or stderr)[-200:]))


# A few cases are run many times, and each run of the validator starts a process.
known = {}


def check(input, output, expected):
    key = digest_of(repr([input, output, expected]))
    if key not in known:
        known[key] = objection(input, output, expected)
    return known[key]
