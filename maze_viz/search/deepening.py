"""Iterative deepening: depth-first search within a bound, again and again, until a goal fits inside the bound.

These are the textbook's versions. They remember only the current path and the siblings along it, so the rule for
repeats must be "tree" or "path". They follow the rules for ties and children too.
"""

import dataclasses
import math

from maze_viz.search.best_first import dfs
from maze_viz.search.facts import CutOff, Round, Search
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Problem, State, children, root
from maze_viz.search.repeats import RULE_FOR_REPEATS
from maze_viz.search.rules import TREE_LIKE, Rules, exceeds


def iddfs(problem: Problem[State], rules: Rules) -> Search:
    """The bound is on the depth: 0, then 1, then 2, and so on."""
    _require_tree_search(rules)
    limit = 0
    while True:
        try:
            path = yield from dfs(problem, dataclasses.replace(rules, depth_limit=limit))
            return path  # It is None if the search failed without cutting anything off.
        except CutOff:
            limit += 1


def idastar(problem: Problem[State], rules: Rules) -> Search:
    """The bound is on f = g + h. Each next bound is the lowest f that the last one cut off."""
    _require_tree_search(rules)
    bound = problem.heuristic(problem.start)
    while True:
        stack = Frontier(lambda node: -node.depth, rules)  # Depth-first.
        repeats = RULE_FOR_REPEATS[rules.repeats](stack)
        start, next_bound = root(problem), math.inf
        stack.add(start)
        yield Round(stack, bound)
        yield "added", start, "new"

        while node := stack.take():
            if problem.is_goal(node.state):
                yield "found", node, "taken"
                return node.path()
            yield repeats.note_expanded(node)
            for child in children(problem, node, rules):
                f = child.g + child.h
                if reason := repeats.reason_to_drop(child):
                    yield "dropped", child, reason
                elif exceeds(f, bound):
                    next_bound = min(next_bound, f)
                    yield "cut off", child, "over the bound"
                else:
                    stack.add(child)
                    yield "added", child, "new"
        if next_bound == math.inf:  # Nothing was cut off, so every path has been tried.
            return None
        bound = next_bound


def _require_tree_search(rules: Rules) -> None:
    """A search that remembers states may first reach one by a long way, and then refuse the short way that fits."""
    if rules.repeats not in TREE_LIKE:
        raise ValueError("the textbook's iterative deepening needs repeats='tree' or 'path'")
