"""A picture of one state of each puzzle, at any size, and what clicking or dragging on it does.

Each is drawn on a dark ground in every theme. Places within one are shares of its width and height, from 0 to 1.
"""

import itertools
import math
from collections.abc import Collection, Mapping
from typing import Any

from pygame import Rect

from maze_viz.draw.canvas import Canvas
from maze_viz.draw.theme import mix
from maze_viz.draw.view import Point
from maze_viz.text import number, printable
from maze_viz.worlds.puzzle.problems.hanoi import Hanoi
from maze_viz.worlds.puzzle.problems.jugs import Jugs
from maze_viz.worlds.puzzle.problems.missionaries import Missionaries
from maze_viz.worlds.puzzle.problems.pancakes import Pancakes
from maze_viz.worlds.puzzle.problems.queens import Queens
from maze_viz.worlds.puzzle.problems.sliding import Sliding
from maze_viz.worlds.puzzle.problems.tree import Tree
from maze_viz.worlds.puzzle.problems.vacuum import Vacuum

Square = tuple[int, int]  # A column from 0, and a row from 1.


class StatePicture:
    """This one shows the state's name, as a block of text. It serves any problem."""

    hint = ""  # What the mouse does.
    shows_moves = True  # Whether the tree names the move above each state.
    move_words = "{}"  # Round a move's name, while the route is played.

    def __init__(self, problem: Any) -> None:
        self.problem = problem

    def size(self, state: Any) -> Point:
        """In layout units, in the search tree."""
        lines = self._lines(state)
        return max(34, 12 + 8.2 * max(map(len, lines))), 12 + 16 * len(lines)

    def draw(self, canvas: Canvas, rect: Rect, state: Any, before: Any = None) -> None:
        """`before` is the state that it came from."""
        lines = self._lines(state)
        longest = max(map(len, lines))
        pixels = max(1, round(min(rect.height / (1.2 * len(lines) + 0.4), rect.width / (0.62 * longest + 0.4))))
        for index, line in enumerate(lines):
            y = rect.centery + (index - len(lines) / 2) * 1.2 * pixels - 0.03 * pixels
            x = rect.centerx - canvas.fonts.width("0" * longest, "mono", pixels) / 2
            # One by one, or the font would join signs such as ... and shift a board's columns.
            for column, piece in enumerate(line if line.isascii() and len(lines) > 1 else [line]):
                left = x + column * canvas.fonts.width("0", "mono", pixels)
                if piece != " ":
                    canvas.glyphs(piece, "mono", pixels, canvas.theme["floor"], (round(left), round(y)))

    def edited(self, state: Any, press: Point, release: Point) -> Any:
        return state

    def _lines(self, state: Any) -> list[str]:
        lines = [printable(line) for line in self.problem.name(state).splitlines()[:12]] or [" "]
        return [line if len(line) <= 32 else line[:31] + "…" for line in lines]


class NumberPicture(StatePicture):
    shows_moves = False


