"""The mouse on a puzzle: setting its start, and a sliding puzzle's goal, by clicking or dragging the pieces."""

import math
from dataclasses import replace

from pygame import Vector2

from maze_viz.app.editing.pointer import LEFT, Pointer
from maze_viz.app.state import Phase
from maze_viz.app.workspace import Workspace
from maze_viz.core.world import Place
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.curves import draw_edge
from maze_viz.draw.view import Point
from maze_viz.errors import MazeError
from maze_viz.text import quoted
from maze_viz.worlds.puzzle.model import OpenWorld, as_open
from maze_viz.worlds.puzzle.problems.sliding import Sliding
from maze_viz.worlds.puzzle.view.painter import Panel, PuzzlePicture
from maze_viz.worlds.puzzle.view.pictures import picture_for


class PuzzlePointer(Pointer[PuzzlePicture]):
    gestures = (("Change the start", "Click it"), ("Move a piece", "Drag"))

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "")
        self.depth: int | None = None  # To which it is scrambled, once the user has chosen.
        self._pressed: tuple[Panel, Point] | None = None
        self._now_at: Point = (0, 0)

    @property
    def _world(self) -> OpenWorld:
        return as_open(self.workspace.world, "that")

    @property
    def advice(self) -> str:
        world = self._world
        is_fresh = self.workspace.player.phase is Phase.EDITING and not world.note
        return picture_for(world.problem).hint if is_fresh else ""

    def reset(self) -> None:
        super().reset()
        self.depth = None

    def fits(self, picture: object) -> bool:
        return isinstance(picture, PuzzlePicture) and picture.world.drawing == self.workspace.world.drawing

    def place_named(self, text: str, *, row_column: bool) -> Place:
        wanted = "".join(text.split())
        for run in self.workspace.search.runs[:1] if self.workspace.search else ():
            for state in range(run.states.size):
                if "".join(run.states.name(state).split()) == wanted:
                    return run.route_places([state])[0]
        raise MazeError(f"the search has met no state named {quoted(text)}")

    def draw(self, canvas: Canvas, picture: PuzzlePicture) -> None:
        if self._pressed and math.dist(self._pressed[1], self._now_at) > canvas.px(12):
            line = [Vector2(self._pressed[1]), Vector2(self._now_at)]
            draw_edge(canvas, canvas.theme["accent"], line, canvas.px(4), canvas.px(14))

    def _begin(self, picture: PuzzlePicture, point: Point, button: int, *, ctrl: bool, double: bool) -> bool:
        panel = picture.panel_at(point)
        can_change = ("start", "goal") if isinstance(picture.world.problem, Sliding) else ("start",)
        self._pressed = (panel, point) if panel and panel.role in can_change and button == LEFT else None
        self._now_at = point
        return self._pressed is not None

    def _drag(self, picture: PuzzlePicture, point: Point) -> None:
        self._now_at = point

    def _end(self, picture: PuzzlePicture, point: Point | None) -> None:
        pressed, self._pressed = self._pressed, None
        if not (pressed and point and pressed[0].rect.collidepoint(point) and self.fits(picture)):
            return
        (role, _, place, rect), world = pressed[0], self._world
        press, release = (((x - rect.left) / rect.width, (y - rect.top) / rect.height) for x, y in (pressed[1], point))
        state = picture_for(world.problem).edited(place.state, press, release)
        if state != place.state:
            self.workspace.document.edit(replace(world, problem=replace(world.problem, **{role: state})))

    def _turn(self, picture: PuzzlePicture, point: Point, change: int) -> bool:
        return False
