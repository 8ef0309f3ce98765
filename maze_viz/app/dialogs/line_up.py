"""Choosing the rivals in a race. The first pane follows the sidebar."""

from collections.abc import Callable, Sequence
from functools import partial

from maze_viz.algorithms import ALGORITHMS
from maze_viz.app.dialogs.fields import Choice
from maze_viz.app.dialogs.form import Button, Form
from maze_viz.maze.settings import HEURISTICS, PLANS, TELEPORT_HEURISTICS
from maze_viz.teaching.comparison import Rival

_VARIANTS = {
    "": "As in the sidebar",
    **{name: name.capitalize() for name in HEURISTICS},
    **{name: f"Teleports: {name}" for name in TELEPORT_HEURISTICS},
    **{name: f"{name.capitalize()} plan" for name in PLANS},
}


def line_up_form(rivals: Sequence[Rival], places: int, change: Callable[[tuple[Rival, ...]], None]) -> Form:
    slots = [[rival.algorithm, rival.variant] for rival in rivals]
    slots += [["", ""] for _ in range(places - len(slots))]

    def choose(slot: list[str], part: int, value: str) -> None:
        slot[part] = value
        change(tuple(Rival.named(":".join(filter(None, each))) for each in slots if each[0]))

    algorithms = {"": "Nobody", **{row.name: row.label for row in ALGORITHMS.values()}}
    fields = [
        Choice(label, options, partial(slot.__getitem__, part), partial(choose, slot, part))
        for number, slot in enumerate(slots, 1)
        for part, (label, options) in enumerate([(f"Rival {number}", algorithms), (f"Variant {number}", _VARIANTS)])
    ]
    return Form("Line-up", fields, [Button("Done")], "The first pane follows the sidebar.").beside_board()
