"""The strip of small boards under a search over (cell, items left): one for each set of items left."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pygame import Rect

from maze_viz.draw.canvas import BODY, STRONG, Canvas
from maze_viz.draw.view import Array, View
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.view import ground
from maze_viz.worlds.maze.view.projection import Projection

_HEADING_WIDTH, _GAP, _LABEL = 92, 6, 21


class ItemLayer(NamedTuple):
    """The states with the same items left, as a small board."""

    key: int
    place: int  # Layers are shown in the order in which the search met them.
    name: str
    paint: Callable[[Projection], Array]
    items: list[tuple[Cell, str]]  # Each with its kind.
    on_board: bool
    pinned: bool


@dataclass(frozen=True)
class LayerStrip:
    layers: list[ItemLayer]  # The few that matter most, those first.
    total: int
    grid: Grid
    height: ClassVar[int] = 86

    def draw(self, canvas: Canvas, area: Rect) -> dict[int, Rect]:
        return _draw_layers(canvas, self, self.grid, area)


def _draw_layers(canvas: Canvas, strip: LayerStrip, grid: Grid, area: Rect) -> dict[int, Rect]:
    """Returns where each layer went, by its key."""
    px = canvas.px
    width = max(px(76), min(px(150), (area.height - px(_LABEL + 8)) * grid.width // grid.height + px(10)))
    most = max(1, (area.width - px(_HEADING_WIDTH - _GAP)) // (width + px(_GAP)))
    shown = sorted(strip.layers[:most], key=lambda layer: layer.place)
    count = f"{len(shown)} of {strip.total:,}" if len(shown) < strip.total else ""
    lines = ["Items left", count, "one is pinned" if any(layer.pinned for layer in shown) else ""]
    for index, line in enumerate(filter(None, lines)):
        style = canvas.fitted(line, BODY if index else STRONG, px(_HEADING_WIDTH - 4))
        canvas.text(line, style, "muted", (area.left, area.top + px(12 + 20 * index)))

    places = {}
    for index, layer in enumerate(shown):
        tile = Rect(area.left + px(_HEADING_WIDTH) + index * (width + px(_GAP)), area.top, width, area.height)
        _draw_layer(canvas, layer, grid, tile)
        places[layer.key] = tile
    return places


def _draw_layer(canvas: Canvas, layer: ItemLayer, grid: Grid, tile: Rect) -> None:
    px = canvas.px
    canvas.box(tile, "accent" if layer.on_board else "control", 7)
    room = Rect(tile.left + px(4), tile.top + px(4), tile.width - px(8), tile.height - px(_LABEL + 5))
    view = Projection.of(grid, room, View(), px(14))
    if view.rect:
        canvas.picture(ground.indexed(view.spread(layer.paint(view)), canvas.theme), view.rect.topleft)
        for cell, kind in layer.items:
            canvas.disc(view.centre(cell), max(px(2), view.size * 0.45), canvas.theme[kind])
    style, role = canvas.fitted(layer.name, BODY, room.width), "on_accent" if layer.on_board else "text"
    canvas.text(layer.name, style, role, (tile.centerx, tile.bottom - px(_LABEL / 2 + 1)), "centre", room.width)
