"""The band at the foot of a narrated frame: the step's sentence, the verdict, or a race's scores."""

from pygame import Rect

from maze_viz.draw.blocks import Block, stacked, words
from maze_viz.draw.canvas import BODY, LINE, STRONG, Canvas
from maze_viz.draw.scene import Scene

_PADDING, _MARGIN, _ROW = 6, 14, 21  # In layout units.
_USUAL_LINES, _MOST_LINES = 3, 7


def band_height(canvas: Canvas, scene: Scene, width: int) -> int:
    """The same at every step, so that the boards keep their size."""
    room, runs = width - 2 * canvas.px(_MARGIN), len(scene.panes)
    needs = [words(canvas, text, BODY, "text", room).height for text in scene.long_captions]
    line = canvas.px(BODY.size * LINE)
    height = min(max(needs), line * _MOST_LINES) if needs else line * max(_USUAL_LINES, min(2 * runs, _MOST_LINES))
    return max(height, canvas.px(_ROW) * (runs + 1) if runs > 1 else 0) + 2 * canvas.px(_PADDING)


def draw_band(canvas: Canvas, scene: Scene, area: Rect) -> None:
    if not (scene.caption or scene.table):
        return
    canvas.box(area, f"{scene.tone}_card" if scene.tone else "panel", 9)
    inner = area.inflate(-2 * canvas.px(_MARGIN), 0)
    if scene.table:
        _draw_table(canvas, scene.table, inner)
        return
    for shrink in (1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.5, 0.4):
        block = _caption(canvas.scaled(canvas.scale * shrink), scene, inner.width)
        if block.height <= area.height - canvas.px(4):
            break
    block.draw(inner.move_to(top=area.centery - block.height // 2))


def _caption(canvas: Canvas, scene: Scene, width: int) -> Block:
    caption = words(canvas, scene.caption, STRONG if scene.tone else BODY, scene.tone or "text", width)
    return stacked([caption, words(canvas, scene.last_step if scene.tone else "", BODY, "text", width)])


def _draw_table(canvas: Canvas, table: list[tuple[str, ...]], area: Rect) -> None:
    px = canvas.px
    widths = [max(canvas.width(text, BODY) for text in column) + px(26) for column in zip(*table, strict=True)]
    top = area.centery - px(_ROW) * (len(table) - 1) // 2
    for index, (name, *figures) in enumerate(table):
        y, right = top + px(_ROW) * index, area.right
        for figure, heading, width in reversed(list(zip(figures, table[0][1:], widths[1:], strict=True))):
            role = "muted" if not index else "text" if heading != "Gap" else "good" if figure == "0" else "caution"
            canvas.text(figure, BODY, role, (right, y), "right")
            right -= width
        canvas.text(name, canvas.fitted(name, BODY, right - area.left, 0.4), "text", (area.left, y))
