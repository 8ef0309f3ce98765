"""Measuring along a line through points."""

import itertools
from collections.abc import Sequence

from pygame import Vector2


def length_of(points: Sequence[Vector2]) -> float:
    return sum(start.distance_to(end) for start, end in itertools.pairwise(points))


def point_along(points: Sequence[Vector2], share: float) -> tuple[Vector2, Vector2]:
    """The point at a share of the way, and the direction there. The points must be about evenly spaced."""
    index = min(int(share * (len(points) - 1)), len(points) - 2)
    start, way = points[index], points[index + 1] - points[index]
    return start + way * (share * (len(points) - 1) - index), way.normalize() if way.length() > 1e-6 else Vector2(1, 0)


def beside(points: Sequence[Vector2], distance: float) -> list[Vector2]:
    """The same curve, moved to its right."""
    along = (point_along(points, index / (len(points) - 1)) for index in range(len(points)))
    return [point + way.rotate(90) * distance for point, way in along]


def part_of(points: Sequence[Vector2], first: float, last: float) -> list[Vector2]:
    """The same curve between two shares of its way."""
    return [point_along(points, first + (last - first) * index / (len(points) - 1))[0] for index in range(len(points))]
