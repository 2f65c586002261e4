"""Runs one program on many inputs, each with fresh state. src/checker/running/warm.rs describes the protocol."""

import atexit
import builtins
import gc
import io
import os
import sys
import traceback
from types import CodeType

ENTRY = sys.argv[1]
BINARY = getattr(os, "O_BINARY", 0)
LONGEST_REPLY = 1 << 20


def put(descriptor: int, data: bytes) -> None:
    os.ftruncate(descriptor, 0)
    os.lseek(descriptor, 0, os.SEEK_SET)
    os.write(descriptor, data)
    os.lseek(descriptor, 0, os.SEEK_SET)


def contents(descriptor: int) -> bytes:
    os.lseek(descriptor, 0, os.SEEK_SET)
    return os.read(descriptor, LONGEST_REPLY)


def open_streams() -> list:
    streams = [
        io.TextIOWrapper(open(number, mode, closefd=False), encoding="utf-8")
        for number, mode in enumerate(["rb", "wb", "wb"])
    ]
    for name, stream in zip(["stdin", "stdout", "stderr"], streams):
        vars(sys).update({name: stream, "__" + name + "__": stream})
    return streams


def status_of(code: CodeType, names: dict) -> int:
    try:
        exec(code, names)
    except SystemExit as ended:
        return ended.code if isinstance(ended.code, int) else int(ended.code is not None)
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def run(code: CodeType) -> int:
    """Ends the program as the interpreter would: exit handlers, then its objects, then the streams."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = ENTRY
    streams = open_streams()
    status = status_of(code, vars(module))
    if "threading" in sys.modules and sys.modules["threading"].active_count() > 1:
        os._exit(1)
    atexit._run_exitfuncs()
    for stream in [sys.stdout, sys.stderr, *streams[1:]]:
        if not getattr(stream, "closed", False):
            stream.flush()
    vars(module).clear()
    return status


def main() -> None:
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    # The program gets real descriptors, so that open(0) and os.write(1, ...) work too.
    files = [os.open(f"warm-{os.getpid()}-{number}", os.O_RDWR | os.O_CREAT | BINARY) for number in range(3)]
    with open(ENTRY, "rb") as source:
        code = compile(source.read(), ENTRY, "exec")
    sys.argv = [ENTRY]
    own_module, path, depth = sys.modules["__main__"], list(sys.path), sys.getrecursionlimit()
    saved = [(names, dict(names)) for names in (vars(builtins), vars(sys))]
    # What is loaded so far need not be looked at again by each collection.
    getattr(gc, "freeze", gc.collect)()
    for length in requests:
        for number, data in enumerate([requests.read(int(length)), b"", b""]):
            put(files[number], data)
            os.dup2(files[number], number)
        status = run(code)
        for names, first in saved:
            names.update(first)
            for name in set(names) - set(first):
                del names[name]
        sys.modules["__main__"], sys.path[:] = own_module, path
        sys.modules.pop("solution", None)
        sys.setrecursionlimit(depth)
        gc.collect()
        output, errors = contents(files[1]), contents(files[2])
        replies.write(b"%d %d %d\n%b%b" % (status, len(output), len(errors), output, errors))
        replies.flush()


main()
