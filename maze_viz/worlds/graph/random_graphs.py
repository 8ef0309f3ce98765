"""Random graphs: one that is good to look at, and small ones on which to try a method."""

import itertools
import math
import random
import string
from dataclasses import replace

import numpy as np

from maze_viz.core.distances import Floats
from maze_viz.worlds.graph.geometry import count_crossings, distances_to_segments
from maze_viz.worlds.graph.model import Edge, Graph

_COLUMN_PITCH, _ROW_PITCH = 4.0, 3.0
_CLEARANCE = 1.2  # Between an edge and a node that is not on it.
_LETTERS = [letter for letter in string.ascii_uppercase if letter not in "SG"]


def planar_graph(rng: random.Random) -> Graph:
    """From S to G in columns, with no crossings. No edge costs less than its length, and h is consistent."""
    points = [(0.0, 0.0)]
    for column in range(1, rng.choice((2, 3, 3)) + 1):
        rows = rng.randint(2, 3)
        for row in range(rows):
            x, y = column * _COLUMN_PITCH, (row - (rows - 1) / 2) * _ROW_PITCH * (1.3 if rows == 2 else 1)
            points.append((round(x + rng.uniform(-0.6, 0.6), 1), round(y + rng.uniform(-0.4, 0.4), 1)))
    points.append((round(points[-1][0] + _COLUMN_PITCH, 1), 0.0))
    names = ["S", *_LETTERS[: len(points) - 2], "G"]
    edges = tuple(
        Edge(names[a], names[b], math.ceil(math.dist(points[a], points[b])) + rng.choice((0, 0, 1, 2, 3, 5)), True)
        for a, b in _without_crossings(rng, np.array(points))
    )
    graph = Graph((), edges, "S", ("G",), positions=dict(zip(names, points, strict=True)))
    # The true costs under lowered edge costs are a consistent h.
    lowered = [edge._replace(cost=rng.randint(math.ceil(edge.cost / 2), int(edge.cost))) for edge in edges]
    return replace(graph, h=costs_to_goal(replace(graph, edges=tuple(lowered))))


def small_graph(rng: random.Random) -> Graph:
    """Three to six nodes, with whole costs and an admissible h. It has no cycle, so even a tree search ends."""
    names = ["S", *rng.sample(_LETTERS[:4], rng.randint(1, 4)), "G"]
    dearest = rng.choice((3, 5, 9))
    edges = [Edge(a, b, rng.randint(1, dearest)) for a, b in itertools.combinations(names, 2) if rng.random() < 0.65]
    rng.shuffle(edges)
    graph = Graph(tuple(names), tuple(edges), "S", ("G",))
    true = costs_to_goal(graph)
    most = {name: int(true.get(name, dearest)) for name in names}
    return replace(graph, h={name: rng.choice((0, most[name], rng.randint(0, most[name]))) for name in names})


def costs_to_goal(graph: Graph) -> dict[str, float]:
    """Of the nodes that can reach one, by Bellman and Ford's method, which is enough for these few nodes."""
    costs: dict[str, float] = dict.fromkeys(graph.goals, 0)
    for _ in graph.nodes:
        for edge in graph.edges:
            for source, target in edge.arcs:
                if target in costs:
                    costs[source] = min(costs.get(source, math.inf), edge.cost + costs[target])
    return costs


def _without_crossings(rng: random.Random, points: Floats) -> list[tuple[int, int]]:
    """Short edges first. An edge is kept if it joins two parts, and otherwise only now and then."""
    part, kept = list(range(len(points))), list[tuple[int, int]]()
    lengths = {pair: math.dist(*points[list(pair)]) for pair in itertools.combinations(range(len(points)), 2)}
    for a, b in sorted(lengths, key=lengths.__getitem__):
        near = np.count_nonzero(distances_to_segments(points, points[np.array([(a, b)])]) < _CLEARANCE)
        wanted = part[a] != part[b] or (lengths[a, b] < 1.5 * _COLUMN_PITCH and rng.random() < 0.65)
        if wanted and near == 2 and not count_crossings(points[np.array([*kept, (a, b)])]):
            kept.append((a, b))
            part = [part[a] if each == part[b] else each for each in part]
    return sorted(kept)
