"""What G generates."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from maze_viz.api.options import pair, recipe_from
from maze_viz.app.dialogs.fields import Choice, Text, switch
from maze_viz.app.dialogs.form import Button, Form
from maze_viz.formats.config import seed_from
from maze_viz.maze import Maze
from maze_viz.maze.generators import GENERATORS, Recipe

if TYPE_CHECKING:
    from maze_viz.app.application import App

_LEAST_ROOMS = 6, 4  # A tiny maze, such as a counterexample, is no guide to the size wanted.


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
        """By default a maze of the present size, with items for the present mode."""
        width, height = maze.width, maze.height
        if self.blocks and not GENERATORS[self.generator].open_field:
            width, height = (width - 1) // 2, (height - 1) // 2
        width, height = pair("size", self.size) if self.size else map(max, (width, height), _LEAST_ROOMS)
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


def generate_with(app: "App", name: str) -> None:
    app.generation.generator = name
    app.do("generate")


def options(app: "App") -> Form:
    draft = replace(app.generation)
    texts = {
        "size": Text("Size in rooms", draft.size, "As now, or such as 20x12"),
        "seed": Text("Seed", draft.seed, "Random"),
        "pattern": Text("Pattern", draft.pattern, "None, 42, or a file"),
        "mask": Text("Mask", draft.mask, "None, or a sketch or picture"),
    }

    def value(name: str) -> tuple[Any, Any]:
        return partial(getattr, draft, name), partial(setattr, draft, name)

    def generate() -> None:
        for name, text in texts.items():
            setattr(draft, name, text.text)
        before, app.generation = app.generation, replace(draft)
        try:
            app.do("generate")
        except Exception:
            app.generation = before  # G must go on working.
            raise

    fields = [
        Choice("Generator", {row.name: row.label for row in GENERATORS.values()}, *value("generator")),
        texts["size"],
        texts["seed"],
        switch("Loops", *value("perfect"), "With loops", "Perfect"),
        switch("Walls", *value("blocks"), "Thin", "Blocks"),
        Choice("Items of the mode", {count: str(count) for count in (0, 2, 4, 8, 16, 25)}, *value("items")),
        texts["pattern"],
        texts["mask"],
    ]
    message = "With blocks, W × H rooms make a grid of (2W + 1) × (2H + 1) cells."
    return Form("Generator options", fields, [Button("Generate", generate), Button("Cancel")], message)
