import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import MazeError, generate, load, save, solve
from maze_viz.core.settings import Settings
from maze_viz.formats import FORMATS, WouldLose, read_file, write_file
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze
from tests.support import oracle
from tests.support.examples import examples
from tests.support.mazes import mazes, sketch

WRITERS = [(row.name, ending) for row in FORMATS.values() if row.kind == "maze" for ending in row.writers]
HOLD_ITEMS = "maze", "sketch", "hcmus"


def holdable(name, seed):
    """A random maze of all that a format can hold, and no more."""
    rng = random.Random(seed)
    width, height = rng.randint(5, 9), rng.randint(5, 9)
    if FORMATS[name].thin_walls:
        return replace(generate(width, height, seed=seed, perfect=seed % 2), title="")
    dearest = 9 if name == "sketch" else 1
    costs = np.pad([[rng.choice([0, 1, rng.randint(1, dearest)]) for _ in range(width)] for _ in range(height)], 1)
    start, end, *spare = rng.sample([(x + 1, y + 1) for x in range(width) for y in range(height)], 6)
    gaps = FORMATS[name].gaps
    start, end = (0, 1) if "start" in gaps else start, (width + 1, end[1]) if gaps else end
    for x, y in (start, end, *spare):
        costs[y, x] = 1
    if name == "movingai":
        return Maze(Grid(costs), settings=Settings(diagonal=True))
    if name not in HOLD_ITEMS:
        return Maze(Grid(costs), start, [end])
    pads = tuple(sorted(spare[2:], key=lambda cell: cell[::-1]))
    return Maze(
        Grid(costs), start, [end], [(spare[0], -5 if name == "sketch" else -seed % 99 - 99)], [spare[1]], (pads,)
    )


@pytest.mark.parametrize(("name", "ending"), WRITERS)
@examples(20)
@given(st.integers(0, 10**6))
def test_what_a_format_can_hold_survives_a_round_trip(name, ending, seed):
    maze = holdable(name, seed)
    assert write_file(maze, f"maze{ending}", name) == []
    back, found = read_file(f"maze{ending}")
    assert (back, back.warnings) == (maze, ())
    assert found.name == ("matrix" if ending == ".xlsx" else name)


@examples(200)
@given(mazes(), st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=12))
def test_the_native_format_holds_everything(maze, words):
    maze = replace(maze, title=words, note=words[::-1])
    save(maze, "all.maze")
    assert load("all.maze") == maze


@pytest.mark.parametrize("name", [row.name for row in FORMATS.values() if row.writers and row.kind == "maze"])
@given(mazes(stops=1))
def test_nothing_that_changes_the_answer_is_lost_without_force(name, maze):
    maze = replace(maze, settings=Settings())
    if maze.missing or (maze.grid.thin and not FORMATS[name].thin_walls):
        return
    Path("out").unlink(missing_ok=True)
    try:
        needs_naming = any("--format" in warning for warning in write_file(maze, "out", name))
    except MazeError:
        assert not Path("out").exists()
    else:
        assert oracle.optimum(load("out", format=name if needs_naming else None)) == oracle.optimum(maze)


def test_the_refusal_says_what_would_be_lost():
    maze = sketch("S3+*aaE", diagonal=True)
    with pytest.raises(
        WouldLose, match="terrain, its bonuses, its waypoints, its teleports or diagonals being on; use --force"
    ):
        save(maze, "out.csv")
    with pytest.warns(UserWarning):
        save(maze, "out.csv", force=True)
    assert Path("out.csv").read_text("ascii") == "2,0,0,0,0,0,9\n"


@pytest.mark.parametrize(("path", "extra"), [("a.sketch", 0), ("a.maz.txt", 2), ("a.png", 2)])
def test_thin_walls_become_blocks_with_a_warning(path, extra):
    maze = replace(generate(6, 5, seed=1), title="")
    with pytest.warns(UserWarning, match="costs change"):
        save(maze, path)
    assert solve(load(path)).cost == 2 * solve(maze).cost + extra


@pytest.mark.parametrize(("path", "name", "message"), [("a.txt", None, "add --to"), ("a", "config", "read only")])
def test_a_format_that_cannot_be_chosen(path, name, message):
    with pytest.raises(MazeError, match=message):
        save(sketch("SE"), path, format=name)


def test_a_workbook_has_square_coloured_cells_and_no_text():
    write_file(replace(sketch("S#", ".E"), title="=1+1"), "a.xlsx")
    sheet = openpyxl.load_workbook("a.xlsx").active
    assert list(sheet.values) == [(2, 1), (0, 9)]
    assert round(sheet.column_dimensions["A"].width * 7) == sheet.sheet_format.defaultRowHeight * 4 / 3
    assert [sheet[cell].fill.fgColor.rgb[2:] for cell in ("A1", "B1", "B2")] == ["F8821A", "2B3245", "4C8DFF"]
