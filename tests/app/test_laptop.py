"""Trackpads, other keyboards, dense screens and batteries."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pygame
import pytest

from maze_viz import generate, load
from maze_viz.app import application, wheel
from maze_viz.app import window as windows
from maze_viz.app.dialogs import system
from maze_viz.app.editing.pointer import ZOOM_STEP
from tests.support.commands import MAPS
from tests.support.mazes import open_field


def flick(ui, point, amounts):
    """A trackpad rounds each small event up to a whole notch in `y`."""
    ui.hover(point)
    for amount in amounts:
        ui.post(pygame.MOUSEWHEEL, x=0, y=1 if amount > 0 else -1, precise_y=amount)
        ui.frames()


def press(ui, key, scancode, typed="", mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        ui.post(kind, key=key, scancode=scancode, unicode=typed, mod=mod)
    ui.frames()


def test_a_flick_counts_by_its_distance_and_is_one_undo_step(window, monkeypatch):
    monkeypatch.setattr(wheel, "BURST_SECONDS", 600)
    ui = window("S.+.E")
    (before,) = ui.maze.active_bonuses.values()
    flick(ui, ui.point((2, 0)), [0.2] * 15)
    assert ui.maze.active_bonuses == {(2, 0): before - 3}
    monkeypatch.setattr(wheel, "BURST_SECONDS", -1)
    flick(ui, ui.point((2, 0)), [1])
    for expected in (before - 3, before):
        ui.keys("Ctrl+Z")
        assert ui.maze.active_bonuses == {(2, 0): expected}


def test_small_wheel_events_zoom_a_little(window):
    ui = window(*open_field(40, 25))
    size = ui.parts.view.layout.projections[0].size
    flick(ui, ui.point((20, 12)), [0.25] * 4)
    assert ui.parts.view.layout.projections[0].size == pytest.approx(size * ZOOM_STEP, abs=1.5)


def test_letter_keys_work_on_a_cyrillic_layout(window):
    Path("a.maze").write_bytes((MAPS / "welcome.maze").read_bytes())
    ui = window(maze=load("a.maze"))
    press(ui, ord("м"), pygame.KSCAN_V, "м")
    assert ui.workspace.panes == 2
    ui.workspace.change(algorithm="dfs")
    press(ui, ord("ы"), pygame.KSCAN_S, mod=pygame.KMOD_LCTRL)
    ui.until(lambda: not ui.parts.jobs.running)
    assert load("a.maze").settings.algorithm == "dfs"


def test_on_a_czech_layout_the_top_row_picks_algorithms(window):
    ui = window("S..E")
    for place, (char, name) in enumerate(zip("+ěščř", ["dfs", "bfs", "ucs", "gbfs", "astar"], strict=True)):
        press(ui, ord(char), pygame.KSCAN_1 + place, char)
        assert ui.maze.settings.algorithm == name


def test_an_input_method_is_on_only_in_dialogs_and_its_text_shows(window):
    with mock.patch("pygame.key.start_text_input") as start, mock.patch("pygame.key.stop_text_input") as stop:
        ui = window("S..E")
        assert (start.call_count, stop.call_count) == (0, 1)
        ui.keys("Ctrl+K")
        ui.type("a")
        ui.post(pygame.TEXTEDITING, text="めい", start=0, length=0)
        assert "めい" in ui.texts()
        for committed in ("迷", "路"):  # The first changes the field's font.
            ui.post(pygame.TEXTINPUT, text=committed)
            assert "めい" not in ui.texts()
        assert ui.dialog.search.text == "a迷路"
        ui.keys("Esc")
        assert (start.call_count, stop.call_count) == (1, 2)


@pytest.mark.parametrize("key", ["Enter", "Esc", "\b", "↓", "Tab"])
def test_the_keys_of_a_composition_do_not_act_on_the_dialog(window, key):
    ui = window("S..E")
    ui.keys("Ctrl+K")
    ui.type("a")
    palette, before = ui.dialog, ui.texts()
    ui.post(pygame.TEXTEDITING, text="めい", start=0, length=0)
    ui.keys(key)
    ui.post(pygame.TEXTEDITING, text="", start=0, length=0)
    assert (ui.dialog, palette.search.text, ui.texts()) == (palette, "a", before)
    ui.keys("Esc")
    assert not ui.parts.dialogs


def test_a_composition_that_is_left_open_does_not_take_the_keys_for_ever(window):
    ui = window("S..E")
    ui.keys("Ctrl+K")
    ui.post(pygame.TEXTEDITING, text="めい", start=0, length=0)
    ui.dialog.close()
    ui.keys("2")
    assert ui.maze.settings.algorithm == "bfs"


def test_the_window_says_once_how_to_get_numba(window, monkeypatch):
    ui = window("S..E")
    monkeypatch.setattr(application.loader, "advice", "Run: pip install numba")
    ui.until(lambda: "Run: pip install numba" in ui.texts())
    ui.keys("Esc")
    assert "Run: pip install numba" not in ui.texts()


@pytest.mark.parametrize("keys", [(), ("Ctrl+K",), ("Ctrl+E",), ("L",), ("?",)])
def test_an_untouched_window_draws_nothing_and_may_wait(window, keys):
    ui = window("S..E")
    ui.keys(*keys)
    assert bool(ui.dialog) == bool(keys)
    ui.until(lambda: ui.app.is_idle)
    ui.until(lambda: ui.app.is_idle)
    ui.frames(application.SETTLING_FRAMES)
    with mock.patch.object(ui.app.screen, "draw") as draw:
        ui.frames(30)
        assert (draw.call_count, ui.app.is_idle) == (0, True)


def test_a_playing_window_does_not_wait_and_a_notice_is_wiped_when_it_runs_out(window):
    ui = window(*open_field(9, 9))
    ui.keys("Space")
    assert not ui.app.is_idle
    ui.settle()
    ui.parts.notices.post("Saved")
    ui.frames()
    ui.parts.notices.dismiss()
    with mock.patch.object(ui.app.screen, "draw", wraps=ui.app.screen.draw) as draw:
        ui.frames(5)
    assert draw.call_count == 1


def test_on_windows_the_desktop_is_measured_in_the_windows_units(monkeypatch):
    probe = SimpleNamespace(size=(200, 200), get_surface=lambda: pygame.Surface((400, 400)), destroy=lambda: None)
    monkeypatch.setattr(windows, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(pygame, "Window", lambda **options: probe)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(2880, 1800)])
    assert windows._desktop_size() == (1440, 900)


@pytest.mark.parametrize(("message", "is_cancel"), [("User canceled. (-128)", True), ("Not allowed. (-1713)", False)])
def test_a_failure_of_the_systems_file_dialog_is_no_cancel(message, is_cancel):
    Path("crossfiledialog.py").write_text(
        "class exceptions:\n    FileDialogException = OSError\n"
        f"def open_file(**options):\n    raise OSError({message!r})\n",
        "utf-8",
    )
    done = subprocess.run([sys.executable, "-c", system._SCRIPT, "open_file", "", "."], capture_output=True, text=True)
    assert (done.returncode == 0, done.stdout.strip()) == (is_cancel, '""' * is_cancel)


def test_the_first_press_on_a_large_maze_loads_the_compiled_loops_in_a_job(window, monkeypatch):
    loads = []
    monkeypatch.setattr(
        application, "loader", SimpleNamespace(was_asked=False, advice="", load=lambda: loads.append(1))
    )
    window("S..E").click((1, 0))
    ui = window(maze=generate(90, 90, seed=1))
    assert not loads
    ui.drag((89, 89), (88, 89))
    ui.until(lambda: loads)


def test_among_tiny_cells_all_of_a_piece_can_be_grabbed(window):
    ui = window(*open_field(400, 400))
    x, y = ui.point((399, 399))
    ui.drag_points([(x - 4, y - 4), ui.point((200, 200))])
    assert (ui.maze.ends[0], ui.maze.grid.costs.min()) == (pytest.approx((200, 200), abs=1), 1)
