"""A graph as a search problem. A state is a node's name."""

from collections.abc import Callable, Sequence

import numpy as np

from maze_viz.core.space import StateSpace
from maze_viz.errors import MazeError
from maze_viz.text import quoted
from maze_viz.worlds.graph.model import Graph


class GraphProblem:
    def __init__(self, graph: Graph) -> None:
        if graph.start is None or graph.missing:
            flag = "--end" if graph.start else "--start"
            raise MazeError(f"the graph has no {graph.missing}; give one with {flag} NAME")
        self.start, self.goals, self.is_goal = graph.start, graph.goals, frozenset(graph.goals).__contains__
        self.successors, self.predecessors = graph.children.__getitem__, graph.parents.__getitem__
        if graph.heuristic == "euclidean" and graph.goals:
            self.heuristic, self.heuristic_from_start = (_distances(graph, each) for each in (self.goals, [self.start]))
        else:  # A table says nothing of the way from the start.
            table = graph.h if graph.heuristic == "table" else {}
            self.heuristic, self.heuristic_from_start = lambda name: table.get(name, 0), lambda name: 0


def graph_space(graph: Graph) -> StateSpace:
    """A node's number is its index in `Graph.nodes`."""
    return StateSpace(GraphProblem(graph), known=graph.nodes)


def _distances(graph: Graph, targets: Sequence[str]) -> Callable[[str], float]:
    """The straight-line distance to the nearest of some nodes."""
    if lacking := [name for name in graph.nodes if name not in graph.positions]:
        raise MazeError(f"the euclidean heuristic needs every node's position, and {quoted(lacking[0])} has none")
    points, ends = (np.array([graph.positions[name] for name in names], np.float64) for names in (graph.nodes, targets))
    nearest: list[float] = np.linalg.norm(points[:, None] - ends, axis=2).min(axis=1).tolist()
    return dict(zip(graph.nodes, nearest, strict=True)).__getitem__
