"""The shade of each expanded state: pale for the first expansion, and dark for the last."""

from typing import NamedTuple

import numpy as np

from maze_viz.core.timeline.playhead import Playhead
from maze_viz.draw import theme as cells
from maze_viz.draw.view import Array


class Shading(NamedTuple):
    """The expansions that the shades run over. They are counted from 0, over the whole run."""

    first: int
    span: int

    def of(self, expansions: Array) -> Array:
        """As indices into the theme's cell colours."""
        steps = (expansions - self.first) * (cells.SHADE_STEPS - 1) // max(1, self.span - 1)
        shades: Array = (cells.SHADE + np.clip(steps, 0, cells.SHADE_STEPS - 1)).astype(np.uint8)
        return shades


def rounded_up(count: int) -> int:
    """For a run whose length is not known. Its scale then changes only now and then."""
    return max(8, 1 << count.bit_length())


class Shades:
    """Per state, by its latest expansion. While a run plays, only the new steps are looked at."""

    def __init__(self) -> None:
        self._shades = np.zeros((1, 0), np.uint8)
        self._shading, self._position = Shading(0, 0), 0

    def at(self, playhead: Playhead, shading: Shading) -> Array:
        """0 for a state that was never expanded."""
        timeline, size = playhead.timeline, playhead.status.shape[1]
        position = playhead.position - (playhead.part is not None)
        if shading != self._shading or position < self._position or self._shades.size != size:
            self._shades, self._shading, self._position = np.zeros((1, size), np.uint8), shading, 0
        states = timeline.order(position, self._position)
        self._shades.put(states, shading.of(timeline.expansions(self._position) + np.arange(len(states))))
        self._position = position
        return self._shades
