"""Each dialect, as written and as people save it."""

import io
import shutil
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from maze_viz import Maze, MazeError, load, solve
from maze_viz.core.settings import Settings
from maze_viz.formats import FORMATS, Hints, read_file
from maze_viz.formats.mazes import native, workbook
from maze_viz.formats.reading import read_source
from maze_viz.formats.source import Source
from maze_viz.worlds.graph.model import Graph
from tests.support.commands import FIXTURES, FORMAT_FILES
from tests.support.examples import examples
from tests.support.mazes import sketch, sketch_file

# The format, the cheapest cost worked out without the program, and part of each warning.
DIALECTS = {
    "sketch.txt": ("sketch", 5),
    "sketch-cs50.txt": ("sketch", 6),
    "sketch-lower.txt": ("sketch", 3),
    "sketch-short-rows.txt": ("sketch", 5),
    "hcmus.txt": ("hcmus", 6),
    "hcmus-short-row.txt": ("hcmus", 7),
    "hcmus-teleport.txt": ("hcmus", 3),
    "hcmus-digits.txt": ("hcmus", -2),
    "hcmus-second-count.txt": ("hcmus", 1),
    "hcmus-column-row.txt": ("hcmus", -2, "column row"),
    "hcmus-dropped.txt": ("hcmus", 7, "line 2: the teleport is dropped", "line 3: the bonus is dropped"),
    "hex.txt": ("hex", 8),
    "hex-loose.txt": ("hex", 8),
    "runner.maz.txt": ("runner", 7),
    "runner-empty-row.maz.txt": ("runner", 3),
    "matrix.map": ("matrix", 4),
    "matrix.csv": ("matrix", 4),
    "matrix.tsv": ("matrix", 4),
    "matrix-decimal-comma.csv": ("matrix", 4),
    "movingai.map.scen": ("scenario", 5 + 2**0.5),
    "pacman.lay": ("pacman", 4),
    "pacman-dots.lay": ("pacman", 4),
    "micromouse.txt": ("micromouse", 5),
    "micromouse-plus.txt": ("micromouse", 1),
}
TEXTS = [*sorted(FORMAT_FILES.iterdir()), FIXTURES / "stored" / "version-1.maze"]
SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "doubled": lambda text: text.replace("\n", "\r\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: f"\n{text}\n \n\n".encode(),
    "trimmed": lambda text: "\n".join(line.rstrip() for line in text.split("\n")).encode(),
    "padded": lambda text: text.replace("\n", "  \n").encode(),
}
TITLES = ["Sample maze A, été 2026", "# My maze", "Maze 1\n", "Exercise 3: 50% done; x marks walls"]
TITLES += ["Level 1\n=======", "Version 1", "Type A", "Maze"]


def picture(rows, side=1, mode="L", kind="PNG"):
    pixels = np.kron([[255 * (char != "#") for char in row] for row in rows], np.ones((side, side))).astype(np.uint8)
    Image.fromarray(pixels).convert(mode).save(data := io.BytesIO(), kind)
    return data.getvalue()


def loaded(data, name="dépôt de cartes.dat"):
    shutil.copy(FORMAT_FILES / "movingai.map", ".")
    Path(name).write_bytes(data)
    return load(name)


@pytest.mark.parametrize("name", DIALECTS)
def test_dialects(name):
    format_name, cost, *warnings = DIALECTS[name]
    maze, file_format = read_file(FORMAT_FILES / name)
    assert (file_format.name, solve(maze).cost) == (format_name, pytest.approx(cost))
    assert all(part in warning for part, warning in zip(warnings, maze.warnings, strict=True))


