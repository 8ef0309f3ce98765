"""A student's marks as points, and a class's as the sheets that a gradebook takes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from maze_viz.core.algorithms import CLASSIC, find_algorithm
from maze_viz.errors import MazeError
from maze_viz.students.downloads import Student
from maze_viz.students.marks import CHECKS, Mark, Row
from maze_viz.text import choose, listed, number, quoted

Sheet = tuple[list[str], list[dict[str, Any]]]  # The columns, and the rows.


class Score(NamedTuple):
    """For one required search."""

    search: str
    earned: float | None  # None if someone must look at it.
    worth: float
    checks: dict[str, bool | None]
    remark: str


def points_from(text: str) -> dict[str, float]:
    """From 'bfs=2,ucs=3'."""
    points: dict[str, float] = {}
    for part in filter(str.strip, re.split("[,;]", text)):
        found = re.fullmatch(r"\s*([^=:]+?)\s*[=:]\s*([0-9]{1,6}(?:\.[0-9]{1,4})?)\s*", part)
        if not found:
            raise MazeError(f"--points wants a search and its points, as in bfs=2,ucs=3, not {quoted(part.strip())}")
        search = choose("search for --points", find_algorithm(found[1]).name, CLASSIC)
        if search in points:
            raise MazeError(f"--points gives {search} twice")
        points[search] = float(found[2])
    if not points:
        raise MazeError("--points needs at least one search, as in bfs=2")
    return points


def share_of(mark: Mark) -> float | None:
    """Of the credit: that of the checks that it passed, by their weights. Wrong routes earn nothing."""
    checks = mark.checks
    if mark.passed is False and checks.get("route", False) is False:
        return 0
    if mark.passed is None or None in checks.values():
        return None
    return sum(CHECKS[name] for name in checks if checks[name]) / sum(CHECKS[name] for name in checks)


def scores_of(rows: Sequence[Row], points: dict[str, float]) -> list[Score]:
    return [_score(rows, search, worth) for search, worth in points.items()]


def _score(rows: Sequence[Row], search: str, worth: float) -> Score:
    versions = [row for row in rows if row.mark.algorithm == search]
    if not versions:
        # It may be in a file that could not be run, or under a name that does not say which search it is.
        unknown = [row for row in rows if not row.mark.algorithm and row.file]
        if doubtful := [row for row in unknown if row.mark.passed is None or row.mark.function]:
            why = doubtful[0].mark.notes[0] if doubtful[0].mark.passed is None else "its name does not say what it is"
            return Score(search, None, worth, {}, f"not found, but see {doubtful[0].label}: {why}")
        broken = [f"; {row.mark.failure.text}" for row in unknown if row.mark.failure]
        return Score(search, 0, worth, {}, "missing" + "".join(broken[:1]))
    best = max(versions, key=lambda row: -1 if (share := share_of(row.mark)) is None else share)
    mark, share, remarks = best.mark, share_of(best.mark), list[str]()
    if len(versions) > 1:
        remarks.append(f"of {listed([row.label for row in versions])}, the best counts: {best.label}")
        doubtful = [row for row in versions if share_of(row.mark) is None]
        if doubtful and share != 1:
            share, remarks = None, [*remarks, f"{doubtful[0].label} could not be marked"]
    if mark.failure:
        remarks += [mark.failure.text, *[f"probably {mark.failure.mistake}"] * bool(mark.failure.mistake)]
    elif mark.passed is None:
        remarks.append(mark.notes[0])
    elif "order" not in mark.checks:
        remarks.append("its order was not checked")
    return Score(search, None if share is None else round(worth * share, 2), worth, mark.checks, "; ".join(remarks))


def a_point_each(rows: Sequence[Row]) -> list[Score]:
    """For each function, where no points were given."""
    scores = (_score([Row(row.file, replace(row.mark, algorithm="any"))], "any", 1) for row in rows)
    return [score._replace(search=row.label or "Submission") for row, score in zip(rows, scores, strict=True)]


def total_of(scores: Sequence[Score]) -> float | None:
    earned = [score.earned for score in scores if score.earned is not None]
    return round(sum(earned), 2) if len(earned) == len(scores) else None


def gradebook(marked: Sequence[tuple[Student, Sequence[Score]]]) -> Sheet:
    """A row for each student. A total is empty, and not 0, where someone must look at the code."""
    rows = []
    for student, scores in marked:
        row: dict[str, Any] = {"student": student.name, "id": student.id, "email": student.email}
        row |= {"total": _plain(total_of(scores)), "out_of": _plain(sum(score.worth for score in scores))}
        row |= {score.search: _plain(score.earned) for score in scores}
        for score in scores:
            held = {True: "passed", False: "failed", None: "unknown"}
            row[f"{score.search}_checks"] = ", ".join(f"{name} {held[own]}" for name, own in score.checks.items())
        rows.append(row | {"notes": _remarks(scores)})
    return list(rows[0]), rows


def upload(marked: Sequence[tuple[Student, Sequence[Score]]], assignment: str) -> Sheet | None:
    """In the columns of the system that the download came from, if that imports any."""
    rows = []
    for student, scores in marked:
        total = _plain(total_of(scores))
        if student.system == "canvas":
            blank = dict.fromkeys(("SIS User ID", "SIS Login ID", "Section"), "")
            rows.append({"Student": student.name, "ID": student.id, **blank, assignment: total})
        elif student.system == "moodle":
            row = {"Identifier": f"Participant {student.id}", "Full name": student.name, "Grade": total}
            # Moodle shows a comment as HTML.
            comment = _remarks(scores).replace("&", "&amp;").replace("<", "&lt;")
            rows.append(row | {"Last modified (grade)": "", "Feedback comments": comment})
    return (list(rows[0]), rows) if rows else None


def gradescope_results(scores: Sequence[Score]) -> dict[str, Any]:
    tests = [
        {
            "name": score.search,
            "score": score.earned or 0,
            "max_score": score.worth,
            "status": "passed" if score.earned == score.worth else "failed",
            "output": "To be marked by hand: " * (score.earned is None) + (score.remark or "Every check passed"),
            "output_format": "text",
        }
        for score in scores
    ]
    return {"score": round(sum(score.earned or 0 for score in scores), 2), "tests": tests}


def _remarks(scores: Sequence[Score]) -> str:
    remarks = (
        f"{each.search}: {'mark by hand; ' * (each.earned is None)}{each.remark}" for each in scores if each.remark
    )
    return ". ".join(remarks)


def _plain(value: float | None) -> float | None:
    return int(value) if value is not None and value == int(value) else value and float(number(value))
