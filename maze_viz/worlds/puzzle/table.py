"""The table of puzzles."""

from typing import Any, NamedTuple

from maze_viz.text import choose
from maze_viz.worlds.puzzle.problems.hanoi import Hanoi
from maze_viz.worlds.puzzle.problems.jugs import Jugs
from maze_viz.worlds.puzzle.problems.missionaries import Missionaries
from maze_viz.worlds.puzzle.problems.pancakes import Pancakes
from maze_viz.worlds.puzzle.problems.queens import Queens
from maze_viz.worlds.puzzle.problems.sliding import Sliding
from maze_viz.worlds.puzzle.problems.tree import Tree
from maze_viz.worlds.puzzle.problems.vacuum import Vacuum


class PuzzleType(NamedTuple):
    name: str
    label: str
    example: Any  # The problem that New begins with.
    heuristics: tuple[str, ...] = ()  # The default first. Each is the problem's method of that name.
    algorithm: str | None = None  # That New begins with, where the usual ones do not suit it.


_ROWS = [
    PuzzleType(
        "sliding",
        "Sliding tiles",
        Sliding(3, (2, 8, 3, 1, 6, 4, 7, 0, 5), (1, 2, 3, 8, 0, 4, 7, 6, 5)),
        ("manhattan", "misplaced", "linear-conflict"),
    ),
    PuzzleType("jugs", "Water jugs", Jugs((3, 5), 4, (0, 0))),
    PuzzleType("missionaries", "Missionaries and cannibals", Missionaries(3, 2, (3, 3, True)), ("trips",)),
    PuzzleType("hanoi", "Towers of Hanoi", Hanoi((0, 0, 0)), ("misplaced",)),
    PuzzleType("pancakes", "Pancakes", Pancakes((3, 1, 4, 2)), ("gap", "largest")),
    PuzzleType("vacuum", "Vacuum world", Vacuum(((1, 0, 1), 0)), ("dirt",)),
    PuzzleType("tree", "Uniform tree", Tree(2, 11)),
    PuzzleType("queens", "Queens", Queens((5, 6, 7, 4, 5, 6, 7, 6)), ("attacks",), "hill-climbing"),
]
PUZZLES = {row.name: row for row in _ROWS}
_ALIASES = {
    **dict.fromkeys(("8-puzzle", "15-puzzle", "sliding-tiles", "tiles"), "sliding"),
    **{row.label.lower().replace(" ", "-"): row.name for row in _ROWS},
    "n-queens": "queens",
    "8-queens": "queens",
    "pancake": "pancakes",
}
HEURISTIC_TITLES = {
    "manhattan": "Manhattan",
    "misplaced": "misplaced {}",
    "linear-conflict": "linear conflict",
    "trips": "trips needed",
    "gap": "number of gaps",
    "largest": "largest out of place",
    "dirt": "dirty squares",
    "attacks": "pairs that attack",
    "own": "the problem's own h",
    "zero": "h = 0",
}


def find_puzzle(name: str) -> PuzzleType:
    return PUZZLES[choose("puzzle", name, PUZZLES, _ALIASES)]


def type_of(problem: object) -> PuzzleType:
    return next(row for row in _ROWS if type(row.example) is type(problem))


def is_puzzle_name(name: str) -> bool:
    return "-".join(name.lower().split()) in (*PUZZLES, *_ALIASES)
