"""The table of algorithms. A new one is one module and one row of `ALGORITHMS`."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Any

from maze_viz.core.settings import CONVENTIONS, Settings
from maze_viz.errors import MazeError
from maze_viz.search import deepening, deepening_with_memory
from maze_viz.search.beam import beam
from maze_viz.search.best_first import astar, bfs, dfs, gbfs, ucs, weighted_astar
from maze_viz.search.bidirectional import bidirectional_astar, bidirectional_bfs
from maze_viz.search.branch_and_bound import dfbnb
from maze_viz.search.courses import COURSES
from maze_viz.search.facts import Search
from maze_viz.search.local import annealing, hill_climbing
from maze_viz.search.problem import Problem
from maze_viz.search.recursive_best_first import rbfs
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
    BEAM = auto()
    BOUNDING = auto()
    RECURSIVE = auto()
    CLIMBING = auto()
    ANNEALING = auto()


class Promise(Enum):
    """What an algorithm finds under the standard rules. `explain.guarantee` works out the other cases."""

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
    **dict.fromkeys((Family.BEAM, Family.BOUNDING, Family.CLIMBING), ("ties", "children", "count_goal")),
    Family.RECURSIVE: ("children", "count_goal"),
    Family.ANNEALING: ("count_goal",),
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
    needs: str = ""  # One of a world's `features`.
    kernel: str = ""  # The tuned loop that may stand in for it on a maze, under the standard rules.
    group: str = ""  # Its heading in the menu.
    repeats: tuple[str, ...] = ()  # The only rules for repeats that it can follow, if not all.
    own_repeats: str = ""  # The one that it follows unless told otherwise, if the course's is not for it.
    options: tuple[str, ...] = ()  # The settings that only some algorithms have.
    caveat: str = "It may give up although there is a way."  # If it promises nothing.
    # Of a student's grid function, only the cells that it reads can be seen. Its first trial shows that it is one.
    shows_reads: Callable[[], bool] = lambda: False

    @property
    def is_local(self) -> bool:
        return self.family in (Family.CLIMBING, Family.ANNEALING)

    @property
    def keeps_values(self) -> bool:
        """Whether its nodes have a `value`, and may wait again as copies."""
        return self.family in (Family.RECURSIVE, Family.ANNEALING)

    @property
    def prunes(self) -> bool:
        return self.family in (Family.BEAM, Family.BOUNDING)

    @property
    def forgets(self) -> bool:
        return self.is_local or self.keeps_values

    @property
    def step_name(self) -> str:
        """What a count of its steps is called."""
        if self.shows_reads():
            return "steps"
        return {Family.WALKER: "steps", Family.GENETIC: "generations"}.get(self.family, "expanded")

    @property
    def has_frontier(self) -> bool:
        return self.family not in (Family.WALKER, Family.GENETIC)

    @property
    def is_general(self) -> bool:
        """Whether it is one of `search`, which know nothing of grids."""
        return self.needs != "grid" and self.family is not Family.STUDENT

    def reads_h(self, rules: Rules) -> bool:
        """Whether the heuristic can change its run, if only by breaking ties."""
        return self.uses_h or rules.ties == "lowest-h" or rules.children == "h" or self.family is Family.STUDENT

    def follows(self, convention: str, value: object = None) -> bool:
        if self.repeats and convention == "repeats":
            return value in self.repeats
        return convention in _FOLLOWS.get(self.family, ())

    def rules(self, settings: Settings) -> Rules:
        """The course's rules for this algorithm, and then the single options, as far as it can follow them."""
        course = COURSES[settings.course]
        of_course = {"deepest": course.dfs, "shallowest": course.bfs, "f": course.astar}.get(self.takes, course.ucs)
        of_course = course.others.get(self.name, course.ucs if self.family is Family.BEAM else of_course)
        chosen = {name: getattr(of_course, name) for name in self._from_the_course(settings)}
        chosen |= {name: value for name, value in settings.conventions.items() if self.follows(name, value)}
        chosen |= {name: value for name in self.options if (value := getattr(settings, name)) is not None}
        ties = "lowest-h" if self.takes == "f" and not self.own_repeats else "oldest"
        own = Rules(self.own_repeats or Rules.repeats, ties=ties, weight=settings.weight)
        if self.family is Family.JUMP_POINT:  # As the standard A*, so that an admissible h is enough.
            own = replace(own, repeats="replace-reopen")
        return replace(own, **chosen)

    def _from_the_course(self, settings: Settings) -> list[str]:
        """Where a course does not teach an algorithm that throws nodes away, its ties go to the first child."""
        followed = [name for name in CONVENTIONS if self.follows(name)]
        if self.name in COURSES[settings.course].others:
            return [*followed, "repeats"]
        return [name for name in followed if name != "ties" or not self.own_repeats or self.family is Family.BEAM]

    def ignored(self, settings: Settings) -> list[str]:
        """The conventions that were asked for and do not apply to it. 'course' means all or part of the course."""
        whole_course = "repeats" in self._from_the_course(settings) or self.follows("repeats", settings.repeats)
        course = [] if settings.course == "standard" or whole_course else ["course"]
        return course + [name for name, value in settings.conventions.items() if not self.follows(name, value)]

    def warnings(self, settings: Settings) -> list[str]:
        """A sentence for each of `ignored`, in the words of the flags."""
        followed = [_flag(name) for name in self._from_the_course(settings)]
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


