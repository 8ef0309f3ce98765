"""The runs that some options ask for."""

from collections.abc import Sequence

from maze_viz.errors import MazeError
from maze_viz.formats import about
from maze_viz.maze import Maze
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.proof import prove
from maze_viz.runs.method import Method
from maze_viz.runs.rival import MOST_RUNS, Rival
from maze_viz.runs.run import Run


def runs_of(maze: Maze, method: Method, versus: Sequence[str] = ()) -> list[Run]:
    """The maze's own method, then each rival, all against one proof."""
    if len(versus) >= MOST_RUNS:
        raise MazeError(f"a race has at most {MOST_RUNS} runs; give --versus at most {MOST_RUNS - 1} times")
    rivals = [Rival.named(name) for name in versus]
    with about(maze.source):
        proof = prove(RouteTask(maze))
    return [Run(maze, proof, method), *(rival.run(maze, proof) for rival in rivals)]
