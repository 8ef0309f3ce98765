"""Where to draw the nodes that have no position. The same graph is always laid out the same way.

A tree hangs from its start. Any other small graph is laid out by stress majorization, which makes the distance between
two nodes on paper match the number of edges between them. Several beginnings are tried, and the picture with the fewest
crossings wins.
"""

import itertools
import math
import random
from functools import lru_cache

import numpy as np

from maze_viz.core.distances import Floats
from maze_viz.worlds.graph.geometry import count_crossings, distances_to_segments
from maze_viz.worlds.graph.model import Graph, Point

EDGE_LENGTH = 3.0
_MOST_FOR_STRESS = 150  # Nodes. A larger graph goes into the columns of a grid.
_MOST_COMPARED = 120  # Edges. With more, no picture is clear, so the first is taken.
_TRIES, _ROUNDS = 24, 60
_WIDENING = 1.3  # Screens are wider than they are high.

Pairs = tuple[tuple[int, int], ...]


def positions_of(graph: Graph) -> list[Point]:
    """For each node, its own position or else one that is found for it."""
    if len(graph.positions) == len(graph.nodes):
        return [graph.positions[name] for name in graph.nodes]
    index = graph.index
    pairs = tuple(
        dict.fromkeys(
            (min(ends), max(ends)) for edge in graph.edges if len(ends := {index[edge.source], index[edge.target]}) == 2
        )
    )
    if graph.positions:
        points = _beside_neighbours(graph, pairs)
    elif (tree := _as_a_tree(len(index), pairs, index.get(graph.start or "", 0))) is not None:
        points = tree * EDGE_LENGTH
    else:
        goal = index[graph.goals[0]] if graph.goals else None
        points = _laid_out(len(index), pairs, index.get(graph.start or "", 0), goal) * EDGE_LENGTH
    return [
        graph.positions.get(name, (x, y)) for name, (x, y) in zip(graph.nodes, points.round(2).tolist(), strict=True)
    ]


def _as_a_tree(count: int, pairs: Pairs, root: int) -> Floats | None:
    """From the top down, with each parent over the middle of its children. None if it is no tree, or a mere chain."""
    neighbours = _neighbours(count, pairs)
    if len(pairs) != count - 1 or (len(neighbours[root]) < 2 and max(map(len, neighbours)) < 3):
        return None
    depths, order, stack = {root: 0}, [], [root]
    children: dict[int, list[int]] = {}
    while stack:
        order.append(node := stack.pop())
        children[node] = [each for each in neighbours[node] if each not in depths]
        depths |= dict.fromkeys(children[node], depths[node] + 1)
        stack += reversed(children[node])
    if len(order) < count:
        return None
    xs = {leaf: float(place) for place, leaf in enumerate(node for node in order if not children[node])}
    level = max(1, len(xs) / 2.2 / max(depths.values()))  # A wide tree gets its levels further apart.
    for node in reversed(order):
        if children[node]:
            xs[node] = (xs[children[node][0]] + xs[children[node][-1]]) / 2
    return np.array([(xs[node], depths[node] * level) for node in range(count)])


@lru_cache(64)
def _laid_out(count: int, pairs: Pairs, start: int, goal: int | None) -> Floats:
    neighbours = _neighbours(count, pairs)
    if count > _MOST_FOR_STRESS:
        return _in_columns(neighbours, start)
    hops = np.array([_hops(neighbours, node) for node in range(count)])
    rng = random.Random(0)
    tries = _TRIES if len(pairs) <= _MOST_COMPARED and count <= 60 else 1
    points = np.array([[(depth, rng.uniform(-2, 2)) for depth in hops[start]] for _ in range(tries)])
    points = _least_stress(points, hops, start, start if goal is None else goal)
    best: Floats = min(points, key=lambda each: _flaws(each, pairs, hops)) if tries > 1 else points[0]
    widened: Floats = (best - best.min(axis=0)) * (_WIDENING, 1)
    return widened


def _neighbours(count: int, pairs: Pairs) -> list[list[int]]:
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for a, b in pairs:
        neighbours[a].append(b)
        neighbours[b].append(a)
    return neighbours


def _hops(neighbours: list[list[int]], source: int) -> Floats:
    """The fewest edges to each node, in either direction. What cannot be reached counts as a little beyond the rest."""
    hops, queue = {source: 0}, [source]
    for node in queue:
        for neighbour in neighbours[node]:
            if neighbour not in hops:
                hops[neighbour] = hops[node] + 1
                queue.append(neighbour)
    beyond = max(2, hops[queue[-1]])
    return np.array([hops.get(node, beyond) for node in range(len(neighbours))], np.float64)


