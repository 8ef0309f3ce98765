"""The forms for Save as, and for a maze's title and note."""

from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

from maze_viz.app.forms.fields import Choice, Text
from maze_viz.app.forms.form import Button, Form
from maze_viz.errors import MazeError
from maze_viz.formats import FORMATS
from maze_viz.formats.writing import format_for
from maze_viz.text import printable


def typed_path(text: str, folder: Path) -> Path:
    """The path for a typed file name. A relative name is taken from `folder`."""
    try:
        path = folder / Path(text.strip("\"'")).expanduser()
        if path.name and text.isprintable() and not path.is_dir():
            return path
    except (OSError, RuntimeError):
        pass
    raise MazeError("that is not a file name; give one such as lesson.maze")


def save_as_form(
    kind: str,
    suggested: Path,
    folder: Callable[[], Path],
    browse: Callable[[Callable[[Path], None], str], None],
    write: Callable[[Path, str], None],
) -> Form:
    """A bare name goes in `folder`. `browse` gets a callback and a file name, and `write` a path and a format."""
    name = Text("File", str(suggested))
    choice = SimpleNamespace(format="")
    writable = {
        row.name: f"{row.label} ({next(iter(row.writers))})"
        for row in FORMATS.values()
        if row.writers and row.kind == kind
    }

    def choose(format_name: str) -> None:
        choice.format = format_name
        if format_name:
            name.box.text = _without_ending(name.text) + next(iter(FORMATS[format_name].writers))

    def save() -> None:
        target = typed_path(name.text, folder())
        target = target if target.suffix or choice.format else target.with_suffix(f".{kind}")
        try:
            format_name = format_for(target, choice.format, kind).name
        except MazeError:
            raise MazeError("the file's ending does not say which format to write; choose one above") from None
        write(target, format_name)

    def pick() -> None:
        browse(lambda picked: setattr(name.box, "text", str(picked)), Path(name.text).name or f"my.{kind}")

    formats = Choice(
        "Format", {"": "By the file's ending", kind: writable.pop(kind), **writable}, lambda: choice.format, choose
    )
    buttons = [Button("Save", save), Button("Browse…", pick, closes=False), Button("Cancel")]
    message = f"A .{kind} file holds everything. Other formats say what they would lose."
    return Form("Save as", [name, formats], buttons, message, width=640)


def title_and_note_form(title: str, note: str, apply: Callable[[str, str], None]) -> Form:
    fields = [Text("Title", title), Text("Note", note, "Shown under the board at step 0")]
    buttons = [Button("Apply", lambda: apply(*(printable(field.text) for field in fields))), Button("Cancel")]
    return Form("Title and note", fields, buttons, width=720)


def _without_ending(name: str) -> str:
    """Only a known format's ending is removed, because a dot may be part of the name."""
    endings = (ending for row in FORMATS.values() for ending in row.writers if name.lower().endswith(ending))
    return name[: len(name) - max(map(len, endings), default=0)]
