"""Opening, saving, quitting, recording, and what comes back at the next launch."""

import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from PIL import Image

from maze_viz import generate, load, record
from maze_viz.app import recorder
from maze_viz.app.dialogs import system
from maze_viz.app.preferences import home_folder
from maze_viz.app.window import launched
from maze_viz.formats import FORMATS, read_file
from maze_viz.render.theme import find_theme
from tests.support.commands import FIXTURES, linux_only
from tests.support.driver import driven
from tests.support.mazes import sketch, sketch_file


@pytest.fixture(autouse=True)
def no_system_dialogs(monkeypatch):
    monkeypatch.setattr(system, "may_have_dialogs", lambda: False)


def edited(ui):
    ui.click((1, 0))
    assert ui.workspace.document.unsaved
    return ui


@pytest.mark.parametrize("name", ["hcmus.txt", "config.txt", "matrix.csv", "movingai.map.scen", "micromouse.txt"])
def test_a_dropped_file_opens(window, name):
    ui = window()
    ui.drop(FIXTURES / "formats" / name)
    assert ui.maze.drawing == ui.scene.panes[0].board.maze.drawing == load(FIXTURES / "formats" / name).drawing


def test_a_bad_file_gets_a_notice_and_the_maze_is_kept(window):
    ui = edited(window("S.E"))
    ui.drop(sketch_file("S?<b>E", name="[b]ad.txt"))
    assert "[b]ad.txt: line 1, column 2" in ui.notices
    assert (ui.maze.drawing, ui.dialog) == (sketch("S#E").drawing, None)


def test_the_open_dialog_takes_a_typed_path(window):
    ui = window()
    sketch_file("S..E", name="<b>é.txt")
    ui.keys("Ctrl+O")
    ui.type("<b>é.txt")
    ui.keys("Enter")
    ui.settle()
    assert (ui.maze.width, ui.scene.subtitle) == (4, "<b>é.txt · Normal maze · 4 × 1")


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
    assert [name for name, _ in ui.dialog._window.current_file_list] == ["a.txt"]
    ui.type("a.txt")
    ui.keys("Enter")
    ui.settle()
    assert ui.workspace.document.path == Path("in/a.txt").resolve()


def test_a_file_in_the_open_dialog_has_the_themes_colours(window):
    ui = window()
    sketch_file("SE")
    ui.keys("Y", "Ctrl+O")
    ui.frames(2)
    row = ui.dialog._window.file_selection_list.item_list[0]["button_element"].rect
    assert ui.app.window.get_surface().get_at(row.center)[:3] == find_theme("light")["panel"]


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
    assert (ui.dialog, "still being made" in ui.notices) == (None, True)
    ui.keys("End", "G", "End", "Ctrl+Q", "Enter", "Enter")
    ui.settle()
    assert (ui.app.running, ui.dialog.title, load("my.maze").width) == (True, "Discard the earlier maze?", 13)
    ui.keys("Enter", "Ctrl+Z", "Ctrl+Z")
    assert (ui.maze.drawing, ui.workspace.document.buried) == (sketch("S#E").drawing, [])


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


@pytest.mark.parametrize("name", [row.name for row in FORMATS.values() if row.writers])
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
    assert read_file(written)[1].name == name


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


def test_save_as_asks_before_replacing(window):
    ui = window("S.E")
    sketch_file("precious", name="a.maze")
    ui.keys("Ctrl+Shift+S")
    ui.type("a")
    ui.keys("Enter", "Enter")
    assert (ui.dialog, Path("a.maze").read_text("ascii")) == (None, "precious\n")


def test_r_records_the_whole_run_as_it_was_and_never_replaces_a_file(window):
    ui = window("S.E", "...")
    ui.keys("Y", "O", "→", "→", "R")
    assert "cancel-job" in [spot.name for spot in ui.app.screen.hotspots]
    ui.click((1, 0))
    ui.settle()
    first = Path("recordings/normal-astar-manhattan.gif")
    assert str(first.resolve()) in ui.notices
    assert first.read_bytes() == record(sketch("S.E", "..."), theme="light", overlay="g").data
    ui.keys("R")
    ui.settle()
    assert Image.open("recordings/normal-astar-manhattan-2.gif").n_frames == 6


def test_r_records_the_generation_just_shown(window):
    ui = window("S.E")
    ui.keys("G", "End", "R")
    ui.settle()
    (gif,) = Path("recordings").glob("generate-backtracker-6x4-seed-*.gif")
    assert Image.open(gif).n_frames == 2 * 24 + 1


def test_a_recording_can_be_cancelled_and_holds_up_quitting(window):
    ui = window("S" + "." * 39, *["." * 40] * 23, "." * 39 + "E")
    ui.keys("2", "R", "Ctrl+Q")
    assert "recording is under way" in ui.dialog.message
    ui.keys("Enter")
    ui.until(lambda: ui.app.jobs.visible[0].share)
    ui.press("cancel-job")
    ui.settle()
    assert (ui.app.running, [path for path in Path().rglob("*") if path.is_file()]) == (True, [])


