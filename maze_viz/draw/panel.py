"""The words of a frame: the heading, the counters or a race's bars, and the legend.

They stand in a column beside the boards, or in a strip under them.
"""

from dataclasses import replace
from typing import NamedTuple

from pygame import Rect

from maze_viz.draw import theme as cells
from maze_viz.draw.blocks import Block, lasting, side_by_side, stacked, words
from maze_viz.draw.board import Drawn
from maze_viz.draw.canvas import BODY, STRONG, Canvas
from maze_viz.draw.fonts import Style
from maze_viz.draw.legend import legend_block
from maze_viz.draw.scene import Scene
from maze_viz.text import joined

SUBHEADING = Style(19, "bold")
_LARGE, _MEDIUM, _DETAIL = 38, 26, Style(16)
_GAP, _INSET, _WIDE_STRIP = 22, 142, 680
_COUNTERS = 270, 175  # Their room in a strip: three in the window, and two on a slide.
_SHRINKS = (0.92, 0.84, 0.76, 0.68, 0.6, 0.5, 0.4)


class _Fit(NamedTuple):
    """A way to set a column. They are tried from the roomiest on."""

    is_roomy: bool
    is_large: bool
    has_legend: bool = True
    shrink: float = 1
    has_close_bars: bool = False  # They make room for a note that was not foreseen.


def draw_column(canvas: Canvas, scene: Scene, drawn: Drawn, area: Rect, *, has_inset: bool = False) -> Rect:
    """The legend stands at its foot, or above the room for an inset board, which is returned."""
    is_legend_needed = not (scene.bars or has_inset)  # Bars explain the shades, and an inset matters more.
    fits = [_Fit(True, True), _Fit(False, True), _Fit(False, True, is_legend_needed)]
    fits += [_Fit(False, False, is_legend_needed)]
    fits += [_Fit(False, False, is_legend_needed, shrink, has_close_bars=True) for shrink in (1, *_SHRINKS)]
    inset = canvas.px(_INSET) if has_inset else 0
    for fit in fits:
        upper, legend = _column(canvas, scene, drawn, area.width, fit)
        if upper.height + legend.height + inset <= area.height:
            break
    upper.draw(area)
    legend.draw(area.move_to(top=area.bottom - inset - legend.height))
    return Rect(area.left, area.bottom - inset, area.width, inset)


def column_height(canvas: Canvas, scene: Scene, width: int, *, has_inset: bool) -> int:
    """The least that it needs at any step, with no smaller type."""
    fit = _Fit(False, False, not (scene.bars or has_inset))
    columns = (_column(canvas, each, Drawn(), width, fit) for each in _at_their_fullest(scene))
    return max(upper.height + legend.height for upper, legend in columns) + canvas.px(_INSET if has_inset else 0)


def _column(canvas: Canvas, scene: Scene, drawn: Drawn, width: int, fit: _Fit) -> tuple[Block, Block]:
    canvas = canvas.scaled(canvas.scale * fit.shrink)
    gap = canvas.px(_GAP if fit.is_large else _GAP / 3)
    head = _head(canvas, scene, width, _LARGE if fit.is_large else _MEDIUM)
    figures = _bars(canvas, scene, width, fit.has_close_bars) if scene.bars else _counters(canvas, scene, width, fit)
    upper = stacked([head, figures, _message(canvas, scene, width)], gap)
    legend = legend_block(
        canvas, scene if fit.has_legend else replace(scene, legend=[]), drawn, width, is_roomy=fit.is_roomy
    )
    return upper._replace(height=upper.height + (legend.height and canvas.px(6))), legend


def _at_their_fullest(scene: Scene) -> list[Scene]:
    """With every key, and with each verdict that is to come."""
    every_key = replace(scene, legend=[key._replace(shown=True) for key in scene.legend], caption="", tone="")
    verdicts = [] if scene.is_narrated else scene.long_captions
    return [every_key, *(replace(every_key, caption=text, tone="good") for text in verdicts)]


def strip_height(canvas: Canvas, scene: Scene, width: int) -> int:
    """The same at every step, so that the boards keep their size."""
    return max(_strip(canvas, each, Drawn(), width).height for each in _at_their_fullest(scene))


