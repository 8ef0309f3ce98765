"""The inspector: the frontier in true order, the pseudocode with this step lit, and the guarantee."""

from pygame import Rect

from maze_viz.maze import Cell
from maze_viz.render.canvas import HEADING, KEY, MONO, SMALL, STRONG, Canvas
from maze_viz.render.fonts import Style
from maze_viz.render.scene import Inspection
from maze_viz.teaching.guarantee import Guarantee
from maze_viz.teaching.table import MOST_ROWS, Table

WIDTH = 320
_ROW, _CODE_LINE, _HEADING, _CARD = 27, 24, 34, 104


def draw_inspector(canvas: Canvas, inspection: Inspection, area: Rect, hovered: Cell | None = None) -> dict[Cell, Rect]:
    """Returns where each frontier row went. The frontier gives up rows when space is short."""
    px = canvas.px
    code_height = px(_HEADING + _CODE_LINE * len(inspection.pseudocode)) if inspection.pseudocode else 0
    room = area.height - code_height - px(_HEADING + _CARD) - px(_HEADING + 22 + 18)
    rows = max(1, min(MOST_ROWS, room // px(_ROW)))
    places: dict[Cell, Rect] = {}
    y = area.top
    if inspection.table:
        places = _draw_table(canvas, inspection.table, area, rows, hovered)
        y += px(_HEADING + 22 + 18) + rows * px(_ROW)
    if inspection.pseudocode:
        _draw_pseudocode(canvas, inspection.pseudocode, Rect(area.left, y, area.width, code_height))
    y += code_height
    canvas.text("GUARANTEE", HEADING, "muted", (area.left, y + px(20)))
    _draw_guarantee(canvas, inspection.guarantee, Rect(area.left, y + px(_HEADING), area.width, px(_CARD)))
    return places


def _draw_table(canvas: Canvas, table: Table, area: Rect, most: int, hovered: Cell | None) -> dict[Cell, Rect]:
    px, (first_column, *columns) = canvas.px, table.columns
    canvas.text(table.heading.upper(), HEADING, "muted", (area.left, area.top + px(20)))
    rows = table.rows[:most]
    texts = [row.values for row in rows]
    pitch = px(54)
    style = canvas.fitted(max((text for row in texts for text in row), key=len, default=""), MONO, pitch - px(5), 0.6)
    rights = [area.right - px(10) - pitch * index for index in reversed(range(len(columns)))]
    y = area.top + px(_HEADING + 9)
    canvas.text(first_column, KEY, "muted", (area.left + px(10), y))
    for column, right in zip(columns, rights, strict=True):
        canvas.text(column, KEY, "muted", (right, y), "right")

    places: dict[Cell, Rect] = {}
    for index, (row, numbers) in enumerate(zip(rows, texts, strict=True)):
        line = Rect(area.left, area.top + px(_HEADING + 22) + index * px(_ROW), area.width, px(_ROW - 2))
        if row.cell:
            places.setdefault(row.cell, line)
        is_hovered = row.cell is not None and row.cell == hovered
        is_next = table.first_row_label and not index
        if is_next or is_hovered:
            canvas.box(line, "hover" if is_hovered else "good_card", 6)
        names_end = rights[0] - canvas.width(numbers[0], style) if columns else line.right
        room = (rights[0] - pitch if columns else line.right) - line.left - px(6)
        name = canvas.text(row.name, canvas.fitted(row.name, MONO, room), "text", (line.left + px(10), line.centery))
        if is_next and name.right + px(38) < names_end:
            canvas.text(
                table.first_row_label, Style(12), "text" if is_hovered else "good", (name.right + px(8), line.centery)
            )
        for text, right in zip(numbers, rights, strict=True):
            canvas.text(text, style, "text", (right, line.centery), "right")
    rest = f"and {table.total - len(rows):,} more" if table.total > len(rows) else "" if rows else "empty"
    canvas.text(rest, Style(12), "muted", (area.left + px(10), area.top + px(_HEADING + 31) + len(rows) * px(_ROW)))
    return places


def _draw_pseudocode(canvas: Canvas, lines: list[tuple[str, bool]], area: Rect) -> None:
    px = canvas.px
    canvas.text("PSEUDOCODE", HEADING, "muted", (area.left, area.top + px(20)))
    style = canvas.fitted(max((text for text, _ in lines), key=len), MONO, area.width - px(14))
    for index, (text, lit) in enumerate(lines):
        line = Rect(area.left, area.top + px(_HEADING + _CODE_LINE * index), area.width, px(_CODE_LINE - 1))
        if lit:
            canvas.box(line, "caution_card", 6)
        canvas.text(text, style, "caution" if lit else "text", (line.left + px(8), line.centery))


def _draw_guarantee(canvas: Canvas, guarantee: Guarantee, card: Rect) -> None:
    px = canvas.px
    tone = {True: "good", False: "caution", None: ""}[guarantee.cheapest]
    canvas.box(card, f"{tone}_card" if tone else "control", 9)
    inner = card.inflate(-px(26), 0)
    style = canvas.fitted(guarantee.headline, STRONG, inner.width)
    canvas.text(guarantee.headline, style, tone or "text", (inner.left, card.top + px(20)))
    canvas.paragraph(
        guarantee.detail, SMALL, "text", Rect(inner.left, card.top + px(32), inner.width, card.height - px(38))
    )
