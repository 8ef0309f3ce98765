"""Naming the likely mistake behind a failure, where the answers to many problems fit a known one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from maze_viz.core.algorithms import ALGORITHMS, CLASSIC
from maze_viz.core.settings import Settings
from maze_viz.core.timeline.notes import wait_for
from maze_viz.errors import never_cancel
from maze_viz.students.checks import Result
from maze_viz.students.marks import Failure
from maze_viz.students.trial import Trial

_AGREEMENT, _FEWEST_CASES, _ORDERS_COMPARED = 0.8, 3, 25
# Each is a change to the rules of the search.
_OF_ROUTES = {
    "it tests for the goal when a node is generated, and not when it is taken": {"goal_test": "generated"},
    "it keeps the first way that it finds to each state, though a cheaper one may turn up": {"repeats": "seen"},
}
_OF_ORDERS = {
    "dfs": "it takes the newest node, as from a stack, which makes it depth-first",
    "bfs": "it takes the oldest node, as from a queue, which makes it breadth-first",
    "ucs": "it ranks the nodes by g alone, which makes it uniform-cost",
    "gbfs": "it ranks the nodes by h alone, or by an h that outweighs g, which makes it greedy",
    "astar": "it ranks the nodes by g + h, which makes it A*",
}
Fits = Callable[[str, Result], bool]  # Whether a run's order is one that an algorithm could have.


def likely_mistake(failure: Failure, algorithm: str, results: Sequence[Result], fits: Fits) -> str:
    """Nothing, if the evidence shows none."""
    if failure.check == "speed":
        return "it adds a state again although that is already waiting or expanded; mark a state when it is added"
    if failure.check == "no-route" and failure.kind == "time-out":
        return "it goes round in circles, so its frontier never empties"
    if failure.check == "no-route":
        return "it does not expect its frontier to run out before the goal is reached"
    if failure.check not in ("best", "order"):
        return ""
    telling = [result for result in results if len(result.steps) > 5 and result.checked_order][-_ORDERS_COMPARED:]
    fitting = [name for name in CLASSIC if len(telling) >= _FEWEST_CASES and all(fits(name, each) for each in telling)]
    if len(fitting) == 1 and algorithm not in fitting:
        return _OF_ORDERS[fitting[0]]
    if algorithm not in ("ucs", "astar", ""):
        return ""
    shares = {words: _agreement(algorithm, words, results) for words in _OF_ROUTES}
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] >= _AGREEMENT else ""


def _agreement(algorithm: str, mistake: str, results: Sequence[Result]) -> float:
    """Of the graphs on which the student or the mistake gives a dearer route, the share where they pay the same."""
    graphs = [result for result in results if result.cost is not None and not result.trial.has_cells]
    costs = [(each.cost, _cost(each.trial, algorithm or "ucs", mistake), each.trial.proof.cost) for each in graphs]
    dearer = [theirs == ours for theirs, ours, least in costs if (theirs, ours) != (least, least)]
    return sum(dearer) / len(dearer) if len(dearer) >= _FEWEST_CASES else 0


@lru_cache(4000)
def _cost(trial: Trial, algorithm: str, mistake: str) -> float | None:
    row = ALGORITHMS[algorithm]
    search = row.search(trial.problem, replace(row.rules(Settings()), **_OF_ROUTES[mistake]))  # type: ignore[arg-type]
    route = wait_for(search, never_cancel)
    return trial.price(route) if route else None
