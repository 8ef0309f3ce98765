"""A frame is made for the back row: a large board, large words, and shades that tell the order."""

import itertools
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from maze_viz import graph, load
from maze_viz.animations.generator import GeneratorAnimation
from maze_viz.core.algorithms import CLASSIC
from maze_viz.draw import theme
from maze_viz.draw.theme import themes
from maze_viz.draw.vector import Words
from maze_viz.explain.titles import without_key_hints
from maze_viz.export import FrameSource, Options
from maze_viz.worlds.graph.layout import positions_of
from maze_viz.worlds.maze.carving.timeline import CarvingTimeline
from maze_viz.worlds.maze.generators import Recipe
from maze_viz.worlds.maze.view.contours import segments
from tests.draw.pictures import slides_of
from tests.draw.test_drawing import contrast
from tests.support import oracle
from tests.support.commands import MAPS
from tests.support.mazes import mazes, open_field, sketch

BUNDLED = sorted(path for path in MAPS.rglob("*") if path.is_file())
SIZES = [(1280, 720), (1024, 768), (1080, 1080)]
WELCOME = load(MAPS / "welcome.maze")
FIVE = {"versus": CLASSIC[:4]}


def words_of(source, position):
    """Each piece of text outside the boards with the box round its ink, and every piece of text."""
    drawing = source.drawing(next(source.scenes([position])))
    layout, words = source.painter.layout, [shape for shape in drawing.shapes if isinstance(shape, Words)]
    boards = [picture.rect.union(picture.extent) for picture in layout.projections] + [
        room for room in layout.tree_rooms if room
    ]
    boxes = (Rect(0, 0, each.width, each.size * 0.8).move_to(midbottom=each.middle) for each in words)
    outside = [
        (each, box) for each, box in zip(words, boxes, strict=True) if Rect(box.center, (1, 1)).collidelist(boards) < 0
    ]
    return outside, [each.text for each in words]


