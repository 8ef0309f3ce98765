"""Drawing one board, layer by layer."""

import itertools
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from maze_viz.maze import Cell, Grid
from maze_viz.render import ground, pieces, routes
from maze_viz.render import theme as cells
from maze_viz.render.canvas import Canvas
from maze_viz.render.scene import Board
from maze_viz.render.theme import Theme
from maze_viz.render.view import Array, Projection
from maze_viz.text import number

NUMBERS_FROM = 19  # Cell sizes in pixels.
TERRAIN_DIGITS_FROM = 14
LINES_FROM = 3
TREE_FROM = 7
ARROWS_FROM = 14
_SMALLEST_DIGITS = 9
Scale = tuple[float, float]


@dataclass(frozen=True)
class Drawn:
    """What the legend must explain."""

    scale: Scale | None = None
    hidden: str = ""


class BoardPainter:
    """Keeps the lines of one board from frame to frame."""

    def __init__(self) -> None:
        self._lines_of: tuple[Grid, Projection, Theme] | None = None
        self._lines: Surface | None = None

    def draw(self, canvas: Canvas, board: Board, projection: Projection, scale: Scale | None = None) -> Drawn:
        """`scale` is the range of an overlay's colours, if other boards share it."""
        if not projection.rect:
            return Drawn()
        colours = board.paint(projection)
        values = board.values(projection) if board.values else None
        labels = _labels(canvas, values, projection)
        scale = (scale or range_of([values])) if values is not None and labels is None else None
        if scale and values is not None:
            _shade_by_value(colours, values, *scale)
        pixels = projection.spread(colours)
        if projection.size < LINES_FROM:
            for route, colour in [(board.cheapest, cells.CHEAPEST), *((route, cells.ROUTE) for route in board.routes)]:
                if route is not None:
                    _plot(pixels, projection, route, colour)

        with canvas.clipped(Rect(projection.area)):
            canvas.surface.blit(ground.indexed(pixels, canvas.theme), projection.rect)
            self._draw_lines(canvas, board.grid, projection)
            if board.current and projection.size < canvas.px(7):
                canvas.box(projection.cell_rect(board.current, canvas.px(9)), "ink", 5)
                canvas.box(projection.cell_rect(board.current, canvas.px(9) - 2), "current", 4)
            _draw_terrain_digits(
                canvas, board, projection, None if labels is None or values is None else ~np.isnan(values)
            )
            pieces.draw_dimmed(canvas, board, projection)
            if projection.size >= LINES_FROM:
                _draw_routes(canvas, board, projection, arrows=labels is None)
            if board.maze:
                pieces.draw_arcs(canvas, board.maze, projection, _jumps(board))
            if labels:
                _draw_labels(canvas, projection, colours, *labels)
            pieces.draw_pieces(canvas, board, projection)
        if board.grid.thin and projection.size < ground.THIN_WALLS_FROM:
            return Drawn(scale, "zoom in to see the walls")
        if board.bad_moves and projection.size < ARROWS_FROM:
            return Drawn(scale, "zoom in to see the moves")
        return Drawn(
            scale, "zoom in to see the tree" if board.parents is not None and projection.size < TREE_FROM else ""
        )

    def _draw_lines(self, canvas: Canvas, grid: Grid, projection: Projection) -> None:
        key = grid, projection, canvas.theme
        if self._lines_of is None or self._lines_of[0] is not grid or self._lines_of[1:] != key[1:]:
            self._lines_of, self._lines = key, ground.lines(*key)
        if self._lines:
            canvas.surface.blit(self._lines, projection.rect)
        ground.draw_rim(canvas.surface, *key)


