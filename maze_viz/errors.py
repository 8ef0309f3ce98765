"""The errors that every layer shares."""

from collections.abc import Callable


class MazeError(ValueError):
    """Bad input. The message is one line that names the place, the cause and the remedy."""


class Cancelled(Exception):
    """Raised inside long work, by its progress callback, when the user no longer wants the result."""


CancelCheck = Callable[[], None]  # Long work calls this now and then. It raises to stop the work.


def never_cancel() -> None:
    """The check for work that nobody will cancel."""
