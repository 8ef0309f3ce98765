"""The mouse on the board. This part zooms and pans; each kind of world adds its tools."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from maze_viz.app.wheel import Wheel
from maze_viz.app.workspace import Workspace
from maze_viz.core.world import Place
from maze_viz.draw.board import Picture
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.view import Point, View

LEFT, MIDDLE, RIGHT = 1, 2, 3
ZOOM_STEP = 1.25

Shown = TypeVar("Shown", bound=Picture)


class Pointer(ABC, Generic[Shown]):
    gestures: ClassVar[Sequence[tuple[str, str]]]  # For the key help: what it does, and how.

    def __init__(self, workspace: Workspace, tool: str) -> None:
        self.workspace, self.tool = workspace, tool
        self.view = View()
        self.button: int | None = None  # The mouse button that is held.
        self._picture: Shown | None = None  # As it was at the press.
        self._has_undo_step = False
        self._pan_from: tuple[Point, View] | None = None
        self._wheel = Wheel()
        self._turned: tuple[Point, object] | None = None  # Where the wheel last changed a number, and the result.

    @property
    def prompt(self) -> str:
        """What it waits for, if it is halfway through something."""
        return ""

    @property
    def advice(self) -> str:
        """What to do first, while the world is as good as blank."""
        return ""

    def give_up(self) -> None:
        """Leave whatever `prompt` is about."""

    def reset(self) -> None:
        """Forget what belonged to the last world."""
        self.release()
        self.give_up()
        self.view = View()

    def pick(self, tool: str) -> None:
        self.tool = tool
        self.give_up()

    def press(self, picture: Shown, point: Point, button: int, *, ctrl: bool, shift: bool, double: bool) -> None:
        if self.button or button not in (LEFT, MIDDLE, RIGHT):
            return
        self._has_undo_step = False
        if button == MIDDLE or (shift and button == LEFT):
            self._pan_from = point, self.view
        elif not self._begin(picture, point, button, ctrl=ctrl, double=double):
            return
        self.button, self._picture = button, picture

    def drag(self, point: Point) -> None:
        if self._picture and self._pan_from:
            (x, y), view = self._pan_from
            self.view = self._picture.panned(view, (point[0] - x, point[1] - y))
        elif self._picture:
            self._drag(self._picture, point)

    def release(self, point: Point | None = None) -> None:
        """End the drag. `point` is where the button came up, or None if the drag was interrupted."""
        picture = self._picture
        self.button = self._picture = self._pan_from = None
        if picture:
            self._end(picture, point)

    def wheel(self, picture: Shown, point: Point, amount: float, *, may_edit: bool = True) -> None:
        """All that one burst of the wheel does to one number is one undo step."""
        if not amount or self.button:
            return
        notches, document = self._wheel.notches(amount), self.workspace.document
        self._has_undo_step = not self._wheel.is_new_burst and self._turned == (point, document.version)
        if may_edit and self._turn(picture, point, notches):
            self._turned = (point, document.version) if self._has_undo_step else None
        else:
            self.view = picture.zoomed(self.view, ZOOM_STEP**amount, point)

    @abstractmethod
    def fits(self, picture: object) -> bool:
        """Whether a picture still shows the world well enough to point at."""

    @abstractmethod
    def place_named(self, text: str, *, row_column: bool) -> Place:
        """The place that a user typed, in place of pointing at it."""

    @abstractmethod
    def draw(self, canvas: Canvas, picture: Shown) -> None:
        """Whatever is being placed, and is not in the world yet."""

    @abstractmethod
    def _begin(self, picture: Shown, point: Point, button: int, *, ctrl: bool, double: bool) -> bool:
        """Returns whether a drag may follow."""

    @abstractmethod
    def _drag(self, picture: Shown, point: Point) -> None: ...

    @abstractmethod
    def _end(self, picture: Shown, point: Point | None) -> None: ...

    @abstractmethod
    def _turn(self, picture: Shown, point: Point, change: int) -> bool:
        """Change the number under the wheel, perhaps by 0. Returns whether there is one."""
