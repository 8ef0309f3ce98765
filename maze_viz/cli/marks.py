"""Printing what `grade` found."""

import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any

from maze_viz.cli import output
from maze_viz.formats.writing import as_native
from maze_viz.students.downloads import Student
from maze_viz.students.marks import Row
from maze_viz.students.points import Sheet
from maze_viz.students.trial import trial_of

Marked = Sequence[tuple[Student, Sequence[Row]]]
_COLUMNS = (
    *("student", "file", "function", "verdict", "failure", "checked", "problems"),
    *("routes", "cheapest", "mean_gap", "notes", "id", "mistake"),
)


def print_marks(marked: Marked, style: str) -> None:
    """A row for each function. `style` is 'json', 'csv', 'full' or 'table'."""
    rows = [(student, row) for student, own in marked for row in own]
    if style == "json":
        output.say_rows(style, _COLUMNS, (_fields(student, row) for student, row in rows))
    elif style == "csv":
        fields = (_fields(student, row) | {"notes": "; ".join(row.mark.notes)} for student, row in rows)
        output.say_sheet(output.as_csv(_COLUMNS, fields), always_marked=False)
    elif style == "full":
        for _, row in rows:
            _print_in_full(row)
    else:
        lines = [(student.name, row.mark.function, row.mark.verdict, _why(row)) for student, row in rows]
        _print_table(("Student", "Function", "Verdict", "Why"), lines)
        counts = Counter(row.mark.verdict for _, row in rows)
        output.say(", ".join(f"{count} {verdict}" for verdict, count in sorted(counts.items())))


def print_points(sheet: Sheet, style: str) -> None:
    """A row for each student."""
    columns, rows = sheet
    if style == "json":
        output.say_rows(style, columns, rows)
    elif style == "csv":
        output.say_sheet(output.as_csv(columns, rows), always_marked=True)
    else:
        shown = [name for name in columns if name not in ("id", "email", "out_of") and not name.endswith("_checks")]
        _print_table(shown, [["?" if row[name] is None else str(row[name]) for name in shown] for row in rows])


def _fields(student: Student, row: Row) -> dict[str, Any]:
    mark, world = row.mark, row.mark.failure and row.mark.failure.world
    return {
        "student": student.name,
        "id": student.id or None,
        "file": row.file and str(row.file),
        "function": mark.function or None,
        "verdict": mark.verdict,
        "passed": bool(mark.passed),
        "failure": mark.failure and mark.failure.text,
        "mistake": (mark.failure and mark.failure.mistake) or None,
        "maze": world and trial_of(world).sketch,
        "problem": world and as_native(world).decode(),
        "checked": mark.checked or None,
        "problems": mark.problems,
        "routes": len(mark.gaps) or None,
        "cheapest": mark.gaps.count(0) if mark.gaps else None,
        "mean_gap": round(statistics.fmean(mark.gaps), 3) if mark.gaps else None,
        "notes": mark.notes,
    }


def _print_in_full(row: Row) -> None:
    mark, failure = row.mark, row.mark.failure
    output.say(f"{mark.verdict.capitalize()}: {row.label}" + " does not load" * bool(failure and not mark.function))
    lines = []
    if failure and failure.world:
        lines += [f"on {failure.world.source}"] if failure.world.source else trial_of(failure.world).drawn()
    if failure:
        lines += [failure.text, *[f"The likely mistake: {failure.mistake}"] * bool(failure.mistake)]
    for line in (*lines, *filter(None, [mark.summary, mark.score]), *(f"note: {note}" for note in mark.notes)):
        output.say(f"  {line}")


def _why(row: Row) -> str:
    mark = row.mark
    if mark.failure:
        return mark.failure.text
    return "; ".join(filter(None, [mark.checked * bool(mark.passed), mark.score, *mark.notes]))


def _print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from rich.table import Column, Table

    table = Table(*(Column(output.shown(name), overflow="fold") for name in headings))
    for row in rows:
        table.add_row(*map(output.shown, row))
    output.console().print(table)
