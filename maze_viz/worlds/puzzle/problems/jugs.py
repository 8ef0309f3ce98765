"""Water jugs. A state is how much each jug holds."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

Levels = tuple[int, ...]


@dataclass(frozen=True)
class Jugs:
    sizes: Levels
    goal: int  # In any jug.
    start: Levels

    def is_goal(self, state: Levels) -> bool:
        return self.goal in state

    def successors(self, state: Levels) -> Iterator[tuple[Levels, int, str]]:
        jugs, letters = range(len(state)), "ABCDE"
        moves = [({jug: self.sizes[jug]}, f"fill {letters[jug]}") for jug in jugs]
        moves += [({jug: 0}, f"empty {letters[jug]}") for jug in jugs]
        for jug, other in itertools.permutations(jugs, 2):
            amount = min(state[jug], self.sizes[other] - state[other])
            levels = {jug: state[jug] - amount, other: state[other] + amount}
            moves.append((levels, f"pour {letters[jug]} into {letters[other]}"))
        for levels, name in moves:
            after = tuple(levels.get(jug, state[jug]) for jug in jugs)
            if after != state:
                yield after, 1, name

    def name(self, state: Levels) -> str:
        return " ".join(map(str, state))

    def every_state(self) -> Iterator[Levels]:
        return itertools.product(*(range(size + 1) for size in self.sizes))
