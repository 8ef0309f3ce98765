"""The cells of a board and the lines between them, drawn as arrays."""

import itertools

import numpy as np
import pygame
from pygame import Rect, Surface

from maze_viz.draw import theme as cells
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.theme import Theme
from maze_viz.draw.view import Array
from maze_viz.worlds.maze.grid import EAST, SOUTH, Grid
from maze_viz.worlds.maze.view.projection import Projection, thickest_wall

GRID_FROM = 9  # Cell sizes in pixels from which the lines are drawn.
THIN_WALLS_FROM = 2


def indexed(pixels: Array, theme: Theme) -> Surface:
    """A surface that shares an array of indices into the theme's cell colours."""
    surface = pygame.image.frombuffer(np.ascontiguousarray(pixels, np.uint8).data, pixels.shape[::-1], "P")
    surface.set_palette(theme.cell_colours)
    return surface


class CellPixels:
    """The cells in view, with their lines. From frame to frame, only the box of the cells that changed is painted."""

    def __init__(self) -> None:
        self._grid: Grid | None = None
        self._key: object = None
        self._lines: tuple[Array, Array] | None = None
        self._colours, self._image = np.zeros((0, 0), np.uint8), Surface((0, 0))

    def of(self, canvas: Canvas, grid: Grid, projection: Projection, colours: Array) -> Surface:
        if self._grid is not grid or self._key != (projection, canvas.theme, canvas.is_slide):
            self._grid, self._key = grid, (projection, canvas.theme, canvas.is_slide)
            self._lines = lines(grid, projection, not canvas.is_slide)
            self._colours, self._image = ~colours, Surface(projection.rect.size, 0, canvas.surface)
        changed, self._colours = colours != self._colours, colours.copy()
        if changed.any():
            down, across = (
                _pixels_over(changed.any(axis=axis), cell_of)
                for axis, cell_of in ((1, projection.down[1]), (0, projection.across[1]))
            )
            pixels = colours.take(projection.across[1][across], axis=1).take(projection.down[1][down], axis=0)
            if self._lines:
                pixels &= self._lines[0][down, across]
                pixels |= self._lines[1][down, across]
            self._image.blit(indexed(pixels, canvas.theme), (across.start, down.start))
        return self._image


def _pixels_over(changed: Array, cell_of: Array) -> slice:
    """Along one axis, from the first cell that has changed to the last."""
    first, last = np.flatnonzero(changed)[[0, -1]]
    return slice(*cell_of.searchsorted([first, last + 1]).tolist())


def wall_thickness(projection: Projection) -> int:
    return max(1, min(round(projection.size / 7), thickest_wall(projection.area[2:])))


