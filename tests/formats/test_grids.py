"""Grids, drawings and pictures in any style are read right or refused, never wrong."""

import csv
import io
import random
from dataclasses import replace
from pathlib import Path

import networkx as nx
import numpy as np
import openpyxl
import pytest
from PIL import Image, ImageDraw

from maze_viz import MazeError, generate, load, save, solve
from maze_viz.formats.hints import Ambiguous, Hints
from maze_viz.formats.reading import read_source
from maze_viz.formats.source import Source
from tests.support import styles
from tests.support.commands import FIXTURES
from tests.support.examples import TIMES
from tests.support.mazes import sketch, sketch_file

CASES = FIXTURES / "files"
ROOM = ["#######", "#S..#.#", "###.#.#", "#....E#", "#######"]
BITS = [[int(char == "#") for char in row] for row in ROOM]


def room(symbols, separator="", above=(), below=()):
    """`symbols` stand for wall, floor, start and end."""
    rows = (separator.join(row.translate(str.maketrans("#.SE", symbols))) for row in ROOM)
    return "\n".join([*above, *rows, *below])


@pytest.mark.parametrize(
    "case",
    list(csv.DictReader((CASES / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")),
    ids=lambda case: case["file"],
)
def test_the_cases(cli, case):
    (row,) = cli(*case["command"].split(), CASES / case["file"], "--json").rows
    assert row["cost"] == int(case["answer"].split()[0])
    assert len(row["warnings"]) <= 1


def read_back(data, floor, ends, is_thin):
    """Whether it was read. If so, it must be the maze that was written."""
    try:
        maze = read_source(Source(data))[0]
    except MazeError:
        return False
    places = {maze.start, *maze.ends}
    if is_thin:
        assert ((maze.grid.exits & 2 > 0)[:, :-1] == floor[1::2, 2:-1:2]).all()
        assert ((maze.grid.exits & 4 > 0)[:-1] == floor[2:-1:2, 1::2]).all()
        places = {(2 * x + 1, 2 * y + 1) for x, y in places}
    else:
        assert np.array_equal(maze.grid.costs, floor)
    assert places == set(ends)
    assert solve(maze).cost * (1 + is_thin) == styles.cost(floor, *ends)
    return True


def answered(data, hints):
    """Each reading that the answers to a file's questions lead to."""
    try:
        return [read_source(Source(data, hints=hints))[0]]
    except Ambiguous as question:
        return [maze for answer in question.answers.values() for maze in answered(data, replace(hints, **answer))]
    except MazeError:
        return []


def test_text_in_random_legends_headers_and_separators():
    """Each is read right, or gets a question with the right answer among those offered."""
    asked = 0
    for text, floor, ends in (styles.as_text(random.Random(seed)) for seed in range(300 * TIMES)):
        if not read_back(text.encode(), floor, ends, is_thin=False):
            asked += 1
            offered = [
                (maze.grid.costs.tolist(), {maze.start, *maze.ends}) for maze in answered(text.encode(), Hints())
            ]
            assert (floor.tolist(), set(ends)) in offered, text
    assert asked < 0.2 * 300 * TIMES


def test_thin_walls_in_random_styles():
    written = [styles.as_lines(random.Random(seed)) for seed in range(100 * TIMES)]
    assert all(read_back(text.encode(), *truth, is_thin=True) for text, *truth in written)


def test_pictures_in_random_styles():
    assert all(read_back(*styles.as_picture(random.Random(seed))) for seed in range(30 * TIMES))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (room("*.SF"), "read * as wall, F as the end"),
        (room("+ SE"), "read + as wall"),
        (room("#.SE", below=["-------"]), "skipped line 6"),
        (room("1023", ", ").replace("\n", ", \n") + ",", "read 1 as wall"),
        (room("%-P.", above=["1 1", "3 5", "5 7"]), "read line 3 as the size"),
        ("\n".join(f"|{row}|" for row in room("X SE", "|").split("\n")), "read | as a separator"),
        (room("# SE", " "), "read every second space as a separator"),
        (
            room("#.SE", above=["5 7"], below=["", "Good luck"]),
            "read line 1 as the size; skipped line 8 as a title or a note",
        ),
        (room("⬛⬜🐭🧀"), "read ⬛ as wall, ⬜ as floor, 🐭 as the start, 🧀 as the end"),
        (room("1000", ",", below=["start: 1,1", "goal: 5,3"]), "as (x, y) from 0"),
        (room("1000", " ", above=["5 7", "1 1", "3 5"]), "as (row, column) from 0"),
        (
            "int maze[5][7] = {\n" + "\n".join(f"  {{{row}}}," for row in room("1023", ", ").split("\n")) + "\n};",
            "2 as the start",
        ),
        (f"moves = [(0, 1), (1, 0)]\nmaze = np.array({BITS})\nstart, goal = (1, 1), (3, 5)", "(row, column)"),
        (f'{{"grid": {ROOM}}}'.replace("'", '"'), None),
    ],
    ids=range(14),
)
def test_what_is_guessed_is_said_in_one_warning(text, warning):
    maze = load(sketch_file(text))
    assert maze == sketch(*ROOM)
    assert [warning in each for each in maze.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S0000\n11110\n11110\n1111E", "with 1 as wall, or with 0 as wall; give --legend"),
        ("S.*.\n.**.\n.*.E", r"\* could be wall or a waypoint"),
        (room("X.se").replace("X....e", "X.?..e"), r"line 4, column 3: '\?' could mean anything"),
        (room("X.se") + "X", "line 5: this row has 8 cells and the others have 7"),
        (room("1023", " ", above=["7 6"]), "line 1: the size is given as 7 by 6, but there are 5 rows"),
        ("3 3\n0 1\n2 2\n0 0 0\n0 1 0\n0 0 0", r"could be \(x, y\) from 0 or \(row, column\) from 0"),
        ("+--+--+\n|S    |\n+  +--+\n|    E|", "last row of walls is missing"),
        ("[[0, 1, 0, 0], [0, 0, 0]]", "row 2 of the list has 3 cells"),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,0,0,0', "disagree about their wall"),
        ('cell,E,W,N,S\n"(1, 1)",0,0,0,0\n"(2, 2)",0,0,0,0', r"\(1, 2\) is missing"),
        ("[2,3]\n(0,0)\n(2,1)\n(1,1,1)", "line 4: this should be a wall"),
        ("[[0, 1, 0, 0], [0, NaN, 1, 0], [0, 0, 0, 3]]", "a cell of the list is nan"),
        ("0,1,0,0\n0,nan,1,0\n0,0,0,E", "line 2, column 2: 'nan' could mean anything"),
        (room("#.SE", above=["2", "1 2 -5", "3 3 -5"]), "line 2: '1 2 -5' holds numbers that are not understood"),
        ("%PDF-1.4\n1 0 obj", "it is application/pdf"),
    ],
    ids=range(15),
)
def test_a_refusal_names_the_real_cause(text, message):
    with pytest.raises(MazeError, match=message):
        load(sketch_file(text))


