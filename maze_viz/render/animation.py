"""What the stage can show. Each kind gives a scene for any step."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from maze_viz.maze import Maze
from maze_viz.optimum.distances import CancelCheck, never_cancel
from maze_viz.render.scene import Board, Display, LegendEntry, Pane, Scene
from maze_viz.render.theme import FLOOR
from maze_viz.teaching.titles import maze_title
from maze_viz.timeline.base import Timeline


class Animation(ABC):
    timelines: Sequence[Timeline] = ()

    @property
    def length(self) -> int:
        """The number of steps that can be shown so far."""
        unfinished = [max(0, each.length - 1) for each in self.timelines if not each.finished]
        return min(unfinished) if unfinished else max((each.length for each in self.timelines), default=0)

    @property
    def finished(self) -> bool:
        return all(each.finished for each in self.timelines)

    @property
    def playable(self) -> bool:
        """False for a still picture."""
        return bool(self.timelines)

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


class StillMaze(Animation):
    """A maze that cannot be searched as it is, with the reason."""

    def __init__(self, maze: Maze, caption: str = "", title: str = "Draw a maze") -> None:
        self.maze, self.caption, self.title = maze, caption, title

    @property
    def name(self) -> str:
        return "maze"

    def scene(self, position: int, display: Display) -> Scene:
        grid = self.maze.grid
        board = Board(grid, lambda view: view.sample(grid.costs).copy(), self.maze)
        return Scene(self.title, maze_title(self.maze), [Pane("", board)], item_keys(self.maze), caption=self.caption)

    def fork(self) -> Animation:
        return self


def item_keys(maze: Maze) -> list[LegendEntry]:
    present = {
        LegendEntry("Terrain", FLOOR + 5): maze.grid.has_terrain,
        LegendEntry("Bonus", "bonus", "bonus"): maze.active_bonuses,
        LegendEntry("Waypoint", "waypoint", "waypoint"): maze.active_waypoints,
        LegendEntry("Teleport", "teleport", "teleport"): maze.active_teleports,
    }
    return [key for key, there in present.items() if there]
