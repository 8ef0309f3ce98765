"""How a tuned loop reports its facts."""

from array import array
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from maze_viz.search.facts import Event

STEPS_A_BATCH = 500

FACTS: list[tuple[Event, str]] = []


def _kind(event: Event, reason: str) -> int:
    """The number that stands for a kind of fact: its index in FACTS."""
    FACTS.append((event, reason))
    return len(FACTS) - 1


EXPANDED, FOUND, NEW = _kind("expanded", "taken"), _kind("found", "taken"), _kind("added", "new")
BETTER_PRIORITY, REPLACED = _kind("added", "better priority"), _kind("replaced", "worse priority")
REOPENED = _kind("reopened", "cheaper")
DROP_WAITING = _kind("dropped", "already waiting")
DROP_NO_CHEAPER = _kind("dropped", "already expanded, at no more cost")
DROP_EXPANDED = _kind("dropped", "already expanded")
# Iterative deepening.
BETTER_WAY, WORSE_WAY = _kind("added", "better way"), _kind("replaced", "worse way")
REOPENED_BY_BETTER_WAY, CUT_OFF = _kind("reopened", "better way"), _kind("cut off", "over the bound")
DROP_WORSE, DROP_EQUAL = _kind("dropped", "better way known"), _kind("dropped", "already added in this round")
# Bidirectional search.
FORWARD, BACKWARD = _kind("expanded", "forward"), _kind("expanded", "backward")
BEST_SO_FAR, NO_BETTER = _kind("met", "best so far"), _kind("met", "no better")
BEST_MEETING, DROP_ADDED = _kind("found", "best meeting"), _kind("dropped", "already added")

# In place of the number of a cell's waiting node.
UNSEEN, DONE = -1, -2


@dataclass
class FactBatch:
    """Some whole steps, perhaps after the adding of the round's start. Nodes are numbered from 0 for that start."""

    kinds: list[int] = field(default_factory=list)  # Per fact, an index into FACTS.
    subjects: list[int] = field(default_factory=list)  # Per fact, its node's number or a dropped child's state.
    nodes: list[float] = field(default_factory=list)  # Per node made: its state, depth, g and h.

    def as_arrays(self) -> "FactArrays":
        nodes = np.fromiter(self.nodes, np.float64, len(self.nodes)).reshape(-1, 4)
        subjects = np.fromiter(self.subjects, np.int32, len(self.subjects))
        return FactArrays(np.frombuffer(bytes(self.kinds), np.uint8), subjects, nodes)


@dataclass
class FactArrays:
    """The same, as a compiled loop writes it. It writes over these arrays in its next batch."""

    kinds: NDArray[np.uint8]
    subjects: NDArray[np.int32]
    nodes: NDArray[np.float64]  # A row for each.


def path_to(cell: int, came_from: "array[int]") -> list[int]:
    path = [cell]
    while (cell := came_from[cell]) >= 0:
        path.append(cell)
    return path[::-1]
