"""The one maze model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from maze_viz.core.settings import DISTANCE_HEURISTICS, MODE_NAMES, Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.text import joined, pair
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.limits import MAX_BONUS, check_items

DEFAULT_BONUS = -5
_BYTES_PER_CELL = 4  # Costs, walls, and the masks of moves that a grid caches.


@dataclass(frozen=True, repr=False)
class Maze(World):
    """An immutable maze. Get one from `load` or `generate`.

    Public: `width`, `height`, `start`, `ends`, `bonuses`, `waypoints`, `teleports`, `mode`, `title`,
    `note`, `warnings` and `cost()`. A cell is `(x, y)`, from the top left.
    """

    kind: ClassVar[str] = "maze"
    noun: ClassVar[str] = "cell"
    features: ClassVar[tuple[str, ...]] = ("grid",)

    grid: Grid
    start: Cell | None = None
    ends: tuple[Cell, ...] = ()
    bonuses: tuple[tuple[Cell, int], ...] = ()
    waypoints: tuple[Cell, ...] = ()
    teleports: tuple[tuple[Cell, Cell], ...] = ()

    def __post_init__(self) -> None:
        # One order for each set of items, so that equal mazes compare equal.
        object.__setattr__(self, "ends", _in_reading_order(self.ends))
        object.__setattr__(self, "waypoints", _in_reading_order(self.waypoints))
        values = dict(self.bonuses)
        object.__setattr__(self, "bonuses", tuple((cell, values[cell]) for cell in _in_reading_order(values)))
        self._check_settings(self.heuristics)
        check_items(len(self.bonuses), len(self.waypoints), len(self.teleports), dots=True)
        for kind, cell in self.pieces():
            if not self.grid.holds(cell):
                raise MazeError(f"the {kind} {cell} is outside the {self.width}x{self.height} grid")
            if not self.grid.cost(cell):
                raise MazeError(f"the {kind} {cell} is on a wall; put it on a floor cell")
        for cell, value in self.bonuses:
            if not -MAX_BONUS <= value < 0:
                raise MazeError(f"the bonus at {cell} is worth {value}; use -1 to -{MAX_BONUS:,}")
        pads = [pad for pair in self.teleports for pad in pair]
        if len(set(pads)) < len(pads):
            shared = next(pad for pad in pads if pads.count(pad) > 1)
            raise MazeError(f"two teleport pads share the cell {shared}; give each its own")

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    def cost(self, cell: Cell) -> int:
        """What it costs to enter a cell, from 1 to 9; 0 if it is solid or outside the maze."""
        return self.grid.cost(cell)

    @property
    def mode(self) -> str:
        """The mode that was set, or else the one that the items imply."""
        if self.settings.mode:
            return self.settings.mode
        kinds = {"bonus": self.bonuses, "intermediate": self.waypoints, "teleport": self.teleports}
        present = [mode for mode, items in kinds.items() if items]
        return "mixed" if len(present) > 1 else present[0] if present else "normal"

    @property
    def active_bonuses(self) -> dict[Cell, int]:
        return dict(self.bonuses) if self.mode in ("bonus", "mixed") else {}

    @property
    def active_waypoints(self) -> tuple[Cell, ...]:
        return self.waypoints if self.mode in ("intermediate", "mixed") else ()

    @property
    def active_teleports(self) -> tuple[tuple[Cell, Cell], ...]:
        return self.teleports if self.mode in ("teleport", "mixed") else ()

    @property
    def has_stops(self) -> bool:
        """Whether the route is a series of legs, which a plan must put in order."""
        return bool(self.active_bonuses or self.active_waypoints)

    @property
    def missing(self) -> str | None:
        """'start' or 'end' if the maze cannot be solved for want of one."""
        if self.start is None:
            return "start"
        return None if self.ends or self.active_waypoints else "end"

    @property
    def drawing(self) -> tuple[object, ...]:
        """All that a user draws or sets on the maze itself, without the choice of mode and method."""
        items = (self.start, self.ends, self.bonuses, self.waypoints, self.teleports)
        return (self.grid, *items, *self.settings.move_rules.values())

    @property
    def size_words(self) -> str:
        return f"{self.width} × {self.height}"

    def pieces(self) -> list[tuple[str, Cell]]:
        """Everything that stands on a cell, as (kind, cell), the topmost first."""
        return [
            *([("start", self.start)] if self.start else []),
            *(("end", cell) for cell in self.ends),
            *(("waypoint", cell) for cell in self.waypoints),
            *(("bonus", cell) for cell, _ in self.bonuses),
            *(("pad", pad) for pair in self.teleports for pad in pair),
        ]

    @property
    def heuristics(self) -> Sequence[str]:
        return DISTANCE_HEURISTICS

    @property
    def heuristic(self) -> str:
        return self.settings.distance

    @property
    def rule_titles(self) -> list[str]:
        settings, teleports = self.settings, bool(self.active_teleports)
        rules = {
            "diagonals": settings.diagonal,
            f"order {settings.neighbour_order}": settings.order is not None,
            f"jumps cost {settings.teleport_cost}": teleports and settings.teleport_cost != 1,
            "forced jumps": teleports and settings.teleport_forced,
            "one-way jumps": teleports and settings.teleport_one_way,
        }
        return [title for title, applies in rules.items() if applies]

    def headline(self, name: str) -> str:
        return joined(name, f"{MODE_NAMES[self.mode].capitalize()} maze", self.size_words)

    def places(self) -> Iterable[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def absence(self, place: Any) -> str:
        return "" if self.cost(place) else "is a wall"

    def bytes_beyond(self, other: World | None) -> int:
        shares_grid = isinstance(other, Maze) and other.grid is self.grid
        return 1000 + (0 if shares_grid else _BYTES_PER_CELL * self.grid.costs.size)

    def restored_under(self, settings: Settings) -> Self:
        return replace(self, settings=settings.updated(mode=self.mode, **self.settings.move_rules))

    def pinned(self) -> Self:
        """Adding items then does not change the mode."""
        return self.using(mode=self.mode)

    def with_ends(self, start: Any, end: Any) -> Self:
        start = self.start if start is None else pair("start", start)
        return replace(self, start=start, ends=self.ends if end is None else (pair("end", end),))

    def __repr__(self) -> str:
        return f"<Maze {self.width}x{self.height}, {self.mode} mode>"


def _in_reading_order(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(set(cells), key=lambda cell: (cell[1], cell[0])))


def as_maze(world: World, what: str) -> Maze:
    """For `what`, which works only on mazes."""
    world.require("grid", what)
    assert isinstance(world, Maze)
    return world
