"""The answers to the questions that exams ask about a graph, beyond tracing a search."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from maze_viz.search.ties import name_key
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.random_graphs import costs_to_goal

Range = tuple[float, float]


def ranges_of_h(graph: Graph, name: str) -> tuple[Range | None, Range | None]:
    """The values at one node, which is no goal, that make h admissible, and consistent. None if no value does."""
    h, true = {node: graph.h.get(node, 0) for node in graph.nodes}, costs_to_goal(graph)
    moves = [(a, b, cost) for a in graph.nodes for b, cost, *_ in graph.children[a] if a != b]
    is_admissible = all(h[node] <= cost for node, cost in true.items() if node != name)
    is_consistent = is_admissible and all(h[a] <= cost + h[b] for a, b, cost in moves if name not in (a, b))
    low = max([0, *(h[a] - cost for a, b, cost in moves if b == name)])
    high = min((cost + h[b] for a, b, cost in moves if a == name), default=math.inf)
    admissible = (0, true.get(name, math.inf)) if is_admissible else None
    return admissible, (low, high) if is_consistent and low <= high else None


def node_to_vary(graph: Graph, rng: Random) -> str | None:
    """One whose value could make h consistent, or failing that admissible."""
    names = [name for name in costs_to_goal(graph) if name not in graph.goals]
    rng.shuffle(names)
    ranges = {name: ranges_of_h(graph, name) for name in names}
    fitting = [name for name in names if ranges[name][1]] or [name for name in names if ranges[name][0]]
    return min(fitting, key=lambda name: name == graph.start, default=None)


def two_heuristics(graph: Graph, rng: Random) -> tuple[dict[str, float], dict[str, float]]:
    """Both are admissible, being the true costs under lowered edge costs. Two times in three, one dominates."""

    def drawn() -> dict[str, float]:
        edges = tuple(edge._replace(cost=rng.randint(int(edge.cost) // 2, int(edge.cost))) for edge in graph.edges)
        h = costs_to_goal(replace(graph, edges=edges))
        return {name: h.get(name, 0) for name in sorted(graph.nodes, key=name_key)}

    one, other = drawn(), drawn()
    higher = {name: max(one[name], other[name]) for name in one}
    return rng.choice([(one, other), (higher, other), (one, higher)])


def dominance(one: Mapping[str, float], other: Mapping[str, float]) -> tuple[list[str], list[str]]:
    """The nodes at which each is the higher."""
    return [name for name in one if one[name] > other[name]], [name for name in one if other[name] > one[name]]


def could_expand(graph: Graph, algorithm: str, order: Sequence[str]) -> bool:
    """Whether a graph search could begin so, if it expands each node at most once and may break any tie either way."""
    g, depth, done = {order[0]: 0.0}, {order[0]: 0}, list[str]()

    def priority(name: str) -> float:
        if algorithm == "dfs":  # The node that was generated last is the deepest.
            return -max(at for at, parent in enumerate(done) if any(to == name for to, *_ in graph.children[parent]))
        h = graph.h.get(name, 0)
        return {"bfs": depth[name], "ucs": g[name], "gbfs": h, "astar": g[name] + h}[algorithm]

    for name in order:
        waiting = g.keys() - done
        if name not in waiting or (done and priority(name) > min(map(priority, waiting)) + 1e-9):
            return False
        done.append(name)
        for child, cost, *_ in graph.children[name]:
            depth.setdefault(child, depth[name] + 1)
            if child not in done:
                g[child] = min(g.get(child, math.inf), g[name] + cost)
    return True