def test_both_spellings_of_a_config_give_one_maze():
    loose = load(FORMAT_FILES / "config-loose.txt")
    assert loose == load(FORMAT_FILES / "config.txt")
    assert loose.warnings == ("ignored the key COLOUR",)


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("path", TEXTS, ids=lambda path: path.name)
def test_files_as_people_save_them(path, way):
    assert loaded(SAVED_AS[way](path.read_text("utf-8"))) == load(path)


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("path", TEXTS, ids=lambda path: path.name)
def test_a_title_is_skipped_with_a_warning(path, title):
    maze = loaded(f"{title}\n{path.read_text('utf-8')}".encode("cp1252"))
    assert maze == load(path)
    is_comment = title.startswith("#") and path.name.startswith(("matrix", "config"))
    assert is_comment or any("title" in warning for warning in maze.warnings)


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("path", TEXTS[:-1], ids=lambda path: path.name)
def test_letter_case(path, case):
    assert loaded(case(path.read_text("utf-8")).encode()) == load(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("hello there\nworld", "not a maze"),
        ("S.#\n.?E", r"line 2, column 2: '\?' is not allowed"),
        ("#.?#\n#SE#", r"line 1, column 3"),
        ("S.a\n..E", r"line 1, column 3: 'a'"),
        ("S.S\n..E", r"more than one start, at \(0, 0\) and \(2, 0\)"),
        ("#S\t#\n#E##", "line 1, column 3: a tab"),
        ("1\n1 b\nxxx\nxS \nxxx", "line 2: 'b' is not a whole number"),
        ("1\n1 1 1 1 1\nxxx\nxS \nxxx", "line 2: a point is"),
        ("0\nxxxx\nxSS \nxxxx", "more than one start"),
        ("0\nxxxx\nxS  \n\nxxxx", "line 4: an empty line"),
        ("0\nxxxx\nxS  \nxxxx\n----", "line 5: '----' is not a row"),
        ("D5\nC7\n\n0,0\n1,1", r"disagree about 1 wall, such as \(0, 0\)-\(0, 1\)"),
        ("D7\n\n0,0\n2,0", r"exit \(2, 0\) is outside the 2x1"),
        ("D53\n95\n\n0,0\n1,1", "line 2: this row has 2 cells"),
        ("D53\n9Z6\n\n0,0\n1,1", "line 2, column 2: 'Z'"),
        ("DZ3\n956\n\n0,0\n1,1", "line 1, column 2: 'Z'"),
        ("D53\n956\n\n0,0", "the exit x,y"),
        ("1 2 1\n0 7 9", "line 2, column 2: '7' is not 0"),
        ("1,o,1\n2,0,9", "line 1, column 2: 'o'"),
        ("1,1,1\n#DIV/0!,2,9\n1,1,1", "line 2, column 1: '#DIV/0!'"),
        ("1 2 1\n0 9", "line 2: this row has 2 cells"),
        ("2 2 9\n0 0 0", "more than one start"),
        ("####\n  ##\n#   \n  ##\n####", r"first column has gaps at \(0, 1\) and \(0, 3\)"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "height is given as 3"),
        ("type octile\nheight 1\nwidth 2\nmap\n...", "line 5: the width is given as 2"),
        ("version 1\n0 gone.map 4 3 0 0 1 1 1", "line 2: the map 'gone.map' is not beside"),
        ("version 1\n0 movingai.map 5 3 0 0 1 1 1", "line 2: the scenario is for 5x3"),
        ("version 1\n0 movingai.map 4 3 2 0 1 1 1", r"line 2: the start \(2, 0\) is on a wall"),
        ("%%%%\n%PP%\n%%%%", "more than one Pac-Man"),
        ("o---o\n| G |", "line 2: the last row of posts is missing"),
        ("o---o---o\n| G  |  |\no---o---o", "line 2: this should be a row"),
        ("WIDTH=3", "no HEIGHT, ENTRY, EXIT, OUTPUT_FILE or PERFECT"),
        ("WIDTH=3\nPERFECT=maybe", "line 2: 'maybe' is neither"),
        ("maze-viz 4\ngrid:\nSE", "version 4 of the format"),
        ("maze-viz 1\nalgoritm: bfs\ngrid:\nSE", "line 2: unknown key 'algoritm'; did you mean algorithm"),
        ("maze-viz 1\nsize: 2x2\ngrid:\nSE", "the grid is 2x1"),
        ("maze-viz 1\nbonus: 1,0 -3\ngrid:\nS#E", r"bonus \(1, 0\) is on a wall"),
        ("a\0b", "not a text file"),
    ],
)
def test_a_broken_file_gets_one_line_with_the_place_and_the_cause(text, message):
    with pytest.raises(MazeError, match=message) as caught:
        loaded(text.encode(), "bad.txt")
    assert str(caught.value).startswith("bad.txt: ")
    assert "\n" not in str(caught.value)


