"""The genetic solver's fitness, generation by generation."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Rect

from maze_viz.draw.canvas import HEADING, KEY, SMALL, Canvas


def draw_fitness(canvas: Canvas, best: Sequence[float], mean: Sequence[float], area: Rect) -> None:
    px = canvas.px
    canvas.box(area, "panel", 9)
    top = area.top + px(20)
    canvas.text("FITNESS", HEADING, "muted", (area.left + px(12), top))
    right = canvas.text("mean", SMALL, "good", (area.right - px(12), top), "right").left
    canvas.text("best", SMALL, "bad", (right - px(10), top), "right")
    plot = Rect(area.left + px(46), top + px(22), area.width - px(60), area.height - px(74))
    if min(plot.size) < 4:
        return
    highest = max(best, default=1)
    pygame.draw.lines(canvas.surface, canvas.theme["muted"], False, [plot.topleft, plot.bottomleft, plot.bottomright])
    canvas.text(f"{highest:.2f}", KEY, "muted", (plot.left - px(6), plot.top), "right")
    canvas.text("0", KEY, "muted", (plot.left - px(6), plot.bottom), "right")
    canvas.text(f"generation {len(best):,}", SMALL, "muted", (plot.right, plot.bottom + px(15)), "right")
    for values, role in ((mean, "good"), (best, "bad")):
        if values:
            shown = np.linspace(0, len(values) - 1, max(2, min(len(values), plot.width))).round().astype(int)
            xs = np.linspace(plot.left, plot.right, len(shown))
            points = [
                (x, plot.bottom - plot.height * values[index] / highest)
                for x, index in zip(xs.tolist(), shown, strict=True)
            ]
            pygame.draw.lines(canvas.surface, canvas.theme[role], False, points, max(2, px(2)))
