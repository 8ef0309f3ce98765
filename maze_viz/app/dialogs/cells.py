"""Forms that take a size, a cell or a step as text, so that these need no mouse."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace

from maze_viz.app.forms.fields import Choice, Text, switch
from maze_viz.app.forms.form import Button, Form
from maze_viz.app.tools import TOOLS
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.text import counted, pair, step_range
from maze_viz.worlds.graph.edits import BLANK_GRAPH
from maze_viz.worlds.maze import edits
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.model import Maze


def new_form(
    current: Maze | None,
    start_over: Callable[[World], None],
    edit: Callable[[Callable[[Maze], Maze]], None],
    choose_puzzle: Callable[[], None],
) -> Form:
    """`start_over` gets a blank world, and `edit` a resizing of the `current` maze."""
    kind = SimpleNamespace(thin=False)
    size = Text("Size", f"{current.width}x{current.height}") if current else Text("Size of a maze", "21x13")

    def create() -> None:
        grid = Grid.blank(*pair("size", size.text), thin=kind.thin)
        inset, middle = grid.width // 6, grid.height // 2
        start_over(Maze(grid, (inset, middle), ((grid.width - 1 - inset, middle),)))

    def resize() -> None:
        edit(lambda maze: edits.resize(maze, *pair("size", size.text)))

    fields = [
        size,
        switch("Walls of a new maze", partial(getattr, kind, "thin"), partial(setattr, kind, "thin"), "Blocks", "Thin"),
    ]
    new_maze, new_graph = Button("New maze", create), Button("New graph", lambda: start_over(BLANK_GRAPH))
    buttons = [new_maze, Button("Resize this one", resize), new_graph] if current else [new_graph, new_maze]
    buttons += [Button("New puzzle…", choose_puzzle), Button("Cancel")]
    message = "A maze's size is width x height, in cells. Each of these can be undone."
    return Form("New or resize" if current else "New", fields, buttons, message, width=720)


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


def go_to_cell_form(go: Callable[[str], None], noun: str, *, row_column: bool) -> Form:
    """`go` gets the cell or the node as typed."""
    cell = _cell_field(row_column) if noun == "cell" else Text(noun.capitalize(), hint="Its name")
    buttons = [Button("Go", lambda: go(cell.text)), Button("Cancel")]
    return Form(f"Go to the step that expanded a {cell.label.lower()}", [cell], buttons, "With a mouse: Alt and click.")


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
