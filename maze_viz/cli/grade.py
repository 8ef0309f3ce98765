import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from typer import Argument, Option

from maze_viz.api.options import setup_from
from maze_viz.cli import output
from maze_viz.cli.flags import CellOrder, Csv, FunctionName, Imports, Json, Seed, style_from
from maze_viz.cli.marks import print_marks, print_points
from maze_viz.cli.progress import progress_bar
from maze_viz.cli.workers import spread
from maze_viz.core.algorithms import CLASSIC, find_algorithm
from maze_viz.core.settings import Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.files import home_folder, write_whole
from maze_viz.formats.mazes.config import seed_from
from maze_viz.formats.reading import about, read_file
from maze_viz.formats.writing import as_native
from maze_viz.students import points as scoring
from maze_viz.students.feedback_folder import check_free, replace_feedback, written_earlier
from maze_viz.students.functions import adapters_in
from maze_viz.students.marking import mark_submission
from maze_viz.students.marks import PROMISES, SKIPPABLE, Row, Scheme
from maze_viz.students.resuming import Finished, digest
from maze_viz.students.setup import Setup
from maze_viz.students.submissions import Finder, Submission
from maze_viz.students.trial import trial_of
from maze_viz.text import choose, counted, number

_OVERVIEW, _GRADEBOOK, _UPLOAD, _RESULTS = "overview.html", "gradebook.csv", "upload.csv", "results.json"


@dataclass(frozen=True)
class Marking:
    """The work for one student."""

    submission: Submission
    scheme: Scheme
    setup: Setup
    points: dict[str, float]
    page: str | None  # The name of their page of feedback, if they get one.
    finished: Finished

    @property
    def key(self) -> str:
        submission = self.submission
        return digest(submission.student, str(submission.shown_as), self.page, submission.root)


class Marked(NamedTuple):
    rows: list[Row]
    files: dict[str, bytes]  # Of the feedback.
    mistakes: list[Any]  # For the overview.


def grade(
    inputs: Annotated[list[Path], Argument(metavar="FILE_FOLDER_OR_ZIP...")],
    expect: Annotated[
        str | None, Option(metavar="PROMISE", help=f"{', '.join(PROMISES)}. Default: as its algorithm, or cheapest.")
    ] = None,
    algorithm: Annotated[
        str | None,
        Option("--as", metavar="ALGORITHM", help=f"Check that it is {', '.join(CLASSIC)}. Default: by its name."),
    ] = None,
    course: Annotated[str | None, Option(metavar="NAME", help="Ask for this course's exact order.")] = None,
    function: FunctionName = None,
    imports: Imports = None,
    cells: CellOrder = None,
    mode: Annotated[str | None, Option(metavar="NAME", help="Mark whole routes, with this mode's items.")] = None,
    on: Annotated[list[Path] | None, Option(metavar="FILE_OR_FOLDER", help="Mark on your own mazes or graphs.")] = None,
    skip: Annotated[
        list[str] | None, Option(metavar="CHECK", help=f"Leave out a check: {', '.join(SKIPPABLE)}.")
    ] = None,
    adapter: Annotated[Path | None, Option(metavar="FILE.py", help="Your functions, which call the student's.")] = None,
    points: Annotated[
        str | None, Option(metavar="bfs=2,ucs=3", help="Give each student one row, with a total.")
    ] = None,
    assignment: Annotated[str, Option(metavar="NAME", help="Its name in Canvas, for upload.csv.")] = "Search",
    gradescope: Annotated[bool, Option("--gradescope", help=f"Mark one submission, and write {_RESULTS}.")] = False,
    out: Annotated[Path | None, Option(metavar="DIR", help="Write a page of feedback for each student.")] = None,
    seed: Seed = "0",
    as_csv: Csv = False,
    as_json: Json = False,
) -> int:
    """Mark students' searches, and show a small problem on which each fails."""
    style = style_from(as_csv, as_json)
    worth = {} if points is None else scoring.points_from(points)
    if worth and (algorithm or mode or function):
        raise MazeError("--points says which searches are marked; leave out --as, --function and --mode")
    if gradescope and len(inputs) > 1:
        raise MazeError("--gradescope is for one submission; give one file or folder")
    settings = Settings().updated(course=course, mode=mode)
    scheme = Scheme(
        expect and choose("promise", expect, PROMISES),
        algorithm and choose("algorithm to check", find_algorithm(algorithm).name, CLASSIC),
        course and settings.course,
        settings.mode,
        tuple(_own_problems(on or [])),
        seed_from(seed or "") or 0,
        tuple(dict.fromkeys(choose("check", name, SKIPPABLE) for names in skip or () for name in names.split(","))),
        tuple(worth),
    )
    setup = replace(setup_from(function, imports, cells), adapter=adapter and _checked_adapter(adapter))
    ours = [*(on or []), *([out, *written_earlier(out)] if out else []), *_sheets_in(inputs), *filter(None, [adapter])]
    finished = Finished(home_folder(), _digest_of(scheme, setup, worth))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        finder = Finder(Path(scratch), setup.imports, ours)
        submissions = finder.find(inputs, is_one=gradescope)
        for note in finder.notes:
            output.note(note)
        pages = list(_pages(submissions))
        if out:
            check_free(out, [*pages, *[_OVERVIEW] * (len(pages) > 1), *[_GRADEBOOK, _UPLOAD] * bool(worth)])
        work = zip(submissions, pages, strict=True)
        results = _mark_all(
            [Marking(each, scheme, setup, worth, page if out else None, finished) for each, page in work]
        )

    marked = [(each.student, result.rows) for each, result in zip(submissions, results, strict=True)]
    scored = [(student, scoring.scores_of(rows, worth)) for student, rows in marked]
    try:
        if out:
            replace_feedback(out, _files(results, scored, assignment))
        if gradescope:
            scores = scored[0][1] or scoring.a_point_each(marked[0][1])
            write_whole((out or Path()) / _RESULTS, json.dumps(scoring.gradescope_results(scores), indent=1).encode())
    finally:  # The marks are not lost if the feedback cannot be written.
        style = style or ("table" if inputs[0].is_dir() or len(marked) > 1 else "full")
        if worth:
            print_points(scoring.gradebook(scored), style)
        else:
            print_marks(marked, style)
    finished.clear()
    is_full = all(score.earned == score.worth for _, scores in scored for score in scores)
    has_passed = is_full if worth else all(row.mark.passed for _, rows in marked for row in rows)
    return output.DONE if has_passed or gradescope else output.FAILED


