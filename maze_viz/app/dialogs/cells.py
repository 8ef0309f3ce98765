"""Forms that take a size, a cell or a step as text, so that these need no mouse."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace

from maze_viz.api.options import pair, step_range
from maze_viz.app.dialogs.fields import Choice, Text, switch
from maze_viz.app.dialogs.form import Button, Form
from maze_viz.app.tools import TOOLS
from maze_viz.errors import MazeError
from maze_viz.maze import Cell, Grid, Maze, edits
from maze_viz.text import counted


def new_maze_form(
    maze: Maze, start_over: Callable[[Maze], None], edit: Callable[[Callable[[Maze], Maze]], None]
) -> Form:
    """New gives `start_over` a blank maze with this one's settings. Resize gives `edit` the change to make."""
    size, kind = Text("Size", f"{maze.width}x{maze.height}"), SimpleNamespace(thin=False)

    def create() -> None:
        grid = Grid.blank(*pair("size", size.text), thin=kind.thin)
        inset, middle = grid.width // 6, grid.height // 2
        start_over(Maze(grid, (inset, middle), ((grid.width - 1 - inset, middle),), settings=maze.settings))

    def resize() -> None:
        edit(lambda current: edits.resize(current, *pair("size", size.text)))

    fields = [
        size,
        switch("Walls of a new one", partial(getattr, kind, "thin"), partial(setattr, kind, "thin"), "Blocks", "Thin"),
    ]
    buttons = [Button("New", create), Button("Resize this one", resize), Button("Cancel")]
    return Form("New or resize", fields, buttons, "Width x height, in cells. Either can be undone.")


def draw_at_form(
    current_tool: Callable[[], str],
    pick_tool: Callable[[str], None],
    draw: Callable[[str, str, str], None],
    *,
    row_column: bool,
) -> Form:
    """`draw` gets the two cells and the value, as typed."""
    first, second = _cell_field(row_column), Text("To", hint="The end of a line, or a teleport's other pad")
    value = Text("Value", hint="Of terrain or a bonus")
    tool = Choice("Tool", {name: name.capitalize() for name in TOOLS}, current_tool, pick_tool)
    buttons = [Button("Draw", lambda: draw(first.text, second.text, value.text)), Button("Cancel")]
    message = "On a thin-walled maze, the wall tool takes the two cells that a wall parts."
    return Form("Draw at a cell", [first, second, value, tool], buttons, message)


def go_to_step_form(last_step: int, go: Callable[[int], None]) -> Form:
    step = Text("Step", hint=f"0 to {last_step:,}")
    buttons = [Button("Go", lambda: go(step_range(step.text.replace(",", ""))[0] or 0)), Button("Cancel")]
    return Form("Go to a step", [step], buttons)


def go_to_cell_form(go: Callable[[str], None], *, row_column: bool) -> Form:
    """`go` gets the cell as typed."""
    cell = _cell_field(row_column)
    buttons = [Button("Go", lambda: go(cell.text)), Button("Cancel")]
    return Form("Go to the step that expanded a cell", [cell], buttons, "With a mouse: Alt and click.")


def cell_in(maze: Maze, text: str, *, row_column: bool) -> Cell:
    """The result is (x, y), however the cell was typed."""
    first, second = pair("cell", text)
    cell = (second, first) if row_column else (first, second)
    if not maze.grid.holds(cell):
        rows_and_columns = f"grid of {counted(maze.height, 'row')} and {counted(maze.width, 'column')}"
        grid = rows_and_columns if row_column else f"{maze.width}x{maze.height} grid"
        raise MazeError(f"the cell {cell} is outside the {grid}")
    return cell


def _cell_field(row_column: bool) -> Text:
    return Text("Cell", hint="row,column" if row_column else "x,y")
