"""Edits. Each returns a new maze, or the same one if there is nothing to change."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from maze_viz.worlds.maze.grid import EAST, SOUTH, Cell, Grid, shifted
from maze_viz.worlds.maze.limits import check_items, check_size
from maze_viz.worlds.maze.model import DEFAULT_BONUS, Maze

Edge = tuple[Cell, int]  # A cell and its EAST or SOUTH side.


def paint(maze: Maze, cells: Iterable[Cell], cost: int) -> Maze:
    """Set the entry cost of cells; 0 makes them solid, except where something stands."""
    occupied = set() if cost else {cell for _, cell in maze.pieces()}
    changed = [c for c in cells if maze.grid.holds(c) and c not in occupied and maze.cost(c) != cost]
    if not changed:
        return maze
    costs = maze.grid.costs.copy()
    for x, y in changed:
        costs[y, x] = cost
    return replace(maze, grid=Grid(costs, maze.grid.walls))


def set_edges(maze: Maze, edges: Iterable[Edge], wall: bool) -> Maze:
    if maze.grid.walls is None:
        return maze
    walls = maze.grid.walls.copy()
    for (x, y), side in edges:
        if maze.grid.holds((x, y)):
            walls[y, x] = walls[y, x] | side if wall else walls[y, x] & (EAST + SOUTH - side)
    grid = Grid(maze.grid.costs, walls)
    return maze if grid == maze.grid else replace(maze, grid=grid)


def has_edge(maze: Maze, edge: Edge) -> bool:
    (x, y), side = edge
    return maze.grid.walls is not None and maze.grid.holds((x, y)) and bool(maze.grid.walls[y, x] & side)


def without_items(maze: Maze, cells: Iterable[Cell]) -> Maze:
    """Remove the bonuses, waypoints and teleports on some cells. A teleport goes whole."""
    gone = set(cells)
    return replace(
        maze,
        bonuses=tuple(bonus for bonus in maze.bonuses if bonus[0] not in gone),
        waypoints=tuple(cell for cell in maze.waypoints if cell not in gone),
        teleports=tuple(pair for pair in maze.teleports if gone.isdisjoint(pair)),
    )


def erase(maze: Maze, cells: Sequence[Cell]) -> Maze:
    """Make cells plain floor. The start stays, and so does the last end unless waypoints can stand in."""
    ends = tuple(end for end in maze.ends if end not in cells)
    if not ends and not maze.active_waypoints:
        ends = maze.ends[:1]
    return paint(replace(without_items(maze, cells), ends=ends), cells, 1)


def place(maze: Maze, kind: str, cell: Cell) -> Maze:
    """Put the start, one more end, a bonus or a waypoint on a cell, clearing a wall there."""
    maze = _cleared(maze, cell)
    if kind == "start":
        return replace(maze, start=cell)
    if kind == "end":
        return replace(maze, ends=(*maze.ends, cell))
    maze = without_items(maze, [cell])
    check_items(len(maze.bonuses) + (kind == "bonus"), len(maze.waypoints) + (kind == "waypoint"), 0)
    if kind == "bonus":
        return set_bonus(maze, cell, DEFAULT_BONUS)
    return replace(maze, waypoints=(*maze.waypoints, cell))


def set_bonus(maze: Maze, cell: Cell, value: int) -> Maze:
    return replace(maze, bonuses=(*maze.bonuses, (cell, value)))


def add_teleport(maze: Maze, first: Cell, second: Cell) -> Maze:
    maze = without_items(_cleared(_cleared(maze, first), second), [first, second])
    return replace(maze, teleports=(*maze.teleports, (first, second)))


def move(maze: Maze, kind: str, source: Cell, target: Cell) -> Maze:
    """Carry one of `Maze.pieces` to another cell, clearing a wall there."""

    def moved(cell: Cell) -> Cell:
        return target if cell == source else cell

    maze = _cleared(maze, target)
    match kind:
        case "start":
            return replace(maze, start=target)
        case "end":
            return replace(maze, ends=tuple(map(moved, maze.ends)))
        case "waypoint":
            return replace(maze, waypoints=tuple(map(moved, maze.waypoints)))
        case "bonus":
            return replace(maze, bonuses=tuple((moved(cell), value) for cell, value in maze.bonuses))
        case _:
            return replace(maze, teleports=tuple((moved(a), moved(b)) for a, b in maze.teleports))


def clear_walls(maze: Maze) -> Maze:
    walls = None if maze.grid.walls is None else np.zeros_like(maze.grid.walls)
    return replace(maze, grid=Grid(np.maximum(maze.grid.costs, 1), walls))


def clear_items(maze: Maze) -> Maze:
    return replace(maze, bonuses=(), waypoints=(), teleports=())


def resize(maze: Maze, width: int, height: int) -> Maze:
    """Crop or extend at the right and bottom. Items that fall off go; the start and ends move inside."""
    check_size(width, height)
    growth = ((0, max(0, height - maze.height)), (0, max(0, width - maze.width)))
    costs = np.pad(maze.grid.costs[:height, :width], growth, constant_values=1)
    walls = None if maze.grid.walls is None else np.pad(maze.grid.walls[:height, :width], growth)
    grid = Grid(costs, walls)
    kept = without_items(maze, [cell for _, cell in maze.pieces() if not grid.holds(cell)])
    resized = replace(kept, grid=grid, start=None, ends=())
    for kind, (x, y) in maze.pieces():
        if kind in ("start", "end"):
            resized = place(resized, kind, (min(x, width - 1), min(y, height - 1)))
    return resized


def to_blocks(maze: Maze) -> Maze:
    """A thin-walled maze with a block for each wall and post: cell (x, y) becomes (2x + 1, 2y + 1)."""
    check_size(2 * maze.width + 1, 2 * maze.height + 1)
    east, south = maze.grid.exits & EAST > 0, maze.grid.exits & SOUTH > 0
    costs = np.zeros((2 * maze.height + 1, 2 * maze.width + 1), np.uint8)
    costs[1::2, 1::2] = maze.grid.costs
    costs[1::2, 2::2] = east
    costs[2::2, 1::2] = south
    costs[2::2, 2::2] = east & south & shifted(east, 0, 1) & shifted(south, 1, 0)  # No wall meets this post.
    return relocated(maze, Grid(costs), lambda cell: (2 * cell[0] + 1, 2 * cell[1] + 1))


def relocated(maze: Maze, grid: Grid, place_of: Callable[[Cell], Cell]) -> Maze:
    """The maze's pieces on another grid."""
    return replace(
        maze,
        grid=grid,
        start=maze.start and place_of(maze.start),
        ends=tuple(map(place_of, maze.ends)),
        bonuses=tuple((place_of(cell), value) for cell, value in maze.bonuses),
        waypoints=tuple(map(place_of, maze.waypoints)),
        teleports=tuple((place_of(a), place_of(b)) for a, b in maze.teleports),
    )


def _cleared(maze: Maze, cell: Cell) -> Maze:
    return maze if maze.cost(cell) else paint(maze, [cell], 1)
