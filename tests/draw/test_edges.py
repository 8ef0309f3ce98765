"""The border of a board, and the column and row numbers outside it."""

import itertools
from dataclasses import replace
from functools import partial

import pytest
from pygame import Rect

from maze_viz import generate
from maze_viz.draw.stage import Stage
from maze_viz.draw.view import View
from maze_viz.worlds.maze.view import rulers
from maze_viz.worlds.maze.view.painter import MazePainter
from maze_viz.worlds.maze.view.projection import Projection
from tests.draw.pictures import blank, board_of, inside, pixels_of, still, where
from tests.support.mazes import open_field, sketch


def staged(monkeypatch, scene, view):
    """The layout, and each ruler's number with the box round its ink."""
    canvas, written = blank(), []
    monkeypatch.setattr(canvas, "remembering", lambda draw, what: partial(draw, canvas, what))
    write = canvas.text

    def spy(text, style, role, *place, **options):
        rect = write(text, style, role, *place, **options)
        if style == rulers.style_of(canvas) and text.isdigit():
            ink = canvas.fonts.render(text, style.face, canvas.px(style.size), canvas.theme[role]).get_bounding_rect()
            written.append((int(text), ink.move(rect.topleft)))
        return rect

    monkeypatch.setattr(canvas, "text", spy)
    return Stage().draw(canvas, scene, canvas.surface.get_rect().inflate(-40, -26), view), written


@pytest.mark.parametrize("panes", [1, 2])
@pytest.mark.parametrize("view", [View(), View(3.7, (0.8, 0.4))])
@pytest.mark.parametrize("size", [(9, 7), (45, 30), (150, 120), (1200, 40)])
def test_the_numbers_name_their_columns_and_rows_and_touch_nothing(monkeypatch, size, view, panes):
    scene = still(sketch(*open_field(*size)))
    scene.panes *= panes
    layout, written = staged(monkeypatch, scene, view)
    boxes = [box.inflate(2, 2) for _, box in written] + [at.rect for at in layout.projections] + layout.pane_titles
    assert not [pair for pair in itertools.combinations(boxes, 2) if pair[0].colliderect(pair[1])]
    for at in layout.projections:
        above, beside = Rect(at.rect.left, at.rect.top - 20, at.rect.width, 20), at.rect.move(-20, 0)
        columns = [(index, box) for index, box in written if above.collidepoint(box.center)]
        rows = [(index, box) for index, box in written if beside.collidepoint(box.center)]
        assert columns and rows
        assert [
            (index, box) for index, box in columns if abs(box.left + box.width / 2 - at.centre((index, 0))[0]) > 2
        ] == []
        assert all(abs(box.centery - at.centre((0, index))[1]) <= 2 for index, box in rows)


def test_large_cells_are_all_numbered(monkeypatch):
    _, written = staged(monkeypatch, still(sketch(*open_field(12, 5))), View())
    assert [index for index, _ in written] == [*range(12), *range(5)]


@pytest.mark.parametrize("maze", [sketch(*open_field(5, 5)), sketch(*open_field(90, 90)), generate(5, 5, seed=1)])
def test_the_border_shows_on_every_side_whatever_the_room(maze):
    for side in range(296, 312):
        canvas = blank((320, 320))
        projection = Projection.of(maze.grid, Rect(4, 4, side, side), View(), 110)
        MazePainter().draw(canvas, replace(board_of(maze), maze=None), projection)
        wall = inside(where(pixels_of(canvas.surface), "wall"), projection.rect.inflate(2, 2))
        assert wall[[0, -1]].all() and wall[:, [0, -1]].all()
