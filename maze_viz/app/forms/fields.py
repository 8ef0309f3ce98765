"""The rows of a form."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import Rect
from pygame.event import Event

from maze_viz.app.controls import Controls, split
from maze_viz.draw.canvas import BODY
from maze_viz.text import number

if TYPE_CHECKING:
    from maze_viz.app.toolkit.text_box import TextBox


class Field(ABC):
    label: str
    note: Callable[[], str] | None = None  # A sentence under the field, which may change with its value.

    @abstractmethod
    def draw(self, controls: Controls, rect: Rect, focused: bool, focus: Callable[[], None]) -> None: ...

    def nudge(self, notches: int) -> bool:
        """Handle the left or right key. Returns whether this field uses it."""
        return False


@dataclass
class Choice(Field):
    """`options` maps each value to its label. A few stand side by side; more are stepped through."""

    label: str
    options: Mapping[Any, str]
    get: Callable[[], Any]
    set: Callable[[Any], object]
    note: Callable[[], str] | None = None

    def nudge(self, notches: int) -> bool:
        values = list(self.options)
        self.set(values[(values.index(self.get()) + notches) % len(values) if self.get() in values else 0])
        return True

    def draw(self, controls: Controls, rect: Rect, focused: bool, focus: Callable[[], None]) -> None:
        canvas, px = controls.canvas, controls.canvas.px

        def clicked(change: Callable[[], object]) -> None:
            focus()
            change()

        if focused:
            controls.focus_ring(rect)
        widths = [canvas.width(label, BODY) + px(16) for label in self.options.values()]
        if sum(widths) <= rect.width and len(widths) <= 7:
            for (value, label), place in zip(self.options.items(), split(rect, widths, px(4)), strict=True):
                click = partial(clicked, partial(self.set, value))
                controls.button(place, label, click, selected=value == self.get(), name=f"{self.label}: {label}")
            return
        before, middle, after = split(rect, (px(34), rect.width - px(68), px(34)), px(4))
        value = self.options.get(self.get(), str(self.get()))
        for place, label, notches, name in (
            (before, "◀", -1, "previous"),
            (middle, value, 1, "value"),
            (after, "▶", 1, "next"),
        ):
            controls.button(place, label, partial(clicked, partial(self.nudge, notches)), name=f"{self.label}: {name}")


def switch(
    label: str, get: Callable[[], Any], set_: Callable[[Any], object], off: str = "Off", on: str = "On"
) -> Choice:
    return Choice(label, {False: off, True: on}, get, set_)


class Range(NamedTuple):
    low: float
    high: float
    step: float

    def fraction(self, value: float) -> float:
        return max(0, min(1, (value - self.low) / (self.high - self.low)))

    def value(self, fraction: float) -> float:
        return round(self.low + self.step * round(fraction * (self.high - self.low) / self.step), 6)


@dataclass
class Slider(Field):
    label: str
    range: Range
    get: Callable[[], float]
    set: Callable[[float], object]

    def nudge(self, notches: int) -> bool:
        self.set(self.range.value(self.range.fraction(self.get() + notches * self.range.step)))
        return True

    def draw(self, controls: Controls, rect: Rect, focused: bool, focus: Callable[[], None]) -> None:
        def slide(fraction: float) -> None:
            focus()
            self.set(self.range.value(fraction))

        if focused:
            controls.focus_ring(rect)
        rail, figure = split(rect, (5, 1), 0)
        controls.slider(self.label, rail, self.range.fraction(self.get()), slide)
        controls.canvas.text(number(self.get()), BODY, "text", figure.center, "centre")


@dataclass
class Text(Field):
    label: str
    initial: str = ""
    hint: str = ""
    changed: Callable[[str], object] | None = None  # Gets the text after each edit.

    @cached_property
    def box(self) -> "TextBox":
        from maze_viz.app.toolkit.text_box import TextBox  # pygame_gui is loaded by the first dialog that needs it.

        return TextBox(self.initial)

    @property
    def text(self) -> str:
        return self.box.text.strip()

    def handle(self, event: Event) -> None:
        before = self.text
        self.box.handle(event)
        if self.changed and self.text != before:
            self.changed(self.text)

    def draw(self, controls: Controls, rect: Rect, focused: bool, focus: Callable[[], None]) -> None:
        canvas = controls.canvas
        controls.add(self.label, rect, focus)
        self.box.draw(canvas, rect, focused)
        if not self.box.text:
            canvas.text(
                self.hint, BODY, "muted", (rect.left + canvas.px(12), rect.centery), room=rect.width - canvas.px(20)
            )
