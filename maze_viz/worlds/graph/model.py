"""The graph model."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple, Self

from maze_viz.core.algorithms import algorithm_under
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.text import counted, joined, number, printable, quoted, suggestion

MAX_NODES, MAX_EDGES = 2000, 20_000
GRAPH_HEURISTICS = ("table", "zero", "euclidean")

ASSUMED_ONE_WAY = "the list does not say whether its edges are one-way, and they are read as one-way"

_BYTES_PER_NODE, _BYTES_PER_EDGE = 150, 8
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
class Graph(World):
    """An immutable graph. Get one from `load` or `graph`.

    Public: `nodes`, `edges`, `start`, `goals`, `h`, `positions`, `move_names`, `mode`,
    `title`, `note` and `warnings`. A node is its name, and an edge is `(source, target, cost, two_way)`.
    `h` leaves out the nodes at which it is 0.
    """

    kind: ClassVar[str] = "graph"

    nodes: tuple[str, ...] = ()
    edges: tuple[Edge, ...] = ()  # A node's children come in this order. No two lead from one node to the same node.
    start: str | None = None
    goals: tuple[str, ...] = ()
    h: Mapping[str, float] = field(default_factory=dict, hash=False)
    positions: Mapping[str, Point] = field(default_factory=dict, hash=False)  # y grows downward.
    move_names: Mapping[tuple[str, str], str] = field(default_factory=dict, hash=False)  # By (from, to).
    # It is from a list that does not say whether its edges are one-way. They are, until the user says.
    is_direction_assumed: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        # One order for the nodes, so that equal graphs compare equal.
        linked = dict.fromkeys([name for edge in self.edges for name in edge[:2]])
        object.__setattr__(self, "nodes", (*linked, *sorted(set(self.nodes).difference(linked))))
        object.__setattr__(self, "goals", tuple(dict.fromkeys(self.goals)))
        object.__setattr__(self, "h", {name: h for name, h in self.h.items() if h})
        arcs = {arc for edge in self.edges for arc in edge.arcs} if self.move_names else ()
        object.__setattr__(
            self, "move_names", {arc: name for arc, name in self.move_names.items() if name and arc in arcs}
        )
        check_graph_size(len(self.nodes), len(self.edges))
        self._check_settings(GRAPH_HEURISTICS)

    @cached_property
    def index(self) -> dict[str, int]:
        """Each node's place in `nodes`. Searches know a node by this number."""
        return {name: index for index, name in enumerate(self.nodes)}

    @cached_property
    def is_undirected(self) -> bool:
        return all(edge.two_way or edge.source == edge.target for edge in self.edges)

    @cached_property
    def children(self) -> dict[str, list[tuple[str, float]]]:
        """Each node's, in order, with the costs."""
        return self._neighbours(self.edges)

    @cached_property
    def parents(self) -> dict[str, list[tuple[str, float]]]:
        return self._neighbours((target, source, cost, two_way) for source, target, cost, two_way in self.edges)

    def _neighbours(self, edges: Iterable[tuple[str, str, float, bool]]) -> dict[str, list[tuple[str, float]]]:
        moves: dict[str, list[tuple[str, float]]] = {name: [] for name in self.nodes}
        for source, target, cost, two_way in edges:
            moves[source].append((target, cost))
            if two_way and source != target:
                moves[target].append((source, cost))
        return moves

    @property
    def is_explored(self) -> bool:
        return algorithm_under(self.settings).rules(self.settings).explore

    @property
    def missing(self) -> str | None:
        """'start' or 'goal' if the graph cannot be searched for want of one."""
        return "start" if self.start is None else None if self.goals or self.is_explored else "goal"

    @property
    def drawing(self) -> tuple[object, ...]:
        """All that a user draws, without the choice of method."""
        return self.nodes, self.edges, self.start, self.goals, self.h, self.positions, self.move_names

    @property
    def searched(self) -> tuple[object, ...]:
        """The part of the drawing that a search depends on."""
        return (
            self.drawing
            if self.heuristic == "euclidean"
            else (self.edges, self.start, self.goals, self.h, self.nodes, self.move_names)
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

    @property
    def heuristics(self) -> Sequence[str]:
        return GRAPH_HEURISTICS if len(self.positions) == len(self.nodes) else GRAPH_HEURISTICS[:-1]

    @property
    def names(self) -> Iterable[str]:
        return *self.nodes, *self.move_names.values()

    def edge_label(self, edge: Edge) -> str:
        """Its cost, after the names of its moves."""
        names = " / ".join(dict.fromkeys(filter(None, map(self.move_names.get, edge.arcs)))) if self.move_names else ""
        return f"{names}: {number(edge.cost)}" if names else number(edge.cost)

    def headline(self, name: str) -> str:
        more = f" or {len(self.goals) - 3:,} more" if len(self.goals) > 3 else ""
        ends = f"from {self.start}" if self.is_explored else f"{self.start} to {' or '.join(self.goals[:3])}{more}"
        return joined(name or "Graph", "" if self.missing else ends)

    def places(self) -> Iterable[str]:
        return self.nodes

    def bytes_beyond(self, other: World | None) -> int:
        return 1000 + _BYTES_PER_NODE * len(self.nodes) + _BYTES_PER_EDGE * len(self.edges)

    def with_ends(self, start: Any, end: Any) -> Self:
        """`end` is one name, a list of them, or names with commas between."""
        ends = [end] if tidy_name(end) in self.index else end if isinstance(end, list) else str(end).split(",")
        return replace(
            self,
            start=self.start if start is None else self.node("start", start),
            goals=self.goals if end is None else tuple(self.node("end", each) for each in ends),
        )

    def __repr__(self) -> str:
        return f"<Graph of {self.size_words} and {counted(len(self.edges), 'edge')}>"


def check_graph_size(nodes: int, edges: int) -> None:
    if nodes > MAX_NODES:
        raise MazeError(f"the graph is past the limit of {MAX_NODES:,} nodes")
    if edges > MAX_EDGES:
        raise MazeError(f"the graph is past the limit of {MAX_EDGES:,} edges")


def tidy_name(given: object) -> str:
    """Names that look the same are the same, however their spaces and accents were typed."""
    return _tidied(str(given))


@lru_cache(2 * MAX_NODES)  # A file names each node many times.
def _tidied(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(printable(name).split()))


def as_graph(world: World, what: str) -> Graph:
    """For `what`, which works only on graphs."""
    if not isinstance(world, Graph):
        raise MazeError(f"{what} is for graphs, and this is a {world.kind}")
    return world
