"""What is on the stage at one step, as plain data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Protocol

from pygame import Rect

from maze_viz.core.timeline.search import RecordedRound
from maze_viz.core.world import Place
from maze_viz.draw.board import Board, Painter
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.chart import Chart
from maze_viz.draw.motion import Moment
from maze_viz.draw.shading import Shading
from maze_viz.explain.formula import Formula
from maze_viz.explain.guarantee import Guarantee
from maze_viz.explain.search_tree import SearchTree
from maze_viz.explain.table import Table

OVERLAYS = ("none", "g", "h", "f", "order", "contours", "parents", "overestimates")
OVERLAY_ALIASES = {"tree": "parents"}


@dataclass(frozen=True)
class Display:
    """Which optional parts a scene includes."""

    overlay: str = "none"
    inspector: bool = False
    narration: bool = False
    hovered: Place | None = None  # The inspector works out the heuristic for this cell.
    row_column: bool = False  # `row_column.scene_for` applies this to the finished scene.
    tree: bool = False
    quiz: bool = False  # Whether to hide all that would give the next step away.
    slide: bool = False  # For a room, and not for whoever sits at the keys.
    silent: bool = False  # Whether no one will read the step's sentence, which is then not written.
    bare: bool = False  # The board or the tree alone.
    title: str | None = None  # In place of the method's name.
    moment: Moment = field(default_factory=Moment)


class Miniature(Protocol):
    """Small pictures of states, which the search tree shows in place of their names. Sizes are in layout units."""

    height: float
    shows_moves: bool  # Whether each has the name of its move above it.

    def width(self, state: int) -> float: ...

    def draw(self, canvas: Canvas, rect: Rect, state: int, parent: int) -> None: ...


@dataclass(frozen=True)
class TreeView:
    """A search tree at one step. Nodes are rows of its timeline."""

    tree: SearchTree
    round: RecordedRound | None
    position: int
    facts: int  # How many have happened.
    current: int | None
    path_ends: Sequence[int]  # The paths to these nodes stand out.
    is_route: bool  # Whether those are the route that was found.
    shading: Shading
    progress: float  # Of the step's move.
    spell: Callable[[str], str]  # For the names of states.
    looks_ahead: bool  # Whether it keeps room for later steps. Its nodes then stay still, but hint at what comes.
    miniature: Miniature | None = None


@dataclass
class Pane:
    title: str
    board: Board
    painter: type[Painter[Any, Any]]
    counters: list[tuple[str, str]] = field(default_factory=list)  # (value, label)
    tree: TreeView | None = None
    result: str = ""  # In a race, once it has ended.
    tone: str = ""
    footnote: str = ""  # For a figure, which has no title to say it under.


@dataclass
class Inspection:
    table: Table | None
    pseudocode: list[tuple[str, bool]]
    guarantee: Guarantee | None
    formula: Formula | None = None
    second_table: Table | None = None  # In a race of two.
    progress: float = 1  # Of the rows, on their way to their new order.


class LegendEntry(NamedTuple):
    """One entry of the legend. `colour` is a theme role or an index into its cell colours."""

    label: str
    colour: str | int
    shape: str = "cell"  # Or 'ramp' for the shades of the expansions.
    shown: bool = True  # A hidden entry keeps its place, so that the others do not move.


class Bar(NamedTuple):
    """One run's work so far, in a race."""

    name: str
    value: int
    share: float  # Of the most that any run does.
    held: str = ""  # The most nodes that it has held at once.


class Strip(Protocol):
    """Small boards under the large one."""

    height: ClassVar[int]  # In layout units.

    def draw(self, canvas: Canvas, area: Rect) -> dict[int, Rect]:
        """Returns where each went, by its key."""


@dataclass
class Scene:
    title: str  # The heading, and after a dot all else that shapes the run.
    subtitle: str
    panes: list[Pane]
    legend: list[LegendEntry] = field(default_factory=list)
    overlay_label: str = ""
    plan_line: str = ""  # Who chooses the order of the items.
    h_line: str = ""  # That a graph's table of h does not go with its goals, or that a puzzle has no route.
    layers: Strip | None = None
    caption: str = ""
    last_step: str = ""  # The last step's sentence, which goes under the verdict.
    tone: str = ""  # 'good', 'caution' or 'bad' for a verdict.
    narration: str = ""  # The step's sentence, whether or not it is the caption.
    note: str = ""
    inspection: Inspection | None = None
    chart: Chart | None = None
    table: list[tuple[str, ...]] | None = None  # A race's scores, the headings first.
    bars: list[Bar] = field(default_factory=list)
    bars_title: str = ""
    widest_count: str = ""  # That a bar will have.
    has_heading: bool = True  # Without one, all of the title is small.
    is_narrated: bool = True  # Whether the caption has a band of its own, and cells have numbers to be named by.
    long_captions: Sequence[str] = ()  # On a slide, room is kept for each of these.
    is_bare: bool = False

    @property
    def third_line(self) -> str:
        """Under the title and the subtitle. No world has both."""
        return self.plan_line or self.h_line
