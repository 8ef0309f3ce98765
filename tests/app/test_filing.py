"""Opening, saving and quitting."""

import os
import re
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from maze_viz import generate, load
from maze_viz.app.dialogs import system
from maze_viz.formats import FORMATS, read_file
from tests.support.commands import FORMAT_FILES, MARKUP, linux_only
from tests.support.driver import edited
from tests.support.mazes import open_field, sketch, sketch_file


@pytest.mark.parametrize("name", ["hcmus.txt", "config.txt", "matrix.csv", "movingai.map.scen", "micromouse.txt"])
def test_a_dropped_file_opens(window, name):
    ui = window()
    ui.drop(FORMAT_FILES / name)
    assert ui.maze.drawing == ui.scene.panes[0].board.maze.drawing == load(FORMAT_FILES / name).drawing


def test_a_bad_file_gets_a_notice_and_the_maze_is_kept(window):
    ui = edited(window("S.E"))
    ui.drop(sketch_file("S?<b>E", name="[b]ad.txt"))
    assert "[b]ad.txt: line 1, column 2" in ui.notices
    assert (ui.maze.drawing, ui.dialog) == (sketch("S#E").drawing, None)


def test_the_open_dialog_takes_a_typed_path(window):
    ui = window()
    name = sketch_file("S..E", name=f"{MARKUP}é.txt")
    ui.keys("Ctrl+O")
    ui.type(name)
    ui.keys("Enter")
    ui.settle()
    assert (ui.maze.width, ui.scene.subtitle) == (4, f"{name} · Normal maze · 4 × 1")


@linux_only
@pytest.mark.parametrize(("script", "width"), [("echo chosen.txt", 4), ("exit 1", 3)])
def test_the_systems_dialog_is_used_where_there_is_one(window, monkeypatch, scratch, script, width):
    Path(sketch_file("#!/bin/sh", script, name="bin/zenity")).chmod(0o755)
    sketch_file("S..E", name="chosen.txt")
    monkeypatch.setenv("PATH", str(scratch / "bin"))
    monkeypatch.setattr(system, "may_have_dialogs", lambda: True)
    ui = window("S.E")
    ui.keys("Ctrl+O")
    ui.settle()
    assert (ui.maze.width, ui.dialog) == (width, None)


def test_the_open_dialog_goes_into_a_typed_folder_and_hides_hidden_files(window):
    ui = window()
    for name in ("in/a.txt", "in/.hidden"):
        sketch_file("S..E", name=name)
    ui.keys("Ctrl+O")
    ui.type("in")
    ui.keys("Enter")
    assert [entry.label for entry in ui.dialog.matches] == [f"..{os.sep}", "a.txt"]
    ui.type("a.txt")
    ui.keys("Enter")
    ui.settle()
    assert ui.workspace.document.path == Path("in/a.txt").resolve()


def test_double_clicks_in_the_open_dialog_do_one_thing_each(window):
    ui = window()
    for name in "abc":
        sketch_file(*open_field(9, 9), name=f"in/{name}")
    ui.keys("Ctrl+O")
    for label in (f"in{os.sep}", "c"):
        place = ui.spot(label).center
        for clicks in (1, 2):
            ui.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1, clicks=clicks)
            ui.post(pygame.MOUSEBUTTONUP, pos=place, button=1, clicks=clicks)
            ui.frames()
    assert ui.app.screen.board_at(place)
    assert (ui.workspace.document.path.name, ui.workspace.document.unsaved) == ("c", False)


def test_browsing_from_save_as_keeps_the_name(window):
    ui = window("S.E")
    Path("in").mkdir()
    ui.keys("Ctrl+Shift+S")
    ui.type("mine.maze")
    ui.press("Browse…")
    ui.keys("↓", "↓", "Enter", "Enter", "Enter")
    assert load("in/mine.maze").width == 3


def test_choosing_a_format_changes_only_the_ending(window):
    ui = window("S.E")
    ui.keys("Ctrl+Shift+S")
    ui.type("lesson 1.2")
    ui.keys("Enter")
    assert "choose one" in ui.dialog.error
    ui.keys("Tab", "→")
    assert (ui.dialog.fields[0].text, ui.dialog.error) == ("lesson 1.2.maze", "")
    for _ in FORMATS:
        ui.keys("→")
        assert re.fullmatch(r"lesson 1\.2\.(maz\.txt|[a-z]+)", ui.dialog.fields[0].text)


def test_save_asks_before_replacing_what_something_else_wrote(window):
    ui = edited(window(maze=load(sketch_file("maze-viz 1", "grid:", "S.E", name="a.maze"))))
    sketch_file("maze-viz 1", "grid:", "S...E", name="a.maze")
    ui.keys("Ctrl+S")
    assert load("a.maze").width == 5
    ui.press("Replace")
    assert load("a.maze").width == 3
    ui.click((1, 0), button=3)
    ui.keys("Ctrl+S")
    assert (ui.dialog, ui.workspace.document.unsaved) == (None, False)


