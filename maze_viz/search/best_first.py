"""Uniform-cost, greedy and A*: one search with different priorities."""

from heapq import heappop, heappush

from maze_viz.maze.moves import TOLERANCE
from maze_viz.search.problem import Entry, Problem, Search, route_to
from maze_viz.search.ties import Ties


def ucs(problem: Problem) -> Search:
    return best_first(problem, g_weight=1, h_weight=0)


def gbfs(problem: Problem) -> Search:
    return best_first(problem, g_weight=0, h_weight=1)


def astar(problem: Problem) -> Search:
    return best_first(problem, g_weight=1, h_weight=1)


def weighted_astar(problem: Problem) -> Search:
    return best_first(problem, g_weight=1, h_weight=problem.weight)


def best_first(problem: Problem, g_weight: float, h_weight: float) -> Search:
    """Expand the entry of lowest priority, then of lowest h, then the oldest."""
    successors, heuristic, goals = problem.graph.successors, problem.heuristic, problem.goals
    frontier: list[tuple[float, float, int, int, float]] = [(0, 0, 0, problem.start, 0)]
    came_from: dict[int, int] = {}
    cost_so_far: dict[int, float] = {problem.start: 0}
    ties = Ties()
    age = 0

    while frontier:
        _, _, _, cell, g = heappop(frontier)
        if g > cost_so_far[cell]:  # A cheaper entry has replaced this one.
            continue
        if cell in goals:
            yield cell, []
            return route_to(cell, came_from)

        added: list[Entry] = []
        for neighbour, cost in successors(cell):
            new_g = g + cost
            # Greedy search ignores g, so a cheaper way to a cell is no news to it.
            if neighbour not in cost_so_far or (new_g < cost_so_far[neighbour] - TOLERANCE and g_weight):
                cost_so_far[neighbour] = new_g
                came_from[neighbour] = cell
                h = heuristic(neighbour) if h_weight else 0
                age += 1
                heappush(frontier, (ties[g_weight * new_g + h_weight * h], ties[h], age, neighbour, new_g))
                added.append((neighbour, new_g, h))
        yield cell, added
    return None
