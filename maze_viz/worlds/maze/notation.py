"""Routes as text: compass letters (NESW), and turn-by-turn instructions (F, R, L)."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence

from maze_viz.errors import MazeError
from maze_viz.text import quoted
from maze_viz.worlds.maze.grid import DIRECTIONS, Cell
from maze_viz.worlds.maze.model import Maze

COMPASS = "NESW"
_LETTERS = {DIRECTIONS[letter][1:]: letter for letter in COMPASS}
_TURNS = ("", "R", "RR", "L")


def compass(route: Sequence[Cell]) -> str:
    """A route of straight moves as N, E, S and W."""
    return "".join(_LETTERS[b[0] - a[0], b[1] - a[1]] for a, b in itertools.pairwise(route))


def step(maze: Maze, cell: Cell, letter: str) -> Cell | None:
    """The cell one move away, or None if a wall is in the way."""
    bit, dx, dy = DIRECTIONS[letter]
    return (cell[0] + dx, cell[1] + dy) if maze.grid.exits[cell[1], cell[0]] & bit else None


def instructions(route: Sequence[Cell]) -> str:
    """A route as F, R and L, one letter each, for a walker that starts facing east."""
    headings = [COMPASS.index(letter) for letter in "E" + compass(route)]
    return "".join(_TURNS[(after - before) % 4] + "F" for before, after in itertools.pairwise(headings))


def factorised(letters: str) -> str:
    """FLFFR as 'F L 2F R'."""
    return " ".join(f"{len(run)}{run[0]}" if len(run) > 1 else run for run in _runs(letters))


def canonical(letters: str) -> str:
    """FLFFR as 'F L FF R'."""
    return " ".join(_runs(letters))


def fault_in(maze: Maze, path: str) -> str | None:
    """Why a path is incorrect, or None if it leads from either gap to the other."""
    try:
        runs = list(_parse(path))
    except MazeError as error:
        return str(error)
    assert maze.start is not None
    eastward = _fault_walking(maze, runs, maze.start, "E", maze.ends)
    westward = [_fault_walking(maze, runs, end, "W", [maze.start]) for end in maze.ends]
    if eastward is None or None in westward:
        return None
    return f"from the west it {eastward}; from the east it {westward[0]}"


def _runs(letters: str) -> list[str]:
    return ["".join(run) for _, run in itertools.groupby(letters)]


def _parse(path: str) -> Iterator[tuple[int, str]]:
    for digits, letter in re.findall(r"([0-9]*)([^0-9]|$)", "".join(path.split()).upper()):
        if letter not in ("F", "R", "L"):
            if letter:
                raise MazeError(f"{quoted(letter)} is not an instruction; use F, R and L")
            if digits:
                raise MazeError("the path ends in a count with no instruction")
            continue
        # A count too long for any maze matters only by its last two digits, which give the turns.
        digits = digits and (digits.lstrip("0") or "0")
        yield (int(digits or 1) if len(digits) < 9 else 10**9 + int(digits[-2:])), letter


def _fault_walking(
    maze: Maze, runs: Iterable[tuple[int, str]], cell: Cell, facing: str, exits: Sequence[Cell]
) -> str | None:
    heading = COMPASS.index(facing)
    for count, letter in runs:
        if letter != "F":
            heading = (heading + (count if letter == "R" else -count)) % 4
            continue
        for _ in range(count):  # Ends at the first wall, so a huge count costs no time.
            ahead = step(maze, cell, COMPASS[heading])
            if ahead is None:
                return f"walks into a wall or off the maze at {cell}"
            cell = ahead
    return None if cell in exits else f"stops at {cell}, which is not the far gap"
