"""Editing a graph as the lines of its `.graph` file, beside a live picture."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import Rect
from pygame.event import Event

from maze_viz.app.controls import Controls, split
from maze_viz.app.dialogs.preview import Preview
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.keys import key_name
from maze_viz.draw.canvas import SMALL
from maze_viz.errors import MazeError
from maze_viz.formats.graphs import native
from maze_viz.formats.source import Source
from maze_viz.text import sentence
from maze_viz.worlds.graph.model import Graph

MOST_LINES = 300  # The text box gets slow with more.
_HINT = "A -> B: 3 is one-way, and A -- B: 3 two-way. Also start: A, goal: B, h(A) = 4 and at(A) = 0, 1."


class GraphText(Dialog):
    title = "Edit as text"
    closes_on_outside_click = False

    def __init__(self, graph: Graph, apply: Callable[[Graph], None], typed: str | None = None) -> None:
        """`typed` is text that an earlier window left unapplied."""
        from maze_viz.app.toolkit.text_area import TextArea  # pygame_gui is loaded by the first dialog that needs it.

        lines = native.lines_for(graph)
        if len(lines) > MOST_LINES:
            raise MazeError(f"this graph has more than {MOST_LINES} lines; save it, and use a text editor on the file")
        # The cursor begins on an empty line after the edges.
        cut = next((index for index, line in enumerate(lines) if line.startswith(("h(", "at("))), len(lines))
        while 0 < cut < len(lines) and lines[cut - 1].startswith("#"):  # A comment stays above its line.
            cut -= 1
        before = "".join(f"{line}\n" for line in lines[:cut])
        self._first_text = self._text_read = "\n".join([before, *lines[cut:]])
        self.area = TextArea(self._first_text, len(before)) if typed is None else TextArea(typed, len(typed))
        self.graph, self.error = graph, ""  # The last one that could be read.
        self._apply, self._preview = apply, Preview()
        self._warned = False

    @property
    def unapplied_text(self) -> str | None:
        return None if self.area.text == self._first_text else self.area.text

    def handle(self, event: Event) -> bool:
        key = key_name(event) if event.type == pygame.KEYDOWN else ""
        if key == "Ctrl+Enter":
            self._submit()
        elif key == "Ctrl+Z":
            self.area.undo()
        elif key in ("Ctrl+Y", "Ctrl+Shift+Z"):
            self.area.redo()
        elif key == "Esc":
            self._close_unless_changed()
        else:
            self._warned &= not key
            self.area.handle(event)
        return bool(key)

    def draw(self, controls: Controls) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        body = self.card(controls, 1100, 640, self._close_unless_changed)
        text, picture = split(body.move_to(height=body.height - px(52)), (2, 3.4), px(14))
        self.area.draw(canvas, text)
        self._read()
        self._preview.draw(canvas, self.graph, picture)

        words, cancel, apply = split(Rect(body.left, body.bottom - px(40), body.width, px(40)), (6, 1, 1.5), px(10))
        warning = "Press Esc again to give up these changes." if self._warned else "; ".join(self.graph.warnings[:2])
        role = "bad" if self.error and not self._warned else "caution" if warning else "muted"
        canvas.paragraph(sentence(self.error if role == "bad" else warning) or _HINT, SMALL, role, words)
        controls.button(cancel.inflate(0, -px(6)), "Cancel", self.close)
        controls.button(apply.inflate(0, -px(6)), "Apply", self._submit, key="Ctrl+Enter", selected=True)

    def _read(self) -> None:
        if self.area.text != self._text_read:
            self._text_read, source = self.area.text, Source(self.area.text.encode())
            try:
                graph = native.read(source)
            except MazeError as error:
                self.error = str(error)
            else:
                self.graph, self.error = replace(graph, warnings=(*source.warnings, *graph.warnings)), ""

    def _submit(self) -> None:
        self._read()
        if not self.error:
            self._apply(self.graph)
            self.close()

    def _close_unless_changed(self) -> None:
        if self._warned or self.unapplied_text is None:
            self.close()
        self._warned = True
