"""Splitting a graph's table into rows of fields, and finding where the table begins."""

import csv
import itertools
import re
import statistics
from collections.abc import Sequence

from maze_viz.formats.source import Line, Source
from maze_viz.graphs.values import is_number
from maze_viz.text import quoted

Rows = Sequence[tuple[Line, Sequence[str]]]

_COMMENT = re.compile(r"\s*(#|//|%|sep=.?$)")
_NETWORKX_DATA = re.compile(r"\s\{(?:'(?:weight|cost)': ([^,}]*))?\}$")  # As `write_edgelist` ends a line.
_LAST_LINE = "END OF INPUT"  # In the route-finding files of many courses.
_USUAL_NAMES = {
    "from": "from source src start origin u tail parent node1 nodea city1 fromnode fromcity sourcenode startnode",
    "to": "to target dst dest destination end v head child node2 nodeb city2 tonode tocity targetnode endnode neighbor",
    "cost": "cost weight distance dist length km miles time w value edgecost edgeweight",
}


def rows_of(lines: Sequence[Line], source: Source | None = None) -> Rows:
    """`source` is warned of any comment that looks like an edge."""
    lines = list(itertools.takewhile(lambda line: line.text.strip().upper() != _LAST_LINE, lines))
    data = [line for line in lines if line.text and not _COMMENT.match(line.text)]
    separator = _separator([re.sub(r'"[^"]*"', "_", line.text[:2000]) for line in data[:60]])
    if source:
        commented = (line for line in lines if re.match(r"\s*[#%]\w", line.text))
        for line in itertools.islice((line for line in commented if is_number(line.text.split(separator)[-1])), 1):
            source.warn(line, f"{quoted(line.text)} is taken as a comment; quote the name if it is an edge")
    return [(line, _fields(line, separator)) for line in data]


def trimmed(table: Rows) -> tuple[Rows, Rows]:
    """The title rows, and the rest, without the empty rows and columns round them."""
    rows = [(line, [each.strip() for each in fields]) for line, fields in table if any(map(str.strip, fields))]
    for _, fields in rows:
        while not fields[-1]:
            fields.pop()
    first = 0
    while first < min(len(rows) - 1, 12) and _is_title(
        rows[first][1], [fields for _, fields in rows[first + 1 :][:50]]
    ):
        first += 1
    margin = min((next(i for i, each in enumerate(fields) if each) for _, fields in rows[first:]), default=0)
    return rows[:first], [(line, fields[margin:]) for line, fields in rows[first:]]


def _separator(texts: list[str]) -> str:
    """The first that most lines have. Failing that it is white space, and then a comma is a decimal comma."""
    spaced = all(re.fullmatch(r"[^\s,;]+ +[^\s,;]+ +\d+(,\d+)?", text.strip()) for text in texts)
    marks = (mark for mark in "\t;,|" if 2 * sum(mark in text for text in texts) > len(texts))
    return " " if spaced else next(marks, " ")


def _fields(line: Line, separator: str) -> list[str]:
    text = line.text[:50_000]
    if separator == " ":
        text = _NETWORKX_DATA.sub(r" \1", text.partition(" #")[0]).replace("\t", " ").strip()
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise line.error(f"the row cannot be read: {error}") from error


def _is_title(fields: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """One filled cell above rows of several, a count of nodes and edges, or a sentence above short rows."""
    filled, typical = [each for each in fields if each], statistics.median_high(map(len, below))
    if len(filled) < min(3, typical):
        return len(filled) == 1 or (all(map(str.isdigit, filled)) and all(fields))
    if below and columns_by_name(below[0]):  # A heading over the header.
        return True
    is_words = (
        all(fields) and not any(map(is_number, filled)) and any(len(each) > 2 and each.islower() for each in filled)
    )
    names_a_row = not {row[0] for row in below}.isdisjoint(filled)
    return is_words and len(filled) > 3 >= typical and not names_a_row and not columns_by_name(fields)


def columns_by_name(fields: Sequence[str]) -> dict[str, int]:
    """Where 'from', 'to' and perhaps 'cost' are, if these fields are a header with the usual names."""
    words = [re.sub(r"\(.*\)|[\W_]|(?<=.)id$", "", each.lower()) for each in fields[:100]]
    columns = {}
    for role, names in _USUAL_NAMES.items():
        if found := [words.index(name) for name in names.split() if name in words]:
            columns[role] = found[0]
    is_edge = len(fields) > 2 and is_number(fields[2])  # Such as 'start end 5'.
    return columns if {"from", "to"} <= columns.keys() and not is_edge else {}


def guard_name(name: str) -> str:
    """A spreadsheet must not run it as a formula, nor this reader take it for a comment."""
    return "'" + name if name.lstrip("'").startswith(("=", "+", "-", "@", "#", "//", "%")) else name


def unguard_name(name: str) -> str:
    return name[1:] if guard_name(name[1:]) == name else name
