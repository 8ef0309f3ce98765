"""Blocks of text whose height is known before they are drawn, so that a layout can be tried for size."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import Rect

from maze_viz.draw.canvas import LINE, Canvas
from maze_viz.draw.fonts import Style

_MOST_KEPT = 200


class Block(NamedTuple):
    height: int  # In pixels.
    draw: Callable[[Rect], None] = lambda area: None


def words(canvas: Canvas, text: str, style: Style, role: str, width: int) -> Block:
    """Wrapped, and never cut short."""
    if not text:
        return Block(0)
    lines = [line for part in text.split("\n") if part for line in canvas.wrap(part, style, width)]
    pitch = canvas.px(style.size * (LINE if style.size < 20 else 1.15))

    def draw(area: Rect) -> None:
        for index, line in enumerate(lines):
            canvas.text(line, style, role, (area.left, area.top + pitch * index + pitch // 2))

    return Block(pitch * len(lines), draw)


def stacked(blocks: Sequence[Block], gap: int = 0) -> Block:
    """One under another. An empty block takes no gap."""
    blocks = [block for block in blocks if block.height]

    def draw(area: Rect) -> None:
        top = area.top
        for block in blocks:
            block.draw(Rect(area.left, top, area.width, block.height))
            top += block.height + gap

    return Block(max(0, sum(block.height + gap for block in blocks) - gap), draw)


def side_by_side(first: Block, second: Block, indent: int) -> Block:
    def draw(area: Rect) -> None:
        first.draw(area.move_to(width=indent))
        second.draw(Rect(area.left + indent, area.top, area.width - indent, area.height))

    return Block(max(first.height, second.height), draw)


def lasting(canvas: Canvas, make: Callable[..., Block], arguments: tuple[Hashable, ...], width: int) -> Block:
    """`make(canvas, *arguments)`, for words that seldom change. Its height is kept, and so are its pixels."""
    heights, key = canvas.fonts.kept("heights"), (make, arguments, canvas.scale)
    if len(heights) > _MOST_KEPT:
        heights.clear()
    if key not in heights:
        heights[key] = make(canvas, *arguments).height
    size = width, heights[key]
    return Block(size[1], lambda area: canvas.remembering(_draw_made, key[:2])(area.move_to(size=size)))


def _draw_made(canvas: Canvas, recipe: tuple[Callable[..., Block], tuple[Hashable, ...]], area: Rect) -> None:
    recipe[0](canvas, *recipe[1]).draw(area)
