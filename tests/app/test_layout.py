"""Zoom, window sizes, HiDPI and presenting."""

import itertools
from unittest import mock

import pygame
import pytest

from maze_viz import generate, load
from maze_viz.draw.panel import draw_strip
from tests.support.commands import MAPS
from tests.support.mazes import ROOM, SWAMP


def test_zoom_keeps_the_cell_under_the_pointer_and_pan_and_fit_move_the_view(window):
    ui = window(maze=generate(60, 60, seed=1))
    point, fitted = ui.point((40, 35)), ui.parts.view.layout.projections[0]
    for _ in range(3):
        ui.wheel(point, 2)
    zoomed = ui.parts.view.layout.projections[0]
    assert zoomed.cell_at(point) == (40, 35)
    assert zoomed.size > 3 * fitted.size
    for options in ({"button": 2}, {"held": "Shift"}):
        before = ui.point((40, 35))
        ui.drag_points([point, (point[0] - 50, point[1] + 20)], **options)
        assert ui.point((40, 35)) == (before[0] - 50, before[1] + 20)
    ui.keys("F")
    assert (ui.parts.view.layout.projections[0], ui.workspace.document.unsaved) == (fitted, False)


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1440, 900), (3840, 2160)])
@pytest.mark.parametrize("keys", ["", "V", "N", "V N", "U", "L", "?", "Ctrl+E", "Ctrl+K", "Shift+G", "Shift+V"])
def test_nothing_overlaps_or_leaves_the_window(window, size, keys):
    ui = window(maze=load(MAPS / "mixed-errands.maze"), size=size)
    ui.keys(*keys.split())
    spots = ui.app.screen.hotspots
    spots = spots[[spot.name for spot in spots].index("card") + 1 :] if ui.dialog else spots
    rects = [spot.rect for spot in spots if spot.rect] + [
        each.rect for each in ui.parts.view.layout.projections if not ui.dialog
    ]
    assert all((ui.spot("card") if ui.dialog else pygame.Rect((0, 0), size)).contains(rect) for rect in rects)
    assert not [pair for pair in itertools.combinations(rects, 2) if pair[0].colliderect(pair[1])]


def test_in_a_small_window_the_sidebar_scrolls_and_the_inspector_folds(window):
    ui = window("S+*E", size=(1024, 600), course="mit")
    assert not ui.spot("generate")
    assert ui.scene.inspection is None
    ui.wheel((100, 300), -20)
    ui.press("generate")
    assert ui.workspace.generating


def test_on_a_hidpi_screen_clicks_land_on_the_right_cell(window):
    ui = window(*ROOM)
    real = ui.parts.window

    class Retina:
        size, title, flip, get_surface, destroy = (720, 450), "", real.flip, real.get_surface, real.destroy

    ui.parts.window = Retina
    ui.redraw()
    ui.drag_points([tuple(side // 2 for side in ui.point((5, 2)))])
    assert ui.maze.cost((5, 2)) == 0


def test_typed_text_grows_with_the_window(window):
    def width_of_text(size):
        ui.resize(size)
        ui.frames(2)
        box = ui.parts.window.get_surface().subsurface(ui.spot("Title").inflate(-16, -16))
        pixels = pygame.surfarray.array3d(box)
        return (pixels != pixels[-1, -1]).any(axis=(1, 2)).nonzero()[0].max()

    ui = window(*SWAMP)
    ui.command("title and note")
    ui.type("M" * 20)
    ui.keys("Tab")
    assert width_of_text((2880, 1800)) == pytest.approx(2 * width_of_text((1440, 900)), rel=0.1)


@pytest.mark.parametrize("size", [(1024, 768), (1440, 900), (1920, 1080)])
def test_a_notice_leaves_the_words_under_the_board_in_view(window, size):
    ui = window(size=size)
    ui.keys("Space", "End")
    ui.settle()
    with mock.patch("maze_viz.draw.stage.draw_strip", wraps=draw_strip) as strip:
        ui.parts.notices.post("Saved")
        ui.redraw()
    assert ui.spot("notice").bottom <= strip.call_args.args[3].top
