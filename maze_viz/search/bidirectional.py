"""Two searches that take turns, one from the start and one back from the ends.

The first cell that both reach need not lie on the best route. They keep the best meeting so far and
stop only when their frontiers show that no better one is left.

In the steps yielded, the backward search's cells are numbered from `graph.size` up.
"""

import math
from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from maze_viz.maze.moves import TOLERANCE, Move
from maze_viz.search.problem import Entry, Heuristic, Problem, Round, Search, route_to
from maze_viz.search.ties import Ties


class Half:
    """One direction's frontier. It measures a way by its cost, or by its moves if `count_moves`."""

    def __init__(self, moves: Callable[[int], list[Move]], heuristic: Heuristic, label: int, count_moves: bool):
        self.moves, self.heuristic, self.label, self.count_moves = moves, heuristic, label, count_moves
        self.frontier: list[tuple[float, float, int, int, float, float]] = []
        self.came_from: dict[int, int] = {}
        self.distance: dict[int, float] = {}
        self.ties = Ties()
        self.age = 0

    def add(self, cell: int, distance: float, g: float) -> Entry:
        h = 0 if self.count_moves else self.heuristic(cell)
        self.distance[cell] = distance
        self.age += 1
        heappush(self.frontier, (self.ties[distance + h], self.ties[h], self.age, cell, distance, g))
        return cell + self.label, g, h

    def lowest(self) -> float:
        """The priority of the next entry, once the replaced ones are gone."""
        while self.frontier and self.frontier[0][4] > self.distance[self.frontier[0][3]]:
            heappop(self.frontier)
        return self.frontier[0][0] if self.frontier else math.inf

    def expand(self) -> tuple[int, list[Entry]]:
        _, _, _, cell, distance, g = heappop(self.frontier)
        added = []
        for neighbour, cost in self.moves(cell):
            onward = distance + (1 if self.count_moves else cost)
            if onward < self.distance.get(neighbour, math.inf) - TOLERANCE:
                self.came_from[neighbour] = cell
                added.append(self.add(neighbour, onward, g + cost))
        return cell + self.label, added


def bidirectional_bfs(problem: Problem) -> Search:
    # A route not yet seen crosses both frontiers, so it has at least the sum of their depths in moves.
    return bidirectional(problem, count_moves=True, least_left=sum)


def bidirectional_astar(problem: Problem) -> Search:
    # A route not yet seen has a cell in each frontier, so it costs at least the lowest f of either.
    return bidirectional(problem, count_moves=False, least_left=max)


def bidirectional(problem: Problem, count_moves: bool, least_left: Callable[[Iterable[float]], float]) -> Search:
    graph = problem.graph
    if problem.start in problem.goals:
        yield problem.start, []
        return [problem.start]
    forward = Half(graph.successors, problem.heuristic, 0, count_moves)
    backward = Half(graph.predecessors, problem.heuristic_from_start, graph.size, count_moves)
    yield Round([forward.add(problem.start, 0, 0), *(backward.add(goal, 0, 0) for goal in sorted(problem.goals))])

    best, meeting = math.inf, None
    turn, other = forward, backward
    while least_left((forward.lowest(), backward.lowest())) < best - TOLERANCE:
        cell, added = turn.expand()
        for reached in (entry[0] - turn.label for entry in added):
            through = turn.distance[reached] + other.distance.get(reached, math.inf)
            if through < best - TOLERANCE:
                best, meeting = through, reached
        yield cell, added
        turn, other = other, turn

    if meeting is None:
        return None
    from_the_end = route_to(meeting, backward.came_from, *problem.goals)
    return route_to(meeting, forward.came_from, problem.start) + from_the_end[-2::-1]
