"""Rings, letters and idle items, and routes where they meet items."""

from dataclasses import replace

import numpy as np
import pytest
from pygame import Rect

from maze_viz import load
from maze_viz.animations.search import SearchAnimation
from maze_viz.core.method import Method
from maze_viz.draw.board import Drawn
from maze_viz.draw.frames import FramePainter
from maze_viz.draw.legend import legend_block
from maze_viz.draw.scene import Display, LegendEntry
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.view import arcs, pieces, routes
from tests.draw.pictures import THEME, blank, board_of, inside, painted, pixels_of, still, where
from tests.support.commands import MAPS
from tests.support.mazes import sketch


def finished(maze):
    animation = SearchAnimation([MazeRun.complete(maze, Method())])
    return animation.scene(animation.length, Display()).panes[0].board


def test_an_export_leaves_out_the_items_that_the_window_dims():
    idle, bare = still(sketch("S+*aaE", mode="normal")), still(sketch("S....E"))
    exported = [pixels_of(FramePainter((640, 360), THEME).draw(scene)) for scene in (idle, bare)]
    assert (exported[0] == exported[1]).all()
    window, _ = painted(idle.panes[0].board, 50)
    assert all(where(window, f"faded_{kind}").any() for kind in ("bonus", "waypoint", "teleport"))


@pytest.mark.parametrize("size", [8, 20, 60])
def test_a_ring_goes_all_round_its_target_and_no_other(size):
    board = board_of(sketch(*["." * 13] * 2, "S...+...*...E", *["." * 13] * 2))
    pixels, projection = painted(replace(board, targets=[(4, 2)]), size)
    offsets = np.argwhere(np.abs(pixels - np.array(THEME["target"])).sum(axis=2) < 40) + 0.5 - projection.centre((4, 2))
    assert len(np.unique(offsets > 0, axis=0)) == 4
    assert size / 2 < np.hypot(*offsets.T).min() < np.hypot(*offsets.T).max() < size / 2 + 9


def test_the_legend_has_a_ring():
    canvas, scene = blank(), replace(still(sketch("SE")), legend=[LegendEntry("Target", "target", "ring")])
    legend_block(canvas, scene, Drawn(), 400).draw(Rect(10, 10, 400, 24))
    assert where(pixels_of(canvas.surface), "target").any()


def test_a_letter_is_a_waypoints_label_until_it_has_a_number_and_otherwise_a_tag():
    letters = {(1, 0): "a", (2, 0): "b", (3, 0): "c2"}
    plain = replace(board_of(sketch("S+**E")), visiting_order={(3, 0): 1})
    board = replace(plain, item_letters=letters)
    pixels, projection = painted(board, 50)
    items = [piece for piece in pieces.lay_out(blank(), board, projection, None) if piece.cell in letters]
    assert [(piece.label.startswith("−") or piece.label, piece.tag) for piece in items] == [
        (True, "a"),
        ("b", ""),
        ("1", "c2"),
    ]
    changed = (pixels != painted(plain, 50)[0]).any(axis=2)
    assert all(inside(changed, piece.tag_rect or piece.rect).any() for piece in items)


@pytest.mark.parametrize("size", [6, 40])
def test_the_cheapest_route_is_dashed_along_its_jumps(size):
    board = finished(load(MAPS / "lessons" / "08-blind-to-teleports.maze"))
    pixels, projection = painted(board, size)
    assert all(
        inside(where(pixels, "cheapest"), projection.cell_rect((x, 2)).inflate(size, 4 * size)).any()
        for x in range(6, 14)
    )


def test_the_cheapest_route_stays_dashed_where_it_doubles_back():
    board = replace(board_of(sketch("S....E")), cheapest=np.array([0, 1, 2, 3, 4, 3, 2, 1]))
    pixels, projection = painted(board, 40)
    assert 0.4 < inside(where(pixels, "cheapest"), projection.cell_rect((2, 0))).any(axis=1).mean() < 0.8


@pytest.mark.parametrize("size", [14, 44])
@pytest.mark.parametrize("name", ["bonus-market", "bonus-orchard", "intermediate-post-round", "mixed-errands"])
def test_no_piece_hides_a_part_of_an_arrowhead(monkeypatch, name, size):
    board, heads, draw = finished(load(MAPS / f"{name}.maze")), [], routes.arrowhead
    for module in (routes, arcs):
        monkeypatch.setattr(module, "arrowhead", lambda *arguments: (heads.append(arguments), draw(*arguments)))
    pixels, _ = painted(board, size)
    alone = blank(pixels.shape[:2])
    for _, *arguments in heads:
        draw(alone, *arguments)
    assert len(heads) > 5
    assert where(pixels, "route")[where(pixels_of(alone.surface), "route")].all()