def test_recordings_go_to_the_pictures_folder_if_need_be(window, monkeypatch, scratch):
    Path("recordings").touch()
    monkeypatch.setattr(recorder.platformdirs, "user_pictures_path", lambda: scratch / "Pictures")
    ui = window("SE")
    ui.keys("R")
    ui.settle()
    assert len(list(Path("Pictures").glob("*.gif"))) == 1


def test_the_export_dialog_previews_exports_and_remembers():
    with driven("S...E") as ui:
        ui.keys("Ctrl+E")
        dark = pygame.transform.average_color(ui.app.window.get_surface(), ui.spot("card"))[0]
        for name in ("Format: PNG", "Size: Square", "Theme: Light", "Inspector: On", "Steps"):
            ui.press(name)
        assert pygame.transform.average_color(ui.app.window.get_surface(), ui.spot("card"))[0] > dark + 20
        ui.type("3:1")
        ui.keys("Enter")
        assert "do not run forward" in ui.dialog.error
        ui.keys("Ctrl+A")
        ui.type("1:3")
        ui.keys("Enter")
        ui.settle()
    record(sketch("S...E"), "expected.png", size=(1080, 1080), theme="light", inspector=True, steps="1:3")
    assert Path("recordings/normal-astar-manhattan.png").read_bytes() == Path("expected.png").read_bytes()
    with driven() as ui:
        ui.keys("Ctrl+E")
        assert (ui.dialog.chosen["format"], ui.dialog.options().size) == (".png", (1080, 1080))
        assert ui.dialog.options().steps == (None, None)  # A range belongs to one run.


def test_mp4_without_the_extra_says_so_in_the_dialog(window, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    ui = window()
    ui.keys("Ctrl+E", "→", "Enter")
    assert "pip install" in ui.dialog.error


def test_the_theme_size_and_last_maze_come_back():
    with driven("S+.E", size=(1024, 700)) as ui:
        ui.keys("Y", "Y", "2")
        last = ui.maze
    with launched() as app:
        assert (app.preferences.theme, app.window.size, app.workspace.maze) == ("high-contrast", (1024, 700), last)


def test_the_last_maze_follows_its_file():
    with driven(maze=load(sketch_file("maze-viz 1", "grid:", "S.E", name="a.maze"))):
        sketch_file("maze-viz 1", "grid:", "S..E", name="a.maze")
    with driven() as ui:
        assert (ui.maze.width, ui.workspace.document.path.name) == (4, "a.maze")


def test_version_1_of_the_settings_opens_whole():
    home_folder().mkdir()
    stored = shutil.copy(FIXTURES / "stored" / "settings-1.json", home_folder() / "settings.json")
    expected = json.loads(stored.read_text("utf-8"))
    with launched() as app:
        assert {"version": 1, **vars(app.preferences)} == expected


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"version": 2}', '{"version": 1, "width": "wide"}', '{"version": 1, "theme": "pink"}', "\xff"]
)
def test_damaged_settings_are_set_aside(window, text):
    home_folder().mkdir()
    (home_folder() / "settings.json").write_text(text, "latin-1")
    assert "set aside" in window().notices
    assert (home_folder() / "settings-damaged.json").read_text("latin-1") == text


def test_drawings_that_other_mazes_replaced_are_recovered_as_undo_steps():
    with driven("S.E") as ui:
        work = [edited(ui).maze]
        for _ in range(2):
            ui.keys("G", "End", "G", "End", "D")
            ui.click((3, 3))
            work.append(ui.maze)
        ui.until(lambda: len(list(ui.app.recovery.folder.glob("*.maze"))) == 3)
    for _ in range(2):  # It survives a second crash too.
        with driven() as ui:
            assert "2 earlier drawings" in ui.dialog.message
            ui.press("Recover")
    with driven() as ui:
        ui.press("Recover")
        for maze in reversed(work):
            assert ui.maze.drawing == maze.drawing
            ui.keys("Ctrl+Z")
        ui.keys("Ctrl+S", "Enter")
        ui.settle()
    assert list(ui.app.recovery.folder.iterdir()) == []


def test_an_unreadable_recovered_file_is_kept_and_the_rest_offered(window):
    for name, rows in {"old.maze": ["maze-viz 99"], "old.0001.maze": ["maze-viz 1", "grid:", "S..E"]}.items():
        sketch_file(*rows, name=home_folder() / "recovered" / name)
    ui = window()
    assert "cannot be read" in ui.notices
    ui.press("Recover")
    assert ui.maze.width == 4
    assert (home_folder() / "recovered" / "old.maze").exists()


def test_unsaved_work_is_offered_once_its_window_has_gone():
    with driven("S.E") as first:
        edited(first).until(lambda: list(first.app.recovery.folder.glob("*.maze")))
        with driven() as second:
            assert second.dialog is None
    with driven() as ui:
        ui.press("Later")
    with driven() as ui:
        ui.keys("Enter")
        assert (ui.maze.drawing, ui.workspace.document.unsaved) == (sketch("S#E").drawing, True)
        ui.keys("Ctrl+Q")
        ui.press("Discard")
    with driven() as ui:
        assert (ui.dialog, list(ui.app.recovery.folder.iterdir())) == (None, [])
