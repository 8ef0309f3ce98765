"""Making ties come out as they do on paper."""

import math
import re
from functools import lru_cache

from maze_viz.search.rules import TOLERANCE

NameKey = tuple[str | int, ...]


@lru_cache(maxsize=100_000)
def name_key(name: str) -> NameKey:
    """A key that sorts names as people do: without regard to case, and with A2 before A10.

    >>> sorted(["A10", "b", "a2"], key=name_key)
    ['a2', 'A10', 'b']
    """
    parts = re.split(r"([0-9]+)", name.casefold())  # Words and numbers in turn, beginning with a word.
    return tuple(int(part) if index % 2 else part for index, part in enumerate(parts))


class Rounding(dict[float, float]):
    """`rounding[value]` gives one and the same number for values that differ only by a rounding error.

    A computer finds that √2 + 1 + √2 and √2 + √2 + 1 differ in their last bits. Left alone, that noise would break
    ties in an order that no student could follow. Python calls `__missing__` for a value that is not yet a key.
    """

    def __init__(self) -> None:
        self._first_in_bin: dict[int, float] = {}

    def __missing__(self, value: float) -> float:
        if len(self) > 200_000:  # The dict only saves time, so it need not grow without end.
            self.clear()
        whole = (value + 0.5) // 1
        self[value] = whole if abs(value - whole) <= TOLERANCE else self._first_seen_near(value)
        return self[value]

    def _first_seen_near(self, value: float) -> float:
        """`round` would not do: two nearly equal values may lie on either side of its boundary."""
        if value == math.inf:
            return value
        own_bin = round(value / TOLERANCE)
        for near_bin in (own_bin, own_bin - 1, own_bin + 1):
            first = self._first_in_bin.get(near_bin)
            if first is not None and abs(first - value) <= TOLERANCE:
                return first
        self._first_in_bin[own_bin] = value
        return value
