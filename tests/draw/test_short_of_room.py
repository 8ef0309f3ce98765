"""Where room is short, a slide shows less before its type gets smaller."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import graph, load
from maze_viz.core.algorithms import CLASSIC
from maze_viz.draw.vector import Words
from maze_viz.text import number
from maze_viz.worlds.graph.view.initials import initials
from tests.draw.pictures import slides_of
from tests.draw.test_slides import BUNDLED, FIVE, SIZES, WELCOME, check_words, words_of
from tests.support.commands import MAPS

ROMANIA = load(MAPS / "lessons/romania-by-astar.graph")


def all_words(source, position):
    return [shape for shape in source.drawing(next(source.scenes([position]))).shapes if isinstance(shape, Words)]


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Arad", "Sibiu", "Rimnicu Vilcea"], ["A", "S", "R"]),
        (["Bath", "Bristol", "York", "B"], ["Ba", "Br", "Y", "B"]),
        (["New York", "New Haven", "Nome"], ["NY", "NH", "No"]),
        (["room1", "room2"], ["r1", "r2"]),
        (["room11", "room21"], None),
    ],
)
def test_initials(names, short):
    assert initials(names) == short


@given(st.lists(st.text("ab 1", min_size=1, max_size=5), unique=True, max_size=6))
def test_initials_are_short_and_all_differ(names):
    if short := initials(names):
        assert len(set(short)) == len(names) and all(1 <= len(each) <= 2 for each in short)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("options", [FIVE, {"versus": CLASSIC[:3]}, {"tree": True}, {"inspector": True}], ids=str)
def test_a_graph_in_a_small_pane_keeps_every_node_and_cost(options, size):
    source = slides_of(ROMANIA.using(course="standard"), size=size, **options)
    texts = [words.text for words in all_words(source, 2)]
    panes = len(source.animation.runs)
    assert all(texts.count(name[0]) >= panes or name in texts for name in ROMANIA.nodes)
    assert all(texts.count(number(edge.cost)) >= panes for edge in ROMANIA.edges)
    assert "some labels do not fit" not in texts


def test_initials_can_be_read_and_the_start_and_the_goal_are_named():
    words = all_words(slides_of(ROMANIA.using(course="standard"), **FIVE), 2)
    assert min(each.size for each in words if each.text in "AZOTLMDCSRFPBGUHEVIN" and each.text) >= 16
    assert [[each.text for each in words].count(role) for role in ("start", "goal", "Arad")] == [5, 5, 0]


def test_h_stays_under_an_overlay_about_it():
    world = ROMANIA.using(course="standard")
    assert "h 253" not in [each.text for each in all_words(slides_of(world, **FIVE), 2)]
    assert "h 253" in [each.text for each in all_words(slides_of(world, overlay="h", **FIVE), 2)]


@pytest.mark.parametrize("options", [{}, {"narration": True}, {"bare": True, "size": (640, 360)}], ids=str)
def test_a_graph_alone_keeps_its_names(options):
    assert set(ROMANIA.nodes) <= {words.text for words in all_words(slides_of(ROMANIA, **options), 2)}


def test_the_textbook_s_tree_is_whole_beside_its_graph():
    source = slides_of(ROMANIA, tree=True)
    assert min(words.size for words in all_words(source, source.positions[-1])) >= 13
    assert len(source.painter.layout.tree_nodes) == 16


def test_a_tree_is_folded_on_a_slide_and_whole_when_bare():
    jugs = load(MAPS / "lessons/formulating-the-jugs.puzzle")
    slide, bare = slides_of(jugs), slides_of(jugs, bare=True)
    last = bare.positions[-1]
    assert min(words.size for words in all_words(slide, last) if words.text.startswith(("fill", "pour"))) >= 14
    assert any(words.text.endswith(" moves") for words in all_words(slide, last))
    assert not any(words.text.endswith(" moves") for words in all_words(bare, last))


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_no_word_is_small_beside_the_inspector(path):
    source = slides_of(load(path), inspector=True, steps=":30")
    for position in (0, source.positions[-1] // 2, source.positions[-1]):
        assert min(words.size for words, _ in words_of(source, position)[0]) >= 22


def test_a_formula_takes_the_pseudocode_s_place_only_in_a_low_frame():
    lesson = load(MAPS / "lessons/08-blind-to-teleports.maze")
    low, square = (words_of(slides_of(lesson, inspector=True, size=size), 3)[1] for size in SIZES[::2])
    assert {"h(n) = the least of", "Admissible: fails"} <= set(low) and "Pseudocode" not in low
    assert {"h(n) = the least of", "Pseudocode"} <= set(square)


def test_the_words_grow_into_the_height_that_a_wide_board_leaves():
    source = slides_of(load(MAPS / "lessons/04-greedy-is-lured.maze"), size=(1080, 1080))
    check_words(source)
    assert min(words.size for words, _ in words_of(source, 3)[0]) >= 36
    assert source.painter.layout.projections[0].rect.width >= 1000


def test_a_race_of_five_leaves_no_place_empty_on_an_old_projector():
    source = slides_of(WELCOME, size=(1024, 768), **FIVE)
    source.frame(9)
    boards = [picture.rect for picture in source.painter.layout.projections]
    assert len({board.left for board in boards}) == 3 and min(board.width for board in boards) >= 290


def test_a_mark_with_two_meanings_has_one_key():
    texts = words_of(slides_of(WELCOME, versus=["hill-climbing"]), 1)[1]
    assert "Expanding or here" in texts and "Frontier or child" in texts


def test_two_wide_letters_fit_inside_their_node():
    source = slides_of(graph([("北京", "WW", 1)], start="北京", goals="WW"))
    widths = [words.width for words in all_words(source, 0) if words.text in ("北京", "WW")]
    assert len(widths) == 2 and max(widths) <= 1.8 * source.painter.layout.projections[0].radius


def test_h_stays_while_a_question_is_asked():
    source = slides_of(ROMANIA, tree=True)
    assert "h 253" not in [each.text for each in all_words(source, 2)]
    source = slides_of(ROMANIA, tree=True, quiz=True)
    assert "h 253" in [each.text for each in all_words(source, 2)]
