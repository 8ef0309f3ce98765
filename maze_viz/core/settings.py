"""The rules in force on a world, and the method chosen to search it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import partial
from numbers import Integral
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.search.courses import COURSES
from maze_viz.search.local import COLD
from maze_viz.search.rules import CHILDREN, GOAL_TESTS, REPEATS, TIES, Rules
from maze_viz.text import choose, printable, quoted

MODES = ("normal", "bonus", "intermediate", "teleport", "mixed")
# What a mode is called, where that is not the word that files and JSON hold.
MODE_NAMES = {mode: "waypoint" if mode == "intermediate" else mode for mode in MODES}
PLANS = ("optimal", "greedy", "states")
DISTANCE_HEURISTICS = ("manhattan", "euclidean", "octile", "chebyshev", "zero")
# Each world says which of them it has.
HEURISTICS = (
    *DISTANCE_HEURISTICS,
    "table",
    "misplaced",
    "linear-conflict",
    "trips",
    "gap",
    "largest",
    "dirt",
    "attacks",
    "own",
)
TELEPORT_HEURISTICS = ("chain", "one-jump", "ignore")
STATE_HEURISTICS = ("strong", "simple", "zero")
MAX_WEIGHT = 100
# The settings that change which moves exist or what they cost.
MOVE_RULES = ("diagonal", "teleport_cost", "teleport_forced", "teleport_one_way")
# The settings that override one of the course's rules.
CONVENTIONS = ("repeats", "goal_test", "ties", "children", "depth_limit", "count_goal")
MOST_DRAWS = 200_000
_WHOLE_NUMBERS = {"depth_limit": (0, 10**9), "width": (1, 10**6), "sideways": (0, 10_000), "restarts": (0, 10_000)}
# The settings that only some algorithms have, apart from the weight.
TUNING = ("width", "bound", "sideways", "restarts", "temperature", "cooling", "seed")
_STORED_MODES = {name: mode for mode, name in MODE_NAMES.items()}
_CALLED = {"repeats": "rule for repeats", "ties": "rule for ties", "children": "order of children"}
_CALLED |= {"sideways": "number of sideways moves", "restarts": "number of restarts"}


def option(default: Any, help: str = "", *, names: Iterable[str] = (), metavar: str = "", needs: str = "") -> Any:
    """`names` are its values, if those are names. `needs` is what a world must have for it to apply."""
    return field(default=default, metadata={"help": help, "names": tuple(names), "metavar": metavar, "needs": needs})


_of_a_grid = partial(option, needs="grid")


@dataclass(frozen=True)
class Settings:
    """The one table of search options, which the flags, the API, the dialogs and saved files all read.

    A setting of None is worked out from the world or the course.
    """

    mode: str | None = _of_a_grid(None, names=MODE_NAMES.values())
    algorithm: str = option("astar")
    heuristic: str | None = option(None, names=HEURISTICS)
    weight: float = option(2.0, "Of weighted-astar. Default 2")
    plan: str = _of_a_grid("optimal", names=PLANS)
    time_limit: float = option(10.0, "For the proof. Default 10", metavar="SECONDS")
    diagonal: bool = _of_a_grid(False, "Allow diagonal moves")
    order: str | None = _of_a_grid(None, "The order of the neighbours", metavar="NESW")
    teleport_cost: int = _of_a_grid(1, "0 to 9. Default 1", metavar="N")
    teleport_forced: bool = _of_a_grid(False, "Stepping on a pad always jumps")
    teleport_one_way: bool = _of_a_grid(False, "Jump from the first pad only")
    teleport_heuristic: str = _of_a_grid("chain", names=TELEPORT_HEURISTICS)
    state_heuristic: str | None = _of_a_grid(None, "For --plan states", names=STATE_HEURISTICS)
    course: str = option("standard", "Whose rules to follow", names=COURSES)
    repeats: str | None = option(None, "What to do about a state met again", names=REPEATS)
    goal_test: str | None = option(None, "When a node is tested", names=GOAL_TESTS)
    ties: str | None = option(None, "Which of two equal nodes goes first", names=TIES)
    children: str | None = option(None, "The order of a node's children", names=CHILDREN)
    depth_limit: int | None = option(None, "Expand no node at this depth", metavar="N")
    count_goal: bool | None = option(None, "Count taking the goal as an expansion")
    explore: bool = option(False, "Ignore the goals, and give each state's g")
    width: int | None = option(None, "Of beam. Default 2", metavar="N")
    bound: float | None = option(None, "The first bound of dfbnb. Default none", metavar="COST")
    sideways: int | None = option(None, "Level moves in a row, for hill-climbing. Default 0", metavar="N")
    restarts: int | None = option(None, "From random states, for hill-climbing", metavar="N", needs="random start")
    temperature: float | None = option(None, "At which annealing begins. Default 1", metavar="T")
    cooling: float | None = option(None, "What each draw multiplies it by. Default 0.999", metavar="FACTOR")
    seed: str | None = option(None, "A number or a word; the same seed gives the same result", metavar="SEED")

    def __post_init__(self) -> None:
        for name, names in NAMES.items():
            if getattr(self, name) is not None:
                called = _CALLED.get(name, name.replace("_", " "))
                chosen = choose(called, getattr(self, name), names, MODE_NAMES if name == "mode" else None)
                object.__setattr__(self, name, _STORED_MODES[chosen] if name == "mode" else chosen)
        if self.order is not None:
            order = str(self.order).upper()
            if sorted(order) != sorted("NESW"):
                raise MazeError(f"the order {quoted(order)} must hold N, E, S and W once each")
            object.__setattr__(self, "order", None if order == COURSES[self.course].grid_order else order)
        for name, (least, most) in _WHOLE_NUMBERS.items():
            if (value := getattr(self, name)) is not None:
                if not (isinstance(value, Integral) and least <= int(value) <= most):
                    called = _CALLED.get(name, name.replace("_", " "))
                    raise MazeError(
                        f"a {called} of {quoted(str(value))} is not a whole number from {least} to {most:,}"
                    )
                object.__setattr__(self, name, int(value))
        self._check_annealing()
        if self.bound is not None and not self.bound >= 0:
            raise MazeError(f"a bound of {self.bound} is not a cost, 0 or more")
        if self.seed is not None:
            object.__setattr__(self, "seed", " ".join(printable(str(self.seed)).replace("#", " ").split()) or None)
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

    def _check_annealing(self) -> None:
        temperature = Rules.temperature if self.temperature is None else self.temperature
        cooling = Rules.cooling if self.cooling is None else self.cooling
        if not COLD <= temperature < math.inf:
            raise MazeError(f"a temperature of {temperature} is not {COLD} or more; below that, annealing is cold")
        if not 0 < cooling < 1:
            raise MazeError(f"a cooling of {cooling} is not above 0 and below 1")
        if (draws := math.log(COLD / temperature, cooling)) > MOST_DRAWS:
            raise MazeError(
                f"annealing would take {draws:,.0f} draws to cool, and the most is {MOST_DRAWS:,}; cool faster"
            )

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


OPTIONS = {each.name: each for each in fields(Settings)}
NAMES: dict[str, tuple[str, ...]] = {name: names for name, each in OPTIONS.items() if (names := each.metadata["names"])}
GRID_SETTINGS = tuple(name for name, each in OPTIONS.items() if each.metadata["needs"] == "grid")
