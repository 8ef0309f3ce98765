"""The Rules panel: every search option that the sidebar has no button for."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from maze_viz.app.forms.fields import Choice, Field, Range, Slider, switch
from maze_viz.app.forms.form import Button, PagedForm
from maze_viz.core.algorithms import Algorithm
from maze_viz.core.settings import CONVENTIONS, NAMES, OPTIONS, TELEPORT_HEURISTICS, Settings
from maze_viz.core.world import World
from maze_viz.explain.conventions import LABELS, OPTION_SENTENCES, convention_sentence, value_label
from maze_viz.search.rules import Rules
from maze_viz.text import listed

WEIGHTS = Range(1, 5, 0.1)
_COUNTS = (*range(31), 40, 50, 75, 100, 150, 200, 500, 1000)
_NUMBERS: dict[str, Iterable[Any]] = {
    "depth_limit": _COUNTS,
    "weight": (1.0, 1.5, 2.0, 3.0, 5.0),
    "width": _COUNTS[1:],
    "bound": tuple(map(float, _COUNTS[1:])),
    "sideways": (1, 2, 5, 10, 20, 50, 100, 1000),
    "restarts": (1, 2, 5, 10, 20, 50, 100, 1000),
    "temperature": (0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0),
    "cooling": (0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 0.995, 0.999, 0.9999),
    "seed": tuple(map(str, range(1, 100))),
}


def values_of(setting: str) -> Iterable[Any]:
    """What the window offers for a setting."""
    return NAMES.get(setting) or _NUMBERS.get(setting, (True, False))


def rules_form(
    settings: Callable[[], Settings], algorithm: Algorithm, change: Callable[[Settings], None], world: World
) -> PagedForm:
    """`settings` gives the current ones, and `change` gets the new ones at once."""

    on_a_grid = world.has("grid")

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
    own: list[Field] = []
    names = algorithm.options * algorithm.has_frontier  # The genetic solver has a page of its own.
    for name in (name for name in names if world.has(OPTIONS[name].metadata["needs"])):
        usual = {None: f"The usual: {value_label(getattr(Rules, name))}"}
        field: Field = Choice(
            name.capitalize(), usual | {each: value_label(each) for each in values_of(name)}, *setting(name)
        )
        field = {
            "weight": Slider("Weight", WEIGHTS, *setting(name)),
            "explore": switch("Ignore the goals", *setting(name)),
        }.get(name, field)
        field.note = partial(OPTION_SENTENCES.__getitem__, name)
        own.append(field)
    moves: list[Field] = [
        Choice("Time for a proof", {1.0: "1 s", 10.0: "10 s", 60.0: "1 min", 600.0: "10 min"}, *setting("time_limit")),
        switch("Diagonals", *setting("diagonal")),
        Choice("Neighbour order", orders, lambda: settings().neighbour_order, partial(set_one, "order")),
        Choice("Jump cost", {cost: str(cost) for cost in range(10)}, *setting("teleport_cost")),
        switch("Jumps are", *setting("teleport_forced"), "Optional", "Forced"),
        switch("Jumps go", *setting("teleport_one_way"), "Both ways", "One way"),
        Choice(
            "Teleport heuristic",
            {name: name.capitalize() for name in TELEPORT_HEURISTICS},
            *setting("teleport_heuristic"),
        ),
    ]
    pages = {"Options": own, "The search": search, "The maze": moves * on_a_grid}
    if algorithm.options == ("explore",):  # One switch needs no page.
        search += pages.pop("Options")
    message = "Changes show at once. The arrow keys work too."
    return PagedForm(
        "Rules", "Rules of", {name: page for name, page in pages.items() if page}, [Button("Done")], message
    ).beside_board()


def _note(settings: Callable[[], Settings], algorithm: Algorithm, name: str, on_a_grid: bool) -> str:
    if algorithm.follows(name, getattr(settings(), name)):
        value = getattr(algorithm.rules(settings()), name)
        return convention_sentence(name, value, depth_first=algorithm.takes == "deepest", on_a_grid=on_a_grid)
    if algorithm.follows(name, "tree") and algorithm.own_repeats:
        return f"Only {listed(algorithm.repeats)} apply, so it follows {algorithm.rules(settings()).repeats}."
    if algorithm.follows(name, "tree"):
        state = "cell" if on_a_grid else "state"
        return f"Only tree and path apply to {algorithm.label}. Otherwise it remembers the best way to each {state}."
    return f"This does not apply to {algorithm.label}."
