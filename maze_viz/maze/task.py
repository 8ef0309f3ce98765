"""What a route must do on a maze, in flat cell indices."""

from maze_viz.errors import MazeError
from maze_viz.maze import Maze, MoveGraph


class RouteTask:
    def __init__(self, maze: Maze) -> None:
        if maze.start is None or maze.missing:
            raise MazeError(f"the maze has no {maze.missing}; give one with --{maze.missing} X,Y")
        self.maze = maze
        self.graph = graph = MoveGraph(maze)
        self.start = graph.index(maze.start)
        self.bonuses = {graph.index(cell): value for cell, value in maze.active_bonuses.items()}
        self.waypoints = graph.indices(maze.active_waypoints)
        # With no end, the route stops on a waypoint.
        self.ends = frozenset(graph.indices(maze.ends) or self.waypoints)
        for stop in (*self.waypoints, *self.bonuses):
            if graph.forced and stop in graph.jumps:
                raise MazeError(
                    f"the item at {graph.cell(stop)} lies on a forced teleport pad, where no leg can stop; "
                    "move it or turn forced teleports off"
                )
