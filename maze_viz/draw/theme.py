"""Colours, read from the files in `assets/themes`."""

import colorsys
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property

from maze_viz.files import bundled
from maze_viz.text import choose

Colour = tuple[int, int, int]
SCALE_STEPS = 16
SHADE_STEPS = 32  # From the first expansion to the last.
SET_COLOURS = 12  # For the sets that a generator joins.

# Indices into `Theme.cell_colours`. FLOOR and EARLIER are followed by their tints for entry costs 2 to 9.
WALL, FLOOR, EARLIER = 0, 1, 10  # EARLIER: expanded in an earlier leg.
MARKS = FRONTIER, FRONTIER_AGAIN, FRONTIER_BACK, CUT_OFF, CURRENT = range(19, 24)  # These have a shape of their own.
OVERESTIMATE, UNCARVED, ROUTE, CHEAPEST, GRID, NO_LINE, SHADE = range(24, 31)
EXPANDED = SHADE + SHADE_STEPS // 2  # Where there is no order to show.
SCALE = SHADE + SHADE_STEPS
SETS = SCALE + SCALE_STEPS


def mix(first: Colour, second: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(first, second, strict=True))
    return red, green, blue


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    colours: dict[str, Colour]

    def __getitem__(self, role: str) -> Colour:
        return self.colours[role]

    @property
    def trail(self) -> Colour:
        return mix(self["tree"], self["floor"], 0.4)

    @cached_property
    def cell_colours(self) -> list[Colour]:
        grounds = [mix(self["floor"], self["terrain"], step and 0.4 + 0.6 * (step - 1) / 7) for step in range(9)]
        roles = "frontier frontier frontier_back cut_off current overestimate uncarved route cheapest grid grid"
        half = SHADE_STEPS // 2
        hues = (colorsys.hls_to_rgb(step * 5 % SET_COLOURS / SET_COLOURS, 0.76, 0.7) for step in range(SET_COLOURS))
        return [
            self["wall"],
            *grounds,
            *(mix(ground, self["uncarved"], 0.2) for ground in grounds),
            *(self[role] for role in roles.split()),
            *(mix(self["shade_first"], self["expanded"], step / half) for step in range(half)),
            *(mix(self["expanded"], self["shade_last"], step / (half - 1)) for step in range(half)),
            *(mix(self["scale_low"], self["scale_high"], step / (SCALE_STEPS - 1)) for step in range(SCALE_STEPS)),
            *((round(255 * red), round(255 * green), round(255 * blue)) for red, green, blue in hues),
        ]

    @cached_property
    def fills(self) -> list[Colour]:
        """As `cell_colours`, but for each mark the colour inside its outline."""
        fills = list(self.cell_colours)
        for mark in (FRONTIER, FRONTIER_BACK, CUT_OFF):
            fills[mark] = mix(fills[mark], self["on_item"], 0.77)
        fills[FRONTIER_AGAIN] = self["expanded"]
        return fills


@cache
def themes() -> dict[str, Theme]:
    files = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in bundled("assets", "themes").glob("*.toml")}
    in_order = sorted(files, key=lambda name: files[name]["order"])
    return {name: Theme(name, _with_faded(files[name]["colours"])) for name in in_order}


def find_theme(name: str) -> Theme:
    return themes()[choose("theme", name, themes(), {"contrast": "high-contrast"})]


def _with_faded(codes: dict[str, str]) -> dict[str, Colour]:
    """An item fades when it is collected, or outside the mode."""
    colours = {role: _parse(code) for role, code in codes.items()}
    items = "bonus", "waypoint", "teleport"
    return colours | {f"faded_{item}": mix(colours[item], colours["floor"], 0.76) for item in items}


def _parse(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue
