"""How a board is zoomed and panned."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

Array = NDArray[Any]
Point = tuple[float, float]


class Frame(NamedTuple):
    """The part of a graph's plane that an area of so many pixels shows."""

    left: float
    top: float
    width: float
    height: float
    pixels: tuple[int, int]

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.left + self.width and self.top <= y <= self.top + self.height


class View(NamedTuple):
    """A zoom and a pan, which hold for a board of any size. `centre` is a share of the maze's sides."""

    zoom: float = 1.0
    centre: Point = (0.5, 0.5)
    frame: Frame | None = None  # It keeps a graph still while it is edited.
    is_changing: bool = False  # A node is being dragged, so the other labels stay where they are.
