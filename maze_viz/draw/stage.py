"""Laying a scene out: title and counters, boards, legend, and the sentence or table under them."""

import math
from dataclasses import dataclass, field

from pygame import Rect

from maze_viz.draw.board import Drawn, Picture, range_of
from maze_viz.draw.canvas import BODY, HEADING, MONO, SMALL, STRONG, TITLE, Canvas
from maze_viz.draw.chart import draw_fitness
from maze_viz.draw.fonts import Style
from maze_viz.draw.legend import draw_legend, legend_height
from maze_viz.draw.pane import PanePainter
from maze_viz.draw.scene import Pane, Scene
from maze_viz.draw.tree.painter import ShownNode
from maze_viz.draw.view import View

_COUNTER = Style(21, "mono")
_HEADER, _CAPTION, _TABLE_ROW, _PANE_HEADER, _GAP = 62, 48, 23, 44, 10
_THIRD_LINE = 22
_RACE_CAPTION = 31  # For each run: two lines of small type.
_NARROWEST_PANE = 235  # A narrower one would cut its counters short.
_RULERS_FROM = 190  # In a race of five, a lower pane gives the room of its column and row numbers to the cells.


@dataclass
class Layout:
    """Where things went, for whoever must point at them."""

    projections: list[Picture] = field(default_factory=list)
    tree_rooms: list[Rect | None] = field(default_factory=list)
    tree_nodes: list[ShownNode] = field(default_factory=list)
    pane_titles: list[Rect] = field(default_factory=list)
    layers: dict[int, Rect] = field(default_factory=dict)
    has_rulers: bool = True


