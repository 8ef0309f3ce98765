"""The world that comes back at the next launch: `last.maze`, unless a file of another kind is beside it."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from maze_viz.app.document import Document
from maze_viz.app.storage.preferences import Preferences
from maze_viz.errors import MazeError
from maze_viz.files import bundled
from maze_viz.formats.reading import read_file
from maze_viz.formats.writing import write_file
from maze_viz.worlds.kinds import KINDS


def save_last_world(document: Document, home: Path, preferences: Preferences) -> None:
    """Only saved work is kept here. `Recovery` keeps the rest."""
    if (saved := document.last_saved) and saved.world.can_be_saved and document.world.can_be_saved:
        world, path = (saved.world, saved.path) if document.unsaved else (document.world, document.path)
        write_file(world, home / f"last.{world.kind}")
        preferences.last_file = str(path or "")
        for kind in KINDS.keys() - {"maze", world.kind}:
            with suppress(OSError):
                (home / f"last.{kind}").unlink()


def load_last_world(home: Path, preferences: Preferences, kind: str = "") -> Document:
    """The last one, or the last of a kind, or the maze that welcomes a new user."""
    last_kind = next((each for each in reversed(KINDS) if os.path.exists(home / f"last.{each}")), "maze")  # noqa: PTH110
    kind = kind or last_kind
    last_file = preferences.last_file if kind == last_kind else ""
    try:
        snapshot = replace(read_file(home / f"last.{kind}", encoding="utf-8")[0], source=None, warnings=())
    except MazeError:
        return Document(read_file(bundled("maps", "welcome.maze"), encoding="utf-8")[0])
    try:
        on_disk = read_file(last_file)[0] if Path(last_file).suffix == f".{kind}" else None
    except MazeError:
        return Document(snapshot)
    # The file may have been edited since, and Save must not put the old work back over it.
    changed = on_disk and any(
        getattr(on_disk, part) != getattr(snapshot, part) for part in ("drawing", "note", "comments")
    )
    return Document(on_disk if on_disk and changed else snapshot, Path(last_file) if last_file else None)
