"""Marking a submission: a mark for each search in each of its files, and at least one in all."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from maze_viz.errors import MazeError
from maze_viz.students.functions import Function
from maze_viz.students.grading import Grader
from maze_viz.students.marks import Failure, Mark, Scheme, unmarked
from maze_viz.students.names import algorithm_named, names_items
from maze_viz.students.plugin import Plugin, cannot_call
from maze_viz.students.process import PluginFailure
from maze_viz.students.setup import Setup
from maze_viz.students.submissions import Submission, own_copy

Progress = Callable[[float], None]


def mark_submission(
    submission: Submission, scheme: Scheme, setup: Setup, progress: Progress
) -> Generator[tuple[Path | None, Mark, Plugin | None], None, None]:
    """Each mark with its file, and the plug-in that ran it. That can be used until the next mark is taken."""
    for file in submission.files:
        with ExitStack() as stack:
            copy = file
            try:
                copy, there = stack.enter_context(own_copy(submission, file, setup))
                plugin = stack.enter_context(closing(Plugin(copy, setup=there)))
            except PluginFailure as error:
                failure = Failure(error.kind, f"{error.kind}: {error}")
                yield file, unmarked("", error.doubt) if error.doubt else Mark("", False, failure=failure), None
            except MazeError as error:
                yield file, unmarked("", str(error).removeprefix(f"{copy}: ")), None
            else:
                yield from ((file, *each) for each in _mark_file(plugin, submission, scheme, progress))
    for file, why in submission.unread:
        yield file, unmarked("", why), None
    if not (submission.files or submission.unread):
        yield None, unmarked("", "the folder has no .py file or notebook with work of the student's own"), None


def _mark_file(
    plugin: Plugin, submission: Submission, scheme: Scheme, progress: Progress
) -> Iterator[tuple[Mark, Plugin | None]]:
    """Each search, in the order of the file. Or else its heuristic, if that is all there is."""
    is_chosen = bool(plugin.setup.function)
    functions = [plugin.function] if is_chosen or not plugin.searches else plugin.searches
    out_of_reach = [] if is_chosen else plugin.contents.out_of_reach
    needs_a_search = scheme.algorithm or scheme.course or scheme.has_items
    may_have_a_search = submission.has_other_code or not plugin.contents.is_only_a_heuristic
    if functions == [None] and not is_chosen and (needs_a_search or may_have_a_search):
        functions = []
        if not out_of_reach:
            yield unmarked("", "no search was found; name it with --function, or give --function heuristic"), None
    if scheme.required:
        functions = [_as_required(each, plugin, submission, scheme) for each in functions if each]
        functions = [each for each in functions if each and (each.claims in scheme.required or not each.claims)]
    has_whole = any(each and each.takes_items for each in functions)
    for index, function in enumerate(functions):

        def report(share: float, done: int = index) -> None:
            progress((done + share) / len(functions))

        if function is None:
            yield Grader(plugin, scheme, whole=False).mark(report), plugin
        elif not function.can_run:
            yield replace(unmarked(function.name, cannot_call(function)), algorithm=function.claims), None
        elif scheme.has_items:  # A file with no function that asks for the items has each of its searches given them.
            yield _mark(plugin, function, scheme, report, whole=function.takes_items or not has_whole)
        elif function.asks_for_items and not scheme.mode:
            yield _mark_with_and_without_items(plugin, function, scheme, report)
        else:
            yield _mark(plugin, function, scheme, report, whole=False)
    for name in out_of_reach:
        if name not in (each.name for each in plugin.searches):
            yield unmarked(name, "it is of no shape that can be run; try --adapter"), None


def _as_required(function: Function, plugin: Plugin, submission: Submission, scheme: Scheme) -> Function | None:
    """For points, a search is what its name mentions, or its file's name says, or else the only one that was set."""
    if function.promise and not function.claims:  # It says that it is some other algorithm.
        return None
    is_only = len(scheme.required) == len(plugin.searches) == len(submission.files) == 1
    named = algorithm_named(plugin.path.stem) if len(plugin.searches) == 1 else ""
    algorithm = function.claims or named or scheme.required[0] * is_only
    return replace(function, algorithm=algorithm, claims=algorithm)


def _mark_with_and_without_items(
    plugin: Plugin, function: Function, scheme: Scheme, progress: Progress
) -> tuple[Mark, Plugin]:
    """Where there are no items, a search that takes them must still do what its name or a flag says."""
    is_named = function.algorithm or (function.promise and not names_items(function.name))
    if not (is_named or scheme.algorithm or scheme.expect == "fewest-moves"):
        return _mark(plugin, function, scheme, progress, whole=True)
    plain, runner = _mark(plugin, function, scheme, progress, whole=False)
    if plain.failure or not plain.problems:
        return plain, runner
    scheme = replace(scheme, algorithm=None, course=None, expect="cheapest" if scheme.expect == "cheapest" else None)
    whole, runner = _mark(plugin, function, scheme, progress, whole=True)
    if not whole.passed:
        return whole, runner
    checked, problems = f"without items, {plain.checked}; {whole.checked}", plain.problems + whole.problems
    notes = [note for note in dict.fromkeys(plain.notes + whole.notes) if "--mode" not in note]
    return replace(whole, passed=plain.passed, checked=checked, problems=problems, notes=notes), runner


def _mark(
    plugin: Plugin, function: Function, scheme: Scheme, progress: Progress, *, whole: bool
) -> tuple[Mark, Plugin]:
    chosen = plugin.choosing(replace(function, takes_items=whole))
    return Grader(chosen, scheme, whole=whole).mark(progress), chosen
