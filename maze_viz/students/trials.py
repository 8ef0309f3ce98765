"""The problems on which students' code is marked."""

import itertools
import math
import random
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from maze_viz.graphs import edits
from maze_viz.graphs.model import Edge, Graph
from maze_viz.graphs.random_graphs import costs_to_goal
from maze_viz.graphs.task import GraphProblem, GraphTask
from maze_viz.maze import Maze
from maze_viz.maze.heuristics import estimate
from maze_viz.maze.pricing import price
from maze_viz.maze.problem import MazeProblem, no_heuristic
from maze_viz.maze.settings import MODES, Settings
from maze_viz.maze.task import RouteTask, Task
from maze_viz.optimum.proof import Proof
from maze_viz.runs.worlds import prove_world
from maze_viz.students.requests import AnyProblem, search_request
from maze_viz.teaching.random_mazes import random_maze
from maze_viz.world import World

# (count, width, height, dearest entry cost), smallest first.
_MAZES = (
    (10, 2, 1, 1),
    (30, 3, 2, 1),
    (50, 4, 4, 1),
    (50, 4, 3, 9),
    (60, 6, 5, 4),
    (25, 8, 8, 1),
    (20, 8, 6, 9),
    (12, 12, 10, 4),
    (3, 20, 15, 2),
    (1, 30, 20, 1),
)
_GRIDS = ((10, 2, 1, 1), (30, 3, 2, 1), (60, 4, 4, 1), (150, 6, 6, 1), (200, 9, 8, 1), (120, 14, 12, 1), (4, 30, 20, 1))
_WITH_RULES = ((15, 3, 3, 3), (25, 6, 5, 4))
_WITH_ITEMS = ((10, 4, 2, 1), (20, 6, 5, 1), (30, 10, 8, 1))
_GRAPHS = ((60, 3), (80, 4), (70, 6), (40, 9))  # (count, nodes)


