"""Calling the user's code, so that an error names its file and line, and an endless loop is stopped."""

import ctypes
import threading
import time
import traceback
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from maze_viz.errors import MazeError
from maze_viz.text import printable

SECONDS = 5.0  # For one call.
_NOT_THEIRS = str(Path(__file__).parents[2]), "<frozen"
T = TypeVar("T")


class _TooLong(BaseException):
    """No `except Exception` in the user's code catches it."""


class Guard:
    def __init__(self, seconds: float | None = None) -> None:
        self._seconds = seconds or SECONDS
        self._deadlines: dict[int, float] = {}  # By thread.
        threading.Thread(target=_watch, args=[weakref.ref(self)], daemon=True).start()

    def call(self, what: str, function: Callable[..., T], *arguments: Any) -> T:
        try:
            self._deadlines[threading.get_ident()] = time.monotonic() + self._seconds
            try:
                return function(*arguments)
            finally:
                self._deadlines.pop(threading.get_ident(), None)
        except (MazeError, MemoryError):
            raise
        except _TooLong as error:
            raise MazeError(f"{_place(error)}{what} does not end: it ran for {self._seconds:g} seconds") from None
        except (Exception, SystemExit) as error:
            cause = error.msg if isinstance(error, SyntaxError) else str(error)
            raise MazeError(
                printable(f"{_place(error) or f'in {what}: '}{type(error).__name__}: {cause}"[:600])
            ) from error

    def stop_the_overdue(self) -> None:
        """Python has no other way to interrupt a thread that is the same on every system."""
        for thread, deadline in list(self._deadlines.items()):
            if time.monotonic() > deadline and self._deadlines.pop(thread, 0.0):
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(_TooLong))


def _watch(reference: "weakref.ref[Guard]") -> None:
    while guard := reference():
        guard.stop_the_overdue()
        del guard
        time.sleep(0.25)


def _place(error: BaseException) -> str:
    """The deepest line in the first of the user's files that the call reached."""
    if isinstance(error, SyntaxError):
        return f"{Path(error.filename or '').name}, line {error.lineno}: "
    frames = [each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith(_NOT_THEIRS)]
    own = [each for each in frames if each.filename == frames[0].filename]
    return f"{Path(own[-1].filename).name}, line {own[-1].lineno}: " if own else ""
