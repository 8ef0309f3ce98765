"""The words of an exercise: its rules, in full enough to work it from the sheet alone, and its answers."""

from collections.abc import Sequence

from maze_viz.graphs.model import Graph
from maze_viz.maze import Maze
from maze_viz.runs.graph_run import GraphRun
from maze_viz.runs.run import Run
from maze_viz.search.ties import name_key
from maze_viz.teaching.findings import Audit
from maze_viz.text import listed, number

_TAKES = {
    "deepest": "Take the deepest node from the frontier.",
    "shallowest": "Take the shallowest node from the frontier.",
    "g": "Take the node with the lowest g, the cost of its path.",
    "h": "Take the node with the lowest h.",
    "f": "Take the node with the lowest f = g + {weight}h, where g is the cost of its path.",
}
_TIES = {
    "oldest": "In a tie, take the node that was added first.",
    "newest": "In a tie, take the node that was added last.",
    "lowest-h": "In a tie, take the node with the lower h, and then the one that was added first.",
    "name": "In a tie, take the first {by_name}, and then the one that was added first.",
    "path": "In a tie, write out the paths from the start, and take the one that comes first {by_name}.",
}
_REPLACE = "If a child's {noun} is waiting, it replaces that node if it {is_better}, and is dropped if not. "
_REPEATS = {
    "tree": "Add every child, even if its {noun} has been seen before.",
    "path": "Drop a child whose {noun} is already on its own path, and add every other.",
    "seen": "Drop a child whose {noun} has ever been added to the frontier, and add every other.",
    "closed": "Add every child. Skip a node that is taken if its {noun} has been expanded, and do not list it.",
    "closed-reopen": "Add every child. Skip a node that is taken if its {noun} has been expanded at the same or a "
    "lower cost, and do not list it.",
    "replace": _REPLACE + "Drop a child whose {noun} has been expanded.",
    "replace-reopen": _REPLACE
    + "Otherwise, if its {noun} has been expanded, add it only if it is a cheaper way there.",
    "reached": "Add a child only if it is cheaper than every way to its {noun} so far. An older node for that {noun} "
    "stays in the frontier, and is expanded when its turn comes.",
}
_DISTANCES = {
    "manhattan": "the Manhattan distance, |dx| + |dy|,",
    "euclidean": "the straight-line distance",
    "octile": "the octile distance, max(|dx|, |dy|) + (√2 − 1) × min(|dx|, |dy|),",
    "chebyshev": "the Chebyshev distance, max(|dx|, |dy|),",
}
_DIRECTIONS = {"N": "up", "E": "right", "S": "down", "W": "left"}


def problem_in_words(run: Run) -> str:
    world = run.world
    if isinstance(world, Graph):
        has_arrows, has_lines = ({edge.two_way for edge in world.edges} >= {each} for each in (False, True))
        ways = ["An arrow can be followed only in its direction."] * has_arrows
        ways += [f"An edge{' with no arrow' * has_arrows} can be followed both ways."] * has_lines
        numbers = "The number on an edge is its cost" + ", and h is beside each node" * has_h(run) + "."
        return " ".join([f"Search from {world.start} to {listed(list(world.goals), 'or')}.", *ways, numbers])
    assert isinstance(world, Maze)
    settings, ends = world.settings, listed(list(map(str, world.ends)), "or")
    moves = "Move up, down, left or right, but not into or through a wall."
    moves += " A diagonal move costs √2 times as much, and may not cut a corner." * settings.diagonal
    costs = "Entering a cell costs its number, or 1 if it has none." if world.grid.has_terrain else "A move costs 1."
    distance = _DISTANCES.get(settings.distance)
    h = f"h is {distance} to the {'nearest ' * (len(world.ends) > 1)}end." if distance else "h is 0."
    return f"Search from S at {world.start} to E at {ends}; a cell is (column, row). {moves} {costs} {h}"


def has_h(run: Run) -> bool:
    return not isinstance(run.world, Graph) or bool(run.world.h) or run.world.heuristic == "euclidean"


def rules_in_words(run: Run) -> str:
    rules, takes, is_a_maze = run.rules, run.algorithm.takes, isinstance(run.world, Maze)
    better = {"deepest": "is deeper", "shallowest": "is shallower"}.get(takes, f"has a lower {takes}")
    if rules.goal_test == "generated":
        goal = "Stop as soon as a goal is generated as a child, and do not list it."
    else:
        goal = f"Stop when a goal is taken, {'and list it last' if rules.count_goal else 'but do not list it'}."
    sentences = [_TAKES[takes], _TIES[rules.ties], _REPEATS[rules.repeats], goal]
    if rules.depth_limit is not None:
        sentences.append(f"Do not expand or list a node that is {rules.depth_limit} moves from the start.")
    words = " ".join(sentences).format(
        noun="cell" if is_a_maze else "state",
        weight=f"{number(rules.weight)} × " * run.algorithm.weighted,
        is_better=better,
        by_name="by column and then by row" if is_a_maze else "in alphabetical order",
    )
    return f"{words} {_children(run)}"


def answers_in_words(run: Run) -> list[str]:
    outcome = run.finish()
    order = ", ".join(map(str, run.expanded_places())) or "nothing is expanded"
    if outcome.cost is None:
        return [f"Order of expansion: {order}", f"Route: none. {run.verdict.text if run.verdict else ''}"]
    route = " → ".join(map(str, run.route_places(outcome.route)))
    return [
        f"Order of expansion: {order}",
        f"Route: {route}",
        run.verdict.text if run.verdict else f"Cost {number(outcome.cost)}",
    ]


def h_in_words(audit: Audit) -> list[str]:
    """Whether it is admissible and consistent, with the node and the edge that break it."""
    admissible = "Admissible: yes. No h is above the true cost from its node to a goal."
    if worst := audit.worst:
        h = f"h({worst.state}) = {number(worst.h)}"
        admissible = f"Admissible: no. {h}, but the true cost from there is {number(worst.true)}."
    consistent = "Consistent: yes. h(n) ≤ cost(n, m) + h(m) on every edge, and h is 0 at a goal."
    if move := audit.worst_move:
        consistent = (
            f"Consistent: no. From {move.state} to {move.onward}, h({move.state}) = {number(move.h)} is more than "
            f"the cost {number(move.cost)} plus h({move.onward}) = {number(move.h_onward)}."
        )
    elif worst:
        consistent = "Consistent: no. h is not 0 at a goal."
    return [admissible, consistent]


def _children(run: Run) -> str:
    rule = run.rules.children
    if isinstance(run, GraphRun):
        given = {
            name: [run.moves.name(child) for child, _ in run.moves.successors(node)]
            for node, name in enumerate(run.moves.names)
        }
        if rule == "name" or all(names == sorted(names, key=name_key) for names in given.values()):
            return f"Generate a node's children in {'reverse ' * (rule == 'reversed')}alphabetical order."
        lists = (f"{name}: {', '.join(_in_order(names, rule))}" for name, names in given.items() if len(names) > 1)
        return f"Generate a node's children in this order. {'; '.join(lists)}."
    settings = run.world.settings
    directions = [*settings.neighbour_order, *("NE", "SE", "SW", "NW") * settings.diagonal]
    names = ["-".join(_DIRECTIONS[letter] for letter in each) for each in directions]
    return f"Generate a cell's children in the order {', '.join(_in_order(names, rule))}."


def _in_order(names: Sequence[str], rule: str) -> Sequence[str]:
    return names[::-1] if rule == "reversed" else names
