"""Drawing one graph: the edges, the routes over them, the nodes, and last the labels, so that nothing covers one."""

import itertools
import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import Rect, Surface

from maze_viz.draw import theme as cells
from maze_viz.draw.board import Drawn, Painter, Scale
from maze_viz.draw.canvas import Canvas, Stamp
from maze_viz.draw.curves import draw_dashes, draw_edge, draw_sheet
from maze_viz.draw.fonts import Style
from maze_viz.draw.motion import draw_growing, draw_token
from maze_viz.draw.paths import beside, part_of, point_along
from maze_viz.draw.shapes import mark_stamp, shape_stamp, write_in
from maze_viz.draw.theme import Theme, mix
from maze_viz.draw.view import View
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.view.board import GraphBoard
from maze_viz.worlds.graph.view.contours import draw_levels, draw_regions
from maze_viz.worlds.graph.view.picture import NAME, NUMBER, GraphPicture, GraphShape, Labelling
from maze_viz.worlds.graph.view.projection import GraphProjection

_WIDER = 1.85  # A figure's width, against its height.
_MOST_SMOOTH_EDGES = 1500
_CROWDED = 0.62  # Of the room that a graph needs.


class GraphPainter(Painter[GraphBoard, GraphPicture]):
    """Keeps the picture of one pane, and its edges as pixels, from frame to frame."""

    has_own_ground = False

    def __init__(self) -> None:
        self._shape: GraphShape | None = None
        self._picture: tuple[tuple[object, ...], GraphPicture] | None = None
        self._labels: tuple[object, list[tuple[Stamp, tuple[int, int]]]] | None = None
        self._ground: tuple[object, Surface] | None = None

    def size_in(self, canvas: Canvas, board: GraphBoard, room: tuple[int, int]) -> float:
        shape = self._shape_of(board.graph)
        return ((shape.abbreviated or shape) if canvas.readable_type else shape).size_in(room, canvas.scale)

    def project(self, canvas: Canvas, board: GraphBoard, room: Rect, view: View) -> GraphPicture:
        """In a small part of a slide, the names become initials, and then h goes, before the type gets too small."""
        shape = self._shape_of(board.graph)
        is_crowded = bool(canvas.readable_type) and shape.size_in(room.size, canvas.scale) < _CROWDED
        shape = (shape.abbreviated or shape) if is_crowded else shape
        projection = GraphProjection.of(shape.points, shape.scales(room.size, canvas.scale), room, view)
        labelling = Labelling(board.labelled, board.h, board.h_is_table, board.widest_value)
        key = (
            shape,
            view.is_changing,
            (projection, canvas.scale, labelling, board.needs_h, board.graph.edges, board.graph.nodes),
        )
        if self._picture is None or self._picture[0] != key:
            only_moved = self._picture and view.is_changing and self._picture[0][2] == key[2]
            earlier = self._picture[1] if self._picture and only_moved else None
            picture = GraphPicture(canvas, shape, projection, labelling, earlier)
            if is_crowded and board.h and not (board.needs_h or picture.is_readable(canvas)):
                picture = GraphPicture(canvas, shape, projection, labelling._replace(h=(), h_is_table=False))
            self._picture = key, picture
        return self._picture[1]

    def draw(self, canvas: Canvas, board: GraphBoard, picture: GraphPicture, scale: Scale | None = None) -> Drawn:
        if min(picture.rect.size) < 8:
            return Drawn()
        ground = picture, canvas.theme, board.contours and (board.contours, board.tree_moves)
        if canvas.keeps_pixels and self._ground and self._ground[0] == ground:
            canvas.surface.blit(self._ground[1], picture.rect)
        else:
            _draw_edges(canvas, board, picture)
            if canvas.keeps_pixels and canvas.has_sheets and canvas.surface.get_clip().contains(picture.rect):
                self._ground = ground, canvas.surface.subsurface(picture.rect).copy()
        with canvas.clipped(picture.rect.inflate(-4, -4)):
            _draw_routes(canvas, board, picture)
            _draw_nodes(canvas, board, picture)
            words = picture, canvas.theme, board.h, board.overestimated, board.values
            if self._labels is None or self._labels[0] != words:
                labels = _labels(canvas.scaled(picture.scale), board, picture)
                self._labels = words, [_stamp_of(canvas, label) for label in labels]
            canvas.stamp(self._labels[1])
            draw_levels(canvas.scaled(picture.scale), board, picture)
            if token := board.token:
                centre = point_along(picture.path(token.source, token.target), token.share)[0]
                draw_token(canvas, centre, max(canvas.px(6), picture.radius * 0.7), token.cost, picture.rect)
        if board.labelled and not picture.has_every_label:
            return Drawn(remark="some labels do not fit" if canvas.is_slide else "zoom in to see every label")
        return Drawn()

    def outline(self, board: GraphBoard) -> object:
        return board.graph.drawing

    def figure_size(self, canvas: Canvas, board: GraphBoard) -> tuple[float, float]:
        def has_every_label(side: float) -> bool:
            room = Rect(0, 0, _WIDER * side * canvas.scale, side * canvas.scale)
            return self.project(canvas, board, room, View()).has_every_label

        side = min(1500, max(330, 125 * math.sqrt(len(board.graph.nodes))))
        side = next(filter(has_every_label, (side, side * 1.4)), 2 * side)
        return _WIDER * side, side

    def before_the_search(self, board: GraphBoard) -> GraphBoard:
        return replace(board, colours=np.full_like(board.colours, cells.FLOOR), route=(), path=())

    def draw_thumbnail(self, canvas: Canvas, board: GraphBoard, room: Rect) -> None:
        super().draw_thumbnail(canvas, replace(board, labelled=False), room)

    def _shape_of(self, graph: Graph) -> GraphShape:
        kept = self._shape
        if kept is None or (kept.graph.drawing, kept.graph.heuristic) != (graph.drawing, graph.heuristic):
            kept = self._shape = GraphShape(graph)
        return kept


