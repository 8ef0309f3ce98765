"""The genetic solver's page of the Rules panel."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from maze_viz.app.forms.fields import Choice, Field, Text, switch
from maze_viz.core.evolution import SELECTIONS, Evolution
from maze_viz.formats.mazes.config import seed_from

_POPULATIONS = (2, 4, 6, 10, 20, 30, 40, 60, 100, 200, 500)  # With more, one generation would hold up the window.
_GENERATIONS = (1, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)
_TEAM_SIZES = (1, 2, 3, 4, 5, 6, 8, 10, 20)
_MUTATIONS = (None, 0, 0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)


def evolution_page(evolution: Callable[[], Evolution], change: Callable[[Evolution], None]) -> list[Field]:
    """`evolution` gives the current settings, and `change` gets the new ones at once."""

    def set_one(name: str, value: Any) -> None:
        values = {"population": evolution().population, "team_size": evolution().team_size, name: value}
        values["team_size"] = min(values["team_size"], values["population"])
        change(replace(evolution(), **values))

    def setting(name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return lambda: getattr(evolution(), name), partial(set_one, name)

    mutations = {rate: "One gene per genome" if rate is None else f"{100 * rate:g}% of genes" for rate in _MUTATIONS}
    return [
        Choice("Population", _numbers(_POPULATIONS), *setting("population")),
        Choice("Most generations", _numbers(_GENERATIONS), *setting("generations")),
        Choice("Selection", {name: name.capitalize() for name in SELECTIONS}, *setting("selection")),
        Choice(
            "Team size",
            _numbers(_TEAM_SIZES),
            *setting("team_size"),
            note=lambda: "Only a tournament has teams. A team is at most the population.",
        ),
        Choice("Mutation", mutations, *setting("mutation")),
        switch("Keep improving", *setting("keep_improving")),
        switch("Textbook only", *setting("textbook")),
        Text("Seed", str(evolution().seed), "0", lambda text: set_one("seed", seed_from(text) or 0)),
    ]


def _numbers(values: Iterable[int]) -> dict[int, str]:
    return {value: f"{value:,}" for value in values}