def check_words(source):
    last = source.positions[-1] - source.animation.walk_length * source.animation.finished
    rooms = set()
    for position in (0, last // 2, last):
        outside, texts = words_of(source, position)
        assert min(words.size for words, _ in outside) >= 22
        assert all(Rect((0, 0), source.size).contains(box) for _, box in outside)
        assert not [
            (a.text, b.text) for (a, one), (b, two) in itertools.combinations(outside, 2) if one.colliderect(two)
        ]
        assert not [text for text in texts if text.endswith("…") or "Press " in text]
        rooms.add(tuple(source.painter.layout.projections[0].rect))
    assert len(rooms) == 1


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("narration", [False, True])
@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_no_word_is_small_cut_or_covered_and_the_board_holds_still(path, narration, size):
    is_endless = path.stem in ("depth-first-never-ends", "the-unsolvable-half")
    check_words(slides_of(load(path), size=size, narration=narration, steps=":30" if is_endless else ":"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("rivals", [1, 2, 3, 4])
@pytest.mark.parametrize("name", ["welcome.maze", "mixed-errands.maze", "lessons/romania-by-astar.graph"])
def test_nor_in_a_race(name, rivals, size):
    world = load(MAPS / name).using(course="standard")
    check_words(slides_of(world, versus=CLASSIC[:rivals], size=size))


def test_a_bar_s_count_stands_clear_of_a_longer_count_of_nodes_held():
    source = slides_of(load(MAPS / "lessons/romania-by-astar.graph").using(course="standard"), versus=CLASSIC[:2])
    boxes = {words.text: box for words, box in words_of(source, source.positions[-1])[0]}
    assert boxes["12"].centery == pytest.approx(boxes["9"].centery, abs=2)
    assert boxes["12"].left - boxes["9"].right >= 11


def test_a_race_s_shades_are_named_for_every_run():
    assert "Expanded or visited" in " ".join(words_of(slides_of(WELCOME, versus=["righthand"]), 1)[1])


def test_that_labels_are_missing_is_said_off_the_graph():
    edges = [(f"Room {a}00", f"Room {b}00", 1000 * a + b) for a, b in itertools.combinations(range(1, 14), 2)]
    source = slides_of(graph(edges, start="Room 100", goals="Room 900"), **FIVE)
    assert "some labels do not fit" in [words.text for words, _ in words_of(source, 1)[0]]
    source = slides_of(source.animation.world, overlay="g", **FIVE)
    said = " ".join(words.text for words, _ in words_of(source, 1)[0]).replace("\u00a0", " ")
    assert "g = cost so far" in said and "some labels do not fit" in said


@pytest.mark.parametrize("generator", ["backtracker", "kruskal", "wilson"])
def test_nor_with_a_generator_or_the_inspector(generator):
    animation = GeneratorAnimation(CarvingTimeline(Recipe(12, 8, generator, seed=1)))
    check_words(FrameSource(animation, Options(), False, lambda share: None))
    check_words(slides_of(WELCOME, inspector=True))


@pytest.mark.parametrize(("options", "share"), [({}, 0.6), (FIVE, 0.5)])
def test_the_boards_fill_most_of_the_frame(options, share):
    source = slides_of(WELCOME, **options)
    source.frame(9)
    assert sum(each.rect.width * each.rect.height for each in source.painter.layout.projections) >= share * 1280 * 720


@pytest.mark.parametrize(("width", "height", "is_beside"), [(10, 14, True), (40, 9, False)])
def test_the_words_stand_beside_a_tall_board_and_under_a_wide_one(width, height, is_beside):
    source = slides_of(sketch(*open_field(width, height)))
    outside, _ = words_of(source, 3)
    board = source.painter.layout.projections[0].rect
    assert all(box.left > board.right if is_beside else box.top > board.bottom for _, box in outside)


def test_cells_are_numbered_only_where_words_name_them():
    numbers = {"7", "13", "21"}
    assert not numbers & set(words_of(slides_of(WELCOME), 1)[1])
    assert numbers <= set(words_of(slides_of(WELCOME, narration=True), 1)[1])


@pytest.mark.parametrize(("title", "heading"), [(None, "A*"), ("Week 3 · search", "Week"), ("", "2")])
def test_the_title(title, heading):
    texts = words_of(slides_of(WELCOME, title=title), 2)[0]
    assert texts[0][0].text.startswith(heading)
    assert any("A*" in words.text for words, _ in texts) == (title != "")


def test_a_note_loses_only_its_hints_on_a_slide():
    note = "It is slow. Press 5 for A*.  Pressing on, it ends. Set it under Rules."
    assert without_key_hints(note) == "It is slow. Pressing on, it ends."
    assert without_key_hints("Two  spaces.\nPress on!") == "Two  spaces.\nPress on!"


@pytest.mark.parametrize("colours", themes().values(), ids=themes())
def test_the_shades_darken_steadily_and_the_palest_is_not_the_floor(colours):
    against_floor = [contrast(colours["floor"], each) for each in colours.cell_colours[theme.SHADE : theme.SCALE]]
    assert against_floor == sorted(against_floor)
    assert against_floor[0] > 1.3 and against_floor[-1] > 2.4 * against_floor[0]


def test_a_race_has_one_scale_and_bars_of_the_counts():
    source = slides_of(WELCOME, **FIVE)
    scene, _ = source.frame(source.positions[-1])
    counts = [run.timeline.expansions() for run in source.animation.runs]
    assert [(bar.value, bar.share) for bar in scene.bars] == [(count, count / max(counts)) for count in counts]
    assert [pane.result for pane in scene.panes] == [
        "cost 32",
        "cost 62 (+30)",
        "cost 54 (+22)",
        "cost 32",
        "cost 42 (+10)",
    ]
    for pane, picture, count in zip(scene.panes, source.painter.layout.projections, counts, strict=True):
        # The goal is counted last, and has no shade.
        assert pane.board.paint(picture).max() == theme.SHADE + (count - 2) * (theme.SHADE_STEPS - 1) // (
            max(counts) - 1
        )


def test_the_shades_of_a_quiz_do_not_tell_how_long_the_search_is():
    def painted(length):
        source = slides_of(sketch("S" + "." * length + "E", algorithm="bfs"), quiz=True)
        scene, _ = source.frame(5)
        return scene.panes[0].board.paint(source.painter.layout.projections[0])[0, :6].tolist()

    assert painted(6) == painted(30)


@given(mazes(mode="normal", stops=0, diagonal=False), st.integers(0, 12))
def test_a_contour_crosses_exactly_the_moves_from_within_its_level_to_beyond(maze, level):
    costs = nx.single_source_dijkstra_path_length(oracle.graph(maze), maze.start)
    values = np.full(maze.grid.costs.shape, np.nan)
    for (x, y), cost in costs.items():
        values[y, x] = cost
    moves = ((a, b) for a in costs for b in oracle.moves(maze, a) if costs[a] <= level < costs[b])
    points = {tuple(point) for point in segments(values, maze.grid.exits, level).reshape(-1, 2).tolist()}
    middles = {point for point in points if sum(point) % 1}
    assert middles == {((a[0] + b[0] + 1) / 2, (a[1] + b[1] + 1) / 2) for a, b in moves}


def test_romania_has_the_textbook_s_contours():
    source = slides_of(load(MAPS / "lessons" / "romania-by-astar.graph"), overlay="contours")
    board = source.frame(source.positions[-1])[0].panes[0].board
    assert [(level, {board.graph.nodes[node] for node in nodes}) for level, nodes in board.contours] == [
        (380, {"Arad"}),
        (400, {"Arad", "Sibiu"}),
        (418, {"Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"}),
    ]


@pytest.mark.parametrize("seed", range(20))
def test_a_graph_that_is_a_tree_hangs_from_its_start(seed):
    tree = nx.random_labeled_tree(8 + seed, seed=seed)
    world = graph(tree, start=0, goals=1)
    places = dict(zip(map(int, world.nodes), positions_of(replace(world, positions={})), strict=True))
    depths = nx.single_source_shortest_path_length(tree, 0)
    level = max(y for _, y in places.values()) / max(depths.values())
    assert all(places[node][1] == pytest.approx(depth * level, abs=0.02) for node, depth in depths.items())
    edges = list(nx.bfs_edges(tree, 0))
    for (a, b), (c, d) in itertools.permutations(edges, 2):
        assert not (depths[a] == depths[c] and places[a][0] < places[c][0] and places[b][0] >= places[d][0])
    assert len(set(places.values())) == len(places)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1080, 1080)])
def test_the_inspector_leaves_room_for_a_board_with_many_words(size):
    source = slides_of(load(MAPS / "mixed-hills.maze"), inspector=True, size=size)
    source.frame(30)
    assert source.painter.layout.projections[0].rect.width > 0.3 * size[0]
