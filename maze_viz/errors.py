"""The errors that every layer shares."""


class MazeError(ValueError):
    """Bad input. The message is one line that names the place, the cause and the remedy."""


class Cancelled(Exception):
    """Raised inside long work, by its progress callback, when the user no longer wants the result."""
