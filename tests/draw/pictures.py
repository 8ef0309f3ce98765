"""Boards and stages as arrays of pixels, indexed by x and then y."""

import numpy as np
import pygame

from maze_viz.animations.animation import Still
from maze_viz.animations.search import SearchAnimation
from maze_viz.api.runs import runs_of
from maze_viz.core.method import Method
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.scene import Display
from maze_viz.draw.theme import find_theme
from maze_viz.draw.view import View
from maze_viz.export import FrameSource, Options
from maze_viz.worlds.maze.view.painter import MazePainter
from maze_viz.worlds.maze.view.projection import Projection

THEME, FONTS = find_theme("light"), Fonts()


def blank(size=(900, 700)):
    canvas = Canvas(pygame.Surface(size, depth=32), THEME, 1, FONTS)
    canvas.surface.fill(THEME["stage"])
    return canvas


def still(maze):
    return Still(maze).scene(0, Display(narration=True))


def board_of(maze):
    return still(maze).panes[0].board


def pixels_of(surface):
    return pygame.surfarray.array3d(surface)


def painted(board, size):
    """The pixels of a board with cells of this size, and its projection."""
    canvas = blank((size * (board.grid.width + 2), size * (board.grid.height + 2)))
    projection = Projection.of(board.grid, canvas.surface.get_rect(), View(), size)
    MazePainter().draw(canvas, board, projection)
    return pixels_of(canvas.surface), projection


def where(pixels, role):
    return np.all(pixels == THEME[role], axis=2)


def inside(pixels, rect):
    return pixels[rect.left : rect.right, rect.top : rect.bottom]


def slides_of(world, versus=(), **options):
    return FrameSource(SearchAnimation(runs_of(world, Method(), versus)), Options(**options), False, lambda share: None)
