"""The Rules panel: every search option that the sidebar has no button for."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from maze_viz.app.forms.fields import Choice, Field, Range, Slider, switch
from maze_viz.app.forms.form import Button, PagedForm
from maze_viz.core.algorithms import Algorithm
from maze_viz.core.settings import CONVENTIONS, NAMES, TELEPORT_HEURISTICS, Settings
from maze_viz.explain.conventions import LABELS, convention_sentence, value_label

WEIGHTS = Range(1, 5, 0.1)
_DEPTH_LIMITS = (*range(31), 40, 50, 75, 100, 150, 200, 500, 1000)


def values_of(setting: str) -> Iterable[Any]:
    """What the window offers for a convention, or for any setting whose value is a name."""
    return NAMES.get(setting) or (_DEPTH_LIMITS if setting == "depth_limit" else (True, False))


def rules_form(
    settings: Callable[[], Settings], algorithm: Algorithm, change: Callable[[Settings], None], *, on_a_grid: bool
) -> PagedForm:
    """`settings` gives the current ones, and `change` gets the new ones at once."""

    def set_one(name: str, value: Any) -> None:
        change(replace(settings(), **{name: value}))

    def setting(name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return lambda: getattr(settings(), name), partial(set_one, name)

    of_course = algorithm.rules(Settings(course=settings().course))
    search: list[Field] = []
    for name in CONVENTIONS:
        default = (
            f"As the course: {value_label(getattr(of_course, name))}" if algorithm.follows(name) else "As the course"
        )
        options = {None: "none" if name == "depth_limit" else default} | {
            value: value_label(value) for value in values_of(name)
        }
        search.append(
            Choice(LABELS[name], options, *setting(name), note=partial(_note, settings, algorithm, name, on_a_grid))
        )

    orders = {"".join(order): " ".join(order) for order in itertools.permutations("NESW")}
    weight: Field = Slider("Weighted A*", WEIGHTS, *setting("weight"))
    moves = [
        Choice("Time for a proof", {1.0: "1 s", 10.0: "10 s", 60.0: "1 min", 600.0: "10 min"}, *setting("time_limit")),
        switch("Diagonals", *setting("diagonal")),
        Choice("Neighbour order", orders, lambda: settings().neighbour_order, partial(set_one, "order")),
        weight,
        Choice("Jump cost", {cost: str(cost) for cost in range(10)}, *setting("teleport_cost")),
        switch("Jumps are", *setting("teleport_forced"), "Optional", "Forced"),
        switch("Jumps go", *setting("teleport_one_way"), "Both ways", "One way"),
        Choice(
            "Teleport heuristic",
            {name: name.capitalize() for name in TELEPORT_HEURISTICS},
            *setting("teleport_heuristic"),
        ),
    ]
    others = {"The maze": moves} if on_a_grid else {"Weighted A*": [weight]}
    message = "Changes show at once. The arrow keys work too."
    return PagedForm("Rules", "Rules of", {"The search": search, **others}, [Button("Done")], message).beside_board()


def _note(settings: Callable[[], Settings], algorithm: Algorithm, name: str, on_a_grid: bool) -> str:
    if algorithm.follows(name, getattr(settings(), name)):
        value = getattr(algorithm.rules(settings()), name)
        return convention_sentence(name, value, depth_first=algorithm.takes == "deepest", on_a_grid=on_a_grid)
    if algorithm.follows(name, "tree"):
        state = "cell" if on_a_grid else "state"
        return f"Only tree and path apply to {algorithm.label}. Otherwise it remembers the best way to each {state}."
    return f"This does not apply to {algorithm.label}."
