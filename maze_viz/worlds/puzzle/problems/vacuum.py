"""The vacuum world. A state is which squares are dirty, and the cleaner's square, from 0."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

Rooms = tuple[tuple[int, ...], int]


@dataclass(frozen=True)
class Vacuum:
    start: Rooms

    def is_goal(self, state: Rooms) -> bool:
        return self.dirt(state) == 0

    def successors(self, state: Rooms) -> Iterator[tuple[Rooms, int, str]]:
        dirt, at = state
        if at > 0:
            yield (dirt, at - 1), 1, "left"
        if at < len(dirt) - 1:
            yield (dirt, at + 1), 1, "right"
        if dirt[at]:
            yield ((*dirt[:at], 0, *dirt[at + 1 :]), at), 1, "suck"

    def name(self, state: Rooms) -> str:
        return f"{' '.join(map(str, state[0]))} at {state[1] + 1}"

    def dirt(self, state: Rooms) -> int:
        return sum(state[0])

    def every_state(self) -> Iterator[Rooms]:
        squares = len(self.start[0])
        return itertools.product(itertools.product((0, 1), repeat=squares), range(squares))
