"""Mazes as a kind of world."""

from types import ModuleType
from typing import TYPE_CHECKING

from maze_viz.core.proof import Proof
from maze_viz.errors import CancelCheck
from maze_viz.explain.report import Report
from maze_viz.worlds.kind import Kind, ProofWork
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.optimum.distances import Dijkstra
from maze_viz.worlds.maze.optimum.proof import prove
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.task import RouteTask
from maze_viz.worlds.practice import Practice

if TYPE_CHECKING:
    from maze_viz.draw.run_board import RunBoard


class MazeKind(Kind[Maze]):
    run = MazeRun

    def proof_work(self, world: Maze, earlier: ProofWork | None = None) -> ProofWork:
        return _ProofWork(world, earlier)

    def check(self, world: Maze) -> Report:
        from maze_viz.worlds.maze.checks import check_maze

        return check_maze(world)

    def view(self) -> "type[RunBoard]":
        from maze_viz.worlds.maze.view.search_board import MazeSearchBoard

        return MazeSearchBoard

    def practice(self) -> Practice[Maze]:
        from maze_viz.worlds.maze.practice import MazePractice

        return MazePractice()

    def terminal(self) -> ModuleType:
        from maze_viz.worlds.maze.terminal import playback

        return playback


class _ProofWork:
    """Dragging an end, a bonus or a waypoint leaves the distances from the start as they are, so those are kept."""

    def __init__(self, maze: Maze, earlier: ProofWork | None) -> None:
        self._task = task = RouteTask(maze)
        self._inputs: object = maze.grid, maze.start, maze.active_teleports, maze.settings.move_rules
        kept = earlier._from_start if isinstance(earlier, _ProofWork) and earlier._inputs == self._inputs else None
        self._from_start: Dijkstra = kept or Dijkstra(task.graph, [task.start])

    def __call__(self, check_cancel: CancelCheck) -> Proof:
        return prove(self._task, check_cancel, self._from_start)
