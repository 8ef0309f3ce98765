"""A search from one cell to the nearest of some others, as a problem for the general algorithms."""

from collections.abc import Callable, Iterable

from maze_viz.core.task import Task
from maze_viz.worlds.maze.moves import MoveGraph

Heuristic = Callable[[int], float]


def no_heuristic(cell: int) -> float:
    return 0.0


class MazeProblem:
    """A state is a cell's index, y * width + x. The methods that need a grid read `graph`."""

    a_goal = "an end"
    sorts_children = False  # They keep the neighbour order, even in a course that sorts them by name.

    def __init__(
        self,
        graph: MoveGraph,
        start: int,
        goals: Iterable[int],
        heuristic: Heuristic = no_heuristic,
        heuristic_from_start: Heuristic = no_heuristic,
    ) -> None:
        self.graph, self.start, self.goals = graph, start, sorted(goals)
        self.size, self.name, self.described = graph.size, graph.name, graph.described
        self.task: Task | None = None  # For code that plans the whole route, items and all.
        self.is_goal = frozenset(self.goals).__contains__
        self.successors, self.predecessors = graph.successors, graph.predecessors
        self.heuristic, self.heuristic_from_start = heuristic, heuristic_from_start
