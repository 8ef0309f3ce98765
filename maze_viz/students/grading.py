"""Marking one function of a student's file: choosing its problems, and turning their results into a verdict."""

import math
import time
from collections.abc import Callable

from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.timeline.notes import wait_for
from maze_viz.core.world import World
from maze_viz.errors import never_cancel
from maze_viz.search.courses import COURSES
from maze_viz.students.checks import Checker, Result
from maze_viz.students.marks import Failure, Mark, Scheme, unmarked
from maze_viz.students.names import PROMISE_OF
from maze_viz.students.order import EITHER_WAY_ROUND, MOST_EXPANSIONS, course_orders
from maze_viz.students.plugin import Plugin
from maze_viz.students.trial import Trial, trial_of
from maze_viz.students.trials import made_trials
from maze_viz.text import counted
from maze_viz.worlds.practice import shrink

SECONDS = 10.0  # For one problem.
SECONDS_FOR_SHRINKING, SECONDS_IN_ALL = 2.0, 300.0
SMALL_ENOUGH = 16  # Cells, or a third as many nodes. A larger failing problem is kept, but a smaller one is looked for.
MOST_SHRUNK = 4
TINY = 6  # States. Even a search that tries every path is quick on so few, on any machine.
_PROMISED = {
    "legal": "legal",
    "any": "legal, and found wherever there is one",
    "fewest-moves": "legal and of the fewest moves",
    "cheapest": "legal and the cheapest",
}


