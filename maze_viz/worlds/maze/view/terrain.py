"""The cost of entering each cell of terrain."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from pygame import Rect

from maze_viz.draw import theme as cells
from maze_viz.draw.canvas import Canvas, Stamp
from maze_viz.draw.theme import Colour
from maze_viz.draw.view import Array
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.view import ground
from maze_viz.worlds.maze.view.projection import Projection

COSTS_FROM = 14  # A cell's size in pixels.
_PLATES_FROM = 24  # In smaller cells, plates would hide too much of the route.
_SMALLEST = 9


def digits(canvas: Canvas, grid: Grid, projection: Projection) -> list[tuple[Stamp, tuple[int, int]]]:
    """In the middle of the cell."""
    placed = []
    for cost, corners in _cells_by_cost(grid, projection):
        digit, offset = _digit(canvas, cost, projection.size)
        placed += [(digit, (x, y)) for x, y in (corners + offset).tolist()]
    return placed


def plates(
    canvas: Canvas, grid: Grid, projection: Projection, colours: Array, routes: Sequence[Array]
) -> list[tuple[Stamp, tuple[int, int]]]:
    """The digits that a route crosses, each on its cell's colour so that the route passes behind it."""
    if projection.size < _PLATES_FROM or not (grid.has_terrain and any(map(len, routes))):
        return []
    indices, margin, placed = projection.indices(), round(projection.size / 14), []
    crossed = (projection.sample(grid.costs) > 1) & np.isin(indices, np.concatenate(routes))
    for index, colour in zip(indices[crossed].tolist(), colours[crossed].tolist(), strict=True):
        y, x = divmod(index, grid.width)
        is_shaded = cells.SHADE <= colour < cells.SCALE  # Then its terrain shows as a tile.
        ground_colour = canvas.theme.fills[grid.costs[y, x] if is_shaded else colour]
        plate, offset = _digit(canvas, int(grid.costs[y, x]), projection.size, margin, ground_colour)
        left, top = offset + projection.cell_rect((x, y)).topleft
        placed.append((plate, (int(left), int(top))))
    return placed


def _digit(canvas: Canvas, cost: int, size: float, margin: int = 0, plate: Colour | None = None) -> tuple[Stamp, Array]:
    """Its picture, and its place measured from a cell's top left corner."""
    pixels = round(max(_SMALLEST, size * 0.42, min(canvas.readable_type, size * 0.7)))
    ink = canvas.ink_of(str(cost), "mono", pixels)

    def draw(canvas: Canvas, rect: Rect) -> None:
        if plate:
            canvas.fill(rect, plate)
        canvas.text_in(str(cost), "mono", pixels, "ink", rect)

    place = np.array([(size - ink.width + 1) // 2, (size - ink.height) // 2 + 1]) - margin
    stamp = Stamp(canvas, ink.inflate(2 * margin, 2 * margin).size, draw)
    return canvas.fonts.kept((canvas.theme, pixels)).setdefault((cost, margin, plate), stamp), place


def draw_tags(canvas: Canvas, grid: Grid, projection: Projection) -> None:
    """Light on dark and in a corner, so that no cost passes for an overlay's number."""
    rect = tag_rect(grid, projection)
    for cost, corners in _cells_by_cost(grid, projection):
        tag = Stamp(canvas, rect.size, partial(_draw_tag, cost))
        canvas.stamp((tag, place) for place in (corners + rect.topleft).tolist())


def _draw_tag(cost: int, canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, canvas.theme["terrain_tag"])
    canvas.text_in(str(cost), "bold", round(rect.height * 0.95), "on_item", rect)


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
