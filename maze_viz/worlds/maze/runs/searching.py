"""Starting one search of a maze, tuned or compiled where that pays."""

import itertools
from collections.abc import Callable
from functools import partial

import numpy as np

from maze_viz.core import limits
from maze_viz.core.algorithms import Algorithm, Family
from maze_viz.core.limits import Reports, give_up_if, search_with_limits
from maze_viz.core.settings import CONVENTIONS, Settings
from maze_viz.search.rules import Rules
from maze_viz.worlds.maze.compiled.loader import loader
from maze_viz.worlds.maze.heuristics import Estimate
from maze_viz.worlds.maze.kernels.best_first import standard_search
from maze_viz.worlds.maze.kernels.bidirectional import meet
from maze_viz.worlds.maze.kernels.deepening import deepen
from maze_viz.worlds.maze.optimum.distances import Dijkstra
from maze_viz.worlds.maze.problem import MazeProblem

TUNED_FROM = 100  # Steps that a search might take.


def start_search(
    algorithm: Algorithm, problem: MazeProblem, rules: Rules, forward: Estimate, backward: Estimate
) -> Reports:
    """A search from cell to cell. It gives the problem its heuristics, from the two estimates."""

    def is_hopeless() -> bool:
        return Dijkstra(problem.graph, [problem.start]).nearest(problem.goals) is None

    most_steps = problem.graph.size ** (2 if algorithm.family is Family.DEEPENING else 1)
    is_tuned = most_steps >= TUNED_FROM and _is_standard(algorithm, rules) and not problem.is_goal(problem.start)
    estimate = forward if algorithm.reads_h(rules) else None
    can_compile = is_tuned and algorithm.kernel == "best-first" and (not estimate or estimate.has_quick_table)
    if can_compile and loader.is_worth_it(problem.graph):
        return _compiled(algorithm, problem, rules, estimate)
    if estimate:
        problem.heuristic = estimate.lookup()
        problem.heuristic_from_start = backward.lookup() if algorithm.family is Family.BIDIRECTIONAL else backward.at
    if is_tuned:
        return run_kernel(algorithm, problem, rules, is_hopeless)
    return search_with_limits(algorithm, problem, rules, is_hopeless)


def _is_standard(algorithm: Algorithm, rules: Rules) -> bool:
    standard = algorithm.rules(Settings())
    same = all(getattr(rules, name) == getattr(standard, name) for name in CONVENTIONS if name != "count_goal")
    return same and bool(algorithm.kernel) and not rules.explore


def run_kernel(algorithm: Algorithm, problem: MazeProblem, rules: Rules, is_hopeless: Callable[[], bool]) -> Reports:
    if algorithm.kernel == "deepening":
        return (yield from deepen(problem, rules, algorithm.uses_h, limits.PATIENCE, partial(give_up_if, is_hopeless)))
    search = algorithm.search(problem, rules)
    yield from itertools.islice(search, 2)  # Its round, and the adding of the start.
    if algorithm.kernel == "bidirectional":
        yield from itertools.islice(search, len(problem.goals))
        return (yield from meet(problem, algorithm.uses_h))
    return (yield from standard_search(problem, rules, algorithm.takes, rules.weight if algorithm.weighted else 1.0))


def _compiled(algorithm: Algorithm, problem: MazeProblem, rules: Rules, estimate: Estimate | None) -> Reports:
    from maze_viz.worlds.maze.compiled.best_first import standard_search

    h = estimate.table() if estimate else np.zeros(problem.graph.size)
    problem.heuristic = h.item
    yield from itertools.islice(algorithm.search(problem, rules), 2)  # Its round, and the adding of the start.
    return (yield from standard_search(problem, rules, algorithm.takes, rules.weight if algorithm.weighted else 1.0, h))
