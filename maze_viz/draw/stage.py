"""Drawing a scene: its boards, its words, and the band with the step's sentence."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import NamedTuple

from pygame import Rect

from maze_viz.draw.arrangement import Arrangement, Needs, Size, alone, arrange
from maze_viz.draw.band import band_height, draw_band
from maze_viz.draw.blocks import Block, stacked, words
from maze_viz.draw.board import Drawn, Picture, range_of
from maze_viz.draw.canvas import BODY, Canvas
from maze_viz.draw.chart import draw_chart
from maze_viz.draw.fonts import Style
from maze_viz.draw.pane import PanePainter
from maze_viz.draw.panel import SUBHEADING, column_height, draw_column, draw_strip, strip_height
from maze_viz.draw.scene import Pane, Scene
from maze_viz.draw.tree.painter import ShownNode
from maze_viz.draw.view import View

_GAP, _WIDEST_HEADER, _CHART_HEIGHT = 10, 270, 250
_GROWTHS, _SHRINKS = (1.6, 1.45, 1.3, 1.15), (1.0, 0.9, 0.8, 0.7, 0.6)  # Of a slide's type.
_LEAST_SHARE = 0.4  # Of the board with no words at all.
_RESULT, _LONG_RESULT = Style(16), "cost 00 (+00)"


@dataclass
class Layout:
    """Where things went, for whoever must point at them."""

    projections: list[Picture] = field(default_factory=list)
    tree_rooms: list[Rect | None] = field(default_factory=list)
    tree_nodes: list[ShownNode] = field(default_factory=list)
    pane_titles: list[Rect] = field(default_factory=list)
    layers: dict[int, Rect] = field(default_factory=dict)
    has_rulers: bool = True
    extent: Rect = field(default_factory=Rect)  # Of the boards and the trees.
    words_top: int | None = None  # Of the words under them.


class _Plan(NamedTuple):
    size: float  # Of the type, against the usual.
    has_legend: bool
    band: Rect
    arranged: Arrangement


class Stage:
    def __init__(self) -> None:
        self._painters: list[PanePainter] = []
        self._planned: tuple[object, _Plan] | None = None

    def draw(self, canvas: Canvas, scene: Scene, area: Rect, view: View) -> Layout:
        count, first = len(scene.panes), scene.panes[0]
        self._painters += [PanePainter() for _ in range(count - len(self._painters))]
        layout = Layout(has_rulers=count < 3 and not scene.is_bare and (scene.is_narrated or bool(scene.inspection)))
        fit = partial(self._fit, canvas, scene, layout.has_rulers)
        if scene.is_bare:
            self._draw_panes(canvas, scene, alone(canvas, count, fit, area).panes, view, layout)
            return layout

        painter = self._painters[0].of(first)
        size, has_legend, band, (panes, room_for_words, is_strip, _) = self._plan(
            canvas, scene, area, layout.has_rulers
        )
        canvas, scene = canvas.scaled(canvas.scale * size), scene if has_legend else replace(scene, legend=[])
        if band:
            draw_band(canvas, scene, band)
            layout.words_top = band.top
        drawn = self._draw_panes(canvas, scene, panes, view, layout)
        if is_strip:
            draw_strip(canvas, scene, drawn, room_for_words)
            layout.words_top = room_for_words.top
            return layout
        has_inset = count == 1 and painter.is_inset(canvas, first.board)
        inset = draw_column(canvas, scene, drawn, room_for_words, has_inset=has_inset)
        if has_inset:
            layout.projections = [painter.project(canvas, first.board, inset, view)]
            self._painters[0].draw_board(canvas, first, layout.projections[0], None, with_rulers=False)
        return layout

    def _plan(self, canvas: Canvas, scene: Scene, area: Rect, has_rulers: bool) -> _Plan:
        """It is kept while the words stay the same."""
        first, whole = scene.panes[0], self._fit(canvas, scene, has_rulers, area.size)
        has_inset = len(scene.panes) == 1 and canvas.is_slide and bool(self._painters[0].of(first).split(first.board))
        texts = scene.title, scene.subtitle, scene.third_line, scene.overlay_label, scene.widest_count
        names = [each.label for each in scene.legend], [bar.name for bar in scene.bars], scene.long_captions
        shape = area, whole, has_rulers, has_inset, [pane.title for pane in scene.panes]
        key = canvas.scale, canvas.is_slide, scene.is_narrated, texts, names, shape
        if self._planned is None or self._planned[0] != key:
            plan_with = partial(self._plan_with, canvas, scene, area, has_rulers, has_inset)
            plan = plan_with(1, True)
            if canvas.is_slide and scene.inspection:
                plan = _with_room_for_the_board(plan, plan_with, _LEAST_SHARE * whole[1] / len(scene.panes))
            if canvas.is_slide and plan.size == 1:
                plan = _with_no_room_to_spare(plan, plan_with, area)
            self._planned = key, plan
        return self._planned[1]

    def _plan_with(
        self, canvas: Canvas, scene: Scene, area: Rect, has_rulers: bool, has_inset: bool, size: float, has_legend: bool
    ) -> _Plan:
        canvas, scene = canvas.scaled(canvas.scale * size), scene if has_legend else replace(scene, legend=[])
        band = Rect()
        if scene.is_narrated:
            band = area.move_to(height=band_height(canvas, scene, area.width)).move_to(bottom=area.bottom)
            area = area.move_to(height=max(0, area.height - band.height - canvas.px(_GAP)))
        column = cache(partial(column_height, canvas, scene, has_inset=has_inset))
        needs = Needs(column, None if has_inset else cache(partial(strip_height, canvas, scene)))
        fit = partial(self._fit, canvas, scene, has_rulers)
        return _Plan(size, has_legend, band, arrange(canvas, len(scene.panes), fit, area, needs))

    def _fit(self, canvas: Canvas, scene: Scene, has_rulers: bool, room: Size) -> tuple[Size, float]:
        pane, header = scene.panes[0], _header_height(canvas, scene, room[0])
        painter = self._painters[0].of(pane)
        if pane.tree:
            return room, room[0] * (room[1] - header)
        left, top = painter.margins(canvas, pane.board) if has_rulers else (0, 0)
        own = _room_for_the_board(canvas, scene, Rect((0, 0), room))
        width, height = painter.fit(canvas, pane.board, (max(0, own.width - left), max(0, own.height - top - header)))
        least = min(room[0], canvas.px(_WIDEST_HEADER)) if header else 0
        area: float = width * height
        if canvas.is_slide and not painter.has_own_ground:  # It fills its sheet only as far as its shape allows.
            area = painter.size_in(canvas, pane.board, (width, height)) ** 2
        if own.width < room[0]:  # A chart is beside it.
            return (room[0], min(room[1], max(height + top + header, canvas.px(_CHART_HEIGHT)))), area
        return (max(least, width + left), height + top + header) if own.size == room else room, area

    def _draw_panes(self, canvas: Canvas, scene: Scene, places: list[Rect], view: View, layout: Layout) -> Drawn:
        header, shown = _header_height(canvas, scene, places[0].width), list[tuple[PanePainter, Pane, Picture]]()
        for pane, painter, place in zip(scene.panes, self._painters, places, strict=False):
            room = Rect(place.left, place.top + header, place.width, max(0, place.height - header))
            room = _draw_extras(canvas, scene, room, layout)
            picture, taken, tree_room = painter.lay_out(
                canvas, pane, room, view, with_rulers=layout.has_rulers, is_bare=scene.is_bare
            )
            shown.append((painter, pane, picture))
            layout.projections.append(picture)
            layout.tree_rooms.append(tree_room)
            layout.tree_nodes += painter.draw_tree(canvas, pane, tree_room)
            if header:
                width = min(place.width, max(taken.width, canvas.px(_WIDEST_HEADER)))
                layout.pane_titles.append(title := Rect(place.centerx - width // 2, taken.top - header, width, header))
                _header(canvas, scene, pane, place.width).draw(title)
        values = (painter.of(pane).values(pane.board, at) for painter, pane, at in shown if header)
        scale = range_of(each for each in values if each is not None)
        drawn = [
            painter.draw_board(canvas, pane, at, scale, with_rulers=layout.has_rulers) for painter, pane, at in shown
        ]
        covered = [at.extent for at in layout.projections if at.rect] + layout.pane_titles
        covered += [node.rect.inflate(canvas.px(24), canvas.px(24)) for node in layout.tree_nodes]
        layout.extent = covered[0].unionall(covered) if covered else places[0]
        return next((each for each in drawn if each != Drawn()), Drawn())


def _with_room_for_the_board(usual: _Plan, plan_with: Callable[[float, bool], _Plan], least: float) -> _Plan:
    """Beside the inspector there may be no room for both the words and a board. The legend goes first."""
    for plan in itertools.chain([usual], (plan_with(shrink, False) for shrink in _SHRINKS)):
        if plan.arranged.board_area >= least:
            break
    return plan


def _with_no_room_to_spare(usual: _Plan, plan_with: Callable[[float, bool], _Plan], area: Rect) -> _Plan:
    """Under a wide board the words grow into the height that it cannot use."""
    panes, words, is_strip, board_area = usual.arranged
    if not is_strip or panes[0].top - area.top < words.height / 10:
        return usual
    larger = (plan_with(growth, usual.has_legend) for growth in _GROWTHS)
    return next((plan for plan in larger if plan.arranged.board_area >= 0.94 * board_area), usual)


def _room_for_the_board(canvas: Canvas, scene: Scene, room: Rect) -> Rect:
    """What is left by a chart beside it, or by small boards under it."""
    height = canvas.px(scene.layers.height + _GAP) if scene.layers else 0
    if scene.chart and not scene.is_bare:
        return room.move_to(width=round(room.width * (1 - scene.chart.share)))
    return room.move_to(height=room.height - height) if room.height > 2.5 * height and not scene.is_bare else room


def _draw_extras(canvas: Canvas, scene: Scene, room: Rect, layout: Layout) -> Rect:
    """Returns the room for the board."""
    own, gap = _room_for_the_board(canvas, scene, room), canvas.px(_GAP)
    if scene.chart and own != room:
        chart = Rect(0, 0, room.width - own.width - gap, min(room.height, canvas.px(_CHART_HEIGHT)))
        draw_chart(canvas, scene.chart, chart.move_to(midright=room.midright))
    elif scene.layers and own != room:
        layout.layers = scene.layers.draw(
            canvas, Rect(room.left, own.bottom + gap, room.width, room.bottom - own.bottom - gap)
        )
    return own


def _header_height(canvas: Canvas, scene: Scene, width: int) -> int:
    if len(scene.panes) == 1:
        return 0
    return max(_header(canvas, scene, pane, width).height for pane in scene.panes) + canvas.px(4)


def _header(canvas: Canvas, scene: Scene, pane: Pane, width: int) -> Block:
    """Over a board in a race. The result is beside the name if there is room in every pane, or else under it."""
    width = min(width, canvas.px(_WIDEST_HEADER))
    name, _, details = pane.title.partition(" · ")
    longest = max((each.title.partition(" · ")[0] for each in scene.panes), key=len)
    room = width - canvas.width(_LONG_RESULT, _RESULT) - canvas.px(17)
    style = canvas.fitted(longest, SUBHEADING, room, 0.8)
    is_beside = canvas.width(longest, style) <= room
    title = words(canvas, name, style if is_beside else canvas.fitted(longest, SUBHEADING, width, 0.8), "text", width)

    def draw_result(area: Rect) -> None:
        room = area.width - (canvas.width(name, style) + canvas.px(15) if is_beside else 0)
        place = (area.right - canvas.px(10), area.top + title.height // 2 + 1) if is_beside else area.midleft
        fitted = canvas.fitted(pane.result, _RESULT, room, 0.5)
        canvas.text(pane.result, fitted, pane.tone or "text", place, "right" if is_beside else "left")

    def draw_both(area: Rect) -> None:
        title.draw(area)
        draw_result(area)

    rest = words(canvas, details, BODY, "muted", width)
    return stacked(
        [Block(title.height, draw_both), rest] if is_beside else [title, rest, Block(canvas.px(20), draw_result)]
    )
