"""Finding out how a function wants its maze or graph, by trying each way on tiny ones."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple

import numpy as np

from maze_viz.core.timeline.notes import Pending
from maze_viz.students.child.graphs import ROWS
from maze_viz.students.functions import Function
from maze_viz.students.process import PluginFailure, Reply
from maze_viz.students.requests import AnyProblem, legal_route, search_request
from maze_viz.worlds.graph.model import Edge, Graph
from maze_viz.worlds.graph.problem import graph_space
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.moves import MoveGraph
from maze_viz.worlds.maze.problem import MazeProblem

# Not square, and with a wall in the way, so that only the right shape gives a legal route.
_MAZES = ((["...#.", ".#...", ".#.#."], (0, 2), (4, 0)), (["..", "#.", "..", ".#"], (0, 0), (0, 3)))
_OPEN, _WALLED_IN = ["....."] * 5, [".....", ".###.", ".#.#.", ".###.", "....."]
_VALUES: tuple[tuple[int | str, int | str], ...] = (0, 1), (1, 0), (" ", "x"), (".", "#"), (" ", "#")
# A letter passes for a pair's first part, so words are tried first. Some code works only with letters.
_NAMES = ("top", "mid", "low", "far", "end"), "SABCG"
_MOST_READS = 100_000
_MOST_HANGS = 3  # Each takes the whole time limit.


class Shape(NamedTuple):
    """How a function wants what it searches."""

    kind: str = "problem"  # Or 'grid', 'graph' or 'file'.
    # Of a grid.
    rows_first: bool = True  # Whether its cells are (row, column). Either way the grid is a list of rows.
    floor: int | str = 0
    wall: int | str = 1
    numpy: bool = False
    form: str = ""  # Of a graph: one of `ROWS`, or 'object'.

    @property
    def is_a_grid(self) -> bool:
        return self.kind in ("grid", "file")

    @property
    def is_a_graph(self) -> bool:
        return bool(self.form)

    @property
    def is_a_problem(self) -> bool:
        return not (self.is_a_grid or self.is_a_graph)

    def __str__(self) -> str:
        if self.is_a_graph:
            whole = {"object": "an object", "networkx": "networkx has it"}
            return f"the graph as {whole.get(self.form, f'a dict of {self.form}')}"
        cells = "(row, column)" if self.rows_first else "(x, y)"
        holder = ", in a NumPy array" * self.numpy + ", in a file" * (self.kind == "file")
        return f"cells as {cells} and {self.wall!r} as wall{holder}; failures say (x, y)"


class Guess(NamedTuple):
    shape: Shape
    doubt: str = ""  # Why a failure under it may be our fault.


GRAPHS = [Shape("graph", form=form) for form in (*ROWS, "object")]
Call = Callable[[dict[str, Any], Shape, list[int]], Generator[Pending, None, Reply]]
Test = Callable[[Shape], Generator[Pending, None, bool]]


def guess_shape(call: Call, function: Function, cells: str | None) -> Generator[Pending, None, Guess]:
    """The first under which it solves some tiny problems, or else the first under which it seems to search."""
    if "world" not in function.all_roles:
        return Guess(Shape("file", True, " ", "#") if "file" in function.all_roles else Shape())
    orders = {"row-column": [True], "x-y": [False]}.get(cells or "", [True, False])
    grids = [Shape("grid", order, *values, numpy) for numpy in (False, True) for values in _VALUES for order in orders]
    prober = _Prober(call)
    trials: list[tuple[list[Shape], Test]] = [(GRAPHS, prober.solver_of([_graph(names)])) for names in _NAMES]
    trials.insert(2 * function.names_a_graph, (grids, prober.solver_of([_maze(*each) for each in _MAZES])))
    for shapes, fits in trials:
        if shape := (yield from prober.first(shapes, fits)):
            return Guess(shape)
    kind, shapes, fits = ("graph", GRAPHS, prober.goes_on) if function.names_a_graph else ("grid", grids, prober.stops)
    if function.global_size and kind == "grid":
        one = f"it may be written for one maze only, since it reads the global {function.global_size}"
        return Guess(shapes[0], one)
    if shape := (yield from prober.first(shapes, fits)):
        return Guess(shape)
    usual = prober.replies[0]
    cause = usual.get("cause", "")
    rejects_it = cause.startswith(("TypeError", "AttributeError", "KeyError", "ValueError")) and not usual["on_purpose"]
    # It may want symbols or arguments that we did not try. That explains no typo, no loop and no ignoring of the grid.
    is_doubtful = rejects_it or (
        usual.get("read_the_grid") and not (cause.startswith("NameError") or usual.get("failure") == "time-out")
    )
    doubt = f"it understood none of the kinds of {kind} that were tried" + f" ({cause})" * bool(cause)
    return Guess(shapes[0], doubt if is_doubtful else "")


class _Prober:
    def __init__(self, call: Call) -> None:
        self._call = call
        self.replies: list[Reply] = []

    def first(self, shapes: list[Shape], fits: Test) -> Generator[Pending, None, Shape | None]:
        for shape in shapes:
            hangs = sum(reply.get("failure") == "time-out" and reply["exhausted"] for reply in self.replies)
            if hangs < _MOST_HANGS and (yield from fits(shape)):
                return shape
        return None

    def solver_of(self, problems: Sequence[AnyProblem]) -> Test:
        def solves(shape: Shape) -> Generator[Pending, None, bool]:
            for problem in problems:
                reply = yield from self._run(problem, shape, [])
                if "failure" in reply:
                    return False
                # A route that is backwards or lacks an end is a fault, but still shows that the shape is right.
                start, end = problem.name(problem.start), problem.name(problem.goals[0])
                inner = [state for state in reply["route"] if state not in (start, end)]
                backwards = reply["route"][:1] == [end] or reply["route"][-1:] == [start]
                try:
                    legal_route(problem, [start, *inner[:: -1 if backwards else 1], end], None)
                except PluginFailure:
                    return False
            return True

        return solves

    def stops(self, shape: Shape) -> Generator[Pending, None, bool]:
        """Whether it gets further from a start in the open than from one that is walled in."""
        reach = []
        for rows in (_OPEN, _WALLED_IN):
            problem, read = _maze(rows, (2, 2), (4, 4)), list[int]()
            reply = yield from self._run(problem, shape, read)
            reach.append((bool(reply.get("route")), sum(bool({0, 4} & {*problem.graph.cell(each)}) for each in read)))
        return reach[0] > reach[1]

    def goes_on(self, shape: Shape) -> Generator[Pending, None, bool]:
        """Whether it expands a neighbour of the start, and does not crash."""
        reply = yield from self._run(_graph(_NAMES[1]), shape, steps := list[int]())
        return len(set(steps)) > 1 and reply.get("failure") != "crash"

    def _run(self, problem: AnyProblem, shape: Shape, steps: list[int]) -> Generator[Pending, None, Reply]:
        reply = yield from self._call(search_request(problem, None) | {"most_reads": _MOST_READS}, shape, steps)
        self.replies.append(reply)
        return reply


def _maze(rows: Sequence[str], start: Cell, end: Cell) -> MazeProblem:
    graph = MoveGraph(Maze(Grid(np.array([list(row) for row in rows]) == ".")))
    return MazeProblem(graph, graph.index(start), [graph.index(end)])


def _graph(names: Sequence[str]) -> AnyProblem:
    """It has no cycle, so that a search that remembers nothing still ends."""
    edges = tuple(Edge(names[a], names[b], cost) for a, b, cost in ((0, 1, 2), (0, 2, 3), (2, 3, 1), (3, 4, 4)))
    return graph_space(Graph(tuple(names), edges, names[0], (names[-1],)))