def test_a_maze_without_its_first_line_is_told_the_current_version():
    with pytest.raises(MazeError, match=f"should be 'maze-viz {native.VERSION}'"):
        load(sketch_file("grid:", "SE"), format="maze")


@pytest.mark.parametrize(
    ("text", "format_name", "cost"),
    [
        ("1\t1\t1\n2\t1\t9\n  # a comment\n0\t1\t0", "matrix", None),
        ("2 1 9\t# a comment\n\n0 0 0", "matrix", 4),
        ("#####\n# a banner\n#####\n2 0 9", "matrix", 2),
        ("2,9", "matrix", 1),
        ("2.000000000000000000e+00 0.000000000000000000e+00 9.000000000000000000e+00", "matrix", 2),
        ("#######\n# SaE #\n#  a  #\n#######", "sketch", 2),
        ("My maze\n#######\n# SaE #\n#  a  #\n#######", "sketch", 2),
        ("abc.S\n#####\nabc.E", "sketch", 5),
        ("10\n#####\n#S.E#\n#####", "sketch", 2),
        ("2024\n####\n\n####", "runner", 3),
        ("# Q1\n####\n\n####", "runner", 3),
        ("#####\n00#0#\n#0000\n#####", "runner", 5),
        ("...\n.%.\nP%.", "pacman", 6),
        ("########\n# Maze #\n########\n%%%%\n%P.%\n%%%%", "pacman", 1),
        ("0\nxxxxx\nx  Sx\nxxExx", "hcmus", 2),
        ("0\nxxxxx\n     \nx  Sx\nxxxxx", "hcmus", 2),
        ("#1\n0\nx x\nxSx\nx x", "hcmus", 1),
        ("Exit = east\n0\nxxx\nxS \nxxx", "hcmus", 1),
        ("93\nC6\n\n0,0\n1,1\nNo path exists\nMade by Max", "hex", 2),
        ("2024\n9553\nC556\n\n0,0\n3,1", "hex", 4),
        (
            "42_PATTERN=1\nWALL.COLOUR=red\nWIDTH=2# wide\nHEIGHT=1\nENTRY=0,0\nEXIT=1,0\nOUTPUT_FILE=a\nPERFECT=1#",
            "config",
            1,
        ),
    ],
)
def test_files_that_could_be_taken_for_another_format(text, format_name, cost):
    maze, file_format = read_file(sketch_file(text))
    assert (file_format.name, solve(maze).cost) == (format_name, cost)


def test_a_formula_without_a_value_is_not_taken_for_floor():
    book = openpyxl.Workbook()
    for row in ([2, 1, 9, "# a comment"], ["# another"], [0, 1, 0]):
        book.active.append(row)
    book.save("a.xlsx")
    assert load("a.xlsx") == sketch("S#E", ".#.")
    book.active["B3"] = "=B1"
    book.save("a.xlsx")
    with pytest.raises(MazeError, match="line 3, column 2: a formula"):
        load("a.xlsx")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("2\t1\n\n1\t9", ["S#", "..", "#E"]),
        ("2\t0\n\n1\t9", ["S.", "#E"]),
        ("2,0\n,\n1,9", ["S.", "#E"]),
        ("S.#\n\n.#.\n..E", ["S.#", ".#.", "..E"]),
        ("#####\n#S  #\n\n#  E#\n#####", ["#####", "#S..#", "#..E#", "#####"]),
        ("%%%%\n%P %\n\n% .%\n%%%%", ["####", "#S.#", "#.E#", "####"]),
    ],
)
def test_an_empty_row_is_floor_only_where_the_floor_is_left_empty(text, rows):
    assert loaded(text.encode()) == sketch(*rows)


def test_a_wrong_stored_path_is_only_a_warning():
    assert loaded(b"D53\n956\nC57\n\n0,0\n2,2\nS\n").warnings == ("the stored path walks into a wall at (0, 0)",)


def test_points_that_fit_as_written_are_never_swapped():
    assert loaded(b"1\n1 2 -5\nxxxx\nxS  \nx+ x\nxxxx").bonuses == (((2, 1), -5),)


def test_the_format_can_be_named():
    assert load(sketch_file("####", " S  ", "####"), format="runner").start == (0, 1)
    assert load("maze.txt").start == (1, 1)


