"""The lines that say what the others are: headings, the names of columns, the start, the goals and the end marker."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from maze_viz.formats.graphs.blocks.edge_list import edge_columns
from maze_viz.formats.graphs.blocks.nodes import node_columns
from maze_viz.formats.graphs.blocks.rows import Row
from maze_viz.formats.graphs.costs import plain_word
from maze_viz.formats.graphs.direction import is_about_direction, is_two_way, is_two_way_under, two_way_by_title
from maze_viz.formats.source import Line
from maze_viz.text import quoted
from maze_viz.worlds.graph.values import is_number

_PLACE = "(node|state|city|vertex|point|location)"
_KEYWORDS = {
    "start": rf"(start(ing)?|source|src|origin|initial|begin|from){_PLACE}?",
    "goal": rf"(goal|end(ing)?|target|destination|dest|dst|final|finish|to){_PLACE}?s?",
    "h": r"h|hvalues?|.*heuristi[ck].*|.*straightline.*|sld|estimates?",
    "positions": rf"{_PLACE}?(coordinates?|coords?|positions?|pos)",
    "nodes": rf"(number|num|no)?(of)?({_PLACE}s?|vertices|cities)(list|names|count)?",
    "edges": r"(number|num|no)?(of)?(un)?(directed)?(edge|arc|road|link|connection)s?(list|count)?"
    r"|(adjacency)?(list|matrix)|adjacency|graph|successors|neighbou?rs",
    "title": r"title|note|description",
}
_H_OF = re.compile(r"\s*[hH]\s*[(\[][^()\[\]]+[)\]]\s*[=:]")  # As in h(A) = 4.
_TAGS = {"v": "node", "n": "node", "e": "edge"}
_END = re.compile(r"end(of(input|file|data|graph|edges|list))?|eof")
_ROUTE_FINDING_END = "endofinput"  # One well-known assignment ends its files so. Its roads are two-way.


@dataclass
class Outline:
    rows: list[Row] = field(default_factory=list)  # The others, each with its section and header.
    ends: list[tuple[str, Row]] = field(default_factory=list)  # 'start' or 'goal', and the row that names it.
    counts: list[Row] = field(default_factory=list)  # As in 'Nodes: 7'.
    titles: list[Line] = field(default_factory=list)
    comments: list[Line] = field(default_factory=list)
    after_the_end: list[Row] = field(default_factory=list)
    has_edge_header: bool = False
    headings: set[str] = field(default_factory=set)
    two_way: bool | None = None  # What the file says of all its edges.

    @property
    def is_swinburne(self) -> bool:
        """That course's files have these headings, and list each direction of an edge by itself."""
        return self.headings >= {"nodes", "edges", "origin"} and bool(self.headings & {"destination", "destinations"})


def outline_of(rows: Sequence[Row]) -> Outline:
    rows = _with_tags_spelled_out(
        [_uncommented_header(row, rows[index + 1 : index + 3]) for index, row in enumerate(rows)]
    )
    outline, names = Outline(), _names_in(rows)
    section, header, width = "", None, 0
    for index, row in enumerate(rows):
        keyword, values = _keyword(row, names)
        whole = plain_word(row.line.text[:200]) if not re.search(r"\d", row.line.text) else ""
        outline.headings.add(plain_word(row.fields[0]) if keyword else "")
        if header and row.fields and (len(row.fields) == 1 or (row.is_after_gap and len(row.fields) < width)):
            header = None
        if not row.fields:
            outline.comments.append(row.line)
            section = _meaning(whole, ("h", "positions", "nodes", "edges")) or section
        elif is_header(row, rows[index + 1 : index + 9]) and not (header and row.is_delimited and row.shape.count("n")):
            header, width = row, len(row.fields)
            outline.has_edge_header |= not node_columns(row.fields)
        elif header and (len(row.fields) >= width or not keyword):
            outline.rows.append(replace(row, header=header))
        elif whole == _ROUTE_FINDING_END:
            outline.two_way = True if outline.two_way is None else outline.two_way
            outline.after_the_end = [each for each in rows[index + 1 :] if each.fields]
            break
        elif not row.mark and _END.fullmatch(whole) and row.fields[0] not in names:
            section = ""
        elif (said := _direction_line(row, names)) is not None:
            outline.two_way = said
        elif keyword == "title":
            outline.titles.append(row.line)
        elif heading := (keyword if not values else "") or (not names & {*row.fields} and _meaning(whole, _KEYWORDS)):
            section, header = heading, None
            outline.comments.append(row.line)  # It may say which way the edges go.
        elif keyword in ("start", "goal"):
            outline.ends.append((keyword, replace(row, fields=values)))
        elif keyword in ("nodes", "edges") and len(values) == 1 and values[0].isdigit() and _is_plural(row):
            outline.counts.append(replace(row, fields=values, section=keyword))
            section = keyword
        elif keyword:
            part = "names" if keyword == "nodes" and _is_plural(row) else keyword
            outline.rows.append(replace(row, fields=values, mark="", section=part))
        elif section in ("start", "goal") and not (outline.ends and _is_past_goals(outline, section, row)):
            outline.ends.append((section, row))
        else:
            section = "" if section in ("start", "goal") else section
            outline.rows.append(replace(row, section=row.section or section))
    return outline


def _uncommented_header(row: Row, below: Sequence[Row]) -> Row:
    """A comment such as '# weight u v' is a header too, where the order of its columns is not the usual one."""
    words = tuple(re.findall(r"\w+", row.line.text[:100])) if not row.fields else ()
    is_a_header = len(words) == 3 and edge_columns(words) == (1, 2) and all(len(each.fields) == 3 for each in below)
    return replace(row, fields=words) if is_a_header else row


