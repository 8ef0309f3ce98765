"""Treating nearly equal priorities as equal."""

from maze_viz.maze.moves import TOLERANCE


class Ties(dict[float, float]):
    """`ties[value]` is the first value seen within the tolerance of `value`.

    √2 + 1 + √2 and √2 + √2 + 1 differ in their last bits. Left alone, that noise would break ties in
    an order that no student could follow on paper.
    """

    def __init__(self) -> None:
        self._first_in_bin: dict[int, float] = {}

    def __missing__(self, value: float) -> float:
        nearest = round(value / TOLERANCE)
        for neighbour in (nearest, nearest - 1, nearest + 1):
            first = self._first_in_bin.get(neighbour)
            if first is not None and abs(first - value) <= TOLERANCE:
                break
        else:
            first = self._first_in_bin[nearest] = value
        if len(self) > 200_000:  # Only a cache: Euclidean distances on a huge maze seldom repeat.
            self.clear()
        self[value] = first
        return first
