"""Sliding tiles, such as the 8-puzzle. A state is the tiles row by row, with 0 for the gap."""

import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

Tiles = tuple[int, ...]
DIRECTIONS = {"up": (-1, 0), "left": (0, -1), "right": (0, 1), "down": (1, 0)}  # Of the gap.


@dataclass(frozen=True)
class Sliding:
    width: int
    start: Tiles
    goal: Tiles

    @property
    def goals(self) -> list[Tiles]:
        return [self.goal]

    def is_goal(self, state: Tiles) -> bool:
        return state == self.goal

    def successors(self, state: Tiles) -> Iterator[tuple[Tiles, int, str]]:
        gap = state.index(0)
        row, column = divmod(gap, self.width)
        for direction, (down, right) in DIRECTIONS.items():
            if 0 <= row + down < len(state) // self.width and 0 <= column + right < self.width:
                tiles, other = list(state), gap + down * self.width + right
                tiles[gap], tiles[other] = tiles[other], 0
                yield tuple(tiles), 1, direction

    predecessors = successors

    def name(self, state: Tiles) -> str:
        return self.blanks.format(*[tile or "_" for tile in state])

    @cached_property
    def blanks(self) -> str:
        """Such as '{} {} / {} {}'."""
        return " / ".join([" ".join(["{}"] * self.width)] * (len(self.goal) // self.width))

    @cached_property
    def home(self) -> dict[int, tuple[int, int]]:
        """Each tile's row and column in the goal."""
        return {tile: divmod(place, self.width) for place, tile in enumerate(self.goal)}

    def misplaced(self, state: Tiles) -> int:
        return sum(tile not in (0, wanted) for tile, wanted in zip(state, self.goal, strict=True))

    def manhattan(self, state: Tiles) -> int:
        return sum(self.distance(place, tile) for place, tile in enumerate(state) if tile)

    def distance(self, place: int, tile: int) -> int:
        row, column = self.home[tile]
        return abs(place // self.width - row) + abs(place % self.width - column)

    def linear_conflict(self, state: Tiles) -> int:
        """Tiles in their own line cannot pass each other. Each that must step out of it takes two moves more."""
        homes, width = [self.home[tile] if tile else (-1, -1) for tile in state], self.width
        lines = [[c for r, c in homes[row * width :][:width] if r == row] for row in range(len(state) // width)]
        lines += [[r for r, c in homes[column::width] if c == column] for column in range(width)]
        return self.manhattan(state) + 2 * sum(len(line) - longest_rising(line) for line in lines)

    @property
    def obstacle(self) -> str:
        """A move swaps the gap with a tile and takes it one square, so the swaps and the squares have one parity."""
        places = [self.goal.index(tile) for tile in self.start]
        swaps = sum(later < place for index, place in enumerate(places) for later in places[index:])
        if swaps % 2 == self.distance(self.start.index(0), 0) % 2:
            return ""
        return "the start and the goal differ in parity, which no move can change"


def longest_rising(numbers: list[int]) -> int:
    """How many of some numbers, at most, are already in rising order."""
    ends: list[int] = []
    for number in numbers:
        place = bisect.bisect(ends, number)
        ends[place : place + 1] = [number]
    return len(ends)
