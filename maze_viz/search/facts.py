"""What a search reports.

A search is a Python generator, so that it can be watched one step at a time. It yields a `Round` first, and then a fact
whenever something happens to a node. In the end it returns the path to a goal, or None if there is none.

`yield` changes nothing in the search; it only reports. Read `yield f(x)` and `result = yield from f(x)` as plain calls
of f, whose facts are passed on.

A fact is a tuple (event, node, reason). These are the events:

    added      The node joins the frontier.
    dropped    The node was generated, but is not added.
    replaced   The node leaves the frontier, because a better one for its state is about to be added.
    reopened   The node joins the frontier although its state was expanded.
    skipped    The node is taken from the frontier, but is not expanded.
    cut off    The node is too deep, or costs too much, to be expanded.
    pruned     The node leaves the frontier, because it is outside the beam or cannot beat the best route so far.
    forgotten  The node leaves the frontier to save memory. It may be generated again.
    revalued   A node that was expanded waits again, as a copy with a new value.
    expanded   The node is taken from the frontier. The facts about its children follow.
    met        A bidirectional search has now reached the node's state from both sides.
    scanned    Jump point search looked along a line, as far as the node's state, and added no node on the way.
    found      The node is a goal. The search ends, unless it is only the best so far.

The reason is a few fixed words, such as "already expanded". The window turns them into a sentence.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Literal

from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Node

Event = Literal[
    "added", "dropped", "replaced", "reopened", "skipped", "cut off", "pruned", "forgotten", "revalued",
    "expanded", "met", "scanned", "found",
]  # fmt: skip
WITHOUT_NODE = ("dropped", "scanned")  # Of their nodes, the timeline keeps only the state.
Fact = tuple[Event, Node, str]


@dataclass(frozen=True)
class Round:
    """Reported first, and again whenever a search starts over, as iterative deepening does with a larger bound."""

    frontier: Frontier | None  # So that the display can ask it for its order. None for a method that has none.
    bound: float | None = None  # The depth or cost beyond which nodes are cut off, if there is one.
    levels: str = ""  # "shallowest" or "deepest" if that level goes first, and the frontier orders only within a level.


Search = Generator[Round | Fact, None, list[Any] | None]


class GaveUp(Exception):
    """The search stopped early, so there may be a route all the same. The message says why it stopped."""

    kind = "gave up"  # For the display.


class CutOff(GaveUp):
    """No goal was found, but the depth limit kept some nodes from being expanded."""

    kind = "cut off"


class Lost(GaveUp):
    """The search threw away the nodes that might have led to a goal. The message says how, in its own terms."""

    kind = "lost"
