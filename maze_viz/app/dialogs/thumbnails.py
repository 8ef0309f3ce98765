"""The pictures of the lessons in the gallery: each with its finished search, once that has been worked out."""

import time
from collections.abc import Sequence

from pygame import Rect

from maze_viz.animations.animation import still_pane
from maze_viz.animations.search import SearchAnimation
from maze_viz.app.jobs import Job, Jobs
from maze_viz.core.world import World
from maze_viz.draw.canvas import Canvas, Stamp
from maze_viz.draw.pane import PanePainter
from maze_viz.draw.scene import Display, Pane
from maze_viz.errors import Cancelled, MazeError
from maze_viz.worlds.kinds import make_run, prove_world

_MOST_STEPS, _MOST_SECONDS = 20_000, 2  # A longer search is shown as far as it has come.


class Thumbnails:
    def __init__(self, lessons: Sequence[World], jobs: Jobs) -> None:
        self._lessons, self._jobs = lessons, jobs
        self._searched: dict[int, Pane] = {}
        self._stamps: dict[tuple[object, ...], Stamp] = {}
        self._job: Job | None = None

    def draw(self, canvas: Canvas, index: int, room: Rect) -> None:
        """Only the lessons that are drawn are searched, one at a time."""
        if index not in self._searched and self._job not in self._jobs.running:
            lesson = self._lessons[index]
            self._job = self._jobs.start(
                lambda job: _searched(lesson, job), lambda pane: self._searched.update({index: pane})
            )
        key = index, index in self._searched, room.size, canvas.theme
        if key not in self._stamps:
            pane = self._searched.get(index) or still_pane(self._lessons[index])
            self._stamps[key] = Stamp(
                canvas, room.size, lambda own, rect: PanePainter().draw_thumbnail(own, pane, rect)
            )
        canvas.stamp([(self._stamps[key], room.topleft)])


def _searched(lesson: World, job: Job) -> Pane:
    deadline = time.monotonic() + _MOST_SECONDS

    def check_cancel() -> None:
        job.check_cancel()
        if time.monotonic() > deadline:
            raise Cancelled

    try:
        run = make_run(lesson, None)
        run = make_run(lesson, prove_world(lesson, check_cancel)) if run.stands_in else run
    except (MazeError, Cancelled):
        return still_pane(lesson)
    animation = SearchAnimation([run])
    while not animation.finished and animation.length < _MOST_STEPS and time.monotonic() < deadline:
        job.check_cancel()
        animation.pull(animation.length + 200)
    return animation.scene(animation.length - animation.walk_length, Display()).panes[0]
