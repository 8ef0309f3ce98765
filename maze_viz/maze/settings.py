"""The rules in force on a maze and the method chosen to solve it."""

import math
from dataclasses import dataclass, replace
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.text import choose, quoted

MODES = ("normal", "bonus", "intermediate", "teleport", "mixed")
PLANS = ("optimal", "greedy")
HEURISTICS = ("manhattan", "euclidean", "octile", "chebyshev", "zero")
TELEPORT_HEURISTICS = ("chain", "one-jump", "ignore")
MAX_WEIGHT = 100
# The settings that change which moves exist or what they cost.
MOVE_RULES = ("diagonal", "teleport_cost", "teleport_forced", "teleport_one_way")


@dataclass(frozen=True)
class Settings:
    """Fields are named as the flags. A mode or heuristic of None is worked out from the maze."""

    mode: str | None = None
    algorithm: str = "astar"
    heuristic: str | None = None
    weight: float = 2.0
    plan: str = "optimal"
    time_limit: float = 10.0
    diagonal: bool = False
    order: str = "NESW"
    teleport_cost: int = 1
    teleport_forced: bool = False
    teleport_one_way: bool = False
    teleport_heuristic: str = "chain"

    def __post_init__(self) -> None:
        for field, names in (
            ("mode", MODES),
            ("heuristic", HEURISTICS),
            ("plan", PLANS),
            ("teleport_heuristic", TELEPORT_HEURISTICS),
        ):
            if getattr(self, field) is not None:
                object.__setattr__(self, field, choose(field.replace("_", " "), getattr(self, field), names))
        object.__setattr__(self, "order", str(self.order).upper())
        if sorted(self.order) != sorted("NESW"):
            raise MazeError(f"the order {quoted(self.order)} must hold N, E, S and W once each")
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

    def updated(self, **changes: Any) -> "Settings":
        """A copy with the changes that are not None."""
        return replace(self, **{name: value for name, value in changes.items() if value is not None})
