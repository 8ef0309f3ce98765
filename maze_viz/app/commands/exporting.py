"""Recording what is on the stage. `maze_viz.export` is imported on first use, to keep the launch quick."""

from pathlib import Path
from typing import TYPE_CHECKING

from maze_viz.app.background.recorder import default_path
from maze_viz.app.commands.files import confirm_replace
from maze_viz.app.dialogs.exercises import ExercisesForm
from maze_viz.app.dialogs.export import ExportForm
from maze_viz.app.forms.form import Button, question
from maze_viz.app.parts import Parts
from maze_viz.text import counted, printable

if TYPE_CHECKING:
    from maze_viz.api.exercises import Exercises
    from maze_viz.export import Options


def record_gif(parts: Parts) -> None:
    from maze_viz.export import Options

    animation = parts.workspace.player.animation
    options = Options(
        theme=parts.preferences.theme,
        overlay=parts.view.overlay,
        row_column=parts.view.row_column,
        tree=parts.view.tree,
    )
    parts.recorder.start(animation, default_path(animation, ".gif"), options, slow_if_short=True)


def show_export(parts: Parts) -> None:
    player = parts.workspace.player
    parts.recorder.check(player.animation)
    animation = player.animation.fork()

    def export(path: Path, options: "Options", choices: dict[str, str]) -> None:
        confirm_replace(parts, path, lambda: parts.recorder.start(animation, path, options))
        parts.preferences.export = choices

    remembered = {"theme": parts.preferences.theme, "overlay": parts.view.overlay, **parts.preferences.export}
    remembered["tree"] = "on" if parts.view.tree else "off"
    parts.show_dialog(
        ExportForm(animation, lambda: player.position, remembered, export, row_column=parts.view.row_column)
    )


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
