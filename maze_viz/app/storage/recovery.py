"""Unsaved work, kept as `.maze` and `.graph` files until it is saved or given up, so that it survives a crash."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from maze_viz.app.document import Document
from maze_viz.app.jobs import Job, Jobs
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.files import write_whole
from maze_viz.formats import write_file
from maze_viz.worlds.kinds import KINDS

if TYPE_CHECKING:
    from filelock import FileLock

AUTOSAVE_SECONDS = 0.5
TYPED = ".typed"
_TYPED_SIGNATURE = "maze-viz-typed 1\n"


class Work(NamedTuple):
    """All that a crash would lose."""

    worlds: Sequence[World] = ()  # The current one last.
    typed: str | None = None  # The text in the graph editor, if it is not applied. It need not be a graph yet.

    @classmethod
    def of(cls, document: Document, typed: str | None = None) -> "Work":
        worlds = document.unsaved_work
        return cls(worlds if typed is None or document.unsaved else [*worlds, document.world], typed)

    def is_same(self, other: "Work") -> bool:
        return self.typed == other.typed and all(a is b for a, b in zip_longest(self.worlds, other.worlds))


def read_typed(path: Path) -> str:
    try:
        text = path.read_text("utf-8")
    except (OSError, ValueError) as error:
        raise MazeError(f"{path}: cannot read the file") from error
    if not text.startswith(_TYPED_SIGNATURE):
        raise MazeError(f"{path}: this is not version 1 of the format; upgrade Maze Viz")
    return text.removeprefix(_TYPED_SIGNATURE)


class Recovery:
    """A window's worlds are NAME.maze, NAME.0001.graph and so on, the oldest first. NAME.typed has any text.

    The window holds a lock on NAME.lock, so that other windows can tell that it is still running.
    """

    def __init__(self, home: Path, jobs: Jobs) -> None:
        self.folder, self._jobs = home / "recovered", jobs
        self.name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}"
        self._lock: FileLock | None = None  # Held from the first unsaved work on.
        self._saved = Work()
        self._on_disk: dict[Path, World] = {}
        self._writing: Job | None = None
        self._next_autosave = 0.0

    def abandoned_files(self) -> dict[str, list[Path]]:
        """The files left by each window that has closed or crashed, the newest window first."""
        files: dict[str, list[Path]] = {}
        for path in sorted(
            (path for ending in (*KINDS, TYPED[1:]) for path in self.folder.glob(f"*.{ending}")),
            key=lambda path: path.stem,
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

    def autosave(self, document: Document, typed: str | None) -> None:
        """Call every frame."""
        if time.monotonic() >= self._next_autosave and self._writing not in self._jobs.running:
            self._next_autosave = time.monotonic() + AUTOSAVE_SECONDS
            work = Work.of(document, typed)
            if not work.is_same(self._saved):
                self._saved = work  # Set before writing, so that a failure is reported only once.
                self._writing = self._jobs.start(lambda job: self._write(work))

    def save_now(self, work: Work) -> None:
        if self._writing:
            self._writing.thread.join()
        self._write(work)
        self._saved = work

    def close(self, work: Work) -> None:
        try:
            self.save_now(work)
        finally:
            if self._lock:
                self._lock.release(force=True)
            if not work.worlds:
                self.discard(self.name)

    def _write(self, work: Work) -> None:
        worlds, typed_path = work.worlds, self.folder / f"{self.name}{TYPED}"
        paths = [
            self.folder / f"{self.name}{f'.{index:04}' if index else ''}.{world.kind}"
            for index, world in enumerate(worlds)
        ]
        try:
            if worlds and not (self._lock and self._lock.is_locked):
                self.folder.mkdir(parents=True, exist_ok=True)
                self._lock = self._lock_for(self.name)
                self._lock.acquire(timeout=1)
        except OSError as error:
            raise MazeError(f"unsaved work cannot be kept in {self.folder}; save it yourself") from error
        for path, world in zip(paths, worlds, strict=True):
            if self._on_disk.get(path) is not world or not path.exists():
                write_file(world, path)
                self._on_disk[path] = world
        if work.typed is not None:
            write_whole(typed_path, (_TYPED_SIGNATURE + work.typed).encode("utf-8", "replace"))
        for path in self._on_disk.keys() - paths | ({typed_path} if work.typed is None else set()):
            self._on_disk.pop(path, None)
            with suppress(OSError):
                path.unlink()

    def _lock_for(self, name: str) -> "FileLock":
        from filelock import FileLock

        return FileLock(self.folder / f"{name}.lock", thread_local=False)
