"""The mouse on a graph: the tools, moving nodes, and typing names and numbers."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from pygame import Rect, Vector2

from maze_viz.app.editing.pointer import RIGHT, Pointer
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.forms.inline import InlineEditor
from maze_viz.app.workspace import Workspace
from maze_viz.core.world import Place
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.curves import draw_edge
from maze_viz.worlds.graph import edits
from maze_viz.worlds.graph.model import Graph, Point
from maze_viz.worlds.graph.values import cost_from, h_from, name_from, written
from maze_viz.worlds.graph.view.picture import GraphPicture, Part

_CLICK = 4  # A press that moves fewer pixels is a click.


class GraphPointer(Pointer[GraphPicture]):
    gestures = (
        ("Use the tool", "Left"),
        ("Erase", "Right"),
        ("Add a node", "Double-click"),
        ("Type a name, cost or h", "Double-click"),
        ("Move a node", "Drag"),
        ("The same, with Edge", "Ctrl+drag"),
        ("Add a goal", "E, Ctrl+click"),
    )

    def __init__(self, workspace: Workspace, show_dialog: Callable[[Dialog], None]) -> None:
        super().__init__(workspace, "node")
        self._show_dialog = show_dialog
        self._two_way: bool | None = None
        self._held: str | None = None  # The node under the press.
        self._pressed_at: Point = (0, 0)
        self._now_at: Point = (0, 0)
        self._dragged = self._draws_edge = self._adds_goal = self._just_added = False

    @property
    def two_way(self) -> bool:
        """Whether a new edge goes both ways. Until the user chooses, it does if all the others do."""
        graph = self.workspace.graph
        return bool(graph.edges) and graph.is_undirected if self._two_way is None else self._two_way

    @property
    def advice(self) -> str:
        graph = self.workspace.graph
        if self.workspace.search and not graph.edges:
            return "Click to add a node. Press D, then drag from node to node for an edge. Double-click to type."
        if not graph.nodes:
            return "Double-click to add a node."
        return f"Click a node to make it the {graph.missing}." if graph.missing else ""

    def toggle_two_way(self) -> None:
        self._two_way, self.tool = not self.two_way, "edge"

    def reset(self) -> None:
        super().reset()
        self._two_way = None

    def fits(self, picture: object) -> bool:
        return isinstance(picture, GraphPicture) and picture.graph.drawing == self.workspace.world.drawing

    def place_named(self, text: str, *, row_column: bool) -> Place:
        return self.workspace.graph.node("name", text)

    def draw(self, canvas: Canvas, picture: GraphPicture) -> None:
        if (
            self._held in picture.graph.index
            and self._draws_edge
            and self._dragged
            and picture.area == (self._picture or picture).area
        ):
            start, end = Vector2(picture.centre(self._held)), Vector2(self._now_at)
            line = [start.move_towards(end, picture.radius), end]
            draw_edge(canvas, canvas.theme["accent"], line, canvas.px(3), canvas.px(12) * (not self.two_way))

    def _begin(self, picture: GraphPicture, point: Point, button: int, *, ctrl: bool, double: bool) -> bool:
        part, just_added, self._just_added = picture.part_at(point), self._just_added, False
        if button == RIGHT or (self.tool == "erase" and part and part.kind != "node"):
            self._erase(picture, part)
        elif part is None:
            if (self.tool == "node") != double and self.tool != "erase":
                graph, self._just_added = self._pinned(picture), True
                self._commit(edits.place_node(graph, edits.next_free_name(graph), self._position(picture, point)))
        elif double and not just_added and self.tool != "erase":
            self._type_in(picture, part)
        elif part.kind == "node":
            self._held, self._pressed_at, self._dragged = part.node, point, False
            self._draws_edge, self._adds_goal = self.tool == "edge" and not ctrl, ctrl
            return True
        return False

    def _drag(self, picture: GraphPicture, point: Point) -> None:
        if self._held is None:
            return
        self._now_at = point
        self._dragged |= math.dist(point, self._pressed_at) > (2 * picture.radius if self._draws_edge else _CLICK)
        if self._dragged and not self._draws_edge:
            self.view = self.view._replace(is_changing=True)
            x, y = np.add(picture.centre(self._held), point) - self._pressed_at
            self._commit(
                edits.place_node(self._pinned(picture), self._held, self._position(picture, (x, y))), joined=True
            )

    def _end(self, picture: GraphPicture, point: Point | None) -> None:
        node, self._held, self.view = self._held, None, self.view._replace(is_changing=False)
        if node is None or point is None:
            return
        if not self._dragged:
            self._click(picture, node)
        elif self._draws_edge and (target := picture.place_at(point)) is not None:
            self._commit(edits.add_edge(self._pinned(picture), node, target, two_way=self.two_way))

    def _turn(self, picture: GraphPicture, point: Point, change: int) -> bool:
        part = picture.part_at(point)
        if part is None or part.kind not in ("cost", "h"):
            return False
        value = part.edge.cost if part.edge else self.workspace.graph.h.get(part.node, 0)
        if change:
            self._set(picture, part, str(max(0, round(value + change, 9))), joined=True)
        return True

    def _click(self, picture: GraphPicture, node: str) -> None:
        """While the start or the goal is missing, a click gives it, whatever the tool."""
        graph = self.workspace.graph
        role = self.tool if self.tool in ("start", "goal", "erase") else graph.missing
        if role == "erase":
            self._commit(edits.remove_node(self._pinned(picture), node))
        elif role == "start":
            self._commit(replace(self._pinned(picture), start=node))
        elif role == "goal":
            others = [goal for goal in graph.goals if goal != node] if self._adds_goal else []
            goals = others if self._adds_goal and node in graph.goals else [*others, node]
            self._commit(replace(self._pinned(picture), goals=tuple(goals)))

    def _erase(self, picture: GraphPicture, part: Part | None) -> None:
        if part and part.edge:
            self._commit(edits.remove_edge(self._pinned(picture), part.edge))
        elif part and part.kind == "h":
            self._set(picture, part, "0")
        elif part:
            self._commit(edits.remove_node(self._pinned(picture), part.node))

    def _type_in(self, picture: GraphPicture, part: Part) -> None:
        """Tab goes on to the next cost, or the next h."""
        if edge := part.edge:
            title, text = f"Cost of {edge.source} {'–' if edge.two_way else '→'} {edge.target}", written(edge.cost)
        elif part.kind == "h":
            title, text = f"h({part.node})", written(self.workspace.graph.h.get(part.node, 0))
        else:
            title, text = "Name", part.node
        alike = picture.parts(part.kind) if part.kind in ("cost", "h") else []
        later = alike[alike.index(part) + 1 :] if alike else []
        go_on = partial(self._type_in, picture, later[0]) if later else None
        self._show_dialog(InlineEditor(title, text, part.rect.center, partial(self._set, picture, part), go_on))

    def _set(self, picture: GraphPicture, part: Part, text: str, *, joined: bool = False) -> None:
        graph = self.workspace.graph
        self._keep_still(picture)
        if part.edge:
            self._commit(edits.set_cost(graph, part.edge, cost_from(text)), joined=joined)
        elif part.kind == "h":
            self._commit(edits.set_h(graph, part.node, h_from(text or 0)), joined=joined)
        elif name_from(text) != part.node:
            self._commit(edits.renamed(self._pinned(picture), {part.node: name_from(text)}))

    def _keep_still(self, picture: GraphPicture) -> None:
        self.view = self.view._replace(frame=picture.projection.frame)

    def _pinned(self, picture: GraphPicture) -> Graph:
        """The graph to edit, with its nodes fixed where they are drawn."""
        self._keep_still(picture)
        return edits.with_positions(self.workspace.graph)

    def _position(self, picture: GraphPicture, point: Point) -> Point:
        inside = Rect(point, (1, 1)).clamp(picture.rect.inflate(-3 * picture.radius, -3 * picture.radius))
        return picture.projection.position(inside.topleft)

    def _commit(self, graph: Graph, *, joined: bool = False) -> None:
        """`joined` makes all the changes of one drag one undo step."""
        self._has_undo_step |= self.workspace.document.edit(graph, continuing=joined and self._has_undo_step)
