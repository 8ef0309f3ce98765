"""The genetic solver's options, and what it reports."""

import math
from array import array
from dataclasses import dataclass

from maze_viz.errors import MazeError
from maze_viz.text import choose

SELECTIONS = ("tournament", "roulette")
DEFAULT_GENERATIONS = 2000
MAX_POPULATION = 2000


@dataclass(frozen=True)
class Evolution:
    """Named as the flags of `evolve`. None is no limit; a mutation of None is one gene per genome."""

    generations: int | None = DEFAULT_GENERATIONS
    population: int = 60
    team_size: int = 3
    mutation: float | None = None
    selection: str = "tournament"
    ancestors: tuple[bytes, ...] = ()
    seed: int | str = 0
    time_limit: float | None = None
    keep_improving: bool = False
    textbook: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "selection", choose("selection", self.selection, SELECTIONS))
        if not 2 <= self.population <= MAX_POPULATION:
            raise MazeError(f"a population of {self.population} is not between 2 and {MAX_POPULATION:,}")
        if not 1 <= self.team_size <= self.population:
            raise MazeError(f"a team of {self.team_size} is not between 1 and the population, {self.population}")
        if self.mutation is not None and not 0 <= self.mutation <= 1:
            raise MazeError(f"a mutation rate of {self.mutation} is not between 0 and 1")
        if self.generations is not None and self.generations < 1:
            raise MazeError(f"{self.generations} generations is too few; the least is 1")
        if self.time_limit is not None and not 0 < self.time_limit < math.inf:
            raise MazeError(f"a time limit of {self.time_limit} is not a number of seconds above 0")


@dataclass(frozen=True)
class Generation:
    """What the solver reports at each step. All but `trails` and `mean_fitness` describe the best genome."""

    trails: list["array[int]"]  # Those of some genomes, the fittest first.
    cost: float
    arrived: bool
    distance_left: int
    best_fitness: float
    mean_fitness: float
    genes: bytes
