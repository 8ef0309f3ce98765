"""Best-first search. DFS, BFS, UCS, greedy search and A* are this one loop, each with its own priority.

Without the details on which courses differ, the loop is:

    frontier = [start]
    while node := frontier.take():
        if problem.is_goal(node.state):
            return node.path()
        for child in children(node):
            if child is not a repeat:
                frontier.add(child)
"""

from collections.abc import Generator

from maze_viz.search.facts import CutOff, Fact, Round, Search
from maze_viz.search.frontier import Frontier, Priority
from maze_viz.search.problem import Node, Problem, State, children, root
from maze_viz.search.repeats import RULE_FOR_REPEATS, Tree
from maze_viz.search.rules import Rules


def best_first(problem: Problem[State], rules: Rules, priority: Priority) -> Search:
    """Always go on from the node whose priority is the lowest number."""
    frontier = Frontier(priority, rules)
    repeats = RULE_FOR_REPEATS[rules.repeats](frontier)  # The textbook's table of reached or explored states.
    yield Round(frontier, bound=rules.depth_limit)
    start = root(problem)
    frontier.add(start)
    yield from repeats.note_added(start)
    if rules.goal_test == "generated" and problem.is_goal(start.state):
        yield "found", start, "start"
        return start.path()

    while node := frontier.take():
        if rules.goal_test == "taken" and problem.is_goal(node.state):
            yield "found", node, "taken"
            return node.path()
        if reason := repeats.reason_to_skip(node):
            yield "skipped", node, reason
        elif node.depth == rules.depth_limit:
            yield repeats.note_cut_off(node)
        elif goal := (yield from expand(problem, rules, node, frontier, repeats)):
            return goal.path()
    if repeats.some_were_cut_off:
        raise CutOff(f"cut off at depth {rules.depth_limit}")
    return None


def expand(
    problem: Problem[State], rules: Rules, node: Node, frontier: Frontier, repeats: Tree
) -> Generator[Fact, None, Node | None]:
    """Add a node's children to the frontier. If goals are tested when generated, return the first that is one."""
    yield repeats.note_expanded(node)
    for child in children(problem, node, rules):
        if rules.goal_test == "generated" and problem.is_goal(child.state):
            yield "found", child, "generated"
            return child
        if reason := repeats.reason_to_drop(child):
            yield "dropped", child, reason
        else:
            frontier.add(child)
            yield from repeats.note_added(child)
    return None


def dfs(problem: Problem[State], rules: Rules) -> Search:
    """Depth-first search: the deepest node first.

    Siblings go in the order in which they were generated. With ties="newest" the last goes first, as from a stack.
    """
    return best_first(problem, rules, lambda node: -node.depth)


def bfs(problem: Problem[State], rules: Rules) -> Search:
    """Breadth-first search: the shallowest node first. With ties="oldest", the frontier is a FIFO queue."""
    return best_first(problem, rules, lambda node: node.depth)


def ucs(problem: Problem[State], rules: Rules) -> Search:
    """Uniform-cost search: the cheapest path first."""
    return best_first(problem, rules, lambda node: node.g)


def gbfs(problem: Problem[State], rules: Rules) -> Search:
    """Greedy best-first search: the node that looks nearest to a goal first."""
    return best_first(problem, rules, lambda node: node.h)


def astar(problem: Problem[State], rules: Rules) -> Search:
    """A*: the lowest estimate of the whole route's cost first.

    The route is the cheapest if h is consistent. If the rule for repeats can expand a state again, an admissible h is
    enough. Either way the goal must be tested when taken, and the rule must not be "seen".
    """
    return best_first(problem, rules, lambda node: node.g + node.h)


def weighted_astar(problem: Problem[State], rules: Rules) -> Search:
    """Weighted A*: as A*, but it trusts h more, so it is often quicker and its route may cost more."""
    return best_first(problem, rules, lambda node: node.g + rules.weight * node.h)
