"""Starting one search: tuned or compiled where that pays, and with a limit if it might go on for ever."""

import itertools
from collections.abc import Callable, Generator
from functools import partial
from typing import Any

import numpy as np

from maze_viz.algorithms import ALGORITHMS, Algorithm, Family
from maze_viz.maze.compiled.loader import loader
from maze_viz.maze.heuristics import Estimate
from maze_viz.maze.kernels.best_first import standard_search
from maze_viz.maze.kernels.bidirectional import meet
from maze_viz.maze.kernels.deepening import deepen
from maze_viz.maze.problem import MazeProblem
from maze_viz.maze.settings import CONVENTIONS, Settings
from maze_viz.optimum.distances import Dijkstra
from maze_viz.search.facts import GaveUp, Round
from maze_viz.search.rules import TREE_LIKE, Rules

TUNED_FROM = 100  # Steps that a search might take.
MOST_TREE_EXPANSIONS = 100_000
MOST_TREE_FACTS = 2_000_000  # Only a graph whose nodes have very many children gets there first.
# Iterative deepening runs for this many steps before the program checks whether there is any route.
PATIENCE = 5000

Reports = Generator[Any, None, list[int] | None]


def start_search(
    algorithm: Algorithm, problem: MazeProblem, rules: Rules, forward: Estimate, backward: Estimate
) -> Reports:
    """A search from cell to cell. It gives the problem its heuristics, from the two estimates."""

    def is_hopeless() -> bool:
        return Dijkstra(problem.graph, [problem.start]).nearest(problem.goals) is None

    most_steps = problem.graph.size ** (2 if algorithm.family is Family.DEEPENING else 1)
    is_tuned = most_steps >= TUNED_FROM and _is_standard(algorithm, rules) and not problem.is_goal(problem.start)
    estimate = forward if algorithm.reads_h(rules) else None
    can_compile = is_tuned and algorithm.family is Family.BEST_FIRST and (not estimate or estimate.has_quick_table)
    if can_compile and loader.is_worth_it(problem.graph):
        return _compiled(algorithm, problem, rules, estimate)
    if estimate:
        problem.heuristic = estimate.lookup()
        problem.heuristic_from_start = backward.lookup() if algorithm.family is Family.BIDIRECTIONAL else backward.at
    if is_tuned:
        return _tuned(algorithm, problem, rules, is_hopeless)
    return search_with_limits(algorithm, problem, rules, is_hopeless)


def search_with_limits(algorithm: Algorithm, problem: Any, rules: Rules, is_hopeless: Callable[[], bool]) -> Reports:
    """A search of any problem that the algorithm can take. `is_hopeless` tells whether it surely has no route."""
    search = algorithm.search(problem, rules)
    if rules.repeats in TREE_LIKE:
        return _tree_search(search, rules)
    if algorithm.family is Family.DEEPENING:
        return _checked_after(search, PATIENCE, partial(_give_up_if, is_hopeless))
    return search


def tree_search_danger(rules: Rules) -> str:
    """Why a search that remembers no states needs a limit, in words."""
    return "may never end" if rules.repeats == "tree" and rules.depth_limit is None else "tries every path"


def _is_standard(algorithm: Algorithm, rules: Rules) -> bool:
    standard = algorithm.rules(Settings())
    same = all(getattr(rules, name) == getattr(standard, name) for name in CONVENTIONS if name != "count_goal")
    return same and algorithm.is_general and any(algorithm.search is row.search for row in ALGORITHMS.values())


def _tuned(algorithm: Algorithm, problem: MazeProblem, rules: Rules, is_hopeless: Callable[[], bool]) -> Reports:
    if algorithm.family is Family.DEEPENING:
        return (yield from deepen(problem, rules, algorithm.uses_h, PATIENCE, partial(_give_up_if, is_hopeless)))
    search = algorithm.search(problem, rules)
    yield from itertools.islice(search, 2)  # Its round, and the adding of the start.
    if algorithm.family is Family.BIDIRECTIONAL:
        yield from itertools.islice(search, len(problem.goals))
        return (yield from meet(problem, algorithm.uses_h))
    return (yield from standard_search(problem, rules, algorithm.takes, rules.weight if algorithm.weighted else 1.0))


def _compiled(algorithm: Algorithm, problem: MazeProblem, rules: Rules, estimate: Estimate | None) -> Reports:
    from maze_viz.maze.compiled.best_first import standard_search

    h = estimate.table() if estimate else np.zeros(problem.graph.size)
    problem.heuristic = h.item
    yield from itertools.islice(algorithm.search(problem, rules), 2)  # Its round, and the adding of the start.
    return (yield from standard_search(problem, rules, algorithm.takes, rules.weight if algorithm.weighted else 1.0, h))


def _tree_search(search: Reports, rules: Rules) -> Reports:
    expansions = 0
    for facts in itertools.count():
        try:
            report = next(search)
        except StopIteration as stop:
            route: list[int] | None = stop.value
            return route
        if type(report) is tuple and report[0] == "expanded":
            if expansions == MOST_TREE_EXPANSIONS or facts > MOST_TREE_FACTS:
                break
            expansions += 1
        yield report
    raise GaveUp(f"tree search {tree_search_danger(rules)}, so it was stopped after {expansions:,} expansions")


def _give_up_if(is_hopeless: Callable[[], bool]) -> None:
    """Iterative deepening would need a round for every distance to learn that there is no route."""
    if is_hopeless():
        raise GaveUp(f"stopped after about {PATIENCE:,} steps, since no bound would reach the target")


def _checked_after(search: Reports, most: int, check: Callable[[], None]) -> Reports:
    """Pass the search's reports on, and call `check` once if it goes past `most` rounds and expansions."""
    count = 0
    while True:
        try:
            report = next(search)
        except StopIteration as stop:
            route: list[int] | None = stop.value
            return route
        count += isinstance(report, Round) or (type(report) is tuple and report[0] == "expanded")
        if count > most:
            break
        yield report
    check()
    yield report
    return (yield from search)
