"""Playing a show: position, speed and phase."""

import math
import time

from maze_viz.app.jobs import Job, Jobs
from maze_viz.app.state import Phase, Trigger, after
from maze_viz.render.animation import Animation

FRAME_RATE = 60
# In steps a frame.
SPEEDS = {
    "1 / 2 s": 1 / 120,
    "1 / s": 1 / 60,
    "2 / s": 1 / 30,
    "5 / s": 1 / 12,
    "10 / s": 1 / 6,
    "30 / s": 1 / 2,
    "1 / frame": 1,
    "2 / frame": 2,
    "5 / frame": 5,
    "20 / frame": 20,
    "100 / frame": 100,
    "1000 / frame": 1000,
    "fastest": math.inf,
}
BUDGET_AHEAD, BUDGET_BEHIND, BUDGET_RESOLVING = 0.002, 0.008, 0.03  # Seconds a frame for the coroutines.
LOOK_AHEAD = 300_000  # Steps recorded beyond the playhead, so that the scrubber knows most runs' length.
LARGE_MAZE = 300_000  # Cells. Past this one step can take longer than a frame, so a job does the recording.


class Player:
    def __init__(self, animation: Animation, jobs: Jobs) -> None:
        self.animation = animation
        self.phase = Phase.EDITING
        self.speed = "1 / frame"
        self._jobs = jobs
        self._wanted: float = 0  # It may lie beyond what is recorded so far.
        self._feeder: Job | None = None
        self._large = False
        self._resume = Trigger.PLAY

    @property
    def position(self) -> int:
        return int(min(self._wanted, self.animation.length))

    @property
    def moving(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.GENERATING)

    @property
    def at_end(self) -> bool:
        return self.animation.finished and self._wanted >= self.animation.length

    def load(self, animation: Animation, trigger: Trigger, cells: int) -> None:
        if self._feeder:
            self._feeder.cancel()
        self.animation, self._feeder, self._large = animation, None, cells > LARGE_MAZE
        self._resume = Trigger.GENERATE if trigger is Trigger.GENERATE else Trigger.PLAY
        self.phase = after(self.phase, trigger)
        self._wanted = math.inf if self.phase is Phase.FINISHED else 0
        self._record(self._wanted, BUDGET_RESOLVING)

    def toggle(self) -> None:
        if self.moving:
            self.seek(self.position)
            return
        self._wanted = 0 if self.at_end or self.phase is Phase.FINISHED else self.position
        self.phase = after(self.phase, self._resume)

    def seek(self, position: float) -> None:
        self._wanted = max(0, position)
        self._record(self._wanted, BUDGET_BEHIND)
        self.phase = after(self.phase, Trigger.REACH_END if position == math.inf or self.at_end else Trigger.PAUSE)

    def change_speed(self, notches: int) -> None:
        names = list(SPEEDS)
        self.speed = names[max(0, min(len(names) - 1, names.index(self.speed) + notches))]

    def advance(self, seconds: float) -> None:
        """Call once a frame."""
        if self.moving:
            rate = SPEEDS[self.speed]
            self._wanted = min(self._wanted, self.animation.length + 1) + (
                rate if rate >= 1 else rate * FRAME_RATE * seconds
            )
        behind = self._wanted > self.animation.length
        self._record(self._wanted + LOOK_AHEAD, BUDGET_BEHIND if behind else BUDGET_AHEAD)
        if self.moving and self.at_end:
            self.phase = after(self.phase, Trigger.REACH_END)

    def _record(self, steps: float, budget: float) -> None:
        animation = self.animation
        if animation.finished or animation.length > steps:
            return
        if not self._large:
            animation.pull(steps, time.monotonic() + budget)
        elif self._feeder not in self._jobs.running:
            self._feeder = self._jobs.start(lambda job: self._feed(job, animation))

    def _feed(self, job: Job, animation: Animation) -> None:
        while not animation.finished and animation.length <= self._wanted + 2 * LOOK_AHEAD:
            job.check_cancel()
            animation.pull(animation.length + 200, time.monotonic())
