"""What a run puts on its timeline beside the facts of its searches."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, TypeVar

from maze_viz.search.facts import GaveUp

T = TypeVar("T")


@dataclass
class Leg:
    """One search of a run. A maze with no bonuses or waypoints has a single leg."""

    start: int
    targets: frozenset[int]
    items_left: frozenset[int]  # The bonuses and waypoints that are not collected when it begins.
    cost_before: float = 0
    estimates: Any = None  # Where h differs from leg to leg: the world's h, and its h from the start.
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
    stranded_at: object = None  # Where a leg after the first found no way on.


class Pending:
    """Slow work, such as a student's code, has not finished. Yielding this lets the window draw a frame meanwhile."""


def wait_for(work: Generator[Any, None, T], check_cancel: Callable[[], None]) -> T:
    """Run work that yields `Pending` to its end."""
    while True:
        check_cancel()
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
