"""Asking how to read a file that has several readings, with a preview of each."""

from collections.abc import Callable

from pygame import Rect

from maze_viz.app.controls import Controls
from maze_viz.app.dialogs.preview import Preview
from maze_viz.app.forms.fields import Choice
from maze_viz.app.forms.form import Button, Form
from maze_viz.draw.canvas import BODY
from maze_viz.formats.asking import Opened, Question, likeliest
from maze_viz.text import printable, sentence

_HEIGHT, _ABOVE_WORDS = 440, 52


class ReadingForm(Form):
    side_width = 660.0

    def __init__(self, question: Question, proceed: Callable[[Opened], None]) -> None:
        self.answer, self._question, self._preview = next(iter(question.answers)), question, Preview()
        self.previews = {label: likeliest(opened) for label, opened in question.answers.items()}
        options = {label: printable(label) for label in question.answers}
        choice = Choice("Read it as", options, lambda: self.answer, lambda label: setattr(self, "answer", label))
        buttons = [Button("Open", lambda: proceed(question.answers[self.answer])), Button("Cancel")]
        super().__init__(f"How to read {printable(question.path.name)}", [choice], buttons, width=400)

    def draw_side(self, controls: Controls, area: Rect) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        words = Rect(area.left - px(self.width + 20), area.top + px(_ABOVE_WORDS), px(self.width), px(66))
        canvas.paragraph(f"{sentence(self._question.cause)}. Which is meant?", BODY, "text", words)
        self._preview.draw(canvas, self.previews[self.answer], area.move_to(height=px(_HEIGHT + 20)))

    def _fields_height(self) -> int:
        return _HEIGHT
