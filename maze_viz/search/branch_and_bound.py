"""Depth-first branch and bound: go on after a goal, and prune whatever cannot lead to a cheaper one.

It follows the rules for ties and children. The rule for repeats is "reached", "path" or "tree".
"""

import math

from maze_viz.search.best_first import expand
from maze_viz.search.facts import Lost, Round, Search
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Problem, State, root
from maze_viz.search.repeats import RULE_FOR_REPEATS
from maze_viz.search.rules import Rules, is_lower


def dfbnb(problem: Problem[State], rules: Rules) -> Search:
    """The route is the cheapest if h is admissible, and the first bound is above that route's cost."""
    stack = Frontier(lambda node: -node.depth, rules)  # Depth-first.
    repeats = RULE_FOR_REPEATS[rules.repeats](stack)
    yield Round(stack)
    stack.add(start := root(problem))
    yield from repeats.note_added(start)
    bound, best, some_were_pruned = rules.bound, None, False

    while node := stack.take():
        if not is_lower(node.g + node.h, bound):
            some_were_pruned = True
            yield "pruned", node, "not under the bound"
        elif problem.is_goal(node.state):
            bound, best = node.g, node
            yield "found", node, "best so far"
        else:
            yield from expand(problem, rules, node, stack, repeats)
    if best is None and some_were_pruned and bound < math.inf:
        raise Lost(f"the bound of {bound:.12g} was too low")
    return best.path() if best else None