def _by_the_world(problem: Problem[Any], rules: Rules) -> Search:
    """A method that needs a grid lives with the mazes, whose runs put it in this one's place."""
    raise MazeError("this algorithm needs a grid")


BEST_FIRST, DEEPENING, BIDIRECTIONAL = Family.BEST_FIRST, Family.DEEPENING, Family.BIDIRECTIONAL
CHEAPEST, FEWEST, SOME = Promise.CHEAPEST, Promise.FEWEST_MOVES, Promise.SOME_ROUTE

_best_first = partial(Algorithm, family=BEST_FIRST, kernel="best-first", options=("explore",), group="Best-first")
_two_sided = partial(Algorithm, family=BIDIRECTIONAL, kernel="bidirectional", group="From both ends")
_lean = partial(Algorithm, repeats=TREE_LIKE, group="In little memory")
_deepening = partial(_lean, family=DEEPENING, takes="deepest", kernel="deepening")
_local = partial(Algorithm, promise=Promise.NOTHING, uses_h=True, own_repeats="tree", group="Local search")
_of_a_grid = partial(Algorithm, search=_by_the_world, needs="grid", group="For mazes")
# fmt: off
_ROWS = [
    _best_first("dfs", "Depth-first", dfs, promise=SOME, takes="deepest"),
    _best_first("bfs", "Breadth-first", bfs, promise=FEWEST, takes="shallowest"),
    _best_first("ucs", "Uniform-cost", ucs, promise=CHEAPEST, takes="g"),
    _best_first("gbfs", "Greedy best-first", gbfs, promise=SOME, takes="h", uses_h=True),
    _best_first("astar", "A*", astar, promise=CHEAPEST, takes="f", uses_h=True),
    _best_first("weighted-astar", "Weighted A*", weighted_astar, promise=Promise.WITHIN_WEIGHT, takes="f",
                uses_h=True, weighted=True, options=("weight", "explore")),
    _two_sided("bidirectional-bfs", "Bidirectional BFS", bidirectional_bfs, promise=FEWEST, takes="shallowest"),
    _two_sided("bidirectional-astar", "Bidirectional A*", bidirectional_astar, promise=CHEAPEST, takes="f",
               uses_h=True),
    _deepening("iddfs", "Iterative deepening", _iddfs, promise=FEWEST),
    _deepening("idastar", "IDA*", _idastar, promise=CHEAPEST, uses_h=True),
    _lean("rbfs", "Recursive best-first", rbfs, Family.RECURSIVE, CHEAPEST, "f", uses_h=True, own_repeats="path"),
    _lean("dfbnb", "Depth-first branch and bound", dfbnb, Family.BOUNDING, CHEAPEST, "deepest", uses_h=True,
          own_repeats="reached", repeats=("reached", *TREE_LIKE), options=("bound",)),
    _lean("beam", "Beam", beam, Family.BEAM, Promise.NOTHING, "h", uses_h=True,
          own_repeats="seen", repeats=("seen", *TREE_LIKE), options=("width",),
          caveat="It keeps only the best of each level, and prunes the rest for good, even a goal."),
    _local("hill-climbing", "Hill climbing", hill_climbing, Family.CLIMBING, takes="h",
           options=("sideways", "restarts", "seed"),
           caveat="It never takes a worse child or goes back, so a local minimum or a plateau stops it."),
    _local("annealing", "Simulated annealing", annealing, Family.ANNEALING, options=("temperature", "cooling", "seed"),
           caveat="It can climb out of a local minimum while it is warm, but it may cool before it finds a goal."),
    _of_a_grid("jps", "Jump point search", family=Family.JUMP_POINT, promise=CHEAPEST, takes="f", uses_h=True),
    _of_a_grid("righthand", "Right hand", family=Family.WALKER, promise=Promise.NOTHING),
    _of_a_grid("tremaux", "Trémaux", family=Family.WALKER, promise=SOME, marks_passages=True),
    _of_a_grid("genetic", "Genetic", family=Family.GENETIC, promise=Promise.NOTHING, options=("seed",)),
]
# fmt: on

ALGORITHMS = {row.name: row for row in _ROWS}
CLASSIC = tuple(ALGORITHMS)[:5]  # These have the keys 1 to 5.
_ALIASES = {"a*": "astar", "dijkstra": "ucs", "greedy": "gbfs", "ida*": "idastar", "trémaux": "tremaux"}
_ALIASES |= {"simulated-annealing": "annealing", "beam-search": "beam"}
# MIT's hill climbing backs up. With that course's rules for it, it is a depth-first search.
_OF_A_COURSE = {
    ("mit", "hill-climbing"): replace(
        ALGORITHMS["dfs"], name="hill-climbing", label="Hill climbing, backing up", kernel=""
    )
}


def algorithm_under(settings: Settings) -> Algorithm:
    """The chosen one, as the chosen course means it."""
    row = find_algorithm(settings.algorithm)
    return _OF_A_COURSE.get((settings.course, row.name), row)


def find_algorithm(name: str) -> Algorithm:
    return ALGORITHMS[choose("algorithm", name, ALGORITHMS, _ALIASES)]
