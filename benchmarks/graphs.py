"""Graphs in the window, measured as in `window`, and reading large ones."""

import itertools
import math
import tempfile
import time
from pathlib import Path

import networkx as nx
import numpy as np
import pygame

import maze_viz
from benchmarks.measure import report
from benchmarks.window import opened, playback, settle, turn
from maze_viz.worlds.graph.model import Graph


def road_map(nodes: int, edges: int) -> Graph:
    """Random points, each pair joined if it is among the nearest, from the leftmost point to the rightmost."""
    points = np.random.default_rng(1).random((nodes, 2)) * 100
    apart = np.linalg.norm(points[:, None] - points, axis=2)
    roads = nx.minimum_spanning_tree(nx.from_numpy_array(np.where(apart < 250 / math.sqrt(nodes), apart, 0)))
    firsts, seconds = np.triu_indices(nodes, 1)
    nearest = ((int(firsts[pair]), int(seconds[pair])) for pair in np.argsort(apart[firsts, seconds]))
    roads.add_edges_from(
        list(itertools.islice((pair for pair in nearest if not roads.has_edge(*pair)), edges - roads.number_of_edges()))
    )
    start, goal = int(points[:, 0].argmin()), int(points[:, 0].argmax())
    triples = [(a, b, math.ceil(apart[a, b])) for a, b in roads.edges]
    return maze_viz.graph(triples, start=start, goals=goal, h=lambda node: int(apart[node, goal] / 2), directed=False)


def dragging(name: str, graph: Graph) -> None:
    with opened(graph) as app:
        app.do("last")
        settle(app)
        turn(app)
        x, y = app.parts.view.layout.projections[0].centre(graph.goals[0])
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
        times = []
        for step in range(1, 41):
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x - 5 * step, y), buttons=(1, 0, 0)))
            times.append(turn(app))
        report(f"frame while a node is dragged, {name}: median", float(np.median(times)), "ms")
        app.do("undo")


def reading(graph: Graph, ending: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        maze_viz.save(graph, path := Path(folder, f"graph{ending}"), force=True)
        began = time.perf_counter()
        maze_viz.load(path)
        report(f"reading {len(graph.edges):,} edges from {ending}", time.perf_counter() - began, "s")


def run() -> None:
    small, large, largest = road_map(30, 48), road_map(2000, 5000), road_map(2000, 20_000)
    playback("30 nodes, tree open", small, "1 / frame", tree=True)
    playback("30 nodes, tree search, tree open", small.using(repeats="tree"), "1 / frame", tree=True)
    playback("2,000 nodes, 20,000 edges, tree open", largest, "1 / frame", tree=True)
    for name, graph in (("30 nodes", small), ("2,000 nodes, 5,000 edges", large), ("20,000 edges", largest)):
        dragging(name, graph)
    for ending in (".graph", ".csv", ".dot"):
        reading(largest, ending)
