"""The conventions, written out the plain way from their description. It shares no code with the program."""

import re
from dataclasses import dataclass


@dataclass(eq=False)
class Entry:
    path: list
    g: float
    age: int = 0

    state = property(lambda self: self.path[-1])
    depth = property(lambda self: len(self.path) - 1)


def natural(state):
    if isinstance(state, tuple):  # A cell sorts by x, then y.
        return list(state)
    return [int(part) if part.isdigit() else part for part in re.split(r"(\d+)", str(state).lower())]


def less(a, b):
    return a < b - 1e-9


def search(problem, algorithm, repeats, goal_test, ties, children, depth_limit, most):
    """Gives the states expanded, how it ended, and the path. It stops rather than expand more than `most`."""
    h = problem.heuristic

    def priority(node):
        own_h = h(node.state)
        values = {"dfs": -node.depth, "bfs": node.depth, "ucs": node.g, "gbfs": own_h, "astar": node.g + own_h}
        return values.get(algorithm, node.g + 2 * own_h)

    def take():
        best = [node for node in frontier if not less(min(map(priority, frontier)), priority(node))]
        if ties == "lowest-h":
            best = [node for node in best if not less(min(h(each.state) for each in best), h(node.state))]
        key = {
            "newest": lambda node: -node.age,
            "name": lambda node: natural(node.state),
            "path": lambda node: [natural(state) for state in node.path],
        }.get(ties, lambda node: 0)
        node = min(best, key=lambda node: (key(node), node.age))
        frontier.remove(node)
        return node

    def lets_through(child):
        earlier = [node for node in ever_added if node.state == child.state]
        waiting = [node for node in earlier if node in frontier]
        if repeats == "path":
            return child.state not in child.path[:-1]
        if repeats == "seen":
            return not earlier
        if repeats == "reached":
            return all(less(child.g, node.g) for node in earlier)
        if repeats.startswith("replace") and waiting:
            if less(priority(child), priority(waiting[0])):
                frontier.remove(waiting[0])
                return True
            return False
        if repeats.startswith("replace") and child.state in expanded_at:
            return repeats == "replace-reopen" and less(child.g, expanded_at[child.state])
        return True

    frontier, order, expanded_at, ending = [Entry([problem.start], 0)], [], {}, "no route"
    ever_added = list(frontier)
    if goal_test == "generated" and problem.is_goal(problem.start):
        return order, "generated", [problem.start]
    while frontier:
        node = take()
        if goal_test == "taken" and problem.is_goal(node.state):
            return order, "taken", node.path
        closed = repeats.startswith("closed") and node.state in expanded_at
        if closed and not (repeats == "closed-reopen" and less(node.g, expanded_at[node.state])):
            continue
        if node.depth == depth_limit:
            ending = "cut off"
            continue
        if len(order) == most:
            return order, "stopped", None
        order.append(node.state)
        expanded_at[node.state] = node.g
        moves = list(problem.successors(node.state))
        by_name = sorted(moves, key=lambda m: natural(m[0]))
        by_h = sorted(by_name, key=lambda m: round(h(m[0]), 7))
        moves = {"given": moves, "reversed": moves[::-1], "name": by_name, "h": by_h}[children]
        for state, cost in moves:
            child = Entry([*node.path, state], node.g + cost, len(ever_added))
            if goal_test == "generated" and problem.is_goal(state):
                return order, "generated", child.path
            if lets_through(child):
                frontier.append(child)
                ever_added.append(child)
    return order, ending, None
