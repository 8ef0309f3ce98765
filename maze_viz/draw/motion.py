"""What moves on a board: a step as it happens, and the route once it is found."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from maze_viz.draw.canvas import STRONG, Canvas
from maze_viz.draw.theme import Colour

SLOW = 5  # Steps a second, up to which each step is a move and shows the path to its node.
STEP_SECONDS = 0.4
TRACE_SECONDS = 0.8
_MOVES_A_SECOND, _WALK_SECONDS = 12, (1.5, 8)  # The least and the most.


class Moment(NamedTuple):
    """Where a picture stands within its step. The default is a still: all that moves has come to rest."""

    progress: float = 1  # Of the step's move, from 0 to 1.
    closing: float | None = None  # Seconds into the tracing and walking of the route, after the last step.
    phase: int | None = None  # Of a step that is taken apart.
    is_slow: bool = True


def eased(progress: float, begins: float = 0, ends: float = 1) -> float:
    """From 0 to 1 between two points of a progress, starting and stopping gently."""
    share = min(1, max(0, (progress - begins) / (ends - begins)))
    return share * share * (3 - 2 * share)


def step_seconds(steps_a_second: float) -> float:
    """How long a step moves. It rests before the next."""
    return min(STEP_SECONDS, 0.8 / steps_a_second)


def walk_seconds(moves: int) -> float:
    return min(_WALK_SECONDS[1], max(_WALK_SECONDS[0], moves / _MOVES_A_SECOND))


class Expansion(NamedTuple):
    """A step under way. Places are as the board numbers them."""

    source: int
    children: Sequence[int]  # Those that it adds to the frontier.
    new: Sequence[int]  # Those of them that had no mark before.
    progress: float

    @property
    def taken(self) -> float:
        """How far the node has left the frontier."""
        return eased(self.progress, 0, 0.35)

    @property
    def edge(self) -> tuple[float, float]:
        """The part of the way to each child that is drawn."""
        return eased(self.progress, 0.75, 1), eased(self.progress, 0.2, 0.7)

    @property
    def grown(self) -> float:
        """The size of each child's mark."""
        return eased(self.progress, 0.55, 0.95)


class Token(NamedTuple):
    """What walks the route: a share of the way along one move."""

    source: int
    target: int
    share: float
    cost: str  # So far.
    reached: int  # The index in the route of the nearest place.


def draw_growing(canvas: Canvas, path: Sequence[Vector2], width: int) -> None:
    if path[0].distance_to(path[-1]) > 1:
        canvas.curve(path, canvas.theme["ink"], width)


def draw_token(canvas: Canvas, centre: Vector2, radius: float, cost: str, within: Rect) -> None:
    """With its running cost above it, or below it at the top of the board."""
    rings: list[tuple[float, Colour]] = [(1, canvas.theme["on_item"]), (0.8, canvas.theme["route"])]
    for share, colour in rings:
        canvas.disc(centre, radius * share, colour)
    label = Rect(0, 0, canvas.width(cost, STRONG) + canvas.px(12), canvas.px(21))
    label.midbottom = round(centre.x), round(centre.y - radius - canvas.px(2))
    if label.top < within.top:
        label.top = round(centre.y + radius + canvas.px(2))
    canvas.box(label := label.clamp(within), "ink", 8)
    canvas.text(cost, STRONG, "on_item", label.center, "centre")
