"""Dialogs about files: open, save as, and a maze's title and note."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING

from maze_viz.app.dialogs import system
from maze_viz.app.dialogs.browser import FileBrowser
from maze_viz.app.dialogs.fields import Choice, Text
from maze_viz.app.dialogs.form import Button, Form, question
from maze_viz.errors import MazeError
from maze_viz.files import unused
from maze_viz.formats import FORMATS
from maze_viz.formats.writing import format_for
from maze_viz.text import printable

if TYPE_CHECKING:
    from maze_viz.app.application import App


def open_maze(app: "App") -> None:
    browse(app, "Open a maze", app.filing.open)


def open_plugin(app: "App") -> None:
    browse(app, "Load a plug-in", app.plugins.load)


def browse(app: "App", title: str, chosen: Callable[[Path], None], new_name: str = "") -> None:
    """The system's own dialog where there is one, else ours. With a `new_name` it is for saving."""
    folder = _folder(app)

    def answered(answer: Path | system.Answer) -> None:
        if answer is system.Answer.NO_DIALOG:
            app.show_dialog(FileBrowser(app, title, folder, chosen, new_name))
        elif isinstance(answer, Path):
            chosen(answer)

    if not system.may_have_dialogs():
        answered(system.Answer.NO_DIALOG)
    elif all(job.label != title for job in app.jobs.visible):
        app.jobs.start(lambda job: system.ask(title, folder, bool(new_name), job.check_cancel), answered, title)


def typed_path(text: str, folder: Path) -> Path:
    """A file name as typed. A bare one is in `folder`."""
    try:
        path = folder / Path(text.strip("\"'")).expanduser()
        if path.name and text.isprintable() and not path.is_dir():
            return path
    except (OSError, RuntimeError):
        pass
    raise MazeError("that is not a file name; give one such as lesson.maze")


def unless_it_exists(app: "App", path: Path, write: Callable[[], None]) -> None:
    if path.exists():
        app.show_dialog(question("Replace the file?", f"{path} exists.", [Button("Replace", write, danger=True)]))
    else:
        write()


def save_as(app: "App", then: Callable[[], None] = lambda: None) -> Form:
    path = app.workspace.document.path
    name = Text("File", str(unused(_folder(app) / f"{path.stem if path else 'my'}.maze")))
    choice = SimpleNamespace(format="")
    writable = {row.name: f"{row.label} ({next(iter(row.writers))})" for row in FORMATS.values() if row.writers}

    def choose(format_name: str) -> None:
        choice.format = format_name
        if format_name:
            name.box.text = _without_ending(name.text) + next(iter(FORMATS[format_name].writers))

    def save() -> None:
        target = typed_path(name.text, _folder(app))
        target = target if target.suffix or choice.format else target.with_suffix(".maze")
        try:
            format_name = format_for(target, choice.format).name
        except MazeError:
            raise MazeError("the file's ending does not say which format to write; choose one above") from None
        unless_it_exists(app, target, lambda: app.filing.write(target, format_name, then))

    def pick() -> None:
        browse(app, "Save as", lambda picked: setattr(name.box, "text", str(picked)), Path(name.text).name or "my.maze")

    formats = Choice(
        "Format", {"": "By the file's ending", "maze": writable.pop("maze"), **writable}, lambda: choice.format, choose
    )
    buttons = [Button("Save", save), Button("Browse…", pick, closes=False), Button("Cancel")]
    form = Form(
        "Save as", [name, formats], buttons, "A .maze file holds everything. Other formats say what they would lose."
    )
    form.width = 640
    return form


def title_and_note(app: "App") -> Form:
    maze = app.workspace.maze
    title, note = Text("Title", maze.title), Text("Note", maze.note, "Shown under the board at step 0")

    def apply() -> None:
        app.workspace.edit(lambda current: replace(current, title=printable(title.text), note=printable(note.text)))

    form = Form("Title and note", [title, note], [Button("Apply", apply), Button("Cancel")])
    form.width = 720
    return form


def _without_ending(name: str) -> str:
    """Only a format's ending goes, since a dot may be part of the name."""
    endings = (ending for row in FORMATS.values() for ending in row.writers if name.lower().endswith(ending))
    return name[: len(name) - max(map(len, endings), default=0)]


def _folder(app: "App") -> Path:
    path = app.workspace.document.path
    return path.parent if path and path.parent.is_dir() else Path.cwd()
