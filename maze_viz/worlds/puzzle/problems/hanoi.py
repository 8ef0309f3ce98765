"""The towers of Hanoi. A state is the peg of each disc, from 0 to 2, the smallest disc first."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

Pegs = tuple[int, ...]


@dataclass(frozen=True)
class Hanoi:
    start: Pegs

    @property
    def goals(self) -> list[Pegs]:
        return [(2,) * len(self.start)]

    def is_goal(self, state: Pegs) -> bool:
        return self.misplaced(state) == 0

    def successors(self, state: Pegs) -> Iterator[tuple[Pegs, int, str]]:
        for peg, other in itertools.permutations(range(3), 2):
            if peg in state and other not in state[: (disc := state.index(peg))]:
                yield (*state[:disc], other, *state[disc + 1 :]), 1, f"{'ABC'[peg]} to {'ABC'[other]}"

    predecessors = successors

    def stacks(self, state: Pegs) -> list[list[int]]:
        """The sizes of each peg's discs, from the bottom up."""
        return [[size for size in range(len(state), 0, -1) if state[size - 1] == peg] for peg in range(3)]

    def name(self, state: Pegs) -> str:
        return " / ".join(" ".join(map(str, stack)) or "_" for stack in self.stacks(state))

    def misplaced(self, state: Pegs) -> int:
        return sum(peg != 2 for peg in state)
