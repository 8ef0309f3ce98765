"""Graphs for tests, and independent answers about them."""

import math
import random
from dataclasses import replace
from types import SimpleNamespace

import networkx as nx
from hypothesis import strategies as st

from maze_viz.formats import Hints
from maze_viz.formats.reading import read_source
from maze_viz.formats.source import Source
from maze_viz.search.courses import COURSES
from maze_viz.worlds.graph.builder import GraphBuilder
from tests.support import oracle, textbook

EXAM = "start: S", "goal: G", "S -> A: 1", "S -> B: 1", "A -> C: 1", "B -> C: 2", "C -- G: 4", "h(A) = 4", "h(B) = 1"
FORK = (
    "start: S",
    "goal: G",
    "S -> A: 2",
    "S -> B: 3",
    "S -> C: 5",
    "A -> S: 0",
    "A -> D: 9",
    "B -> G: 4",
    "h(A) = 5",
    "h(B) = 4",
    "h(C) = 4",
)
TOWNS = ["Arad", "Rimnicu Vilcea", "Iasi", "Bucharest", "Timisoara", "Lugoj", "Craiova", "Eforie", "Neamt", "Vaslui"]


def typed(*lines, **settings):
    return read_source(Source("\n".join(lines).encode(), hints=Hints("graph")))[0].using(**settings)


def random_graph(seed, names="ABCDEFG", costs=(0, 1, 1, 2, 3, 5, 0.1, 0.2, 0.3), density=1.8):
    """With loops, one-way and two-way edges, several goals, and an h that is zero, exact, admissible or anything."""
    rng, builder = random.Random(seed), GraphBuilder()
    nodes = [builder.node(name) for name in rng.sample(list(names), rng.randint(len(names) // 3 + 1, len(names)))]
    for _ in range(round(len(nodes) * density)):
        builder.edge(rng.choice(nodes), rng.choice(nodes), rng.choice(costs), two_way=rng.random() < 0.4)
    builder.start(nodes[0])
    for _ in range(rng.choice((1, 1, 2))):
        builder.goal(rng.choice(nodes[1:] * 6 + nodes[:1]))
    graph = replace(builder.build(), warnings=())
    true = true_costs(graph)
    h = rng.choice([lambda c: 0, lambda c: c, lambda c: rng.choice((0, c)), lambda c: rng.randint(0, 6)])
    return replace(graph, h={name: h(round(true.get(name, 7), 6)) for name in graph.nodes})


def graphs(**options):
    return st.integers(0, 2**32).map(lambda seed: random_graph(seed, **options))


def digraph(graph):
    """Its successors keep the order of the edges."""
    result = nx.DiGraph()
    result.add_nodes_from(graph.nodes)
    for source, target, cost, two_way in graph.edges:
        result.add_weighted_edges_from([(source, target, cost), (target, source, cost)][: 1 + two_way])
    return result


def children(graph):
    return {name: [(to, each["weight"]) for to, each in moves.items()] for name, moves in digraph(graph).adj.items()}


def true_costs(graph):
    return nx.multi_source_dijkstra_path_length(digraph(graph).reverse(), set(graph.goals))


def optimum(graph):
    return true_costs(graph).get(graph.start, math.inf)


def by_the_book(world):
    """The independent search on a graph or a plain maze: its order, how it ended, and its path."""
    settings = world.settings
    if world.kind == "graph":
        moves, goals, h = children(world).get, world.goals, lambda name: world.h.get(name, 0)
    else:
        moves, goals, h = (lambda cell: oracle.moves(world, cell).items()), world.ends, oracle.to_nearest_end(world).get
    problem = SimpleNamespace(start=world.start, is_goal=goals.__contains__, successors=moves, heuristic=h)
    rules = replace(
        getattr(COURSES[settings.course], settings.algorithm.replace("gbfs", "ucs")), **settings.conventions
    )
    order = rules.children if world.kind == "graph" else rules.children.replace("name", "given")
    return textbook.search(problem, settings.algorithm, rules.repeats, rules.goal_test, rules.ties, order, None, 1000)
