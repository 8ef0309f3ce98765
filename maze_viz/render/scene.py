"""What is on the stage at one step, as plain data."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from maze_viz.graphs.model import Graph
from maze_viz.maze import Cell, Grid, Maze
from maze_viz.render.view import Array, Projection
from maze_viz.teaching.formula import Formula
from maze_viz.teaching.guarantee import Guarantee
from maze_viz.teaching.search_tree import SearchTree
from maze_viz.teaching.table import Table
from maze_viz.timeline.search import RecordedRound
from maze_viz.world import Place

OVERLAYS = ("none", "g", "h", "f", "order", "tree", "overestimates")
CORNER_MARKS_FROM = 14  # The cell size in pixels.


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


@dataclass
class Board:
    """Its layers are functions of the cells in view, so that a huge maze costs no more than a small one."""

    grid: Grid
    paint: Callable[[Projection], Array]  # Indices into the theme's cell colours.
    maze: Maze | None = None  # For its start, ends and items.
    values: Callable[[Projection], Array] | None = None  # An overlay's numbers; NaN where there is none.
    parents: Array | None = None  # The search tree: per side, each cell's parent or -1.
    overestimated: Array | None = None  # Per cell, whether h is too high there.
    bad_moves: Callable[[Projection], Array] | None = None  # Rows of from and to, where h is inconsistent.
    current: Cell | None = None
    routes: Sequence[Array] = ()
    cheapest: Array | None = None
    trails: Sequence[Array] = ()
    scans: Sequence[Array] = ()  # Each by the cells where it begins, turns and stops.
    jumps: Sequence[Array] = ()  # Likewise.
    parents_are_far: bool = False  # The tree overlay then draws long lines too, since they are no teleports.
    marked_walk: Array | None = None
    heading: int | None = None
    collected: frozenset[Cell] = frozenset()
    visiting_order: dict[Cell, int] = field(default_factory=dict)
    targets: Sequence[Cell] = ()  # Each wears a ring.
    item_letters: dict[Cell, str] = field(default_factory=dict)  # What the names of states call each item.
    dims_idle_items: bool = True  # Otherwise the items that are not in force are left out.


@dataclass
class GraphBoard:
    """A node is its index in the graph, and a move is a pair of those."""

    graph: Graph
    colours: Array  # Per node, an index into the theme's cell colours.
    h: Sequence[str] = ()  # Per node, or empty if h plays no part.
    h_is_table: bool = False  # Whether those are the graph's own numbers, which can be edited.
    labelled: bool = True
    values: Mapping[int, str] = field(default_factory=dict)  # An overlay's.
    widest_value: str = ""
    route: Sequence[int] = ()
    cheapest: Sequence[int] | None = None
    tree_moves: Sequence[tuple[int, int]] = ()
    overestimated: Collection[int] = ()
    bad_moves: Sequence[tuple[int, int]] = ()


@dataclass(frozen=True)
class TreeView:
    """A search tree at one step. Nodes are rows of its timeline."""

    tree: SearchTree
    round: RecordedRound | None
    position: int
    current: int | None
    path_ends: Sequence[int]  # The paths to these nodes are drawn as the route.
    spell: Callable[[str], str]  # For the names of states.
    looks_ahead: bool  # Whether it keeps room for later steps. Its nodes then stay still, but hint at what comes.


@dataclass
class Pane:
    title: str
    board: Board | GraphBoard
    counters: list[tuple[str, str]] = field(default_factory=list)  # (value, label)
    tree: TreeView | None = None
    footnote: str = ""  # For a figure, which has no title to say it under.


@dataclass
class Inspection:
    table: Table | None
    pseudocode: list[tuple[str, bool]]
    guarantee: Guarantee | None
    formula: Formula | None = None
    second_table: Table | None = None  # In a race of two.


@dataclass(frozen=True)
class LegendEntry:
    """One entry of the legend. `colour` is a theme role or an index into its cell colours."""

    label: str
    colour: str | int
    shape: str = "cell"
    shown: bool = True  # A hidden entry keeps its place, so that the others do not move.


@dataclass(frozen=True)
class Layer:
    """The states with the same items left, as a small board."""

    key: int
    place: int  # Layers are shown in the order in which the search met them.
    name: str
    paint: Callable[[Projection], Array]
    items: list[tuple[Cell, str]]  # Each with its kind.
    on_board: bool
    pinned: bool


@dataclass(frozen=True)
class LayerStrip:
    layers: list[Layer]  # The few that matter most, those first.
    total: int


@dataclass
class Scene:
    title: str
    subtitle: str
    panes: list[Pane]
    legend: list[LegendEntry] = field(default_factory=list)
    overlay_label: str = ""
    plan_line: str = ""  # Who chooses the order of the items.
    h_line: str = ""  # That a graph's table of h does not go with its goals.
    layers: LayerStrip | None = None
    caption: str = ""
    last_step: str = ""  # The last step's sentence, which goes under the verdict.
    tone: str = ""  # 'good', 'caution' or 'bad' for a verdict.
    narration: str = ""  # The step's sentence, whether or not it is the caption.
    note: str = ""
    inspection: Inspection | None = None
    fitness: tuple[Sequence[float], Sequence[float]] | None = None  # Best and mean, per generation.
    table: list[tuple[str, ...]] | None = None  # A race's scores, the headings first.

    @property
    def third_line(self) -> str:
        """Under the title and the subtitle. Only a maze has a plan, and only a graph a table of h."""
        return self.plan_line or self.h_line
