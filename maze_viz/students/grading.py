"""Marking one function of a student's file."""

import math
import re
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from maze_viz.algorithms import ALGORITHMS
from maze_viz.graphs.model import Graph
from maze_viz.maze import Maze
from maze_viz.optimum.distances import never_cancel
from maze_viz.runs.method import Method
from maze_viz.runs.worlds import make_run
from maze_viz.search.courses import COURSES
from maze_viz.students.functions import PROMISE_OF, Function
from maze_viz.students.order import MOST_EXPANSIONS, course_order, wrong_for_course, wrong_step
from maze_viz.students.plugin import SECONDS as PLUGIN_SECONDS
from maze_viz.students.plugin import Plugin
from maze_viz.students.process import PluginFailure, Reply
from maze_viz.students.requests import legal_route
from maze_viz.students.trials import Trial, made_trials, simpler_trial_graphs
from maze_viz.teaching.shrinking import shrink
from maze_viz.text import counted, number
from maze_viz.timeline.notes import wait_for
from maze_viz.world import World

PROMISES = ("any", "fewest-moves", "cheapest")
SECONDS = 2.0  # For one of our problems.
SECONDS_WHILE_SHRINKING = 0.25
SECONDS_FOR_SHRINKING, SECONDS_IN_ALL = 2.0, 30.0
SMALL_ENOUGH = 16  # Cells, or a third as many nodes. A larger failing problem is kept, but a smaller one is looked for.
MOST_SHRUNK = 4
TINY = 6  # States. Even a search that tries every path is quick on so few.
_PROMISED = {
    "legal": "legal",
    "any": "legal, and found wherever there is one",
    "fewest-moves": "legal and of the fewest moves",
    "cheapest": "legal and the cheapest",
}


@dataclass(frozen=True)
class Scheme:
    """What the lecturer asks for. Fields are named as the flags."""

    expect: str | None = None
    algorithm: str | None = None
    course: str | None = None
    mode: str | None = None
    on: tuple[World, ...] = ()
    seed: int | str = 0


@dataclass(frozen=True)
class Failure:
    kind: str
    text: str
    world: World | None = None


@dataclass
class Mark:
    function: str
    passed: bool | None  # None if the code could not be judged.
    checked: str = ""
    failure: Failure | None = None
    notes: list[str] = field(default_factory=list)  # What was not checked, or was assumed.
    problems: int = 0
    gaps: list[float] = field(default_factory=list)  # For whole routes: how far each was above the proven optimum.
    reference: str = "astar"  # An algorithm that gives a right answer.

    @property
    def verdict(self) -> str:
        return {True: "passed", False: "failed", None: "unmarked"}[self.passed]

    @property
    def score(self) -> str:
        """Of whole routes."""
        if not self.gaps:
            return ""
        gap = number(round(statistics.fmean(self.gaps), 2))
        return (
            f"{self.gaps.count(0)} of {counted(len(self.gaps), 'route')} were the cheapest, and the mean gap is {gap}"
        )