@pytest.mark.parametrize(("second_name", "first_is_lost"), [("b.maze", False), ("a.maze", True)])
def test_each_maze_in_the_history_knows_its_own_file(window, second_name, first_is_lost):
    ui = edited(window(maze=load(sketch_file("maze-viz 1", "grid:", "S.E", name="a.maze"))))
    ui.keys("Ctrl+S", "G", "End", "Ctrl+S")
    ui.type(second_name)
    ui.keys("Enter")
    if first_is_lost:
        ui.press("Replace")
    ui.keys("Ctrl+Z")
    assert ui.workspace.document.unsaved == first_is_lost
    ui.keys("Ctrl+Y")
    assert (ui.workspace.document.path.name, ui.workspace.document.unsaved) == (second_name, False)


def test_opening_asks_before_dropping_unsaved_work(window):
    ui, other = edited(window("S.E")), sketch_file("S..E")
    ui.drop(other)
    ui.press("Cancel")
    assert ui.maze.width == 3
    ui.drop(other)
    ui.keys("Enter", "Enter")  # Save, under the name offered.
    ui.settle()
    assert (ui.maze.width, load("my.maze").drawing) == (4, sketch("S#E").drawing)


def test_quitting_asks_too(window):
    ui = edited(window("S.E"))
    for _ in range(2):
        ui.post(pygame.QUIT)
        ui.frames()
    assert ui.app.running
    ui.press("Discard")
    assert not ui.app.running


def test_a_drawing_that_a_generator_replaced_is_not_dropped_unasked(window):
    ui = edited(window("S.E"))
    ui.keys("G", "Ctrl+S", "C")
    assert ui.dialog is None
    assert "still being made" in ui.notices
    ui.keys("End", "G", "End", "Ctrl+Q", "Enter", "Enter")
    ui.settle()
    assert (ui.app.running, ui.dialog.title, load("my.maze").width) == (True, "Discard the other maze?", 13)
    ui.keys("Enter", "Ctrl+Z", "Ctrl+Z")
    assert (ui.maze.drawing, ui.workspace.document.unsaved_in_history) == (sketch("S#E").drawing, [])


def test_save_writes_a_native_file_in_place_but_never_a_course_file(window):
    ui = window(maze=load(sketch_file("S.E")))
    edited(ui).keys("Ctrl+S", "Enter")
    ui.settle()
    ui.click((1, 0), button=3)
    ui.keys("2", "Ctrl+S")
    ui.settle()
    assert (Path("maze.txt").read_text("ascii"), ui.dialog, ui.workspace.document.unsaved) == ("S.E\n", None, False)
    assert load("maze.maze") == ui.maze


def test_a_new_maze_is_not_saved_over_the_last_ones_file(window):
    ui = window(maze=load(sketch_file("maze-viz 1", "grid:", "S.E", name="mine.maze")))
    ui.keys("G", "End")
    ui.settle()
    ui.keys("Ctrl+S")
    assert ui.dialog.title == "Save as"


@pytest.mark.parametrize("name", [row.name for row in FORMATS.values() if row.writers and row.kind == "maze"])
def test_save_as_writes_every_format(window, name):
    ui = window("#####", "S.3.E", "#####")
    ui.keys("Ctrl+Shift+S", "Tab")
    while ui.dialog.fields[1].get() != name:
        ui.keys("→")
    ui.keys("Enter")
    ui.settle()
    if name not in ("maze", "sketch"):
        assert "its terrain" in ui.dialog.message and not list(Path().iterdir())
        ui.press("Write it anyway")
        ui.settle()
    (written,) = Path().iterdir()
    assert read_file(written)[1].name == ("matrix" if name == "xlsx" else name)


@pytest.mark.parametrize(
    ("maze", "stays_unsaved"),
    [
        (sketch("S.E"), False),
        (replace(sketch("S.E"), title="Mine"), True),
        (replace(generate(4, 4, seed=1), title=""), True),
    ],
    ids=["plain", "titled", "thin walls"],
)
def test_work_is_saved_only_by_a_file_that_holds_it_all(window, maze, stays_unsaved):
    ui = window(maze=maze)
    ui.keys("D")
    ui.click((1, 0))
    ui.keys("Ctrl+Q", "Enter")
    ui.type("copy.sketch")
    ui.keys("Enter")
    ui.settle()
    assert Path("copy.sketch").exists()
    assert ui.workspace.document.unsaved == ui.app.running == stays_unsaved


def test_a_new_maze_that_equals_the_last_is_not_saved_over_its_file_either(window):
    ui = window(maze=load(sketch_file("maze-viz 1", "grid:", "S.E", name="mine.maze")))
    ui.workspace.document.start_over(ui.maze)
    edited(ui).keys("Ctrl+S")
    assert load("mine.maze").cost((1, 0)) == 1
    assert ui.dialog.title == "Save as"


def test_save_as_asks_before_replacing(window):
    ui = window("S.E")
    sketch_file("precious", name="a.maze")
    ui.keys("Ctrl+Shift+S")
    ui.type("a")
    ui.keys("Enter", "Enter")
    assert (ui.dialog, Path("a.maze").read_text("ascii")) == (None, "precious\n")
