"""The start, ends, items and walker. Each has its own shape, so colour is never the only cue."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pygame import Rect

from maze_viz.draw.canvas import Canvas
from maze_viz.draw.shapes import ring_stamp, shape_stamp, write_in
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.view import ground, terrain
from maze_viz.worlds.maze.view.board import MazeBoard
from maze_viz.worlds.maze.view.numbers import Numbers
from maze_viz.worlds.maze.view.projection import Projection

LABELS_FROM = 11  # A piece's height in pixels.
_SMALLEST_TAG = 11
_WIDENING = {"bonus": 1.45, "waypoint": 1.2}  # Of a piece that shares its cell with a number.
_PAD_LETTERS = "ABCDFGHJKLMNPQRTUVWXYZ"  # Not those of the start and end, nor those like digits.


@dataclass
class Piece:
    kind: str
    cell: Cell
    rect: Rect
    label: str = ""
    tag: str = ""  # An item's letter, when its label is something else.
    tag_rect: Rect | None = None
    faded: bool = False
    in_force: bool = True
    heading: int = 0


def pad_letter(index: int) -> str:
    rounds, letter = divmod(index, len(_PAD_LETTERS))
    return _PAD_LETTERS[letter] + (str(rounds + 1) if rounds else "")


def lay_out(canvas: Canvas, board: MazeBoard, projection: Projection, numbers: Numbers | None) -> list[Piece]:
    """The pieces in view, the lowest first."""
    if board.maze is None:
        return []
    pieces = [
        piece
        for piece in _pieces(canvas, board, board.maze, projection)
        if projection.rect.colliderect(piece.rect) and (piece.in_force or not (canvas.is_slide or canvas.is_figure))
    ]
    for piece in pieces:
        if numbers:
            _fit_among_numbers(canvas, piece, board.grid, projection, numbers)
        elif piece.tag and piece.rect.height >= LABELS_FROM:
            tag = _tag_rect(canvas, piece.tag, piece.rect.height * 0.42)
            tag.center = piece.rect.right - tag.height // 4, piece.rect.top + tag.height // 4
            piece.tag_rect = tag.clamp(projection.area) if Rect(projection.area).contains(piece.rect) else tag
    return pieces


def draw_pieces(canvas: Canvas, pieces: list[Piece]) -> None:
    for piece in pieces:
        _draw_body(canvas, piece)
    for piece in pieces:
        if piece.tag_rect:
            _draw_tag(canvas, piece, piece.tag_rect)


def draw_piece(canvas: Canvas, projection: Projection, kind: str, cell: Cell, label: str) -> None:
    """Draw a piece that is being placed and is not in the maze yet."""
    _draw_body(canvas, Piece(kind, cell, _square(projection, cell, _side(canvas, projection, 0.8)), label))


def draw_rings(canvas: Canvas, projection: Projection, cells: Iterable[Cell]) -> None:
    thickness = max(2, min(round(projection.size / 10), canvas.px(5)))
    side = max(round(projection.size), _item_side(canvas, projection)) + 2 * (thickness + 2)
    area = Rect(projection.area)
    for cell in cells:
        rect = _square(projection, cell, side)
        # A ring is larger than its cell, and stays whole at the edge of the maze.
        with canvas.clipped(rect if area.contains(projection.cell_rect(cell)) else area):
            canvas.stamp([(ring_stamp(side, thickness, canvas.theme), rect.topleft)])


def _pieces(canvas: Canvas, board: MazeBoard, maze: Maze, projection: Projection) -> Iterator[Piece]:
    side, item_side = _side(canvas, projection, 0.8), _item_side(canvas, projection)
    active = bool(maze.active_teleports)
    for index, pair in enumerate(maze.teleports):
        for cell in pair:
            rect = _square(projection, cell, side)
            yield Piece("teleport", cell, rect, pad_letter(index), faded=not active, in_force=active)
    active = bool(maze.active_bonuses)
    for cell, value in maze.bonuses:
        rect, letter = _square(projection, cell, item_side), board.item_letters.get(cell, "") * active
        faded = not active or cell in board.collected
        yield Piece("bonus", cell, rect, f"−{-value}", letter, faded=faded, in_force=active)
    active = bool(maze.active_waypoints)
    for cell in maze.waypoints:
        rect, letter = _square(projection, cell, item_side), board.item_letters.get(cell, "") * active
        label, tag = (str(board.visiting_order[cell]), letter) if cell in board.visiting_order else (letter, "")
        # A pinned layer can lack a waypoint that the route on the board has not reached, so it has no number.
        faded = not active or (cell in board.collected and cell not in board.visiting_order)
        yield Piece("waypoint", cell, rect, label, tag, faded=faded, in_force=active)
    for cell in maze.ends:
        yield Piece("end", cell, _square(projection, cell, side), "E")
    if maze.start:
        start_side = _side(canvas, projection, 0.62) if maze.start in maze.ends else side
        yield Piece("start", maze.start, _square(projection, maze.start, start_side), "S")
    if board.heading is not None and board.current:
        yield Piece("walker", board.current, _square(projection, board.current, side), heading=board.heading)


def _fit_among_numbers(canvas: Canvas, piece: Piece, grid: Grid, projection: Projection, numbers: Numbers) -> None:
    """A piece keeps inside its cell, above the cell's number and between its tags."""
    cell, numbered = projection.cell_rect(piece.cell), piece.cell in numbers.texts
    floor = ground.floor_of_a_cell(grid, projection).move(cell.topleft)
    cost = terrain.tag_rect(grid, projection).move(cell.topleft) if grid.costs[piece.cell[::-1]] > 1 else None
    if piece.tag:
        piece.tag_rect = _tag_rect(canvas, piece.tag, cell.height * 0.33).move_to(topright=floor.topright)
    if numbered:
        room = numbers.piece_room.move(cell.topleft)
        left = cost.right if cost else room.left
        right = piece.tag_rect.left + 2 if piece.tag_rect else room.right
        crowded = right - left < room.height * 0.8 or room.height < _SMALLEST_TAG
        if crowded:  # The piece and the number matter more than the letter.
            piece.tag_rect, right = None, room.right
        room = Rect(left, room.top, right - left, room.height)
    else:
        top = cost.bottom if cost else piece.tag_rect.centery if piece.tag_rect else cell.top
        room = Rect(cell.left, top, cell.width, cell.bottom - top)
    # A start on an end stays the smaller of the two.
    share = min(1, piece.rect.height / _side(canvas, projection, 0.8))
    height = min(piece.rect.height, round(min(room.size) * share))
    width = min(room.width, round(height * _WIDENING.get(piece.kind, 1))) if numbered else height
    piece.rect = Rect(0, 0, width, height).move_to(center=(cell.centerx, room.centery)).clamp(room)


