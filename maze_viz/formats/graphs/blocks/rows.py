"""Splitting the lines of a typed graph into names and numbers, whatever punctuation parts them."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from maze_viz.formats.source import Line
from maze_viz.worlds.graph.values import is_number

_COMMENT = re.compile(r"\s*(#|//|%|sep=.?$)")
_RULE = re.compile(r"(?=.*(--|==|__|\*\*))[-=_*|+:\s]*|```\w*")
_QUOTED = r""""(?:[^"]|"")*"|“[^”]*”|(?<![\w'])'[^']+'(?![\w'])"""
_NUMBER = r"\d+(?:\.\d+)?"
_ARROW = r"<-+>|↔|-+>|=>|→|<-+|←|--+"
_HEAD = re.compile(rf"((?:{_QUOTED}|[^\"()\[\]{{}},;])+?)\s*({_ARROW}|[:=])(.*)")
_TOKEN = re.compile(rf"{_QUOTED}|[^\s,;|:=()\[\]{{}}]+")
_COST_IN_ARROW = re.compile(rf"(?=.*(?:--|>))(.+?)\s*(<?)-+\s*[(\[|]?({_NUMBER})[)\]|]?\s*-+(>?)\s*(.+)")
_H_IN_HEAD = re.compile(rf"([^\W\d][\w ]*?)\s*[(\[]({_NUMBER})[)\]]\s*((?::|{_ARROW}).*)")
_NAMED_NUMBER = re.compile(
    r"""(?i)(?<=[\s,(\[{:])['"]?(?:cost|weight|distance|dist|w|h)['"]?\s*(?:=|(?<=['"]):)\s*(?=\d)"""
)
_NETWORKX_DATA = re.compile(r"\s\{\s*([^,}]*)\}$")  # As `write_edgelist` ends a line, once 'weight' is gone.
_BOTH_ENDS = re.compile(
    r"(?i)((?:start|source|origin)\b[\w ]{0,7}[\s:=]+[^:=,;]*?\w)[\s,;]+((?:goal|end|target|destination)\s*[:=].*)"
)
_ONLY_WORDS = re.compile(r"[\w. ]+")
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[•*-]) +(?=[^\W\d]\w)")
_DASHED = re.compile(rf"\s*(\w[\w ]*?) +(?:-|–|to) +(\w(?:[^\W\d]| (?=[^\W\d])|(?<=\S)\d)*)[ :]+({_NUMBER})")  # A - B 3
_PAIRS = re.compile(r"\s*(\w+)((?:\s+\w+,\d+)*)")  # As in '1  2,30  3,70'.
_BARE_ENDS = re.compile(r"(?i)((?:start|from) +\w+) +((?:goal|end|to) +\S+)")
_DECIMAL_COMMA = re.compile(r"[^\s,;]+ +[^\s,;]+ +\d+,\d+")
_UNIT = re.compile(r"(?i)(?<=\d) ?(km|miles|mi|minutes|min)\b(?=[\s\"]*(?:$|[,;)|]))")
_LONGEST_LINE = 50_000


