"""One problem on which students' code is marked, with its right answers."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from maze_viz.core.distances import costs_from
from maze_viz.core.proof import Proof
from maze_viz.core.task import Task
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.formats.graphs.native import lines_for
from maze_viz.formats.mazes import sketch
from maze_viz.students.requests import AnyProblem, search_request
from maze_viz.worlds.graph import edits
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.problem import graph_space
from maze_viz.worlds.graph.random_graphs import costs_to_goal
from maze_viz.worlds.kinds import prove_world
from maze_viz.worlds.maze.heuristics import estimate
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.pricing import price
from maze_viz.worlds.maze.problem import MazeProblem
from maze_viz.worlds.maze.simpler import simpler
from maze_viz.worlds.maze.task import RouteTask


class Trial(ABC):
    maze_problem: MazeProblem | None = None  # Its problem, if that is a maze.
    is_plain = False  # Whether it is a maze in which every move is a straight step.
    fits_a_grid = False  # Whether a grid of floor and wall shows all that a move depends on, but for any items.
    has_cells = False  # Whether each state is surely an x and a y.
    distance_is_safe: bool  # Whether no move costs less than the distance that it covers.
    bulk: int  # How hard it is to take in: its cells, or three times its nodes.
    simpler: Callable[[Any], Iterator[World]]  # Gives the copies of such a world that are one step simpler.
    sketch: str | None = None

    def __init__(self, world: World, problem: AnyProblem, task: Task) -> None:
        self.world, self.problem, self.task, self.size = world, problem, task, problem.size

    @cached_property
    def request(self) -> dict[str, Any]:
        return search_request(self.problem, self.task)

    @cached_property
    def proof(self) -> Proof:
        return prove_world(self.world)

    @cached_property
    def fewest_moves(self) -> float:
        moves = self.problem.successors
        depth = costs_from([self.problem.start], lambda state: [(child, 1) for child, _ in moves(state)])
        return min(depth.get(goal, math.inf) for goal in self.problem.goals)

    @cached_property
    def h_is_consistent(self) -> bool:
        h, moves = self.problem.heuristic, self.problem.successors
        return not any(map(h, self.problem.goals)) and all(
            h(state) <= cost + h(child) + 1e-9 for state in range(self.size) for child, cost in moves(state)
        )

    @property
    def fits_a_graph(self) -> bool:
        """Whether a start, one goal and the moves are all of it."""
        return len(self.problem.goals) == 1 and not (self.task.bonuses or self.task.waypoints)

    @cached_property
    def has_one_cost(self) -> bool:
        return len({cost for state in range(self.size) for _, cost in self.problem.successors(state)}) < 2

    @abstractmethod
    def price(self, route: list[int]) -> float: ...

    @abstractmethod
    def drawn(self) -> list[str]:
        """As lines of text."""

    def fitted(self, mode: str | None, *, whole: bool) -> World:
        """A lecturer's own problem, for a function that takes the `whole` route through any items, or does not."""
        return self.world


class MazeTrial(Trial):
    world: Maze
    has_cells = True

    def __init__(self, maze: Maze) -> None:
        task, settings = RouteTask(maze), maze.settings
        h = estimate(task.graph, settings.distance, settings.teleport_heuristic, dict.fromkeys(task.ends, 0))
        self.maze_problem = MazeProblem(task.graph, task.start, task.ends, h.lookup())
        super().__init__(maze, self.maze_problem, task)
        self._graph, self.bulk, self.simpler = task.graph, self.size, simpler
        self.is_plain = self.distance_is_safe = not (settings.diagonal or maze.active_teleports)
        self.fits_a_grid = not (maze.grid.thin or maze.grid.has_terrain or settings.diagonal or len(maze.ends) != 1)

    @cached_property
    def sketch(self) -> str | None:  # type: ignore[override]
        return None if self.world.grid.thin else sketch.write(self.world).decode()

    def price(self, route: list[int]) -> float:
        return price(self._graph, self._graph.with_pads(route), self.task.bonuses)

    def drawn(self) -> list[str]:
        diagonal = ["with diagonal moves"] if self.world.settings.diagonal else []
        values = [f"the bonus at {cell} is worth {value}" for cell, value in self.world.bonuses]
        return [*(self.sketch or "").splitlines(), *diagonal, *values]

    def fitted(self, mode: str | None, *, whole: bool) -> World:
        maze = self.world
        if not whole and maze.has_stops and maze.ends:
            return maze.using(mode="teleport" if maze.active_teleports else "normal")
        return maze.using(mode=mode if whole else None)


class GraphTrial(Trial):
    world: Graph

    def __init__(self, graph: Graph) -> None:
        self._space = space = graph_space(graph)
        super().__init__(graph, space, Task(space.start, space.goals, "goal", space.name))
        self.bulk, self.simpler = 3 * self.size, simpler_trial_graphs
        places = {name: re.fullmatch(r"\((\d+), (\d+)\)", name) for name in graph.nodes}
        self.distance_is_safe = all(
            (a := places[source]) and (b := places[target]) and sum(abs(int(a[i]) - int(b[i])) for i in (1, 2)) <= cost
            for source, target, cost, _ in graph.edges
        )

    def price(self, route: list[int]) -> float:
        return self._space.price(route)

    def drawn(self) -> list[str]:
        return [line.replace('"', "") for line in lines_for(self.world)]


_TRIALS: dict[str, Callable[[Any], Trial]] = {"maze": MazeTrial, "graph": GraphTrial}


def trial_of(world: World) -> Trial:
    if world.kind not in _TRIALS:
        raise MazeError(f"code is marked on mazes and graphs, and this is a {world.kind}; convert it to a .graph")
    return _TRIALS[world.kind](world)


def simpler_trial_graphs(graph: Graph) -> Iterator[Graph]:
    """Every graph that is one step simpler. An h that was consistent stays so, and any other stays admissible."""
    was_consistent = made_consistent(graph).h == graph.h
    for candidate in _candidates(graph):
        true = costs_to_goal(candidate)
        admissible = replace(candidate, h={name: min(h, true.get(name, h)) for name, h in candidate.h.items()})
        yield made_consistent(admissible) if was_consistent else admissible


def made_consistent(graph: Graph) -> Graph:
    """With h lowered until it is."""
    h = {name: graph.h.get(name, 0) for name in graph.nodes}
    for _ in graph.nodes:
        for edge in graph.edges:
            for source, target in edge.arcs:
                h[source] = min(h[source], edge.cost + h[target])
    return replace(graph, h=h)


def _candidates(graph: Graph) -> Iterator[Graph]:
    yield from (edits.remove_node(graph, name) for name in graph.nodes if name not in (graph.start, *graph.goals))
    yield from (edits.remove_edge(graph, edge) for edge in graph.edges)
    yield from (edits.set_h(graph, name, 0) for name in graph.h)
    if any(edge.cost > 1 for edge in graph.edges):
        halved = tuple(edge._replace(cost=(edge.cost + 1) // 2) for edge in graph.edges)
        yield replace(graph, edges=halved, h={name: (h + 1) // 2 for name, h in graph.h.items()})
    for edge in graph.edges:
        yield from (
            edits.set_cost(graph, edge, cost)
            for cost in sorted({1, edge.cost // 2, edge.cost - 1})
            if 0 < cost < edge.cost
        )
