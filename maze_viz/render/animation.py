"""What the stage can show. Each kind gives a scene for any step."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from maze_viz.graphs.model import Graph
from maze_viz.maze import Maze
from maze_viz.optimum.distances import CancelCheck, never_cancel
from maze_viz.render.graph_picture import has_short_names
from maze_viz.render.graph_search_board import still_graph
from maze_viz.render.scene import Board, Display, LegendEntry, Pane, Scene
from maze_viz.render.theme import FLOOR
from maze_viz.teaching.titles import world_title
from maze_viz.timeline.base import Timeline
from maze_viz.world import World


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
    """A maze or a graph that cannot be searched as it is, with the reason."""

    def __init__(self, world: World, caption: str = "") -> None:
        self.world, self.caption = world, caption

    @property
    def name(self) -> str:
        return self.world.kind

    def scene(self, position: int, display: Display) -> Scene:
        world = self.world
        board = still_graph(world) if isinstance(world, Graph) else still_maze(world)
        return Scene(
            f"Draw a {world.kind}", world_title(world), [Pane("", board)], item_keys(world), caption=self.caption
        )

    def fork(self) -> Animation:
        return self


def still_maze(maze: Maze) -> Board:
    return Board(maze.grid, lambda view: view.sample(maze.grid.costs).copy(), maze)


def item_keys(world: World) -> list[LegendEntry]:
    if isinstance(world, Graph):
        # Round a name, the marks have no letters to explain them.
        marks = [LegendEntry("Start", "start", "start"), LegendEntry("Goal", "end", "end")]
        return marks if has_short_names(world) else []
    present = {
        LegendEntry("Terrain", FLOOR + 5): world.grid.has_terrain,
        LegendEntry("Bonus", "bonus", "bonus"): world.active_bonuses,
        LegendEntry("Waypoint", "waypoint", "waypoint"): world.active_waypoints,
        LegendEntry("Teleport", "teleport", "teleport"): world.active_teleports,
    }
    return [key for key, there in present.items() if there]
