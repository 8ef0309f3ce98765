"""Breadth-first search: always go on from the oldest cell."""

from collections import deque

from maze_viz.search.problem import Entry, Problem, Search, route_to


def bfs(problem: Problem) -> Search:
    frontier: deque[tuple[int, float]] = deque([(problem.start, 0)])
    came_from: dict[int, int] = {}

    while frontier:
        cell, g = frontier.popleft()
        if cell in problem.goals:
            yield cell, []
            return route_to(cell, came_from, problem.start)

        added: list[Entry] = []
        for neighbour, cost in problem.graph.successors(cell):
            if neighbour not in came_from and neighbour != problem.start:
                came_from[neighbour] = cell
                frontier.append((neighbour, g + cost))
                added.append((neighbour, g + cost, 0))
        yield cell, added
    return None
