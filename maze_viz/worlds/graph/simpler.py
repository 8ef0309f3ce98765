"""The simpler copies of a graph, for shrinking a counterexample."""

import itertools
import string
from collections.abc import Iterator
from dataclasses import replace

from maze_viz.worlds.graph import edits
from maze_viz.worlds.graph.model import Edge, Graph
from maze_viz.worlds.graph.random_graphs import costs_to_goal


def simpler_graphs(graph: Graph) -> Iterator[Graph]:
    """Every graph that is one step simpler, and whose h is still admissible."""
    for candidate in _candidates(graph):
        true = costs_to_goal(candidate)
        yield replace(candidate, h={name: min(h, true.get(name, h)) for name, h in candidate.h.items()})


def lettered(graph: Graph) -> Graph:
    """With no gaps among the letters between S and G. Their order stays, since some rules go by name."""
    inner = sorted(set(graph.nodes) - {graph.start, *graph.goals})
    return edits.renamed(graph, dict(zip(inner, string.ascii_uppercase, strict=False)))


def _candidates(graph: Graph) -> Iterator[Graph]:
    for name in graph.nodes:
        if name != graph.start and name not in graph.goals:
            yield edits.remove_node(graph, name)
            yield _bypassed(graph, name)
    for edge in graph.edges:
        yield edits.remove_edge(graph, edge)
    for name, h in graph.h.items():
        yield from (edits.set_h(graph, name, lower) for lower in range(int(h)))
    lowerable = [edge for edge in graph.edges if edge.cost > 1]
    # Two routes often have to get cheaper together, so that the dearer stays the dearer.
    for count in (1, 2, 3):
        for chosen in itertools.combinations(lowerable, count):
            yield replace(graph, edges=tuple(edge._replace(cost=edge.cost - (edge in chosen)) for edge in graph.edges))


def _bypassed(graph: Graph, name: str) -> Graph:
    """Without a node, but with an edge for each way through it."""
    rest = edits.remove_node(graph, name)
    known = {edge[:2] for edge in rest.edges}
    through = [
        Edge(into.source, out.target, into.cost + out.cost)
        for into in graph.edges
        for out in graph.edges
        if into.target == name == out.source and (into.source, out.target) not in known
    ]
    return replace(rest, edges=(*rest.edges, *through))
