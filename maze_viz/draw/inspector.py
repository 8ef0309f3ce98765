"""The inspector: the frontier in true order, the pseudocode with this step lit, and the guarantee."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from maze_viz.core.world import Place
from maze_viz.draw.blocks import Block, stacked, words
from maze_viz.draw.canvas import BODY, STRONG, Canvas
from maze_viz.draw.motion import eased
from maze_viz.draw.scene import Inspection
from maze_viz.explain.formula import MOST_TERMS, Formula
from maze_viz.explain.guarantee import Guarantee
from maze_viz.explain.table import MOST_ROWS, Row, Table
from maze_viz.search.ties import name_key

WIDTH = 320
# In layout units.
_HEADING, _ROW, _TABLE_EXTRAS, _LINE, _DETAIL, _GAP, _INDENT = 24, 22, 40, 19.5, 17, 7, 6.5


class _Fit(NamedTuple):
    """A way to set the inspector."""

    shrink: float = 1
    detail: int = 0  # Of the guarantee: 2 with its explanation, and 1 with its evidence.
    rows: int = 3  # The least of a table.
    terms: int = MOST_TERMS  # Of a heuristic's formula.
    is_whole: bool = True  # Otherwise a formula takes the pseudocode's place, or else the guarantee goes.


# They are tried in turn. The window's type gets smaller before anything goes, and a slide's only afterwards.
_IN_THE_WINDOW = (*(_Fit(shrink, 2) for shrink in (1, 0.94, 0.88)), *map(_Fit, (0.88, 0.82, 0.76, 0.7, 0.64, 0.56)))
_ON_A_SLIDE = (
    *(_Fit(detail=detail) for detail in (2, 1, 0)),
    _Fit(rows=2, terms=1),
    _Fit(rows=2, is_whole=False),
    *(_Fit(shrink, rows=2, terms=1, is_whole=False) for shrink in (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.56)),
)


class ShownRow(NamedTuple):
    """For whoever must point at it."""

    rect: Rect
    place: Place
    nodes: tuple[int, ...]  # Its own, and those of the rows that read the same.


def draw_inspector(canvas: Canvas, inspection: Inspection, area: Rect, hovered: Place | None = None) -> list[ShownRow]:
    """Returns where each row of a table went. The tables take the room that the rest leaves."""
    tables = [table for table in (inspection.table, inspection.second_table) if table]
    pitch = _ROW + _DETAIL * any(table.has_details for table in tables)
    for fit in _ON_A_SLIDE if canvas.is_slide else _IN_THE_WINDOW:
        small = canvas.scaled(canvas.scale * fit.shrink)
        rest = _sections(small, inspection, area.width, fit)
        spare = (area.height - rest.height) / small.scale - (_HEADING + _TABLE_EXTRAS + _GAP) * len(tables)
        if spare >= fit.rows * pitch * len(tables):
            break

    y = area.top
    shown: list[ShownRow] = []
    for table in tables:
        least = fit.rows if table.hides_order else 1  # One row alone would be the answer.
        rows = max(least, min(MOST_ROWS, int(spare // pitch // len(tables))))
        rect = Rect(area.left, y, area.width, small.px(_HEADING + _TABLE_EXTRAS + _GAP + rows * pitch))
        shown += _draw_table(small, table, rect, rows, hovered, inspection.progress)
        y = rect.bottom
    rest.draw(area.move_to(top=y))
    return shown


def _sections(canvas: Canvas, inspection: Inspection, width: int, fit: _Fit) -> Block:
    sections = []
    if formula := inspection.formula:
        lines = len(formula.lines) + (1 + fit.terms) * (formula.subject is not None)
        formula = formula._replace(terms=formula.terms[: fit.terms])
        sections.append(Block(canvas.px(_HEADING + _LINE * lines), canvas.remembering(_draw_formula, formula)))
    if (code := tuple(inspection.pseudocode)) and (fit.is_whole or not formula):
        sections.append(Block(canvas.px(_HEADING + _LINE * len(code)), canvas.remembering(_draw_pseudocode, code)))
    if (guarantee := inspection.guarantee) and (fit.is_whole or formula):
        height = _card(canvas, guarantee, fit.detail, width).height + 2 * canvas.px(6)
        sections.append(Block(height, canvas.remembering(_draw_guarantee, (guarantee, fit.detail))))
    return stacked(sections, canvas.px(_GAP))


def _draw_heading(canvas: Canvas, heading: str, area: Rect) -> None:
    canvas.text(
        heading, canvas.fitted(heading, STRONG, area.width, 0.5), "muted", (area.left, area.top + canvas.px(12))
    )


def _draw_table(
    canvas: Canvas, table: Table, area: Rect, most: int, hovered: Place | None, progress: float
) -> list[ShownRow]:
    px, (first_column, *columns), rows = canvas.px, table.columns, table.rows[:most]
    if table.hides_order:
        rows = sorted(rows, key=lambda row: (name_key(row.name), row.detail, row.values))
    _draw_heading(canvas, table.heading, area)
    top, pitch = area.top + px(_HEADING + 20), px(_ROW + _DETAIL * table.has_details)
    rights, right = list[int](), area.right - px(8)
    for texts in reversed(list(zip(columns, *(row.values for row in rows), strict=True))):
        rights.insert(0, right)
        right -= max(px(28), *(canvas.width(text, BODY) for text in texts)) + px(14)
    canvas.text(first_column, BODY, "muted", (area.left + px(8), top - px(11)))
    for column, at in zip(columns, rights, strict=True):
        canvas.text(column, BODY, "muted", (at, top - px(11)), "right")

    # The old rows make way before the new ones come, or they would be printed over each other.
    shown, moved, entered = [], eased(progress, 0.15, 0.55), eased(progress, 0.55, 0.9)
    for index, row in enumerate(rows):
        place = Rect(area.left, top + index * pitch, area.width, pitch - 1)
        if row.place:
            shown.append(ShownRow(place, row.place, tuple(each.node for each in rows if each == row)))
        label = "" if index or entered < 1 else table.first_row_label
        if row.node in table.order_before:
            place = place.move(0, round((min(most, table.order_before.index(row.node)) - index) * pitch * (1 - moved)))
        elif table.order_before:  # A new row comes in from the side.
            place = place.move(round(area.width * (1 - entered)), 0)
        with canvas.clipped(Rect(area.left, top, area.width, most * pitch)):
            if label or (row.place is not None and row.place == hovered):
                canvas.box(place, "hover" if row.place == hovered else "good_card", 6)
            role = "muted" if table.cut is not None and index >= table.cut else "text"
            _draw_row(canvas, row, label, role, place, [at - area.right for at in (right + px(6), *rights)])
        if index == table.cut:
            canvas.fill(Rect(area.left, top + index * pitch - px(1.5), area.width, px(2)), canvas.theme["bad"])
    rest = f"and {table.total - len(rows):,} more" if table.total > len(rows) else "" if rows else "empty"
    canvas.text(rest, BODY, "muted", (area.left + px(8), top + px(10) + len(rows) * pitch))
    canvas.text(table.footnote, BODY, "muted", (area.right - px(8), top + px(10) + len(rows) * pitch), "right")
    return shown


def _draw_row(canvas: Canvas, row: Row, label: str, role: str, place: Rect, rights: list[int]) -> None:
    """`rights` are measured from the right edge: where the name must end, and then each value."""
    px = canvas.px
    left, y, (end, *rights) = place.left + px(8), place.top + px(_ROW / 2), [place.right + at for at in rights]
    name = canvas.text(row.name, canvas.fitted(row.name, BODY, end - left, 0.5), role, (left, y), room=end - left)
    if name.right + px(8) + canvas.width(label, BODY) < end:
        canvas.text(label, BODY, "good", (name.right + px(8), y))
    for value, right in zip(row.values, rights, strict=True):
        canvas.text(value, BODY, role, (right, y), "right")
    if row.detail:
        room = place.width - px(16)
        canvas.text(_shortened(canvas, row.detail, room), BODY, "muted", (left, y + px(_DETAIL)), room=room)


def _shortened(canvas: Canvas, path: str, room: int) -> str:
    """A path that is too long loses its beginning, since its end is what tells it from the others."""
    parts = path.split(" › ")
    while path.startswith("via") and len(parts) > 1 and canvas.width(path, BODY) > room:
        del parts[0]
        path = " › ".join(["via …", *parts])
    return path


def _line(canvas: Canvas, area: Rect, index: int) -> Rect:
    return Rect(area.left, area.top + canvas.px(_HEADING + _LINE * index), area.width, canvas.px(_LINE) - 1)


def _draw_formula(canvas: Canvas, formula: Formula, area: Rect) -> None:
    indent = canvas.px(_INDENT)
    _draw_heading(canvas, formula.heading, area)
    for index, text in enumerate([*formula.lines, formula.subject or ""]):
        style, role = canvas.fitted(text, BODY, area.width - 2 * indent, 0.5), "text"
        role = "muted" if index == len(formula.lines) else role
        canvas.text(text, style, role, _line(canvas, area, index).move(indent, 0).midleft)
    for index, term in enumerate(formula.terms):
        row, role = _line(canvas, area, len(formula.lines) + 1 + index), "text" if index else "good"
        if not index:
            canvas.box(row, "good_card", 5)
        style = canvas.fitted(f"{term.name} {term.sum}", BODY, row.width - 3 * indent, 0.5)
        canvas.text(term.name, style, role, (row.left + indent, row.centery))
        canvas.text(term.sum, style, role, (row.right - indent, row.centery), "right")


def _draw_pseudocode(canvas: Canvas, lines: Sequence[tuple[str, bool]], area: Rect) -> None:
    _draw_heading(canvas, "Pseudocode", area)
    for index, (text, lit) in enumerate(lines):
        line, code = _line(canvas, area, index), text.lstrip()
        indent = canvas.px(_INDENT + 5 * (len(text) - len(code)))
        if lit:
            canvas.box(line, "caution_card", 5)
        style = canvas.fitted(code, BODY, line.width - indent, 0.5)
        canvas.text(code, style, "caution" if lit else "text", (line.left + indent, line.centery))


def _card(canvas: Canvas, guarantee: Guarantee, detail: int, width: int) -> Block:
    room, tone = width - 2 * canvas.px(10), {True: "good", False: "caution", None: "text"}[guarantee.cheapest]
    paragraphs = [(guarantee.detail if detail > 1 else "", "text")]
    for check in guarantee.checks:
        condition = check.condition if detail else check.condition.partition(",")[0] + ":"
        paragraphs.append((f"{condition} {'holds' if check.holds else 'fails'}", "good" if check.holds else "bad"))
        paragraphs.append((check.evidence if detail else "", "text"))
    headline = words(canvas, guarantee.headline, STRONG, tone, room)
    return stacked([headline, *(words(canvas, text, BODY, role, room) for text, role in paragraphs)])


def _draw_guarantee(canvas: Canvas, shown: tuple[Guarantee, int], area: Rect) -> None:
    canvas.box(area, {True: "good_card", False: "caution_card", None: "control"}[shown[0].cheapest], 9)
    _card(canvas, *shown, area.width).draw(area.move(canvas.px(10), canvas.px(6)))