@pytest.mark.parametrize("separator", ",;")
def test_a_spreadsheets_padded_title_and_blank_rows_are_no_floor(separator):
    rows = ["Week 3,,,,", ",,,,", "1,1,1,1,1", "1,S,0,0,1", "1,1,1,0,1", "1,F,0,0,1", "1,1,1,1,1", ",,,,", ",,,,"]
    maze = load(sketch_file(*(row.replace(",", separator) for row in rows)))
    assert maze.drawing == sketch("#####", "#S..#", "###.#", "#E..#", "#####").drawing


def test_a_damaged_picture_is_called_one():
    Path("cut.jpg").write_bytes((CASES / "blocks.jpg").read_bytes()[:300])
    with pytest.raises(MazeError, match="this picture is damaged"):
        load("cut.jpg")


def test_a_legend_states_the_roles(cli):
    path = sketch_file("2 0 0 0 0", "1 1 1 1 0", "1 1 1 1 0", "1 0 0 0 3")
    assert cli("solve", path, "--legend", "wall=1 floor=0 start=2 end=3", "--json").rows[0]["warnings"] == []
    assert load(path, legend="wall=0 floor=1 end=3") == sketch("S####", "....#", "....#", ".###E")
    assert load(sketch_file("S.*", "**E"), legend="wall=*") == sketch("S.#", "##E")
    assert load(sketch_file("a~ 7", "|+-z"), legend="wall=+-| floor=space,~ terrain=7 start=z end=a") == sketch(
        "E..7", "###S"
    )