def _with_tags_spelled_out(rows: Sequence[Row]) -> Sequence[Row]:
    """Where every row begins with a letter, as in 'V A 0 0' and 'E A B 3'."""
    tags = {row: _TAGS.get(row.fields[0].lower()) for row in rows if len(row.fields) > 1 and row.shape[0] == "w"}
    has_an_edge = any(tag == "edge" and row.shape[1:] in ("wwn", "nnn") for row, tag in tags.items())
    if not has_an_edge or None in tags.values():
        return rows
    return [replace(row, fields=(tag, *row.fields[1:])) if (tag := tags.get(row)) else row for row in rows]


def is_header(row: Row, below: Sequence[Row]) -> bool:
    return not row.mark and bool(edge_columns(row.fields, below) or node_columns(row.fields))


def said_in_words(lines: Sequence[Line]) -> bool | None:
    """Whether the titles and comments agree that the edges are two-way, or that they are not."""
    said = {two_way_by_title(line.text[:300]) for line in lines} - {None}
    return said.pop() if len(said) == 1 else None


def _meaning(word: str, among: Sequence[str] | dict[str, str]) -> str:
    return next((name for name in among if re.fullmatch(_KEYWORDS[name], word)), "")


def _names_in(rows: Sequence[Row]) -> set[str]:
    """Words that are surely nodes. One of them, such as Start or Goal, is then no keyword."""
    rows = [row for row in rows if row.fields and not re.match(_H_OF, row.line.text)]
    meanings = {row: _meaning(plain_word(row.fields[0][:100]), ("start", "goal", "h", "nodes")) for row in rows}
    firsts = Counter(row.fields[0] for row in rows)
    has_h_table = sum(row.shape == "wn" and not meanings[row] for row in rows) > 1
    has_children = any(row.mark and set(row.shape) == {"w"} and not meanings[row] for row in rows)
    names: set[str] = set()
    # A row that begins with a keyword is known to be a node's only once the others are read.
    for row in sorted(rows, key=lambda row: (meanings[row] == "goal", bool(meanings[row]))):
        first, meaning, is_an_edge = row.fields[0], meanings[row], row.shape[1:3] == "wn"
        if meaning in ("start", "goal") or first.lower() == "h":
            is_repeated = meaning != "goal" and firsts[first] > 1
            has_goal_node = any(name.lower() == "goal" for name in names) and row.mark and has_children
            is_a_node = is_an_edge or is_repeated or bool(has_goal_node) or (has_h_table and row.shape == "wn")
            is_a_node |= meaning == "start" and has_children and len(row.fields) > 2
            names.update([*row.fields, *row.words] if is_a_node or first in names else ())
        elif ("n" in row.shape or row.mark or len(row.fields) == 2) and (is_an_edge or not meaning):
            names.update(row.fields[1:], row.words[len(first.split()) :])
    return names


def _keyword(row: Row, names: set[str]) -> tuple[str, tuple[str, ...]]:
    """What a line such as 'start: A' or 'edge A B 3' begins with, and its other fields."""
    if not row.fields or row.mark not in ("", ":") or is_number(row.fields[0]):
        return "", ()
    length = 2 if len(row.fields) > 1 and re.fullmatch(f"{_PLACE}s?", row.fields[1].lower()) and not row.mark else 1
    word, values = plain_word("".join(row.fields[:length])[:100]), row.fields[length:]
    if re.match(_H_OF, row.line.text):
        return "h", tuple(each for index, each in enumerate(row.fields) if index % 3)
    is_its_own_value = [each.lower() for each in values] == [word]  # As in 'Start: Start'.
    if (row.fields[0] in names and not is_its_own_value) or re.search(r"\d", row.fields[0]):
        return "", ()
    keyword = _meaning(word, _KEYWORDS)
    is_a_node = word == "h" and not (row.mark and len(values) != 1 and "w" not in row.shape[1:])
    is_a_sentence = (
        not row.mark and values and "n" not in row.shape and keyword not in ("start", "goal", "nodes", "edges")
    )
    is_a_title = keyword in ("edges", "title") and not row.mark and len(values) < 2 and not _is_plural(row)
    return ("", ()) if is_a_node or is_a_sentence or (is_a_title and values) else (keyword, values)


def _is_plural(row: Row) -> bool:
    return row.fields[0].lower().endswith(("s", "count"))


def _direction_line(row: Row, names: set[str]) -> bool | None:
    """Such as 'undirected', 'directed: no' or 'type: directed'."""
    first, *rest = row.fields
    if first in names or len(rest) > 1:
        return None
    if rest and is_about_direction(first) and (row.mark or is_two_way(rest[0]) is not None or rest[0] in "01"):
        try:
            return is_two_way_under(first, rest[0])
        except ValueError:
            raise row.line.error(f"{quoted(row.line.text)} is not understood; write directed or undirected") from None
    is_a_label = plain_word(first) in ("type", "graph", "graphtype", "edges", "kind")
    return is_two_way(rest[0]) if rest and is_a_label else None if rest else is_two_way(first)


def _is_past_goals(outline: Outline, section: str, row: Row) -> bool:
    """Under their heading, the start takes one line, and the goals one line or a line each."""
    role, last = outline.ends[-1]
    return role == section and (section == "start" or len(row.fields) > 1 or len(last.fields) > 1 or row.is_after_gap)
