"""Marking one function of a student's file: choosing its problems, and turning their results into a verdict."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.world import World
from maze_viz.search.courses import COURSES
from maze_viz.search.rules import TREE_LIKE
from maze_viz.students.checks import Checker, Result
from maze_viz.students.marks import CHECKS, Failure, Mark, Scheme, unmarked
from maze_viz.students.mistakes import likely_mistake
from maze_viz.students.names import PROMISE_OF
from maze_viz.students.order import EITHER_WAY_ROUND, MOST_EXPANSIONS, course_orders
from maze_viz.students.plugin import Plugin
from maze_viz.students.trial import Trial, trial_of
from maze_viz.students.trials import made_trials
from maze_viz.text import counted
from maze_viz.worlds.practice import shrink

# These are seconds of the student's own processor time, so that a busy machine gives the same marks.
SECONDS = 10.0  # For one problem.
SECONDS_FOR_SHRINKING, SECONDS_IN_ALL = 2.0, 300.0
SMALL_ENOUGH = 16  # Cells, or a third as many nodes. A larger failing problem is kept, but a smaller one is looked for.
MOST_SHRUNK, MOST_TRIES = 4, 600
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
        self._checker = checker = Checker(plugin, scheme, whole=whole)
        self._function, self._algorithm, self._shape = checker.function, checker.algorithm, checker.shape
        self._notes: dict[str, None] = dict.fromkeys(f"{each}, and was skipped" for each in plugin.skipped[:2])
        if len(plugin.skipped) > 2:
            self._notes[f"{counted(len(plugin.skipped) - 2, 'more statement')} failed too"] = None
        self._results: list[Result] = []
        self._failures = defaultdict[str, list[Failure]](list)  # By check, in the order in which they first failed.
        self._settled = set(scheme.skip)  # The checks whose further failures are of no interest.
        self._too_large = math.inf  # The fewest states on which it did not finish.
        self._unsettled = ""  # Why it cannot pass, though it has not failed.

    def mark(self, progress: Callable[[float], None] = lambda fraction: None) -> Mark:
        self._plugin.seconds = SECONDS
        self._try_all(progress)
        smallest = {
            check: min(some, key=lambda each: (bool(each.doubt), _size(each.world)))
            for check, some in self._failures.items()
        }
        # Every other check rests on that of the routes.
        failure = min(smallest.values(), key=lambda each: (bool(each.doubt), each.check != "route"), default=None)
        name, results = self._function.name, self._results
        if failure and failure.doubt:
            return replace(unmarked(name, failure.doubt), algorithm=self._function.claims or self._algorithm)
        notes = list(self._notes | {note: None for result in results for note in result.notes})
        mark = Mark(name, False, notes=notes, problems=len(results), checks=self._checks(smallest))
        mark.algorithm = self._algorithm or self._function.claims
        if failure:
            mistake = likely_mistake(failure, self._algorithm, results, self._checker.fits)
            mark.checked, mark.failure = self._claims([]), replace(failure, mistake=mistake)
            mark.reference = self._reference(failure)
            return mark
        why_not = self._unsettled or self._left_undone()
        mark.passed, mark.notes = None if why_not else True, [why_not] * bool(why_not) + notes
        mark.checked = self._claims(results) if results else ""
        mark.gaps = [result.gap for result in results if result.gap is not None]
        return mark

    def _try_all(self, progress: Callable[[float], None]) -> None:
        """It goes on after a failure, since the other checks earn their own credit."""
        trials, began = self._trials(), self._plugin.spent
        for index, trial in enumerate(trials):
            progress(index / len(trials))
            if "route" in self._settled:
                break
            is_of_no_use = trial.proof.cost is None and "no-route" in self._settled
            is_of_no_use |= any(trial.bulk >= _size(each.world) for each in self._failures.get("route", ()))
            if trial.size >= self._too_large or is_of_no_use or not self._suits(trial):
                continue
            if not self._scheme.on and self._plugin.spent - began > SECONDS_IN_ALL:
                self._unsettled = f"it was too slow to try on the last {counted(len(trials) - index, 'problem')}"
                break
            result = self._confirmed(trial)
            if not any(self._may_only_be_slow(failure, trial) for failure in result.failures.values()):
                self._results.append(result)
                for failure in self._open_failures(result):
                    self._note(failure, trial)

    def _open_failures(self, result: Result) -> list[Failure]:
        return [failure for check, failure in result.failures.items() if check not in self._settled]

    def _note(self, failure: Failure, trial: Trial) -> None:
        earlier = self._failures[failure.check]
        if any(trial.bulk >= _size(each.world) for each in earlier):
            return
        is_final = self._scheme.on or failure.doubt or failure.exhausted
        earlier.append(failure if is_final else self._shrunk(failure))
        if is_final or _size(earlier[-1].world) <= SMALL_ENOUGH or len(earlier) == MOST_SHRUNK:
            self._settled |= {failure.check, *["route"] * bool(failure.doubt)}

    def _may_only_be_slow(self, failure: Failure, trial: Trial) -> bool:
        """Some right searches try every path. One that never ends is caught on a tiny problem too."""
        is_slow = failure.exhausted or (failure.kind == "time-out" and not self._scheme.on)
        if trial.size <= TINY or failure.doubt or not is_slow:
            return False
        self._too_large = trial.size
        if failure.exhausted:
            self._unsettled = (
                f"it may be wrong or only costly, since on {trial.size} states it ended in a {failure.text}"
            )
        elif self._checks_speed:
            how = failure.text.rpartition(": ")[2].partition(";")[0]
            text = f"repeated work: {how} on {trial.size} states, where breadth-first search expands each once"
            self._failures["speed"] = [Failure("repeated work", text, trial.world, check="speed")]
        return True

    @property
    def _checks_speed(self) -> bool:
        """Some courses teach a breadth-first search that tries every path. MIT's graphs are objects."""
        course = COURSES[self._scheme.course or ("mit" if self._shape.form == "object" else "standard")]
        is_bfs = (self._algorithm or self._function.claims) == "bfs" and not (self._whole or self._scheme.on)
        return is_bfs and course.bfs.repeats not in TREE_LIKE and "speed" not in self._scheme.skip

    @property
    def _checked_order(self) -> bool:
        checked = {result.checked_order for result in self._results} - {None}
        return checked == {True}

    def _checks(self, failures: dict[str, Failure]) -> dict[str, bool | None]:
        """Whether each check that applies has held. None if that is not known."""
        results = self._results
        applies = {
            "route": True,
            "best": self._checker.promise in ("cheapest", "fewest-moves") and any(r.checked_promise for r in results),
            "order": self._checked_order,
            "no-route": any(result.trial.proof.cost is None for result in results),
            "speed": self._checks_speed and self._shape.kind != "file",
        }
        is_cut_short = self._unsettled or any(each.doubt for each in failures.values())
        return {
            check: False if check in failures and not failures[check].doubt else None if is_cut_short else True
            for check in CHECKS
            if applies[check] or check in failures
        }

    def _left_undone(self) -> str:
        """A check that a flag asks for must be made, or there is no pass."""
        scheme, results = self._scheme, self._results
        if not results:
            return "there was no problem that it could be given"
        if (scheme.algorithm or scheme.course) and not (self._checked_order or "order" in scheme.skip):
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
        if checker.checks_order and (self._checked_order or not results):
            label = ALGORITHMS[self._algorithm].label
            words += (
                f", and its order is that of {label} in {COURSES[course].label}"
                + ", taking successors either way round" * (course in EITHER_WAY_ROUND)
                if course
                else f", and each expansion is one that {label} could make"
                + ", as far as its reading of mazes with no loop shows" * self._shape.is_a_grid
            )
        words += "".join(f"; the check of {check} was left out" for check in self._scheme.skip)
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
        scheme = self._scheme
        if not self._shape.is_a_problem:
            self._notes[f"it was given {self._shape}"] = None
        if scheme.has_items and not self._whole:
            self._notes["--mode was left to the file's function that takes the items"] = None
        if not self._checker.checks_order and self._plugin.function and not self._whole and "order" not in scheme.skip:
            why = "what it reads does not show enough" if self._algorithm else "give --as to say which algorithm it is"
            self._notes[f"its order of expansion was not checked; {why}"] = None
        if scheme.on:
            return sorted((trial_of(self._fitted(world)) for world in scheme.on), key=lambda trial: trial.size)
        kind = "grid" if self._shape.is_a_grid else "general" if self._plugin.function else "plain"
        if self._shape.is_a_graph:
            kind = "graph" if self._sees_costs else "unweighted"
        course = scheme.course or "standard"
        is_a_course_s_astar = self._algorithm == "astar" and scheme.course is not None
        reopens = is_a_course_s_astar and COURSES[course].astar.repeats not in ("closed", "replace")
        if self._whole:
            kind = scheme.mode or self._mode_of_its_arguments()
        return made_trials(kind, scheme.seed, course, inconsistent=reopens)

    @property
    def _sees_costs(self) -> bool:
        return self._shape.form not in ("lists", "sets") or "costs" in self._function.all_roles

    def _mode_of_its_arguments(self) -> str:
        modes = {"bonuses": "bonus", "waypoints": "intermediate", "teleports": "teleport"}
        return next(
            (modes[role] for role in (*self._function.owner_roles, *self._function.roles) if role in modes), "mixed"
        )

    def _fitted(self, world: World) -> World:
        """One of the lecturer's own problems, under the scheme's course and mode."""
        world = world.using(course=self._scheme.course)
        fitted = trial_of(world).fitted(self._scheme.mode, whole=self._whole)
        if not self._whole and fitted.mode != world.mode:
            self._notes["bonuses and waypoints were left out; give --mode to mark whole routes"] = None
        return fitted

    def _suits(self, trial: Trial) -> bool:
        function, world = self._function, trial.world
        if self._shape.is_a_graph and not (trial.fits_a_graph and (self._sees_costs or trial.has_one_cost)):
            self._notes["problems that its graph cannot show, such as costs or several goals, were left out"] = None
            return False
        if self._shape.is_a_grid and not (trial.fits_a_grid and (trial.is_plain or "teleports" in function.all_roles)):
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
        if (first := self._open_failures(result)) and not plugin.afresh and plugin.function:
            plugin.afresh = True
            result = self._checker.check(trial)
            plugin.afresh = not self._open_failures(result)
            if plugin.afresh and not first[0].exhausted:
                self._notes["it failed after earlier calls, so its file was run afresh for each problem"] = None
        return result

    def _shrunk(self, failure: Failure) -> Failure:
        assert failure.world is not None
        smallest, deadline = failure, self._plugin.spent + SECONDS_FOR_SHRINKING
        tries = itertools.count()

        def fails_alike(world: World) -> bool:
            nonlocal smallest
            is_worth_trying = (
                next(tries) < MOST_TRIES and self._plugin.spent < deadline and self._suits(trial := trial_of(world))
            )
            again = self._checker.check(trial).failures.get(failure.check) if is_worth_trying else None
            smallest = again if again and _is_alike(again, failure) else smallest
            return smallest is again

        self._plugin.seconds, self._checker.is_shrinking = SECONDS_FOR_SHRINKING, True
        shrink(failure.world, fails_alike, trial_of(failure.world).simpler)
        self._plugin.seconds = SECONDS
        # It must fail from a clean start too.
        assert smallest.world is not None
        again = self._confirmed(trial_of(smallest.world)).failures.get(failure.check)
        self._checker.is_shrinking = False
        return again if again and _is_alike(again, failure) else failure


def _is_alike(one: Failure, other: Failure) -> bool:
    return (one.kind, one.doubt, one.exhausted) == (other.kind, other.doubt, other.exhausted)


def _size(world: World | None) -> int:
    return trial_of(world).bulk if world else 0
