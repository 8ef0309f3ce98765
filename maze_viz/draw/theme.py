"""Colours, read from the files in `assets/themes`."""

import colorsys
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property

from maze_viz.files import bundled
from maze_viz.text import choose

Colour = tuple[int, int, int]
SCALE_STEPS = 16
SET_COLOURS = 12  # For the sets that a generator joins.

# Indices into `Theme.cell_colours`. FLOOR and EXPANDED are followed by their shades for entry costs 2 to 9.
WALL, FLOOR, EXPANDED = 0, 1, 10
FRONTIER, EXPANDED_BACK, FRONTIER_BACK, CURRENT, OVERESTIMATE, UNCARVED, ROUTE, CHEAPEST, GRID, NO_LINE = range(19, 29)
FRONTIER_AGAIN, CUT_OFF = 29, 30
EARLIER = 31  # Expanded in an earlier leg. It too is followed by its shades.
SCALE = EARLIER + 9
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
        shades = [0, *(0.4 + 0.6 * step / 7 for step in range(8))]
        expanded_terrain = mix(mix(self["terrain"], self["expanded"], 0.55), self["ink"], 0.15)
        roles = "frontier expanded_back frontier_back current overestimate uncarved route cheapest grid grid"
        roles += " frontier_again cut_off"
        hues = (colorsys.hls_to_rgb(step * 5 % SET_COLOURS / SET_COLOURS, 0.76, 0.7) for step in range(SET_COLOURS))
        return [
            self["wall"],
            *(mix(self["floor"], self["terrain"], shade) for shade in shades),
            *(mix(self["expanded"], expanded_terrain, shade) for shade in shades),
            *(self[role] for role in roles.split()),
            *(mix(mix(self["floor"], self["terrain"], shade), self["expanded"], 0.42) for shade in shades),
            *(mix(self["scale_low"], self["scale_high"], step / (SCALE_STEPS - 1)) for step in range(SCALE_STEPS)),
            *((round(255 * red), round(255 * green), round(255 * blue)) for red, green, blue in hues),
        ]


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
