"""Choosing how to read a file.

Each format that the file resembles is tried, and fails unless it accounts for every line. If one reading is left, it is
used. If several are, and they give different answers, the user is asked. If none is, the nearest one's error stands.
"""

import re
from dataclasses import dataclass, replace

from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.formats.hints import Ambiguous
from maze_viz.formats.mazes import image
from maze_viz.formats.source import Source
from maze_viz.formats.table import FORMATS, Format, find_format
from maze_viz.text import listed

_CONTAINERS = ("csv", "tsv", "xlsx", "json")  # They hold several formats, so to name one chooses none.
_BY_ENDING = {
    ".graph": "graph",
    ".dot": "dot",
    ".gv": "dot",
    ".json": "literal",
    ".py": "literal",
    ".graphml": "graphml",
    ".gml": "gml",
    ".mmd": "mermaid",
}


@dataclass(frozen=True, eq=False)
class Reading:
    format: Format
    outcome: World | MazeError
    skipped: int = 0  # Lines that it takes for titles and notes.

    @property
    def is_possible(self) -> bool:
        """Whether it accounts for the file, though it may have a question of its own."""
        if isinstance(self.outcome, Ambiguous):
            return bool(self.outcome.answers)
        return not isinstance(self.outcome, MazeError)

    @property
    def has_ends(self) -> bool:
        return not isinstance(self.outcome, MazeError) and not self.outcome.missing

    @property
    def is_certain(self) -> bool:
        """Whether a format with fixed rules found all that it looks for, so that a guess can do no better."""
        is_whole = self.has_ends or (self.is_possible and self.format.kind == "graph")
        return is_whole and not self.format.guesses


def choose_reading(source: Source) -> Reading:
    if named := _named_format(source):
        return _try(named, source)
    if declared := next((row for row in FORMATS.values() if row.declares(source)), None):
        return _try(declared, source)
    if not source.lines:
        raise MazeError("the file is empty")
    readings: list[Reading] = []
    for row in FORMATS.values():
        is_settled = any(each.is_certain and source.hints.kind in (None, each.format.kind) for each in readings)
        if not (row.guesses and is_settled) and row.resembles(source):
            readings.append(_try(row, source))
    expected = [each for each in readings if each.format.kind == source.hints.kind]
    if any(each.is_possible or each.format.kind == "graph" for each in expected):
        readings = expected
    if possible := _possible(readings, source):
        return _one_of(possible)
    if any(re.match(r"\s+def (successors|actions|getSuccessors)\(self", line.text) for line in source.lines):
        raise MazeError("this is a problem in Python, which is a program; to run it, give it with --problem")
    return _nearest(readings, source)


def _possible(readings: list[Reading], source: Source) -> list[Reading]:
    """A reading that finds no start and end is further from the file than a maze's format that fits but for a slip."""
    slips = [each for each in readings if each.format.kind == "maze" and not (each.is_possible or each.format.guesses)]
    return [each for each in readings if each.is_possible and (each.has_ends or not slips or source.hints.cells)]


def _nearest(readings: list[Reading], source: Source) -> Reading:
    """Of the formats that failed, the one that asks the most of a file's looks. The table has those first."""
    failed = [each for each in readings if not each.is_possible]
    by_ending = _BY_ENDING.get(source.path.suffix.lower()) if source.path else None
    if not failed and not by_ending and any(re.fullmatch(r"\S*[S#]\S*", line.text) for line in source.lines[:12]):
        by_ending = "sketch"  # It is what people type by hand.
    if by_ending and not failed:
        return _try(FORMATS[by_ending], source)
    if not failed:
        raise MazeError(
            "this is not a maze or a graph in any known format; name one with --format to see what is wrong"
        )
    # A typed graph has two readers. The one that read on for longer understood more.
    typed = [each for each in failed if each.format.name in ("graph", "edges", "adjacency")]
    return max(typed, key=_line_of_error) if failed[0] in typed else failed[0]


def _line_of_error(reading: Reading) -> int:
    place = re.match(r"line (\d+)", str(reading.outcome))
    return int(place[1]) if place else 0


def _named_format(source: Source) -> Format | None:
    hints, is_picture = source.hints, image.declares(source)
    name = None if (hints.format or "").lower() in _CONTAINERS else hints.format
    if hints.legend and (is_picture or (name and find_format(name).name != "grid")):
        raise MazeError(
            f"--legend is for a grid of text, so it does not apply to {f'--format {name}' if name else 'a picture'}"
        )
    name = "grid" if hints.legend else name or (None if is_picture else source.stated_format)
    named = find_format(name) if name else None
    is_scenario = named is FORMATS["movingai"] and FORMATS["scenario"].declares(source)
    return FORMATS["scenario"] if is_scenario else named


def _try(file_format: Format, source: Source) -> Reading:
    before, source.skipped = list(source.warnings), 0
    try:
        world = file_format.read(source)
        return Reading(file_format, replace(world, warnings=(*source.warnings, *world.warnings)), source.skipped)
    except MazeError as error:
        return Reading(file_format, error, source.skipped)
    finally:
        source.warnings = before


def _one_of(readings: list[Reading]) -> Reading:
    readings = [each for each in readings if each.is_certain] or readings
    # Of mazes, one without a start or an end has not accounted for the marks, and fixed rules are better than a guess.
    mazes = [each for each in readings if each.format.kind == "maze"]
    with_fixed_rules = [each for each in mazes if not each.format.guesses]
    mazes = [each for each in mazes if each.has_ends] or with_fixed_rules or mazes[:1]
    readings = [each for each in readings if each.format.kind != "maze" or each in mazes]
    # What one reading skips as a title, another may have read.
    readings = [each for each in readings if each.skipped == min(other.skipped for other in readings)]
    distinct = list({_answer(each): each for each in reversed(readings)}.values())
    distinct.sort(key=readings.index)
    questions = [each for each in distinct if isinstance(each.outcome, Ambiguous)]
    if len(distinct) == 1 or (questions and len({each.format.kind for each in distinct}) == 1):
        return (questions or distinct)[-1]
    by_kind = {each.format.kind: each for each in distinct}
    rivals = list(by_kind.values()) if questions else distinct
    answers = {f"{each.format.label} ({each.format.kind})": {"format": each.format.name} for each in rivals}
    kinds = [f"a {each.format.kind} in the {each.format.name} format" for each in rivals]
    return Reading(rivals[0].format, Ambiguous(f"this could be {listed(kinds, 'or')}", answers))


def _answer(reading: Reading) -> object:
    """Equal for readings that would be searched alike."""
    world = reading.outcome
    return str(world) if isinstance(world, MazeError) else replace(world, title="")
