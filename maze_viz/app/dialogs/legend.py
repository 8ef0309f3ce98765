"""A preview of a text grid beside its symbols, each with a role that can be changed."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from maze_viz.app.controls import Controls
from maze_viz.app.dialogs.preview import Preview
from maze_viz.app.forms.fields import Choice
from maze_viz.app.forms.form import Button, Form
from maze_viz.errors import MazeError
from maze_viz.formats.asking import Draft
from maze_viz.formats.grids.layout import shown
from maze_viz.formats.grids.legend import roles_for
from maze_viz.text import counted, printable, sentence
from maze_viz.worlds.maze.model import Maze

_ROWS = 9  # Symbols on one page.
_ROW_HEIGHT = 39


class LegendForm(Form):
    side_width = 500.0

    def __init__(self, draft: Draft, open_maze: Callable[[Maze], None]) -> None:
        buttons = [Button("Open", lambda: open_maze(draft.maze(self.legend))), Button("Cancel")]
        super().__init__(f"How to read {printable(draft.path.name)}", [], buttons, width=460)
        self.legend, self.maze = dict(draft.legend), draft.ground(draft.legend)
        self._draft, self._preview, self._first = draft, Preview(), 0
        self._turn_to(0)
        self._rebuild()
        self.message = f"{sentence(draft.doubt)}. {self.message}" if draft.doubt else self.message

    def draw_side(self, controls: Controls, area: Rect) -> None:
        canvas = controls.canvas
        area.height = canvas.px(self._fields_height() - 12)
        self._preview.draw(canvas, self.maze, area)

    def _fields_height(self) -> int:
        return _ROW_HEIGHT * (_ROWS + 1)

    def _turn_to(self, first: int) -> None:
        layout, self._first = self._draft.layout, first
        fields = [
            Choice(
                f"{shown(symbol)}   ({counted(layout.counts[symbol], 'cell')})",
                {role: role.capitalize() for role in roles_for(layout, symbol)},
                partial(self.legend.get, symbol),
                partial(self._give, symbol),
            )
            for symbol in layout.symbols[first : first + _ROWS]
        ]
        pages = {
            each: f"{each + 1} to {each + len(layout.symbols[each : each + _ROWS])}"
            for each in range(0, len(layout.symbols), _ROWS)
        }
        self.fields = [Choice("Symbols", pages, lambda: self._first, self._turn_to)] * (len(pages) > 1) + fields

    def _give(self, symbol: str, role: str) -> None:
        """There is one start, so the symbol that had that role takes this one's."""
        if role == "start":
            spare = "end" if self.legend[symbol] == "end" else "floor"
            self.legend.update({other: spare for other in self.legend if self.legend[other] == "start"})
        self.legend[symbol] = role
        self._rebuild()

    def _rebuild(self) -> None:
        try:
            self.maze = self._draft.maze(self.legend)
        except MazeError as error:
            self.maze, self.message = self._draft.ground(self.legend), f"{sentence(str(error))}."
            return
        missing = f"There is no {self.maze.missing}; you can place it after opening." if self.maze.missing else ""
        self.message = " ".join(filter(None, [*(f"{sentence(each)}." for each in self.maze.warnings), missing]))
        self.message = self.message or "Check the picture, and change any role that is wrong."
