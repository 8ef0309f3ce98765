"""Opening and saving, and never dropping unsaved work without asking."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from maze_viz.app.dialogs import files
from maze_viz.app.dialogs.form import Button, question
from maze_viz.app.document import Document
from maze_viz.app.jobs import Job
from maze_viz.errors import MazeError
from maze_viz.files import bundled
from maze_viz.formats import WouldLose, read_file, write_file
from maze_viz.formats.table import find_format
from maze_viz.formats.writing import changes_work
from maze_viz.maze import Maze
from maze_viz.teaching.titles import maze_name
from maze_viz.text import printable

if TYPE_CHECKING:
    from maze_viz.app.application import App

QUICK_SECONDS = 0.1
LAST_MAZE = "last.maze"


def own_path(maze: Maze) -> Path | None:
    """The file that a maze came from, unless it is one of the program's own maps."""
    path = Path(maze.source).resolve() if maze.source else None
    return None if path is None or path.is_relative_to(bundled("maps")) else path


def first_document(home: Path, last_file: str) -> Document:
    """The last maze, or the one that welcomes a new user."""
    try:
        snapshot = read_file(home / LAST_MAZE)[0].without_source()
    except MazeError:
        return Document(read_file(bundled("maps", "welcome.maze"))[0])
    try:
        on_disk = read_file(last_file)[0] if Path(last_file).suffix == ".maze" else None
    except MazeError:
        return Document(snapshot)
    # The file may have been edited since, and Save must not put the old maze back over it.
    changed = on_disk and (on_disk.drawing, on_disk.note) != (snapshot.drawing, snapshot.note)
    return Document(on_disk if on_disk and changed else snapshot, Path(last_file) if last_file else None)


class Filing:
    def __init__(self, app: "App") -> None:
        self.app = app

    def open(self, path: Path) -> None:
        self.app.jobs.start(lambda job: read_file(path)[0], self.open_maze, f"Opening {path.name}", QUICK_SECONDS)

    def open_maze(self, maze: Maze, then: Callable[[], None] = lambda: None) -> None:
        def proceed() -> None:
            self.install(Document(maze, own_path(maze)))
            then()

        self.unless_unsaved(proceed)

    def unless_unsaved(self, proceed: Callable[[], None]) -> None:
        document = self.app.workspace.document
        buried = "Another maze that you drew was never saved; Undo or Redo brings it back."

        def unless_buried() -> None:
            if document.buried:
                answer = Button("Discard", proceed, danger=True)
                self.app.show_dialog(question("Discard the other maze?", buried, [answer]))
            else:
                proceed()

        if not document.unsaved:
            unless_buried()
            return
        text = f"{maze_name(document.maze) or 'This maze'} has changes that are not saved."
        text += f" {buried}" * bool(document.buried)
        answers = [Button("Save", lambda: self.save(unless_buried)), Button("Discard", proceed, danger=True)]
        self.app.show_dialog(question("Save the changes?", text, answers))

    def save(self, then: Callable[[], None] = lambda: None) -> None:
        """Only a `.maze` file is overwritten unasked: other formats may lose something."""
        document = self.app.workspace.document
        path = document.path
        if path is None or path.suffix.lower() != ".maze":
            self.app.show_dialog(files.save_as(self.app, then))
        elif document.changed_elsewhere:
            answers = [
                Button("Save as…", lambda: self.app.show_dialog(files.save_as(self.app, then))),
                Button("Replace", lambda: self.write(path, "maze", then), danger=True),
            ]
            text = f"{printable(path.name)} was changed by another window or program after you opened it."
            self.app.show_dialog(question("The file has changed", text, answers))
        else:
            self.write(path, "maze", then)

    def write(self, path: Path, format_name: str, then: Callable[[], None], *, force: bool = False) -> None:
        document = self.app.workspace.document
        version, maze = document.version, document.maze

        def work(job: Job) -> list[str] | WouldLose:
            try:
                return write_file(maze, path, format_name, force=force)
            except WouldLose as refusal:
                return refusal

        def done(result: list[str] | WouldLose) -> None:
            if isinstance(result, WouldLose):
                answer = Button("Write it anyway", lambda: self.write(path, format_name, then, force=True), danger=True)
                self.app.show_dialog(question("Part would be lost", f"As it is, {result.summary}.", [answer]))
                return
            whole = not (force or changes_work(maze, find_format(format_name)))
            if whole:
                document.mark_saved(version, path.resolve())
                self.app.notices.post(f"Saved {path.resolve()}")
            else:
                self.app.notices.post(f"Wrote {path.resolve()}. Only a .maze file would hold it all.", "caution")
            self.app.notices.warn(result)
            if whole and not document.unsaved:
                then()

        self.app.jobs.start(work, done, f"Saving {path.name}", QUICK_SECONDS)

    def install(self, document: Document) -> None:
        app = self.app
        app.workspace.document = document
        app.pointer.release()
        app.pointer.reset()
        app.notices.warn(document.maze.warnings)
