"""Beam search: breadth-first search that keeps only the few best nodes of each level.

It follows the rules for ties and children. The rule for repeats is "seen", "path" or "tree".
"""

from maze_viz.search.best_first import expand
from maze_viz.search.facts import Lost, Round, Search
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Problem, State, root
from maze_viz.search.repeats import RULE_FOR_REPEATS
from maze_viz.search.rules import Rules


def beam(problem: Problem[State], rules: Rules) -> Search:
    """The pool is cut once a level, when all its nodes have been expanded, and not after each expansion."""
    pool = Frontier(lambda node: node.h, rules)
    repeats = RULE_FOR_REPEATS[rules.repeats](pool)
    yield Round(pool, levels="shallowest")
    level, some_were_pruned = [root(problem)], False
    yield from repeats.note_added(level[0])

    while level:
        for node in level:
            if problem.is_goal(node.state):
                yield "found", node, "taken"
                return node.path()
            yield from expand(problem, rules, node, pool, repeats)
        by_h = list(iter(pool.take, None))
        level = by_h[: rules.width]
        for node in by_h[rules.width :]:  # For good, even a goal.
            some_were_pruned = True
            yield "pruned", node, "outside the beam"
    if some_were_pruned:
        raise Lost("the beam lost every route")
    return None
