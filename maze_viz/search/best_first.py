"""Uniform-cost, greedy and A*: one search with different priorities."""

from heapq import heappop, heappush
from math import inf

from maze_viz.maze.moves import TOLERANCE
from maze_viz.search.problem import Entry, Problem, Search, route_to
from maze_viz.search.ties import Ties


def ucs(problem: Problem) -> Search:
    return best_first(problem, g_weight=1.0, h_weight=0.0)


def gbfs(problem: Problem) -> Search:
    return best_first(problem, g_weight=0.0, h_weight=1.0)


def astar(problem: Problem) -> Search:
    return best_first(problem, g_weight=1.0, h_weight=1.0)


def weighted_astar(problem: Problem) -> Search:
    return best_first(problem, g_weight=1.0, h_weight=problem.weight)


def best_first(problem: Problem, g_weight: float, h_weight: float) -> Search:
    """Expand the entry of lowest priority, then of lowest h, then the oldest."""
    moves, heuristic, goals = problem.graph.moves, problem.heuristic, problem.goals
    frontier: list[tuple[float, float, int, int, float]] = [(0, 0, 0, problem.start, 0)]
    came_from = problem.per_cell(-1)
    cost_so_far = problem.per_cell(inf)
    cost_so_far[problem.start] = 0
    ties = Ties()
    age = 0

    while frontier:
        _, _, _, cell, g = heappop(frontier)
        if g > cost_so_far[cell]:  # A cheaper entry has replaced this one.
            continue
        if cell in goals:
            yield cell, []
            return route_to(cell, came_from, problem.start)

        added: list[Entry] = []
        for offset, cost in moves[cell]:
            neighbour, new_g = cell + offset, g + cost
            # Greedy search ignores g, so a cheaper way to a cell is no news to it.
            if new_g < cost_so_far[neighbour] - TOLERANCE and (g_weight or cost_so_far[neighbour] == inf):
                cost_so_far[neighbour] = new_g
                came_from[neighbour] = cell
                h = heuristic(neighbour) if h_weight else 0.0
                age += 1
                heappush(frontier, (ties[g_weight * new_g + h_weight * h], ties[h], age, neighbour, new_g))
                added.append((neighbour, new_g, h))
        yield cell, added
    return None
