"""What searches a world, beyond the world's own settings."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from maze_viz.algorithms import Algorithm, Family, find_algorithm
from maze_viz.graphs.task import GraphMoves
from maze_viz.maze import MoveGraph, Settings
from maze_viz.maze.heuristics import Anchors, Estimate
from maze_viz.maze.solvers.genetic import Evolution, genetic
from maze_viz.timeline.notes import Pending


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

    def estimate(self, graph: MoveGraph | GraphMoves, targets: Anchors) -> Generator[Pending, None, Estimate]: ...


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
        algorithm = (self.plugin and self.plugin.algorithm) or find_algorithm(settings.algorithm)
        if self.evolution and algorithm.family is Family.GENETIC:
            return replace(algorithm, search=partial(genetic, options=self.evolution))
        return algorithm


BUILT_IN = Method()
