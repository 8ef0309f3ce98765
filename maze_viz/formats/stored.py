"""What the native formats share: a version, comments, and lines for the title, the note and the settings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from maze_viz.core.algorithms import find_algorithm
from maze_viz.core.settings import Settings
from maze_viz.core.world import Comment, World
from maze_viz.errors import MazeError
from maze_viz.formats.source import Line, Source, whole_number
from maze_viz.text import choose, printable, quoted

# In a file, a plain `width` would be taken for the maze's.
SETTING_KEYS = {
    {"width": "beam-width"}.get(field.name, field.name.replace("_", "-")): field for field in fields(Settings)
}
WORD_KEYS = ("title", "note")
TOP = ("top",)

Fact = tuple[tuple[str, ...], str]  # What a line is about, as in `Comment`, and its text.


def after_signature(source: Source, first: int, newest: int) -> list[Line]:
    """The lines to read, in a file whose line at index `first` gives the format and its version."""
    lines, signature = with_title_as_comments(source, first), source.lines[first]
    version = whole_number(signature, signature.text.split()[1])
    if not 1 <= version <= newest:
        known = f"1 to {newest}" if newest > 1 else "only 1"
        raise signature.error(f"this is version {version} of the format, and this Maze Viz reads {known}; upgrade it")
    return [line for line in lines if line is not signature]


def with_title_as_comments(source: Source, first: int) -> list[Line]:
    """The lines above index `first` are skipped as a title, and become comments so that saving keeps them."""
    above = [line for line in source.lines[:first] if line.text]
    comments = [line if line.text.lstrip()[0] == "#" else Line(line.number, f"# {line.text}") for line in above]
    return [*comments, *source.after_title(first)]


def lines_for(world: World, *, above: Sequence[Fact] = (), below: Sequence[Fact] = ()) -> list[str]:
    """The title, the note and the settings that are off their default, with a kind's own facts round the settings."""
    facts: list[Fact] = [((key,), f"{key}: {printable(text)}") for key in WORD_KEYS if (text := getattr(world, key))]
    facts += above
    for key, field in SETTING_KEYS.items():
        if (value := getattr(world.settings, field.name)) != field.default:
            facts.append(((key,), f"{key}: {('yes' if value else 'no') if isinstance(value, bool) else value}"))
    return _with_comments([*facts, *below], world.comments)


def _with_comments(facts: Sequence[Fact], comments: Sequence[Comment]) -> list[str]:
    """The lines of a file. Comments from its top stay there, and one whose line is gone goes to the end."""
    waiting: dict[tuple[str, ...], list[Comment]] = defaultdict(list)
    for comment in comments:
        waiting[comment.about].append(comment)
    lines = [comment.text for comment in waiting.pop(TOP, [])]
    for about, text in facts:
        own = waiting.pop(about, [])
        lines += [comment.text for comment in own if not comment.is_beside]
        lines.append("  ".join([text, *(comment.text for comment in own if comment.is_beside)]))
    return lines + [comment.text for rest in waiting.values() for comment in rest]


class SharedLines:
    """Collects the title, the note and the settings, and ties each comment to the line below it, or beside it."""

    def __init__(self) -> None:
        self._words: dict[str, list[str]] = {key: [] for key in WORD_KEYS}
        self._given: dict[str, Any] = {}
        self._tied: list[Comment] = []
        self._above: list[str] = []
        self._is_at_top = True

    @property
    def settings(self) -> Settings:
        """All at once, so that a course overrides no single rule, wherever its line stands."""
        return Settings(**self._given)

    @property
    def fields(self) -> dict[str, Any]:
        """All that was collected, as the fields of a `World`."""
        words = {key: " ".join(lines) for key, lines in self._words.items()}
        return {**words, "settings": self.settings, "comments": (*self._tied, *map(Comment, self._above))}

    def words(self, key: str, text: str) -> None:
        """A line of the title or the note."""
        self._words[key].append(printable(text))
        self.fact((key,))

    def comment(self, text: str) -> None:
        self._above.append(printable(text.strip()))

    def fact(self, about: tuple[str, ...], beside: str = "") -> None:
        self._tied += [Comment(text, TOP if self._is_at_top else about) for text in self._above]
        self._tied += [Comment(printable(beside), about, is_beside=True)] if beside else []
        self._above, self._is_at_top = [], False

    def setting(self, line: Line, key: str, value: str) -> None:
        setting: dict[str, Any] = {SETTING_KEYS[key].name: _setting(line, key, value)}
        Settings(**setting)  # A bad value is reported here, with its line.
        self._given |= setting


def _setting(line: Line, key: str, value: str) -> object:
    kind = SETTING_KEYS[key].type
    if kind in (bool, bool | None):
        return choose("answer", value, ("yes", "no"), {"true": "yes", "false": "no"}) == "yes"
    if kind in (int, int | None):
        return whole_number(line, value)
    if kind in (float, float | None):
        try:
            return float(value)
        except ValueError:
            raise MazeError(f"{quoted(value)} is not a number") from None
    return find_algorithm(value).name if key == "algorithm" else value
