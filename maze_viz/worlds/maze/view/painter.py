"""Drawing one board, layer by layer."""

import itertools
from collections import Counter
from dataclasses import replace

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from maze_viz.draw import theme as cells
from maze_viz.draw.board import Drawn, Painter, Scale, range_of
from maze_viz.draw.canvas import Canvas, Stamp
from maze_viz.draw.curves import arrowhead
from maze_viz.draw.motion import draw_token
from maze_viz.draw.theme import Colour
from maze_viz.draw.view import Array, View
from maze_viz.errors import MazeError
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.view import ground, marks, numbers, pieces, routes, terrain
from maze_viz.worlds.maze.view.arcs import draw_arcs, place_of_token
from maze_viz.worlds.maze.view.board import CORNER_MARKS_FROM, MazeBoard
from maze_viz.worlds.maze.view.contours import CONTOURS_FROM, draw_contours
from maze_viz.worlds.maze.view.numbers import Numbers
from maze_viz.worlds.maze.view.projection import Projection
from maze_viz.worlds.maze.view.rulers import draw_rulers, margins

MOST_CELLS_ACROSS = 256  # In a figure.
_MOST_BOXES = 10_000  # Cells. On a slide in vectors, more are kept as pixels.
LINES_FROM = 3  # Cell sizes in pixels.
TREE_FROM = 7
ARROWS_FROM = 14
_LARGEST_CELL, _ROOMY_CELL, _FRAME = 110, 34, 3  # In layout units.


