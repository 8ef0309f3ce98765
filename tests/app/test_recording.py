"""Recording with R, and the export dialog."""

import sys
from pathlib import Path

import pygame
import pytest
from PIL import Image

from maze_viz import record
from maze_viz.app.background import recorder
from tests.support.driver import driven
from tests.support.mazes import open_field, sketch


def test_r_records_the_whole_run_as_it_was_and_never_replaces_a_file(window):
    ui = window("S.E", "...")
    ui.keys("Y", "O", "→", "→", "R")
    assert "cancel-job" in [spot.name for spot in ui.app.screen.hotspots]
    ui.click((1, 0))
    ui.settle()
    first = Path("recordings/normal-astar-manhattan.gif")
    assert str(first.resolve()) in ui.notices
    assert first.read_bytes() == record(sketch("S.E", "..."), theme="light", overlay="g", fps=1, narration=True).data
    ui.keys("R")
    ui.settle()
    edited = record(ui.maze, theme="light", overlay="g", fps=1, narration=True)
    assert Path("recordings/normal-astar-manhattan-2.gif").read_bytes() == edited.data != first.read_bytes()


@pytest.mark.parametrize(("steps", "options"), [(30, {"fps": 1, "narration": True}), (31, {})])
def test_r_gives_a_short_run_its_narration_and_time_to_read_it(window, steps, options):
    row = "S" + "." * (steps - 2) + "E"
    ui = window(row)
    ui.keys("R")
    ui.settle()
    (gif,) = Path("recordings").iterdir()
    assert gif.read_bytes() == record(sketch(row), **options).data
    assert Image.open(gif).info["duration"] == (1000 if options else 100)


def test_the_export_dialog_takes_seconds_per_step_and_a_4_to_3_size(window):
    ui = window("S.E", size=(1024, 600))
    ui.keys("Ctrl+E")
    ui.press("Size: 4:3")
    ui.press("Seconds per step")
    for typed, error in [("soon", "not a number"), ("0", "not between"), ("nan", "not between"), ("11", "not between")]:
        ui.type(typed)
        ui.keys("Enter")
        assert error in ui.dialog.error
        ui.keys("Ctrl+A")
    ui.type("1,5")
    ui.keys("Enter")
    ui.settle()
    gif = Image.open("recordings/normal-astar-manhattan.gif")
    assert (gif.size, gif.info["duration"]) == ((1440, 1080), 1500)
    ui.keys("Ctrl+E")
    ui.press("Duration")
    ui.type("8")
    ui.keys("Enter")
    assert "clear one of them" in ui.dialog.error


def test_r_records_the_generation_just_shown(window):
    ui = window("S.E")
    ui.keys("G", "End", "R")
    ui.settle()
    (gif,) = Path("recordings").glob("generate-backtracker-6x4-seed-*.gif")
    assert Image.open(gif).n_frames == 2 * 24 + 1


def test_a_recording_can_be_cancelled_and_holds_up_quitting(window):
    ui = window(*open_field(40, 25))
    ui.keys("2", "R", "Ctrl+Q")
    assert "recording is under way" in ui.dialog.message
    ui.keys("Enter")
    ui.until(lambda: ui.parts.jobs.visible[0].fraction)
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
        dark = pygame.transform.average_color(ui.parts.window.get_surface(), ui.spot("card"))[0]
        for name in ("Format: PNG", "Size: Square", "Theme: Light", "Inspector: On", "Steps"):
            ui.press(name)
        assert pygame.transform.average_color(ui.parts.window.get_surface(), ui.spot("card"))[0] > dark + 20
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
    ui.keys("Ctrl+E", "Tab", "→", "Enter")
    assert "pip install" in ui.dialog.error


def test_the_preview_of_one_png_is_the_step_that_is_written(window):
    ui = window("S..E")
    ui.keys("Ctrl+E")
    assert "Step 0 at 1280 × 720" in ui.texts()
    ui.dialog.chosen["format"] = ".png"
    assert "Step 4 at 1280 × 720" in ui.texts()
