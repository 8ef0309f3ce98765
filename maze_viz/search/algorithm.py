"""What the rest of the program knows about an algorithm: one row of the table."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from maze_viz.search.problem import Problem, Search


class Frontier(Enum):
    """How the next cell is chosen. The value is the inspector's name for it."""

    STACK = "stack"
    QUEUE = "queue"
    PRIORITY = "priority queue"
    WALKER = "walker"
    POPULATION = "population"
    UNKNOWN = "seen, not yet expanded"


class Promise(Enum):
    CHEAPEST = "the cheapest route, if its heuristic never overestimates"
    WITHIN_WEIGHT = "a route within its weight times the cheapest, if its heuristic never overestimates"
    FEWEST_MOVES = "the fewest moves"
    SOME_ROUTE = "a route if there is one"
    NOTHING = "nothing"


@dataclass(frozen=True)
class Algorithm:
    name: str
    label: str
    search: Callable[[Problem], Search]
    frontier: Frontier
    promise: Promise
    # Each line is "tags|text". A line is lit in a step that has one of its tags (see teaching.pseudocode).
    pseudocode: tuple[str, ...] = ()
    uses_g: bool = False
    uses_h: bool = False
    weighted: bool = False
    two_sided: bool = False
    marks_passages: bool = False  # A walker whose answer leaves out its dead ends.
    # It goes over the same ground again and again, so it cannot be left to find out that there is no route.
    repeats: bool = False

    @property
    def step_name(self) -> str:
        """What a count of its steps is called."""
        return {Frontier.WALKER: "steps", Frontier.POPULATION: "generations"}.get(self.frontier, "expanded")
