"""Finding the costs among the columns of a table, or among the attributes and labels of edges."""

import re
from collections.abc import Mapping, Sequence

from maze_viz.errors import MazeError
from maze_viz.formats.hints import Ambiguous
from maze_viz.formats.source import Source
from maze_viz.text import listed, quoted
from maze_viz.worlds.graph.values import is_number

NO_COSTS = "none"  # As `--cost-from` takes it.
_COST_WORDS = re.compile(
    r"(edge|step|path|road|travel)?(cost|weight|dist|len|time|duration|price|fare|toll)\w{0,7}"
    r"|w|km|miles|met(er|re)s|minutes|hours|seconds|value|custo|peso|poids|kosten|gewicht"
)
_ONE_NUMBER = re.compile(r"(\D*?)(-?(?:\d+(?:[.,]\d+)?|\.\d+))(\D*)")
_UNIT_OR_NAME = re.compile(r"(?i)[\s(\[]*((cost|weight|distance|dist|length|time|[cdw])\s*[=:]?|[$€£¥])?\s*")
_SPELLED_NUMBER = re.compile(
    r"(?i)\b(zero|one(?!.?way)|two(?!.?way)|three|four|five|six|seven|eight|nine|ten|inf\w*)\b|∞"
)


def plain_word(heading: str) -> str:
    """'Weight (km)' is 'weight'."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", heading.lower())


def is_cost_word(heading: str) -> bool:
    return _COST_WORDS.fullmatch(plain_word(heading)) is not None


def holds_a_number(text: str) -> bool:
    return bool(re.search(r"\d", text) or _SPELLED_NUMBER.search(text))


def choose_costs(columns: Mapping[str, Sequence[str]], source: Source) -> str | None:
    """Which column holds the costs, or None if every edge costs 1. `columns` has those with no other meaning."""
    if wanted := source.hints.cost_from:
        names = [name for name in columns if name.lower() == wanted.lower()]
        if not names and wanted.lower() != NO_COSTS:
            raise MazeError(f"the edges have no {quoted(wanted)}; give {listed([*list(columns)[:6], NO_COSTS], 'or')}")
        return names[0] if names else None
    filled = [name for name, values in columns.items() if any(values)]
    numeric = [name for name in filled if all(re.match(r"\W*\d", each) for each in columns[name] if each)]
    named = list(filter(is_cost_word, filled))
    choices = [name for name in named if plain_word(name) == "cost"] or named or numeric
    answers = {name: {"cost_from": name} for name in choices[:4]}
    if len({tuple(columns[name]) for name in choices}) > 1:
        raise Ambiguous(f"{listed(list(map(quoted, answers)), 'or')} could be the cost", answers)
    if choices and not named and not choices[0].isdigit():  # pandas numbers the columns that have no name.
        raise Ambiguous(f"{quoted(choices[0])} could be the cost, or not", answers | {"None": {"cost_from": NO_COSTS}})
    return choices[0] if choices else None


def without_units(labels: Sequence[str]) -> list[str]:
    """'5 km' is '5' and 'cost=5' too, if every label has the same words round its number. Others stay as they are."""
    matches = [_ONE_NUMBER.fullmatch(label.strip()) for label in labels if label and not is_number(label)]
    frames = {match and (match[1].strip(), match[3].strip().lower().removesuffix("s")) for match in matches}
    if len(frames) != 1 or None in frames or not all(match and _UNIT_OR_NAME.fullmatch(match[1]) for match in matches):
        return list(labels)
    numbers = {match[0]: match[2] for match in matches if match}
    return [numbers.get(label.strip(), label) for label in labels]
