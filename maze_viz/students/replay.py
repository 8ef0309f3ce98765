"""A student's steps as the facts of a search. Only their calls are seen, so a node is the first way to its state."""

from collections.abc import Generator, Iterator
from contextlib import closing

from maze_viz.core.timeline.notes import Pending
from maze_viz.search.facts import Fact, Round
from maze_viz.search.problem import Node, children, root
from maze_viz.search.rules import Rules
from maze_viz.students.process import Reply
from maze_viz.students.requests import AnyProblem


class Replay:
    def __init__(self, problem: AnyProblem, rules: Rules) -> None:
        self._problem, self._rules = problem, rules
        self._nodes = {problem.start: root(problem)}
        self._waiting = {problem.start}
        self._last: int | None = None

    def opening(self) -> Iterator[Round | Fact]:
        yield Round(None)
        yield "added", self._nodes[self._problem.start], "new"

    def following(
        self, work: Generator[Pending, None, Reply], steps: list[int]
    ) -> Generator[Fact | Pending, None, Reply]:
        """Pass on the steps that some work adds to a list, as they come."""
        shown, reply = 0, None
        with closing(work):
            while reply is None:
                try:
                    next(work)
                except StopIteration as stop:
                    reply = stop.value
                for state in steps[shown:]:
                    yield from self._expansion(state)
                shown = len(steps)
                yield Pending()
        answer: Reply = reply
        return answer

    def ending(self, state: int) -> Iterator[Fact]:
        """Taking the end is a step, as in the built-in searches."""
        if state != self._last:
            yield "found", self._node(state), "taken" if state in self._waiting else "not waiting"

    def _expansion(self, state: int) -> Iterator[Fact]:
        node, self._last = self._node(state), state
        yield "expanded", node, "taken" if state in self._waiting else "not waiting"
        self._waiting.discard(state)
        for child in children(self._problem, node, self._rules):
            if child.state not in self._nodes:
                self._nodes[child.state] = child
                self._waiting.add(child.state)
                yield "added", child, "new"

    def _node(self, state: int) -> Node:
        """They may expand a state that they never reached. A grid function seldom reads the start itself."""
        if state not in self._nodes:
            beside_start = children(self._problem, self._nodes[self._problem.start], self._rules)
            found = (child for child in beside_start if child.state == state)
            self._nodes[state] = next(found, Node(state, None, 0, 0, 0))
        return self._nodes[state]
