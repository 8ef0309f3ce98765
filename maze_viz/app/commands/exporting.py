"""Recording what is on the stage. `maze_viz.export` is imported on first use, to keep the launch quick."""

from pathlib import Path
from typing import TYPE_CHECKING

from maze_viz.app.commands.files import confirm_replace
from maze_viz.app.dialogs.export import ExportForm
from maze_viz.app.parts import Parts
from maze_viz.app.recorder import default_path

if TYPE_CHECKING:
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
