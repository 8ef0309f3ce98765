"""The Rules panel: every search option that the sidebar has no button for."""

import itertools
from collections.abc import Callable
from typing import Any

from maze_viz.app.dialogs.fields import Choice, Range, Slider, switch
from maze_viz.app.dialogs.form import Button, Form
from maze_viz.maze.settings import PLANS, TELEPORT_HEURISTICS, Settings

WEIGHTS = Range(1, 5, 0.1)


def rules_form(settings: Callable[[], Settings], change: Callable[..., None]) -> Form:
    """`settings` gives the current ones. `change` gets each new value at once, as a keyword argument."""

    def setting(name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return lambda: getattr(settings(), name), lambda value: change(**{name: value})

    orders = ["".join(order) for order in itertools.permutations("NESW")]
    fields = [
        Choice("Plan", {plan: plan.capitalize() for plan in PLANS}, *setting("plan")),
        Choice("Time for a proof", {1.0: "1 s", 10.0: "10 s", 60.0: "1 min", 600.0: "10 min"}, *setting("time_limit")),
        switch("Diagonals", *setting("diagonal")),
        Choice("Neighbour order", {order: " ".join(order) for order in orders}, *setting("order")),
        Slider("Weighted A*", WEIGHTS, *setting("weight")),
        Choice("Jump cost", {cost: str(cost) for cost in range(10)}, *setting("teleport_cost")),
        switch("Jumps are", *setting("teleport_forced"), "Optional", "Forced"),
        switch("Jumps go", *setting("teleport_one_way"), "Both ways", "One way"),
        Choice(
            "Teleport heuristic",
            {name: name.capitalize() for name in TELEPORT_HEURISTICS},
            *setting("teleport_heuristic"),
        ),
    ]
    return Form("Rules", fields, [Button("Done")], "Changes show at once. The arrow keys work too.").beside_board()