def _draw_body(canvas: Canvas, piece: Piece) -> None:
    kind, (width, height) = piece.kind, piece.rect.size
    if kind in ("start", "end") and width == height >= LABELS_FROM:  # A light edge parts it from a dark shade.
        edge = piece.rect.inflate(2, 2) if kind == "start" else piece.rect
        canvas.box(edge, "on_item", (edge.height / 2 if kind == "start" else height / 4) / canvas.scale)
    canvas.stamp([(shape_stamp(kind, height, canvas.theme, piece.faded, width, piece.heading), piece.rect.topleft)])
    if piece.label and height >= LABELS_FROM:
        role = "tree" if piece.faded else {"start": "ink", "teleport": "teleport"}.get(kind, "on_item")
        large = kind in ("start", "end") or piece.label.islower() or width > height
        pixels, room = round(height * (0.58 if large else 0.5)), width * (0.86 if kind == "bonus" else 0.62)
        pixels = min(pixels, int(pixels * room / canvas.fonts.width(piece.label, "bold", pixels)))
        write_in(canvas, piece.label, pixels, role, piece.rect)


def _tag_rect(canvas: Canvas, letter: str, height: float) -> Rect:
    side = max(_SMALLEST_TAG, round(height))
    return Rect(0, 0, max(side, canvas.fonts.width(letter, "bold", _tag_type(side)) + 4), side)


def _tag_type(height: int) -> int:
    return round(height * 0.82)


def _draw_tag(canvas: Canvas, piece: Piece, rect: Rect) -> None:
    """A small letter on a filled square, where a pad has a capital in an open circle."""
    radius = rect.height / 5 / canvas.scale
    canvas.box(rect, "on_item", radius)
    canvas.box(rect.inflate(-2, -2), f"faded_{piece.kind}" if piece.faded else piece.kind, radius)
    write_in(canvas, piece.tag, _tag_type(rect.height), "tree" if piece.faded else "on_item", rect)


def _square(projection: Projection, cell: Cell, side: int) -> Rect:
    x, y = projection.centre(cell)
    return Rect(round(x - side / 2), round(y - side / 2), side, side)


def _item_side(canvas: Canvas, projection: Projection) -> int:
    """The numbers on bonuses and waypoints need the room, even at the neighbours' expense."""
    return max(_side(canvas, projection, 0.96), min(canvas.px(27), round(projection.size * 1.3)))


def _side(canvas: Canvas, projection: Projection, share: float) -> int:
    """On a large maze a piece is drawn larger than its cell, so that it can still be found."""
    return max(round(projection.size * share), canvas.px(13 * share))