def _labels(canvas: Canvas, values: Array | None, projection: Projection) -> tuple[dict[Cell, str], int] | None:
    """The numbers by place in view, with their size in pixels, or None if they would be too small to read."""
    if values is None or projection.size < NUMBERS_FROM:
        return None
    rows, columns = np.nonzero(~np.isnan(values))
    distinct, which = np.unique(values[rows, columns].round(1), return_inverse=True)
    texts = [number(value) for value in distinct.tolist()]
    longest = max((len(text) for text in texts), default=1)
    pixels = int(min(projection.size * 0.44, projection.size * 0.9 / (0.6 * longest)))
    if pixels < _SMALLEST_DIGITS - 1:
        return None
    places = zip(columns.tolist(), rows.tolist(), strict=True)
    return dict(zip(places, (texts[index] for index in which.tolist()), strict=True)), pixels


def _draw_labels(canvas: Canvas, projection: Projection, colours: Array, labels: dict[Cell, str], pixels: int) -> None:
    size, palette = int(projection.size), canvas.theme.cell_colours
    left = projection.left + int(projection.across[0][0]) * size + (size + 1) // 2
    top = projection.top + int(projection.down[0][0]) * size + (size + 1) // 2
    images: dict[tuple[str, int], Surface] = {}
    shades, blits = colours.tolist(), []
    for (x, y), text in labels.items():
        key = text, shades[y][x]
        if key not in images:  # On the cell's colour, so that a route passes behind the number.
            digits = canvas.fonts.render(text, "mono", pixels, canvas.theme["ink"])
            ink = digits.get_bounding_rect()
            images[key] = Surface((min(ink.width + 4, size - 2), ink.height + 4))
            images[key].fill(palette[key[1]])
            images[key].blit(digits, ((images[key].width - ink.width) // 2, 2), ink)
        image = images[key]
        blits.append((image, (left + x * size - image.width // 2, top + y * size - image.height // 2)))
    canvas.surface.fblits(blits)


def range_of(layers: Iterable[Array]) -> Scale | None:
    ends = [float(extreme.reduce(values, axis=None)) for values in layers for extreme in (np.fmin, np.fmax)]
    known = [end for end in ends if not np.isnan(end)]
    return (min(known), max(known)) if known else None


def _shade_by_value(colours: Array, values: Array, low: float, high: float) -> None:
    """Cells too small for numbers take a colour from a scale. The frontier keeps its own."""
    known = ~np.isnan(values)
    with np.errstate(invalid="ignore"):
        shades = ((values - low) * ((cells.SCALE_STEPS - 0.01) / (high - low or 1))).astype(np.uint8) + cells.SCALE
    np.copyto(colours, shades, where=known & ((colours < cells.FRONTIER) | (colours == cells.EXPANDED_BACK)))


def _plot(pixels: Array, projection: Projection, route: Array, colour: int) -> None:
    """A route among cells of a pixel or two, as pixels."""
    ys, xs = np.divmod(route, projection.columns)
    xs = (xs * np.float32(projection.size)).astype(np.int32) + (projection.left - projection.rect.left)
    ys = (ys * np.float32(projection.size)).astype(np.int32) + (projection.top - projection.rect.top)
    height, width = pixels.shape
    places = (ys * width + xs)[(xs >= 0) & (ys >= 0) & (xs < width - 1) & (ys < height - 1)]
    for step in (0, 1, width, width + 1):
        pixels.put(places + step, colour)


def _draw_terrain_digits(canvas: Canvas, board: Board, projection: Projection, numbered: Array | None) -> None:
    """In the middle of the cell, or small in a corner where the middle has an overlay's number."""
    size = projection.size
    if size < TERRAIN_DIGITS_FROM or not board.grid.has_terrain:
        return
    costs = projection.sample(board.grid.costs)
    left, top = projection.centre((int(projection.across[0][0]), int(projection.down[0][0])))
    layers = [(costs, max(_SMALLEST_DIGITS, round(size * 0.42)), 0.0)]
    if numbered is not None:
        layers = [(costs * ~numbered, *layers[0][1:]), (costs * numbered, round(size * 0.27), size * 0.33)]
    for shown, pixels, shift in layers:
        for cost in range(2, 10) if pixels >= _SMALLEST_DIGITS else ():
            digit = canvas.fonts.render(str(cost), "mono", pixels, canvas.theme["ink"])
            digit = digit.subsurface(digit.get_bounding_rect())
            corner = left + shift - digit.width / 2 + 0.5, top - shift - digit.height / 2 + 1
            places = np.argwhere(shown == cost)[:, ::-1] * size + corner
            canvas.surface.fblits([(digit, place) for place in places.tolist()])


def _draw_routes(canvas: Canvas, board: Board, projection: Projection, arrows: bool) -> None:
    surface, theme, grid = canvas.surface, canvas.theme, board.grid
    if board.parents is not None and projection.size >= TREE_FROM:
        _draw_tree(canvas, board.grid, board.parents, projection)
    for trail in board.trails:
        width = max(1, round(projection.size / 10))
        routes.draw_plain(surface, projection, routes.stretches(grid, projection, trail), theme.trail, width)
    if board.cheapest is not None:
        routes.draw_dashed(surface, grid, projection, board.cheapest, theme["cheapest"])
    for route in board.routes:
        routes.draw_route(surface, grid, projection, route, theme["route"], arrows and board.marked_walk is None)
    if board.bad_moves and projection.size >= ARROWS_FROM:
        _draw_bad_moves(canvas, board.bad_moves(projection), projection)
    if board.marked_walk is not None and projection.size >= TREE_FROM:
        _draw_marks(canvas, board.grid, board.marked_walk, projection)


def _draw_tree(canvas: Canvas, grid: Grid, parents: Array, projection: Projection) -> None:
    """A line from each cell that has been reached to the cell that it was reached from."""
    own = projection.indices()
    width = max(1, round(projection.size / 16))
    for side in parents:
        seen = projection.sample(side)
        ends = np.column_stack([seen[seen >= 0] % side.size, own[seen >= 0]])
        ends = ends[routes.walks(grid, ends.ravel())[::2]] if len(ends) else ends
        for start, end in projection.centres(ends.ravel()).reshape(-1, 2, 2).tolist():
            pygame.draw.line(canvas.surface, canvas.theme["tree"], start, end, width)


def _draw_bad_moves(canvas: Canvas, moves: Array, projection: Projection) -> None:
    """An arrow for each move. A jump's arrow only sets off towards its twin, so that it crosses no other cell."""
    size, colour = projection.size, canvas.theme["bad_move"]
    for start, end in projection.centres(moves.ravel()).reshape(-1, 2, 2).tolist():
        way = Vector2(end) - start
        along, length = way.normalize(), min(way.length(), size * 1.42)
        tail, head = start + along * length * 0.3, start + along * length * 0.62
        routes.stroke(canvas.surface, colour, tail, head, max(2, round(size / 14)))
        routes.arrowhead(canvas.surface, colour, head, along, max(5, size / 5))


def _draw_marks(canvas: Canvas, grid: Grid, walk: Array, projection: Projection) -> None:
    """Trémaux's marks: one stroke across a passage for each time that it was walked."""
    pieces_in_view = (piece.tolist() for piece in routes.stretches(grid, projection, walk))
    passages = Counter((min(move), max(move)) for piece in pieces_in_view for move in itertools.pairwise(piece))
    for passage, count in passages.items():
        start, end = map(Vector2, projection.centres(np.array(passage)).tolist())
        across = (end - start).rotate(90) * 0.24
        for share in (0.5,) if count == 1 else (0.41, 0.59):
            middle = start.lerp(end, share)
            routes.stroke(
                canvas.surface,
                canvas.theme["ink"],
                middle - across,
                middle + across,
                max(1, round(projection.size / 15)),
            )


def _jumps(board: Board) -> set[tuple[Cell, Cell]]:
    if not (board.maze and board.maze.active_teleports):
        return set()
    width, jumps = board.grid.width, set()
    for route in board.routes:
        for index in np.flatnonzero(~routes.walks(board.grid, route)).tolist() if len(route) > 1 else ():
            start, end = int(route[index]), int(route[index + 1])
            jumps.add(((start % width, start // width), (end % width, end // width)))
    return jumps
