"""What the stage can show. Each kind gives a scene for any step."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from maze_viz.core.timeline.base import Timeline
from maze_viz.core.world import World
from maze_viz.draw.scene import Display, Pane, Scene
from maze_viz.errors import CancelCheck, never_cancel
from maze_viz.explain.titles import world_title
from maze_viz.worlds.kinds import kind_of


class Animation(ABC):
    timelines: Sequence[Timeline] = ()
    names_cells = True  # Whether a pair of numbers in its words is a cell.

    @property
    def length(self) -> int:
        """The number of steps that can be shown so far."""
        unfinished = [max(0, each.length - 1) for each in self.timelines if not each.finished]
        return min(unfinished) if unfinished else max((each.length for each in self.timelines), default=0)

    @property
    def walk_length(self) -> int:
        """How many of the last steps play a route that has been found."""
        return 0

    @property
    def finished(self) -> bool:
        return all(each.finished for each in self.timelines)

    @property
    def playable(self) -> bool:
        """False for a still picture."""
        return bool(self.timelines)

    @property
    def is_for_reading(self) -> bool:
        """Whether each step is meant to be followed, however many there are, as on a small graph."""
        return False

    def pull(self, steps: float = math.inf, deadline: float = math.inf) -> None:
        for timeline in sorted(self.timelines, key=lambda each: each.length):
            timeline.pull(steps, deadline)

    def prepare(self, display: Display, check_cancel: CancelCheck = never_cancel) -> None:  # noqa: B027 (optional)
        """Do the slow work that scenes with this display depend on."""

    def proven(self, check_cancel: CancelCheck) -> "Animation":
        """This animation, or a copy that has the proof that its verdicts need. It may be slow."""
        return self

    @property
    @abstractmethod
    def name(self) -> str:
        """A few words for a file's name."""

    @abstractmethod
    def scene(self, position: int, display: Display) -> Scene: ...

    @abstractmethod
    def fork(self) -> "Animation":
        """The same timelines with playheads of their own, for another thread."""


class Still(Animation):
    """A world that cannot be searched as it is, with the reason."""

    def __init__(self, world: World, caption: str = "") -> None:
        self.world, self.caption, self.names_cells = world, caption, world.has("grid")

    @property
    def name(self) -> str:
        return self.world.kind

    def scene(self, position: int, display: Display) -> Scene:
        world = self.world
        legend = kind_of(world).view().legend(world)
        return Scene(f"Draw a {world.kind}", world_title(world), [still_pane(world)], legend, caption=self.caption)

    def fork(self) -> Animation:
        return self


def still_pane(world: World) -> Pane:
    view = kind_of(world).view()
    return Pane("", view.still(world), view.painter)
