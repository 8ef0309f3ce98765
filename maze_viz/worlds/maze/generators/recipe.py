"""From a description of a maze to the maze."""

import itertools
import random
from dataclasses import dataclass, replace

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.text import counted
from maze_viz.worlds.maze.edits import to_blocks
from maze_viz.worlds.maze.generators.lattice import Carving, Lattice
from maze_viz.worlds.maze.generators.loops import add_loops
from maze_viz.worlds.maze.generators.shape import Shape, largest_piece, scaled, without_pattern
from maze_viz.worlds.maze.generators.table import find_generator
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.limits import check_items, check_size
from maze_viz.worlds.maze.model import Maze

MAX_STEPS = 60_000_000


@dataclass(frozen=True, eq=False)
class Recipe:
    """Sizes and cells count rooms. With `blocks`, W×H rooms make a grid of (2W+1)×(2H+1) cells."""

    width: int
    height: int
    generator: str = "backtracker"
    seed: int | str | None = None
    entry: Cell | None = None
    exit: Cell | None = None
    perfect: bool = True
    pattern: tuple[Cell, ...] = ()
    mask: Shape | None = None
    blocks: bool = False
    bonuses: int = 0
    waypoints: int = 0
    teleports: int = 0


class MazeBuilder:
    """One maze in the making: run `steps` to its end, then take `maze()`."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.generator = find_generator(recipe.generator)
        self.blocks = recipe.blocks and not self.generator.open_field
        self.seed = random.SystemRandom().randrange(10**6) if recipe.seed is None else recipe.seed
        self.warnings: list[str] = []
        self._rng = random.Random(self.seed)
        self._check_size()
        shape = self._shape()
        self.lattice = Lattice(shape, {y * recipe.width + x for x, y in self._doors})
        if self.generator.starts_open:
            self.lattice.open_up()
        self.steps = self._steps()

    def maze(self) -> Maze:
        lattice = self.lattice
        walls = None if self.generator.open_field else lattice.shaped(lattice.walls)
        maze = Maze(Grid(lattice.shaped(lattice.costs), walls), self._doors[0], (self._doors[1],))
        maze = self._with_items(to_blocks(maze) if self.blocks else maze)
        return replace(maze, title=f"{self.generator.label}, seed {self.seed}", warnings=tuple(self.warnings))

    def cell(self, room: int) -> Cell:
        """Where a room is on the board."""
        y, x = divmod(room, self.lattice.width)
        return (2 * x + 1, 2 * y + 1) if self.blocks else (x, y)

    def _steps(self) -> Carving:
        yield from self.generator.carve(self.lattice, self._rng)
        if not (self.recipe.perfect or self.generator.open_field):
            yield from add_loops(self.lattice, self._rng)

    def _check_size(self) -> None:
        recipe = self.recipe
        check_size(recipe.width, recipe.height)
        if self.blocks:
            check_size(2 * recipe.width + 1, 2 * recipe.height + 1)
        if min(recipe.bonuses, recipe.waypoints, recipe.teleports) < 0:
            raise MazeError("a number of bonuses, waypoints or teleports cannot be negative")
        check_items(recipe.bonuses, recipe.waypoints, recipe.teleports)
        for name, door in (("entry", recipe.entry), ("exit", recipe.exit)):
            if door and not (0 <= door[0] < recipe.width and 0 <= door[1] < recipe.height):
                size, last = f"{recipe.width}x{recipe.height}", f"{recipe.width - 1},{recipe.height - 1}"
                raise MazeError(f"the {name} {door} is outside the {size} maze; cells run from 0,0 to {last}")

    def _shape(self) -> Shape:
        recipe = self.recipe
        shape = np.ones((recipe.height, recipe.width), bool)
        if recipe.mask is not None:
            shape = self._one_piece(scaled(recipe.mask, recipe.width, recipe.height), "mask")
        rooms = np.flatnonzero(shape)
        if len(rooms) < 2:
            raise MazeError("a maze needs at least two cells, one for the entry and one for the exit")
        first, last = ((int(room % recipe.width), int(room // recipe.width)) for room in rooms[[0, -1]])
        entry = recipe.entry or (last if recipe.exit == first else first)
        self._doors = entry, recipe.exit or (first if entry == last else last)
        if self._doors[0] == self._doors[1]:
            raise MazeError(f"the entry and the exit are both {entry}; they must differ")
        if recipe.pattern:
            try:
                shape = self._one_piece(without_pattern(shape, recipe.pattern, self._doors), "pattern")
            except MazeError as error:
                self.warnings.append(f"{error}, so it is left out")
        for name, (x, y) in zip(("entry", "exit"), self._doors, strict=True):
            if not shape[y, x]:
                raise MazeError(f"the {name} {x, y} is outside the maze's shape; choose a cell inside it")
        return shape

    def _one_piece(self, shape: Shape, cause: str) -> Shape:
        piece = largest_piece(shape)
        if lost := int(shape.sum() - piece.sum()):
            self.warnings.append(f"the {cause} cuts off {counted(lost, 'cell')}, left solid")
        return piece

    def _with_items(self, maze: Maze) -> Maze:
        recipe, rng = self.recipe, self._rng
        wanted = recipe.bonuses + recipe.waypoints + 2 * recipe.teleports
        if not wanted:
            return maze
        free = maze.grid.costs > 0
        for _, (x, y) in maze.pieces():
            free[y, x] = False
        places = np.flatnonzero(free)
        if wanted > len(places):
            raise MazeError(f"the items need {wanted} free cells and the maze has {len(places)}; ask for fewer")
        chosen = places[rng.sample(range(len(places)), wanted)].tolist()
        cells = ((place % maze.width, place // maze.width) for place in chosen)
        worth = max(4, (maze.width + maze.height) // 2)  # So that only some bonuses repay their detour.
        return replace(
            maze,
            bonuses=tuple((next(cells), -rng.randint(2, worth)) for _ in range(recipe.bonuses)),
            waypoints=tuple(itertools.islice(cells, recipe.waypoints)),
            teleports=tuple((next(cells), next(cells)) for _ in range(recipe.teleports)),
        )


def make(recipe: Recipe) -> Maze:
    """Generate without recording."""
    builder = MazeBuilder(recipe)
    forget = builder.lattice.touched.clear
    for _ in itertools.islice(builder.steps, MAX_STEPS):
        forget()
    if next(builder.steps, None) is not None:
        raise MazeError(
            f"{builder.generator.name} had not finished after the limit of {MAX_STEPS:,} steps; "
            "use a smaller maze or another generator"
        )
    return builder.maze()
