"""Unsaved work, kept as `.maze` and `.graph` files until it is saved or given up, so that it survives a crash."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from filelock import FileLock

from maze_viz.app.document import Document
from maze_viz.app.jobs import Job, Jobs
from maze_viz.errors import MazeError
from maze_viz.formats import write_file
from maze_viz.world import KINDS, World

AUTOSAVE_SECONDS = 0.5


class Recovery:
    """A window's worlds are NAME.maze, NAME.0001.graph and so on, the oldest first.

    The window holds a lock on NAME.lock, so that other windows can tell that it is still running.
    """

    def __init__(self, home: Path, jobs: Jobs) -> None:
        self.folder, self._jobs = home / "recovered", jobs
        self.name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}"
        self._lock = self._lock_for(self.name)
        self._saved: Sequence[World] = []
        self._on_disk: dict[Path, World] = {}
        self._writing: Job | None = None
        self._next_autosave = 0.0

    def abandoned_files(self) -> dict[str, list[Path]]:
        """The files left by each window that has closed or crashed, the newest window first."""
        files: dict[str, list[Path]] = {}
        for path in sorted(
            (path for kind in KINDS for path in self.folder.glob(f"*.{kind}")), key=lambda path: path.stem
        ):
            files.setdefault(path.name.partition(".")[0], []).append(path)
        abandoned = {}
        for name in sorted(files.keys() - {self.name}, reverse=True):
            with suppress(OSError), self._lock_for(name).acquire(timeout=0):  # A time-out is an OSError.
                abandoned[name] = files[name]
        return abandoned

    def discard(self, name: str, paths: Sequence[Path] = ()) -> None:
        for path in (*paths, self.folder / f"{name}.lock"):
            with suppress(OSError):
                path.unlink()

    def autosave(self, document: Document) -> None:
        """Call every frame."""
        if time.monotonic() >= self._next_autosave and self._writing not in self._jobs.running:
            self._next_autosave = time.monotonic() + AUTOSAVE_SECONDS
            worlds = document.unsaved_work
            if any(new is not old for new, old in zip_longest(worlds, self._saved)):
                self._saved = worlds  # Set before writing, so that a failure is reported only once.
                self._writing = self._jobs.start(lambda job: self._write(worlds))

    def save_now(self, worlds: Sequence[World]) -> None:
        if self._writing:
            self._writing.thread.join()
        self._write(worlds)
        self._saved = worlds

    def close(self, unsaved: Sequence[World]) -> None:
        try:
            self.save_now(unsaved)
        finally:
            self._lock.release(force=True)
            if not unsaved:
                self.discard(self.name)

    def _write(self, worlds: Sequence[World]) -> None:
        paths = [
            self.folder / f"{self.name}{f'.{index:04}' if index else ''}.{world.kind}"
            for index, world in enumerate(worlds)
        ]
        try:
            if worlds and not self._lock.is_locked:
                self.folder.mkdir(parents=True, exist_ok=True)
                self._lock.acquire(timeout=1)
        except OSError as error:
            raise MazeError(f"unsaved work cannot be kept in {self.folder}; save it yourself") from error
        for path, world in zip(paths, worlds, strict=True):
            if self._on_disk.get(path) is not world or not path.exists():
                write_file(world, path)
                self._on_disk[path] = world
        for path in self._on_disk.keys() - paths:
            del self._on_disk[path]
            with suppress(OSError):
                path.unlink()

    def _lock_for(self, name: str) -> FileLock:
        return FileLock(self.folder / f"{name}.lock", thread_local=False)
