"""Layouts, labels and search trees."""

import itertools
import math
import random
import re
from dataclasses import replace
from pathlib import Path
from unittest import mock

import networkx as nx
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import maze_viz
from maze_viz import load, record
from maze_viz.animations.row_column import scene_for
from maze_viz.animations.search import SearchAnimation
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.settings import PLANS
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.scene import Display
from maze_viz.draw.stage import Stage
from maze_viz.draw.theme import find_theme
from maze_viz.draw.tree.painter import TreePainter
from maze_viz.draw.view import View
from maze_viz.explain.tree_outline import Detail, Room, Stretch, outline
from maze_viz.worlds.graph import edits, layout
from maze_viz.worlds.graph.layout import positions_of
from maze_viz.worlds.graph.random_graphs import planar_graph
from maze_viz.worlds.kinds import complete_run
from tests.support.commands import MAPS
from tests.support.examples import examples
from tests.support.graphs import EXAM, TOWNS, digraph, graphs, typed
from tests.support.mazes import conventions, mazes, sketch


def drawn(animation, position, size=(1024, 768), stage=None, **display):
    """Gives the layout, and each piece of text with where it was drawn."""
    canvas, texts, real = Canvas(pygame.Surface(size), find_theme("light"), size[1] / 870, FONTS), [], Canvas.text

    def text(self, words, *arguments, **options):
        texts.append((words, real(self, words, *arguments, **options)))
        return texts[-1][1]

    with mock.patch.object(Canvas, "text", text):
        scene = scene_for(animation, position, Display(**display))
        return (stage or Stage()).draw(canvas, scene, canvas.surface.get_rect(), View()), texts


FONTS = Fonts()


