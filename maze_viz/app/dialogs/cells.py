"""Forms that name a size, a cell or a step, so that these too need no mouse."""

from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING

from maze_viz.api.options import pair, step_range
from maze_viz.app import commands
from maze_viz.app.dialogs.fields import Choice, Text, switch
from maze_viz.app.dialogs.form import Button, Form
from maze_viz.app.tools import TOOLS
from maze_viz.errors import MazeError
from maze_viz.maze import Cell, Grid, Maze, edits
from maze_viz.maze.limits import MAX_BONUS

if TYPE_CHECKING:
    from maze_viz.app.application import App


def new_maze(app: "App") -> Form:
    maze = app.workspace.maze
    size, kind = Text("Size", f"{maze.width}x{maze.height}"), SimpleNamespace(thin=False)

    def create() -> None:
        grid = Grid.blank(*pair("size", size.text), thin=kind.thin)
        inset, middle = grid.width // 6, grid.height // 2
        commands.start_over(
            app, Maze(grid, (inset, middle), ((grid.width - 1 - inset, middle),), settings=maze.settings)
        )

    def resize() -> None:
        app.workspace.edit(lambda current: edits.resize(current, *pair("size", size.text)))

    fields = [
        size,
        switch("Walls of a new one", partial(getattr, kind, "thin"), partial(setattr, kind, "thin"), "Blocks", "Thin"),
    ]
    buttons = [Button("New", create), Button("Resize this one", resize), Button("Cancel")]
    return Form("New or resize", fields, buttons, "Width x height, in cells. Either can be undone.")


def draw_at(app: "App") -> Form:
    pointer = app.pointer
    first, second = Text("Cell", hint="x,y"), Text("To", hint="The end of a line, or a teleport's other pad")
    value = Text("Value", hint="Of terrain or a bonus")

    def draw() -> None:
        app.workspace.leave_generation()
        start = _cell_in(app, first)
        end = _cell_in(app, second) if second.text or pointer.tool == "teleport" else start
        most = MAX_BONUS if pointer.tool == "bonus" else 9
        digits = value.text.lstrip("-")
        if value.text and not (digits.isdecimal() and len(digits) < 9 and 1 <= int(digits) <= most):
            raise MazeError(f"the value must be a whole number from 1 to {most:,}")
        if value.text and pointer.tool == "terrain":
            pointer.brush = int(digits)
        pointer.use_between(start, end, -int(digits) if value.text else None)

    tool = Choice("Tool", {name: name.capitalize() for name in TOOLS}, lambda: pointer.tool, pointer.pick)
    message = "On a thin-walled maze, the wall tool takes the two cells that a wall parts."
    return Form("Draw at a cell", [first, second, value, tool], [Button("Draw", draw), Button("Cancel")], message)


def go_to_step(app: "App") -> Form:
    step = Text("Step", hint=f"0 to {app.workspace.player.animation.length:,}")
    go = Button("Go", lambda: app.workspace.player.seek(step_range(step.text.replace(",", ""))[0] or 0))
    return Form("Go to a step", [step], [go, Button("Cancel")])


def go_to_cell(app: "App") -> Form:
    cell = Text("Cell", hint="x,y")
    go = Button("Go", lambda: commands.jump_to_expansion(app, 0, _cell_in(app, cell)))
    return Form("Go to the step that expanded a cell", [cell], [go, Button("Cancel")], "With a mouse: Alt and click.")


def _cell_in(app: "App", field: Text) -> Cell:
    cell, maze = pair("cell", field.text), app.workspace.maze
    if not maze.grid.holds(cell):
        raise MazeError(f"the cell {cell} is outside the {maze.width}x{maze.height} grid")
    return cell