def _draw_edges(canvas: Canvas, board: GraphBoard, picture: GraphPicture) -> None:
    theme, plain = canvas.theme, np.delete(picture.ends, list(picture.paths), axis=0)
    if len(plain) > _MOST_SMOOTH_EDGES:
        line, colour = canvas.polyline, mix(theme.trail, theme["floor"], 0.55)
    else:
        line, colour = canvas.curve, mix(theme.trail, theme["floor"], 0.7 if picture.is_detailed else 0)
    draw_sheet(canvas, picture.rect)
    with canvas.clipped(picture.rect.inflate(-4, -4)):
        draw_regions(canvas, board, picture)
        for ends in picture.centres[plain].tolist():
            line(ends, colour, 1)
        for index, path in picture.paths.items():
            head = 0 if picture.graph.edges[index].two_way else picture.arrow_length
            draw_edge(canvas, theme.trail, path, max(1, round(picture.radius / 7)), head)


def _draw_routes(canvas: Canvas, board: GraphBoard, picture: GraphPicture) -> None:
    theme = canvas.theme
    width = max(2, min(canvas.px(4.5), picture.radius // 2))

    def follow(moves: Iterable[tuple[int, int]], role: str, width: int) -> None:
        for move in moves:
            head = picture.arrow_length * 1.15 * picture.is_one_way(*move)
            draw_edge(canvas, theme[role], picture.path(*move), width, head)

    follow(() if board.contours else board.tree_moves, "tree", max(2, width * 2 // 3))
    follow(dict.fromkeys(itertools.pairwise(board.path)), "ink", max(2, width // 2))
    if expansion := board.expansion:
        for child in expansion.children:
            draw_growing(canvas, part_of(picture.path(expansion.source, child), *expansion.edge), width)
    for move in itertools.pairwise(board.cheapest or ()):
        draw_dashes(
            canvas, theme["cheapest"], beside(picture.path(*move), -1.4 * width), max(2, width * 2 // 3), 2 * width
        )
    follow(dict.fromkeys(itertools.pairwise(board.route)), "route", width)
    for move in board.bad_moves if picture.is_detailed else ():
        path = beside(picture.path(*move), canvas.px(13))
        arrow = [point_along(path, share)[0] for share in (0.25, 0.37, 0.5, 0.63, 0.75)]
        draw_edge(canvas, theme["bad_move"], arrow, canvas.px(2.5), picture.arrow_length)


def _draw_nodes(canvas: Canvas, board: GraphBoard, picture: GraphPicture) -> None:
    graph, theme, radius = board.graph, canvas.theme, picture.radius
    marks = [*((goal, "end", "G") for goal in graph.goals), *([(graph.start, "start", "S")] if graph.start else [])]
    centres, colours = picture.centres.round().astype(int).tolist(), board.colours.tolist()

    def draw_marks(side: int, *, lettered: bool) -> None:
        for name, kind, letter in marks:
            own = side * 3 // 4 if kind == "start" and name in graph.goals and lettered else side
            rect = Rect(0, 0, own, own).move_to(center=centres[graph.index[name]])
            canvas.stamp([(shape_stamp(kind, own, theme), rect.topleft)])
            if lettered and own >= 10:
                write_in(canvas, letter, round(own * 0.68), "ink" if kind == "start" else "on_item", rect)

    if picture.names_inside:
        draw_marks(2 * round(radius * 1.27), lettered=False)
    stamps = {colour: _node(radius, colour, theme) for colour in set(colours)}
    layers = [(node, stamps[colours[node]]) for node in picture.in_view]
    if expansion := board.expansion:  # What changes is drawn as it was, with what it becomes growing over it.
        changes = dict.fromkeys(expansion.new, (cells.FLOOR, expansion.grown))
        changes[expansion.source] = cells.FRONTIER, expansion.taken
        layers = [layer for layer in layers if layer[0] not in changes]
        for node, (before, share) in changes.items():
            layers += [(node, _node(radius, before, theme))] if share < 1 else []
            layers += [(node, _node(round(radius * share), colours[node], theme))] if radius * share > 2 else []
    canvas.stamp((stamp, [each - stamp.size[0] // 2 for each in centres[node]]) for node, stamp in layers)
    if not picture.names_inside:
        draw_marks(max(2 * round(radius * 0.66), canvas.px(12) * (not picture.is_detailed)), lettered=True)


@lru_cache(64)
def _node(radius: int, colour: int, theme: Theme) -> Stamp:
    """A node that waits has the frontier's shape. Any other is a disc."""
    if colour in cells.MARKS and colour != cells.CURRENT and radius > 3:
        return mark_stamp(colour, 2 * radius, theme)
    fill = theme["on_item"] if colour == cells.FLOOR else theme.cell_colours[colour]
    edge, width = ("ink", radius / 5) if colour == cells.CURRENT else ("tree", min(radius / 9 + 0.1, 2.5))

    def draw(canvas: Canvas, rect: Rect) -> None:
        middle = rect.width / 2, rect.height / 2
        canvas.disc(middle, radius * canvas.scale - 0.5, theme[edge])
        canvas.disc(middle, (radius - width) * canvas.scale - 0.5, fill)

    return Stamp(theme, (2 * radius, 2 * radius), draw, theme["tree"])


class Label(NamedTuple):
    text: str
    face: str
    pixels: int
    role: str
    rect: Rect
    plate: str = ""  # The colour behind it, so that an edge does not run through it.


def _stamp_of(canvas: Canvas, label: Label) -> tuple[Stamp, tuple[int, int]]:
    text, face, pixels, role, rect, plate = label
    place = canvas.fonts.render(text, face, pixels, canvas.theme[role]).get_rect(center=rect.center)
    whole = place.union(rect)

    def draw(canvas: Canvas, _: Rect) -> None:
        if plate:
            canvas.fill(rect.move(-whole.left, -whole.top), canvas.theme[plate])
        canvas.glyphs(text, face, pixels, canvas.theme[role], (place.left - whole.left, place.top - whole.top))

    return Stamp(canvas, whole.size, draw), whole.topleft


def _size_inside(canvas: Canvas, name: str, radius: int) -> int:
    """Of the type in a node. On a slide it fills more of a small node, and wide letters make it smaller."""
    size = max(radius, min(canvas.readable_type, radius) * 1.3)
    pixels = round(size * (1 if len(name) < 2 else 0.85))
    return min(pixels, round(pixels * 1.65 * radius / max(1, canvas.fonts.width(name, "bold", pixels))))


def _labels(canvas: Canvas, board: GraphBoard, picture: GraphPicture) -> list[Label]:
    labels = []

    def write(text: str, style: Style, role: str, line: Rect, align: str = "center", plate: str = "floor") -> None:
        rect = Rect(0, 0, canvas.width(text, style) + canvas.px(4), line.height - 2).move_to(centery=line.centery)
        labels.append(
            Label(text, style.face, canvas.px(style.size), role, rect.move_to(**{align: getattr(line, align)}), plate)
        )

    for index, rect in picture.costs.items():
        write(board.graph.edge_label(board.graph.edges[index]), NUMBER, "ink", rect)
    for node in picture.in_view if picture.names_inside else ():
        name, (x, y) = picture.shape.names[node], picture.centres[node].round().tolist()
        pixels = _size_inside(canvas, name, picture.radius)
        labels.append(Label(name, "bold", pixels, "ink", Rect(x, y - picture.radius // 16, 0, 0)))
    for node, label in picture.labels.items():
        x = picture.centres[node, 0]
        align = "left" if label.left > x else "right" if label.right < x else "center"
        if node in picture.names:
            write(picture.names[node], NAME, "ink", picture.label_line(node, -1), align)
        if h := picture.labelling.h:
            role, plate = ("ink", "overestimate") if node in board.overestimated else ("tree", "floor")
            write(h[node], NUMBER, role, picture.label_line(node, 0), align, plate)
        if node in board.values:
            write(board.values[node], NUMBER, "end", picture.label_line(node, bool(h)), align)
    return labels