@pytest.mark.parametrize(
    ("legend", "message"),
    [
        ("X", "is not a list of roles"),
        ("wal=X", "did you mean wall"),
        ("wall=x", "the legend has x, but the grid holds X"),
        ("wall=X floor=X", "two roles"),
        ("start=. wall=X floor=s", "more than one start"),
    ],
)
def test_a_bad_legend(legend, message):
    with pytest.raises(MazeError, match=message):
        load(sketch_file(room("X.se")), legend=legend)


@pytest.mark.parametrize("blocks", [False, True])
@pytest.mark.parametrize("size", [(5, 4), (30, 3)])
def test_our_own_terminal_output(cli, size, blocks):
    save(maze := generate(*size, seed=2, blocks=blocks, pattern=None), "a.maze")
    assert load(sketch_file(cli("solve", "a.maze").out)).drawing == maze.drawing


def test_underscores():
    maze = load(sketch_file("  _______", "|_  |   |", "|  _|_| |", "|______ |"))
    assert (maze.width, maze.height, maze.start, maze.ends) == (4, 3, (0, 0), ((3, 2),))


def test_a_workbook_with_letters():
    book = openpyxl.Workbook()
    for row in ROOM:
        book.active.append([{"#": "W", ".": None}.get(char, char) for char in row])
    book.save("a.xlsx")
    assert load("a.xlsx") == sketch(*ROOM)


def test_a_drawn_route_and_light_lines_do_not_change_a_picture():
    plain = Image.open(CASES / "thin_lines.png").convert("RGB")
    solved = plain.copy()
    ImageDraw.Draw(solved).line([(8, 0), (8, 9), (25, 9), (25, 25)], "red", 2)
    for picture in (solved, plain.point(lambda shade: 255 - shade)):
        picture.save(data := io.BytesIO(), "PNG")
        assert read_source(Source(data.getvalue()))[0] == load(CASES / "thin_lines.png")


@pytest.mark.parametrize(
    ("title", "encoding"), [("Лабиринт", "cp1251"), ("迷路の問題", "shift_jis"), ("Größe", "cp1252")]
)
def test_a_title_in_an_older_encoding(title, encoding):
    Path("a.maze").write_bytes(f"maze-viz 1\ntitle: {title}\ngrid:\nS.E\n".encode(encoding))
    maze = load("a.maze")
    assert maze.title == title and "is not UTF-8, and was read as" in maze.warnings[0]


@pytest.mark.parametrize(
    ("rows", "symbol", "ground", "item"),
    [(["..+..", "S.+.E", "..+.."], "+", "wall", "bonus"), (["S**#.", ".#**E", "....."], "*", "floor", "waypoint")],
)
def test_items_that_could_be_a_wall_or_a_drawn_route_get_a_question(rows, symbol, ground, item):
    with pytest.raises(MazeError, match=f"could be {ground} or a {item} here; give --legend"):
        load(sketch_file(*rows))
    assert load(sketch_file(*rows), legend=f"{item}={symbol}") == sketch(*rows) == load("maze.txt", format="sketch")


def test_items_in_a_row_among_walls_are_items():
    maze = load(sketch_file("S.#..", "+++#.", "....E"))
    assert (len(maze.bonuses), maze.warnings) == (3, ())


def test_a_route_alone_does_not_turn_the_walls_into_floor():
    path = sketch_file("S0100", "11111", "01010", "0011E", "00100")
    with pytest.raises(MazeError, match=r"with . as wall, or with . as wall"):
        load(path)
    assert not solve(load(path, legend="wall=1")).found


def test_a_grid_of_bits_with_no_border_and_no_ends_is_settled_by_the_start(cli):
    path = sketch_file("0 1 0 0 0", "0 1 0 1 0", "0 0 0 1 0")
    assert cli("solve", path, "--start", "0,0", "--end", "4,2", "--json").json["cost"] == 10
    assert "give --legend" in cli("solve", path, "--start", "1,0", "--end", "1,1").error
    assert "give --legend" in cli("convert", path, "out.maze").error