@dataclass(frozen=True, eq=False)
class Row:
    line: Line
    fields: tuple[str, ...]  # A comment has none.
    mark: str = ""  # The colon or arrow after the first field: ':', '->', '<-' or '--'.
    is_delimited: bool = False  # By commas or the like, as in CSV. Its fields may be empty or hold spaces.
    is_paired: bool = False  # Its punctuation groups the fields after the mark in twos, as in '1: (2, 5) (3, 4)'.
    is_after_gap: bool = False
    section: str = ""  # What the heading above it announces.
    header: "Row | None" = None  # The names of its columns.

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The fields, where spaces are not part of a name."""
        is_joined = not self.is_delimited and '"' not in self.line.text
        return tuple(" ".join(self.fields).split()) if is_joined else self.fields

    @cached_property
    def shape(self) -> str:
        """A letter for each field: n for a number and w for a word."""
        return "".join("n" if is_number(field) else "w" for field in self.fields)


def rows_of(lines: Sequence[Line], *, is_table: bool = False, tabs_as_spaces: bool = False) -> list[Row]:
    """In a table, only the separator parts the fields, so a name may hold any other punctuation."""
    texts = [line.text[:_LONGEST_LINE].replace("\t", " " if tabs_as_spaces else "\t") for line in lines]
    separator = _separator([text for text in texts[:80] if text and not _COMMENT.match(text)])
    if len({unit.lower() for text in texts for unit in _UNIT.findall(text)}) == 1 and not is_table:
        texts = [_UNIT.sub("", text) for text in texts]
    if any(text.count(",") > 1 and _PAIRS.fullmatch(text) for text in texts[:80]):
        separator, texts = "", [_as_adjacency(text) for text in texts]
    rows, is_after_gap = [], False
    for line, text in zip(lines, texts, strict=True):
        if len(line.text) > _LONGEST_LINE:
            raise line.error(f"the line is past the limit of {_LONGEST_LINE:,} characters")
        if _COMMENT.match(text):
            rows.append(Row(line, ()))
        elif not text.strip(" \t,;") or _RULE.fullmatch(text):
            is_after_gap = True
        else:
            for row in _split(line, text, separator, is_table):
                rows.append(replace(row, is_after_gap=True) if is_after_gap else row)
                is_after_gap = False
    return _without_margin(rows)


def _as_adjacency(text: str) -> str:
    found = _PAIRS.fullmatch(text)
    return f"{found[1]}: " + " ".join(f"({pair})" for pair in found[2].split()) if found else text


def _separator(texts: list[str]) -> str:
    """The first that most lines have, if any."""
    bare = [re.sub(r'"[^"]*"', "_", text[:2000]) for text in texts if not _DECIMAL_COMMA.fullmatch(text.strip())]
    return next((mark for mark in "\t;,|" if 3 * sum(mark in text.strip(" ;") for text in bare) > len(texts)), "")


def _split(line: Line, text: str, separator: str, is_table: bool) -> Iterator[Row]:
    text = text if is_table else _BULLET.sub("", text)
    if found := _DASHED.fullmatch(text[:300]):
        yield Row(line, found.groups())
        return
    if _ONLY_WORDS.fullmatch(text) and not _BARE_ENDS.fullmatch(text):  # The commonest kind, and the longest.
        yield Row(line, tuple(text.split()))
        return
    if separator and separator in text:
        fields = _delimited(line, text, separator)
        filled = list(filter(None, fields))
        if len(filled) == 1 and not is_table and (filled[0] != fields[0] or len(filled[0].split()) > 1):
            text = filled[0]  # A spreadsheet has padded a title or a line such as 'start: A'.
        elif is_table or all(map(_is_plain, set(fields))):
            _check_thousands(line, fields if separator == ";" else ())
            yield Row(line, tuple(fields), is_delimited=True)
            return
    text = _NAMED_NUMBER.sub(" ", re.split(r"\s(?:#|//)", text)[0]).strip().removesuffix(").")
    text = _NETWORKX_DATA.sub(r" \1", text)
    if found := _BOTH_ENDS.fullmatch(text[:300]) or _BARE_ENDS.fullmatch(text):
        yield from (_punctuated(line, part) for part in found.groups())
    elif found := _H_IN_HEAD.fullmatch(text):
        yield from (Row(line, (found[1], found[2]), section="h"), _punctuated(line, found[1] + found[3]))
    elif (row := _punctuated(line, text)).fields:
        yield row


def _delimited(line: Line, text: str, separator: str) -> list[str]:
    try:
        fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=text.count('"') % 2 == 1))
    except csv.Error as error:
        raise line.error(f"the row cannot be read: {error}") from error
    fields = list(itertools.takewhile(lambda field: not field.startswith("# "), map(str.strip, fields)))
    while fields and not fields[-1]:
        fields.pop()
    return fields if '"' in text else [re.sub(r"^'([^']+)'$", r"\1", field) for field in fields]


def _is_plain(field: str) -> bool:
    """Whether it can be one name, and not part of a row such as 'A: B 3, C 4' or '(A, B, 3)'."""
    is_balanced = all(field.count(left) == field.count(right) for left, right in ("()", "[]", "{}"))
    return is_balanced and not re.search(rf"{_ARROW}|[:=]|\s#", field)


def _check_thousands(line: Line, fields: Sequence[str]) -> None:
    """Where semicolons part the fields, a point usually parts thousands."""
    for field in (each for each in fields if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", each)):
        whole, decimal = field.replace(".", ""), field.rstrip("0").rstrip(".").replace(".", ",")
        raise line.error(f"the number {field} could be {whole} or {decimal}; write one of those")


def _punctuated(line: Line, text: str) -> Row:
    if _DECIMAL_COMMA.fullmatch(text):
        return Row(line, tuple(text.split()))
    if found := _COST_IN_ARROW.fullmatch(text[:300]):
        text = f"{found[1]} {found[2]}--{found[4]} {found[5]}: {found[3]}"
    if not (head := _HEAD.fullmatch(text)):
        has_punctuation = re.search(r"[,;|()\[\]{}]", re.sub(_QUOTED, "", text))
        return Row(line, _fields(text) if has_punctuation else tuple(map(_unquoted, _TOKEN.findall(text))))
    name, sign, rest = head.groups()
    forward, backward = sign[-1] in ">→↔", sign[0] in "<←↔"
    mark = ":" if sign in ":=" else "--" if forward == backward else "->" if forward else "<-"
    if "->" in rest and re.search(r"(?i)\d[)\]]$|->\s*(null|nil|none)$", rest):  # A linked list of children.
        rest = re.sub(r"(?i)->\s*(null|nil|none)$", "", rest).replace("->", ",")
    fields = () if rest.strip().lower() in ("-", "none", "null", "nil") else _fields(rest)
    separators = {each.strip() for each in _TOKEN.split(rest.strip(" []{}"))[1:-1]}
    is_paired = any(map(is_number, fields)) and len(fields) > 1 and (len(separators) > 1 or "(" in rest or ":" in rest)
    return Row(line, (_unquoted(name.strip()), *fields), mark, is_paired=is_paired)


def _fields(text: str) -> tuple[str, ...]:
    """Words with only spaces between them are one name."""
    fields: list[str] = []
    end, is_open = 0, False
    for token in _TOKEN.finditer(text):
        is_word = token[0] == _unquoted(token[0]) and not is_number(token[0])
        if is_open and is_word and not text[end : token.start()].strip(" "):
            fields[-1] += f" {token[0]}"
        else:
            fields.append(_unquoted(token[0]))
        end, is_open = token.end(), is_word
    return tuple(fields)


def _unquoted(token: str) -> str:
    return token[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, token) else token


def _without_margin(rows: list[Row]) -> list[Row]:
    """A table may begin in any column of a sheet."""
    tables = [row.fields for row in rows if row.is_delimited and sum(map(bool, row.fields)) > 1]
    margin = min((next(index for index, field in enumerate(fields) if field) for fields in tables), default=0)
    return [
        replace(row, fields=row.fields[margin:]) if row.is_delimited and not any(row.fields[:margin]) else row
        for row in rows
    ] if margin else rows  # fmt: skip
