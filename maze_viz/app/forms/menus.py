"""A list to pick from, such as the command palette."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from maze_viz.app.controls import Controls, split
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.forms.fields import Text
from maze_viz.app.wheel import amount_of
from maze_viz.draw.canvas import BODY, SMALL

_ROW, MOST_ROWS = 33, 16
_TICK = (50, 0), (45, 5), (36, -5)  # Left of the key, from the middle of a row's right edge.


class Entry(NamedTuple):
    label: str
    do: Callable[[], object]
    key: str = ""
    keywords: str = ""  # Other words that a search finds it by.
    group: str = ""  # Its heading in a `GroupedMenu`.
    is_on: bool = False


class Menu(Dialog):
    hint = "Type a few letters"

    def __init__(self, title: str, entries: Sequence[Entry], current: str = "", *, searchable: bool = False) -> None:
        self.title, self.entries = title, entries
        self.search = Text("Search", hint=self.hint) if searchable else None
        self.index = next((index for index, entry in enumerate(entries) if entry.label == current), 0)
        self.width, self.rows = 460 if searchable else 360, min(len(entries), MOST_ROWS)
        self._top = 0

    @property
    def typed(self) -> str:
        return self.search.text if self.search else ""

    def footer(self, matching: int) -> str:
        return f"{matching} of {len(self.entries)} · ↑ ↓ and Enter"

    @property
    def matches(self) -> list[Entry]:
        typed = self.typed.lower()
        found = [
            entry
            for entry in self.entries
            if all(word in f"{entry.label} {entry.keywords}".lower() for word in typed.split())
        ]

        def rank(entry: Entry) -> int:
            label = entry.label.lower().rstrip("…")
            return 0 if typed in (label, label.partition(": ")[2]) else 1 if label.startswith(typed) else 2

        return sorted(found, key=rank) if typed else found

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._move(-self.wheel.notches(amount_of(event)))
        elif super().handle(event):
            return True
        elif self.search:
            before = self.search.text
            self.search.box.handle(event)
            self.index *= before == self.search.text
        return False

    def press(self, key: str) -> bool:
        moves = {"↓": 1, "Tab": 1, "↑": -1, "Shift+Tab": -1, "PgDn": MOST_ROWS, "PgUp": -MOST_ROWS}
        if key in moves:
            self._move(moves[key])
        elif key == "Enter" and self.matches:
            self._pick(self.matches[min(self.index, len(self.matches) - 1)])
        return key in (*moves, "Enter")

    def draw(self, controls: Controls) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        rows = max(1, min(self.rows, int((canvas.size[1] / canvas.scale - (150 if self.search else 88)) // _ROW)))
        body = self.card(controls, self.width, _ROW * rows + (62 if self.search else 0))
        matches, y = self.matches, body.top
        if self.search:
            self.search.draw(controls, Rect(body.left, y, body.width, px(34)), True, lambda: None)
            y += px(44)
            canvas.text(self.footer(len(matches)), SMALL, "muted", (body.left, body.bottom - px(4)), room=body.width)
        self._top = max(min(self._top, self.index), self.index - rows + 1)
        for row, entry in enumerate(matches[self._top : self._top + rows]):
            self._draw_entry(
                controls,
                Rect(body.left, y + px(_ROW * row), body.width, px(_ROW - 4)),
                entry,
                matches[min(self.index, len(matches) - 1)],
            )
        if not matches:
            canvas.text("Nothing has that name.", BODY, "muted", (body.left, y + px(16)))

    def _draw_entry(self, controls: Controls, rect: Rect, entry: Entry, chosen: Entry) -> None:
        name = entry.keywords if entry.keywords and not self.search else ""
        pick = partial(self._pick, entry)
        controls.button(rect, entry.label, pick, key=entry.key or " ", name=name, selected=entry is chosen)
        if entry.is_on:
            canvas = controls.canvas
            tick = [(rect.right - canvas.px(x), rect.centery + canvas.px(y)) for x, y in _TICK]
            canvas.curve(tick, canvas.theme["on_accent" if entry is chosen else "good"], canvas.px(3))

    def _move(self, rows: int) -> None:
        self.index = max(0, min(len(self.matches) - 1, self.index + rows))

    def _pick(self, entry: Entry) -> None:
        self.close()
        entry.do()


class GroupedMenu(Menu):
    """Its entries stand under their headings, in two columns."""

    def draw(self, controls: Controls) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        groups = [[name, *own] for name, own in itertools.groupby(self.entries, key=lambda entry: entry.group)]
        splits = ([[*itertools.chain(*part)] for part in (groups[:at], groups[at:])] for at in range(len(groups)))
        columns = min(splits, key=lambda columns: max(map(len, columns)))
        rows = max(map(len, columns))
        body = self.card(controls, 620, _ROW * rows)
        pitch = min(px(_ROW), body.height // rows)
        for column, area in zip(columns, split(body, 2, px(16)), strict=True):
            for row, entry in enumerate(column):
                rect = Rect(area.left, area.top + pitch * row, area.width, pitch - px(4))
                if isinstance(entry, Entry):
                    self._draw_entry(controls, rect, entry, self.entries[self.index])
                else:
                    canvas.text(str(entry).upper(), SMALL, "muted", (rect.left, rect.centery + px(4)))
