"""The result of an experiment on growth, as a plot."""

import io
import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Rect, Surface

from maze_viz.draw.canvas import BODY, SMALL, STRONG, TITLE, Canvas
from maze_viz.draw.figure import SCALE
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.theme import find_theme
from maze_viz.draw.vector import VectorCanvas
from maze_viz.errors import MazeError
from maze_viz.exercises.growth import Experiment, Measure
from maze_viz.explain.titles import convention_titles
from maze_viz.export import vectors
from maze_viz.files import write_whole
from maze_viz.text import counted, joined, listed
from maze_viz.worlds.kinds import make_run

ENDINGS = (".png", ".svg", ".pdf")
_SIZE = 1280, 720
_ROLES = ("accent", "good", "caution", "bad", "teleport", "muted", "start", "text")


def draw_growth(canvas: Canvas, measures: Sequence[Measure], area: Rect) -> None:
    """On a logarithmic scale, on which exponential growth is a straight line."""
    px, theme = canvas.px, canvas.theme
    known = [(each.rival, each.depth, each.generated, each.branching_factor) for each in measures if each.generated]
    plot = Rect(area.left + px(84), area.top + px(40), area.width - px(290), area.height - px(94))
    first, last = min(each.depth for each in measures), max(each.depth for each in measures)
    top = max(1, math.ceil(math.log10(max((each[2] for each in known), default=10))))

    def at(depth: float, count: float) -> tuple[int, int]:
        across = (depth - first) / (last - first) if last > first else 0.5
        return round(plot.left + plot.width * across), round(plot.bottom - plot.height * math.log10(count) / top)

    canvas.text("Mean nodes generated", BODY, "muted", (area.left, area.top + px(12)))
    canvas.text("Depth of the solution", BODY, "muted", (plot.centerx, plot.bottom + px(42)), "centre")
    for power in range(top + 1):
        y = at(first, 10**power)[1]
        canvas.fill(Rect(plot.left, y, plot.width, 1), theme["hover"])
        canvas.text(f"{10**power:,}", BODY, "muted", (plot.left - px(10), y), "right")
    for depth in sorted({each.depth for each in measures})[:: 1 + (last - first) // 21]:
        canvas.text(str(depth), BODY, "muted", (at(depth, 1)[0], plot.bottom + px(16)), "centre")
    lines = {rival: [each for each in known if each[0] == rival] for rival, *_ in known}
    roles, free_from = dict(zip(lines, itertools.cycle(_ROLES))), area.top
    for rival, line in sorted(lines.items(), key=lambda item: -item[1][-1][2]):
        points, role = [at(depth, count) for _, depth, count, _ in line], roles[rival]
        for ends in itertools.pairwise(points):
            canvas.curve(ends, theme[role], px(3))
        for point in points:
            canvas.disc(point, px(4.5), theme[role])
        y, left, room = max(points[-1][1] - px(8), free_from), plot.right + px(16), area.right - plot.right - px(16)
        canvas.text(rival, canvas.fitted(rival, STRONG, room), role, (left, y), room=room)
        canvas.text(f"b* = {line[-1][3]:.2f} at depth {line[-1][1]}", SMALL, "muted", (left, y + px(18)))
        free_from = y + px(42)


def check_plot_path(path: Path) -> None:
    if path.suffix.lower() not in ENDINGS:
        raise MazeError(f"{path}: the ending picks the plot's format; use {listed(ENDINGS, 'or')}")


def write_growth(experiment: Experiment, measures: Sequence[Measure], remarks: Sequence[str], path: Path) -> None:
    check_plot_path(path)
    theme, whole, ending = find_theme("light"), Rect((0, 0), _SIZE), path.suffix.lower()
    canvas = Canvas(Surface(_SIZE), theme, 1.3, Fonts()) if ending == ".png" else VectorCanvas(theme, 1.3, Fonts())
    canvas.fill(whole, theme["stage"])
    area, px = whole.inflate(-60, -40), canvas.px
    title = joined(
        experiment.puzzle.size_words,
        f"{counted(experiment.samples, 'instance')} at each depth",
        *convention_titles(make_run(experiment.puzzle, None)),
    )
    canvas.text(title, TITLE, "text", (area.left, area.top + px(14)), room=area.width)
    for index, remark in enumerate(reversed(remarks[:4])):
        canvas.text(remark, SMALL, "text", (area.left, area.bottom - px(8 + 20 * index)), room=area.width)
    draw_growth(
        canvas, measures, Rect(area.left, area.top + px(40), area.width, area.height - px(48 + 20 * len(remarks[:4])))
    )
    if isinstance(canvas, VectorCanvas):
        write_whole(
            path, (vectors.svg if ending == ".svg" else vectors.pdf)(replace(canvas.drawing, scale=SCALE), title)
        )
    else:
        pygame.image.save(canvas.surface, data := io.BytesIO(), "png")
        write_whole(path, data.getvalue())
