"""The legend: a key for each colour or shape that needs explaining."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from maze_viz.draw import theme as cells
from maze_viz.draw.blocks import Block, lasting, side_by_side, words
from maze_viz.draw.board import Drawn
from maze_viz.draw.canvas import BODY, Canvas
from maze_viz.draw.curves import arrowhead
from maze_viz.draw.scene import LegendEntry, Scene
from maze_viz.draw.shapes import mark_stamp, ring_stamp, shape_stamp
from maze_viz.text import joined, listed, number

_LINE, _SWATCH, _GAP, _SPACE = 25, 18, 8, 18  # In layout units.
_RAMP, _SHORTEST_RAMP, _LONGEST_RAMP = 13, 70, 170


def legend_block(canvas: Canvas, scene: Scene, drawn: Drawn, width: int, *, is_roomy: bool = False) -> Block:
    """Keys run on like words, unless it `is_roomy`. An overlay's scale stands in for the shades that it hides."""
    return lasting(canvas, _legend, (tuple(scene.legend), scene.overlay_label, drawn, width, is_roomy), width)


def _legend(
    canvas: Canvas, legend: Sequence[LegendEntry], overlay: str, drawn: Drawn, width: int, is_roomy: bool
) -> Block:
    keys = _merged([key for key in legend if key.shown or key.shape == "ramp"])
    label = next((key.label for key in keys if key.shape == "ramp"), "")
    keys = [key for key in keys if key.shape != "ramp"]
    ends, colours = ("first", "last"), range(cells.SHADE, cells.SCALE)
    if drawn.scale:
        low, high = (number(round(end, 1)) for end in drawn.scale)
        label, ends, colours = overlay.partition(" ")[0], (low, high), range(cells.SCALE, cells.SETS)
    note = joined("" if drawn.scale and not drawn.hidden else drawn.hidden or overlay, drawn.remark)
    px, indent = canvas.px, canvas.px(_SWATCH + _GAP)
    entries = [(_key(canvas, key, width), indent + canvas.width(key.label, BODY)) for key in keys]
    if label:
        ramp = _ramp(canvas, label, ends, colours, width, is_roomy=is_roomy)
        entries.append((ramp, canvas.width(" ".join([label, *ends]), BODY) + px(_SHORTEST_RAMP + 16)))
    if note:
        entries.append((words(canvas, note, BODY, "muted", width), canvas.width(note, BODY)))
    return _flowing(canvas, entries, width, is_roomy=is_roomy)


def _merged(keys: Sequence[LegendEntry]) -> list[LegendEntry]:
    """In a race, one mark may have a meaning for each run."""
    meanings: dict[tuple[str | int, str], list[str]] = {}
    for key in keys:
        labels = meanings.setdefault((key.colour, key.shape), [])
        labels.append(key.label.lower() if labels else key.label)
    return [LegendEntry(listed(labels, "or"), *mark) for mark, labels in meanings.items()]


def _flowing(canvas: Canvas, entries: list[tuple[Block, int]], width: int, *, is_roomy: bool) -> Block:
    """Each entry comes with the width that it needs. The last on a line has the rest of that line."""
    placed, x, y, bottom = list[tuple[Block, Rect]](), 0, 0, 0
    for block, need in entries:
        if x and (is_roomy or x + need > width):
            x, y = 0, bottom + canvas.px(5 if is_roomy else 0)
        elif x:
            placed[-1][1].width = x - placed[-1][1].left - canvas.px(_SPACE)
        placed.append((block, Rect(x, y + max(0, canvas.px(_LINE) - block.height) // 2, width - x, block.height)))
        x, bottom = x + need + canvas.px(_SPACE), max(bottom, y + max(block.height, canvas.px(_LINE)))

    def draw(area: Rect) -> None:
        for block, place in placed:
            block.draw(place.move(area.topleft))

    return Block(bottom, draw)


def _key(canvas: Canvas, key: LegendEntry, width: int) -> Block:
    indent, side = canvas.px(_SWATCH + _GAP), canvas.px(_SWATCH)
    swatch = Block(side, lambda area: _draw_swatch(canvas, key, Rect(area.left, area.top + 1, side, side)))
    return side_by_side(swatch, words(canvas, key.label, BODY, "text", width - indent), indent)


def _ramp(
    canvas: Canvas, label: str, ends: tuple[str, str], colours: range, width: int, *, is_roomy: bool = False
) -> Block:
    """On one line if there is room. Otherwise its label is above it, and if it `is_roomy` its ends are below."""
    px, line = canvas.px, canvas.px(_LINE - 4)
    indent = canvas.width(label, BODY) + px(10) if label else 0
    before, after = (0, 0) if is_roomy else (canvas.width(end, BODY) + px(6) for end in ends)
    is_under = bool(label) and (is_roomy or indent + before + after + px(_SHORTEST_RAMP - 6) > width)

    def draw(area: Rect) -> None:
        y = area.top + px(_LINE) // 2
        canvas.text(label, BODY, "text", (area.left, y))
        left, y = (area.left, y + line) if is_under else (area.left + indent, y)
        length = min(px(_LONGEST_RAMP), area.right - left - before - after)
        bar = Rect(left + before, y - px(_RAMP / 2), length, px(_RAMP))
        for index, colour in enumerate(colours):
            first, stop = (bar.left + length * each // len(colours) for each in (index, index + 1))
            canvas.fill(Rect(first, bar.top, stop - first, bar.height), canvas.theme.cell_colours[colour])
        canvas.text(ends[0], BODY, "muted", (left, y + line * is_roomy))
        canvas.text(ends[1], BODY, "muted", (bar.right + after, y + line * is_roomy), "right")

    return Block(px(_LINE) + line * (is_under + is_roomy), draw)


def _draw_swatch(canvas: Canvas, key: LegendEntry, swatch: Rect) -> None:
    side, theme = swatch.width, canvas.theme
    if isinstance(key.colour, int) and key.colour in cells.MARKS:
        canvas.box(swatch, "floor", 5)  # A dark edge would be lost on a dark stage.
        rim = canvas.px(1.2)
        canvas.stamp([(mark_stamp(key.colour, side - 2 * rim, theme), swatch.move(rim, rim).topleft)])
        return
    colour = theme.cell_colours[key.colour] if isinstance(key.colour, int) else theme[key.colour]
    canvas.box(swatch, colour if key.shape == "cell" else "floor", 4)  # A shape lies on floor, as on the board.
    inner = swatch.inflate(-2 * canvas.px(1.5), -2 * canvas.px(1.5))
    if key.shape in ("line", "dashes"):
        stroke = Rect(inner.left, inner.centery - canvas.px(1.5), inner.width, canvas.px(3.5))
        canvas.fill(stroke, colour)
        if key.shape == "dashes":
            canvas.fill(stroke.inflate(-inner.width * 3 // 4, 0), theme["floor"])
    elif key.shape == "arrow":
        arrowhead(canvas, colour, Vector2(swatch.center), Vector2(1, 0), side * 0.6)
    elif key.shape == "ring":
        canvas.stamp([(ring_stamp(inner.width, canvas.px(2.5), theme), inner.topleft)])
    elif key.shape != "cell":
        canvas.stamp([(shape_stamp(key.shape, inner.width, theme), inner.topleft)])
