"""A graph as a search problem. A state is a node's index in `Graph.nodes`."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.graphs.model import Graph
from maze_viz.maze.moves import Move, MoveTable, OffsetTable
from maze_viz.maze.problem import Heuristic
from maze_viz.maze.task import Task
from maze_viz.text import quoted


class GraphMoves:
    """The edges, in the forms that the searches and the exact distances ask for."""

    def __init__(self, graph: Graph) -> None:
        self.names, self.size = graph.nodes, len(graph.nodes)
        self._out: list[list[Move]] = [[] for _ in graph.nodes]
        self._into: list[list[Move]] = [[] for _ in graph.nodes]
        index = graph.index
        for edge in graph.edges:
            for source, target in edge.arcs:
                self._out[index[source]].append((index[target], edge.cost))
                self._into[index[target]].append((index[source], edge.cost))
        self.successors, self.predecessors = self._out.__getitem__, self._into.__getitem__

    @property
    def moves(self) -> MoveTable:
        return OffsetTable(self.successors)

    @property
    def moves_back(self) -> MoveTable:
        return OffsetTable(self.predecessors)

    def name(self, state: int) -> str:
        return self.names[state]

    def price(self, route: Sequence[int]) -> float:
        total = math.fsum(dict(self._out[here])[there] for here, there in itertools.pairwise(route))
        return int(total) if total.is_integer() else total


class GraphTask(Task):
    def __init__(self, graph: Graph) -> None:
        if graph.start is None or not graph.goals:
            raise MazeError(
                f"the graph has no {graph.missing}; give one with --{'end' if graph.start else 'start'} NAME"
            )
        if graph.heuristic == "euclidean" and (
            lacking := [name for name in graph.nodes if name not in graph.positions]
        ):
            raise MazeError(f"the euclidean heuristic needs every node's position, and {quoted(lacking[0])} has none")
        super().__init__(graph.index[graph.start], [graph.index[goal] for goal in graph.goals], "goal")
        self.world, self.graph = graph, GraphMoves(graph)

    def name(self, place: int) -> str:
        return self.graph.name(place)

    def estimates(self, *, backward: bool = False) -> list[float]:
        """h at each node. A table says nothing of the way from the start, so `backward` it gives 0."""
        graph = self.world
        if graph.heuristic == "euclidean":
            points = [graph.positions[name] for name in graph.nodes]
            targets = np.array([points[each] for each in ([self.start] if backward else self.ends)], np.float64)
            nearest: list[float] = np.linalg.norm(np.array(points)[:, None] - targets, axis=2).min(axis=1).tolist()
            return nearest
        table = graph.h if graph.heuristic == "table" and not backward else {}
        return [table.get(name, 0) for name in graph.nodes]


class GraphProblem:
    def __init__(self, task: GraphTask, h: Heuristic, h_from_start: Heuristic) -> None:
        self.graph, self.start, self.is_goal = task.graph, task.start, task.ends.__contains__
        self.goals = [task.world.index[goal] for goal in task.world.goals]
        self.successors, self.predecessors = task.graph.successors, task.graph.predecessors
        self.heuristic, self.heuristic_from_start = h, h_from_start
