"""The drawing tools: what a press and a drag on the board do to the maze."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

from maze_viz.draw.view import Point
from maze_viz.worlds.maze import edits
from maze_viz.worlds.maze.edits import Edge
from maze_viz.worlds.maze.grid import EAST, SOUTH, Cell
from maze_viz.worlds.maze.model import Maze

# Each tool's key, and the mode that picking it switches to.
TOOLS = {
    "wall": ("W", None),
    "terrain": ("D", None),
    "start": ("S", None),
    "end": ("E", None),
    "bonus": ("B", "bonus"),
    "waypoint": ("I", "intermediate"),
    "teleport": ("T", "teleport"),
    "erase": ("X", None),
}
GRAPH_TOOLS = {"node": "W", "edge": "D", "start": "S", "goal": "E", "erase": "X"}  # With their keys.
_NEAR_EDGE = 0.2  # In cells. The eraser removes a thin wall that is this close.


class Stroke:
    """One drag. Positions are in cells, with fractions."""

    def __init__(self, maze: Maze, position: Point) -> None:
        self.maze, self._last = maze, position

    def move(self, position: Point) -> None:
        self._apply_segment(self._last, position)
        self._last = position

    def _apply_segment(self, start: Point, end: Point) -> None:
        raise NotImplementedError


class PaintStroke(Stroke):
    """Paints block walls or terrain. Cells that are already walls are left alone."""

    def __init__(self, maze: Maze, position: Point, cost: int) -> None:
        super().__init__(maze, position)
        self._cost = cost

    def _apply_segment(self, start: Point, end: Point) -> None:
        cells = [cell for cell in line(cell_of(start), cell_of(end)) if self.maze.cost(cell)]
        self.maze = edits.paint(self.maze, cells, self._cost)


class ThinWallStroke(Stroke):
    """The press toggles the nearest edge. The drag then adds or removes walls likewise, from corner to corner."""

    def __init__(self, maze: Maze, position: Point) -> None:
        edge = nearest_edge(position)[0]
        self._wall = not edits.has_edge(maze, edge)
        super().__init__(edits.set_edges(maze, [edge], self._wall), position)

    def _apply_segment(self, start: Point, end: Point) -> None:
        corners = list(line(*(cell_of((x + 0.5, y + 0.5)) for x, y in (start, end))))
        edges = (
            ((min(a[0], b[0]), a[1] - 1), SOUTH) if a[1] == b[1] else ((a[0] - 1, min(a[1], b[1])), EAST)
            for a, b in itertools.pairwise(corners)
        )
        self.maze = edits.set_edges(self.maze, edges, self._wall)


class EraseStroke(Stroke):
    """Erases cells, and the thin walls that it crosses or touches."""

    def _apply_segment(self, start: Point, end: Point) -> None:
        cells = list(line(cell_of(start), cell_of(end)))
        edges = [(min(a, b), EAST if a[1] == b[1] else SOUTH) for a, b in itertools.pairwise(cells)]
        edge, distance = nearest_edge(end)
        self.maze = edits.set_edges(edits.erase(self.maze, cells), edges + [edge] * (distance < _NEAR_EDGE), False)


class MoveStroke(Stroke):
    """Moves a piece. Each move starts from the original maze, so only the wall where it lands is cleared."""

    def __init__(self, maze: Maze, kind: str, source: Cell) -> None:
        super().__init__(maze, source)
        self._before, self._kind, self._source = maze, kind, source
        self.moved = False

    def _apply_segment(self, start: Point, end: Point) -> None:
        target = cell_of(end)
        self.moved |= target != self._source
        if target == self._source:
            self.maze = self._before
        elif self._before.grid.holds(target) and has_room(self._before, self._kind, target):
            self.maze = edits.move(self._before, self._kind, self._source, target)


def begin_stroke(maze: Maze, tool: str, position: Point, brush: int, *, add: bool = False) -> Stroke:
    """The stroke that a tool makes on a cell with nothing on it. The teleport tool has none."""
    cell = cell_of(position)
    stroke: Stroke
    if tool == "erase":
        stroke = EraseStroke(maze, position)
    elif tool == "wall" and maze.grid.thin:
        stroke = ThinWallStroke(maze, position)
    elif tool in ("wall", "terrain"):
        stroke = PaintStroke(maze, position, 0 if tool == "wall" else brush)
    else:
        if tool == "end" and not add and maze.ends:
            nearest = min(maze.ends, key=lambda end: math.dist(end, cell))
            maze = replace(maze, ends=tuple(end for end in maze.ends if end != nearest))
        stroke = MoveStroke(edits.place(maze, tool, cell), tool, cell)
    stroke.move(position)
    return stroke


def piece_at(maze: Maze, cell: Cell) -> str | None:
    return next((kind for kind, place in maze.pieces() if place == cell), None)


def has_room(maze: Maze, kind: str, cell: Cell) -> bool:
    """Only the start and an end may share a cell."""
    return all({kind, other} == {"start", "end"} for other, place in maze.pieces() if place == cell)


def cell_of(position: Point) -> Cell:
    return math.floor(position[0]), math.floor(position[1])


def nearest_edge(position: Point) -> tuple[Edge, float]:
    x, y = cell_of(position)
    across, down = position[0] - x, position[1] - y
    edges = {
        ((x - 1, y), EAST): across,
        ((x, y), EAST): 1 - across,
        ((x, y - 1), SOUTH): down,
        ((x, y), SOUTH): 1 - down,
    }
    return min(edges.items(), key=lambda edge: edge[1])


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells along a line. Each shares a side with the last, so a fast drag leaves no diagonal gap."""
    (x, y), (across, down) = start, (abs(end[0] - start[0]), abs(end[1] - start[1]))
    yield start
    for _ in range(across + down):
        if (1 + 2 * abs(x - start[0])) * down < (1 + 2 * abs(y - start[1])) * across:
            x += 1 if end[0] > start[0] else -1
        else:
            y += 1 if end[1] > start[1] else -1
        yield x, y
