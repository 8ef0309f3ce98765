"""The graph model."""

import difflib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from maze_viz.errors import MazeError
from maze_viz.maze.model import Comment
from maze_viz.maze.settings import MOVE_RULES, Settings
from maze_viz.text import counted, listed, printable, quoted

MAX_NODES, MAX_EDGES = 2000, 20_000
GRAPH_HEURISTICS = ("table", "zero", "euclidean")
# The settings that mean nothing without a grid.
GRID_SETTINGS = ("mode", "plan", "order", "teleport_heuristic", "state_heuristic", *MOVE_RULES)

ASSUMED_ONE_WAY = "the list does not say whether its edges are one-way, and they are read as one-way"

Point = tuple[float, float]


class Edge(NamedTuple):
    source: str
    target: str
    cost: float = 1
    two_way: bool = False

    @property
    def arcs(self) -> list[tuple[str, str]]:
        """The one or two directions in which it can be followed, as (from, to)."""
        both = self.two_way and self.source != self.target
        return [(self.source, self.target), (self.target, self.source)][: 1 + both]


@dataclass(frozen=True, repr=False)
class Graph:
    """An immutable graph. Get one from `load` or `graph`.

    Public: `nodes`, `edges`, `start`, `goals`, `h`, `positions`, `mode`, `title`, `note` and `warnings`. A node is its
    name, and an edge is `(source, target, cost, two_way)`. `h` leaves out the nodes at which it is 0.
    """

    kind: ClassVar[str] = "graph"
    mode: ClassVar[str] = "graph"

    nodes: tuple[str, ...] = ()
    edges: tuple[Edge, ...] = ()  # A node's children come in this order. No two lead from one node to the same node.
    start: str | None = None
    goals: tuple[str, ...] = ()
    h: Mapping[str, float] = field(default_factory=dict, hash=False)
    positions: Mapping[str, Point] = field(default_factory=dict, hash=False)  # y grows downward.
    settings: Settings = field(default_factory=Settings)
    title: str = ""
    note: str = ""
    source: str | None = field(default=None, compare=False)
    warnings: tuple[str, ...] = field(default=(), compare=False)
    comments: tuple[Comment, ...] = field(default=(), compare=False)
    # It is from a list that does not say whether its edges are one-way. They are, until the user says.
    is_direction_assumed: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        # One order for the nodes, so that equal graphs compare equal.
        linked = dict.fromkeys([name for edge in self.edges for name in edge[:2]])
        object.__setattr__(self, "nodes", (*linked, *sorted(set(self.nodes).difference(linked))))
        object.__setattr__(self, "goals", tuple(dict.fromkeys(self.goals)))
        object.__setattr__(self, "h", {name: h for name, h in self.h.items() if h})
        check_graph_size(len(self.nodes), len(self.edges))
        if self.settings.heuristic not in (None, *GRAPH_HEURISTICS):
            raise MazeError(
                f"the heuristic {self.settings.heuristic} needs a grid; on a graph use {listed(GRAPH_HEURISTICS, 'or')}"
            )
        refuse_grid_settings(name for name in GRID_SETTINGS if getattr(self.settings, name) != getattr(Settings, name))

    @cached_property
    def index(self) -> dict[str, int]:
        """Each node's place in `nodes`. Searches know a node by this number."""
        return {name: index for index, name in enumerate(self.nodes)}

    @cached_property
    def is_undirected(self) -> bool:
        return all(edge.two_way or edge.source == edge.target for edge in self.edges)

    @property
    def heuristic(self) -> str:
        """The one in force."""
        return self.settings.heuristic or "table"

    @property
    def missing(self) -> str | None:
        """'start' or 'goal' if the graph cannot be searched for want of one."""
        return "start" if self.start is None else None if self.goals else "goal"

    @property
    def drawing(self) -> tuple[object, ...]:
        """All that a user draws, without the choice of method."""
        return self.nodes, self.edges, self.start, self.goals, self.h, self.positions

    @property
    def searched(self) -> tuple[object, ...]:
        """The part of the drawing that a search depends on."""
        return (
            self.drawing if self.heuristic == "euclidean" else (self.edges, self.start, self.goals, self.h, self.nodes)
        )

    @property
    def size_words(self) -> str:
        return counted(len(self.nodes), "node")

    def node(self, role: str, given: object) -> str:
        """The node that a user named, or an error that suggests the nearest."""
        name = tidy_name(given)
        if name not in self.index and len(alike := [each for each in self.nodes if each.lower() == name.lower()]) == 1:
            return alike[0]
        if name not in self.index:
            raise MazeError(f"the {role} {quoted(name)} is no node of this graph{suggestion(name, self.nodes)}")
        return name

    def using(self, **settings: Any) -> "Graph":
        """The same graph under other settings. None leaves a setting as it is."""
        refuse_grid_settings(name for name in GRID_SETTINGS if settings.get(name) is not None)
        return replace(self, settings=self.settings.updated(**settings))

    def __repr__(self) -> str:
        return f"<Graph of {self.size_words} and {counted(len(self.edges), 'edge')}>"


def check_graph_size(nodes: int, edges: int) -> None:
    if nodes > MAX_NODES:
        raise MazeError(f"the graph is past the limit of {MAX_NODES:,} nodes")
    if edges > MAX_EDGES:
        raise MazeError(f"the graph is past the limit of {MAX_EDGES:,} edges")


def refuse_grid_settings(names: Iterable[str]) -> None:
    for name in names:
        raise MazeError(f"--{name.replace('_', '-')} needs a grid, and this is a graph")


def tidy_name(given: object) -> str:
    """Names that look the same are the same, however their spaces and accents were typed."""
    return unicodedata.normalize("NFC", " ".join(printable(str(given)).split()))


def suggestion(name: str, known: Iterable[str]) -> str:
    """ "; did you mean 'Arad'?", if there is such a name."""
    by_folded = {each.casefold(): each for each in known}
    nearest = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=0.5)
    return f"; did you mean {quoted(by_folded[nearest[0]])}?" if nearest else ""
