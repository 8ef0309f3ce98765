"""What a kind of world provides to be drawn: a board, its painter, and where its places fall on the screen."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

import numpy as np
from pygame import Rect

from maze_viz.core.world import Place
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.motion import Expansion, Token
from maze_viz.draw.tree.split import Split
from maze_viz.draw.view import Array, Point, View

Scale = tuple[float, float]
Shown = TypeVar("Shown", bound="Board")
Placed = TypeVar("Placed", bound="Picture")


@dataclass(kw_only=True)
class Board:
    """A world at one step of a run. It does not change when the run moves on."""

    cheapest: Any = None  # The route that the run missed, if it did.
    path: Any = ()  # The way to the node being expanded.
    expansion: Expansion | None = None
    token: Token | None = None


class Drawn(NamedTuple):
    """What the legend must explain."""

    scale: Scale | None = None
    hidden: str = ""  # Said in place of the overlay's label.
    remark: str = ""  # Said beside it.


class Picture(Protocol):
    """A board on the screen."""

    @property
    def rect(self) -> Rect:
        """The part that it covers."""

    @property
    def area(self) -> tuple[int, int, int, int]:
        """The room that it was given."""

    @property
    def extent(self) -> Rect:
        """All that it draws on, but for a sheet."""

    def place_at(self, point: Point) -> Place | None: ...

    def rect_of(self, place: Any) -> Rect | None: ...

    def mark(self, canvas: Canvas, place: Any, width: int) -> None:
        """Draw a ring round a place, if it shows."""

    def zoomed(self, view: View, factor: float, point: Point) -> View: ...

    def panned(self, view: View, shift: Point) -> View: ...


class Painter(ABC, Generic[Shown, Placed]):
    """Draws the boards of one pane, and keeps what it has worked out from frame to frame."""

    has_own_ground: ClassVar[bool] = True  # Otherwise it is drawn on a sheet.
    thumbnail_scale: ClassVar[float] = 0.45  # At which a lesson is laid out in the gallery.

    @abstractmethod
    def size_in(self, canvas: Canvas, board: Shown, room: tuple[int, int]) -> float:
        """1 where it has all the room that it needs."""

    @abstractmethod
    def project(self, canvas: Canvas, board: Shown, room: Rect, view: View) -> Placed: ...

    @abstractmethod
    def draw(self, canvas: Canvas, board: Shown, picture: Placed, scale: Scale | None = None) -> Drawn:
        """`scale` is the range of an overlay's colours, if other boards share it."""

    @abstractmethod
    def outline(self, board: Shown) -> object:
        """All that its size depends on."""

    @abstractmethod
    def figure_size(self, canvas: Canvas, board: Shown) -> tuple[float, float]:
        """The room that it gets in print, in layout units."""

    @abstractmethod
    def before_the_search(self, board: Shown) -> Shown:
        """The problem as a question shows it: with its h, and with no frontier."""

    def fit(self, canvas: Canvas, board: Shown, room: tuple[int, int]) -> tuple[int, int]:
        """How much of a room it fills."""
        return room

    def is_inset(self, canvas: Canvas, board: Shown) -> bool:
        """Whether it stands among the words, and leaves the pane to the search tree."""
        return False

    def split(self, board: Shown) -> Split | None:
        """How it shares a pane with the search tree, if not by what each needs."""
        return None

    def margins(self, canvas: Canvas, board: Shown) -> tuple[int, int]:
        """The room for its rulers, to the left and above."""
        return 0, 0

    def draw_rulers(self, canvas: Canvas, picture: Placed) -> None:
        """Only a grid has any."""

    def values(self, board: Shown, picture: Placed) -> Array | None:
        """An overlay's numbers, if they may be shown as shades."""
        return None

    def draw_thumbnail(self, canvas: Canvas, board: Shown, room: Rect) -> None:
        small = canvas.scaled(canvas.scale * self.thumbnail_scale)
        self.draw(small, board, self.project(small, board, room, View()))


def range_of(layers: Iterable[Array]) -> Scale | None:
    """Of the finite values."""
    ends = []
    for values in layers:
        for extreme in (np.fmin, np.fmax):
            end = extreme.reduce(values, axis=None)
            ends.append(float(extreme.reduce(values[np.isfinite(values)], initial=np.nan) if np.isinf(end) else end))
    known = [end for end in ends if not math.isnan(end)]
    return (min(known), max(known)) if known else None
