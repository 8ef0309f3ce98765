"""A dialog of labelled fields and buttons."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Self

import pygame
from pygame import Rect
from pygame.event import Event

from maze_viz.app.controls import Controls, split
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.forms.fields import Choice, Field, Text
from maze_viz.draw.canvas import BODY, SMALL
from maze_viz.errors import MazeError
from maze_viz.text import sentence

_ROW, _CONTROL, _LABELS, _MESSAGE, _BUTTONS, _NOTE = 39, 30, 140, 44, 36, 33
_MOVES = {"Tab": 1, "↓": 1, "Shift+Tab": -1, "↑": -1}


class Button(NamedTuple):
    """If `do` raises MazeError, the form stays open and shows it."""

    label: str
    do: Callable[[], object] = lambda: None
    danger: bool = False
    closes: bool = True


class Form(Dialog):
    """Enter presses the button that has the focus, or else the first."""

    closes_on_outside_click = False
    side_width = 0.0  # Room on the right, for `draw_side`.

    def __init__(
        self, title: str, fields: Sequence[Field], buttons: Sequence[Button], message: str = "", width: float = 480
    ) -> None:
        self.title, self.fields, self.buttons, self.message = title, fields, buttons, message
        self.width, self.error = width, ""
        self.focus = 0

    def beside_board(self) -> Self:
        """Place the form over the sidebar, so that its effect on the board can be seen."""
        self.dims_window, self.closes_on_outside_click, self.width = False, True, 400
        return self

    def handle(self, event: Event) -> bool:
        if event.type in (pygame.TEXTINPUT, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.error = ""
        if super().handle(event):
            return True
        field = self.fields[self.focus] if self.focus < len(self.fields) else None
        if isinstance(field, Text):
            field.handle(event)
        return False

    def press(self, key: str) -> bool:
        on_button = self.focus >= len(self.fields)
        notches = {"←": -1, "→": 1}.get(key, 0)
        if key in _MOVES or (on_button and notches):
            self.focus = (self.focus + _MOVES.get(key, notches)) % (len(self.fields) + len(self.buttons))
        elif key == "Enter" or (on_button and key == "Space"):
            self.activate(self.buttons[self.focus - len(self.fields) if on_button else 0])
        else:
            return bool(notches) and self.fields[self.focus].nudge(notches)
        return True

    def activate(self, button: Button) -> None:
        try:
            button.do()
        except MazeError as error:
            self.error = str(error)
        else:
            if button.closes:
                self.close()

    def draw(self, controls: Controls) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        message_height = _MESSAGE if self.fields else 76
        body = self.card(controls, self.width + self.side_width, self._fields_height() + message_height + _BUTTONS)
        side = px(self.side_width)
        y, tight = 4.0, min(1, (body.height / canvas.scale - message_height - _BUTTONS) / max(1, self._fields_height()))
        for index, field in enumerate(self.fields):
            row = Rect(
                body.left + px(_LABELS),
                body.top + px(y),
                body.width - px(_LABELS) - side,
                px(min(_CONTROL, _ROW * tight - 3)),
            )
            canvas.text(
                field.label, canvas.fitted(field.label, BODY, px(_LABELS - 8)), "text", (body.left, row.centery)
            )
            field.draw(controls, row, index == self.focus, partial(setattr, self, "focus", index))
            if field.note:
                canvas.paragraph(
                    controls.spelled(field.note()),
                    SMALL,
                    "muted",
                    Rect(body.left, row.bottom + px(1), body.width, px(_NOTE + 5)),
                )
            y += _height([field]) * tight  # In a low window the rows close up.
        if side:
            self.draw_side(
                controls,
                Rect(body.right - side + px(20), body.top + px(4), side - px(20), px(_ROW * tight * len(self.fields))),
            )

        foot = Rect(body.left, body.bottom - px(_BUTTONS - 2), body.width, px(_BUTTONS - 2))
        words = Rect(body.left, foot.top - px(message_height + 2), body.width, px(message_height - 2))
        role = "bad" if self.error else "muted" if self.fields else "text"
        canvas.paragraph(
            controls.spelled(sentence(self.error)) or self.message, SMALL if self.fields else BODY, role, words
        )
        foot.width = min(foot.width, px(150) * len(self.buttons))
        foot.right = body.right
        for index, (button, place) in enumerate(zip(self.buttons, split(foot, len(self.buttons), px(10)), strict=True)):
            focused = self.focus == len(self.fields) + index
            controls.button(
                place,
                button.label,
                partial(self.activate, button),
                selected=not index,
                danger=button.danger,
                focused=focused,
            )

    def _fields_height(self) -> int:
        return _height(self.fields)

    def draw_side(self, controls: Controls, area: Rect) -> None:
        """A form that has a `side_width` overrides this."""


class PagedForm(Form):
    """Its first field chooses which page of fields shows under it."""

    def __init__(
        self, title: str, label: str, pages: Mapping[str, Sequence[Field]], buttons: Sequence[Button], message: str
    ) -> None:
        super().__init__(title, [], buttons, message)
        self._pages, self._page = dict(pages), ""
        self._chooser = Choice(label, {name: name for name in pages}, lambda: self._page, self._turn_to)
        self._turn_to(next(iter(pages)))

    def add_page(self, name: str, fields: Sequence[Field]) -> None:
        """Or replace one."""
        self._pages[name] = fields
        self._chooser.options = {name: name for name in self._pages}
        self._turn_to(self._page)

    def _turn_to(self, page: str) -> None:
        self._page, self.fields = page, [self._chooser, *self._pages[page]]

    def _fields_height(self) -> int:
        """That of the tallest page, so that the card does not jump."""
        return _ROW + max(map(_height, self._pages.values()))


def _height(fields: Sequence[Field]) -> int:
    return sum(_ROW + (_NOTE if field.note else 0) for field in fields)


def question(title: str, text: str, answers: Sequence[Button], cancel: str = "Cancel") -> Form:
    form = Form(title, [], [*answers, Button(cancel)], text)
    if answers[0].danger:  # A hasty Enter must not destroy anything.
        form.focus = len(answers)
    return form