@pytest.mark.parametrize("note", ["0 = wall, 1 = path", "# 0 is a wall", "Walls: 0", "Key: 1 - free; 0 - blocked"])
@pytest.mark.parametrize("marks", ["SE", "29"])
def test_a_note_beside_the_grid_states_its_roles(note, marks):
    rows = [" ".join(row) for row in (f"{marks[0]}0000", "11110", "01110", f"1111{marks[1]}")]
    assert (
        load(sketch_file(*rows, note)) == load(sketch_file(note, *rows)) == sketch("S####", "....#", "#...#", "....E")
    )


@pytest.mark.parametrize("wall", "*#X")
def test_a_ring_of_spaces_is_floor(wall):
    rows = [" " * 9, " ####### ", " #S #E # ", " ## ## # ", "    #    "]
    assert solve(load(sketch_file(*(row.replace("#", wall) for row in rows)))).cost == 27


def test_an_indent_is_no_floor():
    assert load(sketch_file("  S.#", "  ###", "  ..E")) == sketch("S.#", "###", "..E")
    with pytest.raises(MazeError, match="line 1: the spaces before every row could be floor or a margin"):
        load(sketch_file(" XXXXXXX", " Xs Xe X", " XX XX X", "    X"))


@pytest.mark.parametrize("separator", ["", " ", ",", "\t"])
def test_a_grid_of_costs(cli, separator):
    costs = np.random.default_rng(1).integers(1, 10, (6, 7))
    path = sketch_file(*(separator.join(map(str, row)) for row in costs))
    graph = nx.grid_2d_graph(6, 7).to_directed()
    wanted = nx.shortest_path_length(graph, (0, 0), (5, 6), lambda _, cell, __: costs[cell])
    assert cli("solve", path, "--start", "0,0", "--end", "6,5", "--json").json["cost"] == wanted


def test_costs_with_walls_and_marks():
    assert load(sketch_file("S 2 # 1 3", "1 5 -1 7 1", "3 2 1 1 G")) == sketch("S2#.3", ".5#7.", "32..E")
    with pytest.raises(MazeError, match="0 could be a wall or not; give --legend"):
        load(sketch_file("S 2 0 1 3", "1 5 0 7 1", "3 2 1 1 G"))
    with pytest.raises(MazeError, match="line 2, column 2: '15' is past the limit of 9"):
        load(sketch_file("4 2 4 1 3", "1 15 6 7 1", "3 2 1 1 2"))


@pytest.mark.parametrize("seed", range(12))
def test_wall_bits_in_any_order(seed):
    rng = random.Random(seed)
    floor, bits, are_walls = styles.carved(rng, 6, 5), rng.sample((1, 2, 4, 8), 4), seed % 2
    sides = floor[:-1:2, 1::2], floor[1::2, 2::2], floor[2::2, 1::2], floor[1::2, :-1:2]
    values = sum(bit * (is_open != are_walls) for bit, is_open in zip(bits, sides, strict=True))
    maze = load(sketch_file(*map(" ".join, values.astype(str))))
    assert 2 * solve(maze, start=(0, 0), end=(5, 4)).cost == styles.cost(floor, (1, 1), (11, 9))


@pytest.mark.parametrize(
    "text",
    [
        '{"width": 4, "height": 2, "start": [0, 0], "goal": [2, 0], "walls": [[1, 0], [3, 1]]}',
        '{"rows": 2, "cols": 4, "start": [0, 0], "end": [0, 2], "obstacles": [[0, 1], [1, 3]]}',
        '{"width": 4, "height": 2, "start": [0, 0], "goal": [0, 2], "walls": [[0, 1], [1, 3]]}',
        '{"size": [4, 2], "start": {"x": 0, "y": 0}, "goal": {"x": 2, "y": 0},\n'
        '"blocked": [{"x": 1, "y": 0}, {"x": 3, "y": 1}]}',
        "WIDTH, HEIGHT = 4, 2\nstart, goal = (0, 0), (2, 0)\nwalls = [(1, 0), (3, 1)]",
    ],
)
def test_a_list_of_walls(text):
    assert load(sketch_file(text)) == sketch("S#E.", "...#")


@pytest.mark.parametrize("seed", range(16))
def test_pictures_with_ruling_flat_ends_and_coloured_spots(seed):
    assert read_back(*styles.as_drawing(random.Random(seed)))
