"""Searches as students write them, right and wrong."""

BEST_FIRST = """import heapq, itertools
def search(problem):
    count, closed, best = itertools.count(), set(), {{problem.start: 0}}
    frontier = [(0, 0, 0, [problem.start])]
    while frontier:
        _, _, g, route = heapq.heappop(frontier)
        state = route[-1]
        if {when_taken}:
            return route
        if {skip}:
            continue
        closed.add(state)
        for child, cost in {children}:
            new_g, h, depth = g + cost, problem.heuristic(child), len(route)
            if {when_generated}:
                return [*route, child]
            if {keep}:
                best[child] = new_g
                heapq.heappush(frontier, ({priority}, {tie}, new_g, [*route, child]))
"""
PRIORITIES = {"dfs": "-depth", "bfs": "depth", "ucs": "new_g", "gbfs": "h", "astar": "new_g + h"}
_USUAL = {
    "when_taken": "problem.is_goal(state)",
    "when_generated": "False",
    "skip": "state in closed",
    "children": "problem.successors(state)",
    "keep": "True",
    "tie": "next(count)",
}
ONCE = {"keep": "child not in best", "skip": "False"}
CHEAPER = {"keep": "new_g < best.get(child, 1e18)", "skip": "False"}
EARLY = {"when_generated": "problem.is_goal(child)"}

RECURSIVE = """def search(problem, state=None, seen=set()):
    state = state or problem.start
    seen.add(state)
    if problem.is_goal(state):
        return [state]
    for child, _ in problem.successors(state):
        if child not in seen and (rest := search(problem, child)):
            return [state, *rest]
    return False
"""
ON_A_GRID = """def shortest_path(maze, start, end):
    queue, seen = [[start]], {{start}}
    for route in queue:
        if route[-1] == end:
            return {answer}
        for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            cell = route[-1][0] + a, route[-1][1] + b
            {names} = cell
            if 0 <= row < len(maze) and 0 <= column < len(maze[0]) and {is_floor} and cell not in seen:
                seen.add(cell)
                queue.append([*route, cell])
"""
WHOLE_ROUTE = """def leg(maze, start, end):
    queue, seen = [[start]], {{start}}
    for route in queue:
        if route[-1] == end:
            return route
        for cell, _ in maze.successors(route[-1]):
            if cell not in seen:
                seen.add(cell)
                queue.append([*route, cell])

def solve(maze):
    route = [maze.start]
    for stop in [*{stops}, maze.end]:
        if not (part := leg(maze, route[-1], stop)):
            return None
        route += part[1:]
    return route
"""


def best_first(algorithm, **changes):
    return BEST_FIRST.format(**{"priority": PRIORITIES[algorithm], **_USUAL, **changes})


def on_a_grid(answer="route", names="row, column", is_floor="maze[row][column] == 0"):
    return ON_A_GRID.format(answer=answer, names=names, is_floor=is_floor)
