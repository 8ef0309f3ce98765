"""The cost of entering each cell of terrain."""

from collections.abc import Iterator, Sequence

import numpy as np
import pygame
from pygame import Rect, Surface

from maze_viz.maze import Grid
from maze_viz.render import ground
from maze_viz.render.canvas import Canvas
from maze_viz.render.view import Array, Projection

COSTS_FROM = 14  # A cell's size in pixels.
_PLATES_FROM = 24  # In smaller cells, plates would hide too much of the route.
_SMALLEST = 9


def draw_digits(canvas: Canvas, grid: Grid, projection: Projection) -> None:
    """In the middle of the cell."""
    size = projection.size
    for cost, corners in _cells_by_cost(grid, projection):
        digit, offset = _digit(canvas, cost, size)
        canvas.surface.fblits([(digit, place) for place in (corners + offset).tolist()])


def plates(
    canvas: Canvas, grid: Grid, projection: Projection, colours: Array, routes: Sequence[Array]
) -> list[tuple[Surface, tuple[int, int]]]:
    """The digits that a route crosses, each on its cell's colour so that the route passes behind it."""
    if projection.size < _PLATES_FROM or not (grid.has_terrain and routes):
        return []
    indices, margin, placed = projection.indices(), round(projection.size / 14), []
    crossed = (projection.sample(grid.costs) > 1) & np.isin(indices, np.concatenate(routes))
    for index, colour in zip(indices[crossed].tolist(), colours[crossed].tolist(), strict=True):
        y, x = divmod(index, grid.width)
        digit, offset = _digit(canvas, int(grid.costs[y, x]), projection.size)
        plate = Surface((digit.width + 2 * margin, digit.height + 2 * margin))
        plate.fill(canvas.theme.cell_colours[colour])
        plate.blit(digit, (margin, margin))
        left, top = offset + projection.cell_rect((x, y)).topleft - margin
        placed.append((plate, (int(left), int(top))))
    return placed


def _digit(canvas: Canvas, cost: int, size: float) -> tuple[Surface, Array]:
    """Its picture, and its place measured from a cell's top left corner."""
    digit = canvas.fonts.render(str(cost), "mono", max(_SMALLEST, round(size * 0.42)), canvas.theme["ink"])
    digit = digit.subsurface(digit.get_bounding_rect())
    return digit, np.array([(size - digit.width + 1) / 2, (size - digit.height) / 2 + 1])


def draw_tags(canvas: Canvas, grid: Grid, projection: Projection) -> None:
    """Light on dark and in a corner, so that no cost passes for an overlay's number."""
    rect = tag_rect(grid, projection)
    for cost, corners in _cells_by_cost(grid, projection):
        tag = Surface(rect.size, pygame.SRCALPHA)
        pygame.draw.rect(tag, canvas.theme["terrain_tag"], tag.get_rect(), border_bottom_right_radius=rect.width // 4)
        digit = canvas.fonts.render(str(cost), "bold", round(rect.height * 0.95), canvas.theme["on_item"])
        ink = digit.get_bounding_rect()
        tag.blit(digit, ((rect.width - ink.width) // 2, (rect.height - ink.height) // 2), ink)
        canvas.surface.fblits([(tag, place) for place in (corners + rect.topleft).tolist()])


def tag_rect(grid: Grid, projection: Projection) -> Rect:
    """Measured from a cell's top left corner."""
    smallest = _SMALLEST - 1 if grid.thin else _SMALLEST  # Thin walls take some of a cell's room.
    height = max(smallest, round(projection.size * 0.3))
    return Rect(ground.floor_of_a_cell(grid, projection).topleft, (round(height * 0.88), height))


def _cells_by_cost(grid: Grid, projection: Projection) -> Iterator[tuple[int, Array]]:
    """Each cost above 1, with the top left corners of the cells in view that have it."""
    if projection.size < COSTS_FROM or not grid.has_terrain:
        return
    costs = projection.sample(grid.costs)
    first = projection.cell_rect((int(projection.across[0][0]), int(projection.down[0][0])))
    for cost in range(2, 10):
        if len(places := np.argwhere(costs == cost)):
            yield cost, places[:, ::-1] * first.width + first.topleft
