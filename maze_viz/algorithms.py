"""The table of algorithms. A new one is one module and one row of `ALGORITHMS`."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from maze_viz.maze.settings import CONVENTIONS, Settings
from maze_viz.maze.solvers.genetic import genetic
from maze_viz.maze.solvers.jump_point import jps
from maze_viz.maze.solvers.righthand import righthand
from maze_viz.maze.solvers.tremaux import tremaux
from maze_viz.search import deepening, deepening_with_memory
from maze_viz.search.best_first import astar, bfs, dfs, gbfs, ucs, weighted_astar
from maze_viz.search.bidirectional import bidirectional_astar, bidirectional_bfs
from maze_viz.search.courses import COURSES
from maze_viz.search.facts import Search
from maze_viz.search.problem import Problem
from maze_viz.search.rules import TREE_LIKE, Rules
from maze_viz.text import choose, listed


class Family(Enum):
    """Algorithms that are drawn and explained alike."""

    BEST_FIRST = auto()
    DEEPENING = auto()
    BIDIRECTIONAL = auto()
    JUMP_POINT = auto()
    WALKER = auto()
    GENETIC = auto()
    STUDENT = auto()


class Promise(Enum):
    """What an algorithm finds under the standard rules. `teaching.guarantee` works out the other cases."""

    CHEAPEST = "the cheapest route, if its heuristic never overestimates"
    WITHIN_WEIGHT = "a route within its weight times the cheapest, if its heuristic never overestimates"
    FEWEST_MOVES = "the fewest moves"
    SOME_ROUTE = "a route if there is one"
    NOTHING = "nothing"


# The conventions that each family can follow. The others follow none.
_FOLLOWS = {
    Family.BEST_FIRST: CONVENTIONS,
    Family.DEEPENING: ("ties", "children", "count_goal"),
    Family.BIDIRECTIONAL: ("children",),
    Family.JUMP_POINT: ("ties", "count_goal"),
    Family.STUDENT: ("count_goal",),
}


@dataclass(frozen=True)
class Algorithm:
    name: str
    label: str
    search: Callable[[Any, Rules], Generator[Any, None, list[int] | None]]
    family: Family
    promise: Promise
    takes: str = ""  # Which node its frontier gives: 'deepest', 'shallowest', or the lowest 'g', 'h' or 'f'.
    uses_h: bool = False
    weighted: bool = False
    marks_passages: bool = False  # A walker whose answer leaves out its dead ends.

    @property
    def step_name(self) -> str:
        """What a count of its steps is called."""
        return {Family.WALKER: "steps", Family.GENETIC: "generations"}.get(self.family, "expanded")

    @property
    def has_frontier(self) -> bool:
        return self.family not in (Family.WALKER, Family.GENETIC)

    @property
    def is_general(self) -> bool:
        """Whether it works on any problem. The others need a grid."""
        return self.family in (Family.BEST_FIRST, Family.DEEPENING, Family.BIDIRECTIONAL)

    def reads_h(self, rules: Rules) -> bool:
        """Whether the heuristic can change its run, if only by breaking ties."""
        return self.uses_h or rules.ties == "lowest-h" or self.family is Family.STUDENT

    def follows(self, convention: str, value: object = None) -> bool:
        if self.family is Family.DEEPENING and convention == "repeats":
            return value in TREE_LIKE
        return convention in _FOLLOWS.get(self.family, ())

    def rules(self, settings: Settings) -> Rules:
        """The course's rules for this algorithm, and then the single options, as far as it can follow them."""
        course = COURSES[settings.course]
        of_course = {"deepest": course.dfs, "shallowest": course.bfs, "f": course.astar}.get(self.takes, course.ucs)
        chosen = {name: getattr(of_course, name) for name in CONVENTIONS if self.follows(name)}
        chosen |= {name: value for name, value in settings.conventions.items() if self.follows(name, value)}
        own = Rules(ties="lowest-h" if self.takes == "f" else "oldest", weight=settings.weight)
        if self.family is Family.JUMP_POINT:  # As the standard A*, so that an admissible h is enough.
            own = replace(own, repeats="replace-reopen")
        return replace(own, **chosen)

    def ignored(self, settings: Settings) -> list[str]:
        """The conventions that were asked for and do not apply to it. 'course' means all or part of the course."""
        whole_course = self.family is Family.BEST_FIRST or self.follows("repeats", settings.repeats)
        course = [] if settings.course == "standard" or whole_course else ["course"]
        return course + [name for name, value in settings.conventions.items() if not self.follows(name, value)]

    def warnings(self, settings: Settings) -> list[str]:
        """A sentence for each of `ignored`, in the words of the flags."""
        followed = [_flag(name) for name in CONVENTIONS if self.follows(name)]
        advice = "; --repeats path makes it the textbook's" if self.family is Family.DEEPENING else ""
        return [
            f"of {_flag(name, settings.course)}, {self.label} follows only {listed(followed)}{advice}"
            if name == "course" and followed
            else f"{_flag(name, getattr(settings, name))} does not apply to {self.label}"
            for name in self.ignored(settings)
        ]


