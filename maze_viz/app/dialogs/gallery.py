"""The lessons, with thumbnails."""

import math
import tomllib
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from maze_viz.app.controls import Controls, split
from maze_viz.app.dialogs.thumbnails import Thumbnails
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.jobs import Jobs
from maze_viz.app.wheel import amount_of
from maze_viz.core.world import World
from maze_viz.draw.canvas import BODY, SMALL, STRONG
from maze_viz.explain.titles import world_name
from maze_viz.files import bundled
from maze_viz.formats import read_file

_COLUMNS, _ROWS, _TILE, _NOTE, _UNIT = 5, 5, 142, 54, 130


class Unit(NamedTuple):
    """One row of the gallery."""

    title: str
    lessons: Sequence[World]


@cache
def course() -> list[Unit]:
    """The bundled lessons, in an order in which they can be taught."""
    units = tomllib.loads(bundled("assets", "course.toml").read_text("utf-8"))["unit"]
    return [
        Unit(unit["title"], [read_file(bundled("maps", "lessons", name))[0] for name in unit["lessons"]])
        for unit in units
    ]


def in_rows(lessons: Sequence[World]) -> list[Unit]:
    return [Unit("", lessons[first : first + _COLUMNS]) for first in range(0, len(lessons), _COLUMNS)]


class Gallery(Dialog):
    def __init__(
        self,
        title: str,
        units: Sequence[Unit],
        jobs: Jobs,
        open_lesson: Callable[[World], None],
        choose_folder: Callable[[], None],
        show_bundled: Callable[[], None] | None = None,
    ) -> None:
        """`show_bundled` is None if these are the bundled ones."""
        self.title, self.units, self.index = title, units, 0
        self.lessons = [lesson for unit in units for lesson in unit.lessons]
        self._places = [(row, column) for row, unit in enumerate(units) for column in range(len(unit.lessons))]
        self._rows = _ROWS if units[0].title else _ROWS - 1
        self._open_lesson = open_lesson
        self._buttons = {"O": ("Open a folder…", choose_folder)}  # By key.
        if show_bundled:
            self._buttons["B"] = "Bundled lessons", show_bundled
        self._pages = math.ceil(len(units) / self._rows)
        self._thumbnails = Thumbnails(self.lessons, jobs)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._turn(-self.wheel.notches(amount_of(event)))
        return super().handle(event)

    def press(self, key: str) -> bool:
        moves = {"→": 1, "Tab": 1, "←": -1, "Shift+Tab": -1}
        self.index = (self.index + moves.get(key, 0)) % len(self.lessons)
        if key in ("Enter", "Space"):
            self._open(self.lessons[self.index])
        elif key in ("↓", "↑"):
            self._go_to_row((self._places[self.index][0] + (1 if key == "↓" else -1)) % len(self.units))
        elif key in ("PgUp", "PgDn"):
            self._turn(1 if key == "PgDn" else -1)
        elif key in self._buttons:
            self._buttons[key][1]()
        return True

    def draw(self, controls: Controls) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        first = self._page * self._rows
        rows, heading = min(self._rows, len(self.units)), px(_UNIT) * bool(self.units[0].title)
        body = self.card(controls, 1060 + heading / canvas.scale, rows * _TILE * _ROWS / self._rows + _NOTE)
        self._draw_buttons(controls, body.right - px(58), body.top - px(36))
        pitch, described = (body.height - px(_NOTE)) // rows, self.lessons[self.index]
        for index, (row, column) in enumerate(self._places):
            if not first <= row < first + rows:
                continue
            line = Rect(
                body.left + heading, body.top + px(4) + (row - first) * pitch, body.width - heading, pitch - px(10)
            )
            if heading and not column:
                canvas.paragraph(
                    f"{row + 1}. {self.units[row].title}",
                    STRONG,
                    "text",
                    line.move_to(left=body.left, width=heading - px(12)),
                )
            if self._draw_tile(controls, index, split(line, _COLUMNS, px(10))[column]):
                described = self.lessons[index]
        canvas.paragraph(
            described.note, BODY, "text", Rect(body.left, body.bottom - px(_NOTE - 6), body.width, px(_NOTE))
        )

    @property
    def _page(self) -> int:
        return self._places[self.index][0] // self._rows

    def _draw_tile(self, controls: Controls, index: int, tile: Rect) -> bool:
        """Returns whether the mouse is over it."""
        canvas, px, lesson = controls.canvas, controls.canvas.px, self.lessons[index]
        name = world_name(lesson)
        hovered = controls.add(name, tile, partial(self._open, lesson))
        if index == self.index:
            controls.focus_ring(tile)
        canvas.box(tile, "hover" if hovered else "control", 8)
        room = Rect(tile.left + px(8), tile.top + px(7), tile.width - px(16), tile.height - px(33))
        self._thumbnails.draw(canvas, index, room)
        style = canvas.fitted(name, SMALL, room.width)
        canvas.text(name, style, "text", (tile.centerx, tile.bottom - px(14)), "centre", room.width)
        return hovered

    def _draw_buttons(self, controls: Controls, right: int, top: int) -> None:
        """They share the title's line, which leaves the height to the thumbnails."""
        px = controls.canvas.px
        for key, (label, click) in self._buttons.items():
            controls.button(Rect(right - px(150), top, px(150), px(25)), label, click, key=key)
            right -= px(158)
        if self._pages > 1:
            before, middle, after = split(Rect(right - px(170), top, px(160), px(25)), (1, 3, 1), 0)
            controls.button(before, "◀", partial(self._turn, -1), name="previous page", tip="Previous page: PgUp")
            label = f"Page {self._page + 1} of {self._pages}"
            controls.canvas.text(label, SMALL, "text", middle.center, "centre")
            controls.button(after, "▶", partial(self._turn, 1), name="next page", tip="Next page: PgDn")

    def _turn(self, pages: int) -> None:
        page = max(0, min(self._pages - 1, self._page + pages))
        self._go_to_row(min(page * self._rows + self._places[self.index][0] % self._rows, len(self.units) - 1))

    def _go_to_row(self, row: int) -> None:
        self.index = self._places.index((row, min(self._places[self.index][1], len(self.units[row].lessons) - 1)))

    def _open(self, lesson: World) -> None:
        self.close()
        self._open_lesson(lesson)
