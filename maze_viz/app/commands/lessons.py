"""The gallery: the bundled lessons, or a folder of the user's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from maze_viz.app.commands import files
from maze_viz.app.dialogs.gallery import Gallery, course, in_rows
from maze_viz.app.parts import Parts
from maze_viz.app.storage.lesson_folder import LessonFolder, read_folder
from maze_viz.core.evolution import Evolution
from maze_viz.core.world import World
from maze_viz.formats.asking import open_or_ask
from maze_viz.text import quoted


def show_lessons(parts: Parts) -> None:
    """A folder is read again, because its files may have been saved since."""
    last = parts.lesson_folder
    if last is None:
        show_bundled(parts)
    else:
        parts.lesson_folder = None  # If it can no longer be read, the bundled lessons come back.
        open_folder(parts, last.path, already_told=last.left_out)


def show_bundled(parts: Parts) -> None:
    parts.lesson_folder = None
    _show(parts, Gallery("Lessons", course(), parts.jobs, partial(_open_lesson, parts), partial(choose_folder, parts)))


def choose_folder(parts: Parts) -> None:
    files.choose_path(parts, "Open a folder of lessons", partial(open_folder, parts), kind="choose_folder")


def open_folder(parts: Parts, path: Path, already_told: str = "") -> None:
    def show(folder: LessonFolder) -> None:
        parts.lesson_folder = folder
        if folder.left_out and folder.left_out != already_told:
            parts.notices.post(folder.left_out, "caution", verbatim=True)
        callbacks = partial(_open_own_lesson, parts), partial(choose_folder, parts), partial(show_bundled, parts)
        _show(
            parts,
            Gallery(
                f"Lessons in {quoted(folder.path.name or str(folder.path))}",
                in_rows(folder.worlds),
                parts.jobs,
                *callbacks,
            ),
        )

    parts.jobs.start(
        lambda job: read_folder(path.resolve(), job.progress), show, "Opening the lessons", files.QUICK_SECONDS
    )


def open_neighbour(parts: Parts, offset: int, then: Callable[[], object] = lambda: None) -> bool:
    """The lesson after or before the one on the stage, if that is one of the gallery's. False if there is none."""
    folder, source = parts.lesson_folder, parts.workspace.world.source
    lessons = folder.worlds if folder else [lesson for unit in course() for lesson in unit.lessons]
    paths = [Path(str(lesson.source)).resolve() for lesson in lessons]
    if source and Path(source).resolve() in paths:
        index = paths.index(Path(source).resolve()) + offset
        if 0 <= index < len(lessons):
            parts.notices.dismiss()
            (_open_own_lesson if folder else _open_lesson)(parts, lessons[index], then)
            return True
    return False


def _show(parts: Parts, gallery: Gallery) -> None:
    for dialog in parts.dialogs:
        if isinstance(dialog, Gallery):
            dialog.close()
    parts.show_dialog(gallery)


def _open_own_lesson(parts: Parts, listed: World, then: Callable[[], object] = lambda: None) -> None:
    """The file is read afresh, or Save could put an old maze over one that was changed meanwhile."""
    path, opened = Path(str(listed.source)), partial(files.resolve, parts, then=partial(_open_lesson, parts, then=then))
    parts.jobs.start(
        lambda job: open_or_ask(path, previews_guesses=False), opened, "Opening the lesson", files.QUICK_SECONDS
    )


def _open_lesson(parts: Parts, lesson: World, then: Callable[[], object] = lambda: None) -> None:
    """A note describes the lesson's own algorithm running alone, with no settings but those in its file."""
    line_up = parts.workspace.line_up

    def reset() -> None:
        line_up.reset()
        if lesson.note and line_up.evolves(lesson):
            line_up.evolution = Evolution()
        parts.workspace.sync()
        then()

    files.open_world(parts, lesson, then=reset)
