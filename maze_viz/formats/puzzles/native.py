"""The `.puzzle` format: `puzzle: sliding`, that puzzle's own lines, and any title, note and settings."""

import re
import unicodedata
from typing import NamedTuple

from maze_viz.errors import MazeError
from maze_viz.formats import stored
from maze_viz.formats.puzzles.lines import BadLine, keys_of, lines_of_problem, problem_from
from maze_viz.formats.source import Line, Source
from maze_viz.formats.stored import SETTING_KEYS, WORD_KEYS, SharedLines
from maze_viz.text import choose, listed, quoted
from maze_viz.worlds.puzzle.model import MOST_NODES_HELD, Puzzle
from maze_viz.worlds.puzzle.run import MOST_STATES_RECORDED
from maze_viz.worlds.puzzle.table import PUZZLES, find_puzzle, is_puzzle_name

VERSION = 1
_SIGNATURE = r"maze-viz-puzzle\s+(\S+)"
_KEY = re.compile(r"\s*([^\W\d_][\w -]*?)\s*[:=]\s*(.*)")
_ALIASES = {"end": "goal", "disks": "discs", "initial": "start", "target": "goal", "capacities": "sizes"}


def declares(source: Source) -> bool:
    """A maze's title may begin with 'Puzzle:' too, so the line must name one."""
    named = (re.fullmatch(r"\s*puzzle\s*[:=]\s*([^#]*?)\s*(#.*)?", _plain(line), re.I) for line in source.lines[:40])
    names_one = any(found and is_puzzle_name(found[1]) for found in named)
    has_ending = source.path is not None and source.path.suffix.lower() == ".puzzle"
    return source.find(_SIGNATURE) is not None or has_ending or (names_one and not _has_walls(source))


def read(source: Source) -> Puzzle:
    first = source.find(_SIGNATURE)
    if first is None:
        first = next((i for i, line in enumerate(source.lines) if _KEY.match(_plain(line)) or "#" in line.text), 0)
        lines = stored.with_title_as_comments(source, first)
    else:
        lines = stored.after_signature(source, first, VERSION)
    shared, entries = SharedLines(), list[_Entry]()
    for line in lines:
        keyed = _KEY.match(line.text)
        if keyed and (key := keyed[1].lower()) in WORD_KEYS:  # These run to the end of the line, # and all.
            shared.words(key, keyed[2])
            continue
        text, mark, comment = _plain(line).partition("#")
        comment = line.text[line.text.index("#") :] if "#" in line.text else mark + comment
        if keyed := _KEY.match(text):
            entries.append(_Entry(line, _ALIASES.get(keyed[1].lower(), keyed[1]), [keyed[2].strip()]))
            shared.fact((entries[-1].key.lower(),), comment)
            continue
        if text.strip() and (
            re.search(r"[^\W\d_]{2}", text) or not (entries and entries[-1].key.lower() in ("start", "goal"))
        ):
            raise line.error(f"{quoted(text.strip())} is not understood; write a key, a colon and a value on one line")
        if text.strip():
            entries[-1].rows.append(text.strip())
        if comment:
            shared.comment(comment)
    return _puzzle(entries, shared)


def write(puzzle: Puzzle) -> bytes:
    own = {"puzzle": puzzle.type.name, **lines_of_problem(puzzle.problem)}
    own |= {} if puzzle.memory == MOST_NODES_HELD else {"memory": str(puzzle.memory)}
    lines = stored.lines_for(puzzle, above=[((key,), f"{key}: {text}") for key, text in own.items()])
    return "".join(f"{line}\n" for line in [f"maze-viz-puzzle {VERSION}", *lines]).encode("utf-8")


def memory_from(text: str) -> int:
    digits = re.sub(r"(?<=\d)[,_ ](?=\d{3}\b)", "", text.strip())
    if not (re.fullmatch(r"[0-9]{1,9}", digits) and 1 <= int(digits) <= MOST_STATES_RECORDED):
        raise MazeError(f"the memory {quoted(text)} is not a number of nodes from 1 to {MOST_STATES_RECORDED:,}")
    return int(digits)


class _Entry(NamedTuple):
    line: Line
    key: str
    rows: list[str]  # What follows the key, and then any lines under it that have none.

    @property
    def text(self) -> str:
        return " / ".join(filter(None, self.rows))


def _plain(line: Line) -> str:
    """Without the wide digits and punctuation that East Asian keyboards type."""
    return unicodedata.normalize("NFKC", line.text)


def _has_walls(source: Source) -> bool:
    return any(re.fullmatch(r"[#+|]\S*[#+|]", line.text) for line in source.lines[:40])


def _puzzle(entries: list[_Entry], shared: SharedLines) -> Puzzle:
    named = next((each for each in entries if each.key.lower() == "puzzle"), None)
    if named is None:
        raise MazeError(f"no line says which puzzle this is; write 'puzzle:' and {listed(list(PUZZLES), 'or')}")
    with named.line.blamed():
        row = find_puzzle(named.text)
    by_key, memory = dict[str, _Entry](), MOST_NODES_HELD
    for entry in entries:
        with entry.line.blamed():
            general = (key for key, each in SETTING_KEYS.items() if each.metadata["needs"] != "grid")
            if entry.key.lower() == "goal" and "goal" not in keys_of(row.name):
                raise MazeError(f"the goal of {row.name} is fixed; remove this line")
            key = choose("key", entry.key, [*keys_of(row.name), "puzzle", "memory", *WORD_KEYS, *general])
            if by_key.setdefault(key, entry).text != entry.text:
                raise MazeError(f"line {by_key[key].line.number} has another {key}; keep one")
            if key == "memory":
                memory = memory_from(entry.text)
            elif key in SETTING_KEYS:
                shared.setting(entry.line, key, entry.text)
                Puzzle(row.example, settings=shared.settings)  # One that it lacks is reported here, with its line.
    try:
        problem = problem_from(row.name, {key: entry.text for key, entry in by_key.items()})
    except BadLine as error:
        raise by_key.get(error.key, named).line.error(str(error)) from None
    if number := re.match(r"[0-9]+", named.text):
        count, pieces = (len(problem.start) - 1, "tiles") if row.name == "sliding" else (len(problem.start), row.name)
        if int(number[0]) != count:
            raise named.line.error(f"the start has {count} {pieces}; write 'puzzle: {row.name}'")
    return Puzzle(problem, memory, **shared.fields)
