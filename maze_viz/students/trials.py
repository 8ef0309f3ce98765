"""The problems on which students' code is marked."""

import itertools
import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from maze_viz.core.settings import MODES, Settings
from maze_viz.core.world import World
from maze_viz.students.trial import Trial, made_consistent, trial_of
from maze_viz.worlds.graph.model import Edge, Graph
from maze_viz.worlds.graph.random_graphs import costs_to_goal
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.random_mazes import random_maze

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
_LETTERS = "ABCDEFHIJKLMNOPQRTUVWXYZ"
_GRAPHS = ((60, 3), (80, 4), (70, 6), (40, 9))  # (count, nodes)


@lru_cache(8)
def made_trials(kind: str, seed: int | str, course: str = "standard", *, inconsistent: bool = False) -> list[Trial]:
    """`kind` is 'general', 'plain', 'grid', 'graph', 'unweighted' or a mode with items.

    Some graphs may have an `inconsistent` h.
    """
    rng, plain = random.Random(seed), Settings(mode="normal", course=course)
    if kind in MODES:
        return list(map(trial_of, _mazes(rng, _WITH_ITEMS, replace(plain, mode=kind))))
    if kind in ("graph", "unweighted"):
        sizes = [nodes for count, nodes in (*_GRAPHS, (20, 14)) for _ in range(count)]
        roads = [_roads(rng, nodes, 1 if kind == "unweighted" else rng.choice((3, 9, 40))) for nodes in sizes]
        return [trial_of(graph.using(course=course)) for graph in (*roads, _layers())]
    worlds: list[World] = [*_mazes(rng, _GRIDS if kind == "grid" else _MAZES, plain)]
    if kind == "grid":
        worlds += (_without_loops(rng, side, plain) for side in (7, 9, 11) for _ in range(12))
    if kind == "general":
        worlds += _mazes(rng, _WITH_RULES, replace(plain, diagonal=True))
        worlds += _mazes(rng, _WITH_RULES, replace(plain, mode="teleport"))
        graphs = (
            _graph(rng, nodes, inconsistent and index % 2 == 1) for count, nodes in _GRAPHS for index in range(count)
        )
        worlds += (graph.using(course=course) for graph in graphs)
        worlds += (_graph_that_reopens(rng).using(course=course) for _ in range(5 * inconsistent))
    field = Maze(Grid(np.ones((16, 16))), (0, 0), ((15, 15),), settings=plain)  # It has very many shortest routes.
    return list(map(trial_of, [*worlds, field]))


def _mazes(rng: random.Random, sizes: Iterable[tuple[int, int, int, int]], settings: Settings) -> Iterator[Maze]:
    for count, width, height, dearest in sizes:
        for _ in range(count):
            maze = random_maze(rng, width, height, dearest, settings, most_stops=8)
            yield replace(maze, bonuses=tuple((cell, -rng.randint(1, 12)) for cell, _ in maze.bonuses))


def _without_loops(rng: random.Random, side: int, settings: Settings) -> Maze:
    """Branching corridors round a start in the middle, in which the cells that a function reads show its order."""
    start = (side // 2, side // 2)
    floor, cells = {start}, list(itertools.product(range(side), repeat=2))
    for x, y in (cell for _ in range(side) for cell in rng.sample(cells, len(cells))):
        if len(floor & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}) == 1:
            floor.add((x, y))
    costs = np.array([[(x, y) in floor for x in range(side)] for y in range(side)])
    end = rng.choice(sorted(floor, key=lambda cell: (-math.dist(cell, start), cell))[:side])
    return Maze(Grid(costs), start, (end,), settings=settings)


def _roads(rng: random.Random, count: int, dearest: int) -> Graph:
    """As lab courses have them: letters for names, two-way edges, and a consistent h."""
    names = ("S", *_LETTERS[: count - 2], "G")
    pairs = (pair for pair in itertools.combinations(sorted(names), 2) if rng.random() < 2.6 / count)
    graph = Graph(names, tuple(Edge(*pair, rng.randint(1, dearest), True) for pair in pairs), "S", ("G",))
    true, share = costs_to_goal(graph), rng.choice((1, 1, 0.9, 0.5))
    return made_consistent(replace(graph, h={name: int(true.get(name, dearest) * share) for name in names}))


def _layers() -> Graph:
    """Each node is joined to all of the next layer, so there are 6,561 shortest routes."""
    layers = ["S", *(_LETTERS[first : first + 3] for first in range(0, 24, 3)), "G"]
    edges = (Edge(a, b, 1, True) for one, other in itertools.pairwise(layers) for a in one for b in other)
    return Graph(tuple("".join(layers)), tuple(edges), "S", ("G",))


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
    return replace(built(), h=h) if inconsistent else made_consistent(replace(built(), h=h))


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