def floor_of_a_cell(grid: Grid, projection: Projection) -> Rect:
    """The part that no grid line or thin wall reaches, measured from the cell's top left corner."""
    size, wall = int(projection.size), wall_thickness(projection) if grid.thin else 0
    before, after = max(1, wall // 2), (wall + 1) // 2
    return Rect(before, before, size - before - after, size - before - after)


def lines(grid: Grid, projection: Projection, is_ruled: bool) -> tuple[Array, Array] | None:
    """Grid lines and thin walls for the part in view: a mask of the pixels that they leave, and their own colours."""
    thin = grid.thin and projection.size >= THIN_WALLS_FROM
    is_ruled = is_ruled and projection.size >= GRID_FROM
    if not (is_ruled or thin):
        return None
    size, rect = int(projection.size), projection.rect
    inner_x = (np.arange(rect.left, rect.right) - projection.left) % size
    inner_y = (np.arange(rect.top, rect.bottom) - projection.top) % size
    pixels = np.full((rect.height, rect.width), cells.NO_LINE, np.uint8)
    if is_ruled:
        on_line = (inner_x == 0) | (inner_y == 0)[:, None]
        pixels[on_line & projection.spread(projection.sample(grid.costs) > 0)] = cells.GRID
    if thin:
        pixels[_thin_walls(grid, projection)] = cells.WALL
    is_clear = pixels == cells.NO_LINE
    return is_clear * np.uint8(255), pixels * ~is_clear


def draw_as_boxes(canvas: Canvas, grid: Grid, projection: Projection, colours: Array) -> None:
    """What `indexed` and `lines` show, for a canvas that has no pixels. The whole maze must be in view."""
    size, theme, wall = int(projection.size), canvas.theme, wall_thickness(projection)
    left, top = projection.left, projection.top
    for y, row in enumerate(colours):
        for first, stop in _runs(row):
            strip = Rect(first * size, y * size, (stop - first) * size, size)
            # Each reaches under the next, or a viewer that smooths edges would show seams.
            strip = strip.move(projection.rect.topleft).inflate(1, 1).clip(projection.rect)
            canvas.fill(strip, theme.cell_colours[row[first]])
    upright, level = ((grid.exits & side == 0) & grid.thin for side in (EAST, SOUTH))
    floor = (grid.costs > 0) & (not canvas.is_slide)
    for role, width, down, across in (
        ("grid", 1, floor[:, 1:], floor[1:]),
        ("wall", wall, upright[:, :-1], level[:-1]),
    ):
        half = width // 2
        for x, column in enumerate(down.T, 1):
            for first, stop in (run for run in _runs(column) if column[run[0]]):
                canvas.fill(
                    Rect(left + x * size - half, top + first * size - half, width, (stop - first) * size + 2 * half),
                    theme[role],
                )
        for y, row in enumerate(across, 1):
            for first, stop in (run for run in _runs(row) if row[run[0]]):
                canvas.fill(
                    Rect(left + first * size - half, top + y * size - half, (stop - first) * size + 2 * half, width),
                    theme[role],
                )


def _runs(values: Array) -> list[tuple[int, int]]:
    """Where each run of equal values begins and stops."""
    return list(itertools.pairwise([0, *(np.flatnonzero(values[1:] != values[:-1]) + 1).tolist(), len(values)]))


def draw_frame(canvas: Canvas, projection: Projection) -> None:
    """Under a board on a slide: its outer wall, with round corners."""
    outer, thickness = projection.whole.inflate(2 * projection.rim, 2 * projection.rim), 3 * projection.rim
    level, upright = (
        outer.move_to(height=min(thickness, outer.height)),
        outer.move_to(width=min(thickness, outer.width)),
    )
    for side in (level, level.move_to(bottom=outer.bottom), upright, upright.move_to(right=outer.right)):
        canvas.box(side, "wall", thickness / 2 / canvas.scale)


def draw_rim(canvas: Canvas, grid: Grid, projection: Projection) -> None:
    """A thin-walled maze's outer wall, or a hairline that parts a light floor from a light stage."""
    width = wall_thickness(projection) if grid.thin else 1
    outside = (width + 1) // 2
    rim = projection.whole.inflate(2 * outside, 2 * outside)
    level, upright = rim.move_to(height=width), rim.move_to(width=width)
    for side in (level, level.move_to(bottom=rim.bottom), upright, upright.move_to(right=rim.right)):
        canvas.fill(side.clip(projection.whole) if canvas.is_slide else side, canvas.theme["wall"])


def _thin_walls(grid: Grid, projection: Projection) -> Array:
    """Spread a lattice of posts, walls and cells over the pixels; each wall lies astride a cell's edge."""
    xs, ys = projection.across[0], projection.down[0]
    left, top = max(0, xs[0] - 1), max(0, ys[0] - 1)
    window = slice(top, ys[-1] + 2), slice(left, xs[-1] + 2)
    exits = grid.exits[window]
    east, south = exits & EAST == 0, exits & SOUTH == 0
    lattice = np.zeros((2 * exits.shape[0] + 1, 2 * exits.shape[1] + 1), bool)
    lattice[1::2, 2::2], lattice[2::2, 1::2] = east, south
    lattice[2:-1:2, 2:-1:2] = east[:-1, :-1] | east[1:, :-1] | south[:-1, :-1] | south[:-1, 1:]
    lattice[0] = lattice[-1] = lattice[:, 0] = lattice[:, -1] = True
    size, thickness, rect = int(projection.size), wall_thickness(projection), projection.rect

    def places(pixels: Array, first_cell: int) -> Array:
        cell, inner = np.divmod(pixels + (thickness + 1) // 2, size)
        in_lattice: Array = 2 * (cell - first_cell) + (inner >= thickness)
        return in_lattice

    columns = places(np.arange(rect.left, rect.right) - projection.left, left)
    rows = places(np.arange(rect.top, rect.bottom) - projection.top, top)
    pixels: Array = lattice.take(columns, axis=1, mode="clip").take(rows, axis=0, mode="clip")
    return pixels
