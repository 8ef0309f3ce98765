"""Results go to standard output; warnings and errors to standard error."""

import csv
import io
import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from maze_viz.text import printable, spreadsheet_text

if TYPE_CHECKING:
    from rich.console import Console, JustifyMethod

DONE, FAILED, BAD_INPUT = 0, 1, 2
_PLAIN = str.maketrans({"·": "-", "×": "x", "≈": "~", "…": "...", "→": "->", "–": "-", "é": "e"})


def survive_any_encoding() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe or a file an old code page, though CSV and the like are read as UTF-8.
            is_ours_to_choose = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_ours_to_choose else None, errors="backslashreplace")


def console(*, stderr: bool = False) -> "Console":
    """Markup is off, so that text from a file stays text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(*lines: str) -> None:
    for line in lines:
        print(shown(line))


def shown(text: str) -> str:
    """Text as this terminal can show it."""
    text = printable(text)
    return text if (sys.stdout.encoding or "").lower().startswith("utf") else text.translate(_PLAIN)


def say_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def say_rows(style: str, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    """`style` is 'csv' or 'json'."""
    if style == "csv":
        sys.stdout.write(as_csv(columns, rows))
    else:
        for row in rows:
            say_json(row)


def say_sheet(text: str, *, always_marked: bool) -> None:
    """Excel reads a file as UTF-8 only if it begins with the byte order mark."""
    if not sys.stdout.isatty() and (always_marked or not text.isascii()):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        text = f"\ufeff{text}"
    sys.stdout.write(text)


def as_csv(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> str:
    """Any other fields of a row are left out."""
    writer = csv.DictWriter(text := io.StringIO(), columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for row in rows:
        writer.writerow({key: spreadsheet_text(printable(v)) if isinstance(v, str) else v for key, v in row.items()})
    return text.getvalue()


def say_table(headings: Sequence[str], rows: Iterable[Sequence[str]], first: "JustifyMethod" = "left") -> None:
    """`first` is how the first column is set. The others hold numbers."""
    from rich.table import Column, Table

    others = (Column(text, justify="right", overflow="fold") for text in headings[1:])
    table = Table(Column(headings[0], justify=first, no_wrap=True), *others)
    for row in rows:
        table.add_row(*map(shown, row))
    console().print(table)


def note(line: str | None, kind: str = "note") -> None:
    if line:
        sys.stdout.flush()
        print(f"{kind}: {shown(line)}", file=sys.stderr)


def error(line: str) -> None:
    note(line, "error")


def warn(file: object, warnings: Iterable[str]) -> None:
    for warning in warnings:
        note(f"{file}: {warning}" if file else warning, "warning")
