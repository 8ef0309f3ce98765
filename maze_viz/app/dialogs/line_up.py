"""Choosing the rivals in a race. The first pane follows the sidebar."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from maze_viz.app.dialogs.rules import values_of
from maze_viz.app.forms.fields import Choice, Field
from maze_viz.app.forms.form import Button, Form, PagedForm
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.settings import OPTIONS, TUNING
from maze_viz.core.world import World
from maze_viz.explain.conventions import LABELS, value_label
from maze_viz.search.courses import COURSES
from maze_viz.worlds.rival import SETTINGS, Rival

_NOBODY = ""


def line_up_form(
    world: World,
    rivals: Sequence[Rival],
    places: int,
    change: Callable[[tuple[Rival, ...]], None],
    all_five: Callable[[], None],
) -> Form:
    slots = [*rivals, *[Rival(_NOBODY)] * (places - len(rivals))]

    def get(index: int, setting: str) -> Any:
        return slots[index].algorithm if setting == "algorithm" else dict(slots[index].changes).get(setting)

    def choose(index: int, setting: str, value: Any) -> None:
        rival = slots[index]
        slots[index] = replace(rival, algorithm=value) if setting == "algorithm" else rival.with_setting(setting, value)
        if setting == "algorithm":
            slots[index] = slots[index].without_unused_options()
            form.add_page(str(index + 1), page(index))
        change(tuple(rival for rival in slots if rival.algorithm != _NOBODY))

    def page(index: int) -> list[Field]:
        own = ALGORITHMS[slots[index].algorithm].options if slots[index].algorithm else ()
        return [
            Choice(
                LABELS.get(setting, setting.replace("_", " ").capitalize()),
                _options(setting, world),
                partial(get, index, setting),
                partial(choose, index, setting),
            )
            for setting in ("algorithm", *SETTINGS)
            if world.has(OPTIONS[setting].metadata["needs"]) and (setting in own or setting not in ("weight", *TUNING))
        ]

    pages = {str(index + 1): page(index) for index in range(places)}
    message = "The first pane follows the sidebar. A rival with a course of its own takes all its rules from that."
    buttons = [Button("Done"), Button("All five", all_five)]
    form = PagedForm("Line-up", "Rival", pages, buttons, message).beside_board()
    return form


def _options(setting: str, world: World) -> dict[Any, str]:
    if setting == "algorithm":
        rows = (row for row in ALGORITHMS.values() if world.has(row.needs))
        return {_NOBODY: "Nobody", **{row.name: row.label for row in rows}}
    values = world.heuristics if setting == "heuristic" else values_of(setting)
    labels = {value: COURSES[value].label if setting == "course" else value_label(value) for value in values}
    return {None: "As in the first pane", **labels}
