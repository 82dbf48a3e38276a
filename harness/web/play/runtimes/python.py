"""Fits Python's driver to Pyodide, which can neither fork nor wait for a request."""


def set_up():
    import json
    import marshal
    import posix
    import random
    import sys

    messages = posix.open("/dev/messages", posix.O_RDWR)

    def receive():
        return b"".join(iter(lambda: posix.read(messages, 1 << 16), b""))

    def send(text):
        posix.write(messages, text.encode())

    compiled = {name: compile(text, name + ".py", "exec") for name, text in json.loads(receive()).items()}
    posix.mkdir("/box")
    with open("/box/prebuilt", "wb") as file:
        marshal.dump(compiled, file)

    # These lead to JavaScript, whose state a saved image does not hold.
    sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]
    for name in [name for name in sys.modules if name == "js" or "pyodide" in name]:
        sys.modules[name] = None
    sys.excepthook = sys.__excepthook__
    text = {"encoding": "utf-8", "newline": "\n", "closefd": False}
    sys.stdin = sys.__stdin__ = open(0, errors="surrogateescape", **text)
    sys.stdout = sys.__stdout__ = open(1, "w", errors="surrogateescape", **text)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, errors="backslashreplace", **text)
    driver = {}

    def begin(kind, max_depth, hides_source):
        nonlocal driver
        # Every session starts from one image, which holds the state of the random numbers.
        random.seed()
        sys.argv[:] = ["start.py", "/box", "", str(max_depth), kind]
        sys.modules["__main__"] = main = type(sys)("__main__")
        driver = main.__dict__
        # The driver finds no requests on stdin, so it returns, and its functions can be called.
        exec(compiled["start"], driver)
        channel = driver["channel"]
        if hides_source:
            sources = [channel.read_source()]
            posix.unlink(channel.SOURCE_FILE)
            channel.read_source = sources.pop
        return ""

    def be_the_child():
        del posix.fork
        random.seed()
        return 0

    def answer():
        verb, _, rest = receive().partition(b" ")
        if verb == b"begin":
            return send(begin(*json.loads(rest)))
        if verb == b"run":
            posix.fork = be_the_child
        handler = driver[verb.decode()]
        send(handler(rest) if rest else handler())

    # The worker calls it by its address, so something must keep it alive.
    sys.golf_answer = answer
    send(str(id(answer)))


set_up()
