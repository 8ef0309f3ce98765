"""What G generates."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from maze_viz.app.dialogs.fields import Choice, Text, switch
from maze_viz.app.dialogs.form import Button, Form
from maze_viz.maze.generators import GENERATORS

if TYPE_CHECKING:
    from maze_viz.app.application import App


def generate_with(app: "App", name: str) -> None:
    app.generator_options.generator = name
    app.do("generate")


def options(app: "App") -> Form:
    draft = replace(app.generator_options)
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
        before, app.generator_options = app.generator_options, replace(draft)
        try:
            app.do("generate")
        except Exception:
            app.generator_options = before  # G must go on working.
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