def _flag(name: str, value: object = True) -> str:
    flag = f"--{'no-' if value is False else ''}{name.replace('_', '-')}"
    return flag if isinstance(value, bool) else f"{flag} {value}"


def _iddfs(problem: Problem[Any], rules: Rules) -> Search:
    search = deepening.iddfs if rules.repeats in TREE_LIKE else deepening_with_memory.iddfs_with_memory
    return search(problem, rules)


def _idastar(problem: Problem[Any], rules: Rules) -> Search:
    search = deepening.idastar if rules.repeats in TREE_LIKE else deepening_with_memory.idastar_with_memory
    return search(problem, rules)


BEST_FIRST, DEEPENING, BIDIRECTIONAL = Family.BEST_FIRST, Family.DEEPENING, Family.BIDIRECTIONAL
CHEAPEST, FEWEST, SOME = Promise.CHEAPEST, Promise.FEWEST_MOVES, Promise.SOME_ROUTE

# fmt: off
_ROWS = [
    Algorithm("dfs", "Depth-first", dfs, BEST_FIRST, SOME, "deepest"),
    Algorithm("bfs", "Breadth-first", bfs, BEST_FIRST, FEWEST, "shallowest"),
    Algorithm("ucs", "Uniform-cost", ucs, BEST_FIRST, CHEAPEST, "g"),
    Algorithm("gbfs", "Greedy best-first", gbfs, BEST_FIRST, SOME, "h", uses_h=True),
    Algorithm("astar", "A*", astar, BEST_FIRST, CHEAPEST, "f", uses_h=True),
    Algorithm("weighted-astar", "Weighted A*", weighted_astar, BEST_FIRST, Promise.WITHIN_WEIGHT, "f",
              uses_h=True, weighted=True),
    Algorithm("bidirectional-bfs", "Bidirectional BFS", bidirectional_bfs, BIDIRECTIONAL, FEWEST, "shallowest"),
    Algorithm("bidirectional-astar", "Bidirectional A*", bidirectional_astar, BIDIRECTIONAL, CHEAPEST, "f",
              uses_h=True),
    Algorithm("iddfs", "Iterative deepening", _iddfs, DEEPENING, FEWEST, "deepest"),
    Algorithm("idastar", "IDA*", _idastar, DEEPENING, CHEAPEST, "deepest", uses_h=True),
    Algorithm("jps", "Jump point search", jps, Family.JUMP_POINT, CHEAPEST, "f", uses_h=True),
    Algorithm("righthand", "Right hand", righthand, Family.WALKER, Promise.NOTHING),
    Algorithm("tremaux", "Trémaux", tremaux, Family.WALKER, SOME, marks_passages=True),
    Algorithm("genetic", "Genetic", genetic, Family.GENETIC, Promise.NOTHING),
]
# fmt: on

ALGORITHMS = {row.name: row for row in _ROWS}
CLASSIC = tuple(ALGORITHMS)[:5]  # These have the keys 1 to 5.
_ALIASES = {"a*": "astar", "dijkstra": "ucs", "greedy": "gbfs", "ida*": "idastar", "trémaux": "tremaux"}


def find_algorithm(name: str) -> Algorithm:
    return ALGORITHMS[choose("algorithm", name, ALGORITHMS, _ALIASES)]
