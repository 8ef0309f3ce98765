"""Keeping each student's finished marks until the whole class is done, so that an interrupted run can go on."""

import hashlib
import os
import pickle
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.files import write_whole

_MOST_DAYS = 7  # What an abandoned run left is then removed.


def digest(*parts: object) -> str:
    """Of some values. A file or a folder counts by its names and contents, and not by where it is."""
    total = hashlib.sha256()
    for part in parts:
        if not isinstance(part, Path):
            total.update(repr(part).encode("utf-8", "replace"))
            continue
        for file in sorted(path for path in part.rglob("*") if "__pycache__" not in path.parts) or [part]:
            with suppress(OSError):
                total.update(os.fsencode(file.relative_to(part)) + (file.read_bytes() if file.is_file() else b""))
    return total.hexdigest()[:32]


class Finished:
    """The marks of one run. They are of no use to another version of the program, so that is part of `settings`."""

    def __init__(self, home: Path, settings: str) -> None:
        self._folder = home / "marking" / settings
        for other in self._folder.parent.glob("*"):
            with suppress(OSError):
                if time.time() - other.stat().st_mtime > _MOST_DAYS * 86400:
                    shutil.rmtree(other)

    def get(self, key: str) -> Any:
        """None if there are none, or they are damaged."""
        try:
            return pickle.loads((self._folder / key).read_bytes())
        except Exception:
            return None

    def put(self, key: str, marks: object) -> None:
        with suppress(MazeError):  # Marking goes on without it.
            write_whole(self._folder / key, pickle.dumps(marks))

    def clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