class Stage:
    def __init__(self) -> None:
        self._painters: list[PanePainter] = []

    def draw(self, canvas: Canvas, scene: Scene, area: Rect, view: View) -> Layout:
        px = canvas.px
        racing = len(scene.panes) > 1
        header = Rect(area.topleft, (area.width, px(_HEADER + _THIRD_LINE * bool(scene.third_line))))
        _draw_header(canvas, scene, [] if racing else scene.panes[0].counters, header)
        runs = len(scene.panes)
        foot = px(max(_TABLE_ROW * (runs + 1) + 12, _RACE_CAPTION * runs + 4) if racing else _CAPTION)
        caption = Rect(area.left, area.bottom - foot, area.width, foot)
        legend = Rect(area.left, 0, area.width, legend_height(canvas, scene, area.width))
        legend.bottom = caption.top - px(6)
        boards = Rect(
            area.left, header.bottom, area.width, max(px(_PANE_HEADER + 9) * 2, legend.top - px(8) - header.bottom)
        )
        if scene.fitness and not racing:
            chart = Rect(0, 0, boards.width * 3 // 10, min(boards.height, px(300)))
            chart.midright = boards.midright
            draw_fitness(canvas, *scene.fitness, chart)
            boards.width -= chart.width + px(_GAP)

        height = px(scene.layers.height) if scene.layers else 0
        strip = Rect(boards.left, boards.bottom - height, boards.width, height)
        has_strip = boards.height > 2.5 * height > 0
        boards.height -= strip.height + px(_GAP) if has_strip else 0
        self._painters += [PanePainter() for _ in range(runs - len(self._painters))]
        layout = _lay_out(canvas, scene, self._painters, boards, view)
        if scene.layers and has_strip:
            layout.layers = scene.layers.draw(canvas, strip)
        shown = list(zip(self._painters, scene.panes, layout.projections, layout.tree_rooms, strict=False))
        values = (painter.of(pane).values(pane.board, at) for painter, pane, at, _ in shown if racing)
        scale = range_of(each for each in values if each is not None)
        drawn = []
        for painter, pane, at, tree_room in shown:
            drawn.append(painter.draw_board(canvas, pane, at, scale, with_rulers=layout.has_rulers))
            layout.tree_nodes += painter.draw_tree(canvas, pane, tree_room)
        for pane, title in zip(scene.panes, layout.pane_titles, strict=False):
            _draw_pane_header(canvas, pane, title)
        draw_legend(canvas, scene, next((each for each in drawn if each != Drawn()), Drawn()), legend)
        if scene.table:
            _draw_table(canvas, scene.table, caption)
        elif scene.caption:
            _draw_caption(canvas, scene, caption)
        return layout


def _lay_out(canvas: Canvas, scene: Scene, painters: list[PanePainter], area: Rect, view: View) -> Layout:
    px, layout = canvas.px, Layout()
    places = _pane_places(canvas, scene, painters[0], area)
    racing = len(places) > 1
    layout.has_rulers = len(places) < 5 or places[0].height >= px(_RULERS_FROM)
    header = px(_PANE_HEADER + (4 if layout.has_rulers else -2)) if racing else 0
    for pane, painter, place in zip(scene.panes, painters, places, strict=False):
        room = Rect(place.left, place.top + header, place.width, max(0, place.height - header))
        picture, taken, tree_room = painter.lay_out(canvas, pane, room, view, with_rulers=layout.has_rulers)
        layout.projections.append(picture)
        layout.tree_rooms.append(tree_room)
        if header:
            width = min(place.width, max(taken.width, px(300)))
            layout.pane_titles.append(Rect(place.centerx - width // 2, taken.top - header, width, header))
    return layout


def _draw_header(canvas: Canvas, scene: Scene, counters: list[tuple[str, str]], area: Rect) -> None:
    px, right = canvas.px, area.right
    for value, label in reversed(counters):
        canvas.text(value, _COUNTER, "text", (right, area.top + px(15)), "right")
        canvas.text(label, SMALL, "muted", (right, area.top + px(40)), "right")
        right -= max(canvas.width(label, SMALL), canvas.width(value, _COUNTER), px(52)) + px(20)
    room = right - area.left
    title, subtitle = scene.title, scene.subtitle
    while " · " in title and canvas.width(title, canvas.fitted(title, TITLE, room)) > room:
        title, _, moved = title.rpartition(" · ")  # Nothing that shapes the run may be cut off.
        subtitle = f"{moved} · {subtitle}"
    canvas.text(title, canvas.fitted(title, TITLE, room), "text", (area.left, area.top + px(15)), room=room)
    canvas.text(
        subtitle, canvas.fitted(subtitle, Style(14), room, 0.85), "muted", (area.left, area.top + px(41)), room=room
    )
    style = canvas.fitted(scene.third_line, BODY, area.width)
    canvas.text(scene.third_line, style, "caution", (area.left, area.top + px(64)), room=area.width)


def _pane_places(canvas: Canvas, scene: Scene, painter: PanePainter, area: Rect) -> list[Rect]:
    """In as many columns as give the largest boards and leave room for the counters."""
    count, gap = len(scene.panes), canvas.px(_GAP + 6)

    def pane_size(columns: int) -> tuple[int, int]:
        return (area.width + gap) // columns - gap, area.height // math.ceil(count / columns)

    def board_size(columns: int) -> float:
        width, height = pane_size(columns)
        height -= canvas.px(_PANE_HEADER)
        rooms = [(width // 2, height), (width, height // 2)] if scene.panes[0].tree else [(width, height)]
        return max(painter.size_in(canvas, scene.panes[0], room) for room in rooms)

    balanced = (math.ceil(count / rows) for rows in range(1, count))
    wide_enough = [columns for columns in balanced if pane_size(columns)[0] >= canvas.px(_NARROWEST_PANE)]
    columns = max([*wide_enough, 1], key=board_size) if wide_enough else 1
    width, height = pane_size(columns)
    return [
        Rect(area.left + index % columns * (width + gap), area.top + index // columns * height, width, height)
        for index in range(count)
    ]


def _draw_pane_header(canvas: Canvas, pane: Pane, area: Rect) -> None:
    px = canvas.px
    canvas.text(
        pane.title,
        canvas.fitted(pane.title, STRONG, area.width),
        "text",
        (area.left, area.top + px(13)),
        room=area.width,
    )
    line = " · ".join(f"{label} {value}" for value, label in pane.counters)
    canvas.text(line, canvas.fitted(line, SMALL, area.width), "muted", (area.left, area.top + px(31)), room=area.width)


def _draw_caption(canvas: Canvas, scene: Scene, area: Rect) -> None:
    canvas.box(area, f"{scene.tone}_card" if scene.tone else "panel", 9)
    inner = area.inflate(-canvas.px(30), -canvas.px(4))
    if scene.tone and scene.last_step:
        verdict = Rect(inner.topleft, (inner.width, inner.height * 0.46))
        canvas.paragraph(scene.caption, Style(17, "bold"), scene.tone, verdict)
        below = Rect(verdict.bottomleft, (inner.width, inner.height - verdict.height))
        canvas.paragraph(scene.last_step, SMALL, "text", below)
        return
    lines = scene.caption.split("\n")  # A race tells of each run on a line of its own.
    if len(lines) == 1:
        canvas.paragraph(scene.caption, Style(17, "bold") if scene.tone else BODY, scene.tone or "text", inner)
        return
    for index, line in enumerate(lines):
        row = Rect(inner.left, inner.top + inner.height * index // len(lines), inner.width, inner.height // len(lines))
        canvas.paragraph(line, BODY if len(lines) < 4 else SMALL, "text", row)


def _draw_table(canvas: Canvas, table: list[tuple[str, ...]], area: Rect) -> None:
    px = canvas.px
    canvas.box(area, "panel", 9)
    pitch = min(px(150), area.width // 6)
    for index, (name, *figures) in enumerate(table):
        y = area.top + px(6 + _TABLE_ROW * (index + 0.5))
        room = area.width - pitch * len(figures)
        canvas.text(name, canvas.fitted(name, BODY, room), "text", (area.left + px(15), y), room=room)
        for column, figure in enumerate(reversed(figures)):
            role = "muted" if not index else "text" if column != 2 else "good" if figure == "0" else "caution"
            text, style = (figure, MONO) if index else (figure.upper(), HEADING)
            canvas.text(
                text,
                canvas.fitted(text, style, pitch - px(4)),
                role,
                (area.right - px(15) - column * pitch, y),
                "right",
            )
