"""Turning errors into notices and log entries, so that no error closes the window during a lecture."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from maze_viz.app.notices import Notices
from maze_viz.errors import MazeError
from maze_viz.students.process import PluginFailure
from maze_viz.text import sentence

LOG_NAME = "maze-viz.log"
_log = logging.getLogger("maze_viz")


@contextmanager
def reporting_errors(notices: Notices, log_path: Path) -> Iterator[None]:
    try:
        yield
    except MazeError as error:
        notices.post(sentence(str(error)), "bad", verbatim=isinstance(error, PluginFailure))
    except Exception as error:
        message = f"Something went wrong ({type(error).__name__}). The details are in {log_path}"
        if all(notice.text != message for notice in notices.current):  # The same error may come every frame.
            _log.exception("unexpected error")
            notices.post(message, "bad")


@contextmanager
def logging_to(path: Path) -> Iterator[None]:
    handler: logging.Handler = logging.StreamHandler()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=2**20, backupCount=1, encoding="utf-8", errors="replace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    _log.addHandler(handler)
    try:
        yield
    finally:
        _log.removeHandler(handler)
        handler.close()
