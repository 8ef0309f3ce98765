"""The form for a generator's options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from maze_viz.app.forms.fields import Choice, Text, switch
from maze_viz.app.forms.form import Button, Form
from maze_viz.app.generation import GeneratorOptions
from maze_viz.worlds.maze.generators import GENERATORS


def generator_options_form(options: GeneratorOptions, generate: Callable[[GeneratorOptions], None]) -> Form:
    draft = replace(options)
    texts = {
        "size": Text("Size in rooms", draft.size, "As now, or such as 20x12"),
        "seed": Text("Seed", draft.seed, "Random"),
        "pattern": Text("Pattern", draft.pattern, "None, 42, or a file"),
        "mask": Text("Mask", draft.mask, "None, or a sketch or picture"),
    }

    def value(name: str) -> tuple[Any, Any]:
        return partial(getattr, draft, name), partial(setattr, draft, name)

    def submit() -> None:
        for name, text in texts.items():
            setattr(draft, name, text.text)
        generate(replace(draft))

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
    return Form("Generator options", fields, [Button("Generate", submit), Button("Cancel")], message)
