"""Opening, saving and quitting. Unsaved work is never dropped without asking."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from maze_viz.app.dialogs import system
from maze_viz.app.dialogs.browser import FileBrowser, FolderBrowser
from maze_viz.app.dialogs.files import save_as_form
from maze_viz.app.dialogs.reading import ReadingForm
from maze_viz.app.document import Document
from maze_viz.app.forms.form import Button, question
from maze_viz.app.jobs import Job
from maze_viz.app.parts import Parts
from maze_viz.core.world import World
from maze_viz.explain.titles import world_name
from maze_viz.files import unused
from maze_viz.formats import WouldLose, write_file
from maze_viz.formats.asking import Draft, Opened, Question, open_or_ask
from maze_viz.formats.table import find_format
from maze_viz.formats.writing import changes_work
from maze_viz.text import printable

QUICK_SECONDS = 0.1  # The loop waits this long for a file, so a small one needs no progress bar.


def choose_maze(parts: Parts) -> None:
    choose_path(parts, "Open a maze, a graph or a puzzle", partial(open_file, parts))


def choose_plugin(parts: Parts) -> None:
    choose_path(parts, "Load a plug-in", parts.plugins.load)


def choose_path(
    parts: Parts, title: str, chosen: Callable[[Path], None], new_name: str = "", kind: system.Kind = "open_file"
) -> None:
    """Use the system's dialog if there is one, or else ours. `new_name` is the one to offer for saving."""
    start = _current_folder(parts)

    def browse(folder: Path) -> None:
        browser = (FolderBrowser if kind == "choose_folder" else FileBrowser)(title, folder, new_name, chosen, browse)
        if browser.listing_error:
            parts.notices.post(browser.listing_error, "bad")
        parts.show_dialog(browser)

    def answered(answer: Path | system.Answer) -> None:
        if answer is system.Answer.NO_DIALOG:
            browse(start)
        elif isinstance(answer, Path):
            chosen(answer)

    if not system.may_have_dialogs():
        browse(start)
    elif all(job.label != title for job in parts.jobs.visible):
        parts.jobs.start(lambda job: system.ask(title, start, kind, job.check_cancel), answered, title)


def open_file(parts: Parts, path: Path) -> None:
    parts.jobs.start(lambda job: open_or_ask(path), partial(open_read, parts), f"Opening {path.name}", QUICK_SECONDS)


def open_read(parts: Parts, read: Opened, configure: Callable[[World], World] = lambda world: world) -> None:
    resolve(parts, read, lambda world: open_world(parts, configure(world)))


def resolve(parts: Parts, read: Opened, then: Callable[[World], None]) -> None:
    """A grid whose legend was guessed is shown for checking first, and a file with several readings for choosing."""
    if isinstance(read, Draft):
        from maze_viz.app.dialogs.legend import LegendForm

        parts.show_dialog(LegendForm(read, then))
    elif isinstance(read, Question):
        parts.show_dialog(ReadingForm(read, partial(resolve, parts, then=then)))
    else:
        then(read)


def open_world(parts: Parts, world: World, then: Callable[[], None] = lambda: None) -> None:
    def proceed() -> None:
        switch_to(parts, Document.opened(world))
        then()

    confirm_discard(parts, proceed)


def switch_to(parts: Parts, document: Document) -> None:
    parts.reset_pointers()
    parts.workspace.document = document
    parts.notices.warn(document.world.warnings)


def save(parts: Parts, then: Callable[[], None] = lambda: None) -> None:
    """Only a `.maze` or `.graph` file is overwritten without asking, because other formats may lose something."""
    document = parts.workspace.document
    path, kind = document.path, document.world.kind
    if path is None or path.suffix.lower() != f".{kind}":
        save_as(parts, then)
    elif document.changed_elsewhere:
        answers = [
            Button("Save as…", lambda: save_as(parts, then)),
            Button("Replace", lambda: _write(parts, path, kind, then), danger=True),
        ]
        text = f"{printable(path.name)} was changed by another window or program after you opened it."
        parts.show_dialog(question("The file has changed", text, answers))
    else:
        _write(parts, path, kind, then)