class MazePainter(Painter[MazeBoard, Projection]):
    thumbnail_scale = 0.2

    def __init__(self) -> None:
        self._cells = ground.CellPixels()
        self._digits: tuple[object, list[tuple[Stamp, tuple[int, int]]]] = None, []

    def margins(self, canvas: Canvas, board: MazeBoard) -> tuple[int, int]:
        return margins(canvas, board.grid)

    def size_in(self, canvas: Canvas, board: MazeBoard, room: tuple[int, int]) -> float:
        grid = board.grid
        needed = min(_ROOMY_CELL, 480 / max(grid.width, grid.height)) * canvas.scale
        return min(room[0] / grid.width, room[1] / grid.height, canvas.px(_LARGEST_CELL)) / needed

    def project(self, canvas: Canvas, board: MazeBoard, room: Rect, view: View) -> Projection:
        frame = max(2, min(canvas.px(_FRAME), min(room.size) // 60)) if canvas.is_slide else 0
        return Projection.of(board.grid, room, view, canvas.px(_LARGEST_CELL), frame)

    def fit(self, canvas: Canvas, board: MazeBoard, room: tuple[int, int]) -> tuple[int, int]:
        width, height = self.project(canvas, board, Rect((0, 0), room), View()).extent.size
        return min(room[0], width + 1), min(room[1], height + 1)

    def draw(self, canvas: Canvas, board: MazeBoard, projection: Projection, scale: Scale | None = None) -> Drawn:
        if not projection.rect:
            return Drawn()
        colours = board.paint(projection)
        values = board.values(projection) if board.values else None
        labels = None if values is None else numbers.lay_out(canvas, board.grid, values, projection)
        scale = (scale or range_of([values])) if values is not None and labels is None else None
        if scale and values is not None:
            numbers.shade_by_value(colours, values, *scale)
        with canvas.clipped(Rect(projection.area)):
            self._draw_ground(canvas, board, projection, marks.under_marks(board, projection, colours))
            marks.draw_marks(canvas, board, projection, colours, has_numbers=board.values is not None)
            if board.current and projection.size < canvas.px(7):
                canvas.box(projection.cell_rect(board.current, canvas.px(9)), "ink", 5)
                canvas.box(projection.cell_rect(board.current, canvas.px(9) - 2), "current", 4)
            if board.overestimated is not None and projection.size >= CORNER_MARKS_FROM:
                _mark_corners(
                    canvas, projection, projection.sample(board.overestimated) & (colours != cells.OVERESTIMATE)
                )
            if board.values is None:
                self._draw_digits(canvas, board.grid, projection)
        _draw_contents(canvas, board, projection, colours, labels)
        too_small = {
            "walls": board.grid.thin and projection.size < ground.THIN_WALLS_FROM,
            "moves": board.bad_moves and projection.size < ARROWS_FROM,
            "parents": board.parents is not None and projection.size < TREE_FROM,
            "contours": board.contours and projection.size < CONTOURS_FROM,
        }
        advice = "the {} are too small to draw" if canvas.is_slide else "zoom in to see the {}"
        return Drawn(scale, next((advice.format(what) for what, is_so in too_small.items() if is_so), ""))

    def outline(self, board: MazeBoard) -> object:
        return board.grid.costs.shape

    def figure_size(self, canvas: Canvas, board: MazeBoard) -> tuple[float, float]:
        columns, rows = board.grid.width, board.grid.height
        if max(columns, rows) > MOST_CELLS_ACROSS:
            raise MazeError(f"a figure has at most {MOST_CELLS_ACROSS} cells across; export a plain PNG of this maze")
        cell = min(46, max(7, 900 // max(columns, rows)))
        return columns * cell + 40, rows * cell + 30

    def before_the_search(self, board: MazeBoard) -> MazeBoard:
        return replace(board, paint=lambda view: view.sample(board.grid.costs).copy(), routes=(), path=(), current=None)

    def draw_rulers(self, canvas: Canvas, picture: Projection) -> None:
        draw_rulers(canvas, picture)

    def values(self, board: MazeBoard, picture: Projection) -> Array | None:
        return board.values(picture) if board.values and picture.rect else None

    def draw_thumbnail(self, canvas: Canvas, board: MazeBoard, room: Rect) -> None:
        """Its pieces keep the size at which they can be seen."""
        self.draw(canvas, board, self.project(canvas.scaled(canvas.scale * self.thumbnail_scale), board, room, View()))

    def _draw_digits(self, canvas: Canvas, grid: Grid, projection: Projection) -> None:
        key = grid, projection, canvas.theme, canvas.readable_type
        if self._digits[0] != key:
            self._digits = key, terrain.digits(canvas, grid, projection)
        canvas.stamp(self._digits[1])

    def _draw_ground(self, canvas: Canvas, board: MazeBoard, projection: Projection, colours: Array) -> None:
        grid = board.grid
        if canvas.is_slide:
            ground.draw_frame(canvas, projection)
        if canvas.keeps_pixels or (canvas.is_slide and (colours.size > _MOST_BOXES or projection.size < 5)):
            image = self._cells.of(canvas, grid, projection, colours)
            if projection.size < LINES_FROM:
                for route, role in [(board.cheapest, "cheapest"), *((each, "route") for each in board.routes)]:
                    if route is not None and len(route) > 1:
                        _plot(image := image.copy(), projection, route, canvas.theme[role])
            canvas.picture(image, projection.rect.topleft)
        else:
            ground.draw_as_boxes(canvas, grid, projection, colours)
        if grid.thin or not canvas.is_slide:
            ground.draw_rim(canvas, grid, projection)


def _draw_contents(
    canvas: Canvas, board: MazeBoard, projection: Projection, colours: Array, labels: Numbers | None
) -> None:
    """All that lies on the cells. The numbers come last, so that nothing covers one."""
    placed = pieces.lay_out(canvas, board, projection, labels)
    in_force = [piece for piece in placed if piece.in_force]
    plates = numbers.plates(canvas, labels, projection, colours, {piece.cell for piece in placed}) if labels else []
    covered = [rect for piece in in_force for rect in (piece.rect, piece.tag_rect) if rect]
    costs = [] if board.values else terrain.plates(canvas, board.grid, projection, colours, [*board.routes, board.path])
    covered += [Rect(place, plate.size) for plate, place in costs]
    with canvas.clipped(Rect(projection.area)):
        pieces.draw_pieces(canvas, [piece for piece in placed if not piece.in_force])
        if projection.size >= LINES_FROM:
            _draw_routes(canvas, board, projection, None if labels or board.marked_walk is not None else covered)
        canvas.stamp(costs)
        if board.contours:
            draw_contours(canvas, board.grid, projection, board.contours[0](projection), board.contours[1], covered)
        if board.maze and board.maze.active_teleports:
            draw_arcs(canvas, board, projection, covered + [Rect(place, plate.size) for plate, place in plates])
    pieces.draw_rings(canvas, projection, board.targets)
    with canvas.clipped(Rect(projection.area)):
        if board.values:
            terrain.draw_tags(canvas, board.grid, projection)
        pieces.draw_pieces(canvas, in_force)
        canvas.stamp(plates)
        if board.token:
            radius = max(projection.size * 0.36, canvas.px(6))
            draw_token(
                canvas, place_of_token(board, board.token, projection), radius, board.token.cost, projection.rect
            )


def _mark_corners(canvas: Canvas, projection: Projection, marked: Array) -> None:
    side = projection.size * 0.45
    for index in projection.indices()[marked].tolist():
        x, y = projection.cell_rect((index % projection.columns, index // projection.columns)).topright
        canvas.polygon([(x - side, y), (x - 1, y), (x - 1, y + side)], canvas.theme["overestimate"])


def _plot(image: Surface, projection: Projection, route: Array, colour: Colour) -> None:
    """A route among cells of a pixel or two, as pixels."""
    ys, xs = np.divmod(route, projection.columns)
    xs = (xs * np.float32(projection.size)).astype(np.int32) + (projection.left - projection.rect.left)
    ys = (ys * np.float32(projection.size)).astype(np.int32) + (projection.top - projection.rect.top)
    shows = (xs >= 0) & (ys >= 0) & (xs < image.width - 1) & (ys < image.height - 1)
    pixels = pygame.surfarray.pixels3d(image)
    for across, down in itertools.product((0, 1), repeat=2):
        pixels[xs[shows] + across, ys[shows] + down] = colour


def _draw_routes(canvas: Canvas, board: MazeBoard, projection: Projection, covered: list[Rect] | None) -> None:
    theme, grid = canvas.theme, board.grid
    if board.parents is not None and projection.size >= TREE_FROM:
        _draw_tree(canvas, board, board.parents, projection)
    for trail in board.trails:
        width = max(1, round(projection.size / 10))
        routes.draw_plain(canvas, projection, routes.stretches(grid, projection, trail), theme.trail, width)
    path = routes.stretches(grid, projection, np.asarray(board.path))
    # Between two numbers, a thin line would read as a minus. It then runs along the edges of the cells.
    aside = round(projection.size * 0.4) if board.values else 0
    beside = replace(projection, left=projection.left + aside, top=projection.top + aside)
    routes.draw_plain(canvas, beside, path, theme["tree"], max(1, min(canvas.px(2), round(projection.size / 14))))
    _draw_scans_and_jumps(canvas, board, projection)
    if board.cheapest is not None:
        routes.draw_dashed(canvas, grid, projection, board.cheapest, theme["cheapest"])
    for route in board.routes:
        routes.draw_route(canvas, grid, projection, route, theme["route"], covered)
    if board.bad_moves and projection.size >= ARROWS_FROM:
        _draw_bad_moves(canvas, board.bad_moves(projection), projection)
    if board.marked_walk is not None and projection.size >= TREE_FROM:
        _draw_passage_marks(canvas, board.grid, board.marked_walk, projection)


def _draw_scans_and_jumps(canvas: Canvas, board: MazeBoard, projection: Projection) -> None:
    size, ink = projection.size, canvas.theme["ink"]
    for scan in board.scans:
        canvas.polyline(projection.centres(scan).tolist(), canvas.theme["tree"], max(1, round(size / 14)))
    for jump in board.jumps:
        start, end = map(Vector2, projection.centres(jump).tolist())
        along, head = (end - start).normalize(), max(6, size / 3)
        routes.stroke(canvas, ink, start, end - along * head, max(2, round(size / 10)))
        arrowhead(canvas, ink, end - along * head * 0.6, along, head)


def _draw_tree(canvas: Canvas, board: MazeBoard, parents: Array, projection: Projection) -> None:
    """A line from each cell that has been reached to the cell that it was reached from."""
    grid, own = board.grid, projection.indices()
    width = max(1, round(projection.size / 16))
    for side in parents:
        seen = projection.sample(side)
        ends = np.column_stack([seen[seen >= 0] % side.size, own[seen >= 0]])
        ends = ends[routes.walks(grid, ends.ravel())[::2]] if len(ends) and not board.parents_are_far else ends
        for start, end in projection.centres(ends.ravel()).reshape(-1, 2, 2).tolist():
            canvas.polyline([start, end], canvas.theme["tree"], width)


def _draw_bad_moves(canvas: Canvas, moves: Array, projection: Projection) -> None:
    """An arrow for each move. A jump's arrow only sets off towards its twin, so that it crosses no other cell."""
    size, colour = projection.size, canvas.theme["bad_move"]
    for start, end in projection.centres(moves.ravel()).reshape(-1, 2, 2).tolist():
        way = Vector2(end) - start
        along, length = way.normalize(), min(way.length(), size * 1.42)
        tail, head = start + along * length * 0.3, start + along * length * 0.62
        routes.stroke(canvas, colour, tail, head, max(2, round(size / 14)))
        arrowhead(canvas, colour, head, along, max(5, size / 5))


def _draw_passage_marks(canvas: Canvas, grid: Grid, walk: Array, projection: Projection) -> None:
    """Trémaux's marks: one stroke across a passage for each time that it was walked."""
    pieces_in_view = (piece.tolist() for piece in routes.stretches(grid, projection, walk))
    passages = Counter((min(move), max(move)) for piece in pieces_in_view for move in itertools.pairwise(piece))
    for passage, count in passages.items():
        start, end = map(Vector2, projection.centres(np.array(passage)).tolist())
        across = (end - start).rotate(90) * 0.24
        for share in (0.5,) if count == 1 else (0.41, 0.59):
            middle = start.lerp(end, share)
            routes.stroke(
                canvas, canvas.theme["ink"], middle - across, middle + across, max(1, round(projection.size / 15))
            )
