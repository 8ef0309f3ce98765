"""Answers worked out from the written rules with networkx, sharing no code with the program."""

import itertools
import math

import networkx as nx

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
DIAGONALS = [(1, -1), (1, 1), (-1, 1), (-1, -1)]


def items(maze):
    """The bonuses, waypoints and jumps in force."""
    mode, pairs = maze.mode, maze.teleports
    jumps = {**dict(pairs), **({} if maze.settings.teleport_one_way else {b: a for a, b in pairs})}
    return (
        dict(maze.bonuses) if mode in ("bonus", "mixed") else {},
        set(maze.waypoints) if mode in ("intermediate", "mixed") else set(),
        jumps if mode in ("teleport", "mixed") else {},
    )


def is_open(maze, a, b):
    if not (maze.cost(a) and maze.cost(b)):
        return False
    x, y = min(a, b)
    return maze.grid.walls is None or not maze.grid.walls[y][x] & (2 if a[1] == b[1] else 4)


def walks(maze, cell):
    x, y = cell
    for dx, dy in map(STEPS.get, maze.settings.order or ("NSEW" if maze.settings.course == "cs188" else "NESW")):
        if is_open(maze, cell, (x + dx, y + dy)):
            yield (x + dx, y + dy), maze.cost((x + dx, y + dy))
    for dx, dy in DIAGONALS if maze.settings.diagonal else ():
        far = x + dx, y + dy
        if all(is_open(maze, cell, side) and is_open(maze, side, far) for side in ((x + dx, y), (x, y + dy))):
            yield far, math.sqrt(2) * maze.cost(far)


def moves(maze, cell):
    """{cell reached: cost}, in neighbour order. Of two moves to one cell, the cheaper counts."""
    jumps, rules, found = items(maze)[2], maze.settings, {}
    ways = list(walks(maze, cell))
    if rules.teleport_forced:
        ways = [(jumps[to], cost + rules.teleport_cost) if to in jumps else (to, cost) for to, cost in ways]
    elif cell in jumps:
        ways.append((jumps[cell], rules.teleport_cost))
    for to, cost in ways:
        found[to] = min(cost, found.get(to, math.inf))
    return found


def graph(maze):
    digraph = nx.DiGraph()
    for cell in itertools.product(range(maze.width), range(maze.height)):
        if maze.cost(cell):
            digraph.add_node(cell)
            digraph.add_weighted_edges_from((cell, to, cost) for to, cost in moves(maze, cell).items())
    return digraph


def optimum(maze):
    """Brute force over (cell, items touched so far). None if there is no route."""
    bonuses, waypoints, _ = items(maze)
    stops, plain, states = {*bonuses, *waypoints}, graph(maze), nx.DiGraph()
    first = maze.start, frozenset(stops & {maze.start})
    states.add_node(first)
    waiting = [first]
    while waiting:
        cell, touched = state = waiting.pop()
        for to, edge in plain[cell].items():
            onward = to, touched | (stops & {to})
            waiting += [onward] * (onward not in states)
            states.add_edge(state, onward, weight=edge["weight"])
    totals = [
        cost + sum(bonuses.get(stop, 0) for stop in touched)
        for (cell, touched), cost in nx.single_source_dijkstra_path_length(states, first).items()
        if cell in (maze.ends or waypoints) and waypoints <= touched
    ]
    return min(totals, default=None)


def price(maze, path):
    """Asserts that a path is a legal, complete route, and gives its cost."""
    bonuses, waypoints, jumps = items(maze)
    assert path[0] == maze.start
    assert path[-1] in (maze.ends or waypoints)
    assert waypoints <= set(path)
    total, rest = sum(bonuses.get(cell, 0) for cell in set(path)), iter(path[1:])
    here = path[0]
    for cell in rest:
        if not maze.settings.teleport_forced:
            total += moves(maze, here)[cell]
        else:
            total += dict(walks(maze, here))[cell]
            if cell in jumps:
                cell = jumps[cell]
                assert next(rest) == cell
                total += maze.settings.teleport_cost
        here = cell
    return total


def distance(name, a, b):
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return {
        "manhattan": dx + dy,
        "euclidean": math.hypot(dx, dy),
        "octile": max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy),
        "chebyshev": max(dx, dy),
        "zero": 0,
    }[name]


def heuristic(maze, cell, target):
    rules, jumps = maze.settings, items(maze)[2]
    name = rules.heuristic or ("octile" if rules.diagonal else "manhattan")
    if rules.teleport_heuristic == "ignore" or not jumps:
        return distance(name, cell, target)
    if rules.teleport_heuristic == "one-jump":
        rest = {pad: min(distance(name, pad, target), distance(name, twin, target)) for pad, twin in jumps.items()}
        return min(distance(name, cell, target), *(distance(name, cell, pad) + rest[pad] for pad in jumps))
    ways, places = nx.MultiDiGraph(), {cell, target, *jumps, *jumps.values()}
    ways.add_weighted_edges_from((a, b, distance(name, a, b)) for a in places for b in places)
    ways.add_weighted_edges_from((pad, twin, rules.teleport_cost) for pad, twin in jumps.items())
    return nx.dijkstra_path_length(ways, cell, target)


def to_nearest_end(maze):
    """h for every floor cell."""
    return {cell: min(heuristic(maze, cell, end) for end in maze.ends) for cell in graph(maze)}


def on_paper(maze, algorithm, start, targets, h):
    """A search as a student would do it, on a plain list. Gives the order of expansion and the route."""

    def key(cell):
        return {"ucs": [g[cell]], "gbfs": [h(cell)], "astar": [g[cell] + h(cell), h(cell)]}[algorithm]

    def before(a, b):
        return next((x < y for x, y in zip(key(a), key(b), strict=True) if abs(x - y) > 1e-9), False)

    frontier, g, parent, order = [start], {start: 0}, {}, []
    while frontier:
        cell = frontier[-1 if algorithm == "dfs" else 0]
        for other in frontier if algorithm not in ("dfs", "bfs") else ():
            cell = other if before(other, cell) else cell
        frontier.remove(cell)
        order.append(cell)
        if cell in targets:
            route = [cell]
            while route[0] != start:
                route.insert(0, parent[route[0]])
            return order, route
        for to, cost in list(moves(maze, cell).items())[:: -1 if algorithm == "dfs" else 1]:
            cheaper = algorithm in ("ucs", "astar") and g[cell] + cost < g.get(to, 0) - 1e-9
            if to not in g or cheaper or (algorithm == "dfs" and to not in order):
                g[to], parent[to] = g[cell] + cost, cell
                frontier = [*(other for other in frontier if other != to), to]
    return order, None
