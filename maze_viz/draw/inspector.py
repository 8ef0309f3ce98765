"""The inspector: the frontier in true order, the pseudocode with this step lit, and the guarantee."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Rect

from maze_viz.core.world import Place
from maze_viz.draw.canvas import HEADING, KEY, MONO, STRONG, Canvas
from maze_viz.draw.fonts import Style
from maze_viz.draw.scene import Inspection
from maze_viz.explain.formula import MOST_TERMS, Formula
from maze_viz.explain.guarantee import Guarantee
from maze_viz.explain.table import MOST_ROWS, Table
from maze_viz.search.ties import name_key

WIDTH = 320
# In layout units.
_HEADING, _ROW, _TABLE_EXTRAS, _CODE_LINE, _CARD_LINE, _CARD_EXTRAS = 32, 25, 38, 21, 17, 42
_FORMULA_LINE, _LEAST_ROWS, _DETAIL = 18, 3, 15
_CARD_TEXT, _DETAIL_TEXT = Style(13), Style(11.5)


@dataclass(frozen=True)
class _Section:
    """A part under the tables. Its height is in layout units."""

    height: int
    draw: Callable[[Rect], None]


class ShownRow(NamedTuple):
    """For whoever must point at it."""

    rect: Rect
    place: Place
    nodes: tuple[int, ...]  # Its own, and those of the rows that read the same.


def draw_inspector(canvas: Canvas, inspection: Inspection, area: Rect, hovered: Place | None = None) -> list[ShownRow]:
    """Returns where each row of a table went. When space is short the tables give up rows, and then all shrinks."""
    tables = [table for table in (inspection.table, inspection.second_table) if table]
    pitch = _ROW + _DETAIL * any(table.has_details for table in tables)
    for shrink in (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64):
        small = Canvas(canvas.surface, canvas.theme, canvas.scale * shrink, canvas.fonts)
        sections = _sections(small, inspection, area.width)
        spare = (
            area.height / small.scale - sum(each.height for each in sections) - (_HEADING + _TABLE_EXTRAS) * len(tables)
        )
        if spare >= _LEAST_ROWS * pitch * len(tables):
            break

    y = area.top
    shown: list[ShownRow] = []
    for table in tables:
        least = _LEAST_ROWS if table.hides_order else 1  # One row alone would be the answer.
        rows = max(least, min(MOST_ROWS, int(spare // pitch // len(tables))))
        rect = Rect(area.left, y, area.width, small.px(_HEADING + _TABLE_EXTRAS + rows * pitch))
        shown += _draw_table(small, table, rect, rows, hovered)
        y = rect.bottom
    for section in sections:
        section.draw(rect := Rect(area.left, y, area.width, small.px(section.height)))
        y = rect.bottom
    return shown


def _sections(canvas: Canvas, inspection: Inspection, width: int) -> list[_Section]:
    sections = []
    if formula := inspection.formula:
        lines = len(formula.lines) + (1 + MOST_TERMS) * (formula.subject is not None)
        sections.append(_Section(_HEADING + _FORMULA_LINE * lines, partial(_draw_formula, canvas, formula)))
    if code := tuple(inspection.pseudocode):
        sections.append(_Section(_HEADING + _CODE_LINE * len(code), canvas.remembering(_draw_pseudocode, code)))
    if guarantee := inspection.guarantee:
        height = _HEADING + _CARD_EXTRAS + _CARD_LINE * len(_card_lines(canvas, guarantee, width))
        sections.append(_Section(height, canvas.remembering(_draw_guarantee, guarantee)))
    return sections


def _draw_table(canvas: Canvas, table: Table, area: Rect, most: int, hovered: Place | None) -> list[ShownRow]:
    px, (first_column, *columns), rows = canvas.px, table.columns, table.rows[:most]
    if table.hides_order:
        rows = sorted(rows, key=lambda row: (name_key(row.name), row.detail, row.values))
    canvas.text(table.heading.upper(), HEADING, "muted", (area.left, area.top + px(19)), room=area.width)
    top, row_pitch = area.top + px(_HEADING + 20), _ROW + _DETAIL * table.has_details
    has_long_names = any(len(row.name) > 13 for row in table.rows)
    pitch = px(54 if not has_long_names or any(len(column) > 1 for column in columns) else 40)
    longest = max((value for row in rows for value in row.values), key=len, default="")
    style = canvas.fitted(longest, MONO, pitch - px(5), 0.6)
    rights = [area.right - px(10) - pitch * index for index in reversed(range(len(columns)))]
    canvas.text(first_column, KEY, "muted", (area.left + px(10), top - px(11)))
    for column, right in zip(columns, rights, strict=True):
        canvas.text(column, KEY, "muted", (right, top - px(11)), "right")

    shown = []
    for index, row in enumerate(rows):
        line = Rect(area.left, top + px(index * row_pitch), area.width, px(_ROW - 2))
        whole = line.move_to(height=px(row_pitch - 2))
        if row.place:
            shown.append(ShownRow(whole, row.place, tuple(each.node for each in rows if each == row)))
        is_hovered, label = row.place is not None and row.place == hovered, "" if index else table.first_row_label
        if label or is_hovered:
            canvas.box(whole, "hover" if is_hovered else "good_card", 6)
        if row.detail:
            detail = _shortened(canvas, row.detail, line.width - px(20))
            canvas.text(
                detail, _DETAIL_TEXT, "muted", (line.left + px(10), line.bottom + px(4)), room=line.width - px(20)
            )
        values_from = rights[0] - canvas.width(row.values[0], style) if columns else line.right
        room = (
            values_from - line.left - px(34 if row.name[-1:].isdigit() and has_long_names else 18)
        )  # Not one row of digits.
        name = canvas.text(
            row.name, canvas.fitted(row.name, MONO, room), "text", (line.left + px(10), line.centery), room=room
        )
        if label and name.right + px(12) + canvas.width(label, Style(12)) < values_from:
            canvas.text(label, Style(12), "text" if is_hovered else "good", (name.right + px(8), line.centery))
        for value, right in zip(row.values, rights, strict=True):
            canvas.text(value, style, "text", (right, line.centery), "right")
    rest = f"and {table.total - len(rows):,} more" if table.total > len(rows) else "" if rows else "empty"
    canvas.text(rest, Style(12), "muted", (area.left + px(10), top + px(9 + len(rows) * row_pitch)))
    return shown


def _shortened(canvas: Canvas, path: str, room: int) -> str:
    """A path that is too long loses its beginning, since its end is what tells it from the others."""
    parts = path.split(" › ")
    while path.startswith("via") and len(parts) > 1 and canvas.width(path, _DETAIL_TEXT) > room:
        del parts[0]
        path = " › ".join(["via …", *parts])
    return path


def _draw_formula(canvas: Canvas, formula: Formula, area: Rect) -> None:
    px = canvas.px
    canvas.text(formula.heading.upper(), HEADING, "muted", (area.left, area.top + px(19)), room=area.width)
    rows = (
        Rect(area.left, area.top + px(_HEADING + _FORMULA_LINE * index), area.width, px(_FORMULA_LINE - 1))
        for index in itertools.count()
    )
    style = canvas.fitted(max(formula.lines, key=len), KEY, area.width - px(12))
    for text, row in zip(formula.lines, rows, strict=False):
        canvas.text(text, style, "text", (row.left + px(7), row.centery))
    if formula.subject:
        canvas.text(formula.subject, _CARD_TEXT, "muted", (area.left + px(7), next(rows).centery), room=area.width)
    for index, (term, row) in enumerate(zip(formula.terms, rows, strict=False)):
        role = "text" if index else "good"
        if not index:
            canvas.box(row, "good_card", 5)
        style = canvas.fitted(f"{term.name} {term.sum}", KEY, row.width - px(16))
        canvas.text(term.name, style, role, (row.left + px(7), row.centery))
        canvas.text(term.sum, style, role, (row.right - px(7), row.centery), "right")


def _draw_pseudocode(canvas: Canvas, lines: Sequence[tuple[str, bool]], area: Rect) -> None:
    px = canvas.px
    canvas.text("PSEUDOCODE", HEADING, "muted", (area.left, area.top + px(19)))
    style = canvas.fitted(max((text for text, _ in lines), key=len), MONO, area.width - px(12), 0.6)
    for index, (text, lit) in enumerate(lines):
        line = Rect(area.left, area.top + px(_HEADING + _CODE_LINE * index), area.width, px(_CODE_LINE - 1))
        if lit:
            canvas.box(line, "caution_card", 5)
        canvas.text(text, style, "caution" if lit else "text", (line.left + px(7), line.centery))


def _card_lines(canvas: Canvas, guarantee: Guarantee, card_width: int) -> list[tuple[str, str]]:
    """The card's text as lines, each with its colour."""
    room = card_width - canvas.px(26)
    paragraphs = [(guarantee.detail, "text")]
    for check in guarantee.checks:
        paragraphs.append(
            (f"{check.condition} {'holds' if check.holds else 'fails'}", "good" if check.holds else "bad")
        )
        paragraphs += [(check.evidence, "text")] * bool(check.evidence)
    return [(line, role) for text, role in paragraphs for line in canvas.wrap(text, _CARD_TEXT, room)]


def _draw_guarantee(canvas: Canvas, guarantee: Guarantee, area: Rect) -> None:
    px, lines = canvas.px, _card_lines(canvas, guarantee, area.width)
    canvas.text("GUARANTEE", HEADING, "muted", (area.left, area.top + px(19)))
    card = Rect(area.left, area.top + px(_HEADING), area.width, area.height - px(_HEADING))
    tone = {True: "good", False: "caution", None: ""}[guarantee.cheapest]
    canvas.box(card, f"{tone}_card" if tone else "control", 9)
    inner = card.inflate(-px(26), 0)
    style = canvas.fitted(guarantee.headline, STRONG, inner.width)
    canvas.text(guarantee.headline, style, tone or "text", (inner.left, card.top + px(19)))
    for index, (line, role) in enumerate(lines):
        canvas.text(line, _CARD_TEXT, role, (inner.left, card.top + px(41 + _CARD_LINE * index)))
