"""Checking that a series of expansions is one that an algorithm could make. Each check gives the first wrong step."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush

from maze_viz.core.algorithms import Algorithm
from maze_viz.core.settings import Settings
from maze_viz.search.courses import COURSES
from maze_viz.students.requests import AnyProblem
from maze_viz.text import number

_SLACK = 1e-7
UNREACHED = "which no earlier expansion had reached"
MOST_EXPANSIONS = 400  # A course's own run that takes more is not compared.
# Berkeley's grader also accepts the run with each state's successors reversed, which is what a recursive DFS gives.
EITHER_WAY_ROUND = ("cs188",)


class CannotTell(Exception):
    """What the code did does not show its order. The message says why."""


def wrong_step(algorithm: str, problem: AnyProblem, steps: Sequence[int]) -> str | None:
    """Under any tie-break, order of children, goal test and rule for repeats.

    Only the first expansion of each state is judged, since whether it may come again is the rule for repeats. No goal
    counts as waiting, since when it is tested is the goal test.
    """
    if algorithm != "dfs":  # Under an inconsistent h, A* may or may not pass a lower g on by expanding a state again.
        wrong = _wrong_by_priority(algorithm, problem, steps, reopens=True)
        return wrong if wrong and _wrong_by_priority(algorithm, problem, steps, reopens=False) else None
    # A stack may hold a state several times, or only where it was first seen.
    faults = [_wrong_by_depth(problem, steps, once_only=once_only) for once_only in (False, True)]
    return None if None in faults else max(filter(None, faults))[1]


def wrong_for_course(
    algorithm: Algorithm, settings: Settings, problem: AnyProblem, steps: Sequence[int], *, merged: bool = False
) -> str | None:
    """Against the course's exact order. The code may also expand the goal before it returns.

    `merged` says that expansions of one state in a row were seen as one.
    """
    steps = steps[:-1] if steps and problem.is_goal(steps[-1]) else steps
    course = COURSES[settings.course].label
    orders = course_orders(algorithm, settings, problem)
    orders = ([state for state, _ in itertools.groupby(order)] for order in orders) if merged else orders
    faults = [_difference(problem, steps, right, course) for right in orders]
    return None if None in faults else max(filter(None, faults), key=lambda fault: fault[0])[1]


def course_orders(algorithm: Algorithm, settings: Settings, problem: AnyProblem) -> Iterator[list[int]]:
    """Each that the course accepts, as far as one more than `MOST_EXPANSIONS`."""
    rules = replace(algorithm.rules(Settings(course=settings.course)), name_of=problem.name)
    usual = rules.children if problem.sorts_children else rules.children.replace("name", "given")
    for children in (usual, "reversed") if settings.course in EITHER_WAY_ROUND else (usual,):
        facts = (
            each for each in algorithm.search(problem, replace(rules, children=children)) if isinstance(each, tuple)
        )
        expanded = (node.state for event, node, _ in facts if event == "expanded")
        yield list(itertools.islice(expanded, MOST_EXPANSIONS + 1))


def _difference(problem: AnyProblem, steps: Sequence[int], right: list[int], course: str) -> tuple[int, str] | None:
    name = problem.name
    if problem.start not in right[1:2]:  # Berkeley's handout suggests printing the start's successors first.
        steps = steps[1:] if list(steps[:2]) == [problem.start] * 2 else steps
    for count, (theirs, ours) in enumerate(itertools.zip_longest(steps, right), 1):
        if theirs != ours:
            did = "stopped" if theirs is None else f"expanded {name(theirs)}"
            does = "stops" if ours is None else f"expands {name(ours)}"
            return count, f"at step {count} it {did}, where {course} {does}"
    return None


def _wrong_by_priority(algorithm: str, problem: AnyProblem, steps: Sequence[int], *, reopens: bool) -> str | None:
    name, h = problem.name, problem.heuristic
    letter = {"bfs": "depth", "ucs": "g", "gbfs": "h", "astar": "f"}[algorithm]
    g: dict[int, float] = {problem.start: 0}
    waiting: list[tuple[float, int]] = []
    expanded: set[int] = set()

    def priority(state: int) -> float:
        return (0 if letter == "h" else g[state]) + (h(state) if letter in ("h", "f") else 0)

    for count, state in enumerate(steps, 1):
        if state in expanded and not reopens:
            continue
        if state not in g:
            return _unreached(count, name(state))
        while waiting and waiting[0][1] in expanded:
            heappop(waiting)
        if state not in expanded and waiting and waiting[0][0] < priority(state) - _SLACK:
            lowest, rival = waiting[0]
            return (
                f"at step {count} it expanded {name(state)} with {letter} = {number(priority(state))} "
                f"while {name(rival)} waited with {letter} = {number(lowest)}"
            )
        expanded.add(state)
        for child, cost in problem.successors(state):
            if (through := g[state] + (1 if letter == "depth" else cost)) < g.get(child, math.inf):
                g[child] = through
                if not problem.is_goal(child):
                    heappush(waiting, (priority(child), child))
    return None


def _wrong_by_depth(problem: AnyProblem, steps: Sequence[int], *, once_only: bool) -> tuple[int, str] | None:
    """The step's number too, so that of two readings the one that held longer is told."""
    name = problem.name
    stack, seen, expanded = [[problem.start]], {problem.start}, set[int]()  # The children at each depth of the path.
    for count, state in enumerate(steps, 1):
        if state in expanded:
            continue
        if state not in seen:
            return count, _unreached(count, name(state))
        while stack and state not in stack[-1]:
            if rivals := [each for each in stack[-1] if each not in expanded and not problem.is_goal(each)]:
                depth = max(depth for depth, level in enumerate(stack) if state in level or not depth)
                return count, (
                    f"at step {count} it expanded {name(state)} at depth {depth} "
                    f"while {name(rivals[0])} waited at depth {len(stack) - 1}"
                )
            stack.pop()
        expanded.add(state)
        stack.append([child for child, _ in problem.successors(state) if not (once_only and child in seen)])
        seen.update(stack[-1])
    return None


def _unreached(count: int, name: str) -> str:
    return f"at step {count} it expanded {name}, {UNREACHED}"
