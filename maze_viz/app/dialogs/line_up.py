"""Choosing the rivals in a race. The first pane follows the sidebar."""

from functools import partial
from typing import TYPE_CHECKING

from maze_viz.algorithms import ALGORITHMS
from maze_viz.app.dialogs.fields import Choice
from maze_viz.app.dialogs.form import Button, Form
from maze_viz.maze.settings import HEURISTICS, PLANS, TELEPORT_HEURISTICS
from maze_viz.teaching.comparison import Rival

if TYPE_CHECKING:
    from maze_viz.app.application import App

_VARIANTS = {
    "": "As in the sidebar",
    **{name: name.capitalize() for name in HEURISTICS},
    **{name: f"Teleports: {name}" for name in TELEPORT_HEURISTICS},
    **{name: f"{name.capitalize()} plan" for name in PLANS},
}


def line_up(app: "App") -> Form:
    workspace = app.workspace
    workspace.line_up.comparing = True
    places = workspace.line_up.most_rivals
    slots = [[rival.algorithm, rival.variant] for rival in workspace.line_up.rivals_on(workspace.maze)]
    slots += [["", ""] for _ in range(places - len(slots))]

    def change(slot: list[str], part: int, value: str) -> None:
        slot[part] = value
        workspace.line_up.rivals = tuple(Rival.named(":".join(filter(None, each))) for each in slots if each[0])

    algorithms = {"": "Nobody", **{row.name: row.label for row in ALGORITHMS.values()}}
    fields = [
        Choice(label, options, partial(slot.__getitem__, part), partial(change, slot, part))
        for number, slot in enumerate(slots, 1)
        for part, (label, options) in enumerate([(f"Rival {number}", algorithms), (f"Variant {number}", _VARIANTS)])
    ]
    return Form("Line-up", fields, [Button("Done")], "The first pane follows the sidebar.").beside_board()
