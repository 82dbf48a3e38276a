"""Runs a program in a fresh fork for each case. This process never runs any of it."""
import atexit
import gc
import posix
import sys

import golf_channel as channel
from golf_channel import reply
from golf_interpreter import open_stdin, parse_json, to_bytes

driver = sys.modules["__main__"]  # Kept alive after the solution takes its place.
# Importing these has no effect that a program could see, so it is done once, before the forks.
PRELOADED = set(
    "base64 bisect cmath collections datetime decimal fractions functools heapq itertools json math operator os "
    "random re statistics string textwrap unicodedata zlib".split()
)
code = None

STDIN = posix.open(".stdin", posix.O_RDWR | posix.O_CREAT, 0o600)
posix.unlink(".stdin")
posix.dup2(STDIN, 0)
sys.stdin = sys.__stdin__ = open_stdin()
SCRATCH_MODE = posix.stat(".").st_mode


def count_processes():
    return sum(name.isdigit() for name in posix.listdir("/proc")) if channel.ISOLATED else 0


OWN_PROCESSES = count_processes()


def load():
    global code
    try:
        code = compile(channel.read_source(), "solution.py", "exec")
    except (SyntaxError, ValueError, RuntimeError) as error:
        return "syntax " + channel.describe(error)
    for name in PRELOADED.intersection(code.co_names):
        if name != "statistics" or sys.version_info[0] > 2:
            __import__(name)
    channel.allow_deep_recursion()
    if hasattr(gc, "freeze"):
        gc.freeze()
    return "loaded {}"


def be_the_program(argv):
    for descriptor in channel.requests.fileno(), channel.REPLIES, STDIN:
        posix.close(descriptor)
    sys.argv += argv
    # Python 3 gives each fork a new seed by itself.
    if "random" in sys.modules and not hasattr(posix, "register_at_fork"):
        sys.modules["random"].seed()
    scope = channel.main_module()
    status = 0
    try:
        exec(code, scope)
    except SystemExit as ending:
        status = ending.code or 0
        if not isinstance(status, int):
            sys.stderr.write("%s\n" % (status,))
            status = 1
    except BaseException as error:
        frames = error.__traceback__ = sys.exc_info()[2].tb_next
        sys.excepthook(type(error), error, frames)
        status = 1
    # The parts of Python's shutdown that can still print, without the cost of the rest.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    channel.flush_output()
    scope.clear()
    channel.flush_output()
    return status & 255


def is_fresh():
    """Whether the next case would start as the first did. If not, the judge replaces the sandbox."""
    try:
        if posix.stat(".").st_mode != SCRATCH_MODE or posix.listdir("."):
            return False
        return count_processes() <= OWN_PROCESSES
    except OSError:
        return False


def run(request):
    stdin, argv = parse_json(request)
    posix.ftruncate(STDIN, 0)
    posix.lseek(STDIN, 0, 0)
    posix.write(STDIN, bytearray(stdin) if isinstance(stdin, list) else to_bytes(stdin))
    posix.lseek(STDIN, 0, 0)
    child = posix.fork()
    if child == 0:
        status = 1
        try:
            status = be_the_program(argv)
        finally:
            posix._exit(status)
    status = posix.waitpid(child, 0)[1]
    status = 128 + posix.WTERMSIG(status) if posix.WIFSIGNALED(status) else posix.WEXITSTATUS(status)
    if is_fresh():
        return "exit %d" % status
    reply("spent %d" % status)
    posix._exit(0)


for line in iter(channel.requests.readline, b""):
    reply(run(line[4:]) if line.startswith(b"run") else load())
