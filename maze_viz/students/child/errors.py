"""What an error in a student's code means."""

import dis
from collections.abc import Sequence
from pathlib import Path


class Runaway(BaseException):
    """Too many steps. Not an Exception, so that a student's `except Exception` does not swallow it."""


def is_on_purpose(error: BaseException, folders: Sequence[Path]) -> bool:
    """Whether it is an exit, or comes from a `raise` or an `assert` in a file of one of the folders."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    assert last is not None
    code = last.tb_frame.f_code
    is_raise = dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    return isinstance(error, SystemExit) or (is_raise and any(map(Path(code.co_filename).is_relative_to, folders)))


def doubt_about(error: BaseException) -> str:
    """Why the fault may lie in how we ran the code, if it may."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return f"it needs the module {error.name!r}; install it, or give --with DIR"
    if isinstance(error, ImportError):
        return f"an import failed: {error}"
    if isinstance(error, EOFError):
        return "it waits for input"
    if isinstance(error, OSError):
        return f"it needs a file or a device that it was not given: {error}"
    if isinstance(error, SyntaxError) and "Missing parentheses in call" in str(error):
        return "it is written for Python 2"
    if "StudentProblem" in str(error):
        return f"it wants another kind of argument than our problem: {type(error).__name__}: {error}"
    return ""
