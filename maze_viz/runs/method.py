"""What solves a maze, beyond the maze's own settings."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from maze_viz.algorithms import Algorithm, Frontier, find_algorithm
from maze_viz.maze import Maze, MoveGraph
from maze_viz.maze.heuristics import Anchors, Estimate
from maze_viz.maze.solvers.genetic import Evolution, genetic
from maze_viz.search.problem import Pending


class StudentCode(Protocol):
    """A student's search, heuristic or both. `students.Plugin` provides it."""

    name: str
    output: str

    @property
    def algorithm(self) -> Algorithm | None: ...

    @property
    def gives_heuristic(self) -> bool: ...

    def estimate(self, graph: MoveGraph, targets: Anchors) -> Generator[Pending, None, Estimate | None]: ...


@dataclass(frozen=True)
class Method:
    plugin: StudentCode | None = None
    evolution: Evolution | None = None

    def algorithm(self, maze: Maze) -> Algorithm:
        algorithm = (self.plugin and self.plugin.algorithm) or find_algorithm(maze.settings.algorithm)
        if self.evolution and algorithm.frontier is Frontier.POPULATION:
            return replace(algorithm, search=partial(genetic, options=self.evolution))
        return algorithm


BUILT_IN = Method()
