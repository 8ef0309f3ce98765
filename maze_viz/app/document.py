"""The world being worked on, its file and its undo history."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from maze_viz.core.world import World
from maze_viz.files import Stamp, bundled, stamp_of

HISTORY_BYTES = 200 * 2**20


class Version(NamedTuple):
    """One undo step. Edits keep the `world_id`. A new or generated world gets another, and so a file of its own."""

    world: World
    world_id: int = 0
    untouched: bool = False  # Generated or blank, and not yet drawn on.


class Saved(NamedTuple):
    world: World
    path: Path | None  # None for a world with no file of the user's.
    stamp: Stamp | None


def _same_work(a: World, b: World) -> bool:
    """Whether two worlds differ in nothing but the choice of mode and method."""
    return a.drawing == b.drawing and (a.title, a.note, a.comments) == (b.title, b.note, b.comments)


class Document:
    """Choosing a mode or a method makes no undo step, and does not count as unsaved work."""

    def __init__(self, world: World, path: Path | None = None, *, saved: bool = True) -> None:
        self.version = Version(world.pinned())
        self._saved: dict[int, Saved] = {}  # By `world_id`, the most recently saved last.
        self._world_ids = itertools.count(1)
        self._undo_stack: list[Version] = []
        self._redo_stack: list[Version] = []
        # A built-in note, such as a lesson's, describes the world that it came with, so an edit removes it.
        self._built_in_notes = {world.note} if saved and path is None else set()
        if saved:
            self.mark_saved(self.version, path)

    @classmethod
    def opened(cls, world: World) -> "Document":
        """Its file is the one that the world came from, unless that is one of the program's own maps."""
        path = Path(world.source).resolve() if world.source else None
        return cls(world, None if path is None or path.is_relative_to(bundled("maps")) else path)

    @classmethod
    def recovered(cls, worlds: Sequence[World]) -> "Document":
        """The last world, with the others as undo steps."""
        document = cls(worlds[-1], saved=False)
        document._undo_stack = [Version(world, next(document._world_ids)) for world in worlds[:-1]]
        return document

    @property
    def world(self) -> World:
        return self.version.world

    @property
    def path(self) -> Path | None:
        saved = self._saved.get(self.version.world_id)
        return saved.path if saved else None

    @property
    def last_saved(self) -> Saved | None:
        return next(reversed(self._saved.values()), None)

    @property
    def changed_elsewhere(self) -> bool:
        """Whether something else has written this world's file since it was opened or saved."""
        saved = self._saved.get(self.version.world_id)
        return bool(saved and saved.path and stamp_of(saved.path) not in (saved.stamp, None))

    @property
    def unsaved(self) -> bool:
        return self._is_unsaved(self.version)

    @property
    def unsaved_in_history(self) -> list[World]:
        """The other worlds that were drawn on and not saved. Only Undo or Redo would show them."""
        last = {version.world_id: version for version in (*self._undo_stack, *reversed(self._redo_stack))}
        last.pop(self.version.world_id, None)
        return [version.world for version in last.values() if not version.untouched and self._is_unsaved(version)]

    @property
    def unsaved_work(self) -> list[World]:
        """All that a crash would lose, with the current world last."""
        return [*self.unsaved_in_history, self.world] if self.unsaved else self.unsaved_in_history

    def mark_saved(self, version: Version, path: Path | None) -> None:
        self._saved.pop(version.world_id, None)
        self._saved = {world_id: saved for world_id, saved in self._saved.items() if saved.path != path}
        self._saved[version.world_id] = Saved(version.world, path, stamp_of(path) if path else None)

    def edit(self, world: World, *, continuing: bool = False) -> bool:
        """`continuing` joins this to the last undo step. Returns whether the edit changed the user's work."""
        if world.note in self._built_in_notes and (world.drawing != self.world.drawing or not self.world.note):
            world = replace(world, note="")
        return self._commit(Version(world, self.version.world_id), continuing)

    def start_over(self, world: World) -> None:
        """Replace the world, as one undo step. The new world must not be saved over the old one's file."""
        self._built_in_notes.add(world.note)
        self._commit(Version(world.pinned(), next(self._world_ids), untouched=True), continuing=False)
        if saved := self._saved.get(self.version.world_id):  # It equals the old world, so it kept the id.
            self._saved[self.version.world_id] = saved._replace(path=None)

    def undo(self) -> None:
        self._restore(self._undo_stack, self._redo_stack)

    def redo(self) -> None:
        self._restore(self._redo_stack, self._undo_stack)

    def _is_unsaved(self, version: Version) -> bool:
        saved = self._saved.get(version.world_id)
        return version.world.can_be_saved and (saved is None or not _same_work(saved.world, version.world))

    def _commit(self, version: Version, continuing: bool) -> bool:
        if _same_work(version.world, self.world):
            self.version = self.version._replace(world=version.world)
            return False
        if not continuing:
            self._undo_stack.append(self.version)
            self._forget_oldest()
        self._redo_stack.clear()
        self.version = version
        return True

    def _restore(self, source: list[Version], target: list[Version]) -> None:
        if source:
            target.append(self.version)
            version = source.pop()
            world, now = version.world, self.world
            self.version = version._replace(
                world=world.restored_under(now.settings) if world.kind == now.kind else world
            )

    def _forget_oldest(self) -> None:
        used, newer = 0, None
        for age, version in enumerate(reversed(self._undo_stack)):
            used, newer = used + version.world.bytes_beyond(newer), version.world
            if used > HISTORY_BYTES:
                del self._undo_stack[:-age]
                return