class Grader:
    def __init__(self, plugin: Plugin, scheme: Scheme, *, whole: bool) -> None:
        """`whole` gives the function mazes with items, and scores its routes."""
        self._plugin, self._scheme, self._whole = plugin, scheme, whole
        self._checker = Checker(plugin, scheme, whole=whole)
        self._function, self._algorithm = self._checker.function, self._checker.algorithm
        self._notes: dict[str, None] = dict.fromkeys(f"{each}, and was skipped" for each in plugin.skipped[:2])
        if len(plugin.skipped) > 2:
            self._notes[f"{counted(len(plugin.skipped) - 2, 'more statement')} failed too"] = None
        self._results: list[Result] = []
        self._too_large = math.inf  # The fewest states on which it did not finish.
        self._unsettled = ""  # Why it cannot pass, though it has not failed.

    def mark(self, progress: Callable[[float], None] = lambda fraction: None) -> Mark:
        self._plugin.seconds = SECONDS
        failure, name = self._smallest_failure(progress), self._function.name
        if failure and failure.doubt:
            return unmarked(name, failure.doubt)
        results = self._results
        notes = list(self._notes | {note: None for result in results for note in result.notes})
        if failure:
            return Mark(name, False, self._claims([]), failure, notes, len(results), [], self._reference(failure))
        why_not = self._unsettled or self._left_undone()
        gaps = [result.gap for result in results if result.gap is not None]
        checked = self._claims(results) if results else ""
        return Mark(
            name, None if why_not else True, checked, None, [why_not] * bool(why_not) + notes, len(results), gaps
        )

    def _smallest_failure(self, progress: Callable[[float], None]) -> Failure | None:
        trials, began = self._trials(), time.monotonic()
        failures: list[Failure] = []
        for index, trial in enumerate(trials):
            progress(index / len(trials))
            is_no_smaller = any(trial.bulk >= _size(each.world) for each in failures)
            if trial.size >= self._too_large or is_no_smaller or not self._suits(trial):
                continue
            if not self._scheme.on and time.monotonic() - began > SECONDS_IN_ALL:
                self._unsettled = f"it was too slow to try on the last {counted(len(trials) - index, 'problem')}"
                break
            result = self._confirmed(trial)
            failure = result.failure
            if failure and not failure.doubt and self._may_only_be_slow(failure, trial):
                continue
            self._results.append(result)
            if failure:
                is_final = self._scheme.on or failure.doubt or failure.exhausted
                failures.append(failure if is_final else self._shrunk(failure))
                if is_final or _size(failures[-1].world) <= SMALL_ENOUGH or len(failures) == MOST_SHRUNK:
                    break
        return min(failures, key=lambda each: (bool(each.doubt), _size(each.world)), default=None)

    def _may_only_be_slow(self, failure: Failure, trial: Trial) -> bool:
        """Some right searches try every path. One that never ends is caught on a tiny problem too."""
        if trial.size <= TINY or not (failure.exhausted or (failure.kind == "time-out" and not self._scheme.on)):
            return False
        self._too_large = trial.size
        if failure.exhausted:
            self._unsettled = (
                f"it may be wrong or only costly, since on {trial.size} states it ended in a {failure.text}"
            )
        return True

    def _left_undone(self) -> str:
        """A check that a flag asks for must be made, or there is no pass."""
        scheme, results = self._scheme, self._results
        if not results:
            return "there was no problem that it could be given"
        if (scheme.algorithm or scheme.course) and not all(result.checked_order for result in results):
            return f"{'--course' if scheme.course else '--as'} asks for its order, which could not be checked"
        if scheme.expect and scheme.expect != "any" and not any(result.checked_promise for result in results):
            return f"--expect {scheme.expect} could not be checked"
        return ""

    def _claims(self, results: list[Result]) -> str:
        """The checks that were made on these problems. Of no problems, all that are asked for."""
        checker, course = self._checker, self._scheme.course
        subject = "its routes" + " through the items" * self._whole
        subject = subject if self._plugin.function else "A* with it finds routes that"
        kept = sum(result.checked_promise for result in results)
        if kept == len(results) or checker.promise in ("any", "legal"):
            words = f"{subject} are {_PROMISED[checker.promise]}"
        else:
            best = _PROMISED[checker.promise].removeprefix("legal and ")
            words = f"{subject} are {_PROMISED['any']}" + f", and {best} on {kept} of the problems" * bool(kept)
        if checker.checks_order and all(result.checked_order for result in results):
            label = ALGORITHMS[self._algorithm].label
            words += (
                f", and its order is that of {label} in {COURSES[course].label}"
                + ", taking successors either way round" * (course in EITHER_WAY_ROUND)
                if course
                else f", and each expansion is one that {label} could make"
            )
        if results and self._too_large < math.inf:
            words += f", but only below {self._too_large} states, since it did not finish a problem of that size"
        return words

    def _reference(self, failure: Failure) -> str:
        """Its own algorithm, unless that need not give what was asked for."""
        assert failure.world is not None
        algorithm, promise = self._algorithm or "astar", self._checker.promise
        is_misled = algorithm == "astar" and not trial_of(failure.world).h_is_consistent
        keeps_it = promise in ("any", "legal") or (PROMISE_OF[algorithm] == promise and not is_misled)
        return algorithm if keeps_it or failure.kind == "wrong order" else "bfs" if promise == "fewest-moves" else "ucs"

    def _trials(self) -> list[Trial]:
        function, scheme = self._function, self._scheme
        if function.takes_grid:
            layout = wait_for(self._plugin.grid_layout(), never_cancel).layout
            self._notes[f"it was given {layout}; failures say (x, y)"] = None
        if scheme.has_items and not self._whole:
            self._notes["--mode was left to the file's function that takes the items"] = None
        if not self._checker.checks_order and self._plugin.function and not self._whole:
            why = (
                "a grid function shows only its route"
                if function.takes_grid
                else "give --as to say which algorithm it is"
            )
            self._notes[f"its order of expansion was not checked; {why}"] = None
        if scheme.on:
            return sorted((trial_of(self._fitted(world)) for world in scheme.on), key=lambda trial: trial.size)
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
        fitted = trial_of(world).fitted(self._scheme.mode, whole=self._whole)
        if not self._whole and fitted.mode != world.mode:
            self._notes["bonuses and waypoints were left out; give --mode to mark whole routes"] = None
        return fitted

    def _suits(self, trial: Trial) -> bool:
        function, world = self._function, trial.world
        if function.takes_grid and not (trial.fits_a_grid and (trial.is_plain or "teleports" in function.roles)):
            self._notes["problems that a grid of floor and wall cannot show were left out"] = None
            return False
        if trial.task.waypoints and not self._whole:
            self._notes["mazes with waypoints and no end were left out; give --mode to mark whole routes"] = None
            return False
        if self._checker.checks_order and self._scheme.course:
            orders = course_orders(ALGORITHMS[self._algorithm], world.settings, trial.problem)
            # Sums of √2 break ties by their rounding errors.
            if world.settings.diagonal or any(len(order) > MOST_EXPANSIONS for order in orders):
                self._notes[f"problems with diagonal moves or over {MOST_EXPANSIONS} expansions were left out"] = None
                return False
        if function.deepens and not self._algorithm and trial.proof.cost is None:
            self._notes["problems with no route were left out, since iterative deepening need not end on them"] = None
            return False
        if not self._plugin.function and not trial.has_cells:
            self._notes["graphs were left out, since a heuristic of two cells needs their x and y"] = None
            return False
        return True

    def _confirmed(self, trial: Trial) -> Result:
        """Code that keeps its sets in globals is right for one call, so a failure is tried again from a clean start."""
        plugin = self._plugin
        result = self._checker.check(trial)
        if (first := result.failure) and not plugin.afresh and plugin.function:
            plugin.afresh = True
            result = self._checker.check(trial)
            plugin.afresh = result.failure is None
            if plugin.afresh and not first.exhausted:
                self._notes["it failed after earlier calls, so its file was run afresh for each problem"] = None
        return result

    def _shrunk(self, failure: Failure) -> Failure:
        assert failure.world is not None
        smallest, deadline = failure, time.monotonic() + SECONDS_FOR_SHRINKING

        def fails_alike(world: World) -> bool:
            nonlocal smallest
            is_worth_trying = time.monotonic() < deadline and self._suits(trial := trial_of(world))
            again = self._checker.check(trial).failure if is_worth_trying else None
            smallest = again if again and _is_alike(again, failure) else smallest
            return smallest is again

        self._plugin.seconds = SECONDS_FOR_SHRINKING
        shrink(failure.world, fails_alike, trial_of(failure.world).simpler)
        self._plugin.seconds = SECONDS
        # It must fail from a clean start too.
        assert smallest.world is not None
        again = self._confirmed(trial_of(smallest.world)).failure
        return again if again and _is_alike(again, failure) else failure


def _is_alike(one: Failure, other: Failure) -> bool:
    return (one.kind, one.doubt, one.exhausted) == (other.kind, other.doubt, other.exhausted)


def _size(world: World | None) -> int:
    return trial_of(world).bulk if world else 0