def crosses(a, b, c, d):
    def side(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


@pytest.mark.parametrize("seed", range(3))
def test_a_random_graph_is_connected_has_no_crossings_and_a_consistent_h(seed):
    rng = random.Random(seed)
    for graph in (planar_graph(rng) for _ in range(25)):
        lines = [(graph.positions[edge.source], graph.positions[edge.target]) for edge in graph.edges]
        assert nx.is_strongly_connected(digraph(graph))
        assert not any(crosses(*one, *other) for one, other in itertools.combinations(lines, 2))
        assert "G" not in graph.h and graph.h["S"] > 0
        assert all(graph.h.get(a, 0) <= cost + graph.h.get(b, 0) for a, b, cost in digraph(graph).edges(data="weight"))


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@examples(30)
@given(graphs(names=TOWNS, density=1.4) | graphs(), st.sampled_from(["none", "f"]))
def test_every_label_shows_and_none_is_covered(size, graph, overlay):
    animation = SearchAnimation([complete_run(graph)])
    layout, _ = drawn(animation, animation.length, size, overlay=overlay, tree=True)
    (picture,) = layout.projections
    labels = [*picture.labels.values(), *picture.costs.values()]
    assert len(labels) == len(graph.nodes) + len(graph.edges)
    boxes = [node.rect for node in layout.tree_nodes]
    for rects, room in ((labels, picture.rect), (boxes, layout.tree_rooms[0])):
        assert all(room.contains(rect) and rect.collidelistall(rects) == [index] for index, rect in enumerate(rects))
    for x, y in picture.centres.tolist():
        nearest = [(min(max(x, rect.left), rect.right), min(max(y, rect.top), rect.bottom)) for rect in labels]
        assert min(math.dist((x, y), point) for point in nearest) >= 0.8 * picture.radius


@pytest.mark.parametrize("count", [2, 9, 40, 400])
def test_a_layout_is_the_same_every_time_with_the_start_on_the_left(count):
    graph = maze_viz.graph(nx.gnm_random_graph(count, count * 3 // 2, seed=1), start=1, goals=0)
    points = positions_of(graph)
    layout._laid_out.cache_clear()
    assert positions_of(graph) == points
    assert graph.nodes[points.index(min(points))] == "1"
    assert min(math.dist(*pair) for pair in itertools.combinations(points, 2)) > 0.5


def test_a_planar_map_with_no_positions_is_laid_out_without_crossings():
    graph = edits.tidied(load(MAPS / "lessons" / "romania-by-astar.graph"))
    lines = [(graph.positions[edge.source], graph.positions[edge.target]) for edge in graph.edges]
    assert not any(crosses(*one, *other) for one, other in itertools.combinations(lines, 2))


def test_edges_bend_apart_and_round_a_node_in_their_way():
    graph = typed(*EXAM[:2], "S -> G: 9", "S -> A: 1", "A -> S: 2", "at(S) = 0, 0", "at(A) = 1, 0", "at(G) = 2, 0")
    (picture,) = drawn(SearchAnimation([complete_run(graph)]), 0)[0].projections
    past, there, back = (path[len(path) // 2].y - picture.centre("A")[1] for path in picture.paths.values())
    assert abs(past) > 1.2 * picture.radius
    assert there < -5 < 5 < back


def test_the_tree_for_romania_is_the_book_s_and_no_node_moves():
    animation, stage = SearchAnimation([complete_run(load(MAPS / "lessons" / "romania-by-astar.graph"))]), Stage()
    steps = [drawn(animation, step, stage=stage, tree=True) for step in range(7)]
    rects = [{tuple(node.rect) for node in layout.tree_nodes} for layout, _ in steps]
    assert list(map(len, rects)) == [1, 4, 8, 11, 13, 16, 16]
    assert all(before <= after for before, after in itertools.pairwise(rects))
    sums = [
        int(words.split()[0])
        for words, _ in drawn(animation, 6, tree=True)[1]
        if re.fullmatch(r"\d+ = \d+ \+ \d+", words)
    ]
    assert sums == [366, 393, 646, 415, 450, 591, 671, 413, 526, 417, 418, 615, 607, 553, 447, 449]


@pytest.mark.parametrize("algorithm", [name for name, row in ALGORITHMS.items() if row.is_general])
@examples(15)
@given(graphs(names="ABCDEFGHIJKL") | mazes(), conventions, st.sampled_from(PLANS), st.randoms(use_true_random=True))
def test_the_tree_agrees_with_the_frontier_at_any_step(short_trees, algorithm, world, rules, plan, rng):
    run = complete_run(world.using(algorithm=algorithm, plan=plan if world.kind == "maze" else None, **rules))
    animation, painter = SearchAnimation([run]), TreePainter()
    canvas, room = Canvas(pygame.Surface((1, 1)), find_theme("dark"), 1, FONTS), pygame.Rect(0, 0, 520, 260)
    for position in [rng.randint(0, animation.length) for _ in range(6)]:
        view, playhead = animation.scene(position, Display(tree=True)).panes[0].tree, animation.boards[0].playhead
        tree, facts = view.tree, view.tree.facts_before(view.round, position)
        picture = painter.layout(canvas, view).picture(view.round, position, room)
        shown = [box for box in picture.boxes if box.branch.node.born < facts]
        assert picture.size > 0.65
        assert view.current is None or view.current in [box.branch.node.row for box in shown]
        for box in shown:
            node = box.branch.node
            assert (tree.fate(node, facts).event in ("added", "reopened", "revalued")) == (node.row in playhead.waiting)
            if order := tree.order(node, facts):
                assert run.timeline.order()[order - 1] == node.state
            if box.parent and box.branch.moves_above == 1 and world.kind == "graph":
                ends = (box.parent.name, box.name)[:: -1 if node.side else 1]
                assert node.g == pytest.approx(box.parent.branch.node.g + digraph(world).edges[ends]["weight"])
                assert node.h == (world.h.get(box.name, 0) if run.algorithm.reads_h(run.rules) and not node.side else 0)


def test_annealing_s_last_step_hangs_the_goal_from_the_node_that_drew_it():
    run = complete_run(typed("start: S", "goal: G", "S -> A", "A -> G").using(algorithm="annealing"))
    view = SearchAnimation([run]).scene(run.timeline.length, Display(tree=True)).panes[0].tree
    last = Stretch(range(run.timeline.length - 1, run.timeline.length), Detail.PATHS)
    (root,) = outline(view.tree, view.round, last, Room(10, 10))
    (middle,) = root.children
    assert [run.task.name(branch.node.state) for branch in (root, middle, *middle.children)] == ["S", "A", "G"]


@pytest.mark.parametrize("depth", [40, 1000, 2501, 5003])
def test_the_end_of_a_long_path_hangs_from_the_child_that_it_descends_from(depth):
    loop = typed("start: S", "goal: G", "S -> A", "S -> G", "A -> B", "B -> C", "C -> A")
    run = complete_run(loop.using(algorithm="dfs", repeats="tree", depth_limit=depth + 10))
    view = SearchAnimation([run]).scene(depth, Display(tree=True)).panes[0].tree
    (root,) = outline(view.tree, view.round, Stretch(range(depth, depth + 1), Detail.ENDS), Room(10, 10))
    assert [run.task.name(branch.node.state) for branch in root.children] == ["A", "G"]
    (far,) = root.children[0].children
    assert (far.node.depth, far.moves_above) == (depth - 1, depth - 2)


def test_a_tree_on_a_maze_follows_the_row_column_option():
    animation = SearchAnimation([complete_run(sketch("S.E"))])
    assert "(0, 2)" in dict(drawn(animation, 3, tree=True, row_column=True)[1])
    assert "(2, 0)" in dict(drawn(animation, 3, tree=True)[1])


@pytest.mark.parametrize("ending", [".gif", ".png", ".pdf", ".html", ".mp4"])
def test_every_export_takes_a_graph_and_its_tree(ending):
    graph = replace(edits.renamed(typed(*EXAM), {"A": "</script>"}), title="<b>")
    recording = record(graph, f"out{ending}", size=(480, 270), tree=True, versus="ucs", duration=0.3)
    assert recording.frames > (ending != ".png")
    if ending == ".png":
        record(graph, "bare.png", size=(480, 270), versus="ucs")
        assert Path("bare.png").read_bytes() != Path("out.png").read_bytes()
    if ending == ".html":
        page = Path("out.html").read_text("utf-8")
        assert page.count("</script>") == page.count("<script") and "<b>" not in page
