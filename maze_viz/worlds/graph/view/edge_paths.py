"""The line of each edge on the screen. It is straight unless it has an opposite, is a loop, or would cross a node."""

import itertools
from collections.abc import Sequence
from functools import partial

import numpy as np
from pygame import Rect, Vector2

from maze_viz.draw.view import Array
from maze_viz.worlds.graph.geometry import distances_to_segments

_PIECES = 14
_BENDS = (1.1, -1.1, 1.9, -1.9, 2.8, -2.8, 4.0, -4.0)  # How far the middle of an edge may swerve, in node radii.


def edge_paths(
    ends: Sequence[tuple[int, int]], centres: Array, radii: Sequence[float], area: Rect
) -> list[list[Vector2]]:
    """For each edge, given by its nodes, some points from the rim of the one to the rim of the other."""
    if not ends:
        return []
    radius, arcs, points = min(radii), set(ends), [Vector2(each) for each in centres.tolist()]
    grazed = (distances_to_segments(centres, centres[np.array(ends)]) < radius * 1.3).sum(axis=1) > 2
    paths = []
    for (a, b), grazes in zip(ends, grazed.tolist(), strict=True):
        if a == b:
            neighbours = [points[x if y == a else y] for x, y in arcs if (x == a) != (y == a)]
            paths.append(_loop(points[a], radii[a], neighbours, area))
            continue
        has_opposite = (b, a) in arcs
        bends = [bend for bend in _BENDS if bend > 0 or not has_opposite] if grazes or has_opposite else []
        others = np.delete(centres, [a, b], axis=0) if bends else centres
        options = (_bent(points[a], points[b], bend * radius, radii[a], radii[b]) for bend in bends)
        clearest = max(options, key=partial(_clearance, others, radius * 1.45, area), default=None)
        paths.append(clearest or _bent(points[a], points[b], 0, radii[a], radii[b]))
    return paths


def _clearance(nodes: Array, enough: float, area: Rect, path: list[Vector2]) -> float:
    if not all(map(area.collidepoint, path)) and area.collidepoint(path[0]) and area.collidepoint(path[-1]):
        return -1
    segments = np.array([(tuple(a), tuple(b)) for a, b in itertools.pairwise(path)])
    return float(distances_to_segments(nodes, segments).min(initial=enough))


def _bent(start: Vector2, end: Vector2, bend: float, start_radius: float, end_radius: float) -> list[Vector2]:
    """A parabola whose middle lies `bend` to the left of the straight line."""
    if start.distance_to(end) <= start_radius + end_radius:
        return [start.lerp(end, 0.49), start.lerp(end, 0.51)]
    control = start.lerp(end, 0.5) + (end - start).normalize().rotate(-90) * 2 * bend
    first = start.move_towards(control if bend else end, start_radius)
    last = end.move_towards(control if bend else start, end_radius)
    shares = (index / _PIECES for index in range(_PIECES + 1))
    return [first.lerp(control, t).lerp(control.lerp(last, t), t) for t in shares] if bend else [first, last]


def _loop(centre: Vector2, radius: float, neighbours: list[Vector2], area: Rect) -> list[Vector2]:
    """On the side that is furthest from the node's other edges, of those that are in view."""
    taken = [(each - centre).normalize() for each in neighbours if each != centre]
    sides = (Vector2(0, -1).rotate(turn) for turn in range(0, 360, 30))

    def crowding(side: Vector2) -> tuple[bool, float]:
        is_cut_off = not area.inflate(-2.4 * radius, -2.4 * radius).collidepoint(centre + side * radius * 1.8)
        return is_cut_off, round(max((side.dot(each) for each in taken), default=0), 1)

    out = min(sides, key=crowding)
    middle = centre + out * radius * 1.8
    return [middle + out.rotate(-153 + 306 * index / _PIECES) * radius * 1.05 for index in range(_PIECES + 1)]
