"""What the mouse is over, marked wherever else it shows: on each board, in the frontier and in the search tree."""

from typing import NamedTuple

import pygame
from pygame import Rect

from maze_viz.app.controls import Controls
from maze_viz.render.graph_picture import GraphPicture
from maze_viz.render.stage import Layout
from maze_viz.render.view import Projection
from maze_viz.world import Place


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
            if isinstance(picture, Projection) and isinstance(place, tuple):
                ring = picture.cell_rect(place, canvas.px(10)).inflate(2, 2)
                pygame.draw.rect(canvas.surface, canvas.theme["on_item"], ring.inflate(2, 2), 1)
                pygame.draw.rect(canvas.surface, canvas.theme["ink"], ring, width)
            elif isinstance(picture, GraphPicture) and place in picture.graph.index:
                radius = max(canvas.px(5), picture.rim(picture.graph.index[str(place)]) + width)
                pygame.draw.aacircle(canvas.surface, canvas.theme["ink"], picture.centre(place), radius, width + 1)
    for node in layout.tree_nodes:
        if node.place == place and (hovered.nodes is None or node.row in hovered.nodes):
            pygame.draw.rect(canvas.surface, canvas.theme["ink"], node.rect.inflate(4, 4), canvas.px(3), canvas.px(8))
