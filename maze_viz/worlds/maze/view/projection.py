"""Where the cells of a maze fall on the screen."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import pygame
from pygame import Rect

from maze_viz.draw.canvas import Canvas
from maze_viz.draw.view import Array, Point, View
from maze_viz.worlds.maze.grid import Cell, Grid

LARGEST_CELL = 160


@dataclass(frozen=True)
class Projection:
    area: tuple[int, int, int, int]
    columns: int
    rows: int
    size: float  # Of a cell, in pixels.
    left: int
    top: int
    rim: int  # The room that is kept on each side for the outer wall, or for the hairline in its place.
    ring: int = 0  # 1 if the maze's outermost cells are all solid, and are drawn as that wall.

    @classmethod
    def of(cls, grid: Grid, area: Rect, view: View, largest_fit: float, frame: int = 0) -> "Projection":
        """With a `frame`, the outer wall is that many pixels thick, and stands in for a solid ring of cells."""
        # A thin wall lies astride the maze's edge.
        rim = max(frame, (thickest_wall(area.size) + 1) // 2 if grid.thin else 1)
        ring = int(frame > 0 and _has_solid_ring(grid))
        columns, rows = grid.width - 2 * ring, grid.height - 2 * ring
        fit = min(max(1, area.width - 2 * rim) / columns, max(1, area.height - 2 * rim) / rows, largest_fit)
        size = fit * view.zoom
        if size >= 5 or (size >= 2 and grid.thin):
            size = math.floor(size)  # Cells of one size look calmer than a full box.

        def offset(low: int, room: int, cells: int, centre: float) -> int:
            span = cells * size
            if span + 2 * rim <= room:
                return low + round((room - span) / 2)
            return low + round(
                min(rim, max(room - span - rim, room / 2 - centre * (span + 2 * ring * size) + ring * size))
            )

        left = offset(area.left, area.width, columns, view.centre[0]) - round(ring * size)
        top = offset(area.top, area.height, rows, view.centre[1]) - round(ring * size)
        return _shared(
            cls((area.x, area.y, area.width, area.height), grid.width, grid.height, size, left, top, rim, ring)
        )

    @cached_property
    def whole(self) -> Rect:
        """All the cells that are drawn, in view or not."""
        width, height = (max(1, round((cells - 2 * self.ring) * self.size)) for cells in (self.columns, self.rows))
        return Rect(self.left, self.top, width, height).move(round(self.ring * self.size), round(self.ring * self.size))

    @cached_property
    def rect(self) -> Rect:
        """The part of the maze that shows."""
        return self.whole.clip(self.area)

    @property
    def extent(self) -> Rect:
        return self.rect.inflate(2 * self.rim, 2 * self.rim)

    @cached_property
    def across(self) -> tuple[Array, Array]:
        """The columns in view, and for each pixel its index among them."""
        return self._axis(self.rect.left - self.left, self.rect.width, self.columns)

    @cached_property
    def down(self) -> tuple[Array, Array]:
        return self._axis(self.rect.top - self.top, self.rect.height, self.rows)

    def sample(self, array: Array) -> Array:
        """The cells in view, from an array shaped like the grid."""
        xs, ys = self.across[0], self.down[0]
        if self.size >= 1:
            return array[ys[0] : ys[-1] + 1, xs[0] : xs[-1] + 1]
        return array.take(ys, axis=0).take(xs, axis=1, mode="wrap")  # This mode skips the bounds checks.

    def indices(self) -> Array:
        """The flat index of each cell in view."""
        indices: Array = self.down[0][:, None] * self.columns + self.across[0]
        return indices

    def place_of(self, cell: Cell) -> tuple[Array, ...]:
        """Where a cell is among those in view, as an index that selects nothing if it is not."""
        return np.ix_(self.down[0] == cell[1], self.across[0] == cell[0])

    def spread(self, sampled: Array) -> Array:
        """One value a cell in view as one value a pixel."""
        return sampled if self.size < 1 else sampled.take(self.across[1], axis=1).take(self.down[1], axis=0)

    def centres(self, cells: Array) -> Array:
        ys, xs = np.divmod(cells, self.columns)
        return np.column_stack([self.left + (xs + 0.5) * self.size, self.top + (ys + 0.5) * self.size])

    def centre(self, cell: Cell) -> Point:
        return self.left + (cell[0] + 0.5) * self.size, self.top + (cell[1] + 0.5) * self.size

    def cell_rect(self, cell: Cell, least: int = 1) -> Rect:
        side = max(least, round(self.size))
        x, y = self.centre(cell)
        return Rect(round(x - side / 2), round(y - side / 2), side, side)

    def position(self, point: Point) -> Point:
        """A screen point in cells, with fractions. It may lie outside the maze."""
        return (point[0] + 0.5 - self.left) / self.size, (point[1] + 0.5 - self.top) / self.size

    def cell_at(self, point: Point) -> Cell | None:
        if not self.rect.collidepoint(point):
            return None
        x, y = self.position(point)
        return min(int(x), self.columns - 1), min(int(y), self.rows - 1)

    place_at, rect_of = cell_at, cell_rect

    def mark(self, canvas: Canvas, place: Cell, width: int) -> None:
        ring = self.cell_rect(place, canvas.px(10)).inflate(2, 2)
        pygame.draw.rect(canvas.surface, canvas.theme["on_item"], ring.inflate(2, 2), 1)
        pygame.draw.rect(canvas.surface, canvas.theme["ink"], ring, width)

    def zoomed(self, view: View, factor: float, point: Point) -> View:
        """A closer or wider view that keeps `point` over the same place in the maze."""
        zoom = max(1, view.zoom * min(factor, max(1, LARGEST_CELL / self.size)))
        size = self.size * zoom / view.zoom
        (x, y), (middle_x, middle_y) = self.position(point), Rect(self.area).center
        centre = ((x + (middle_x - point[0]) / size) / self.columns, (y + (middle_y - point[1]) / size) / self.rows)
        return View(zoom, centre)

    def panned(self, view: View, shift: Point) -> View:
        middle_x, middle_y = Rect(self.area).center
        x, y = self.position((middle_x - shift[0] - 0.5, middle_y - shift[1] - 0.5))
        return View(view.zoom, (x / self.columns, y / self.rows))

    def _axis(self, first_pixel: int, pixels: int, cells: int) -> tuple[Array, Array]:
        under = np.minimum(((first_pixel + np.arange(pixels) + 0.5) / self.size).astype(np.intp), cells - 1)
        return np.unique(under, return_inverse=True)


def _has_solid_ring(grid: Grid) -> bool:
    return min(grid.width, grid.height) > 2 and not (grid.costs[[0, -1]].any() or grid.costs[:, [0, -1]].any())


def thickest_wall(room: tuple[int, int]) -> int:
    return 2 + min(room) // 100


@lru_cache(16)
def _shared(projection: Projection) -> Projection:
    """The equal one from an earlier frame, whose axes are already worked out."""
    return projection
