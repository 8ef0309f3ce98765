import os
import re
import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from typer import Argument, Option

from maze_viz.api.options import setup_from
from maze_viz.cli import output
from maze_viz.cli.flags import CellOrder, FunctionName, Imports, Json, Seed
from maze_viz.cli.workers import spread
from maze_viz.core.algorithms import CLASSIC, find_algorithm
from maze_viz.core.settings import Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.formats.mazes.config import seed_from
from maze_viz.formats.reading import about, read_file
from maze_viz.formats.writing import as_native
from maze_viz.students.feedback_folder import check_free, replace_feedback, written_earlier
from maze_viz.students.marking import mark_submission
from maze_viz.students.marks import PROMISES, Mark, Scheme
from maze_viz.students.plugin import Setup
from maze_viz.students.submissions import Submission, find_submissions
from maze_viz.students.trial import trial_of
from maze_viz.text import choose

_COLUMNS = (
    "student",
    "file",
    "function",
    "verdict",
    "failure",
    "checked",
    "problems",
    "routes",
    "cheapest",
    "mean_gap",
    "notes",
)


@dataclass(frozen=True)
class Marking:
    """The work for one student."""

    submission: Submission
    scheme: Scheme
    setup: Setup
    page: str | None  # The name of their page of feedback, if they get one.


class Row(NamedTuple):
    student: str
    file: Path | None
    mark: Mark

    def fields(self) -> dict[str, Any]:
        mark, world = self.mark, self.mark.failure and self.mark.failure.world
        return {
            "student": self.student,
            "file": self.file and str(self.file),
            "function": mark.function or None,
            "verdict": mark.verdict,
            "passed": bool(mark.passed),
            "failure": mark.failure and mark.failure.text,
            "maze": world and trial_of(world).sketch,
            "problem": world and as_native(world).decode(),
            "checked": mark.checked or None,
            "problems": mark.problems,
            "routes": len(mark.gaps) or None,
            "cheapest": mark.gaps.count(0) if mark.gaps else None,
            "mean_gap": round(statistics.fmean(mark.gaps), 3) if mark.gaps else None,
            "notes": mark.notes,
        }


def grade(
    inputs: Annotated[list[Path], Argument(metavar="FILE_OR_FOLDER...")],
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
    out: Annotated[Path | None, Option(metavar="DIR", help="Write a page of feedback for each student.")] = None,
    seed: Seed = "0",
    as_csv: Annotated[bool, Option("--csv", help="Print the table as CSV.")] = False,
    as_json: Json = False,
) -> int:
    """Mark students' searches, and show a small problem on which each fails."""
    if as_csv and as_json:
        raise MazeError("--csv and --json cannot both be printed; give one")
    settings = Settings().updated(course=course, mode=mode)
    scheme = Scheme(
        expect and choose("promise", expect, PROMISES),
        algorithm and choose("algorithm to check", find_algorithm(algorithm).name, CLASSIC),
        course and settings.course,
        settings.mode,
        tuple(_own_problems(on or [])),
        seed_from(seed or "") or 0,
    )
    setup = setup_from(function, imports, cells)
    ours = [*(on or []), *([out, *written_earlier(out)] if out else []), *_sheets_in(inputs)]
    submissions = find_submissions(inputs, setup.imports, ours)
    pages = list(_pages(submissions))
    if out:
        check_free(out, pages)
    markings = [
        Marking(each, scheme, setup, page if out else None) for each, page in zip(submissions, pages, strict=True)
    ]
    is_one_file = len(inputs) == 1 and not inputs[0].is_dir()
    with output.progress_bar("Marking") as progress:
        results = [_mark(markings[0], progress)] if is_one_file else spread(_mark, markings, progress)
    rows = [row for some, _ in results for row in some]
    files = {name: data for _, some in results for name, data in some.items()}
    try:
        if out:
            replace_feedback(out, files)
    finally:  # The marks are not lost if the feedback cannot be written.
        if as_json:
            for row in rows:
                output.say_json(row.fields())
        elif as_csv:
            output.say_csv(_COLUMNS, [row.fields() | {"notes": "; ".join(row.mark.notes)} for row in rows])
        else:
            (_print_in_full if is_one_file else _print_table)(rows)
    return output.DONE if all(row.mark.passed for row in rows) else output.FAILED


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
    taken: Counter[str] = Counter()
    for each in submissions:
        name = re.sub(r"[^\w-]+", "-", each.student).strip("-")[:80] or "student"
        taken[name.casefold()] += 1
        yield f"{name}{f'.{count}' if (count := taken[name.casefold()]) > 1 else ''}.html"


def _mark(
    marking: Marking, progress: Callable[[float], None] = lambda share: None
) -> tuple[list[Row], dict[str, bytes]]:
    """The student's rows, and the files of their feedback."""
    student, rows, feedback = marking.submission.student, list[Row](), None
    if marking.page:
        from maze_viz.export.feedback import Feedback

        feedback = Feedback(student, marking.page, marking.setup)
    with closing(mark_submission(marking.submission, marking.scheme, marking.setup, progress)) as marks:
        for file, mark, plugin in marks:
            rows.append(Row(student, file, mark))
            if feedback:
                feedback.add(file, mark, plugin)
    return rows, feedback.files() if feedback else {}


def _print_in_full(rows: list[Row]) -> None:
    for _, file, mark in rows:
        name = file.name if file else ""
        subject = f"{mark.function} in {name}" if mark.function else name + " does not load" * bool(mark.failure)
        output.say(f"{mark.verdict.capitalize()}: {subject}")
        if mark.failure:
            lines = _drawn(mark.failure.world) if mark.failure.world else []
            for line in (*lines, mark.failure.text):
                output.say(f"  {line}")
        for line in (*filter(None, [mark.summary, mark.score]), *(f"note: {note}" for note in mark.notes)):
            output.say(f"  {line}")


def _drawn(world: World) -> list[str]:
    return [f"on {world.source}"] if world.source else trial_of(world).drawn()


def _print_table(rows: list[Row]) -> None:
    from rich.table import Column, Table

    table = Table(*(Column(name, overflow="fold") for name in ("Student", "Function", "Verdict", "Why")))
    for student, _, mark in rows:
        why = (
            mark.failure.text
            if mark.failure
            else "; ".join(filter(None, [mark.checked * bool(mark.passed), mark.score, *mark.notes]))
        )
        table.add_row(*map(output.shown, (student, mark.function, mark.verdict, why)))
    output.console().print(table)
    counts = Counter(row.mark.verdict for row in rows)
    output.say(", ".join(f"{count} {verdict}" for verdict, count in sorted(counts.items())))
