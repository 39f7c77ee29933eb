"""Runs a solution under its own name, from a copy in UTF-8.

Arguments: what to do, the copy, the name; and for a function its name, its number of arguments, and `free` if the
judge gives imports for free. `check` prints the interpreter's path if the syntax is sound. `probe` writes to the file
`probe` whether loading the solution reads input, and then why the function cannot be called, if it cannot.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Later ones win, so that `Counter` is the class and `pow` takes a modulus.
FREE_MODULES = """typing string re datetime collections heapq bisect copy math random statistics itertools functools
operator io sys json builtins"""

mode, copy, name, *call = sys.argv[1:]
with open(copy, encoding="utf-8") as file:
    source = file.read()


def describe(error: BaseException) -> str:
    """The traceback, without the frames of this file."""
    import linecache
    import traceback

    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != name:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def load(module_name: str) -> "dict[str, Any]":
    module = sys.modules[module_name] = type(sys)(module_name)
    module.__file__ = name
    sys.argv = [name]
    # Last, so that a `queue.py` beside the solution does not hide Python's own.
    sys.path.append(os.path.dirname(name))
    if "free" in call:
        imports = [f"from {it} import *" for it in FREE_MODULES.split()]
        imports.append("import " + ", ".join(FREE_MODULES.split()))
        if any(f"Sorted{kind}" in source for kind in ("List", "Set", "Dict")) and "class Sorted" not in source:
            imports.append("from sortedcontainers import *")
        exec("\n".join(imports), vars(module))
        sys.setrecursionlimit(550_000)
    exec(compile(source, name, "exec", dont_inherit=True), vars(module))
    return vars(module)


def find_function() -> "Callable[..., object] | None":
    try:
        names = load("solution")
    except (Exception, SystemExit):
        # Lines after the function may try it on input in a format of the author's own, which they do not get here.
        names = vars(sys.modules["solution"])
        if not (has_read_input() and (call[0] in names or "Solution" in names)):
            raise
    owner = names.get("Solution")
    found: Callable[..., object] | None = getattr(owner(), call[0], None) if isinstance(owner, type) else None
    return found or names.get(call[0])


def fault_of_function() -> str:
    import inspect

    try:
        function = find_function()
    except BaseException as error:
        return "the file ends before the function can be called:\n" + describe(error)
    if not callable(function):
        return f"there is no function `{call[0]}`"
    try:
        inspect.signature(function).bind(*range(int(call[1])))
    except TypeError as error:
        return f"`{call[0]}` does not take the judge's arguments: {error}"
    return ""


def has_read_input() -> bool:
    try:
        return os.lseek(0, 0, os.SEEK_CUR) > 0 or "/dev/stdin" in source
    except OSError:
        return True


def text(answer: object, gap: str = "\n") -> str:
    if isinstance(answer, (list, tuple)):
        return gap.join(text(item, " ") for item in answer)
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return str(answer).lower() if isinstance(answer, bool) else str(answer)


def main() -> None:
    if mode == "check":
        compile(source, name, "exec", dont_inherit=True)
        sys.stdout.buffer.write(os.fsencode(sys.executable))
    elif mode == "probe":
        fault = fault_of_function()
        report = ("reads\n" if has_read_input() else "\n") + fault
        with open(os.path.join(os.path.dirname(copy), "probe"), "w", encoding="utf-8") as probe:
            probe.write(report)
    elif mode == "program":
        load("__main__")
    else:
        import json

        arguments = [json.loads(line) for line in sys.stdin]
        out = os.fdopen(os.dup(1), "w", encoding="utf-8")
        function = find_function()
        assert function
        out.write(f"<gridwalk-returned>{text(function(*arguments))}</gridwalk-returned>")
        out.close()


def on_deep_stack(work: "Callable[[], None]") -> None:
    """For Windows, where a process cannot inherit a deep stack. A thread there may have just under 256 MiB."""
    import threading

    endings: list[BaseException] = []

    def run() -> None:
        try:
            work()
        except BaseException as ending:
            endings.append(ending)

    threading.stack_size(255 << 20)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if endings:
        raise endings[0]


try:
    if os.name == "nt":
        on_deep_stack(main)
    else:
        main()
except Exception as error:
    sys.exit(describe(error).rstrip())
