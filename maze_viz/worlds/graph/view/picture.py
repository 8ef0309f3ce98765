"""A graph laid out on the screen: its nodes, edges and labels, and what lies under a point."""

import itertools
import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Vector2

from maze_viz.core.world import Place
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.curves import head_rect, smallest_type
from maze_viz.draw.fonts import Style
from maze_viz.draw.paths import point_along
from maze_viz.worlds.graph.geometry import distances_to_segments
from maze_viz.worlds.graph.layout import EDGE_LENGTH, positions_of
from maze_viz.worlds.graph.model import Edge, Graph, Point
from maze_viz.worlds.graph.view.edge_paths import edge_paths
from maze_viz.worlds.graph.view.initials import initials
from maze_viz.worlds.graph.view.label_placing import along, around, place_labels
from maze_viz.worlds.graph.view.projection import MOST_STRETCH, GraphProjection, fitting_scales, nearest_distances

NAME, NUMBER = Style(15, "bold"), Style(13, "mono")
LINE = 16  # The height of a line of a label, in layout units.
MOST_NODES, MOST_EDGES = 150, 400  # In view. With more, edges are plain lines and nothing has a label.
_LONGEST_NAME = 150
_NARROW_MARGIN = 0.09  # Round a graph of initials, as a share of its room.
_SHRINKS = (1, 0.88, 0.76, 0.66, 0.56, 0.46)  # In turn, while some label finds no place or only a poor one.
_ROOM_FOR_A_NODE = 122  # The side of a square that gives a node and its labels their usual size.
_WIDEST_GAP, _ROOMY_GAP = 250, 105  # Between neighbouring nodes.


class Part(NamedTuple):
    """Something to point at. `kind` is 'node', 'name' or 'h' of a node, or 'edge' or 'cost' of an edge."""

    kind: str
    rect: Rect
    node: str = ""
    edge: Edge | None = None


class Labelling(NamedTuple):
    is_wanted: bool
    h: Sequence[str]  # By node, or empty.
    h_is_table: bool  # Whether it can be edited.
    widest_value: str  # Of an overlay, whose line is often empty.

    @property
    def lines(self) -> int:
        """Of numbers, under a name."""
        return bool(self.h) + bool(self.widest_value)


def has_short_names(graph: Graph) -> bool:
    """Short names are written inside their nodes."""
    return all(len(name) <= 2 for name in graph.nodes)


class GraphShape:
    """What depends on the graph alone."""

    def __init__(self, graph: Graph, short_names: Sequence[str] = ()) -> None:
        self.graph, self.points = graph, np.array(positions_of(graph), np.float64).reshape(-1, 2)
        self.is_abbreviated, self.names = bool(short_names), short_names or graph.nodes
        self.names_inside = self.is_abbreviated or has_short_names(graph)
        nearest = nearest_distances(self.points)
        self.gap = float(np.median(nearest)) if len(nearest) and graph.edges else EDGE_LENGTH
        self._longest_name = max(map(len, graph.nodes), default=0)

    @cached_property
    def abbreviated(self) -> "GraphShape | None":
        """With initials inside its nodes."""
        short = None if self.names_inside or len(self.points) > MOST_NODES else initials(self.graph.nodes)
        return GraphShape(self.graph, short) if short else None

    def scales(self, room: tuple[int, int], scale: float) -> Point:
        """Distances on the screen must not mislead where h is a straight-line distance."""
        margins = (42, 44) if self.names_inside else (min(90, 30 + 4.5 * self._longest_name), 34)
        least = 1 - 2 * _NARROW_MARGIN if self.is_abbreviated else 0.6
        width, height = (max(side * least, side - 2 * each * scale) for side, each in zip(room, margins, strict=True))
        stretch = 1 if self.graph.heuristic == "euclidean" else MOST_STRETCH
        return fitting_scales(self.points, (width, height), stretch, _WIDEST_GAP * scale / self.gap)

    def size_in(self, room: tuple[int, int], scale: float) -> float:
        """1 where it has all the room that it needs."""
        side = 240 if self.is_abbreviated else 330 if self.names_inside else 400
        needed = min(_ROOMY_GAP, side / math.sqrt(max(1, len(self.points)))) * scale
        return math.sqrt(math.prod(self.scales(room, scale))) * self.gap / needed


