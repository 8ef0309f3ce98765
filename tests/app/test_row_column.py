"""Cells spelled as (row, column)."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from maze_viz import record
from maze_viz.animations.animation import Still
from maze_viz.animations.row_column import as_row_column, scene_for
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.draw.scene import Display
from maze_viz.worlds.maze.generators import GENERATORS
from tests.support.mazes import sketch, sketch_file

ROWS = "..S..", "....E"
TOGGLE = "cells as row"


def cells(ui):
    return re.findall(r"\((\d+), (\d+)\)", " ".join(ui.texts()))


@pytest.mark.parametrize("action", [*ALGORITHMS, "all-five", *(f"generate-{name}" for name in GENERATORS)])
def test_every_cell_on_the_screen_is_turned_round(window, action):
    ui = window(*ROWS, diagonal=True, heuristic="manhattan")
    ui.app.do(action)
    ui.until(lambda: not ui.parts.jobs.running)
    ui.hover(ui.point((3, 1)))
    for step in (0, 2, 5):
        ui.player.seek(step)
        before = cells(ui)
        ui.app.do("row-column")
        assert before
        assert cells(ui) == [(y, x) for x, y in before]
        ui.app.do("row-column")


def test_it_says_that_it_is_on_and_the_order_of_ties_stays_true(window):
    ui = window(*ROWS, algorithm="ucs", ties="name")
    ui.command(TOGGLE)
    ui.keys("→", "→")
    assert ui.scene.subtitle.startswith("Cells as (row, column)")
    assert "(row, column)" in ui.texts()
    assert "Expand (0, 1): its g = 1 ties with (1, 2), and it comes first by column, then row." in ui.scene.caption
    ui.keys("U")
    assert "take the first by column, then row" in " ".join(ui.texts())


def test_the_users_words_and_a_plug_ins_errors_are_left_alone(window):
    ui = window(maze=replace(sketch(*ROWS), title="From (2, 0)", note="See (4, 1)"))
    ui.command(TOGGLE)
    assert (ui.scene.caption, "From (2, 0)" in ui.scene.subtitle) == ("See (4, 1)", True)
    ui.drop(sketch_file("raise KeyError((7, 8))", name="broken.py"))
    assert ("7", "8") in cells(ui)
    source = "def search(problem):", "    problem.successors(problem.start)", "    raise KeyError((5, 6))"
    ui.drop(sketch_file(*source, name="mine.py"))
    ui.keys("End")
    ui.settle()
    assert ("5", "6") in cells(ui)
    ui.keys("V")
    ui.settle()
    assert "(5, 6)" in ui.scene.caption
    assert ("6", "5") not in cells(ui)


def test_forms_and_notices_follow_it(window):
    ui = window(*ROWS)
    ui.command(TOGGLE)
    ui.click((0, 1), held="Alt")
    assert "(1, 0) is never expanded" in ui.texts()
    ui.command("draw at")
    assert "row,column" in ui.texts()
    ui.type("3,0")
    ui.keys("Enter")
    assert "The cell (3, 0) is outside the grid of 2 rows and 5 columns" in ui.texts()
    ui.keys("Ctrl+A")
    ui.type("0,3")
    ui.keys("Enter", "End")
    assert ui.maze.cost((3, 0)) == 0
    ui.command("expanded a cell")
    ui.type("0,2")
    ui.keys("Enter")
    assert ui.player.position == 1


def test_exports_keep_it(window, cli):
    ui = window(*ROWS)
    ui.command(TOGGLE)
    ui.keys("R")
    ui.settle()
    recorded = next(Path("recordings").iterdir()).read_bytes()
    assert recorded == record(sketch(*ROWS), fps=1, narration=True, row_column=True).data
    ui.keys("Ctrl+E")
    ui.press("Format: HTML")
    ui.keys("Enter")
    ui.settle()
    cli("record", sketch_file(*ROWS), "-o", "recordings/cli.html", "--row-column")
    pages = [path.read_text("utf-8") for path in Path("recordings").glob("*.html")]
    assert ["only the start, (0, 2)." in page for page in pages] == [True, True]


def test_a_field_that_is_added_later_is_covered():
    @dataclass(frozen=True)
    class Later:
        lines: dict[str, list[tuple[str, int]]]

    class WithLater(Still):
        def scene(self, position, display):
            return replace(super().scene(position, display), inspection=Later({"a": [("At (1, 2)", 3)]}))

    assert scene_for(WithLater(sketch("SE")), 0, Display(row_column=True)).inspection == Later(
        {"a": [("At (2, 1)", 3)]}
    )


@pytest.mark.parametrize("text", ["Loaded lab (1, 2).py", "a/(1, 2)/b.maze: it is empty", "'at (1, 2)' is not a cell"])
def test_file_names_and_quotations_name_no_cells(text):
    assert as_row_column(f"{text}; the walker's cell is (3, 4).") == f"{text}; the walker's cell is (4, 3)."
