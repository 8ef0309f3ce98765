"""Jump point search (Harabor and Grastien), in its form for moves that may not cut corners.

On even ground with diagonal moves, many routes cost the same: they make the same moves in another order. This search
tries only the one that makes its diagonal moves as early as it can. So it scans along lines without adding a node, and
adds one only at a jump point, where that route may have to turn. The rest is A*.
"""

import math
from collections.abc import Generator

from maze_viz.search.facts import Fact, Round, Search
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Node, root
from maze_viz.search.repeats import RULE_FOR_REPEATS
from maze_viz.search.rules import Rules
from maze_viz.worlds.maze.grid import DIRECTIONS
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.moves import MoveGraph
from maze_viz.worlds.maze.problem import MazeProblem

Direction = tuple[int, int]
_BITS = {(dx, dy): bit for bit, dx, dy in DIRECTIONS.values()}


def why_no_jumps(maze: Maze) -> str:
    """What the search needs and this maze lacks. Empty if it has all."""
    if not maze.settings.diagonal:
        return "diagonal moves"
    if maze.grid.has_terrain:
        return "ground of one cost"
    return "a maze without teleports" if maze.active_teleports else ""


def jps(problem: MazeProblem, rules: Rules) -> Search:
    frontier = Frontier(lambda node: node.g + node.h, rules)
    repeats = RULE_FOR_REPEATS[rules.repeats](frontier)
    yield Round(frontier)
    frontier.add(start := root(problem))
    yield from repeats.note_added(start)

    while node := frontier.take():
        if problem.is_goal(node.state):
            yield "found", node, "taken"
            return with_cells_between(problem.graph, node.path())
        yield repeats.note_expanded(node)
        for direction in _worth_scanning(problem.graph, node):
            cell = yield from _scan(problem, node.state, direction)
            if cell is None:
                continue
            cost = jump_length(problem.graph, node.state, cell)
            child = Node(cell, node, node.g + cost, problem.heuristic(cell), node.depth + 1)
            if reason := repeats.reason_to_drop(child):
                yield "dropped", child, reason
            else:
                frontier.add(child)
                yield from repeats.note_added(child)
    return None


def _worth_scanning(graph: MoveGraph, node: Node) -> list[Direction]:
    """Every other way on from this node is reached as cheaply without it."""
    directions = [_direction(graph, node.state, cell) for cell, _ in graph.successors(node.state)]
    if node.parent is None:
        return directions
    dx, dy = _direction(graph, node.parent.state, node.state)
    worth = {(dx, dy), (dx, 0), (0, dy)}
    if not (dx and dy):
        for side_x, side_y in _forced_sides(graph, node.state, (dx, dy)):
            worth |= {(side_x, side_y), (dx + side_x, dy + side_y)}
    return [direction for direction in directions if direction in worth]


def _scan(problem: MazeProblem, first: int, direction: Direction, aside: str = "") -> Generator[Fact, None, int | None]:
    """The first jump point along a line, or None if a wall comes before any. It reports the cell where it stops."""
    graph, (dx, dy) = problem.graph, direction
    cell, reason = first, ""
    while not reason and graph.exits[cell] & _BITS[direction]:
        cell += dy * graph.width + dx
        if problem.is_goal(cell):
            reason = "goal"
        elif dx and dy:
            for straight in ((dx, 0), (0, dy)):
                if not reason and (yield from _scan(problem, cell, straight, ", aside")) is not None:
                    reason = "turn"
        elif _forced_sides(graph, cell, direction):
            reason = "forced neighbour"
    if cell != first:
        yield "scanned", Node(cell, None, 0, 0, 0), (reason or "wall") + aside
    return cell if reason else None


def _forced_sides(graph: MoveGraph, cell: int, direction: Direction) -> list[Direction]:
    """After a straight move into a cell: its open sides that no diagonal from the cell before can reach."""
    dx, dy = direction
    exits, exits_before = graph.exits[cell], graph.exits[cell - dy * graph.width - dx]
    sides = (dy, dx), (-dy, -dx)
    return [(x, y) for x, y in sides if exits & _BITS[x, y] and not exits_before & _BITS[dx + x, dy + y]]


def _direction(graph: MoveGraph, source: int, target: int) -> Direction:
    (x, y), (to_x, to_y) = graph.cell(source), graph.cell(target)
    return (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)


def jump_length(graph: MoveGraph, source: int, target: int) -> float:
    return math.dist(graph.cell(source), graph.cell(target))


def with_cells_between(graph: MoveGraph, jump_points: list[int]) -> list[int]:
    cells = jump_points[:1]
    for target in jump_points[1:]:
        dx, dy = _direction(graph, cells[-1], target)
        step = dy * graph.width + dx
        cells += range(cells[-1] + step, target + step, step)
    return cells


def line_of_scan(graph: MoveGraph, source: int, last: int) -> list[int]:
    """From the node that scanned to a scan's last cell: diagonally as far as it goes, and then straight."""
    (x, y), (to_x, to_y), (dx, dy) = graph.cell(source), graph.cell(last), _direction(graph, source, last)
    slant = min(abs(to_x - x), abs(to_y - y))
    return list(dict.fromkeys([source, graph.index((x + slant * dx, y + slant * dy)), last]))
