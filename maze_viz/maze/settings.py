"""The rules in force on a maze and the method chosen to solve it."""

import math
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.search.courses import COURSES
from maze_viz.search.rules import CHILDREN, GOAL_TESTS, REPEATS, TIES
from maze_viz.text import choose, quoted

MODES = ("normal", "bonus", "intermediate", "teleport", "mixed")
PLANS = ("optimal", "greedy", "states")
HEURISTICS = ("manhattan", "euclidean", "octile", "chebyshev", "zero")
TELEPORT_HEURISTICS = ("chain", "one-jump", "ignore")
STATE_HEURISTICS = ("strong", "simple", "zero")
MAX_WEIGHT = 100
# The settings that change which moves exist or what they cost.
MOVE_RULES = ("diagonal", "teleport_cost", "teleport_forced", "teleport_one_way")
# The settings that override one of the course's rules.
CONVENTIONS = ("repeats", "goal_test", "ties", "children", "depth_limit", "count_goal")
MAX_DEPTH_LIMIT = 10**9
# The settings whose value is one of some names.
NAMES = {
    "mode": MODES,
    "heuristic": (*HEURISTICS, "table"),  # Only a graph has a table.
    "teleport_heuristic": TELEPORT_HEURISTICS,
    "state_heuristic": STATE_HEURISTICS,
    "plan": PLANS,
    "course": tuple(COURSES),
    "repeats": REPEATS,
    "goal_test": GOAL_TESTS,
    "ties": TIES,
    "children": CHILDREN,
}
_CALLED = {"repeats": "rule for repeats", "ties": "rule for ties", "children": "order of children"}


@dataclass(frozen=True)
class Settings:
    """Fields are named as the flags. A setting of None is worked out from the maze or the course."""

    mode: str | None = None
    algorithm: str = "astar"
    heuristic: str | None = None
    weight: float = 2.0
    plan: str = "optimal"
    time_limit: float = 10.0
    diagonal: bool = False
    order: str | None = None
    teleport_cost: int = 1
    teleport_forced: bool = False
    teleport_one_way: bool = False
    teleport_heuristic: str = "chain"
    state_heuristic: str | None = None
    course: str = "standard"
    repeats: str | None = None
    goal_test: str | None = None
    ties: str | None = None
    children: str | None = None
    depth_limit: int | None = None
    count_goal: bool | None = None

    def __post_init__(self) -> None:
        for field, names in NAMES.items():
            if getattr(self, field) is not None:
                called = _CALLED.get(field, field.replace("_", " "))
                object.__setattr__(self, field, choose(called, getattr(self, field), names))
        if self.order is not None:
            order = str(self.order).upper()
            if sorted(order) != sorted("NESW"):
                raise MazeError(f"the order {quoted(order)} must hold N, E, S and W once each")
            object.__setattr__(self, "order", None if order == COURSES[self.course].grid_order else order)
        if self.depth_limit is not None:
            if not (isinstance(self.depth_limit, Integral) and 0 <= int(self.depth_limit) <= MAX_DEPTH_LIMIT):
                limit = quoted(str(self.depth_limit))
                raise MazeError(f"a depth limit of {limit} is not a whole number from 0 to {MAX_DEPTH_LIMIT:,}")
            object.__setattr__(self, "depth_limit", int(self.depth_limit))
        if self.count_goal not in (None, True, False):
            raise MazeError(f"count_goal is {quoted(str(self.count_goal))}; give True or False")
        if self.count_goal is not None:
            object.__setattr__(self, "count_goal", bool(self.count_goal))
        if self.teleport_cost not in range(10):
            raise MazeError(f"a teleport cost of {self.teleport_cost} is not a whole number from 0 to 9")
        if not 1 <= self.weight <= MAX_WEIGHT:
            raise MazeError(f"a weight of {self.weight} is not between 1 and {MAX_WEIGHT}")
        if not 0 <= self.time_limit < math.inf:
            raise MazeError(f"a time limit of {self.time_limit} is not a number of seconds, 0 or more")

    @property
    def distance(self) -> str:
        """The heuristic in force."""
        return self.heuristic or ("octile" if self.diagonal else "manhattan")

    @property
    def move_rules(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in MOVE_RULES}

    @property
    def item_heuristic(self) -> str:
        """The heuristic in force under the plan `states`. Whoever asks for a distance of zero means no heuristic."""
        return self.state_heuristic or ("zero" if self.heuristic == "zero" else "strong")

    @property
    def neighbour_order(self) -> str:
        return self.order or COURSES[self.course].grid_order

    @property
    def course_label(self) -> str:
        """Such as 'AIMA 3e', or with single rules on top of it, 'AIMA 3e, changed'."""
        return COURSES[self.course].label + (", changed" if self.conventions else "")

    @property
    def conventions(self) -> dict[str, Any]:
        """The single options that override the course."""
        return {name: getattr(self, name) for name in CONVENTIONS if getattr(self, name) is not None}

    def updated(self, **changes: Any) -> "Settings":
        """A copy with the changes that are not None. A course sets all its rules, so it clears earlier overrides."""
        changes = {name: value for name, value in changes.items() if value is not None}
        if "course" in changes:
            has_own_order = Settings(course=changes["course"]).neighbour_order != "NESW"
            changes = {**dict.fromkeys(CONVENTIONS), "order": None if has_own_order else self.order, **changes}
        return replace(self, **changes)
