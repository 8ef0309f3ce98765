"""Sorting pancakes by flipping the top few. A state is their sizes, from the top down."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

Stack = tuple[int, ...]


@dataclass(frozen=True)
class Pancakes:
    start: Stack
    cost: str = "flips"  # Or "size": a flip costs the number of pancakes that it turns over.

    @property
    def goals(self) -> list[Stack]:
        return [tuple(sorted(self.start))]

    def is_goal(self, state: Stack) -> bool:
        return self.largest(state) == 0

    def successors(self, state: Stack) -> Iterator[tuple[Stack, int, str]]:
        for count in range(2, len(state) + 1):
            yield state[:count][::-1] + state[count:], count if self.cost == "size" else 1, f"flip {count}"

    predecessors = successors

    def name(self, state: Stack) -> str:
        return " ".join(map(str, state))

    def gap(self, state: Stack) -> int:
        """Neighbours that are not next in size, the plate included. A flip parts only one pair."""
        return sum(abs(upper - lower) != 1 for upper, lower in itertools.pairwise((*state, len(state) + 1)))

    def largest(self, state: Stack) -> int:
        """The largest pancake that is out of place."""
        return max((size for place, size in enumerate(state, 1) if size != place), default=0)
