"""The controls on the left. They scroll when the window is short."""

from typing import NamedTuple

from pygame import Rect, Surface

from maze_viz.app.actions import RunAction
from maze_viz.app.controls import Controls, Hotspot, split
from maze_viz.app.dialogs.rules import WEIGHTS
from maze_viz.app.ui.buttons import ActionButton
from maze_viz.app.ui.sidebar_rows import Row
from maze_viz.app.workspace import Workspace
from maze_viz.draw.canvas import BODY, HEADING, KEY, TITLE
from maze_viz.draw.theme import Theme
from maze_viz.text import number

WIDTH = 264
_MARGIN, _ROW, _BUTTON, _SECTION, _HEAD, _FOOT = 16, 37, 32, 27, 46, 98
_TIGHTEST_ROW = 28
_HEADING_KEYS = {"MODE": "M", "PLAN": "P"}


class _Appearance(NamedTuple):
    """Everything that the sidebar's picture depends on."""

    rows: list[Row]
    weight: float
    scroll: float
    mouse: tuple[int, int] | None
    area: Rect
    theme: Theme
    scale: float


class Sidebar:
    def __init__(self, workspace: Workspace, run_action: RunAction) -> None:
        self._workspace, self._run_action = workspace, run_action
        self.area = Rect(0, 0, 0, 0)
        self._scroll = 0.0  # In layout units.
        self._cache: tuple[_Appearance, Surface, list[Hotspot]] | None = None

    def scroll_by(self, rows: float) -> None:
        self._scroll += rows * _ROW

    def draw(self, controls: Controls, rows: list[Row]) -> None:
        """The sidebar seldom changes while a search plays, so its last picture is reused when possible."""
        canvas, area = controls.canvas, self.area
        weight = self._workspace.world.settings.weight
        mouse = controls.mouse if area.collidepoint(controls.mouse) else None
        appearance = _Appearance(rows, weight, self._scroll, mouse, area, canvas.theme, canvas.scale)
        if self._cache and self._cache[0] == appearance:
            _, picture, hotspots = self._cache
            canvas.surface.blit(picture, area)
            controls.hotspots += hotspots
            return
        first = len(controls.hotspots)
        self._paint(controls, area, rows)
        self._cache = appearance, canvas.surface.subsurface(area).copy(), controls.hotspots[first:]

    def _paint(self, controls: Controls, area: Rect, rows: list[Row]) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        canvas.surface.fill(canvas.theme["panel"], area)
        inner = area.inflate(-2 * px(_MARGIN), 0)
        canvas.text("Maze Viz", TITLE, "text", (inner.left, px(26)))
        menu = Rect(inner.right - px(84), px(12), px(84), px(28))
        ActionButton("menu", "Menu", hint="▼").draw(controls, menu, self._run_action)

        middle = Rect(area.left, px(_HEAD), area.width, area.height - px(_HEAD + _FOOT))
        headings = sum(isinstance(row, str) for row in rows)
        # Rows close up a little before the sidebar begins to scroll.
        fitting = (middle.height / canvas.scale - headings * _SECTION) / (len(rows) - headings)
        pitch = _ROW if fitting < _TIGHTEST_ROW else min(_ROW, fitting - 0.01)
        needed = headings * _SECTION + (len(rows) - headings) * pitch
        spare = middle.height / canvas.scale - needed
        self._scroll = max(0, min(self._scroll, -spare))
        section_gap = max(0, min(14, spare / 4))
        y = _HEAD - self._scroll
        with canvas.clipped(middle):
            for row in rows:
                y += section_gap if isinstance(row, str) else 0
                self._draw_row(controls, row, Rect(inner.left, px(y), inner.width, px(min(_BUTTON, pitch - 4))))
                y += _SECTION if isinstance(row, str) else pitch
        if spare < 0:
            self._draw_scrollbar(controls, middle, needed)

        foot = Rect(inner.left, middle.bottom + px(7), inner.width, px(_BUTTON))
        ActionButton("lessons", "Lessons").draw(controls, foot, self._run_action)
        record = Rect(inner.left, foot.top + px(_ROW + 1), inner.width, px(40))
        ActionButton("record", "Record GIF", danger=True).draw(controls, record, self._run_action)

    def _draw_row(self, controls: Controls, row: Row, rect: Rect) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        if isinstance(row, str):
            canvas.text(row, HEADING, "muted", (rect.left, rect.top + px(14)))
            canvas.text(_HEADING_KEYS.get(row, ""), KEY, "muted", (rect.right - px(8), rect.top + px(14)), "right")
        elif not row:
            weight = self._workspace.world.settings.weight
            label, rail = split(rect, (2, 3), 0)
            canvas.text(f"Weight {number(weight)}", BODY, "text", (label.left + px(2), label.centery))
            controls.slider(
                "weight",
                rail,
                WEIGHTS.fraction(weight),
                lambda fraction: self._workspace.change(weight=WEIGHTS.value(fraction)),
            )
        else:
            for button, place in zip(row, split(rect, len(row), px(6)), strict=True):
                button.draw(controls, place, self._run_action)

    def _draw_scrollbar(self, controls: Controls, middle: Rect, needed: float) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        fraction = middle.height / px(needed)
        lane = Rect(middle.right - px(13), middle.top, px(13), middle.height)
        thumb = Rect(
            lane.left + px(4), middle.top + round(px(self._scroll) * fraction), px(5), round(middle.height * fraction)
        )
        controls.add("scrollbar", lane, lambda: self.scroll_by(6 if controls.mouse[1] > thumb.centery else -6))
        canvas.box(thumb, "muted", 2)
        for y in (middle.top, middle.bottom):
            canvas.surface.fill(canvas.theme["hover"], (middle.left, y, middle.width, 1))
