"""A run on any problem: one search, with no plan."""

import time
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

from maze_viz.core.algorithms import Family
from maze_viz.core.audit import Audit, audit_problem
from maze_viz.core.limits import search_with_limits
from maze_viz.core.method import BUILT_IN, Method
from maze_viz.core.proof import Proof, prove_problem
from maze_viz.core.run import Run
from maze_viz.core.space import StateSpace
from maze_viz.core.task import Task
from maze_viz.core.timeline.notes import Leg, Outcome
from maze_viz.core.timeline.recorder import Reports, SearchRecorder
from maze_viz.core.world import Place, World
from maze_viz.errors import CancelCheck


class ProblemRun(Run):
    states: StateSpace
    noun, order_by_name = "state", "by name"

    def __init__(self, world: World, proof: Proof | None, method: Method = BUILT_IN) -> None:
        super().__init__(world, proof, method)
        self.states = space = self.new_space()
        self.task = Task(space.start, space.listed_goals, "goal", space.name)
        self.rules = replace(self.rules, name_of=space.name)
        self._plugin_h: list[list[float]] = []  # Forward, and perhaps from the start.
        self.timeline = SearchRecorder(self._reports(), self.rules.count_goal, keeps_values=self.algorithm.keeps_values)

    @abstractmethod
    def new_space(self) -> StateSpace:
        """The world's problem, under its heuristic."""

    @property
    def must_explore(self) -> bool:
        """Whether it searches backward in a problem that lists no predecessors."""
        return self.algorithm.family is Family.BIDIRECTIONAL and not hasattr(self.states.problem, "predecessors")

    def route_places(self, route: Sequence[int]) -> list[Place]:
        return [self.states.states[state] for state in route]

    def move_cost(self, source: int, target: int) -> float:
        return self.states.cost(source, target)

    def move_names(self, source: int, target: int) -> list[str]:
        return self.states.move_names(source, target)

    def audit(self, check_cancel: CancelCheck) -> Audit:
        while not (self.timeline.finished or self.timeline.legs):  # A plug-in may still be working out h.
            check_cancel()
            self.timeline.pull(0, time.monotonic() + 0.01)
        if self.method.heuristic and not self.timeline.legs:
            return Audit(checked=False, why_unchecked="the plug-in gave no values")
        space = self._with_plugin_h(self.new_space())  # Its own, since the run's may be in use on another thread.
        two_sided = self.algorithm.family is Family.BIDIRECTIONAL
        return audit_problem(space, space.states, space.name, check_cancel, two_sided=two_sided)

    def _search(self) -> Generator[Any, None, list[int] | None]:
        def is_hopeless() -> bool:
            return bool((self.proof or prove_problem(self.states.problem)).obstacle)

        return search_with_limits(self.algorithm, self.states, self.rules, is_hopeless)

    def _with_plugin_h(self, space: StateSpace) -> StateSpace:
        for name, table in zip(("heuristic", "heuristic_from_start"), self._plugin_h, strict=False):
            setattr(space, name, defaultdict(float, enumerate(table)).__getitem__)
        return space

    def _reports(self) -> Reports:
        """To the timeline it is a run with a single leg."""
        space, plugin = self.states, self.method.heuristic
        if plugin:
            space.described()  # It meets every state, so that the goals are known.
            two_sided = self.algorithm.family is Family.BIDIRECTIONAL
            for targets in [space.goals, [space.start]] if two_sided else [space.goals]:
                self._plugin_h.append((yield from plugin.estimate(space, dict.fromkeys(targets, 0))))
        if self.must_explore and not space.is_goal(space.start):
            space.turn_round()
        self._with_plugin_h(space)
        if not self.algorithm.reads_h(self.rules):
            space.heuristic = space.heuristic_from_start = lambda state: 0
        yield (leg := Leg(space.start, self.task.ends, frozenset()))
        route = yield from self._search()
        if route is not None:
            leg.route, leg.cost_after = route, space.price(route)
        yield Outcome([]) if route is None else Outcome(route, leg.cost_after)
