"""An animation and the export options, as a stream of frames."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from maze_viz.animations.animation import Animation
from maze_viz.animations.row_column import scene_for
from maze_viz.draw.frames import FramePainter
from maze_viz.draw.scene import Scene
from maze_viz.draw.theme import find_theme
from maze_viz.errors import MazeError
from maze_viz.export.options import Options
from maze_viz.export.pacing import FASTEST_FPS, LONGEST_SECONDS, WALK_FPS, Shot, pace, thinned

Pixels = NDArray[np.uint32]  # Rows of 0x00RRGGBB.
Progress = Callable[[float], None]
SHORT_RUN, _ENDLESS_RUN = 30, 2000  # Steps.

# Steps computed past the last one exported. Step 0's frontier is recorded with step 1, and 'Leg 1 of 3' needs the end.
_LOOK_AHEAD = 20_000


def paced_for_reading(animation: Animation, options: Options, progress: Progress) -> Options:
    """A short run gets its narration, and a second a step to read it in. A longer one keeps the options.

    A search that goes round and round a small graph is cut short, since its first steps show all that there is.
    """
    _compute(animation, (_ENDLESS_RUN if animation.is_for_reading else SHORT_RUN) + 1, progress)
    if animation.is_for_reading and animation.length > _ENDLESS_RUN:
        return replace(options, fps=1, narration=True, steps=(0, SHORT_RUN))
    return replace(options, fps=1, narration=True) if animation.length - animation.walk_length <= SHORT_RUN else options


def _compute(animation: Animation, steps: float, progress: Progress) -> None:
    while not animation.finished and animation.length < steps:
        progress(0)
        animation.pull(steps, time.monotonic() + 0.02)


class FrameSource:
    def __init__(self, animation: Animation, options: Options, narrated: bool, progress: Progress) -> None:
        self.animation, self.options, self.size = animation.fork(), options, options.size
        self.display, self.theme = options.display(narrated), find_theme(options.theme)
        self.warnings: list[str] = []
        self.frames_written = 0
        self.seconds = 0.0
        self.progress = progress

        first, last = options.steps
        _compute(animation, math.inf if last is None else last + _LOOK_AHEAD, progress)
        animation.prepare(self.display, lambda: progress(0))
        if (first or 0) > animation.length:
            raise MazeError(f"the run has {animation.length:,} steps, so it has no step {first}")
        if last is not None and last > animation.length:
            self.warnings.append(f"the run ends at step {animation.length:,}")
        self.positions = range(first or 0, 1 + (animation.length if last is None else min(last, animation.length)))
        if options.inspector and self.animation.scene(self.positions[0], self.display).inspection is None:
            self.warnings.append("the inspector is left out, since it has no room for a race of more than two")

    def shots(self) -> list[Shot]:
        """The frames of an animation."""
        if (self.options.fps or 0) > FASTEST_FPS:
            self.warnings.append(f"steps are grouped, to keep to {FASTEST_FPS} frames a second")
        options, search_ends = self.options, self.animation.length - self.animation.walk_length
        if options.duration is None and self.positions[0] <= search_ends < self.positions[-1]:
            # However fast the search goes, its route is played at a speed that can be followed.
            search = pace(range(self.positions[0], search_ends + 1), options.fps, None)
            walk = range(search_ends + 1, self.positions[-1] + 1)
            shots = search + pace(walk, min(options.fps or math.inf, max(WALK_FPS, len(walk) / LONGEST_SECONDS)), None)
        else:
            shots = pace(self.positions, options.fps, options.duration)
        self.seconds = sum(shot.milliseconds for shot in shots) / 1000
        return shots

    def pages(self, most: int, noun: str) -> list[int]:
        """One position a step, as far as the format can bear."""
        if len(self.positions) > most:
            steps = f"{self.positions[0]:,} to {self.positions[-1]:,}"
            self.warnings.append(
                f"steps {steps} are thinned to {most:,} {noun}; choose fewer with --steps to keep each"
            )
        return thinned(self.positions, most)

    def frame(self, position: int) -> tuple[Scene, Pixels]:
        scene = scene_for(self.animation, position, self.display)
        return scene, self._pixels(scene)

    def frames(self, positions: Sequence[int]) -> Iterator[tuple[Scene, Pixels]]:
        return ((scene, self._pixels(scene)) for scene in self.scenes(positions))

    def scenes(self, positions: Sequence[int]) -> Iterator[Scene]:
        for index, position in enumerate(positions):
            self.progress(index / len(positions))
            yield scene_for(self.animation, position, self.display)
            self.frames_written += 1
        self.progress(1)

    @cached_property
    def painter(self) -> FramePainter:
        return FramePainter(self.size, self.theme)

    def _pixels(self, scene: Scene) -> Pixels:
        pixels: Pixels = np.asarray(self.painter.draw(scene).get_view("2")).T & np.uint32(0xFFFFFF)
        return pixels


def to_image(pixels: Pixels) -> Image.Image:
    return Image.frombytes("RGB", pixels.shape[::-1], pixels.astype("<u4").tobytes(), "raw", "BGRX")


def bounds(changed: NDArray[Any]) -> tuple[slice, slice]:
    """The rows and columns that hold every true pixel; one pixel if there is none."""
    rows = np.flatnonzero(changed.any(axis=1))
    if not len(rows):
        return slice(0, 1), slice(0, 1)
    columns = np.flatnonzero(changed[rows[0] : rows[-1] + 1].any(axis=0))
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)