def draw_strip(canvas: Canvas, scene: Scene, drawn: Drawn, area: Rect) -> None:
    """If it has outgrown its room, it gets smaller type."""
    for shrink in (1, *_SHRINKS):
        block = _strip(canvas.scaled(canvas.scale * shrink), scene, drawn, area.width)
        if block.height <= area.height + canvas.px(4):
            break
    block.draw(area)


def _strip(canvas: Canvas, scene: Scene, drawn: Drawn, width: int) -> Block:
    gap = canvas.px(_GAP)
    if scene.bars:
        left = (width - gap) * 11 // 20
        rest = [
            _head(canvas, scene, width - left - gap, _MEDIUM),
            legend_block(canvas, scene, drawn, width - left - gap),
        ]
        return side_by_side(_bars(canvas, scene, left), stacked(rest, canvas.px(4)), left + gap)
    left = width - min(canvas.px(_COUNTERS[canvas.is_slide]), width // 2)
    # On a wide slide the verdict has a place between the heading and the counters.
    is_between = canvas.is_slide and not scene.is_narrated and width >= canvas.px(_WIDE_STRIP)
    middle = left * 13 // 20 if is_between else left
    head = _head(canvas, scene, middle - gap // 2, _MEDIUM)
    message = _message(canvas, scene, left - middle if is_between else width)
    top = side_by_side(
        side_by_side(head, message, middle) if is_between else head, _counters_across(canvas, scene), left
    )
    return stacked([top, Block(0) if is_between else message, legend_block(canvas, scene, drawn, width)], canvas.px(3))


def _packed(canvas: Canvas, text: str, style: Style, width: int) -> str:
    """With line ends between its parts, where that keeps a part whole."""
    lines: list[str] = []
    for part in filter(None, text.split(" · ")):
        if lines and canvas.width(f"{lines[-1]} · {part}", style) <= width:
            lines[-1] += f" · {part}"
        else:
            lines.append(part)
    return "\n".join(lines)


def _head(canvas: Canvas, scene: Scene, width: int, largest: float) -> Block:
    """Nothing that shapes the run is left out."""
    heading, _, details = scene.title.partition(" · ") if scene.has_heading else ("", "", scene.title)
    return lasting(
        canvas, _lay_out_head, (heading, joined(details, scene.subtitle), scene.third_line, width, largest), width
    )


def _lay_out_head(canvas: Canvas, heading: str, details: str, third_line: str, width: int, largest: float) -> Block:
    sizes = [size for size in (_LARGE, 32, _MEDIUM, 22, 19) if size <= largest]
    longest = max(heading.split(), key=len, default="")

    def suits(style: Style) -> bool:
        lines = len(canvas.wrap(heading, style, width))
        return canvas.width(longest, style) <= width and lines <= (1 if style.size > _MEDIUM else 2)

    style = next(filter(suits, (Style(size, "bold") for size in sizes)), SUBHEADING)
    if heading.count("(") == 1 and canvas.width(heading.partition(" (")[0], style) <= width < canvas.width(
        heading, style
    ):
        heading = heading.replace(" (", "\n(")
    small = _DETAIL if largest == _LARGE else BODY
    return stacked(
        [
            words(canvas, heading, style, "text", width),
            words(canvas, _packed(canvas, details, small, width), small, "muted", width),
            words(canvas, third_line, BODY, "caution", width),
        ],
        canvas.px(2),
    )


def _message(canvas: Canvas, scene: Scene, width: int) -> Block:
    """The verdict, if there is no band for it."""
    if scene.is_narrated:
        return Block(0)
    return words(canvas, scene.caption, STRONG if scene.tone else BODY, scene.tone or "text", width)


def _counters(canvas: Canvas, scene: Scene, width: int, fit: _Fit) -> Block:
    def large(value: str, label: str) -> Block:
        style = canvas.fitted(value, Style(_LARGE, "bold"), width, 0.5)
        number = words(canvas, value, style, "text", 2 * width)._replace(height=canvas.px(_LARGE * 1.1))
        return stacked([number, words(canvas, label, _DETAIL, "muted", width)])

    def on_one_line(value: str, label: str) -> Block:
        def draw(area: Rect) -> None:
            right = canvas.text(value, SUBHEADING, "text", area.midleft).right + canvas.px(6)
            canvas.text(label, canvas.fitted(label, BODY, area.right - right), "muted", (right, area.centery + 1))

        return Block(canvas.px(24), draw)

    blocks = [(large if fit.is_large else on_one_line)(*counter) for counter in scene.panes[0].counters]
    return stacked(blocks, canvas.px(7) if fit.is_large else 0)


def _counters_across(canvas: Canvas, scene: Scene) -> Block:
    counters = [(value, label.removeprefix("on the ")) for value, label in scene.panes[0].counters]

    def draw(area: Rect) -> None:
        right, pitch = area.right, area.width // max(2, len(counters))
        for value, label in reversed(counters):
            style = canvas.fitted(value, Style(_MEDIUM, "bold"), pitch - canvas.px(10), 0.58)
            canvas.text(value, style, "text", (right, area.top + canvas.px(15)), "right")
            canvas.text(label, BODY, "muted", (right, area.top + canvas.px(41)), "right")
            right -= max(pitch, canvas.width(label, BODY) + canvas.px(10))

    return Block(canvas.px(51) if counters else 0, draw)


def _bars(canvas: Canvas, scene: Scene, width: int, are_close: bool = False) -> Block:
    """Each has the shade that its run has reached. It is beside its name if that leaves it room, or else under it."""
    px, bars = canvas.px, scene.bars
    indent = max(canvas.width(bar.name, BODY) for bar in bars) + px(10)
    counts = canvas.width(scene.widest_count, STRONG) + px(7) + canvas.width(scene.widest_count, BODY) + px(8)
    is_beside = indent < width * 0.52 and indent + counts < width * 0.85
    # A search may hold more nodes than any has expanded.
    counts += max(0, max(canvas.width(bar.held, BODY) for bar in bars) - canvas.width(scene.widest_count, BODY))

    def draw_bar(share: float, room: Rect) -> Rect:
        shade = cells.SHADE + min(cells.SHADE_STEPS - 1, int(share * cells.SHADE_STEPS))
        canvas.box(bar := room.move_to(width=max(2, round(room.width * share))), canvas.theme.cell_colours[shade], 4)
        return bar

    def beside_its_name(name: str, count: int, share: float, held: str) -> Block:
        def draw(area: Rect) -> None:
            canvas.text(name, BODY, "text", area.midleft)
            bar = draw_bar(share, Rect(area.left + indent, area.centery - px(9), width - indent - counts, px(18)))
            canvas.text(f"{count:,}", STRONG, "text", (bar.right + px(6), area.centery))
            canvas.text(held, BODY, "muted", (area.left + width, area.centery), "right")

        return Block(px(24 if are_close else 29), draw)

    def under_its_name(name: str, count: int, share: float, held: str) -> Block:
        label = words(canvas, name, BODY, "text", width - counts + px(6))

        def draw(area: Rect) -> None:
            label.draw(area)
            y, column = area.top + label.height - px(10), area.left + width - counts + px(7)
            canvas.text(f"{count:,}", STRONG, "text", (column + canvas.width(scene.widest_count, STRONG), y), "right")
            canvas.text(held, BODY, "muted", (area.left + width, y), "right")
            draw_bar(share, Rect(area.left, area.top + label.height + px(1), width, px(7)))

        return Block(label.height + px(10 if are_close else 12), draw)

    row = beside_its_name if is_beside else under_its_name
    beside = width - canvas.width("held", BODY) - px(8)
    title = words(canvas, scene.bars_title, canvas.fitted(scene.bars_title, SUBHEADING, beside, 0.8), "text", beside)

    def draw_titles(area: Rect) -> None:
        title.draw(area)
        canvas.text("held", BODY, "muted", (area.left + width, area.bottom - px(11)), "right")

    return stacked([Block(title.height, draw_titles), stacked([row(*bar) for bar in bars])], px(5))
