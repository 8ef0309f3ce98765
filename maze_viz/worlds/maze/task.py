"""What a route through a maze must do. Places are flat cell indices."""

from maze_viz.core.task import Task
from maze_viz.errors import MazeError
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.moves import MoveGraph


class RouteTask(Task):
    def __init__(self, maze: Maze) -> None:
        if maze.start is None or maze.missing:
            raise MazeError(f"the maze has no {maze.missing}; give one with --{maze.missing} X,Y")
        self.maze = maze
        self.graph = graph = MoveGraph(maze)
        super().__init__(graph.index(maze.start), graph.indices(maze.ends or maze.active_waypoints), "end", graph.name)
        self.has_teleports = bool(maze.active_teleports)
        self.has_end = bool(maze.ends)
        self.bonuses = {graph.index(cell): value for cell, value in maze.active_bonuses.items()}
        self.waypoints = graph.indices(maze.active_waypoints)
        for stop in (*self.waypoints, *self.bonuses):
            if graph.forced and stop in graph.jumps:
                raise MazeError(
                    f"the item at {graph.cell(stop)} lies on a forced teleport pad, where no leg can stop; "
                    "move it or turn forced teleports off"
                )
