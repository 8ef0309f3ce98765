"""Generating a maze in the window: the options, and the generation that is on the stage."""

from dataclasses import dataclass

from maze_viz.api.options import recipe_from
from maze_viz.formats.mazes.config import seed_from
from maze_viz.text import pair
from maze_viz.worlds.maze.generators import GENERATORS, Recipe
from maze_viz.worlds.maze.model import Maze

_MIN_ROOMS = 6, 4  # So that G after a tiny maze, such as a counterexample, still makes a useful one.


@dataclass
class GeneratorOptions:
    generator: str = "backtracker"
    size: str = ""
    seed: str = ""
    perfect: bool = True
    blocks: bool = True
    items: int = 4
    pattern: str = ""
    mask: str = ""

    def recipe(self, maze: Maze) -> Recipe:
        """By default a maze of the current size, with items for the current mode."""
        width, height = maze.width, maze.height
        if self.blocks and not GENERATORS[self.generator].open_field:
            width, height = (width - 1) // 2, (height - 1) // 2
        width, height = pair("size", self.size) if self.size else map(max, (width, height), _MIN_ROOMS)
        count = min(self.items, width * height // 6)
        return recipe_from(
            width=width,
            height=height,
            generator=self.generator,
            seed=seed_from(self.seed),
            perfect=self.perfect,
            blocks=self.blocks,
            pattern=self.pattern or None,
            mask=self.mask or None,
            bonuses=count * (maze.mode in ("bonus", "mixed")),
            waypoints=count * (maze.mode in ("intermediate", "mixed")),
            teleports=(count + 1) // 2 * (maze.mode in ("teleport", "mixed")),
        )


class MazeGeneration:
    """It stays on the stage after its maze is taken, so that it can be replayed or recorded."""

    def __init__(self, recipe: Recipe) -> None:
        from maze_viz.animations.generator import GeneratorAnimation
        from maze_viz.worlds.maze.carving.timeline import CarvingTimeline

        self._timeline = CarvingTimeline(recipe)
        self.animation = GeneratorAnimation(self._timeline)
        self.taken = False

    def take_maze(self) -> Maze | None:
        """The finished maze, or None if the generator failed."""
        maze = self._timeline.maze
        self.taken = maze is not None
        return maze
