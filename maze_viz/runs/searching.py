"""Starting one search: tuned if the maze is large, and with a limit if it might go on for ever."""

import itertools
from collections.abc import Callable, Generator
from typing import Any

from maze_viz.algorithms import ALGORITHMS, CLASSIC, Algorithm, Family
from maze_viz.maze.kernels import standard_search
from maze_viz.maze.problem import MazeProblem
from maze_viz.maze.settings import CONVENTIONS, Settings
from maze_viz.optimum.distances import Dijkstra
from maze_viz.search.facts import GaveUp, Round
from maze_viz.search.rules import TREE_LIKE, Rules

TUNED_FROM = 1500  # Cells.
MOST_TREE_EXPANSIONS = 100_000
# Iterative deepening runs for this many steps before the program checks whether there is any route.
PATIENCE = 5000

Reports = Generator[Any, None, list[int] | None]


def start_search(algorithm: Algorithm, problem: MazeProblem, rules: Rules) -> Reports:
    """A search from cell to cell."""
    if problem.graph.size >= TUNED_FROM and _is_standard(algorithm, rules):
        return _tuned(algorithm.search(problem, rules), algorithm, problem, rules)
    return search_with_limits(
        algorithm, problem, rules, lambda: Dijkstra(problem.graph, [problem.start]).nearest(problem.goals) is None
    )


def search_with_limits(algorithm: Algorithm, problem: Any, rules: Rules, is_hopeless: Callable[[], bool]) -> Reports:
    """A search of any problem that the algorithm can take. `is_hopeless` tells whether it surely has no route."""
    search = algorithm.search(problem, rules)
    if rules.repeats in TREE_LIKE:
        return _tree_search(search, rules)
    return _unless_hopeless(search, is_hopeless) if algorithm.family is Family.DEEPENING else search


def _is_standard(algorithm: Algorithm, rules: Rules) -> bool:
    standard = algorithm.rules(Settings())
    same = all(getattr(rules, name) == getattr(standard, name) for name in CONVENTIONS if name != "count_goal")
    return same and algorithm in map(ALGORITHMS.get, (*CLASSIC, "weighted-astar"))


def _tuned(search: Reports, algorithm: Algorithm, problem: MazeProblem, rules: Rules) -> Reports:
    yield from itertools.islice(search, 2)  # Its round, and the adding of the start.
    return (yield from standard_search(problem, rules, algorithm.takes, rules.weight if algorithm.weighted else 1.0))


def _tree_search(search: Reports, rules: Rules) -> Reports:
    def give_up() -> None:
        why = "may never end" if rules.repeats == "tree" else "tries every path"
        raise GaveUp(f"tree search {why}, so it was stopped after {MOST_TREE_EXPANSIONS:,} expansions")

    return _checked_after(search, MOST_TREE_EXPANSIONS, give_up, count_rounds=False)


def _unless_hopeless(search: Reports, is_hopeless: Callable[[], bool]) -> Reports:
    """Iterative deepening would need a round for every distance to learn that there is no route."""

    def give_up_if_hopeless() -> None:
        if is_hopeless():
            raise GaveUp(f"stopped after about {PATIENCE:,} steps, since no bound would reach the target")

    return _checked_after(search, PATIENCE, give_up_if_hopeless, count_rounds=True)


def _checked_after(search: Reports, most: int, check: Callable[[], None], *, count_rounds: bool) -> Reports:
    """Pass the search's reports on, and call `check` once if it goes past `most` expansions."""
    count = 0
    while True:
        try:
            report = next(search)
        except StopIteration as stop:
            route: list[int] | None = stop.value
            return route
        count += count_rounds if isinstance(report, Round) else type(report) is tuple and report[0] == "expanded"
        if count > most:
            break
        yield report
    check()
    yield report
    return (yield from search)
