"""Running a student's function on one problem, and checking its route and its order."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.method import Method
from maze_viz.core.timeline.notes import wait_for
from maze_viz.errors import never_cancel
from maze_viz.students.functions import Function
from maze_viz.students.grid_order import parents_in, wrong_reads
from maze_viz.students.marks import Failure, Scheme
from maze_viz.students.names import PROMISE_OF
from maze_viz.students.order import UNREACHED, CannotTell, wrong_for_course, wrong_step
from maze_viz.students.plugin import Plugin
from maze_viz.students.process import PluginFailure, Reply
from maze_viz.students.requests import legal_route
from maze_viz.students.trial import Trial
from maze_viz.text import number, printable
from maze_viz.worlds.kinds import make_run

_READS_A_STEP = 10  # How often a grid function may read a cell, for each expansion that another search may make.


@dataclass
class Result:
    """Of one problem. Where right code could fail a check, the check is not made, and a note says so."""

    trial: Trial
    failures: dict[str, Failure] = field(default_factory=dict)  # By check.
    checked_promise: bool = True
    checked_order: bool | None = False  # None if this problem cannot show the order.
    cost: float | None = None
    gap: float | None = None  # Of a whole route, above the proven optimum.
    steps: list[int] = field(default_factory=list)
    reply: Reply = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


class Checker:
    def __init__(self, plugin: Plugin, scheme: Scheme, *, whole: bool) -> None:
        """`whole` gives the function mazes with items, and scores its routes."""
        self._plugin, self._scheme, self._whole = plugin, scheme, whole
        function = self.function = plugin.function or Function("heuristic", ())
        self.shape, self._doubt = wait_for(plugin.guess(), never_cancel)
        self.algorithm = "" if whole or not plugin.function else scheme.algorithm or function.algorithm
        implied = "any" if whole else PROMISE_OF.get(self.algorithm) or function.promise or "cheapest"
        self.promise = scheme.expect or implied
        is_hidden = self.shape.kind == "file" or (self.shape.is_a_grid and scheme.course)
        self.checks_order = bool(self.algorithm) and not is_hidden and "order" not in scheme.skip
        self.is_shrinking = False  # Whether a failure is known, and a smaller problem for it is being looked for.
        self._was_understood = False  # Whether it has ever given a route in a form that we read.

    def check(self, trial: Trial) -> Result:
        result = Result(trial)
        with self._checking("route" if trial.proof.cost is not None else "no-route", result):
            (self._check_search if self._plugin.function else self._check_heuristic)(trial, result)
        return result

    def fits(self, algorithm: str, result: Result) -> bool:
        """Whether a run's order is one that an algorithm could have."""
        try:
            return self._wrong_order(algorithm, result) is None
        except CannotTell:
            return False

    @contextmanager
    def _checking(self, check: str, result: Result) -> Iterator[None]:
        try:
            yield
        except PluginFailure as error:
            text = f"{error.kind}: {error}" + "; this problem has no route" * (check == "no-route")
            result.failures[check] = Failure(error.kind, text, result.trial.world, error.doubt, error.exhausted, check)

    def _check_heuristic(self, trial: Trial, result: Result) -> None:
        try:
            self._estimates(trial)
        except PluginFailure as error:
            if "AttributeError: 'tuple'" in str(error):
                error.doubt = f"it wants something else than two (x, y) cells: {error}"
            raise
        outcome = make_run(trial.world.using(algorithm="astar"), trial.proof, Method(self._plugin)).finish()
        if outcome.reason:
            raise PluginFailure(outcome.kind, outcome.reason, exhausted=outcome.kind == "time-out")
        self._check_route(trial, outcome.route, result)

    def _estimates(self, trial: Trial) -> bytes:
        """The file's own heuristic, for each state."""
        work = self._plugin.estimate(trial.problem, dict.fromkeys(trial.problem.goals, 0))
        return np.array(wait_for(work, never_cancel), np.float64).tobytes()

    def _check_search(self, trial: Trial, result: Result) -> None:
        plugin = self._plugin
        request = trial.request | ({} if self._scheme.on else {"most_steps": 3000 + 100 * trial.size})
        request["most_reads"] = _READS_A_STEP * max(request["most_steps"], trial.size)
        if plugin.gives_heuristic and trial.is_plain and not self.checks_order:
            request["h"] = self._estimates(trial)
        reply = result.reply = wait_for(plugin.call(request, result.steps), never_cancel)
        self._excuse(trial, reply, result)
        try:
            self._check_route(trial, self._route_in(reply, trial, result), result)
        except PluginFailure as error:
            error.doubt = error.doubt or self._doubt_about(error, reply)
            result.checked_order = None
            raise
        if result.checked_order:
            with self._checking("order", result):
                self._check_order(result)

    def _doubt_about(self, error: PluginFailure, reply: Reply) -> str:
        """It may give its answer, or want its problem, in a form that we do not know."""
        if not self._was_understood and "unread" in reply:
            return printable(f"it returned {reply['unread']}, which cannot be read as a route")
        prints_one = re.search(r"\d, ?\d|\bS\b.*\bG\b", reply["output"], re.S) if "output" in reply else None
        if not self._was_understood and error.kind == "missed route" and prints_one:
            return "it may print its route, but returns none"
        return self._doubt

    def _route_in(self, reply: Reply, trial: Trial, result: Result) -> list[int]:
        problem = trial.problem
        if reply.get("on_purpose") and not self._must_find_a_route(trial):
            result.notes.append("it raises an error or exits to say that it found no route")
            return []
        if states := self._plugin.checked(reply)["route"]:
            self._was_understood |= "unread" not in reply
            return legal_route(problem, states, trial.task)
        return [problem.start] if problem.is_goal(problem.start) and not trial.task.waypoints else []  # No actions.

    def _excuse(self, trial: Trial, reply: Reply, result: Result) -> None:
        """Leave out the checks that a heuristic can make right code fail."""
        result.checked_order, read_h = self.checks_order, reply.get("read_h")
        if self.shape.is_a_graph:
            read_h = "h" in self.function.all_roles or (self.shape.form == "object" and read_h)
            if self.algorithm in ("astar", "gbfs") and not read_h and self.shape.form != "object":
                result.checked_order = False
                result.notes.append("it takes no table of h, so its order was not checked")
        has_its_own_h = reply.get("read_the_goal") and self.function.measures_distance and not read_h
        if has_its_own_h and self.shape.is_a_problem and self.algorithm in ("astar", "gbfs", "") and not self._whole:
            result.checked_promise, result.checked_order = trial.distance_is_safe, False
            result.notes.append(
                "it may have a heuristic of its own, so its order was not checked, "
                "nor its cost where a move is cheaper than the distance that it covers"
            )
        elif self._scheme.on and read_h and self.algorithm in ("astar", "") and not trial.h_is_consistent:
            result.checked_promise = False
            result.notes.append("where a problem's h is not consistent, the route's cost was not checked")
        elif self.promise == "fewest-moves" and read_h and not (self.algorithm or trial.is_plain):
            result.checked_promise = False
            result.notes.append("its moves were counted only in plain mazes, since elsewhere h can overestimate them")

    def _must_find_a_route(self, trial: Trial) -> bool:
        return trial.proof.cost is not None and (self.promise != "legal" or trial.size <= 2)

    def _check_route(self, trial: Trial, route: list[int], result: Result) -> None:
        best = trial.proof.cost
        if best is not None and not route and self._must_find_a_route(trial):
            raise PluginFailure("missed route", f"it returned no route, but one of cost {number(best)} exists")
        if self.promise == "cheapest" and route and not trial.proof.proven:
            result.checked_promise = False
            result.notes.append("the cost was not checked where the optimum could not be proven in time")
        if self.promise == "fewest-moves" and trial.task.waypoints:
            result.checked_promise = False
            result.notes.append("the fewest moves through waypoints are not known, so they were not checked")
        if best is None or not route:
            return
        cost, moves = trial.price(route), len(route) - 1
        result.cost = cost
        if self._whole and trial.proof.proven:
            result.gap = max(0, round(cost - best, 9))
        with self._checking("best", result):
            if result.checked_promise and self.promise == "cheapest" and cost > best + 1e-6:
                raise PluginFailure("dearer route", f"its route costs {number(cost)} and the cheapest {number(best)}")
            if result.checked_promise and self.promise == "fewest-moves" and moves > (fewest := trial.fewest_moves):
                raise PluginFailure("longer route", f"its route has {moves} moves and the shortest {fewest}")

    def _check_order(self, result: Result) -> None:
        trial, wrong = result.trial, None
        try:
            if self.shape.is_a_grid and not (trial.is_plain and self._parents(trial)):
                result.checked_order = None
            elif self._scheme.course and (result.steps or trial.problem.is_goal(trial.problem.start)):
                algorithm, merged = ALGORITHMS[self.algorithm], self.shape.is_a_graph
                wrong = wrong_for_course(algorithm, trial.world.settings, trial.problem, result.steps, merged=merged)
            else:
                wrong = self._wrong_order(self.algorithm, result)
        except CannotTell as why:
            result.checked_order = False
            result.notes.append(f"{why}, so its order could not be checked")
        if wrong:
            raise PluginFailure("wrong order", wrong)

    def _wrong_order(self, algorithm: str, result: Result) -> str | None:
        problem, steps, reply = result.trial.problem, result.steps, result.reply
        if self.shape.is_a_grid and (maze := result.trial.maze_problem):
            return wrong_reads(algorithm, maze, self._parents(result.trial), steps)
        if not steps and not problem.is_goal(problem.start):
            raise CannotTell("it never asks for successors")
        # Once it has seen the goal, it may call `successors` to rebuild the route or its cost.
        wrong = wrong_step(algorithm, problem, steps[: reply.get("goal_seen")])
        if wrong and self.shape.is_a_graph and wrong.endswith(UNREACHED):
            raise CannotTell("it goes through nodes that it has not reached")
        lists_first = len(steps) > 1 and reply.get("first_test", math.inf) >= len(steps)
        if wrong and lists_first and not reply.get("read_the_goal"):
            raise CannotTell("it lists every state before it tests one")
        return wrong

    def _parents(self, trial: Trial) -> dict[int, int]:
        """Empty unless the maze has no loop, and is large enough that a pass over the grid is no search by chance."""
        parents = parents_in(trial.maze_problem) if trial.maze_problem else None
        return parents if parents and (len(parents) > 12 or self.is_shrinking) else {}