class GraphPicture:
    def __init__(
        self,
        canvas: Canvas,
        shape: GraphShape,
        projection: GraphProjection,
        labelling: Labelling,
        earlier: "GraphPicture | None" = None,
    ) -> None:
        """`earlier` is the last picture, if only one node has been dragged since."""
        graph = self.graph = shape.graph
        self.projection, self.area, self.rect = projection, projection.area, Rect(projection.area)
        self.zoomed, self.panned = projection.zoomed, projection.panned
        self.centres = projection.to_screen(shape.points)
        nearest = nearest_distances(self.centres)
        tight = float(np.quantile(nearest, 0.2)) if len(nearest) else math.inf
        # A small graph is drawn larger, unless its nodes are close together.
        room = math.sqrt(self.rect.width * self.rect.height / max(1, len(graph.nodes))) * projection.zoom
        room = min(room, 1.7 * float(np.median(nearest))) if len(nearest) else room
        size = min(1.4, max(0.9 if canvas.is_slide else 0.7, round(room / canvas.px(_ROOM_FOR_A_NODE), 1)))
        canvas = canvas.scaled(canvas.scale * size)
        radius = min(canvas.px(16), tight * 0.36) if shape.names_inside else min(canvas.px(13), tight * 0.3)
        if shape.is_abbreviated:  # A mark must fit in its narrow margin.
            radius = min(radius, min(self.rect.size) * _NARROW_MARGIN / 1.4)
        self.radius = round(max(2, radius))
        self.shape, self.names_inside = shape, shape.names_inside and self.radius >= 9
        low, high = np.array(self.rect.topleft) - self.radius, np.array(self.rect.bottomright) + self.radius
        is_in_view = ((self.centres >= low) & (self.centres <= high)).all(axis=1)
        self.in_view: list[int] = np.flatnonzero(is_in_view).tolist()
        index = graph.index
        self.ends = np.array([index[name] for edge in graph.edges for name in edge[:2]], np.intp).reshape(-1, 2)
        near: list[int] = np.flatnonzero(is_in_view[self.ends].any(axis=1)).tolist()
        self.is_detailed = len(self.in_view) <= MOST_NODES and len(near) <= MOST_EDGES and self.radius >= 5

        self.paths: dict[int, list[Vector2]] = {}  # Of the edges that touch a node in view, if it is detailed.
        self.labels: dict[int, Rect] = {}  # By node.
        self.costs: dict[int, Rect] = {}  # By edge.
        self.names: dict[int, str] = {}  # As shown in the labels.
        self.scale, self.has_every_label = canvas.scale, False
        self.labelling = labelling
        if self.is_detailed:
            rims = [self.rim(node) for node in range(len(graph.nodes))]
            ends = [(a, b) for a, b in self.ends[near].tolist()]
            self.paths = dict(zip(near, edge_paths(ends, self.centres, rims, self.rect), strict=True))
        if self.is_detailed and labelling.is_wanted:
            is_alike = earlier and (earlier.names_inside, earlier.labelling) == (self.names_inside, labelling)
            self._place_labels(canvas, earlier if is_alike else None)

    @cached_property
    def extent(self) -> Rect:
        parts = [*map(self.node_rect, self.in_view), *self.labels.values(), *self.costs.values()]
        parts += [Rect(point, (1, 1)) for path in self.paths.values() for point in path]
        return (
            parts[0].unionall(parts).inflate(2 * self.radius, 2 * self.radius).clip(self.rect) if parts else self.rect
        )

    def is_readable(self, canvas: Canvas) -> bool:
        return self.has_every_label and round(NUMBER.size * self.scale) >= canvas.readable_type

    @property
    def arrow_length(self) -> float:
        return max(5, min(self.radius * 0.7, 10 * self.scale))

    def rim(self, node: int) -> float:
        """A start or a goal whose name is inside wears its mark round it."""
        name = self.graph.nodes[node]
        has_mark = self.names_inside and (name == self.graph.start or name in self.graph.goals)
        return self.radius * (1.27 if has_mark else 1)

    def centre(self, place: Place) -> Point:
        x, y = self.centres[self.graph.index[str(place)]].tolist()
        return x, y

    def node_rect(self, node: int) -> Rect:
        side = 2 * round(self.rim(node))
        return Rect(0, 0, side, side).move_to(center=self.centres[node].round().tolist())

    def rect_of(self, place: str) -> Rect | None:
        return self.node_rect(self.graph.index[place]) if place in self.graph.index else None

    def mark(self, canvas: Canvas, place: str, width: int) -> None:
        if place in self.graph.index:
            radius = max(canvas.px(5), self.rim(self.graph.index[place]) + width)
            pygame.draw.aacircle(canvas.surface, canvas.theme["ink"], self.centre(place), radius, width + 1)

    def path(self, source: int, target: int) -> list[Vector2]:
        """The line of a move, in its direction."""
        index = self._edge_of_arc.get((source, target))
        if index is None:
            return [Vector2(each) for each in self.centres[[source, target]].tolist()]
        return self.paths[index] if self.ends[index, 0] == source else self.paths[index][::-1]

    def is_one_way(self, source: int, target: int) -> bool:
        index = self._edge_of_arc.get((source, target))
        return index is not None and not self.graph.edges[index].two_way

    def label_line(self, node: int, line: int) -> Rect:
        """`line` counts the lines of numbers from 0, so the name's is -1."""
        label, lines = self.labels[node], self.labelling.lines + (node in self.names)
        height = label.height // lines
        row = line + (node in self.names)
        if self.labelling.widest_value and label.bottom < self.centres[node, 1]:  # The empty line goes far from it.
            row = (row + 1) % lines
        return Rect(label.left, label.top + height * row, label.width, height)

    def place_at(self, point: Point) -> str | None:
        distances = np.hypot(*(self.centres - point).T)
        is_near = len(distances) and self.rect.collidepoint(point) and distances.min() <= max(6, self.radius * 1.27)
        return self.graph.nodes[distances.argmin()] if is_near else None

    def part_at(self, point: Point) -> Part | None:
        if (name := self.place_at(point)) is not None:
            return Part("node", self.node_rect(self.graph.index[name]), name)
        for part in (*self.parts("name"), *self.parts("h"), *self.parts("cost")):
            if part.rect.collidepoint(point):
                return part
        pieces = [
            (index, tuple(a), tuple(b)) for index, path in self.paths.items() for a, b in itertools.pairwise(path)
        ]
        if pieces:
            distances = distances_to_segments(np.array([point]), np.array([piece[1:] for piece in pieces]))[:, 0]
            if distances.min() <= 6 * self.scale:
                return Part("edge", Rect(point, (0, 0)), edge=self.graph.edges[pieces[distances.argmin()][0]])
        return None

    def parts(self, kind: str) -> list[Part]:
        """Each 'name', 'h' or 'cost' that has a label."""
        if kind == "cost":
            return [Part(kind, rect, edge=self.graph.edges[index]) for index, rect in self.costs.items()]
        if (kind == "name" and self.names_inside) or (kind == "h" and not self.labelling.h_is_table):
            return []
        return [Part(kind, self.label_line(node, -(kind == "name")), self.graph.nodes[node]) for node in self.labels]

    @cached_property
    def _edge_of_arc(self) -> dict[tuple[int, int], int]:
        index, edges = self.graph.index, self.graph.edges
        return {(index[a], index[b]): each for each in self.paths for a, b in edges[each].arcs}

    def _place_labels(self, canvas: Canvas, earlier: "GraphPicture | None") -> None:
        if earlier:
            self._try_labels(canvas.scaled(earlier.scale), earlier)
            return
        tried: list[tuple[int, float, dict[int, str], dict[int, Rect], dict[int, Rect], bool]] = []
        for shrink in _SHRINKS:
            small = canvas.scaled(canvas.scale * shrink)
            if tried and small.px(NUMBER.size) < smallest_type(canvas):
                break
            flaws = self._try_labels(small, None) + len(tried)
            tried.append((flaws, self.scale, self.names, self.labels, self.costs, self.has_every_label))
            if min(each[0] for each in tried) <= len(tried) or self.projection.zoom > 1:
                break
        _, self.scale, self.names, self.labels, self.costs, self.has_every_label = min(tried, key=lambda each: each[0])

    def _try_labels(self, canvas: Canvas, earlier: "GraphPicture | None") -> int:
        """Place them at one size, and return a count of the flaws. Those of `earlier` stay if they can."""
        discs = {node: self.node_rect(node) for node in self.in_view}
        fixed = [rect.inflate(-self.radius // 3, -self.radius // 3) for rect in discs.values()]
        for index, path in self.paths.items():
            if not self.graph.edges[index].two_way:
                middle = path[-1] - point_along(path, 1)[1] * self.arrow_length * 0.6
                fixed.append(head_rect(middle, self.arrow_length * 0.6))
        self.scale, self.labels, self.costs = canvas.scale, {}, {}
        if earlier:
            is_still = (earlier.centres == self.centres).all(axis=1)
            self.labels = {
                node: rect for node, rect in earlier.labels.items() if is_still[node] and rect.collidelist(fixed) < 0
            }
            self.costs = {
                index: rect
                for index, rect in earlier.costs.items()
                if earlier.paths[index] == self.paths.get(index) and rect.collidelist(fixed) < 0
            }
        self.names = {node: name for node in discs if (name := self._name_beside(canvas, node))}
        nodes = [node for node in discs if (self.labelling.lines or node in self.names) and node not in self.labels]
        edges = {index: turn for turn, index in enumerate(self.paths) if index not in self.costs}
        requests = []
        for node in nodes:
            others = [rect for other, rect in discs.items() if other != node]
            requests.append(
                around(Vector2(self.centres[node].tolist()), self.rim(node), self._label_size(canvas, node), others)
            )
        for index, turn in edges.items():
            width = canvas.width(self.graph.edge_label(self.graph.edges[index]), NUMBER) + canvas.px(6)
            requests.append(along(self.paths[index], turn, (width, canvas.px(LINE))))
        fixed += [*self.labels.values(), *self.costs.values()]
        placed, poor = place_labels(requests, fixed, list(self.paths.values()), self.rect.inflate(-4, -4))
        self.labels |= {node: rect for node, rect in zip(nodes, placed, strict=False) if rect}
        self.costs |= {index: rect for index, rect in zip(edges, placed[len(nodes) :], strict=True) if rect}
        self.has_every_label = None not in placed
        return 6 * placed.count(None) + 2 * poor

    def _name_beside(self, canvas: Canvas, node: int) -> str:
        """Among initials, the start and the goals are named so, since the legend has no key for their marks."""
        name = self.graph.nodes[node]
        if not self.names_inside:
            return canvas.cut(self.shape.names[node], NAME, canvas.px(_LONGEST_NAME))
        roles = {"start": name == self.graph.start, "goal": name in self.graph.goals}
        return ", ".join(role for role, has_it in roles.items() if has_it and self.shape.is_abbreviated)

    def _label_size(self, canvas: Canvas, node: int) -> tuple[int, int]:
        h, value = self.labelling.h, self.labelling.widest_value
        widths = [canvas.width(text, NUMBER) for text in (h[node] if h else "", value) if text]
        widths += [canvas.width(self.names[node], NAME)] if node in self.names else []
        return max(widths) + canvas.px(5), canvas.px(LINE + 1) * len(widths)
