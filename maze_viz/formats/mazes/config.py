"""A-Maze-ing's configuration: KEY=VALUE lines that describe a maze to generate."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from maze_viz.errors import MazeError
from maze_viz.formats.mazes.chars import looks_like_words
from maze_viz.formats.source import Line, Source, cell_in, whole_number
from maze_viz.text import listed, printable, quoted, some
from maze_viz.worlds.maze.generators import Recipe, find_generator, make
from maze_viz.worlds.maze.generators.shape import FORTY_TWO
from maze_viz.worlds.maze.model import Maze

_REQUIRED = ("WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT")
_PAIR = re.compile(r"\s*(?:export\s+)?(\w[\w .-]{0,60}?)\s*=\s*(.*)")


class Config(NamedTuple):
    recipe: Recipe
    output_file: str


def declares(source: Source) -> bool:
    """One KEY=VALUE line above something else is only a title."""
    lines = [line.text[:200] for line in source.lines[:500] if line.text]
    keys = [pair[1].upper() for pair in map(_PAIR.fullmatch, lines) if pair]
    comments = sum(text.startswith("#") and looks_like_words(text) for text in lines)
    required = len(set(keys).intersection(_REQUIRED))
    return required > 1 or (required == 1 and len(keys) + comments == len(lines))


def read(source: Source) -> Maze:
    return make(parse(source).recipe)


def parse(source: Source, given: dict[str, Any] | None = None) -> Config:
    """`given` holds values from flags, by the config's keys in lower case. They win over the file's."""
    readers: dict[str, Callable[[Line, str], object]] = {
        "WIDTH": whole_number,
        "HEIGHT": whole_number,
        "ENTRY": cell_in,
        "EXIT": cell_in,
        "OUTPUT_FILE": _file_name,
        "PERFECT": _truth,
        "SEED": lambda _, text: seed_from(text),
        "ALGORITHM": _generator,
    }
    values = dict(given or {})
    pairs = _pairs(source)
    for key, (line, text) in pairs.items():
        if key in readers and key.lower() not in values and text:
            values[key.lower()] = readers[key](line, text)
    if missing := [key for key in _REQUIRED if key.lower() not in values]:
        raise MazeError(
            f"the config has no {listed(missing, 'or')}; add {'them' if missing[1:] else 'it'} as KEY=VALUE"
        )
    if others := [printable(key) for key in pairs if key not in readers]:
        source.warn(None, f"ignored {'keys' if others[1:] else 'the key'} {some(others, 12)}")
    output_file = values.pop("output_file")
    values["generator"] = values.pop("algorithm", "backtracker")
    return Config(Recipe(**values, pattern=FORTY_TWO), output_file)


def seed_from(text: str) -> int | str | None:
    """A number if it is one, so that SEED=42 and seed=42 give the same maze."""
    if text.lower() in ("", "none"):
        return None
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,100}", text) else printable(text)


def _pairs(source: Source) -> dict[str, tuple[Line, str]]:
    pairs: dict[str, tuple[Line, str]] = {}
    for line in source.lines:
        if not line.text or line.text.lstrip()[0] in "#;":
            continue
        found = _PAIR.fullmatch(line.text)
        if found:
            key = re.sub(r"[ -]", "_", found[1].upper()).replace("GENERATION_ALGORITHM", "ALGORITHM")
            comment = r"\s#" if key in ("OUTPUT_FILE", "SEED") else "#"  # A name may hold a # of its own.
            text = re.split(comment, found[2], maxsplit=1)[0].strip().strip("\"'")
            if key in pairs and pairs[key][1] != text:
                source.warn(line, f"{key} is set again; this value replaces that of line {pairs[key][0].number}")
            pairs[key] = line, text
        elif pairs:
            raise line.error(f"{quoted(line.text)} is not KEY=VALUE; start a comment with #")
        else:
            source.warn(line, f"{quoted(line.text)} taken as a title and skipped")
    return pairs


def _truth(line: Line, text: str) -> bool:
    if text.lower() not in ("true", "1", "yes", "on", "false", "0", "no", "off"):
        raise line.error(f"{quoted(text)} is neither True nor False")
    return text.lower() in ("true", "1", "yes", "on")


def _file_name(line: Line, text: str) -> str:
    if not text.isprintable():
        raise line.error(f"{quoted(text)} is not a file name")
    return text.replace("\\", "/")


def _generator(line: Line, text: str) -> str:
    try:
        return find_generator(text).name
    except MazeError as error:
        raise line.error(str(error).replace("generator", "algorithm", 1)) from error
