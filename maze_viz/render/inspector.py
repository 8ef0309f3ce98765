"""The inspector: the frontier in true order, the pseudocode with this step lit, and the guarantee."""

from pygame import Rect

from maze_viz.maze import Cell
from maze_viz.render.canvas import HEADING, KEY, MONO, STRONG, Canvas
from maze_viz.render.fonts import Style
from maze_viz.render.scene import Inspection
from maze_viz.teaching.guarantee import Guarantee
from maze_viz.teaching.table import MOST_ROWS, Table

WIDTH = 320
# In layout units.
_HEADING, _ROW, _TABLE_EXTRAS, _CODE_LINE, _CARD_LINE, _CARD_EXTRAS = 32, 25, 38, 21, 17, 42
_LEAST_ROWS = 3
_CARD_TEXT = Style(13)


def draw_inspector(canvas: Canvas, inspection: Inspection, area: Rect, hovered: Cell | None = None) -> dict[Cell, Rect]:
    """Returns where each row of the table went. When space is short the table gives up rows, and then all shrinks."""
    room = area.height / canvas.scale
    for shrink in (1, 0.94, 0.88, 0.82, 0.76, 0.7):
        small = Canvas(canvas.surface, canvas.theme, canvas.scale * shrink, canvas.fonts)
        card = _card_lines(small, inspection.guarantee, area.width - small.px(26))
        code_height = _HEADING + _CODE_LINE * len(inspection.pseudocode) if inspection.pseudocode else 0
        card_height = _CARD_EXTRAS + _CARD_LINE * len(card)
        spare = (
            room / shrink - code_height - _HEADING - card_height - (_HEADING + _TABLE_EXTRAS) * bool(inspection.table)
        )
        if spare >= _LEAST_ROWS * _ROW * bool(inspection.table):
            break

    px, y = small.px, area.top
    places: dict[Cell, Rect] = {}
    if inspection.table:
        rows = max(1, min(MOST_ROWS, int(spare // _ROW)))
        places = _draw_table(small, inspection.table, area, rows, hovered)
        y += px(_HEADING + _TABLE_EXTRAS + rows * _ROW)
    if inspection.pseudocode:
        _draw_pseudocode(small, inspection.pseudocode, Rect(area.left, y, area.width, px(code_height)))
    y += px(code_height)
    small.text("GUARANTEE", HEADING, "muted", (area.left, y + px(19)))
    _draw_guarantee(small, inspection.guarantee, card, Rect(area.left, y + px(_HEADING), area.width, px(card_height)))
    return places


def _draw_table(canvas: Canvas, table: Table, area: Rect, most: int, hovered: Cell | None) -> dict[Cell, Rect]:
    px, (first_column, *columns), rows = canvas.px, table.columns, table.rows[:most]
    canvas.text(table.heading.upper(), HEADING, "muted", (area.left, area.top + px(19)), room=area.width)
    pitch, top = px(54), area.top + px(_HEADING + 20)
    longest = max((value for row in rows for value in row.values), key=len, default="")
    style = canvas.fitted(longest, MONO, pitch - px(5), 0.6)
    rights = [area.right - px(10) - pitch * index for index in reversed(range(len(columns)))]
    canvas.text(first_column, KEY, "muted", (area.left + px(10), top - px(11)))
    for column, right in zip(columns, rights, strict=True):
        canvas.text(column, KEY, "muted", (right, top - px(11)), "right")

    places: dict[Cell, Rect] = {}
    for index, row in enumerate(rows):
        line = Rect(area.left, top + px(index * _ROW), area.width, px(_ROW - 2))
        if row.cell:
            places.setdefault(row.cell, line)
        is_hovered, label = row.cell is not None and row.cell == hovered, "" if index else table.first_row_label
        if label or is_hovered:
            canvas.box(line, "hover" if is_hovered else "good_card", 6)
        values_from = rights[0] - canvas.width(row.values[0], style) if columns else line.right
        room = (rights[0] - pitch if columns else line.right) - line.left - px(6)
        name = canvas.text(row.name, canvas.fitted(row.name, MONO, room), "text", (line.left + px(10), line.centery))
        if label and name.right + px(12) + canvas.width(label, Style(12)) < values_from:
            canvas.text(label, Style(12), "text" if is_hovered else "good", (name.right + px(8), line.centery))
        for value, right in zip(row.values, rights, strict=True):
            canvas.text(value, style, "text", (right, line.centery), "right")
    rest = f"and {table.total - len(rows):,} more" if table.total > len(rows) else "" if rows else "empty"
    canvas.text(rest, Style(12), "muted", (area.left + px(10), top + px(9 + len(rows) * _ROW)))
    return places


def _draw_pseudocode(canvas: Canvas, lines: list[tuple[str, bool]], area: Rect) -> None:
    px = canvas.px
    canvas.text("PSEUDOCODE", HEADING, "muted", (area.left, area.top + px(19)))
    style = canvas.fitted(max((text for text, _ in lines), key=len), MONO, area.width - px(12), 0.6)
    for index, (text, lit) in enumerate(lines):
        line = Rect(area.left, area.top + px(_HEADING + _CODE_LINE * index), area.width, px(_CODE_LINE - 1))
        if lit:
            canvas.box(line, "caution_card", 5)
        canvas.text(text, style, "caution" if lit else "text", (line.left + px(7), line.centery))


def _card_lines(canvas: Canvas, guarantee: Guarantee, room: int) -> list[tuple[str, str]]:
    """The card's text as lines, each with its colour."""
    paragraphs = [(guarantee.detail, "text")]
    for check in guarantee.checks:
        paragraphs.append(
            (f"{check.condition} {'holds' if check.holds else 'fails'}", "good" if check.holds else "bad")
        )
        paragraphs += [(check.evidence, "text")] * bool(check.evidence)
    return [(line, role) for text, role in paragraphs for line in canvas.wrap(text, _CARD_TEXT, room)]


def _draw_guarantee(canvas: Canvas, guarantee: Guarantee, lines: list[tuple[str, str]], card: Rect) -> None:
    px = canvas.px
    tone = {True: "good", False: "caution", None: ""}[guarantee.cheapest]
    canvas.box(card, f"{tone}_card" if tone else "control", 9)
    inner = card.inflate(-px(26), 0)
    style = canvas.fitted(guarantee.headline, STRONG, inner.width)
    canvas.text(guarantee.headline, style, tone or "text", (inner.left, card.top + px(19)))
    for index, (line, role) in enumerate(lines):
        canvas.text(line, _CARD_TEXT, role, (inner.left, card.top + px(41 + _CARD_LINE * index)))
