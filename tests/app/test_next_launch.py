"""What comes back at the next launch: settings, the last maze and unsaved work."""

import json
import shutil

import pytest

from maze_viz import load
from maze_viz.app.window import launched
from maze_viz.files import home_folder
from tests.support.commands import FIXTURES
from tests.support.driver import driven, edited
from tests.support.mazes import sketch, sketch_file


def test_the_theme_size_and_last_maze_come_back():
    with driven("S+.E", size=(1024, 700)) as ui:
        ui.keys("Y", "Y", "2")
        last = ui.maze
    with launched() as app:
        assert (app.parts.preferences.theme, app.parts.window.size, app.parts.workspace.maze) == (
            "high-contrast",
            (1024, 700),
            last,
        )


def test_the_last_maze_follows_its_file():
    with driven(maze=load(sketch_file("maze-viz 1", "grid:", "S.E", name="a.maze"))):
        sketch_file("maze-viz 1", "grid:", "S..E", name="a.maze")
    with driven() as ui:
        assert (ui.maze.width, ui.workspace.document.path.name) == (4, "a.maze")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_every_version_of_the_settings_opens_whole(version):
    home_folder().mkdir()
    stored = shutil.copy(FIXTURES / "stored" / f"settings-{version}.json", home_folder() / "settings.json")
    expected = json.loads(stored.read_text("utf-8"))
    with launched() as app:
        assert {"version": version, **vars(app.parts.preferences)} == {"course": "standard", "motion": True, **expected}


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"version": 4}', '{"version": 1, "width": "wide"}', '{"version": 1, "theme": "pink"}', "\xff"]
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
        ui.until(lambda: len(list(ui.parts.recovery.folder.glob("*.maze"))) == 3)
    for _ in range(2):  # It survives a second crash too.
        with driven() as ui:
            assert "2 other drawings" in ui.dialog.message
            ui.press("Recover")
    with driven() as ui:
        ui.press("Recover")
        for maze in reversed(work):
            assert ui.maze.drawing == maze.drawing
            ui.keys("Ctrl+Z")
        ui.keys("Ctrl+S", "Enter")
        ui.settle()
        assert [maze.drawing for maze in ui.workspace.document.unsaved_work] == [maze.drawing for maze in work[1:]]
        ui.keys("Ctrl+Q")
        assert ui.app.running
        ui.press("Discard")
    assert list(ui.parts.recovery.folder.iterdir()) == []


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
        edited(first).until(lambda: list(first.parts.recovery.folder.glob("*.maze")))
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
        assert (ui.dialog, list(ui.parts.recovery.folder.iterdir())) == (None, [])
