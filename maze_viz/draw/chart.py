"""The genetic solver's fitness, generation by generation."""

from collections.abc import Sequence

import numpy as np
from pygame import Rect

from maze_viz.draw.canvas import BODY, STRONG, Canvas


def draw_fitness(canvas: Canvas, best: Sequence[float], mean: Sequence[float], area: Rect) -> None:
    px = canvas.px
    canvas.box(area, "panel", 9)
    left, top = area.left + px(12), area.top + px(20)
    canvas.text("Fitness", STRONG, "text", (left, top))
    right = canvas.text("best", BODY, "bad", (left, top + px(21))).right
    canvas.text("mean", BODY, "good", (right + px(10), top + px(21)))
    plot = Rect(area.left + px(48), top + px(46), area.width - px(60), area.height - px(98))
    if min(plot.size) < 4:
        return
    highest = max(best, default=1)
    canvas.polyline([plot.topleft, plot.bottomleft, plot.bottomright], canvas.theme["muted"], 1)
    canvas.text(f"{highest:.2f}", BODY, "muted", (plot.left - px(6), plot.top), "right")
    canvas.text("0", BODY, "muted", (plot.left - px(6), plot.bottom), "right")
    canvas.text("generations", BODY, "muted", (plot.right, plot.bottom + px(15)), "right")
    for values, role in ((mean, "good"), (best, "bad")):
        if values:
            shown = np.linspace(0, len(values) - 1, max(2, min(len(values), plot.width))).round().astype(int)
            xs = np.linspace(plot.left, plot.right, len(shown))
            points = [
                (x, plot.bottom - plot.height * values[index] / highest)
                for x, index in zip(xs.tolist(), shown, strict=True)
            ]
            canvas.polyline(points, canvas.theme[role], max(2, px(2)))