def _least_stress(points: Floats, hops: Floats, start: int, goal: int) -> Floats:
    """`points` holds several layouts, which are improved together."""
    wanted = np.maximum(hops, hops.T)
    weights = np.divide(1, wanted**2, out=np.zeros_like(wanted), where=wanted > 0)
    inverse = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights, hermitian=True)
    others = np.arange(len(hops)) != start
    for turn in range(_ROUNDS):
        apart = points[:, :, None] - points[:, None]
        pull = weights * wanted / np.maximum(np.hypot(apart[..., 0], apart[..., 1]), 1e-6)
        points = inverse @ (pull.sum(axis=2, keepdims=True) * points - pull @ points)
        if turn == _ROUNDS // 2:
            points = _turned(points, start, goal)
        if turn >= _ROUNDS // 2 and others.any():
            points[:, start, 0] = np.minimum(points[:, start, 0], points[:, others, 0].min(axis=1) - 0.45)
    return points


def _turned(points: Floats, start: int, goal: int) -> Floats:
    """So that the way from the start, to the middle of the graph and to the goal, points right."""
    plane = points[..., 0] + 1j * points[..., 1]
    heading = plane.mean(axis=1) + 0.3 * plane[:, goal] - 1.3 * plane[:, start]
    plane = plane * np.exp(-1j * np.angle(heading))[:, None]
    return np.stack([plane.real, plane.imag], axis=-1)


def _flaws(points: Floats, pairs: Pairs, hops: Floats) -> float:
    """Nodes that touch are worst, then an edge that runs over a node, then a crossing. Then stress and height count."""
    apart = np.linalg.norm(points[:, None] - points, axis=2)
    stress = float((((apart - hops) / np.maximum(hops, 1)) ** 2).mean())
    touching = (np.count_nonzero(apart < 0.45) - len(points)) // 2
    ends = np.array(pairs, np.intp).reshape(-1, 2)
    grazing = np.count_nonzero(distances_to_segments(points, points[ends]) < 0.2) - 2 * len(ends)
    width, height = np.ptp(points, axis=0).tolist()
    flaws: float = round(
        0.2 * height / max(1, width) + 4 * touching + 2 * grazing + count_crossings(points[ends]) + stress, 4
    )
    return flaws


def _in_columns(neighbours: list[list[int]], start: int) -> Floats:
    """By distance from the start, and within a column by which of two far-apart nodes is nearer."""
    depth = _hops(neighbours, start)
    far = _hops(neighbours, int(depth.argmax()))
    top = _hops(neighbours, int(np.minimum(depth, far).argmax()))
    bottom = _hops(neighbours, int(top.argmax()))
    rows, points = math.ceil(math.sqrt(len(neighbours) / 1.7)), np.zeros((len(neighbours), 2))
    by_depth = np.lexsort((-far, depth - far))
    by_depth = by_depth[by_depth != start]
    points[start] = 0, rows / 2
    for column, first in enumerate(range(0, len(by_depth), rows), 1):
        nodes = by_depth[first : first + rows]
        points[nodes, 0] = column
        points[nodes[np.argsort((top - bottom)[nodes], kind="stable")], 1] = np.arange(len(nodes)) + column % 2 / 2
    return points


def _beside_neighbours(graph: Graph, pairs: Pairs) -> Floats:
    """Each node with no position goes near its neighbours, where there is most room."""
    points = np.array([graph.positions.get(name, (math.nan, math.nan)) for name in graph.nodes], np.float64)
    neighbours, placed = _neighbours(len(points), pairs), ~np.isnan(points[:, 0])
    spread = np.ptp(points[placed], axis=0).max()
    length = spread / math.sqrt(placed.sum()) if spread else EDGE_LENGTH
    ring = np.array([(math.cos(turn), math.sin(turn)) for turn in np.linspace(0, 2 * math.pi, 12, endpoint=False)])
    for node in np.argsort(_hops(neighbours, int(placed.argmax())), kind="stable").tolist():
        if not placed[node]:
            near = [each for each in neighbours[node] if placed[each]]
            centre = points[near or placed].mean(axis=0)
            for reach in itertools.count(1):
                options = centre + ring * length * 0.8 * reach**1.5
                room = np.linalg.norm(options[:, None] - points[placed], axis=2).min(axis=1)
                if room.max() > length / 2:
                    break
            points[node], placed[node] = options[room.round(6).argmax()], True
    return points
