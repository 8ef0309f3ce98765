"""What searches a world, beyond the world's own settings."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Protocol

from maze_viz.core.algorithms import Algorithm, algorithm_under
from maze_viz.core.evolution import Evolution
from maze_viz.core.settings import Settings
from maze_viz.core.timeline.notes import Pending


class Described(Protocol):
    def described(self) -> dict[str, Any]:
        """All its states and moves, for the process that runs a student's code."""


class StudentCode(Protocol):
    """A student's search, heuristic or both. `students.plugin.Plugin` provides it."""

    output: str
    gives_heuristic: bool

    @property
    def name(self) -> str: ...

    @property
    def algorithm(self) -> Algorithm | None: ...

    @property
    def takes_items(self) -> bool:
        """Whether its search plans the whole route through the bonuses and waypoints itself."""

    def estimate(self, moves: Described, targets: dict[int, float]) -> Generator[Pending, None, list[float]]:
        """Its h for each state. Each target comes with what is thought to remain from there."""


@dataclass(frozen=True)
class Method:
    plugin: StudentCode | None = None
    evolution: Evolution | None = None
    plugin_heuristic: bool = True  # False sets the plug-in's heuristic aside for the maze's own.

    @property
    def heuristic(self) -> StudentCode | None:
        """The plug-in, if its heuristic is in force."""
        return self.plugin if self.plugin and self.plugin.gives_heuristic and self.plugin_heuristic else None

    def can_search_states(self, settings: Settings) -> bool:
        """A student's code, whether a search or a heuristic, takes cells."""
        return self.algorithm(settings).is_general and not self.heuristic

    def algorithm(self, settings: Settings) -> Algorithm:
        return (self.plugin and self.plugin.algorithm) or algorithm_under(settings)


BUILT_IN = Method()
