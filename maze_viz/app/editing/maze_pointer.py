"""The mouse on a maze: the tools, and dragging pieces."""

import math

from maze_viz.app import tools
from maze_viz.app.dialogs.cells import cell_in
from maze_viz.app.editing.pointer import LEFT, RIGHT, Pointer
from maze_viz.app.workspace import Workspace
from maze_viz.core.world import Place
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.view import Point
from maze_viz.errors import MazeError
from maze_viz.worlds.maze import edits
from maze_viz.worlds.maze.grid import Cell
from maze_viz.worlds.maze.limits import MAX_BONUS
from maze_viz.worlds.maze.model import DEFAULT_BONUS, Maze
from maze_viz.worlds.maze.view.pieces import draw_piece, pad_letter
from maze_viz.worlds.maze.view.projection import Projection

LARGE_FOR_DRAGGING = 8_000  # Cells.
_PIECE_RADIUS = 7  # In pixels, of the smallest that is drawn.


class MazePointer(Pointer[Projection]):
    gestures = (
        ("Use the tool", "Left"),
        ("Erase", "Right"),
        ("Move any piece", "Drag"),
        ("Add an end", "E, Ctrl+click"),
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "wall")
        self.brush = 5  # The entry cost that the terrain tool paints.
        self.first_pad: Cell | None = None
        self._stroke: tools.Stroke | None = None

    @property
    def prompt(self) -> str:
        return "Click where the teleport leads. Esc cancels." if self.first_pad else ""

    @property
    def advice(self) -> str:
        missing = None if self.workspace.generation else self.workspace.world.missing
        return f"Click a cell to place the {missing}." if missing else ""

    @property
    def is_dragging_on_a_large_maze(self) -> bool:
        return self._picture is not None and self._picture.columns * self._picture.rows >= LARGE_FOR_DRAGGING

    def give_up(self) -> None:
        self.first_pad = None

    def pick(self, tool: str) -> None:
        super().pick(tool)
        mode, maze = tools.TOOLS[tool][1], self.workspace.maze
        if mode and maze.mode not in (mode, "mixed"):
            has_others = maze.has_stops or maze.active_teleports  # They must not be switched off unasked.
            self.workspace.change(mode="mixed" if has_others else mode)

    def fits(self, picture: object) -> bool:
        maze = self.workspace.maze
        return isinstance(picture, Projection) and (
            self.workspace.generation is not None or (picture.columns, picture.rows) == (maze.width, maze.height)
        )

    def place_named(self, text: str, *, row_column: bool) -> Place:
        return cell_in(self.workspace.maze, text, row_column=row_column)

    def draw(self, canvas: Canvas, picture: Projection) -> None:
        if self.first_pad:
            draw_piece(canvas, picture, "teleport", self.first_pad, pad_letter(len(self.workspace.maze.teleports)))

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
            self._begin_stroke(((start[0] + end[0] + 1) / 2, (start[1] + end[1] + 1) / 2), "wall", grab=False)
        else:
            self._begin_stroke((start[0] + 0.5, start[1] + 0.5), self.tool, grab=False)
            self._drag_to((end[0] + 0.5, end[1] + 0.5))
        self._stroke = None

    def _begin(self, picture: Projection, point: Point, button: int, *, ctrl: bool, double: bool) -> bool:
        workspace = self.workspace
        if picture.cell_at(point) is None:
            return False
        if workspace.generating and not workspace.player.at_end:
            workspace.player.seek(math.inf)  # There is no maze to draw on until it is finished.
            return False
        if workspace.generation and (workspace.generating or not workspace.player.at_end):
            workspace.leave_generation()
            return False
        position = picture.position(self._on_a_piece_if_near(picture, point) if button == LEFT else point)
        self._begin_stroke(position, "erase" if button == RIGHT else self.tool, grab=button == LEFT, add=ctrl)
        return True

    def _on_a_piece_if_near(self, picture: Projection, point: Point) -> Point:
        """Among tiny cells a piece is drawn larger than its own, and all of it can be grabbed."""
        if picture.size >= _PIECE_RADIUS:
            return point
        centres = (picture.centre(cell) for _, cell in self.workspace.maze.pieces())
        nearest = min(centres, key=lambda centre: math.dist(centre, point), default=point)
        return nearest if math.dist(nearest, point) <= _PIECE_RADIUS else point

    def _begin_stroke(self, position: Point, tool: str, *, grab: bool, add: bool = False) -> None:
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

    def _drag(self, picture: Projection, point: Point) -> None:
        self._drag_to(picture.position(point))

    def _drag_to(self, position: Point) -> None:
        if self._stroke:
            self._stroke.move(position)
            self._apply()

    def _end(self, picture: Projection, point: Point | None) -> None:
        stroke, self._stroke, cell = self._stroke, None, point and picture.cell_at(point)
        if cell and isinstance(stroke, tools.MoveStroke) and not stroke.moved and self.tool == "erase":
            self.workspace.document.edit(edits.erase(self.workspace.maze, [cell]))

    def _turn(self, picture: Projection, point: Point, change: int) -> bool:
        maze, cell = self.workspace.maze, picture.cell_at(point)
        value = dict(maze.bonuses).get(cell) if cell else None
        if self.workspace.generating or cell is None or (value is None and maze.cost(cell) < 2):
            return False
        if value is not None:
            maze = edits.set_bonus(maze, cell, max(-MAX_BONUS, min(-1, value - change)))
        else:
            self.brush = max(2, min(9, maze.cost(cell) + change))
            maze = edits.paint(maze, [cell], self.brush)
        self._has_undo_step |= self.workspace.document.edit(maze, continuing=self._has_undo_step)
        return True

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
