"""A search problem, and the nodes of a search tree."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from maze_viz.search.rules import Rules
from maze_viz.search.ties import name_key

# For the type checker: a state is any value that can be put in a set. You can read past `[State]` and `/` below.
State = TypeVar("State", bound=Hashable)


class Problem(Protocol[State]):
    """Any object with these four members is a problem; it need not inherit from this class.

    A state may be a town's name, a cell or a board of tiles. `successors` does the work of the textbook's ACTIONS,
    RESULT and ACTION-COST together.
    """

    start: State

    def is_goal(self, state: State, /) -> bool: ...

    def successors(self, state: State, /) -> Iterable[tuple[State, float]]:
        """Each state that is one move away, with the cost of that move. No cost is negative."""

    def heuristic(self, state: State, /) -> float:
        """h: an estimate of the cost from a state to the nearest goal."""


@dataclass(slots=True, eq=False)
class Node:
    """One path from the start to a state. Several nodes may have the same state."""

    state: Any
    parent: "Node | None"
    g: float  # The cost of the path.
    h: float  # The heuristic's estimate for the state.
    depth: int  # The number of moves in the path.
    age: int = 0  # Set by the frontier: 0 for the first node added, 1 for the next, and so on.
    value: float = 0  # A number of the search's own, such as the f that recursive best-first search backs up.
    row: int = -1  # For the display only: where the node was recorded.

    def path(self) -> list[Any]:
        """The states from the start to this one."""
        states = []
        node: Node | None = self
        while node is not None:
            states.append(node.state)
            node = node.parent
        return states[::-1]


def root(problem: Problem[State]) -> Node:
    return Node(problem.start, parent=None, g=0, h=problem.heuristic(problem.start), depth=0)


def children(problem: Problem[State], node: Node, rules: Rules) -> list[Node]:
    """A node for each successor, in the order that the rules ask for."""
    nodes = []
    for state, cost in problem.successors(node.state):
        nodes.append(Node(state, node, node.g + cost, problem.heuristic(state), node.depth + 1))
    if rules.children == "reversed":
        nodes.reverse()
    elif rules.children == "name":
        nodes.sort(key=lambda child: name_key(rules.name_of(child.state)))
    elif rules.children == "h":
        nodes.sort(key=lambda child: (round(child.h, 9), name_key(rules.name_of(child.state))))
    return nodes
