"""What a run puts on its timeline beside the facts of its searches."""

from dataclasses import dataclass

from maze_viz.maze import Cell
from maze_viz.maze.heuristics import Estimate
from maze_viz.search.facts import GaveUp


@dataclass
class Leg:
    """One search of a run. A maze with no bonuses or waypoints has a single leg."""

    start: int
    targets: frozenset[int]
    estimate: Estimate
    estimate_from_start: Estimate
    cost_before: float
    # These two are filled in on arrival.
    route: list[int] | None = None
    cost_after: float = 0


@dataclass(frozen=True)
class Outcome:
    """A route with its cost, or no route and perhaps the method's reason for stopping."""

    route: list[int]
    cost: float | None = None
    reason: str = ""
    kind: str = GaveUp.kind
    stranded_at: Cell | None = None  # Where a leg after the first found no way on.


class Pending:
    """A student's code has not answered yet. Yielding this lets the window draw a frame meanwhile."""
