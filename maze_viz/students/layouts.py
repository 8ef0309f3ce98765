"""Finding out how a grid function wants its maze, by trying it on small ones."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple

import numpy as np

from maze_viz.core.timeline.notes import Pending
from maze_viz.students.functions import Function
from maze_viz.students.process import PluginFailure, Reply
from maze_viz.students.requests import legal_route, search_request
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.moves import MoveGraph
from maze_viz.worlds.maze.problem import MazeProblem

# Not square, and with a wall in the way, so that only the right layout gives a legal route.
_PROBES = ((["...#.", ".#...", ".#.#."], (0, 2), (4, 0)), (["..", "#.", "..", ".#"], (0, 0), (0, 3)))
_OPEN, _WALLED_IN = ["....."] * 5, [".....", ".###.", ".#.#.", ".###.", "....."]
_VALUES: tuple[tuple[int | str, int | str], ...] = (0, 1), (1, 0), (" ", "x"), (".", "#"), (" ", "#")
_MOST_READS = 100_000
_MOST_HANGS = 3  # Each takes the whole time limit.


class GridLayout(NamedTuple):
    """How a grid function wants its maze."""

    rows_first: bool = True  # Whether its cells are (row, column). Either way the grid is a list of rows.
    floor: int | str = 0
    wall: int | str = 1
    numpy: bool = False

    def __str__(self) -> str:
        cells = "(row, column)" if self.rows_first else "(x, y)"
        return f"cells as {cells} and {self.wall!r} as wall{', in a NumPy array' * self.numpy}"


class Guess(NamedTuple):
    layout: GridLayout
    doubt: str = ""  # Why a failure under it may be our fault.


Call = Callable[[dict[str, Any], GridLayout, list[int]], Generator[Pending, None, Reply]]


def guess_layout(call: Call, function: Function, cells: str | None) -> Generator[Pending, None, Guess]:
    """The first under which it solves two mazes, or else the first under which a wall stops it, or else the usual."""
    orders = {"row-column": [True], "x-y": [False]}.get(cells or "", [True, False])
    layouts = [GridLayout(order, *values, numpy) for numpy in (False, True) for values in _VALUES for order in orders]
    prober = _Prober(call)
    if layout := (yield from prober.first(layouts, prober.solves)):
        return Guess(layout)
    if function.global_size:
        return Guess(
            layouts[0], f"it may be written for one maze only, since it reads the global {function.global_size}"
        )
    if layout := (yield from prober.first(layouts, prober.stops_at_walls)):
        return Guess(layout)
    usual = prober.replies[0]
    cause = usual.get("cause", "")
    rejects_it = cause.startswith(("TypeError", "AttributeError", "KeyError"))
    # It may want symbols or arguments that we did not try. That explains no typo, no loop and no ignoring of the grid.
    is_doubtful = rejects_it or (
        usual.get("read_the_grid") and not (cause.startswith("NameError") or usual.get("failure") == "time-out")
    )
    doubt = "it understood none of the kinds of grid that were tried" + f" ({cause})" * bool(cause)
    return Guess(layouts[0], doubt if is_doubtful else "")


class _Prober:
    def __init__(self, call: Call) -> None:
        self._call = call
        self.replies: list[Reply] = []

    def first(
        self, layouts: list[GridLayout], fits: Callable[[GridLayout], Generator[Pending, None, bool]]
    ) -> Generator[Pending, None, GridLayout | None]:
        for layout in layouts:
            hangs = sum(reply.get("failure") == "time-out" and reply["exhausted"] for reply in self.replies)
            if hangs < _MOST_HANGS and (yield from fits(layout)):
                return layout
        return None

    def solves(self, layout: GridLayout) -> Generator[Pending, None, bool]:
        for rows, start, end in _PROBES:
            reply = yield from self._run(problem := _problem(rows, start, end), layout, [])
            if "failure" in reply:
                return False
            # A route that is backwards or lacks an end is a fault, but still shows that the layout is right.
            inner = [state for state in reply["route"] if state not in (str(start), str(end))]
            backwards = reply["route"][:1] == [str(end)] or reply["route"][-1:] == [str(start)]
            try:
                legal_route(problem, [str(start), *inner[:: -1 if backwards else 1], str(end)], None)
            except PluginFailure:
                return False
        return True

    def stops_at_walls(self, layout: GridLayout) -> Generator[Pending, None, bool]:
        """Whether it gets further from a start in the open than from one that is walled in."""
        reach = []
        for rows in (_OPEN, _WALLED_IN):
            problem, read = _problem(rows, (2, 2), (4, 4)), list[int]()
            reply = yield from self._run(problem, layout, read)
            reach.append((bool(reply.get("route")), sum(bool({0, 4} & {*problem.graph.cell(each)}) for each in read)))
        return reach[0] > reach[1]

    def _run(self, problem: MazeProblem, layout: GridLayout, read: list[int]) -> Generator[Pending, None, Reply]:
        reply = yield from self._call(search_request(problem, None) | {"most_reads": _MOST_READS}, layout, read)
        self.replies.append(reply)
        return reply


def _problem(rows: Sequence[str], start: Cell, end: Cell) -> MazeProblem:
    graph = MoveGraph(Maze(Grid(np.array([list(row) for row in rows]) == ".")))
    return MazeProblem(graph, graph.index(start), [graph.index(end)])