def _checked_adapter(path: Path) -> Path:
    if not (path.is_file() and adapters_in(path.read_bytes()).searches):
        raise MazeError(f"{path}: --adapter needs a file with a function such as bfs(student, problem)")
    return path


def _digest_of(scheme: Scheme, setup: Setup, worth: dict[str, float]) -> str:
    """Of all that a mark depends on, but for the submission."""
    program = Path(scoring.__file__).parent
    given = *map(as_native, scheme.on), *setup.imports, setup.adapter
    return digest(program, replace(scheme, on=()), setup.function, setup.cells, worth, *given)


def _mark_all(markings: Sequence[Marking]) -> list[Marked]:
    earlier = [each.finished.get(each.key) for each in markings]
    left = [each for each, done in zip(markings, earlier, strict=True) if done is None]
    if len(left) < len(markings):
        output.note(
            f"going on from an interrupted run, which had marked {counted(len(markings) - len(left), 'student')}"
        )
    with progress_bar("Marking") as progress:
        new = iter([_mark(left[0], progress)] if len(left) == 1 else spread(_mark, left, progress))
    return [done or next(new) for done in earlier]


def _files(
    results: Sequence[Marked], scored: Sequence[tuple[Any, list[scoring.Score]]], assignment: str
) -> dict[str, bytes]:
    files = {name: data for result in results for name, data in result.files.items()}
    if len(results) > 1:
        from maze_viz.export.feedback import overview

        files[_OVERVIEW] = overview([result.mistakes for result in results])
    if scored[0][1]:
        sheets = {_GRADEBOOK: scoring.gradebook(scored), _UPLOAD: scoring.upload(scored, assignment)}
        files |= {name: output.as_csv(*sheet).encode("utf-8-sig") for name, sheet in sheets.items() if sheet}
    return files


def _own_problems(inputs: list[Path]) -> Iterator[World]:
    """Every one must be fit to search, or a student would be blamed for it."""
    for given in inputs:
        files = (
            [path for path in sorted(given.rglob("*")) if path.is_file() and not path.name.startswith(".")]
            if given.is_dir()
            else [given]
        )
        if not files:
            raise MazeError(f"{given}: there are no files in this folder")
        for file in files:
            world = read_file(file)[0]
            output.warn(file, world.warnings)
            if world.missing:
                raise MazeError(f"{file}: the {world.kind} has no {world.missing}; add one to the file")
            with about(file):
                trial_of(world)
            yield world


def _sheets_in(inputs: list[Path]) -> Iterator[Path]:
    """The files to which our own output is redirected, as by `grade . > marks.csv`."""
    for path in (path for folder in inputs for path in folder.glob("*")):
        with suppress(OSError):
            if any(os.path.samestat(path.stat(), os.fstat(stream)) for stream in (1, 2)):
                yield path


def _pages(submissions: list[Submission]) -> Iterator[str]:
    taken = Counter({Path(_OVERVIEW).stem: 1})
    for each in submissions:
        name = re.sub(r"[^\w-]+", "-", f"{each.student.name[:60]} {each.student.id[:20]}").strip("-") or "student"
        taken[name.casefold()] += 1
        yield f"{name}{f'.{count}' if (count := taken[name.casefold()]) > 1 else ''}.html"


def _mark(marking: Marking, progress: Callable[[float], None] = lambda share: None) -> Marked:
    submission, rows, feedback, key = marking.submission, list[Row](), None, marking.key
    if marking.page:
        from maze_viz.export.feedback import Feedback

        feedback = Feedback(submission.student.name, marking.page)
    with closing(mark_submission(submission, marking.scheme, marking.setup, progress)) as marks:
        for file, mark, plugin in marks:
            rows.append(Row(submission.shown(file), mark))
            if feedback:
                feedback.add(file, mark, plugin)
    scores = scoring.scores_of(rows, marking.points)
    earned = (
        f"{each.search} {'?' if each.earned is None else number(each.earned)} of {number(each.worth)}"
        for each in scores
    )
    points = f"Points: {', '.join(earned)}" * bool(scores)
    marked = Marked(rows, feedback.files(points), feedback.mistakes) if feedback else Marked(rows, {}, [])
    marking.finished.put(key, marked)
    return marked