class Grader:
    def __init__(self, plugin: Plugin, scheme: Scheme, *, whole: bool) -> None:
        """`whole` gives the function mazes with items, and scores its routes."""
        self._plugin, self._scheme, self._whole = plugin, scheme, whole
        function = self._function = plugin.function or Function("heuristic", ())
        self._algorithm = "" if whole or not plugin.function else scheme.algorithm or function.algorithm
        implied = "any" if whole else PROMISE_OF.get(self._algorithm) or function.promise or "cheapest"
        self._promise = scheme.expect or implied
        self._checks_order = bool(self._algorithm) and not function.takes_grid
        self._is_named = bool(self._algorithm or function.promise or whole)
        self._notes: dict[str, None] = dict.fromkeys(f"{each}, and was skipped" for each in plugin.skipped[:2])
        self._gaps: list[float] = []
        self._order_left_out = False

    def mark(self, progress: Callable[[float], None] = lambda fraction: None) -> Mark:
        trials, began = self._trials(), time.monotonic()
        failures: list[Failure] = []
        tried, too_large = 0, math.inf
        for index, trial in enumerate(trials):
            progress(index / len(trials))
            is_no_smaller = any(_size(trial.world) >= _size(each.world) for each in failures)
            if trial.size >= too_large or is_no_smaller or not self._suits(trial):
                continue
            if not self._scheme.on and time.monotonic() - began > SECONDS_IN_ALL:
                self._notes[f"it was slow, so {len(trials) - index} more problems were left out"] = None
                break
            failure = self._confirmed_failure(trial)
            if failure and failure.kind == "time-out" and self._is_named and trial.size > TINY and not self._scheme.on:
                # It may try every path, as some right searches do. One that never ends fails on a tiny problem too.
                too_large = trial.size
                continue
            tried += 1
            if failure:
                failures.append(failure if self._scheme.on else self._shrunk(failure))
                if (
                    self._scheme.on
                    or _size(failures[-1].world) <= SMALL_ENOUGH
                    or len(failures) == MOST_SHRUNK
                    or failure.kind == "time-out"
                ):
                    break
        if too_large < math.inf:
            self._notes[f"not checked on problems of {too_large} states or more, where it took too long"] = None
        failure = min(failures, key=lambda each: _size(each.world), default=None)
        reference = self._algorithm or ("bfs" if self._promise == "fewest-moves" else "astar")
        notes = list(self._notes)
        if failure and (module := re.search(r"No module named ('.*?')", failure.text)):
            return Mark(
                self._function.name, None, notes=[f"it needs the module {module[1]}; install it, or give --with DIR"]
            )
        return Mark(
            self._function.name,
            not failure if tried else None,
            self._checked(),
            failure,
            notes,
            tried,
            [] if failure else self._gaps,
            reference,
        )

    def _checked(self) -> str:
        if not self._plugin.function:
            return f"A* with it finds routes that are {_PROMISED[self._promise]}"
        words = f"its routes{' through the items' * self._whole} are {_PROMISED[self._promise]}"
        if self._checks_order and not self._order_left_out:
            label, course = ALGORITHMS[self._algorithm].label, self._scheme.course
            words += (
                f", and its order is that of {label} in {COURSES[course].label}"
                if course
                else f", and each expansion is one that {label} could make"
            )
        return words

    def _trials(self) -> list[Trial]:
        function, scheme = self._function, self._scheme
        if function.takes_grid:
            self._notes[f"it was given {wait_for(self._plugin.grid_layout(), never_cancel)}; failures say (x, y)"] = (
                None
            )
        if scheme.mode not in (None, "normal") and not self._whole:
            self._notes["--mode was left to the file's function that takes the items"] = None
        if not self._checks_order and self._plugin.function and not self._whole:
            why = (
                "a grid function shows only its route"
                if function.takes_grid
                else "give --as to say which algorithm it is"
            )
            self._notes[f"its order of expansion was not checked; {why}"] = None
        if scheme.on:
            return sorted((Trial(self._fitted(world)) for world in scheme.on), key=lambda trial: trial.size)
        kind = "grid" if function.takes_grid else "general" if self._plugin.function else "plain"
        course = scheme.course or "standard"
        reopens = (
            self._algorithm == "astar"
            and scheme.course is not None
            and COURSES[course].astar.repeats not in ("closed", "replace")
        )
        if self._whole:
            kind = scheme.mode or ("mixed" if not function.takes_grid else self._mode_of_its_arguments())
        return made_trials(kind, scheme.seed, course, inconsistent=reopens)

    def _mode_of_its_arguments(self) -> str:
        modes = {"bonuses": "bonus", "waypoints": "intermediate", "teleports": "teleport"}
        return next(modes[role] for role in self._function.roles if role in modes)

    def _fitted(self, world: World) -> World:
        """One of the lecturer's own problems, under the scheme's course and mode."""
        world = world.using(course=self._scheme.course)
        if isinstance(world, Maze) and self._whole:
            return world.using(mode=self._scheme.mode)
        if isinstance(world, Maze) and world.has_stops and world.ends:
            self._notes["bonuses and waypoints were left out; give --mode to mark whole routes"] = None
            return world.using(mode="teleport" if world.active_teleports else "normal")
        return world

    def _suits(self, trial: Trial) -> bool:
        function, world = self._function, trial.world
        if function.takes_grid and not (trial.fits_a_grid and (trial.is_plain or "teleports" in function.roles)):
            self._notes["problems that a grid of floor and wall cannot show were left out"] = None
            return False
        if trial.task.waypoints and not self._whole:
            self._notes["mazes with waypoints and no end were left out; give --mode to mark whole routes"] = None
            return False
        if self._checks_order and self._scheme.course:
            if world.settings.diagonal:  # Sums of √2 break ties by their rounding errors.
                return False
            return len(course_order(ALGORITHMS[self._algorithm], world.settings, trial.problem)) <= MOST_EXPANSIONS
        if function.deepens and not self._algorithm and trial.proof.cost is None:
            self._notes["problems with no route were left out, since iterative deepening need not end on them"] = None
            return False
        if not self._plugin.function and isinstance(world, Graph):
            self._notes["graphs were left out, since a heuristic of two cells needs their x and y"] = None
            return False
        return True

    def _confirmed_failure(self, trial: Trial) -> Failure | None:
        """Code that keeps its sets in globals is right for one call, so a failure is tried again from a clean start."""
        plugin = self._plugin
        plugin.seconds = PLUGIN_SECONDS if self._scheme.on else SECONDS
        failure = self._failure_on(trial)
        if failure and not plugin.afresh and plugin.function:
            plugin.afresh = True
            failure = self._failure_on(trial)
            plugin.afresh = failure is None
            if plugin.afresh:
                self._notes["it remembers something between calls, so its file was run afresh for each problem"] = None
        return failure

    def _shrunk(self, failure: Failure) -> Failure:
        assert failure.world is not None
        plugin, smallest, deadline = self._plugin, failure, time.monotonic() + SECONDS_FOR_SHRINKING

        def fails_alike(world: World) -> bool:
            nonlocal smallest
            again = (
                self._failure_on(trial) if time.monotonic() < deadline and self._suits(trial := Trial(world)) else None
            )
            smallest = again if again and again.kind == failure.kind else smallest
            return smallest is again

        plugin.seconds = SECONDS_WHILE_SHRINKING if failure.kind == "time-out" else SECONDS
        if isinstance(failure.world, Graph):
            shrink(failure.world, fails_alike, simpler_trial_graphs)
        else:
            shrink(failure.world, fails_alike)
        # It must fail under the full time limit, and from a clean start.
        assert smallest.world is not None
        return self._confirmed_failure(Trial(smallest.world)) or failure

    def _failure_on(self, trial: Trial) -> Failure | None:
        try:
            fault = self._fault_of_search(trial) if self._plugin.function else self._fault_of_heuristic(trial)
        except PluginFailure as error:
            fault = error.kind, str(error)
        return fault and Failure(fault[0], f"{fault[0]}: {fault[1]}", trial.world)

    def _fault_of_heuristic(self, trial: Trial) -> tuple[str, str] | None:
        run = make_run(trial.world.using(algorithm="astar"), trial.proof, Method(self._plugin))
        outcome = run.finish()
        return (
            (outcome.kind, outcome.reason)
            if outcome.reason
            else self._fault_of_route(trial, outcome.route, self._promise)
        )

    def _fault_of_search(self, trial: Trial) -> tuple[str, str] | None:
        plugin, problem, steps = self._plugin, trial.problem, list[int]()
        request = trial.request if self._scheme.on else trial.request | {"most_steps": 3000 + 100 * trial.size}
        if plugin.gives_heuristic and trial.is_plain and not self._checks_order:
            own = wait_for(plugin.estimate(problem.graph, dict.fromkeys(problem.goals, 0)), never_cancel)
            request = request | {"h": own.of(np.arange(trial.size)).tobytes()}
        reply = plugin.checked(wait_for(plugin.call(request, steps), never_cancel))
        route = legal_route(problem, reply["route"], trial.task) if reply["route"] else []
        if not route and problem.is_goal(problem.start) and not trial.task.waypoints:
            route = [problem.start]  # No actions at all.

        promise, checks_order = self._promise, self._checks_order
        if (
            reply.get("read_the_goal")
            and self._function.measures_distance
            and not reply.get("read_h")
            and self._algorithm in ("astar", "gbfs", "")
            and not self._whole
        ):
            self._notes[
                "it has a heuristic of its own, so its order was not checked, nor its cost outside plain mazes"
            ] = None
            promise, checks_order = promise if trial.is_plain else "any", False
            self._order_left_out = True
        elif self._scheme.on and reply.get("read_h") and self._algorithm != "gbfs" and not trial.h_is_consistent:
            self._notes[
                "where a problem's h is not consistent, only a course's order and a legal route were checked"
            ] = None
            promise, checks_order = "any", checks_order and self._scheme.course is not None
        elif promise == "fewest-moves" and reply.get("read_h") and not (self._algorithm or trial.is_plain):
            promise = "any"  # Here h estimates the cost, and can be more than the moves that are left.
        return self._fault_of_route(trial, route, promise) or (
            self._fault_of_order(trial, steps, reply) if checks_order else None
        )

    def _fault_of_route(self, trial: Trial, route: list[int], promise: str) -> tuple[str, str] | None:
        best = trial.proof.cost
        if best is None or (not route and promise == "legal" and trial.size > 2):
            return None
        if not route:
            return "missed route", f"it returned no route, but one of cost {number(best)} exists"
        cost = trial.price(route)
        if self._whole and trial.proof.proven:
            self._gaps.append(max(0, round(cost - best, 9)))
        if promise == "cheapest" and trial.proof.proven and cost > best + 1e-6:
            return "dearer route", f"its route costs {number(cost)} and the cheapest {number(best)}"
        if promise == "fewest-moves" and not self._whole and len(route) - 1 > trial.fewest_moves:
            return "longer route", f"its route has {len(route) - 1} moves and the shortest {trial.fewest_moves}"
        return None

    def _fault_of_order(self, trial: Trial, steps: list[int], reply: Reply) -> tuple[str, str] | None:
        if self._scheme.course:
            wrong = wrong_for_course(ALGORITHMS[self._algorithm], trial.world.settings, trial.problem, steps)
        else:  # Once it has seen the goal, it may call `successors` to rebuild the route or its cost.
            wrong = wrong_step(self._algorithm, trial.problem, steps[: reply.get("goal_seen")])
        if (
            wrong
            and len(steps) > 1
            and reply.get("first_test", math.inf) >= len(steps)
            and not reply.get("read_the_goal")
            and not self._scheme.course
        ):
            self._notes["it lists every state before it tests one, so its order could not be checked"] = None
            self._order_left_out = True
            return None
        return ("wrong order", wrong) if wrong else None


def _size(world: World | None) -> int:
    return 3 * len(world.nodes) if isinstance(world, Graph) else world.width * world.height if world else 0
