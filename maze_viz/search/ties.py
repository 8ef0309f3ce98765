"""Treating nearly equal priorities as equal."""

import math

from maze_viz.maze.moves import TOLERANCE


class Ties(dict[float, float]):
    """`ties[value]` is the whole number within the tolerance of `value`, or else the first value seen there.

    √2 + 1 + √2 and √2 + √2 + 1 differ in their last bits. Left alone, that noise would break ties in
    an order that no student could follow on paper.
    """

    def __init__(self) -> None:
        self._first_in_bin: dict[int, float] = {}

    def __missing__(self, value: float) -> float:
        if len(self) > 200_000:  # Only a cache: Euclidean distances on a huge maze seldom repeat.
            self.clear()
        whole = (value + 0.5) // 1
        self[value] = tied = whole if abs(value - whole) <= TOLERANCE else self._first_near(value)
        return tied

    def _first_near(self, value: float) -> float:
        if value == math.inf:  # A student's huge estimate, times a weight.
            return value
        nearest = round(value / TOLERANCE)
        for neighbour in (nearest, nearest - 1, nearest + 1):
            first = self._first_in_bin.get(neighbour)
            if first is not None and abs(first - value) <= TOLERANCE:
                return first
        self._first_in_bin[nearest] = value
        return value
