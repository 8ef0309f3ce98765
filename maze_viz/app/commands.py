"""What the actions do, where that takes more than a line."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from maze_viz.app.jobs import Job
from maze_viz.app.recorder import default_path
from maze_viz.app.state import Phase
from maze_viz.errors import MazeError
from maze_viz.maze import Cell, Maze
from maze_viz.teaching.comparison import first_difference
from maze_viz.teaching.counterexample import Counterexample, find_counterexample
from maze_viz.text import counted

if TYPE_CHECKING:
    from maze_viz.app.application import App


def following(names: Sequence[str], current: str) -> str:
    return names[(names.index(current) + 1) % len(names) if current in names else 0]


def play(app: "App") -> None:
    workspace = app.workspace
    if workspace.generation and workspace.player.at_end:
        workspace.leave_generation()
    if workspace.player.animation.playable:
        workspace.player.toggle()


def choose_algorithm(app: "App", name: str) -> None:
    workspace = app.workspace
    if workspace.line_up.plugin and workspace.line_up.plugin.algorithm and not workspace.line_up.comparing:
        workspace.line_up.plugin_chosen = False
    workspace.change(algorithm=name)
    if not workspace.generating:
        workspace.leave_generation()


def pick_tool(app: "App", name: str) -> None:
    app.pointer.pick(name)


def set_overlay(app: "App", name: str) -> None:
    app.view.overlay = name


def set_theme(app: "App", name: str) -> None:
    app.preferences.theme = name
    app.preferences.save(app.home)


def toggle_compare(app: "App") -> None:
    """The maze and the first pane's method stay the same, so the lecturer keeps their place."""
    workspace, position = app.workspace, app.workspace.player.position
    searching = workspace.search is not None
    workspace.line_up.comparing = not workspace.line_up.comparing
    workspace.sync()
    if searching and workspace.player.phase is Phase.PAUSED:
        workspace.player.seek(position)


def toggle_mixed(app: "App") -> None:
    maze = app.workspace.maze
    implied = replace(maze, settings=replace(maze.settings, mode=None)).mode
    app.workspace.change(mode="mixed" if maze.mode != "mixed" else "normal" if implied == "mixed" else implied)


def generate(app: "App") -> None:
    app.workspace.generate(app.generator_options.recipe(app.workspace.maze))
    app.pointer.reset()


def undo(app: "App") -> None:
    if app.workspace.generating:
        app.workspace.leave_generation()
    else:
        app.workspace.document.undo()


def start_over(app: "App", maze: Maze) -> None:
    app.workspace.document.start_over(maze)
    app.workspace.reopen()
    app.pointer.reset()


def record_gif(app: "App") -> None:
    from maze_viz.export import Options

    animation = app.workspace.player.animation
    app.recorder.start(
        animation, default_path(animation, ".gif"), Options(theme=app.preferences.theme, overlay=app.view.overlay)
    )


def zoom(app: "App", factor: float) -> None:
    if projections := app.view.layout.projections:
        app.pointer.view = projections[0].zoomed(app.pointer.view, factor, projections[0].rect.center)


def pan(app: "App", dx: int, dy: int) -> None:
    if projections := app.view.layout.projections:
        step = projections[0].rect.height / 6
        app.pointer.view = projections[0].panned(app.pointer.view, (-dx * step, -dy * step))


def jump_to_expansion(app: "App", pane: int, cell: Cell) -> None:
    animation = app.workspace.search
    if animation is None or pane >= len(animation.boards):
        raise MazeError("there is no search on the stage")
    playhead = animation.boards[pane].playhead
    playhead.seek(app.workspace.player.position)
    position = playhead.step_that_expanded(playhead.run.graph.index(cell)) if animation.maze.grid.holds(cell) else None
    if position is None:
        raise MazeError(f"{cell} has not been expanded")
    app.workspace.player.seek(position)


def jump_to_difference(app: "App") -> None:
    animation = app.workspace.search
    if animation is None or len(animation.runs) < 2:
        raise MazeError("there is only one run; press V to compare")

    def find(job: Job) -> int | None:
        while (position := first_difference(animation.runs)) is None and not animation.finished:
            job.check_cancel()
            animation.pull(animation.length + 1000, time.monotonic() + 0.005)
        return position

    def go(position: int | None) -> None:
        if position is None:
            app.notices.post("They expand the same cells in the same order")
        elif app.workspace.search is animation:
            app.workspace.player.seek(position)

    app.jobs.start(find, go, "Looking for a difference", wait=0.05)


def hunt_counterexample(app: "App") -> None:
    settings, method = app.workspace.maze.settings, app.workspace.line_up.method
    label = "Looking for a counterexample"

    def found(finding: Counterexample) -> None:
        if finding.maze is None:
            app.notices.post(f"No counterexample in {counted(finding.tried, 'random maze')}", "caution")
            return
        app.pointer.release()
        start_over(app, finding.maze)
        app.workspace.player.seek(math.inf)
        app.notices.post(f"Found in {counted(finding.tried, 'try', 'tries')}, and shrunk. Undo brings your maze back.")

    if all(job.label != label for job in app.jobs.visible):
        app.jobs.start(lambda job: find_counterexample(settings, method, progress=job.progress), found, label)


def back_out(app: "App") -> None:
    """Esc undoes the most recent thing that is still under way."""
    if app.pointer.first_pad:
        app.pointer.first_pad = None
    elif app.jobs.visible:
        app.cancel(app.jobs.visible[-1])
    elif app.workspace.generating:
        app.workspace.leave_generation()
    elif app.view.presenting:
        app.toggle_present()
    else:
        app.notices.dismiss()
