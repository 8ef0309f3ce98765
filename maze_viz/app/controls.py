"""Buttons and sliders."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from maze_viz.animations.row_column import as_row_column
from maze_viz.app.keys import key_label
from maze_viz.draw.canvas import BODY, KEY, STRONG, Canvas
from maze_viz.draw.fonts import Style
from maze_viz.draw.theme import mix

_LABEL = Style(14.5)


class Hotspot(NamedTuple):
    name: str
    rect: Rect
    click: Callable[[], object] | None = None
    slide: Callable[[float], object] | None = None  # Gets how far across it the mouse is, from 0 to 1.
    tip: str = ""

    def press(self, point: tuple[int, int]) -> None:
        if self.slide:
            self.slide(max(0, min(1, (point[0] - self.rect.left) / max(1, self.rect.width - 1))))
        elif self.click:
            self.click()


class Controls:
    """Draws one frame's controls, and collects their hotspots. Later ones lie on top."""

    def __init__(self, canvas: Canvas, mouse: tuple[int, int], density: float, *, row_column: bool = False) -> None:
        self.canvas, self.mouse, self.density = canvas, mouse, density
        self.hotspots: list[Hotspot] = []
        self._row_column = row_column

    def spelled(self, text: str) -> str:
        """The text with its cells spelled as the view asks."""
        return as_row_column(text) if self._row_column else text

    def add(self, name: str, rect: Rect, click: Callable[[], object] | None = None, tip: str = "") -> bool:
        """Make the visible part of an area pressable. Returns whether the mouse is over it."""
        visible = rect.clip(self.canvas.surface.get_clip())
        self.hotspots.append(Hotspot(name, visible, click, tip=tip))
        return visible.collidepoint(self.mouse)

    def button(
        self,
        rect: Rect,
        label: str,
        click: Callable[[], object],
        *,
        key: str = "",
        selected: bool = False,
        danger: bool = False,
        focused: bool = False,
        name: str = "",
        tip: str = "",
    ) -> None:
        canvas, px = self.canvas, self.canvas.px
        hovered = self.add(name or label, rect, click, tip)
        fill, ink = ("danger", "on_danger") if danger else ("accent", "on_accent") if selected else ("control", "text")
        if focused:
            self.focus_ring(rect)
        if hovered and fill == "control":
            fill = "hover"
        canvas.box(rect, mix(canvas.theme[fill], canvas.theme["stage"], 0.1) if hovered and ink != "text" else fill)
        room = rect.width - px(12)
        if key:
            style = KEY if len(key) < 4 else Style(10, "mono")
            hint = canvas.text(
                key_label(key), style, "muted" if ink == "text" else ink, (rect.right - px(8), rect.centery), "right"
            )
            room = hint.left - rect.left - px(13)
        style = canvas.fitted(label, Style(_LABEL.size, "bold") if selected or danger else _LABEL, room)
        place = (rect.left + px(10), rect.centery) if key else rect.center
        canvas.text(label, style, ink, place, "left" if key else "centre", room)

    def slider(self, name: str, rect: Rect, fraction: float, slide: Callable[[float], object]) -> None:
        canvas, px = self.canvas, self.canvas.px
        rail = rect.inflate(-px(16), 0)
        if canvas.surface.get_clip().contains(rect):
            self.hotspots.append(
                Hotspot(name, rect, slide=lambda at: slide(max(0, min(1, (at * rect.width - px(8)) / rail.width))))
            )
        track = Rect(rail.left, rail.centery - px(3), rail.width, px(6))
        canvas.box(track, "hover", 3)
        track.width = round(track.width * fraction)
        canvas.box(track, "accent", 3)
        pygame.draw.aacircle(canvas.surface, canvas.theme["text"], track.midright, px(8))

    def focus_ring(self, rect: Rect) -> None:
        px = self.canvas.px
        self.canvas.box(rect.inflate(2 * px(3.5), 2 * px(3.5)), "text", 10)
        self.canvas.box(rect.inflate(2 * px(1.5), 2 * px(1.5)), "panel", 8)

    def tooltip(self, text: str) -> None:
        canvas, px, text = self.canvas, self.canvas.px, self.spelled(text)
        box = Rect(self.mouse[0] + px(14), self.mouse[1] + px(18), canvas.width(text, BODY) + px(20), px(28))
        if box.bottom > canvas.surface.height:
            box.bottom = self.mouse[1] - px(14)
        box.clamp_ip(canvas.surface.get_rect())
        canvas.box(box.inflate(2, 2), "uncarved", 8)
        canvas.box(box, "ink")
        canvas.text(text, BODY, "on_item", box.center, "centre")

    def heading(self, text: str, at: tuple[int, int]) -> None:
        self.canvas.text(text, Style(17, STRONG.face), "text", at)


def split(rect: Rect, columns: int | Sequence[float], gap: int) -> list[Rect]:
    """Divide a rectangle into columns. `columns` is a number of equal ones, or their relative widths."""
    weights = [1.0] * columns if isinstance(columns, int) else columns
    room, left, parts = rect.width + gap, 0.0, []
    for weight in weights:
        right = left + room * weight / sum(weights)
        parts.append(Rect(rect.left + round(left), rect.top, round(right) - round(left) - gap, rect.height))
        left = right
    return parts
