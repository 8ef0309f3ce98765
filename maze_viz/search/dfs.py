"""Depth-first search: always go on from the newest cell."""

from maze_viz.search.problem import Entry, Problem, Search, route_to


def dfs(problem: Problem) -> Search:
    frontier: list[tuple[int, float]] = [(problem.start, 0)]
    came_from: dict[int, int] = {}
    expanded: set[int] = set()

    while frontier:
        cell, g = frontier.pop()
        if cell in expanded:  # It was moved to the top, and this is where it lay before.
            continue
        expanded.add(cell)
        if cell in problem.goals:
            yield cell, []
            return route_to(cell, came_from, problem.start)

        added: list[Entry] = []
        for neighbour, cost in reversed(problem.graph.successors(cell)):  # The first ends up on top.
            if neighbour not in expanded:
                came_from[neighbour] = cell
                frontier.append((neighbour, g + cost))
                added.append((neighbour, g + cost, 0))
        yield cell, added
    return None
