"""Stopping a search that might go on for ever."""

from collections.abc import Callable, Generator
from functools import partial
from types import SimpleNamespace
from typing import Any

from maze_viz.core.algorithms import Algorithm, Family
from maze_viz.search.facts import GaveUp, Round
from maze_viz.search.rules import TREE_LIKE, Rules

MOST_TREE_EXPANSIONS = 100_000
MOST_TREE_FACTS = 2_000_000  # Only a graph whose nodes have very many children gets there first.
# Iterative deepening runs for this many steps before the program checks whether there is any route.
PATIENCE = 5000
Reports = Generator[Any, None, list[int] | None]


def search_with_limits(algorithm: Algorithm, problem: Any, rules: Rules, is_hopeless: Callable[[], bool]) -> Reports:
    """A search of any problem that the algorithm can take. `is_hopeless` tells whether it surely has no route."""
    search = start(algorithm, problem, rules)
    if rules.repeats in TREE_LIKE and not algorithm.is_local:
        return _tree_search(search, rules)
    if algorithm.family is Family.DEEPENING:
        return _checked_after(search, PATIENCE, partial(give_up_if, is_hopeless))
    return search


def start(algorithm: Algorithm, problem: Any, rules: Rules) -> Reports:
    if rules.explore:
        members = {name: getattr(problem, name) for name in ("start", "successors", "heuristic")}
        problem = SimpleNamespace(**members, is_goal=lambda state: False)
    return algorithm.search(problem, rules)


def tree_search_danger(rules: Rules) -> str:
    """Why a search that remembers no states needs a limit, in words."""
    return "may never end" if rules.repeats == "tree" and rules.depth_limit is None else "tries every path"


def watched(search: Reports, watch: Callable[[Any], None]) -> Reports:
    """Show each report to `watch` before passing it on. It stops the search by raising `GaveUp`."""
    while True:
        try:
            report = next(search)
        except StopIteration as stop:
            route: list[int] | None = stop.value
            return route
        watch(report)
        yield report


def _tree_search(search: Reports, rules: Rules) -> Reports:
    expansions = facts = 0

    def watch(report: Any) -> None:
        nonlocal expansions, facts
        if type(report) is tuple and report[0] == "expanded":
            if expansions == MOST_TREE_EXPANSIONS or facts > MOST_TREE_FACTS:
                danger = tree_search_danger(rules)
                raise GaveUp(f"tree search {danger}, so it was stopped after {expansions:,} expansions")
            expansions += 1
        facts += 1

    return watched(search, watch)


def give_up_if(is_hopeless: Callable[[], bool]) -> None:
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
