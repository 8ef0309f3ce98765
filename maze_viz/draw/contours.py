"""The textbook's contours: which values of g or f get a line, and how a line is labelled."""

import itertools
import math

import numpy as np
from pygame import Rect, Vector2

from maze_viz.draw.canvas import Canvas
from maze_viz.draw.fonts import Style
from maze_viz.draw.view import Array
from maze_viz.text import number

_LABEL = Style(13, "bold")


def contour_levels(values: Array, most: int) -> list[float]:
    """Evenly spaced round numbers among some values, and last the highest.

    Each has some value that the one before it does not hold.
    """
    if not len(values):
        return []
    low, high = float(values.min()), float(values.max())
    power = 10 ** math.floor(math.log10(max(high - low, 1e-3) / most))
    spacing = next(power * digit for digit in (1, 2, 4, 5, 10, 20) if (high - low) / (power * digit) <= most)
    spacing = max(spacing, 1) if (values == values.round()).all() else spacing
    counts = itertools.count(math.ceil(low / spacing - 1e-9))
    levels: list[float] = list(
        itertools.takewhile(lambda level: level < high + 1e-9, (count * spacing for count in counts))
    )
    levels.append(high)
    inside = [int(np.count_nonzero(values <= level + 1e-9)) for level in levels]
    return [level for level, own, before in zip(levels, inside, [0, *inside], strict=False) if own > before]


def label_rect(canvas: Canvas, level: float, centre: Vector2) -> Rect:
    return Rect(0, 0, canvas.width(number(level), _LABEL) + canvas.px(9), canvas.px(17)).move_to(center=centre)


def draw_label(canvas: Canvas, level: float, rect: Rect) -> None:
    canvas.box(rect, "ink", 8)
    canvas.text(number(level), _LABEL, "on_item", rect.center, "centre")