def test_scenarios_are_numbered_from_zero():
    path = FORMAT_FILES / "movingai.map.scen"
    assert load(path, scenario=0).ends == ((1, 1),)
    with pytest.raises(MazeError, match="choose from 0 to 1"):
        load(path, scenario=2)


@pytest.mark.parametrize("side", [1, 3])
@pytest.mark.parametrize(
    ("mode", "kind"),
    [*((mode, "PNG") for mode in ("1", "L", "P", "RGB", "RGBA", "LA", "I;16")), ("RGB", "BMP"), ("P", "GIF")],
)
def test_pictures(side, mode, kind):
    assert loaded(picture(["#.###", "#...#", "###.#"], side, mode, kind)) == sketch("#S###", "#...#", "###E#")


def test_a_picture_with_a_clear_background_or_a_margin():
    ink = np.array([[[0, 0, 0, 255 * (char == "#")] for char in row] for row in ("#.#", "#.#")], np.uint8)
    Image.fromarray(ink).save("clear.png")
    assert load("clear.png") == sketch("#S#", "#E#") == loaded(picture([".....", ".#.#.", ".#.#.", "....."], 2))


def test_a_picture_without_two_gaps_has_no_start():
    maze = loaded(picture(["#.#.#", "#...#", "###.#"]))
    assert maze.start is None
    assert "3 light cells" in maze.warnings[0]


def test_a_workbook_as_drawn():
    book = openpyxl.Workbook()
    for row in (["My maze"], [], [None, 1, 1.0, "1"], [None, 2, 1, 9], [], [None, 1, 1, 1]):
        book.active.append(row)
    book.active["Z40"].number_format = "0.00"
    book.create_sheet().append([5])
    book.save("drawn.xlsx")
    assert load("drawn.xlsx") == load("drawn.xlsx", format="matrix") == sketch("###", "S#E", "...", "###")


def test_version_1_opens_whole_and_is_written_as_version_3():
    path = FIXTURES / "stored" / "version-1.maze"
    maze = load(path)
    assert maze.settings == Settings(
        "mixed", "weighted-astar", "euclidean", 1.5, "greedy", 3, True, "WSEN", 2, True, True, "one-jump"
    )
    assert (maze.title, maze.note) == ("Everything: é <b>", "Every key of version 1.")
    assert (maze.start, maze.ends, maze.waypoints) == ((0, 0), ((3, 0), (3, 2)), ((0, 1), (2, 2)))
    assert (maze.bonuses, maze.teleports) == ((((1, 0), -7),), (((0, 2), (2, 0)),))
    assert maze.grid.costs.tolist() == [[1, 1, 1, 4], [1, 1, 0, 1], [1, 1, 9, 1]]
    assert maze.grid.walls.tolist() == [[0, 2, 0, 0], [0] * 4, [0] * 4]
    assert native.write(maze) == path.read_bytes().replace(b"maze-viz 1", b"maze-viz 3")


SEEDS = [path.read_bytes() for path in TEXTS] + [
    picture(["#.#", "#.#"], 2, kind=kind) for kind in ("PNG", "BMP", "GIF")
]
SEEDS += [path.read_bytes() for path in sorted((FIXTURES / "files").rglob("*.*"))]
SEEDS.append(workbook.write(sketch("S#E", "...")))
PIECES = st.sampled_from(
    [
        b"\n",
        b" ",
        b"\t",
        b",",
        b";",
        b"-",
        b"#",
        b"0",
        b"9",
        b"999",
        b"x",
        b"S",
        b"=",
        b"|",
        b"+",
        b"[",
        b"\xc2\xb2",
        b"\xd9\xa3",
    ]
)


@examples(2500)
@given(
    st.sampled_from(SEEDS),
    st.lists(
        st.tuples(st.integers(0, 400), st.integers(0, 12), PIECES | st.binary(max_size=3)), min_size=1, max_size=4
    ),
    st.none() | st.sampled_from(list(FORMATS)),
)
def test_a_mutated_file_gives_a_maze_or_a_maze_error(data, mutations, format_name):
    for place, length, piece in mutations:
        place %= len(data) + 1
        data = data[:place] + piece + data[place + length :]
    try:
        maze = read_source(Source(data, FORMAT_FILES / "mutant", Hints(format_name)))[0]
    except MazeError as error:
        assert str(error).isprintable()
    else:
        assert isinstance(maze, Maze | Graph)