class SlidingPicture(StatePicture):
    hint = "Click a tile to slide it, or drag it to swap two."
    shows_moves = False  # The tile that has moved is coloured.
    move_words = "gap {}"  # The tile goes the other way.

    def size(self, state: Any) -> Point:
        return 6 + 20 * self.problem.width, 6 + 20 * (len(state) // self.problem.width)

    def draw(self, canvas: Canvas, rect: Rect, state: Any, before: Any = None) -> None:
        width, height = self.problem.width, len(state) // self.problem.width
        gap = max(1, round(rect.width / width * 0.09))
        side = (rect.width - gap) // width
        corner = rect.centerx - (side * width - gap) // 2, rect.centery - (side * height - gap) // 2
        for place, tile in enumerate(state):
            square = Rect(corner, (side - gap, side - gap)).move(place % width * side, place // width * side)
            if tile:
                _rounded(canvas, square, "expanded" if before and before[place] != tile else "floor", side * 0.14)
                _write(canvas, str(tile), square, 0.74 if len(state) < 11 else 0.62)

    def edited(self, state: Any, press: Point, release: Point) -> Any:
        width, tiles = self.problem.width, list(state)
        one, other = (_index(x, width) + width * _index(y, len(state) // width) for x, y in (press, release))
        if one == other:
            return next((onward for onward, *_ in self.problem.successors(state) if not onward[one]), state)
        tiles[one], tiles[other] = tiles[other], tiles[one]
        return tuple(tiles)


class JugsPicture(StatePicture):
    hint = "Click in a jug to set its level."

    def size(self, state: Any) -> Point:
        return 10 + 27 * len(state), 58

    def draw(self, canvas: Canvas, rect: Rect, state: Any, before: Any = None) -> None:
        for jug, level in enumerate(state):
            left, width, height = (jug + 0.14) / len(state), 0.72 / len(state), self._height(jug)
            _rounded(canvas, glass := _part(rect, left, 0.74 - height, width, height), "floor", rect.height * 0.04)
            water = round(glass.height * level / self.problem.sizes[jug])
            if water:
                _rounded(
                    canvas, Rect(glass.left, glass.bottom - water, glass.width, water), "scale_high", rect.height * 0.04
                )
            digits = _part(rect, left, 0.47, width, 0.27)
            _write(canvas, str(level), digits, 0.95 if level < 100 else 0.65)
            label = f"{'ABCDE'[jug]}:{self.problem.sizes[jug]}"
            _write(canvas, label, _part(rect, left, 0.77, width, 0.2), 0.95 if len(label) < 4 else 0.75, "floor")

    def edited(self, state: Any, press: Point, release: Point) -> Any:
        jug = _index(press[0], len(state))
        level = round(self.problem.sizes[jug] * min(1, max(0, (0.74 - release[1]) / self._height(jug))))
        return *state[:jug], level, *state[jug + 1 :]

    def _height(self, jug: int) -> float:
        share: float = self.problem.sizes[jug] / max(self.problem.sizes)
        return max(0.28, 0.66 * share)


class MissionariesPicture(StatePicture):
    hint = "Click a person, or the river for the boat, to change banks."

    def size(self, state: Any) -> Point:
        return 30 + 24 * min(self.problem.people, 5), 38

    def draw(self, canvas: Canvas, rect: Rect, state: Any, before: Any = None) -> None:
        people = self.problem.people
        canvas.fill(_part(rect, 0.41, 0, 0.18, 1), canvas.theme["scale_high"])
        hull = [(0, 0.42), (0.13, 0.42), (0.1, 0.62), (0.03, 0.62)]
        shift = 0.41 if state[2] else 0.46
        canvas.polygon([_part(rect, x + shift, y, 0, 0).topleft for x, y in hull], canvas.theme["ink"])
        for row, (letter, role) in enumerate((("M", "floor"), ("C", "start"))):
            for person in range(people):
                slot = person * 0.38 / people + 0.02
                left = slot if person < state[row] else 0.6 + slot - 0.02
                body = _part(rect, left, 0.08 + 0.44 * row, 0.35 / people, 0.4)
                _rounded(canvas, body, role, body.width * 0.3)
                _write(canvas, letter, body, min(0.7, 0.95 * body.width / max(1, body.height)))

    def edited(self, state: Any, press: Point, release: Point) -> Any:
        """Where that would leave someone outnumbered, others of the other kind cross too."""
        people, row, wanted = self.problem.people, _index(press[1], 2), list(state[:2])
        on_the_river = 0.41 <= press[0] <= 0.59
        if not on_the_river:
            wanted[row] = min(people, max(0, wanted[row] + (-1 if press[0] < 0.5 else 1)))
        banks = (each for each in itertools.product(range(people + 1), repeat=2) if each[row] == wanted[row])
        m, c = min((each for each in banks if self.problem.is_safe(*each)), key=lambda each: math.dist(each, wanted))
        return m, c, m + c == 2 * people or (m + c > 0 and state[2] != on_the_river)


class HanoiPicture(StatePicture):
    hint = "Drag a peg's top disc to another peg, or click it."

    def size(self, state: Any) -> Point:
        return 72 + 5 * len(state), 20 + 7 * len(state)

    def draw(self, canvas: Canvas, rect: Rect, state: Any, before: Any = None) -> None:
        thickness = 0.72 / len(state)
        canvas.fill(_part(rect, 0.03, 0.87, 0.94, 0.05), canvas.theme["floor"])
        for peg, stack in enumerate(self.problem.stacks(state)):
            middle = (peg + 0.5) / 3
            canvas.fill(_part(rect, middle - 0.01, 0.09, 0.02, 0.8), canvas.theme["floor"])
            for level, size in enumerate(stack, 1):
                width = 0.06 + 0.23 * size / len(state)
                disc = _part(rect, middle - width / 2, 0.87 - level * thickness, width, thickness * 0.88)
                has_moved = before and before[size - 1] != peg
                _rounded(canvas, disc, "expanded" if has_moved else "terrain", disc.height / 2)

    def edited(self, state: Any, press: Point, release: Point) -> Any:
        peg, other = _index(press[0], 3), _index(release[0], 3)
        if peg not in state:
            return state
        disc = state.index(peg)
        return *state[:disc], (peg + 1) % 3 if other == peg else other, *state[disc + 1 :]


class PancakesPicture(StatePicture):
    hint = "Click a pancake to flip down to it, or drag it."

    def size(self, state: Any) -> Point:
        return 58, 8 + 12.5 * len(state)

    def draw(self, canvas: Canvas, rect: Rect, state: Any, before: Any = None) -> None:
        flipped = max((place + 1 for place, size in enumerate(before or ()) if size != state[place]), default=0)
        for place, size in enumerate(state):
            width, height = 0.16 + 0.74 * size / len(state), 0.92 / len(state)
            cake = _part(rect, 0.5 - width / 2, 0.05 + place * height, width, height * 0.88)
            _rounded(canvas, cake, "expanded" if place < flipped else "terrain", cake.height / 2)
            _write(canvas, str(size), cake, 0.98)

    def edited(self, state: Any, press: Point, release: Point) -> Any:
        one, other, stack = _index(press[1], len(state)), _index(release[1], len(state)), list(state)
        if one == other:
            return state[one::-1] + state[one + 1 :]
        stack.insert(other, stack.pop(one))
        return tuple(stack)


class VacuumPicture(StatePicture):
    hint = "Click high in a square for the cleaner, and low for dirt."

    def size(self, state: Any) -> Point:
        return 8 + 24 * len(state[0]), 40

    def draw(self, canvas: Canvas, rect: Rect, state: Any, before: Any = None) -> None:
        dirt, at = state
        inner = rect.inflate(-rect.height * 0.08, -rect.height * 0.14)
        for index, is_dirty in enumerate(dirt):
            square = _part(inner, (index + 0.04) / len(dirt), 0, 0.92 / len(dirt), 1)
            _rounded(canvas, square, "floor", square.width * 0.12)
            for x, y in ((0.26, 0.8), (0.5, 0.7), (0.74, 0.8), (0.5, 0.88)) if is_dirty else ():
                canvas.disc(_part(square, x, y, 0, 0).topleft, square.width * 0.11, canvas.theme["terrain_tag"])
            if index == at:
                canvas.disc(middle := _part(square, 0.5, 0.3, 0, 0).topleft, square.width * 0.35, canvas.theme["end"])
                canvas.disc(middle, square.width * 0.12, canvas.theme["on_item"])

    def edited(self, state: Any, press: Point, release: Point) -> Any:
        (dirt, at), square = state, _index(release[0], len(state[0]))
        if press[1] < 0.55:
            return dirt, square
        return (*dirt[:square], 1 - dirt[square], *dirt[square + 1 :]), at


class QueensPicture(StatePicture):
    hint = "Click a square to put its column's queen there."
    shows_moves = False  # The queen that has moved is coloured.
    # The outline of a crown, in shares of its square.
    _CROWN = ((0.22, 0.82), (0.1, 0.28), (0.33, 0.52), (0.5, 0.14), (0.67, 0.52), (0.9, 0.28), (0.78, 0.82))

    def size(self, state: Any) -> Point:
        return (side := max(50, 4 + 8.5 * len(state))), side

    def draw(self, canvas: Canvas, rect: Rect, state: Any, before: Any = None) -> None:
        self.draw_with(canvas, rect, state, {}, ())
        for column, row in enumerate(state):
            if before and before[column] != row:
                self._draw_queen(canvas, self.square(rect, column, row), "route")

    def draw_with(
        self, canvas: Canvas, rect: Rect, state: Any, h: Mapping[Square, float], marked: Collection[Square]
    ) -> None:
        """Some squares have the h that moving there would give, and some are marked."""
        dark = mix(canvas.theme["floor"], canvas.theme["terrain"], 0.45)
        for column, row in itertools.product(range(len(state)), range(1, len(state) + 1)):
            square = self.square(rect, column, row)
            canvas.fill(square, canvas.theme["floor"] if (column + row) % 2 else dark)
            if (column, row) in marked:
                _rounded(
                    canvas, square.inflate(-square.width // 9, -square.width // 9), "frontier", square.width * 0.14
                )
            if state[column] == row:
                self._draw_queen(canvas, square, "ink")
            elif (column, row) in h:
                _write(canvas, number(h[column, row]), square, 0.5, "ink" if (column, row) in marked else "tree")

    def square(self, rect: Rect, column: int, row: int) -> Rect:
        count = len(self.problem.start)
        left, right = (rect.left + rect.width * edge // count for edge in (column, column + 1))
        top, bottom = (rect.top + rect.height * edge // count for edge in (row - 1, row))
        return Rect(left, top, right - left, bottom - top)

    def edited(self, state: Any, press: Point, release: Point) -> Any:
        column = _index(press[0], len(state))
        return *state[:column], 1 + _index(release[1], len(state)), *state[column + 1 :]

    def _draw_queen(self, canvas: Canvas, square: Rect, role: str) -> None:
        points = [(square.left + x * square.width, square.top + y * square.height) for x, y in self._CROWN]
        canvas.polygon(points, canvas.theme[role])


_PICTURES: dict[type, type[StatePicture]] = {
    Sliding: SlidingPicture,
    Jugs: JugsPicture,
    Missionaries: MissionariesPicture,
    Hanoi: HanoiPicture,
    Pancakes: PancakesPicture,
    Vacuum: VacuumPicture,
    Tree: NumberPicture,
    Queens: QueensPicture,
}


def picture_for(problem: Any) -> StatePicture:
    return _PICTURES.get(type(problem), StatePicture)(problem)


def _part(rect: Rect, left: float, top: float, width: float, height: float) -> Rect:
    x, y = rect.left + round(left * rect.width), rect.top + round(top * rect.height)
    return Rect(x, y, max(1, round(width * rect.width)), max(1, round(height * rect.height)))


def _index(share: float, count: int) -> int:
    return min(count - 1, max(0, int(share * count)))


def _rounded(canvas: Canvas, rect: Rect, role: str, pixels: float) -> None:
    canvas.box(rect, role, pixels / canvas.scale)


def _write(canvas: Canvas, text: str, rect: Rect, share: float, role: str = "ink") -> None:
    """`share` is the size of the type against the box's height."""
    canvas.text_in(text, "bold", max(1, round(rect.height * share)), role, rect)
