"""N queens, for local search. A state is the row of each column's queen, from 1 at the top."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field

Rows = tuple[int, ...]


@dataclass(frozen=True)
class Queens:
    start: Rows
    seed: str | None = field(default=None, compare=False)  # That the start was drawn with, if it was.

    @classmethod
    def drawn(cls, size: int, seed: str) -> "Queens":
        return cls(cls((1,) * size).random_state(random.Random(f"start {seed}")), seed)

    @property
    def is_drawn(self) -> bool:
        return self.seed is not None and self == self.drawn(len(self.start), self.seed)

    def random_state(self, rng: random.Random) -> Rows:
        return tuple(rng.randint(1, len(self.start)) for _ in self.start)

    def is_goal(self, state: Rows) -> bool:
        return self.attacks(state) == 0

    def successors(self, state: Rows) -> Iterator[tuple[Rows, int, str]]:
        for column, own_row in enumerate(state):
            for row in range(1, len(state) + 1):
                if row != own_row:
                    yield (*state[:column], row, *state[column + 1 :]), 1, f"queen {column + 1} to row {row}"

    def name(self, state: Rows) -> str:
        return " ".join(map(str, state))

    def attacks(self, state: Rows) -> int:
        """The pairs of queens that share a row or a diagonal, whether or not another stands between them."""
        pairs = 0
        for column, row in enumerate(state):
            for distance, other in enumerate(state[column + 1 :], 1):
                if other == row or abs(other - row) == distance:
                    pairs += 1
        return pairs

    @property
    def obstacle(self) -> str:
        return f"{len(self.start)} queens always attack each other" if len(self.start) in (2, 3) else ""
