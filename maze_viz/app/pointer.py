"""The mouse on the board: tools, dragging, zoom and pan."""

import math

from maze_viz.app import tools
from maze_viz.app.workspace import Workspace
from maze_viz.errors import MazeError
from maze_viz.maze import Cell, Maze, edits
from maze_viz.maze.limits import MAX_BONUS
from maze_viz.maze.model import DEFAULT_BONUS
from maze_viz.render.view import Point, Projection, View

LEFT, MIDDLE, RIGHT = 1, 2, 3
ZOOM_STEP = 1.25


class Pointer:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.tool = "wall"
        self.brush = 5  # The entry cost that the terrain tool paints.
        self.view = View()
        self.first_pad: Cell | None = None
        self.button: int | None = None  # The mouse button that is held.
        self._projection: Projection | None = None
        self._stroke: tools.Stroke | None = None
        self._has_undo_step = False
        self._pan_from: tuple[Point, View] | None = None

    def reset(self) -> None:
        """Forget what belonged to the last maze."""
        self.view, self.first_pad = View(), None

    def pick(self, tool: str) -> None:
        self.tool, self.first_pad = tool, None
        mode = tools.TOOLS[tool][1]
        if mode and self.workspace.maze.mode != "mixed":
            self.workspace.change(mode=mode)

    def press(self, projection: Projection, point: Point, button: int, *, ctrl: bool, shift: bool) -> None:
        if self.button or button not in (LEFT, MIDDLE, RIGHT):
            return
        if button == MIDDLE or (shift and button == LEFT):
            self._pan_from = point, self.view
        elif projection.cell_at(point) is None:
            return
        elif self.workspace.generating and not self.workspace.player.at_end:
            self.workspace.player.seek(math.inf)  # There is no maze to draw on until it is finished.
            return
        elif self.workspace.generation and (self.workspace.generating or not self.workspace.player.at_end):
            self.workspace.leave_generation()
            return
        else:
            self.begin(
                projection.position(point), "erase" if button == RIGHT else self.tool, grab=button == LEFT, add=ctrl
            )
        self.button, self._projection = button, projection

    def begin(self, position: Point, tool: str, *, grab: bool, add: bool = False) -> None:
        maze, cell = self.workspace.maze, tools.cell_of(position)
        piece = tools.piece_at(maze, cell)
        self._has_undo_step = False
        if piece and grab:
            self._stroke = tools.MoveStroke(maze, piece, cell)
        elif tool != "erase" and maze.missing and not (tool in ("start", "end") or (tool == "waypoint" and maze.start)):
            self._stroke = tools.begin_stroke(maze, maze.missing, position, self.brush)
        elif tool == "teleport":
            self._place_pad(maze, cell)
        else:
            self._stroke = tools.begin_stroke(maze, tool, position, self.brush, add=add)
        self._apply()

    def use_tool_at(self, start: Cell, end: Cell, bonus: int | None) -> None:
        """Use the tool without a mouse, as if it were pressed in one cell and released in another."""
        maze, document = self.workspace.maze, self.workspace.document
        if self.tool == "teleport":
            self.first_pad = None
            for pad in (start, end):
                self._place_pad(maze, pad)
        elif self.tool == "bonus" and (start in dict(maze.bonuses) or tools.has_room(maze, "bonus", start)):
            document.edit(edits.set_bonus(edits.place(maze, "bonus", start), start, bonus or DEFAULT_BONUS))
        elif self.tool in ("start", "end", "bonus", "waypoint") and not tools.has_room(maze, self.tool, start):
            raise MazeError(f"{start} is taken; choose a free cell")
        elif self.tool == "wall" and maze.grid.thin:
            if math.dist(start, end) != 1:
                raise MazeError("a thin wall stands between two cells that are side by side")
            self.begin(((start[0] + end[0] + 1) / 2, (start[1] + end[1] + 1) / 2), "wall", grab=False)
        else:
            self.begin((start[0] + 0.5, start[1] + 0.5), self.tool, grab=False)
            self.drag_to((end[0] + 0.5, end[1] + 0.5))
        self.release()

    def drag(self, point: Point) -> None:
        if self._projection and self._pan_from:
            (x, y), view = self._pan_from
            self.view = self._projection.panned(view, (point[0] - x, point[1] - y))
        elif self._projection:
            self.drag_to(self._projection.position(point))

    def drag_to(self, position: Point) -> None:
        if self._stroke:
            self._stroke.move(position)
            self._apply()

    def release(self, point: Point | None = None) -> None:
        """End the drag. `point` is where the button came up, or None if the drag was interrupted."""
        stroke, projection = self._stroke, self._projection
        self.button = self._stroke = self._projection = self._pan_from = None
        cell = projection.cell_at(point) if projection and point else None
        if cell and isinstance(stroke, tools.MoveStroke) and not stroke.moved and self.tool == "erase":
            self.workspace.document.edit(edits.erase(self.workspace.maze, [cell]))

    def wheel(self, projection: Projection, point: Point, notches: float) -> None:
        maze, cell = self.workspace.maze, projection.cell_at(point)
        change = 1 if notches > 0 else -1
        value = dict(maze.bonuses).get(cell) if cell else None
        if self.button or not notches:
            return
        if self.workspace.generating or cell is None or (value is None and maze.cost(cell) < 2):
            self.view = projection.zoomed(self.view, ZOOM_STEP**notches, point)
        elif value is not None:
            self.workspace.document.edit(edits.set_bonus(maze, cell, max(-MAX_BONUS, min(-1, value - change))))
        else:
            self.brush = max(2, min(9, maze.cost(cell) + change))
            self.workspace.document.edit(edits.paint(maze, [cell], self.brush))

    def _place_pad(self, maze: Maze, cell: Cell) -> None:
        first, self.first_pad = self.first_pad, None
        if not tools.has_room(maze, "pad", cell):
            raise MazeError(f"{cell} is taken; put the pad on a free cell")
        if first is None or not maze.grid.holds(first) or not tools.has_room(maze, "pad", first):
            self.first_pad = cell
        elif first != cell:
            self.workspace.document.edit(edits.add_teleport(maze, first, cell))

    def _apply(self) -> None:
        if self._stroke and self._stroke.maze is not self.workspace.maze:
            self._has_undo_step |= self.workspace.document.edit(self._stroke.maze, continuing=self._has_undo_step)
