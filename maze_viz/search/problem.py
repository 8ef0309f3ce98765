"""What a search is given, what it yields and what it returns.

A search is a coroutine. It yields one `Step` per expansion and returns the route, or None if there is
none. Cells are plain integers, and nothing here knows of pixels, modes or files.
"""

from array import array
from collections.abc import Callable, Generator, Mapping, MutableSequence, Sequence
from dataclasses import dataclass
from typing import TypeVar

from maze_viz.maze import MoveGraph

Entry = tuple[int, float, float]  # A cell put in the frontier, with its g and h.
Step = tuple[int, list[Entry]]  # The cell expanded, and the entries added, oldest first.
Heuristic = Callable[[int], float]
Number = TypeVar("Number", int, float)
_LONGEST_LIST = 300_000


@dataclass(frozen=True)
class Round:
    """Start over with a new frontier. A search that yields none begins with its start cell alone."""

    roots: list[Entry]
    bound: float | None = None


@dataclass(frozen=True)
class Generation:
    """The genetic solver's step: some of the population's trails, the fittest first."""

    trails: list["array[int]"]
    cost: float
    arrived: bool
    best_fitness: float
    mean_fitness: float
    genes: bytes


class Pending:
    """Yielded by a search that has no step ready yet, so that its caller is never held up."""


Event = Step | Round | Generation | Pending
Search = Generator[Event, None, list[int] | None]


class GaveUp(Exception):
    """The method failed, which does not show that there is no route. The message says why."""

    kind = "gave up"


@dataclass(frozen=True)
class Problem:
    graph: MoveGraph
    start: int
    goals: frozenset[int]
    heuristic: Heuristic
    # Estimates the cost from the start to a cell, for the backward half of a bidirectional search.
    heuristic_from_start: Heuristic
    weight: float = 1.0

    def per_cell(self, value: Number) -> MutableSequence[Number]:
        """A table with `value` for every cell. A list is quickest, but on a big maze the window would stutter."""
        if self.graph.size <= _LONGEST_LIST:
            return [value] * self.graph.size
        return array("d" if isinstance(value, float) else "i", [value]) * self.graph.size


def route_to(cell: int, came_from: Mapping[int, int] | Sequence[int], *starts: int) -> list[int]:
    """Follow `came_from` back to where the search began."""
    route, first = [cell], set(starts)
    while cell not in first:
        cell = came_from[cell]
        route.append(cell)
    return route[::-1]
