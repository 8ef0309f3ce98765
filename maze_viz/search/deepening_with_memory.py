"""Iterative deepening that remembers the best way to each state, and drops any worse one. It is in no textbook.

Where many paths lead to each state, the textbook's versions try them all, which takes far too long. These spend memory
to avoid that. The program uses them unless the rule for repeats is "tree" or "path". They follow the rules for ties and
children only.
"""

import math
from collections.abc import Callable, Hashable, Iterator

from maze_viz.search.facts import Fact, Round, Search
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Node, Problem, State, children, root
from maze_viz.search.rules import Rules, exceeds, is_lower

Measure = Callable[[Node], float]


def iddfs_with_memory(problem: Problem[State], rules: Rules) -> Search:
    """A way is better if it has fewer moves, and the bound is on the moves too."""
    return deepen(problem, rules, length=lambda node: node.depth, f=lambda node: node.depth)


def idastar_with_memory(problem: Problem[State], rules: Rules) -> Search:
    """A way is better if it costs less, and the bound is on g + h."""
    return deepen(problem, rules, length=lambda node: node.g, f=lambda node: node.g + node.h)


def deepen(problem: Problem[State], rules: Rules, length: Measure, f: Measure) -> Search:
    """`length` compares two ways to a state, and `f` is what the bound is on."""
    best: dict[Hashable, float] = {problem.start: 0}
    bound = f(root(problem))
    while True:
        stack = Frontier(lambda node: -node.depth, rules)  # Depth-first.
        memory = Memory(stack, length, best)
        yield Round(stack, bound)
        yield from memory.add(root(problem))

        while node := stack.take():
            if problem.is_goal(node.state):
                yield "found", node, "taken"
                return node.path()
            memory.expanded.add(node)
            yield "expanded", node, "taken"
            for child in children(problem, node, rules):
                if reason := memory.reason_to_drop(child):
                    yield "dropped", child, reason
                elif exceeds(f(child), bound):
                    yield memory.cut_off(child)
                else:
                    yield from memory.add(child)
        bound = min(map(f, memory.still_cut_off.values()), default=math.inf)
        if bound == math.inf:  # Nothing is cut off, so every state has been tried.
            return None


class Memory:
    """What one round knows. Only `best` lasts from one round to the next."""

    def __init__(self, stack: Frontier, length: Measure, best: dict[Hashable, float]) -> None:
        self.stack, self.length = stack, length
        self.best = best  # The length of the best way to each state.
        self.added: dict[Hashable, Node] = {}  # Each state's newest node.
        self.expanded: set[Node] = set()
        self.still_cut_off: dict[Hashable, Node] = {}  # For the states that no way within the bound has reached.

    def reason_to_drop(self, child: Node) -> str | None:
        """A way that only equals the best must get through once in each round, since each begins from the start."""
        if exceeds(self.length(child), self.best.get(child.state, math.inf)):
            return "better way known"
        if child.state in self.added and not is_lower(self.length(child), self.length(self.added[child.state])):
            return "already added in this round"
        return None

    def cut_off(self, child: Node) -> Fact:
        self.best[child.state] = self.length(child)
        self.still_cut_off[child.state] = child
        return "cut off", child, "over the bound"

    def add(self, child: Node) -> Iterator[Fact]:
        rival = self.added.get(child.state)
        self.best[child.state] = self.length(child)
        self.added[child.state] = child
        self.still_cut_off.pop(child.state, None)
        self.stack.add(child)
        if rival is None:
            yield "added", child, "new"
        elif rival in self.expanded:
            yield "reopened", child, "better way"
        else:
            self.stack.remove(rival)
            yield "replaced", rival, "worse way"
            yield "added", child, "better way"
