"""What a route must do. Places are whole numbers: on a maze, flat cell indices."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from maze_viz.errors import MazeError
from maze_viz.maze import Maze, MoveGraph


class Task(ABC):
    def __init__(self, start: int, ends: Iterable[int], goal_word: str) -> None:
        self.start, self.ends = start, frozenset(ends)
        self.goal_word = goal_word  # A maze has ends, and a graph goals.
        self.has_end = True  # Without one, the route stops on a waypoint.
        self.bonuses: dict[int, int] = {}
        self.waypoints: list[int] = []

    @property
    def the_goal(self) -> str:
        """'the end', 'an end', 'the goal' or 'a goal'"""
        several = self.has_end and len(self.ends) > 1
        return f"{'the' if not several else 'an' if self.goal_word == 'end' else 'a'} {self.goal_word}"

    @abstractmethod
    def name(self, place: int) -> str: ...


class RouteTask(Task):
    def __init__(self, maze: Maze) -> None:
        if maze.start is None or maze.missing:
            raise MazeError(f"the maze has no {maze.missing}; give one with --{maze.missing} X,Y")
        self.maze = maze
        self.graph = graph = MoveGraph(maze)
        super().__init__(graph.index(maze.start), graph.indices(maze.ends or maze.active_waypoints), "end")
        self.has_end = bool(maze.ends)
        self.bonuses = {graph.index(cell): value for cell, value in maze.active_bonuses.items()}
        self.waypoints = graph.indices(maze.active_waypoints)
        for stop in (*self.waypoints, *self.bonuses):
            if graph.forced and stop in graph.jumps:
                raise MazeError(
                    f"the item at {graph.cell(stop)} lies on a forced teleport pad, where no leg can stop; "
                    "move it or turn forced teleports off"
                )

    def name(self, place: int) -> str:
        return self.graph.name(place)
