"""Noticing that a graph's table of h does not go with its goals, as when a goal has been moved."""

import math

from maze_viz.core.distances import costs_from
from maze_viz.text import number
from maze_viz.worlds.graph.model import Graph


def misfit(graph: Graph) -> str:
    """Empty if h is 0 at every goal. An exam may break that on purpose, so only the numbers are stated as certain."""
    goal = next((name for name in graph.goals if name in graph.h), None)
    if goal is None:
        return ""
    h = number(graph.h[goal])
    zeros = [name for name in graph.nodes if name not in graph.h]
    if len(zeros) == 1 and _estimates_way_to(graph, zeros[0], goal):
        return f"h looks made for another goal, {zeros[0]}: it is 0 there, but {h} at {goal}"
    return f"h is {h} at the goal {goal}, not 0: it is too high there, or was made for another goal"


def _estimates_way_to(graph: Graph, target: str, source: str) -> bool:
    """Whether `source` has a way to `target`, and the table would be admissible if that were the goal."""
    true = costs_from([target], graph.parents.__getitem__)
    is_admissible = all(h <= (cost := true.get(name, math.inf)) or math.isclose(h, cost) for name, h in graph.h.items())
    return is_admissible and source in true