def save_as(parts: Parts, then: Callable[[], None] = lambda: None) -> None:
    def write(target: Path, format_name: str) -> None:
        confirm_replace(parts, target, lambda: _write(parts, target, format_name, then))

    path, kind = parts.workspace.document.path, parts.workspace.world.kind
    suggested = unused(_current_folder(parts) / f"{path.stem if path else 'my'}.{kind}")
    browse = partial(choose_path, parts, "Save as", kind="save_file")
    parts.show_dialog(save_as_form(kind, suggested, partial(_current_folder, parts), browse, write))


def ask_to_quit(parts: Parts) -> None:
    def stop() -> None:
        parts.quit_confirmed = True

    for dialog in (dialog for dialog in parts.dialogs if dialog.unapplied_text is None):
        dialog.close()
    if parts.recorder.busy:
        answer = Button("Quit", lambda: confirm_discard(parts, stop), danger=True)
        parts.show_dialog(question("Quit now?", "A recording is under way, and would be lost.", [answer]))
    else:
        confirm_discard(parts, stop)


def confirm_discard(parts: Parts, proceed: Callable[[], None]) -> None:
    """Proceed at once if all work is saved, or else when the user has saved or discarded it."""
    if parts.unapplied_text is not None:
        _confirm_dropping_text(parts, lambda: confirm_discard(parts, proceed))
        return
    document = parts.workspace.document
    other = next((world.kind for world in document.unsaved_in_history), "maze")
    history_warning = f"Another {other} that you drew was never saved. To see it, cancel and use Undo or Redo."
    discard = Button("Discard", proceed, danger=True)

    def check_history() -> None:
        if document.unsaved_in_history:
            parts.show_dialog(question(f"Discard the other {other}?", history_warning, [discard]))
        else:
            proceed()

    if not document.unsaved:
        check_history()
        return
    text = f"{world_name(document.world) or f'This {document.world.kind}'} has changes that are not saved."
    if document.unsaved_in_history:
        text += f" {history_warning}"
    answers = [Button("Save", lambda: save(parts, check_history)), discard]
    parts.show_dialog(question("Save the changes?", text, answers))


def _confirm_dropping_text(parts: Parts, proceed: Callable[[], None]) -> None:
    def drop() -> None:
        for dialog in parts.dialogs:
            dialog.close()
        proceed()

    text = "What you typed is not applied, and would be lost."
    parts.show_dialog(question("Discard the text?", text, [Button("Discard", drop, danger=True)]))


def confirm_replace(parts: Parts, path: Path, write: Callable[[], None]) -> None:
    if path.exists():
        parts.show_dialog(question("Replace the file?", f"{path} exists.", [Button("Replace", write, danger=True)]))
    else:
        write()


def _write(parts: Parts, path: Path, format_name: str, then: Callable[[], None], *, force: bool = False) -> None:
    """`then` is called only if the file holds all of the work."""
    document = parts.workspace.document
    version, world = document.version, document.world

    def work(job: Job) -> list[str] | WouldLose:
        try:
            return write_file(world, path, format_name, force=force)
        except WouldLose as refusal:
            return refusal

    def done(result: list[str] | WouldLose) -> None:
        if isinstance(result, WouldLose):
            answer = Button("Write it anyway", lambda: _write(parts, path, format_name, then, force=True), danger=True)
            parts.show_dialog(question("Part would be lost", f"As it is, {result.summary}.", [answer]))
            return
        lossless = not (force or changes_work(world, find_format(format_name)))
        if lossless:
            document.mark_saved(version, path.resolve())
            parts.notices.post(f"Saved {path.resolve()}", verbatim=True)
        else:
            parts.notices.post(
                f"Wrote {path.resolve()}. Only a .{world.kind} file would hold it all.", "caution", verbatim=True
            )
        parts.notices.warn(result)
        if lossless and not document.unsaved:
            then()

    parts.jobs.start(work, done, f"Saving {path.name}", QUICK_SECONDS)


def _current_folder(parts: Parts) -> Path:
    path = parts.workspace.document.path
    return path.parent if path and path.parent.is_dir() else Path.cwd()
