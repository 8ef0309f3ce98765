"""What the mouse is over, marked wherever else it shows: on each board, in the frontier and in the search tree."""

from typing import NamedTuple

import pygame
from pygame import Rect

from maze_viz.app.controls import Controls
from maze_viz.core.world import Place
from maze_viz.draw.stage import Layout


class Hovered(NamedTuple):
    place: Place
    words: str = ""  # For a tooltip.
    on_board: bool = False
    nodes: tuple[int, ...] | None = None  # Those to mark in the tree, or None for all those of the place.


def draw_hover(controls: Controls, layout: Layout, hovered: Hovered) -> None:
    canvas, place = controls.canvas, hovered.place
    width = max(2, canvas.px(2 if hovered.on_board else 3))
    for picture in layout.projections:
        with canvas.clipped(Rect(picture.area)):
            picture.mark(canvas, place, width)
    for node in layout.tree_nodes:
        if node.place == place and (hovered.nodes is None or node.row in hovered.nodes):
            pygame.draw.rect(canvas.surface, canvas.theme["on_item"], node.rect.inflate(8, 8), 2, canvas.px(10))
            pygame.draw.rect(canvas.surface, canvas.theme["ink"], node.rect.inflate(4, 4), canvas.px(3), canvas.px(8))
