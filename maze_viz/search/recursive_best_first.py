"""Recursive best-first search: the order of A*, in the memory of depth-first search.

The textbook's function calls itself. Here the calls are kept in a list, since Python allows only about a thousand
calls within calls. It follows the rule for children, and ties go to the first child. The rule for repeats is "path" or
"tree".
"""

import dataclasses
import math
from typing import NamedTuple

from maze_viz.search.facts import Round, Search
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Node, Problem, State, children, root
from maze_viz.search.repeats import RULE_FOR_REPEATS
from maze_viz.search.rules import Rules, exceeds


class Call(NamedTuple):
    node: Node
    limit: float  # The lowest f that waits higher up.
    waiting: list[Node]  # Its children. Each one's `value` is its f, and its `age` its place among them.

    @property
    def lowest_f(self) -> float:
        return min((child.value for child in self.waiting), default=math.inf)


def rbfs(problem: Problem[State], rules: Rules) -> Search:
    """The route is the cheapest if h is admissible."""
    by_f = Frontier(lambda node: node.value, rules)
    repeats = RULE_FOR_REPEATS[rules.repeats](by_f)
    yield Round(by_f, levels="deepest")
    node, limit, calls = root(problem), math.inf, []
    node.value = node.h
    yield "added", node, "new"

    while not problem.is_goal(node.state):
        yield repeats.note_expanded(node)
        calls.append(call := Call(node, limit, []))
        for child in children(problem, node, rules):
            if reason := repeats.reason_to_drop(child):
                yield "dropped", child, reason
            else:
                child.value, child.age = max(child.g + child.h, node.value), len(call.waiting)
                call.waiting.append(child)
                yield "added", child, "new"

        while call.lowest_f == math.inf or exceeds(call.lowest_f, call.limit):  # Hand the lowest f up.
            for child in call.waiting:
                yield "forgotten", child, "over the limit"
            backed_up = dataclasses.replace(calls.pop().node, value=call.lowest_f, row=-1)
            if not calls:
                return None
            call = calls[-1]
            call.waiting.append(backed_up)
            yield "revalued", backed_up, "backed up"

        call.waiting.remove(node := min(call.waiting, key=by_f.key))
        limit = min(call.limit, call.lowest_f)
    yield "found", node, "taken"
    return node.path()
