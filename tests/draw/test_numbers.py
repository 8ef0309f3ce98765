"""An overlay's numbers, and what shares their cells."""

from dataclasses import replace

import numpy as np
import pytest
from pygame import Rect

from maze_viz.animations.search import SearchAnimation
from maze_viz.draw import theme as cells
from maze_viz.draw.board import range_of
from maze_viz.draw.scene import Display
from maze_viz.draw.view import View
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.view import numbers, pieces, terrain
from maze_viz.worlds.maze.view.projection import Projection
from tests.draw.pictures import THEME, blank, board_of, inside, painted, pixels_of, where
from tests.support.mazes import random_maze, sketch


def with_values(board, values):
    return replace(board, values=lambda view: view.sample(np.array(values, float)))


def busy_board(seed):
    """With everything that could cover a number."""
    maze, rng = random_maze(seed, stops=3), np.random.default_rng(seed)
    values = rng.choice([np.nan, np.inf, -7, 0, 5, 42], maze.grid.costs.shape)
    items = [*dict(maze.bonuses), *maze.waypoints]
    every_cell = np.arange(values.size)
    return replace(
        with_values(board_of(maze), np.where(maze.grid.costs > 0, values, np.nan)),
        routes=[every_cell, np.array([y * maze.width + x for pair in maze.teleports for x, y in pair], int)],
        cheapest=every_cell[::-1],
        targets=[*items, *maze.ends],
        item_letters=dict.fromkeys(items, "c2"),
        visiting_order=dict.fromkeys(maze.waypoints[:1], 1),
    )


@pytest.mark.parametrize("size", [19, 27, 46, 110])
@pytest.mark.parametrize("seed", range(12))
def test_a_number_has_the_same_pixels_whatever_else_is_drawn(seed, size):
    board = busy_board(seed)
    busy, projection = painted(board, size)
    bare, _ = painted(replace(board, maze=None, routes=(), cheapest=None, targets=()), size)
    canvas, colours = blank(), board.paint(projection)
    labels = numbers.lay_out(canvas, board.grid, board.values(projection), projection)
    placed = pieces.lay_out(canvas, board, projection, labels)
    here = numbers.plates(canvas, labels, projection, colours, {piece.cell for piece in placed})
    there = numbers.plates(canvas, labels, projection, colours, ())
    assert len(here) == np.count_nonzero(~np.isnan(board.values(projection)))

    others = [rect for piece in placed for rect in (piece.rect, piece.tag_rect) if rect]
    for y, x in np.argwhere(board.grid.costs > 1).tolist():
        others.append(terrain.tag_rect(board.grid, projection).move(projection.cell_rect((x, y)).topleft))
    for (plate, place), (_, bare_place) in zip(here, there, strict=True):
        rect = Rect(place, plate.size)
        assert (inside(busy, rect) == inside(bare, Rect(bare_place, plate.size))).all()
        assert (inside(busy, rect) == pixels_of(plate.image)).all()
        assert rect.collidelist(others) < 0


@pytest.mark.parametrize("size", [15, 19, 60])
def test_with_an_overlay_a_terrain_cost_is_a_tag_even_in_a_cell_without_a_number(size):
    board = board_of(sketch("S55E"))
    pixels, projection = painted(with_values(board, [[0, 5, np.nan, np.nan]]), size)
    tagged = [inside(where(pixels, "terrain_tag"), projection.cell_rect((x, 0))).any() for x in range(4)]
    assert tagged == [False, True, True, False]
    assert not where(painted(board, size)[0], "terrain_tag").any()


def test_infinite_and_negative_values():
    values = np.array([[np.inf, -3, np.nan, 4.5, -np.inf]])
    board = with_values(board_of(sketch("S...E")), values)
    labels = numbers.lay_out(blank(), board.grid, values, painted(board, 50)[1])
    assert list(labels.texts.values()) == ["∞", "−3", "4.5", "−∞"]
    assert range_of([values]) == (-3, 4.5)
    assert range_of([values[:, :1]]) is None
    colours = np.full(values.shape, cells.FLOOR, np.uint8)
    numbers.shade_by_value(colours, values, -3, 4.5)
    assert colours.tolist() == [[cells.FLOOR, cells.SCALE, cells.FLOOR, cells.SETS - 1, cells.FLOOR]]


def test_a_number_that_the_edge_of_the_view_would_cut_is_left_out():
    board, canvas = with_values(board_of(sketch("S..E")), [[248] * 4]), blank()
    projection = Projection.of(board.grid, Rect(0, 0, 200, 200), View(1.4), 110)
    labels = numbers.lay_out(canvas, board.grid, board.values(projection), projection)
    assert len(labels.texts) == 4
    assert len(numbers.plates(canvas, labels, projection, board.paint(projection), ())) == 2


def test_a_route_passes_behind_a_terrain_cost():
    board = board_of(sketch("S.5..E"))
    plain, projection = painted(board, 60)
    crossed, _ = painted(replace(board, routes=[np.arange(6)]), 60)
    cell = projection.cell_rect((2, 0))
    assert inside(where(crossed, "route"), cell).any()
    assert inside(where(plain, "ink"), cell).any()
    assert (inside(where(crossed, "ink"), cell) == inside(where(plain, "ink"), cell)).all()


def test_the_audit_marks_a_searched_cell_without_hiding_its_colour():
    run = MazeRun.complete(sketch("S...", "....", "....", "...E", diagonal=True, heuristic="manhattan"))
    animation, display = SearchAnimation([run]), Display("overestimates")
    animation.prepare(display)
    pixels, projection = painted(animation.scene(1, display).panes[0].board, 60)
    waiting, unreached = (projection.cell_rect(cell) for cell in [(1, 0), (2, 0)])
    assert 0.05 < inside(where(pixels, "overestimate"), waiting).mean() < 0.2
    frontier = where(pixels, "frontier") | np.all(pixels == THEME.fills[cells.FRONTIER], axis=2)
    assert inside(frontier, waiting).mean() > 0.5
    assert inside(where(pixels, "overestimate"), unreached).mean() > 0.7
