"""A graph at one step, as plain data."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from maze_viz.draw.board import Board
from maze_viz.draw.view import Array
from maze_viz.worlds.graph.model import Graph


@dataclass
class GraphBoard(Board):
    """A node is its index in the graph, and a move is a pair of those."""

    graph: Graph
    colours: Array  # Per node, an index into the theme's cell colours.
    h: Sequence[str] = ()  # Per node, or empty if h plays no part.
    h_is_table: bool = False  # Whether those are the graph's own numbers, which can be edited.
    needs_h: bool = False  # Whether an overlay or a question is about h, so that it must show.
    labelled: bool = True
    values: Mapping[int, str] = field(default_factory=dict)  # An overlay's.
    widest_value: str = ""
    route: Sequence[int] = ()
    tree_moves: Sequence[tuple[int, int]] = ()
    contours: Sequence[tuple[float, Collection[int]]] = ()  # Each level, with the nodes within it.
    overestimated: Collection[int] = ()
    bad_moves: Sequence[tuple[int, int]] = ()
