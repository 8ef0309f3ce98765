"""The start, ends, items and walker. Each has its own shape, so colour is never the only cue."""

import math
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from maze_viz.maze import Cell, Maze
from maze_viz.render.canvas import Canvas, smooth
from maze_viz.render.routes import arrowhead
from maze_viz.render.scene import Board
from maze_viz.render.theme import Theme
from maze_viz.render.view import Projection

LABELS_FROM = 11
_PAD_LETTERS = "ABCDFGHJKLMNPQRTUVWXYZ"  # Not those of the start and end, nor those like digits.
_OUTLINES = {
    "waypoint": [(0.5, -0.04), (1.04, 0.5), (0.5, 1.04), (-0.04, 0.5)],
    "bonus": [(0.22, 0.06), (0.78, 0.06), (1, 0.5), (0.78, 0.94), (0.22, 0.94), (0, 0.5)],
    "walker": [(0.98, 0.5), (0.1, 0.92), (0.32, 0.5), (0.1, 0.08)],
}


def pad_letter(index: int) -> str:
    rounds, letter = divmod(index, len(_PAD_LETTERS))
    return _PAD_LETTERS[letter] + (str(rounds + 1) if rounds else "")


@lru_cache(256)
def shape(kind: str, side: int, theme: Theme, faded: bool = False) -> Surface:
    colour = theme[f"faded_{kind}" if faded else "ink" if kind == "walker" else kind]

    def paint(large: Surface, _: int) -> None:
        full = large.get_width()
        if kind in _OUTLINES:
            pygame.draw.polygon(large, colour, [(x * full, y * full) for x, y in _OUTLINES[kind]])
        elif kind == "end":
            pygame.draw.rect(large, colour, large.get_rect().inflate(-full // 14, -full // 14), border_radius=full // 5)
        else:
            pygame.draw.circle(large, colour, (full / 2, full / 2), full / 2)
        if kind == "teleport":
            pygame.draw.circle(large, theme["on_item"], (full / 2, full / 2), full * 0.37)

    return smooth((side, side), colour, paint)


def draw_dimmed(canvas: Canvas, board: Board, projection: Projection) -> None:
    """The items outside the mode, which lie under the route and the numbers."""
    _draw_items(canvas, board, projection, in_force=False)


def _draw_items(canvas: Canvas, board: Board, projection: Projection, in_force: bool) -> None:
    maze = board.maze
    if maze is None:
        return
    kinds = {
        "teleport": (
            maze.active_teleports,
            [(pad, pad_letter(i)) for i, pair in enumerate(maze.teleports) for pad in pair],
        ),
        "bonus": (maze.active_bonuses, [(cell, f"−{-value}") for cell, value in maze.bonuses]),
        "waypoint": (
            maze.active_waypoints,
            [(cell, str(board.visiting_order.get(cell, ""))) for cell in maze.waypoints],
        ),
    }
    for kind, (active, items) in kinds.items():
        for cell, label in items if bool(active) == in_force else ():
            faded = not in_force or (kind == "bonus" and cell in board.collected)
            draw_piece(canvas, projection, kind, cell, label, faded=faded)


def draw_pieces(canvas: Canvas, board: Board, projection: Projection) -> None:
    maze = board.maze
    if maze is None:
        return
    _draw_items(canvas, board, projection, in_force=True)
    for cell in maze.ends:
        draw_piece(canvas, projection, "end", cell, "E")
    if maze.start:
        draw_piece(canvas, projection, "start", maze.start, "S", share=0.62 if maze.start in maze.ends else 0.8)
    if board.heading is not None and board.current:
        walker = pygame.transform.rotate(
            shape("walker", _side(canvas, projection, 0.8), canvas.theme), 90 * board.heading
        )
        canvas.surface.blit(walker, walker.get_rect(center=projection.cell_rect(board.current).center))


def draw_piece(
    canvas: Canvas,
    projection: Projection,
    kind: str,
    cell: Cell,
    label: str,
    *,
    faded: bool = False,
    share: float = 0.8,
) -> None:
    side = _side(canvas, projection, share)
    if kind in ("bonus", "waypoint"):  # Their numbers need the room, even at the neighbours' expense.
        side = max(_side(canvas, projection, 0.96), min(canvas.px(27), round(projection.size * 1.3)))
    x, y = projection.centre(cell)
    if not projection.rect.inflate(side, side).collidepoint(x, y):
        return
    image = shape(kind, side, canvas.theme, faded).copy()
    if label and side >= LABELS_FROM:
        colour = canvas.theme["tree" if faded else {"start": "ink", "teleport": "teleport"}.get(kind, "on_item")]
        pixels = round(side * (0.58 if kind in ("start", "end") else 0.5))
        room = side * (0.86 if kind == "bonus" else 0.62)
        pixels = min(pixels, int(pixels * room / canvas.fonts.width(label, "bold", pixels)))
        text = canvas.fonts.render(label, "bold", pixels, colour)
        ink = text.get_bounding_rect()
        image.blit(text, ((side - ink.width + 1) // 2, (side - ink.height + 1) // 2), ink)
    canvas.surface.blit(image, (round(x - side / 2), round(y - side / 2)))


def draw_arcs(canvas: Canvas, maze: Maze, projection: Projection, jumps: set[tuple[Cell, Cell]]) -> None:
    """A dotted arc between each two pads. One that the route takes has its colour, and an arrow."""
    for pair in maze.active_teleports:
        taken = [way for way in (pair, pair[::-1]) if way in jumps]
        colour = canvas.theme["route" if taken else "teleport"]
        start, end = (Vector2(projection.centre(pad)) for pad in pair)
        bend = (end - start).rotate(-90 if start.x <= end.x else 90) * 0.2
        area = pygame.Rect(projection.area)
        if projection.rect.size != area.size and not projection.rect.collidepoint((start + end + bend) / 2):
            bend = -bend  # Keep it over the board.

        def at(share: float, start: Vector2 = start, end: Vector2 = end, bend: Vector2 = bend) -> Vector2:
            return start.lerp(end, share) + bend * 2 * share * (1 - share)

        radius = min(max(1.2, projection.size / 17), canvas.px(3)) * (1.4 if taken else 1)
        dots = min(600 // math.isqrt(len(maze.teleports)), max(2, round(start.distance_to(end) / radius / 4.2)))
        for dot in range(1, dots):
            if area.collidepoint(point := at(dot / dots)):
                pygame.draw.aacircle(canvas.surface, colour, point, radius)
        for way in taken or ([pair] if maze.settings.teleport_one_way else []):
            along = (end - start).normalize() * (1 if way == pair else -1)
            arrowhead(canvas.surface, colour, at(0.56 if way == pair else 0.44), along, max(8, radius * 5))


def _side(canvas: Canvas, projection: Projection, share: float) -> int:
    """On a large maze a piece is drawn larger than its cell, so that it can still be found."""
    return max(round(projection.size * share), canvas.px(13 * share))
