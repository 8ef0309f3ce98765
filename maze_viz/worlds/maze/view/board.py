"""A maze at one step, as plain data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from maze_viz.draw.board import Board
from maze_viz.draw.view import Array
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.view.projection import Projection

CORNER_MARKS_FROM = 14  # The cell size in pixels.


@dataclass
class MazeBoard(Board):
    """Its layers are functions of the cells in view, so that a huge maze costs no more than a small one."""

    grid: Grid
    paint: Callable[[Projection], Array]  # Indices into the theme's cell colours.
    maze: Maze | None = None  # For its start, ends and items.
    values: Callable[[Projection], Array] | None = None  # An overlay's numbers; NaN where there is none.
    contours: tuple[Callable[[Projection], Array], Sequence[float]] | None = None  # The values, and the levels.
    parents: Array | None = None  # The search tree: per side, each cell's parent or -1.
    overestimated: Array | None = None  # Per cell, whether h is too high there.
    bad_moves: Callable[[Projection], Array] | None = None  # Rows of from and to, where h is inconsistent.
    current: Cell | None = None
    routes: Sequence[Array] = ()
    trails: Sequence[Array] = ()
    scans: Sequence[Array] = ()  # Each by the cells where it begins, turns and stops.
    jumps: Sequence[Array] = ()  # Likewise.
    parents_are_far: bool = False  # The overlay of parents then draws long lines too, since they are no teleports.
    marked_walk: Array | None = None
    heading: int | None = None
    collected: frozenset[Cell] = frozenset()
    visiting_order: dict[Cell, int] = field(default_factory=dict)
    targets: Sequence[Cell] = ()  # Each wears a ring.
    item_letters: dict[Cell, str] = field(default_factory=dict)  # What the names of states call each item.
