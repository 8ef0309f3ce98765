"""What the two native formats share: a version, and `key: value` lines for the title, the note and the settings."""

from dataclasses import fields
from typing import Any

from maze_viz.algorithms import find_algorithm
from maze_viz.errors import MazeError
from maze_viz.formats.source import Line, whole_number
from maze_viz.maze.settings import Settings
from maze_viz.text import choose, printable, quoted
from maze_viz.world import World

SETTING_KEYS = {field.name.replace("_", "-"): field for field in fields(Settings)}


def check_version(signature: Line, newest: int) -> None:
    version = whole_number(signature, signature.text.split()[1])
    if not 1 <= version <= newest:
        known = f"1 to {newest}" if newest > 1 else "only 1"
        raise signature.error(f"this is version {version} of the format, and this Maze Viz reads {known}; upgrade it")


def title_lines(world: World) -> list[str]:
    return [f"{key}: {printable(text)}" for key, text in (("title", world.title), ("note", world.note)) if text]


def setting_lines(settings: Settings) -> list[str]:
    """Of those that are off their default."""
    values = {
        key: value for key, field in SETTING_KEYS.items() if (value := getattr(settings, field.name)) != field.default
    }
    return [
        f"{key}: {('yes' if value else 'no') if isinstance(value, bool) else value}" for key, value in values.items()
    ]


class SettingsReader:
    def __init__(self) -> None:
        self._given: dict[str, Any] = {}

    @property
    def settings(self) -> Settings:
        """All at once, so that a course overrides no single rule, wherever its line stands."""
        return Settings(**self._given)

    def read(self, line: Line, key: str, value: str) -> None:
        setting: dict[str, Any] = {SETTING_KEYS[key].name: _setting(line, key, value)}
        Settings(**setting)  # A bad value is reported here, with its line.
        self._given |= setting


def _setting(line: Line, key: str, value: str) -> object:
    kind = SETTING_KEYS[key].type
    if kind in (bool, bool | None):
        return choose("answer", value, ("yes", "no"), {"true": "yes", "false": "no"}) == "yes"
    if kind in (int, int | None):
        return whole_number(line, value)
    if kind is float:
        try:
            return float(value)
        except ValueError:
            raise MazeError(f"{quoted(value)} is not a number") from None
    return find_algorithm(value).name if key == "algorithm" else value
