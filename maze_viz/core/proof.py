"""The proven cheapest route, against which every run is judged."""

import math
import time
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from maze_viz.core.distances import Wave, total
from maze_viz.errors import CancelCheck, never_cancel

MOST_STATES_PROVEN = 400_000


@dataclass(frozen=True)
class Proof:
    """If `proven`, either `cost` is the optimum or `obstacle` says why there is no route.

    Otherwise it reached the `limit`, and `order`, `route` and `cost` are the best found, if any was.
    """

    proven: bool
    cost: float | None = None
    route: list[Any] = field(default_factory=list)
    order: list[int] | None = None
    lower_bound: float | None = None
    obstacle: str = ""
    limit: str = "the time limit"


def prove_problem(problem: Any, check_cancel: CancelCheck = never_cancel, seconds: float = math.inf) -> Proof:
    """By Dijkstra's algorithm from the start, and from the goals as well if the problem has predecessors."""
    ahead, deadline = Wave([problem.start], problem.successors), time.monotonic() + seconds
    is_two_sided = hasattr(problem, "predecessors")
    behind = Wave(problem.goals, problem.predecessors) if is_two_sided else Wave([], lambda state: ())

    def through(state: Hashable) -> float:
        rest = behind.cost.get(state, math.inf) if is_two_sided else 0 if problem.is_goal(state) else math.inf
        return ahead.cost.get(state, math.inf) + rest

    middle, best = problem.start, through(problem.start)
    # A route that has not been seen costs at least the two radii together.
    while (bound := ahead.radius + (behind.radius if is_two_sided else 0)) < best:
        check_cancel()
        if len(ahead.cost) + len(behind.cost) > MOST_STATES_PROVEN:
            return Proof(False, lower_bound=bound, limit=f"{MOST_STATES_PROVEN:,} states")
        if time.monotonic() > deadline:
            return Proof(False, lower_bound=bound)
        for state in (behind if 0 < len(behind.waiting) < len(ahead.waiting) else ahead).advance():
            if (cost := through(state)) < best:
                middle, best = state, cost
    if best == math.inf:
        has_one_goal = len(getattr(problem, "goals", ())) == 1
        return Proof(True, obstacle=f"{'the goal cannot' if has_one_goal else 'no goal can'} be reached")
    first, second = ahead.way_back(middle)[::-1], behind.way_back(middle)
    route = [*(state for state, _ in first), middle, *(state for state, _ in second)]
    return Proof(True, total(cost for _, cost in (*first, *second)), route, [])
