"""Two searches that take turns, one forward from the start and one backward from the goals.

The first state that both reach need not lie on the best route. So they keep the best meeting so far, and stop only
when their frontiers show that no better one is left. The sides alternate strictly, where some books advance the one
whose next node is better. Of the rules, they follow only that for children.
"""

import dataclasses
import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, Protocol

from maze_viz.search.facts import Fact, Round, Search
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Node, Problem, State, children, root
from maze_viz.search.repeats import ReplaceReopen, Seen, Tree
from maze_viz.search.rules import Rules, is_lower


class ReversibleProblem(Problem[State], Protocol):
    """To search backward, the goals must be known, and so must the moves that lead into a state."""

    @property
    def goals(self) -> Sequence[State]: ...

    def predecessors(self, state: State, /) -> Iterable[tuple[State, float]]:
        """Each state from which one move leads here, with the cost of that move."""

    def heuristic_from_start(self, state: State, /) -> float:
        """An estimate of the cost from the start to a state."""


def bidirectional_bfs(problem: ReversibleProblem[State], rules: Rules) -> Search:
    """A route not yet seen crosses both frontiers, so it has at least the sum of their lowest depths in moves."""
    forward = Side("forward", problem, Seen(Frontier(lambda node: node.depth, rules)))
    backward = Side("backward", Backward(problem), Seen(Frontier(lambda node: node.depth, rules)))
    return bidirectional(problem, forward, backward, length=lambda node: node.depth, best_unseen=lambda a, b: a + b)


def bidirectional_astar(problem: ReversibleProblem[State], rules: Rules) -> Search:
    """A route not yet seen has a node in each frontier. If h is admissible, it costs at least either's lowest f."""
    rules = dataclasses.replace(rules, ties="lowest-h")
    forward = Side("forward", problem, ReplaceReopen(Frontier(lambda node: node.g + node.h, rules)))
    backward = Side("backward", Backward(problem), ReplaceReopen(Frontier(lambda node: node.g + node.h, rules)))
    return bidirectional(problem, forward, backward, length=lambda node: node.g, best_unseen=max)


def bidirectional(
    problem: ReversibleProblem[State],
    forward: "Side",
    backward: "Side",
    length: Callable[[Node], float],
    best_unseen: Callable[[float, float], float],
) -> Search:
    """`length` measures a path. `best_unseen` turns the two lowest priorities into a bound on routes not yet seen."""
    yield Round(forward.frontier)
    start = root(problem)
    yield from forward.add(start)
    if problem.is_goal(start.state):
        yield "found", start, "taken"
        return start.path()
    for goal in problem.goals:
        yield backward.add_goal(goal)

    meeting = Meeting(length)
    side, other = forward, backward
    while is_lower(best_unseen(forward.lowest_priority(), backward.lowest_priority()), meeting.best_length):
        yield from side.expand_next(other, meeting)
        side, other = other, side

    if meeting.best is None:
        return None
    yield "found", meeting.best, "best meeting"
    from_start = forward.path_to(meeting.best.state)
    to_goal = backward.path_to(meeting.best.state)[::-1]
    return from_start + to_goal[1:]


class Meeting:
    """The best place so far at which the two searches have met."""

    def __init__(self, length: Callable[[Node], float]) -> None:
        self.length = length
        self.best: Node | None = None
        self.best_length = math.inf

    def consider(self, ours: Node, theirs: Node) -> Fact:
        """Two nodes for one state, one from each side."""
        total = self.length(ours) + self.length(theirs)
        if not is_lower(total, self.best_length):
            return "met", ours, "no better"
        self.best, self.best_length = ours, total
        return "met", ours, "best so far"


class Side:
    """One of the two searches."""

    def __init__(self, name: str, problem: Problem[Any], repeats: Tree) -> None:
        self.name, self.problem, self.repeats, self.frontier = name, problem, repeats, repeats.frontier
        self.reached: dict[Hashable, Node] = {}  # The best node so far for each state.

    def expand_next(self, other: "Side", meeting: Meeting) -> Iterator[Fact]:
        node = self.frontier.take()
        assert node is not None, "an empty frontier's lowest priority is infinite, which ends the search"
        self.repeats.note_expanded(node)
        yield "expanded", node, self.name
        for child in children(self.problem, node, self.frontier.rules):
            if reason := self.repeats.reason_to_drop(child):
                yield "dropped", child, reason
                continue
            yield from self.add(child)
            if child.state in other.reached:
                yield meeting.consider(child, other.reached[child.state])

    def add(self, node: Node) -> list[Fact]:
        self.reached[node.state] = node
        self.frontier.add(node)
        return list(self.repeats.note_added(node))

    def add_goal(self, goal: Hashable) -> Fact:
        """The backward search starts from every goal at once."""
        node = Node(goal, parent=None, g=0, h=self.problem.heuristic(goal), depth=0)
        self.add(node)
        return "added", node, self.name

    def lowest_priority(self) -> float:
        node = self.frontier.peek()
        return self.frontier.priority(node) if node else math.inf

    def path_to(self, state: Hashable) -> list[Any]:
        """By way of each state's best node, because a cheaper way to an ancestor may have turned up meanwhile."""
        path = [state]
        while parent := self.reached[path[-1]].parent:
            path.append(parent.state)
        return path[::-1]


class Backward:
    """The same problem with every move turned round."""

    def __init__(self, problem: ReversibleProblem[Any]) -> None:
        self.start: Any = None  # It has no single start; see `Side.add_goal`.
        self.is_goal = lambda state: state == problem.start
        self.successors = problem.predecessors
        self.heuristic = problem.heuristic_from_start
