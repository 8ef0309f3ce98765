"""Unsaved work, kept as a `.maze` file until it is saved or given up, so that it survives a crash."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from maze_viz.app.document import Document
from maze_viz.app.jobs import Job, Jobs
from maze_viz.errors import MazeError
from maze_viz.formats import write_file
from maze_viz.maze import Maze

SECONDS_BETWEEN = 0.5


class Recovery:
    """Each window holds a lock on its own file, which tells a second window that this one has not crashed."""

    def __init__(self, home: Path, jobs: Jobs) -> None:
        self.folder, self._jobs = home / "recovered", jobs
        self.path = self.folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.maze"
        self._lock = _lock_for(self.path)
        self._kept: Maze | None = None
        self._writing: Job | None = None
        self._due = 0.0

    def orphans(self) -> list[Path]:
        """The work of windows that have gone, newest first."""
        found = []
        for path in sorted(self.folder.glob("*.maze"), reverse=True):
            with suppress(OSError), _lock_for(path).acquire(timeout=0):  # A time-out is an OSError.
                found.append(path)
        return [path for path in found if path != self.path]

    def discard(self, path: Path) -> None:
        for file in (path, path.with_suffix(".lock")):
            with suppress(OSError):
                file.unlink()

    def keep_up(self, document: Document) -> None:
        """Call every frame."""
        if time.monotonic() >= self._due and self._writing not in self._jobs.running:
            maze = document.maze if document.unsaved else None
            if maze is not self._kept:
                self._kept, self._due = maze, time.monotonic() + SECONDS_BETWEEN
                self._writing = self._jobs.start(lambda job: self.keep(maze))

    def keep(self, maze: Maze | None) -> None:
        if maze is None:
            with suppress(OSError):
                self.path.unlink()
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire(timeout=1)
        except OSError as error:
            raise MazeError(f"unsaved work cannot be kept in {self.folder}; save it yourself") from error
        write_file(maze, self.path)

    def close(self, unsaved: Maze | None) -> None:
        try:
            self.keep(unsaved)
        finally:
            self._lock.release(force=True)
            if unsaved is None:
                self.discard(self.path)


def _lock_for(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), thread_local=False)
