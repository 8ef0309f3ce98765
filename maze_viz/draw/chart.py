"""Numbers against time, beside a board: a genetic solver's fitness, or a local search's h and temperature."""

from typing import NamedTuple

import numpy as np
from pygame import Rect

from maze_viz.draw.canvas import BODY, STRONG, Canvas
from maze_viz.draw.view import Array


class Series(NamedTuple):
    name: str
    values: Array
    role: str  # Its colour.
    low: float
    high: float


class Chart(NamedTuple):
    """The first series has its scale on the left. A second with another scale has that on the right."""

    title: str
    across: str  # What the horizontal axis counts.
    span: int  # How many values fill that axis.
    series: tuple[Series, ...]
    share: float = 0.3  # Of the pane's width.


def draw_chart(canvas: Canvas, chart: Chart, area: Rect) -> None:
    px, first, last = canvas.px, chart.series[0], chart.series[-1]
    canvas.box(area, "panel", 9)
    left, top = area.left + px(12), area.top + px(20)
    canvas.text(chart.title, canvas.fitted(chart.title, STRONG, area.width - px(24)), "text", (left, top))
    for series in chart.series if len(chart.series) > 1 else ():
        left = canvas.text(series.name, BODY, series.role, (left, top + px(21))).right + px(10)
    scales = [first, last][: 1 + (first[3:] != last[3:])]
    margins = [px(16) + max(canvas.width(f"{end:.3g}", BODY) for end in each[3:]) for each in scales] + [px(14)]
    plot = Rect(area.left + margins[0], top + px(46), area.width - margins[0] - margins[1], area.height - px(98))
    if min(plot.size) < 4:
        return
    canvas.polyline([plot.topleft, plot.bottomleft, plot.bottomright], canvas.theme["muted"], 1)
    for series, x, side in zip(scales, (plot.left - px(6), plot.right + px(6)), ("right", "left"), strict=False):
        for end, y in ((series.high, plot.top), (series.low, plot.bottom)):
            canvas.text(f"{end:.3g}", BODY, series.role if len(scales) > 1 else "muted", (x, y), side)
    canvas.text(chart.across, BODY, "muted", (plot.right, plot.bottom + px(17)), "right")
    for series in reversed(chart.series):
        if count := len(series.values):
            shown = np.linspace(0, count - 1, max(2, min(count, plot.width))).round().astype(int)
            xs = plot.left + plot.width * shown / max(1, chart.span - 1)
            shares = np.clip((series.values[shown] - series.low) / (series.high - series.low or 1), 0, 1)
            points = list(zip(xs.tolist(), (plot.bottom - plot.height * shares).tolist(), strict=True))
            canvas.polyline(points, canvas.theme[series.role], max(2, px(2)))
            canvas.disc(points[-1], px(3.5), canvas.theme[series.role])
