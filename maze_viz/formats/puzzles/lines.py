"""Each puzzle's own lines, such as `sizes: 3 5`, to and from its problem. The file and the Set up form share them."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from maze_viz.errors import MazeError
from maze_viz.text import choose, counted, quoted
from maze_viz.worlds.puzzle.problems.hanoi import Hanoi
from maze_viz.worlds.puzzle.problems.jugs import Jugs
from maze_viz.worlds.puzzle.problems.missionaries import Missionaries
from maze_viz.worlds.puzzle.problems.pancakes import Pancakes
from maze_viz.worlds.puzzle.problems.queens import Queens
from maze_viz.worlds.puzzle.problems.sliding import Sliding
from maze_viz.worlds.puzzle.problems.tree import MOST_TREE_NODES, Tree
from maze_viz.worlds.puzzle.problems.vacuum import Vacuum
from maze_viz.worlds.puzzle.table import type_of

MOST_QUEENS = 20


class BadLine(MazeError):
    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


class _Given(dict[str, str]):
    """The text of each key. Rows that were on lines of their own are parted by slashes."""

    def __missing__(self, key: str) -> str:
        raise BadLine(key, f"there is no line '{key}:', which this puzzle needs")

    def numbers(self, key: str, low: int, high: int, counts: range, text: str | None = None) -> tuple[int, ...]:
        words = _words(self[key] if text is None else text)
        for word in words:
            if not (re.fullmatch(r"[0-9]{1,15}(\.0*)?", word) and low <= float(word) <= high):
                raise BadLine(key, f"{quoted(word)} in {key} is not a whole number from {low:,} to {high:,}")
        if len(words) not in counts:
            wanted = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise BadLine(key, f"{key} has {counted(len(words), 'number')}, and needs {wanted}")
        return tuple(int(float(word)) for word in words)

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        if default is not None and key not in self:
            return default
        has_thousands = high >= 1000 and re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+", self[key])
        return self.numbers(key, low, high, range(1, 2), self[key].replace(",", "") if has_thousands else None)[0]

    def word(self, key: str, noun: str, text: str, names: Sequence[str]) -> str:
        try:
            return choose(noun, text, names, {name[0]: name for name in names})
        except MazeError as error:
            raise BadLine(key, str(error)) from None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;/|()\[\]\"']+", text)


def _rows(text: str) -> list[str]:
    return [row for row in re.split(r"[/;|]|[\])]\s*,?\s*[\[(]", text) if _words(row)]


def _each_once(key: str, numbers: Sequence[int], first: int, noun: str) -> None:
    for wanted in range(first, first + len(numbers)):
        if wanted not in numbers:
            lacking, last = f"{noun} {wanted}" if wanted else "gap, _", first + len(numbers) - 1
            raise BadLine(key, f"{key} has no {lacking}; give each {noun} from 1 to {last} once")


def _board(given: _Given, key: str, width: int = 0) -> tuple[int, tuple[int, ...]]:
    """Its width and its tiles. A square may be given as one row, and single digits may be run together."""
    text = re.sub(r"(?<![\d.])\.|[_*xX]+|(?<!\S)-(?!\S)", "0", given[key])
    rows = [_words(row) for row in _rows(text)]
    if all(len(row) == 1 for row in rows) and sum(len(row[0]) for row in rows) <= 10:
        rows = [list(row[0]) for row in rows]
    tiles = given.numbers(key, 0, 24, range(4, 26), " ".join(word for row in rows for word in row))
    width = len(rows[0]) if len(rows) > 1 else width or math.isqrt(len(tiles))
    if len(rows) == 1 and key == "start" and width * width != len(tiles):
        raise BadLine(key, f"{len(tiles)} places make no square; part the rows with /")
    if odd := next((row for row in rows if len(row) != width and len(rows) > 1), None):
        raise BadLine(
            key, f"the row {quoted(' '.join(odd))} has {counted(len(odd), 'place')}, and the first has {width}"
        )
    if not (2 <= width <= 5 and 2 <= len(tiles) // width <= 5):
        raise BadLine(key, f"a board of {len(tiles) // width} × {width} is not between 2 × 2 and 5 × 5")
    _each_once(key, tiles, 0, "tile")
    return width, tiles


def _sliding(given: _Given) -> Sliding:
    width, start = _board(given, "start")
    goal_width, goal = _board(given, "goal", width) if "goal" in given else (width, (*range(1, len(start)), 0))
    if (goal_width, len(goal)) != (width, len(start)):
        raise BadLine("goal", f"the goal must have the start's shape, {len(start) // width} rows of {width}")
    return Sliding(width, start, goal)


def _jugs(given: _Given) -> Jugs:
    sizes = given.numbers("sizes", 1, 999, range(1, 6))
    start = given.numbers("start", 0, 999, range(len(sizes), len(sizes) + 1)) if "start" in given else (0,) * len(sizes)
    for level, size in zip(start, sizes, strict=True):
        if level > size:
            raise BadLine("start", f"a jug of size {size} cannot hold {level}")
    return Jugs(sizes, given.number("goal", 0, 999), start)


def _missionaries(given: _Given) -> Missionaries:
    people = given.number("people", 1, 20, 3)
    problem = Missionaries(people, given.number("boat", 1, 10, 2), (people, people, True))
    if "start" not in given:
        return problem
    *counts, side = _words(given["start"]) or [""]
    is_left = given.word("start", "side", side, ("left", "right")) == "left"
    m, c = given.numbers("start", 0, people, range(2, 3), " ".join(counts))
    if not problem.is_safe(m, c):
        raise BadLine("start", "the missionaries are outnumbered on a bank")
    if m + c == (0 if is_left else 2 * people):
        raise BadLine("start", "nobody is on the boat's bank")
    return replace(problem, start=(m, c, is_left))


def _hanoi(given: _Given) -> Hanoi:
    if "start" not in given:
        return Hanoi((0,) * given.number("discs", 1, 12, 3))
    stacks = [given.numbers("start", 1, 12, range(13), row.replace("_", "")) for row in _rows(given["start"])]
    pegs = {size: peg for peg, stack in enumerate(stacks) for size in stack}
    if len(stacks) != 3 or not pegs or any(list(stack) != sorted(stack, reverse=True) for stack in stacks):
        raise BadLine("start", "give three pegs, each with its largest disc first or _ for none, as in 3 2 / 1 / _")
    _each_once("start", [size for stack in stacks for size in stack], 1, "disc")
    if given.number("discs", 1, 12, len(pegs)) != len(pegs):
        raise BadLine("start", f"start has {counted(len(pegs), 'disc')}, and discs says {given['discs']}")
    return Hanoi(tuple(pegs[size] for size in sorted(pegs)))


def _pancakes(given: _Given) -> Pancakes:
    _each_once("start", start := given.numbers("start", 1, 20, range(1, 21)), 1, "size")
    return Pancakes(start, given.word("cost", "cost", given.get("cost", "flips"), ("flips", "size")))


def _vacuum(given: _Given) -> Vacuum:
    if len(_rows(given["dirt"])) > 1:
        raise BadLine("dirt", "the vacuum world is one row of squares, as in 1 0 1")
    dirt = given.numbers("dirt", 0, 1, range(1, 13))
    return Vacuum((dirt, given.number("at", 1, len(dirt), 1) - 1))


def _tree(given: _Given) -> Tree:
    return Tree(given.number("branching", 1, 20, 2), given.number("goal", 1, MOST_TREE_NODES))


def _queens(given: _Given) -> Queens:
    if "start" not in given:
        return Queens.drawn(given.number("size", 1, MOST_QUEENS, 8), "0")
    words = _words(given["start"])
    text = " ".join(words[0]) if len(words) == 1 and len(words[0]) <= 9 else None  # Single digits may be run together.
    count = len(given.numbers("start", 0, 999, range(1, MOST_QUEENS + 1), text))
    if given.number("size", 1, MOST_QUEENS, count) != count:
        raise BadLine("start", f"start has {counted(count, 'queen')}, and size says {given['size']}")
    return Queens(given.numbers("start", 1, count, range(count, count + 1), text))


def _listed(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


class _Spelling(NamedTuple):
    keys: tuple[str, ...]
    read: Callable[[_Given], Any]
    write: Callable[[Any], tuple[object, ...]]  # A value for each key.


_SPELLINGS = {
    "sliding": _Spelling(("start", "goal"), _sliding, lambda p: (p.name(p.start), p.name(p.goal))),
    "jugs": _Spelling(
        ("sizes", "goal", "start"), _jugs, lambda p: (_listed(p.sizes), p.goal, any(p.start) and p.name(p.start))
    ),
    "missionaries": _Spelling(
        ("people", "boat", "start"),
        _missionaries,
        lambda p: (p.people, p.boat, sum(p.start[:2]) < 2 * p.people and p.name(p.start)),
    ),
    "hanoi": _Spelling(("discs", "start"), _hanoi, lambda p: (len(p.start), any(p.start) and p.name(p.start))),
    "pancakes": _Spelling(("start", "cost"), _pancakes, lambda p: (p.name(p.start), p.cost)),
    "vacuum": _Spelling(("dirt", "at"), _vacuum, lambda p: (_listed(p.start[0]), p.start[1] + 1)),
    "tree": _Spelling(("branching", "goal"), _tree, lambda p: (p.branching, p.goal)),
    "queens": _Spelling(("size", "start"), _queens, lambda p: (len(p.start), not p.is_drawn and p.name(p.start))),
}


def keys_of(puzzle: str) -> tuple[str, ...]:
    return _SPELLINGS[puzzle].keys


def problem_from(puzzle: str, lines: Mapping[str, str]) -> Any:
    return _SPELLINGS[puzzle].read(_Given(lines))


def lines_of_problem(problem: Any) -> dict[str, str]:
    """A start that is the puzzle's usual one is left out."""
    spelling = _SPELLINGS[type_of(problem).name]
    values = zip(spelling.keys, spelling.write(problem), strict=True)
    return {key: str(value) for key, value in values if value is not False}
