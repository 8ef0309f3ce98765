"""Recording what is on the stage. `maze_viz.export` is imported on first use, to keep the launch quick."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from maze_viz.animations.row_column import scene_for
from maze_viz.app.commands.files import confirm_replace
from maze_viz.app.dialogs.exercises import ExercisesForm
from maze_viz.app.dialogs.export import ExportForm
from maze_viz.app.forms.form import Button, question
from maze_viz.app.parts import Parts
from maze_viz.draw.frames import FramePainter
from maze_viz.draw.motion import Moment
from maze_viz.draw.theme import find_theme
from maze_viz.errors import MazeError
from maze_viz.text import counted, printable

if TYPE_CHECKING:
    from maze_viz.api.exercises import Exercises
    from maze_viz.export import Options

_COPIED_SIZE = 1920, 1080


def record_gif(parts: Parts) -> None:
    parts.recorder.add(parts.workspace.player.animation, ".gif", _as_shown(parts), slow_if_short=True)


def copy_picture(parts: Parts) -> None:
    """As a slide, of the step that is on the stage."""
    import copykitten

    player, options = parts.workspace.player, _as_shown(parts)
    display = replace(options.display(False), moment=Moment(phase=player.step_phase), quiz=parts.quiz is not None)
    frame = FramePainter(_COPIED_SIZE, find_theme(options.theme)).draw(
        scene_for(player.animation, player.position, display)
    )
    try:
        copykitten.copy_image(pygame.image.tobytes(frame, "RGBA"), *frame.size)
    except copykitten.CopykittenError:
        raise MazeError("this system's clipboard takes no picture; export a PNG instead") from None
    parts.notices.post("Copied the picture")


def _as_shown(parts: Parts) -> "Options":
    from maze_viz.export import Options

    view, preferences = parts.view, parts.preferences
    return Options(
        theme=preferences.theme,
        overlay=view.overlay,
        row_column=view.row_column,
        tree=view.tree,
        motion=preferences.motion,
    )


def show_export(parts: Parts) -> None:
    player = parts.workspace.player
    parts.recorder.check(player.animation)
    animation = player.animation.fork()

    def export(path: Path | str, options: "Options", choices: dict[str, str]) -> None:
        add = partial(parts.recorder.add, animation, path, options)
        confirm_replace(parts, path, add) if isinstance(path, Path) else add()
        parts.preferences.export = choices

    remembered = {"theme": parts.preferences.theme, "overlay": parts.view.overlay, **parts.preferences.export}
    remembered["tree"] = "on" if parts.view.tree else "off"
    parts.show_dialog(ExportForm(animation, lambda: player.position, remembered, export, _as_shown(parts)))


def show_exercises(parts: Parts) -> None:
    def make(exercises: "Exercises", folder: Path, *, force: bool = False) -> None:
        from maze_viz.api.exercises import files_in_the_way, write_exercises

        def done(warnings: list[str]) -> None:
            parts.notices.post(f"Saved {counted(exercises.variants, 'sheet')} in {folder.resolve()}", verbatim=True)
            parts.notices.warn(warnings)

        if files_in_the_way(folder) and not force:
            answer = Button("Replace", lambda: make(exercises, folder, force=True), danger=True)
            parts.show_dialog(
                question("Replace the exercises?", f"{printable(folder.name)} holds an earlier set.", [answer])
            )
        else:
            parts.jobs.start(
                lambda job: write_exercises(exercises, folder, force=force, progress=job.progress),
                done,
                "Making exercises",
            )

    parts.show_dialog(ExercisesForm(parts.workspace.world, make))
