"""What a kind of world provides if it has exercises and counterexamples."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import ClassVar, Generic, TypeVar

from maze_viz.core.run import Run
from maze_viz.core.settings import Settings
from maze_viz.core.world import World

Own = TypeVar("Own", bound=World)


class Practice(ABC, Generic[Own]):
    counterexamples_compared: ClassVar[int] = 1  # Of so many, the simplest is given.
    by_name: ClassVar[str] = "in alphabetical order"
    usual_algorithms: ClassVar[str] = "ucs,astar"
    kinds_of_h: ClassVar[Sequence[str]] = ("consistent",)
    figure_height: ClassVar[int] = 235  # Of the problem on a sheet, in points.
    fits_a_table: ClassVar[bool] = True  # Whether its states are short enough for the rows of a trace.

    @abstractmethod
    def try_for_a_miss(self, rng: Random, tried: int, settings: Settings, misses: Callable[[Own], bool]) -> Own | None:
        """One small random world, shrunk, if the method `misses` the optimum on it."""

    def complexity(self, world: Own) -> tuple[float, ...]:
        return ()

    @abstractmethod
    def random_problems(self, settings: Settings, h_kind: str | None, rng: Random) -> Iterator[Own | None]:
        """Without end. None is a try that failed."""

    @abstractmethod
    def variants(self, world: Own, h_kind: str | None, rng: Random) -> tuple[Own, Iterator[Own | None]]:
        """The problem itself with that kind of h, and others that are like it."""

    @abstractmethod
    def identity(self, world: Own) -> object:
        """Equal for two worlds that are the same question."""

    @abstractmethod
    def teaches(self, runs: Sequence[Run], finds_a_cheaper_way: Callable[[Run], bool]) -> bool:
        """Whether the runs that could find a cheaper way to a waiting state do so."""

    @abstractmethod
    def check_fits_a_sheet(self, world: Own) -> None: ...

    def has_h(self, world: Own) -> bool:
        return True

    def asks_about_h(self, world: Own) -> bool:
        return self.has_h(world)

    @abstractmethod
    def problem_in_words(self, world: Own) -> str: ...

    @abstractmethod
    def children_in_words(self, world: Own, rule: str) -> str: ...


def shrink(world: Own, still_fails: Callable[[Own], bool], simpler: Callable[[Own], Iterator[Own]]) -> Own:
    """Take away parts and lower numbers until no single one more can go."""
    while smaller := next(filter(still_fails, simpler(world)), None):
        world = smaller
    return world
