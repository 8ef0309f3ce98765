"""`.puzzle` files as people type them, and the names of a graph's moves."""

import random
from pathlib import Path

import pytest

from maze_viz import MazeError, load, record, save, solve
from maze_viz.worlds.graph import edits
from tests.support.commands import FIXTURES, MAPS
from tests.support.puzzles import FINITE, random_puzzle, typed

SLIDING = "puzzle: sliding"


@pytest.mark.parametrize(
    "text",
    [
        "puzzle: sliding\nstart: 1 2 3 / 4 _ 6 / 7 5 8\ngoal: 1 2 3 / 4 5 6 / 7 8 _",
        "PUZZLE : Sliding\r\n\r\nStart : 1,2,3; 4,0,6; 7,5,8\r\n",
        "Week 3 homework\npuzzle = 8-puzzle\nstart:\n  1 2 3\n  4 _ 6  # the gap\n\n  7 5 8\n",
        "start: 1 2 3\n4 0 6\n7 5 8\ngoal:\n1\t2\t3\n4\t5\t6\n7\t8\t0\npuzzle: sliding",
        "puzzle: sliding\nstart: [[1, 2, 3], [4, 0, 6], [7, 5, 8]]",
        "puzzle: sliding\nstart: (1, 2, 3, 4, 0, 6, 7, 5, 8)",
        "\ufeffpuzzle: sliding\nstart: 123/4_6/758",
        "puzzle: sliding\nstart: 123406758",
        "puzzle\uff1asliding\nstart\uff1a\uff11 2 3 | 4 x 6 | 7 5 8",
    ],
)
@pytest.mark.parametrize("name", ["a.puzzle", "a.txt"])
def test_a_file_as_people_type_it(text, name):
    Path(name).write_bytes(text.encode())
    assert solve(load(name)).path == ["1 2 3 / 4 _ 6 / 7 5 8", "1 2 3 / 4 5 6 / 7 _ 8", "1 2 3 / 4 5 6 / 7 8 _"]


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        (["puzzle: slidng"], "line 1: unknown puzzle 'slidng'; did you mean sliding?"),
        (["start: 1 2 / 3 _"], "no line says which puzzle"),
        ([SLIDING], "line 1: there is no line 'start:'"),
        ([SLIDING, "start: 1 2 / 2 _"], "line 2: start has no tile 3"),
        ([SLIDING, "start: 1 2 / 3 4"], "line 2: start has no gap"),
        ([SLIDING, "start: 1 2 3 / 4 _"], "line 2: the row '4 0' has 2 places"),
        ([SLIDING, "start: 1 2 3 4 5 _"], "line 2: 6 places make no square"),
        ([SLIDING, "start: 1 2 3 / 4 5 _", "goal: 1 2 / 3 4 / 5 _"], "line 3: the goal must have the start's shape"),
        ([SLIDING, "start: 1 2 / 3 _", "start: 2 1 / 3 _"], "line 3: line 2 has another start"),
        ([SLIDING, "strat: 1 2 / 3 _"], "line 2: unknown key 'strat'; did you mean start?"),
        ([SLIDING, "start: 1 2 / 3 _", "heuristic: gap"], "line 3: the heuristic gap is another problem's"),
        ([SLIDING, "start: 1 2 / 3 _", "diagonal: yes"], "line 3: unknown key 'diagonal'"),
        (["puzzle: jugs", "sizes: 3.5 5", "goal: 4"], "line 2: '3.5' in sizes is not a whole number"),
        (["puzzle: jugs", "sizes: 3 5", "goal: 4 0"], "line 3: goal has 2 numbers, and needs 1"),
        (["puzzle: jugs", "sizes: 3 5", "goal: 4", "start: 4 0"], "line 4: a jug of size 3 cannot hold 4"),
        (["puzzle: missionaries", "start: 1 3 left"], "line 2: the missionaries are outnumbered"),
        (["puzzle: hanoi", "discs: 64"], "line 2: '64' in discs is not a whole number from 1 to 12"),
        (["puzzle: hanoi", "discs: 3", "4"], "line 3: '4' is not understood"),
        (["puzzle: hanoi", "start: 1 2 / _ / _"], "line 2: give three pegs, each with its largest disc first"),
        (["puzzle: pancakes", "start: 1 2", "cost: 3"], "line 3: unknown cost '3'"),
        (["puzzle: vacuum", "dirt: 1 0", "at: 0"], "line 3: '0' in at is not a whole number from 1 to 2"),
        (["puzzle: vacuum", "dirt: 1 0 / 0 1"], "line 2: the vacuum world is one row"),
        (["puzzle: 15-puzzle", "start: 1 2 / 3 _"], "line 1: the start has 3 tiles"),
        ([SLIDING, "start: 1 2 / 3 _", "goal 1 2 / _ 3"], "line 3: 'goal 1 2 / _ 3' is not understood"),
        (["puzzle: hanoi", "goal: B"], "line 2: the goal of hanoi is fixed"),
        (["maze-viz-puzzle 2", "puzzle: hanoi"], "line 1: this is version 2 of the format"),
    ],
)
def test_bad_input_gets_its_place_and_its_cause(lines, error):
    with pytest.raises(MazeError) as raised:
        typed(*lines)
    assert error in str(raised.value)


@pytest.mark.parametrize("name", FINITE)
def test_what_is_written_is_read_back_under_any_name(name):
    for seed in range(15):
        save(puzzle := random_puzzle(name, random.Random(seed))[0], "saved.txt", format="puzzle")
        assert load("saved.txt") == puzzle


@pytest.mark.parametrize(
    "path",
    [FIXTURES / "stored" / "puzzle-1.puzzle", FIXTURES / "stored" / "graph-2.graph", *sorted(MAPS.rglob("*.puzzle"))],
    ids=lambda path: path.name,
)
def test_a_stored_file_opens_whole(path):
    save(load(path), copy := Path(path.name))
    assert copy.read_text("utf-8") == path.read_text("utf-8")


def test_the_stored_puzzle_means_what_it_meant():
    result = solve(load(FIXTURES / "stored" / "puzzle-1.puzzle"))
    assert (result.algorithm, result.path[0], result.cost, result.actions) == ("ucs", "3 1 2", 5, ["flip 3", "flip 2"])


def test_a_graph_s_moves_have_names():
    graph = load(FIXTURES / "stored" / "graph-2.graph")
    assert solve(graph).actions == solve(edits.renamed(graph, {"A": "B"})).actions == ["north", "up, #2"]
    record(graph, "graph.svg", steps=":0")
    assert "north / south: 1" in Path("graph.svg").read_text("utf-8")
    assert edits.remove_node(graph, "G").move_names == {("S", "A"): "north", ("A", "S"): "south"}
    with pytest.warns(UserWarning, match="the names of the moves"):
        save(graph, "graph.dot")
    Path("typed.graph").write_text("A -> B\nmove(B, A) = back")
    with pytest.raises(MazeError, match="line 2: no edge leads from 'B' to 'A'"):
        load("typed.graph")
