"""Missionaries and cannibals. A state is how many of each are on the left bank, and whether the boat is."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

Bank = tuple[int, int, bool]


@dataclass(frozen=True)
class Missionaries:
    people: int  # Of each kind.
    boat: int
    start: Bank

    goals = ((0, 0, False),)

    def is_goal(self, state: Bank) -> bool:
        return state in self.goals

    def is_safe(self, missionaries: int, cannibals: int) -> bool:
        banks = (missionaries, cannibals), (self.people - missionaries, self.people - cannibals)
        return all(m >= 0 and c >= 0 and (m == 0 or m >= c) for m, c in banks)

    def successors(self, state: Bank) -> Iterator[tuple[Bank, int, str]]:
        missionaries, cannibals, boat_is_left = state
        sign = -1 if boat_is_left else 1
        for m in range(self.boat + 1):
            for c in range(0 if m else 1, self.boat + 1 - m):
                left = missionaries + sign * m, cannibals + sign * c
                if self.is_safe(*left):
                    yield (*left, not boat_is_left), 1, f"{m}M {c}C" if m and c else f"{m}M" if m else f"{c}C"

    predecessors = successors

    def name(self, state: Bank) -> str:
        return f"{state[0]} {state[1]} {'left' if state[2] else 'right'}"

    def trips(self, state: Bank) -> int:
        """The crossings that it would take if nobody could be outnumbered. Someone rows back after all but the last."""
        waiting = state[0] + state[1]
        if not waiting:
            return 0
        if not state[2]:
            return 1 + self.trips((waiting + 1, 0, True))
        return 1 + 2 * math.ceil(max(0, waiting - self.boat) / max(1, self.boat - 1))
