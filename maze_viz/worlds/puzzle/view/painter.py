"""The column beside a puzzle's search tree: the start, the goal, and the route being played."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pygame
from pygame import Rect

from maze_viz.core.world import Place
from maze_viz.draw.board import Board, Drawn, Painter, Scale
from maze_viz.draw.canvas import BODY, Canvas
from maze_viz.draw.fonts import Style
from maze_viz.draw.tree.split import Split
from maze_viz.draw.view import Point, View
from maze_viz.worlds.puzzle.model import OpenWorld
from maze_viz.worlds.puzzle.problems.jugs import Jugs
from maze_viz.worlds.puzzle.problems.vacuum import Vacuum
from maze_viz.worlds.puzzle.run import NamedState
from maze_viz.worlds.puzzle.view.pictures import QueensPicture, Square, picture_for

_CAPTION, _GAP, _LARGEST = 26, 12, 3.2  # In layout units, and against a state's size in the tree.
_ROOM_FOR_BOTH = 130  # The start and the goal, side by side, so that a room can read them.


class Neighbourhood(NamedTuple):
    """Where a local search among queens is. It fills the pane, in place of the tree."""

    state: Any
    h: Mapping[Square, float]  # What moving a column's queen to a square would give.
    marked: Collection[Square]


@dataclass
class PuzzleBoard(Board):
    world: OpenWorld
    # While the route is played: its caption, the state reached, and the one before that.
    walk: tuple[str, Any, Any] | None = None
    around: Neighbourhood | None = None


class Panel(NamedTuple):
    role: str  # 'start', 'goal', 'walk' or 'here'.
    caption: str
    place: NamedState
    rect: Rect


@dataclass
class PuzzlePicture:
    rect: Rect
    area: tuple[int, int, int, int]
    world: OpenWorld
    panels: list[Panel]
    squares: dict[NamedState, Rect] = field(default_factory=dict)

    @property
    def extent(self) -> Rect:
        return self.rect

    def panel_at(self, point: Point) -> Panel | None:
        return next((panel for panel in self.panels if panel.rect.collidepoint(point)), None)

    def place_at(self, point: Point) -> Place | None:
        """On a neighbourhood, each square stands for the state that moving there would give."""
        panel = self.panel_at(point)
        return next((place for place, rect in self.squares.items() if rect.collidepoint(point)), panel and panel.place)

    def rect_of(self, place: Any) -> Rect | None:
        return next((panel.rect for panel in self.panels if panel.place == place), self.squares.get(place))

    def mark(self, canvas: Canvas, place: Any, width: int) -> None:
        if rect := self.rect_of(place):
            pygame.draw.rect(canvas.surface, canvas.theme["accent"], rect, width, canvas.px(8))

    def zoomed(self, view: View, factor: float, point: Point) -> View:
        return view

    def panned(self, view: View, shift: Point) -> View:
        return view


class PuzzlePainter(Painter[PuzzleBoard, PuzzlePicture]):
    def size_in(self, canvas: Canvas, board: PuzzleBoard, room: tuple[int, int]) -> float:
        return min(room[0] / 200, room[1] / 260) / canvas.scale

    def fit(self, canvas: Canvas, board: PuzzleBoard, room: tuple[int, int]) -> tuple[int, int]:
        return (min(room), min(room)) if board.around else room

    def split(self, board: PuzzleBoard) -> Split | None:
        return None if board.around else Split(beside=True, share=0.36 if board.walk else 0.17, tree_first=True)

    def is_inset(self, canvas: Canvas, board: PuzzleBoard) -> bool:
        return canvas.is_slide and not (board.walk or board.around)

    def outline(self, board: PuzzleBoard) -> object:
        return board.world.drawing

    def figure_size(self, canvas: Canvas, board: PuzzleBoard) -> tuple[float, float]:
        return 460, 220

    def before_the_search(self, board: PuzzleBoard) -> PuzzleBoard:
        return PuzzleBoard(board.world)

    def project(self, canvas: Canvas, board: PuzzleBoard, room: Rect, view: View) -> PuzzlePicture:
        world, panels, rest = board.world, [], room
        if board.around:
            return _neighbourhood(world, board.around.state, room)
        ends = [("start", "Start", world.problem.start)]
        ends += [("goal", "Goal", goal) for goal in getattr(world.problem, "goals", ())]
        if isinstance(world.problem, Jugs | Vacuum) and not board.walk:  # Their goal is in words, under the start.
            rest = room.move_to(height=max(0, room.height - canvas.px(_CAPTION)))
        if self.is_inset(canvas, board) and len(ends) > 1:  # The start is the root of the tree.
            del ends[0]
        if board.walk:
            ends = [] if canvas.readable_type and room.width < canvas.px(_ROOM_FOR_BOTH) else ends
            top = room.move_to(height=round(room.height * (0.7 if ends else 1)))
            rest = Rect(room.left, top.bottom, room.width, room.bottom - top.bottom)
            panels.append(_panel(canvas, world, ("walk", *board.walk[:2]), top, 2 * _LARGEST))
        for index, end in enumerate(ends):
            if rest.width > rest.height or board.walk or len(ends) == 1:
                cell = Rect(rest.left + index * rest.width // len(ends), rest.top, rest.width // len(ends), rest.height)
            else:
                cell = Rect(rest.left, rest.top + index * rest.height // 2, rest.width, rest.height // 2)
            panels.append(_panel(canvas, world, end, cell, _LARGEST))
        return PuzzlePicture(room, (room.x, room.y, room.width, room.height), world, panels)

    def draw(self, canvas: Canvas, board: PuzzleBoard, picture: PuzzlePicture, scale: Scale | None = None) -> Drawn:
        problem = board.world.problem
        if board.around:
            QueensPicture(problem).draw_with(canvas, picture.rect, *board.around)
            return Drawn()
        for role, caption, place, rect in (panel for panel in picture.panels if min(panel.rect.size) >= 8):
            is_walk, room = role == "walk", picture.rect.width if role == "walk" else rect.width + canvas.px(_GAP)
            if is_walk and canvas.width(caption, BODY) > room:  # The move's name goes first.
                caption = caption.partition(":")[0]
            style = canvas.fitted(caption, Style(19, "bold") if is_walk else BODY, room)
            place_of_caption = rect.centerx, rect.top - canvas.px(_CAPTION / 2 + 2 * is_walk)
            canvas.text(caption, style, "text" if is_walk else "muted", place_of_caption, "centre", room)
            _draw_state(canvas, problem, rect, place.state, board.walk[2] if board.walk and is_walk else None)
        if isinstance(problem, Jugs | Vacuum) and not board.walk:  # They have many goals.
            words = f"Goal: {problem.goal} in any jug" if isinstance(problem, Jugs) else "Goal: no dirt"
            below = picture.panels[0].rect.centerx, picture.panels[0].rect.bottom + canvas.px(_CAPTION * 0.6)
            canvas.text(words, canvas.fitted(words, BODY, picture.rect.width), "muted", below, "centre")
        return Drawn()

    def draw_thumbnail(self, canvas: Canvas, board: PuzzleBoard, room: Rect) -> None:
        problem = board.world.problem
        rect = Rect((0, 0), picture_for(problem).size(problem.start)).fit(room)
        _draw_state(canvas, problem, rect, problem.start, None)


def _neighbourhood(world: OpenWorld, state: Any, room: Rect) -> PuzzlePicture:
    rect, picture = Rect(0, 0, 1, 1).fit(room), QueensPicture(world.problem)
    squares = {
        NamedState(child, world): picture.square(rect, *square_of(state, child))
        for child, *_ in world.problem.successors(state)
    }
    here = Panel("start" if state == world.problem.start else "here", "", NamedState(state, world), rect)
    return PuzzlePicture(rect, (room.x, room.y, room.width, room.height), world, [here], squares)


def square_of(state: Any, child: Any) -> Square:
    """To which a queen has moved."""
    return next((column, row) for column, row in enumerate(child) if row != state[column])


def _panel(canvas: Canvas, world: OpenWorld, shown: tuple[str, str, Any], cell: Rect, largest: float) -> Panel:
    role, caption, state = shown
    room = cell.width - canvas.px(_GAP), cell.height - canvas.px(_CAPTION + _GAP)
    width, height = picture_for(world.problem).size(state)
    unit = max(0, min(room[0] / width, room[1] / height, largest * canvas.scale))
    rect = Rect(0, 0, width * unit, height * unit)
    rect.center = cell.centerx, cell.centery + canvas.px(_CAPTION / 2)
    return Panel(role, caption, NamedState(state, world), rect)


def _draw_state(canvas: Canvas, problem: Any, rect: Rect, state: Any, before: Any) -> None:
    canvas.box(rect, "wall", min(rect.size) * 0.05 / canvas.scale)
    margin = 2 * round(min(rect.size) * 0.02)
    picture_for(problem).draw(canvas, rect.inflate(-margin, -margin), state, before)
