"""The maze that comes back at the next launch."""

from pathlib import Path

from maze_viz.app.document import Document
from maze_viz.app.preferences import Preferences
from maze_viz.errors import MazeError
from maze_viz.files import bundled
from maze_viz.formats import read_file, write_file

FILE_NAME = "last.maze"


def save_last_maze(document: Document, home: Path, preferences: Preferences) -> None:
    """Only saved work is kept here. `Recovery` keeps the rest."""
    if saved := document.last_saved:
        maze, path = (saved.maze, saved.path) if document.unsaved else (document.maze, document.path)
        write_file(maze, home / FILE_NAME)
        preferences.last_file = str(path or "")


def load_last_maze(home: Path, preferences: Preferences) -> Document:
    """The last maze, or the one that welcomes a new user."""
    last_file = preferences.last_file
    try:
        snapshot = read_file(home / FILE_NAME)[0].without_source()
    except MazeError:
        return Document(read_file(bundled("maps", "welcome.maze"))[0])
    try:
        on_disk = read_file(last_file)[0] if Path(last_file).suffix == ".maze" else None
    except MazeError:
        return Document(snapshot)
    # The file may have been edited since, and Save must not put the old maze back over it.
    changed = on_disk and (on_disk.drawing, on_disk.note) != (snapshot.drawing, snapshot.note)
    return Document(on_disk if on_disk and changed else snapshot, Path(last_file) if last_file else None)