class Trial:
    """One problem, with its right answers."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.problem: AnyProblem
        if isinstance(world, Graph):
            self.task: Task = (task := GraphTask(world))
            self.problem = GraphProblem(task, task.estimates().__getitem__, no_heuristic)
            self._price: Callable[[list[int]], float] = task.graph.price
        else:
            self.task = route_task = RouteTask(world)
            graph, settings = route_task.graph, world.settings
            h = estimate(graph, settings.distance, settings.teleport_heuristic, dict.fromkeys(route_task.ends, 0))
            self.problem = MazeProblem(graph, route_task.start, route_task.ends, h.lookup())
            self._price = lambda route: price(graph, graph.with_pads(route), route_task.bonuses)
        self.size = self.problem.graph.size
        self.request = search_request(self.problem, self.task)

    @cached_property
    def proof(self) -> Proof:
        return prove_world(self.world)

    @cached_property
    def fewest_moves(self) -> float:
        depth, queue = {self.problem.start: 0}, [self.problem.start]
        for state in queue:
            for child, _ in self.problem.successors(state):
                if child not in depth:
                    depth[child] = depth[state] + 1
                    queue.append(child)
        return min(depth.get(goal, math.inf) for goal in self.problem.goals)

    @cached_property
    def h_is_consistent(self) -> bool:
        h, moves = self.problem.heuristic, self.problem.successors
        return not any(map(h, self.problem.goals)) and all(
            h(state) <= cost + h(child) + 1e-9 for state in range(self.size) for child, cost in moves(state)
        )

    @property
    def is_plain(self) -> bool:
        """Whether it is a maze in which every move is a straight step."""
        return isinstance(self.world, Maze) and not (self.world.settings.diagonal or self.world.active_teleports)

    @cached_property
    def distance_is_safe(self) -> bool:
        """Whether no move costs less than the distance that it covers, so that the distance is a safe heuristic."""
        world = self.world
        if isinstance(world, Maze):
            return self.is_plain
        places = {name: re.fullmatch(r"\((\d+), (\d+)\)", name) for name in world.nodes}
        return all(
            (a := places[source]) and (b := places[target]) and sum(abs(int(a[i]) - int(b[i])) for i in (1, 2)) <= cost
            for source, target, cost, _ in world.edges
        )

    @property
    def fits_a_grid(self) -> bool:
        """Whether a grid of floor and wall shows all that a move depends on, but for any items."""
        world = self.world
        return isinstance(world, Maze) and not (
            world.grid.thin or world.grid.has_terrain or world.settings.diagonal or len(world.ends) != 1
        )

    def price(self, route: list[int]) -> float:
        return self._price(route)


@lru_cache(8)
def made_trials(kind: str, seed: int | str, course: str = "standard", *, inconsistent: bool = False) -> list[Trial]:
    """`kind` is 'general', 'plain', 'grid' or a mode with items. Some graphs may have an `inconsistent` h."""
    rng, plain = random.Random(seed), Settings(mode="normal", course=course)
    if kind in MODES:
        return list(map(Trial, _mazes(rng, _WITH_ITEMS, replace(plain, mode=kind))))
    worlds: list[World] = [*_mazes(rng, _GRIDS if kind == "grid" else _MAZES, plain)]
    if kind == "general":
        worlds += _mazes(rng, _WITH_RULES, replace(plain, diagonal=True))
        worlds += _mazes(rng, _WITH_RULES, replace(plain, mode="teleport"))
        graphs = (
            _graph(rng, nodes, inconsistent and index % 2 == 1) for count, nodes in _GRAPHS for index in range(count)
        )
        worlds += (graph.using(course=course) for graph in graphs)
        worlds += (_graph_that_reopens(rng).using(course=course) for _ in range(5 * inconsistent))
    return list(map(Trial, worlds))


def simpler_trial_graphs(graph: Graph) -> Iterator[Graph]:
    """Every graph that is one step simpler. An h that was consistent stays so, and any other stays admissible."""
    was_consistent = _consistent(graph).h == graph.h
    for candidate in _candidates(graph):
        true = costs_to_goal(candidate)
        admissible = replace(candidate, h={name: min(h, true.get(name, h)) for name, h in candidate.h.items()})
        yield _consistent(admissible) if was_consistent else admissible


def _mazes(rng: random.Random, sizes: Iterable[tuple[int, int, int, int]], settings: Settings) -> Iterator[Maze]:
    for count, width, height, dearest in sizes:
        for _ in range(count):
            maze = random_maze(rng, width, height, dearest, settings, most_stops=8)
            yield replace(maze, bonuses=tuple((cell, -rng.randint(1, 12)) for cell, _ in maze.bonuses))


def _graph(rng: random.Random, count: int, inconsistent: bool) -> Graph:
    """Any edge costs, some routes that nearly tie, and an h that is often nearly exact. States are still (x, y)."""
    cells = rng.sample([(x, y) for x in range(3) for y in range(2 if count < 7 else 3)], count)
    names, dearest = list(map(str, cells)), rng.choice((3, 9, 9, 40, 300))
    arcs = {arc: rng.randint(1, dearest) for arc in itertools.permutations(names, 2) if rng.random() < 2 / count}

    def built() -> Graph:
        edges = tuple(Edge(*arc, cost) for arc, cost in sorted(arcs.items()))  # By name, as some courses want.
        return Graph(tuple(names), edges, names[0], (names[-1],))

    true = costs_to_goal(built())
    for _ in range(count // 2):
        here, there = rng.choice(names), rng.choice((names[-1], rng.choice(names)))
        if (here, there) not in arcs and true.get(here, 0) > true.get(there, math.inf):
            arcs[here, there] = int(true[here] - true[there]) + 1  # A way that is only just dearer.
    share = rng.choice((1, 1, 0.9, 0.5))
    h: dict[str, float] = {name: int(true.get(name, dearest) * share) for name in names}
    h = {name: rng.choice((0, value)) for name, value in h.items()} if inconsistent or share < 1 else h
    return replace(built(), h=h) if inconsistent else _consistent(replace(built(), h=h))


def _graph_that_reopens(rng: random.Random) -> Graph:
    """Random graphs seldom do. An exact h holds back the detour, which is the cheaper way to the middle."""
    start, detour, middle, goal = names = tuple(str((x, y)) for x in range(2) for y in range(2))
    first, second, extra = (rng.randint(1, 4) for _ in range(3))
    last = extra + rng.randint(1, 4)
    edges = (
        Edge(start, detour, first),
        Edge(start, middle, first + second + extra),
        Edge(detour, middle, second),
        Edge(middle, goal, last),
    )
    return replace(Graph(names, edges, start, (goal,)), h=dict.fromkeys(names, 0) | {detour: second + last})


def _consistent(graph: Graph) -> Graph:
    """With h lowered until it is."""
    h = {name: graph.h.get(name, 0) for name in graph.nodes}
    for _ in graph.nodes:
        for source, target, cost, _two_way in graph.edges:
            h[source] = min(h[source], cost + h[target])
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
