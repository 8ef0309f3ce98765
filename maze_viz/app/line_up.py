"""Which searches run: the sidebar's algorithm or a plug-in, and its rivals in a race."""

from dataclasses import dataclass

from maze_viz.algorithms import CLASSIC
from maze_viz.maze import Maze
from maze_viz.optimum.proof import Proof
from maze_viz.runs.method import Method
from maze_viz.runs.rival import MOST_RUNS, Rival
from maze_viz.runs.run import Run
from maze_viz.students import Plugin


@dataclass
class LineUp:
    comparing: bool = False
    rivals: tuple[Rival, ...] = ()  # Empty until the user chooses some.
    plugin: Plugin | None = None
    plugin_chosen: bool = False
    plugin_heuristic: bool = True  # False once the user has chosen a built-in heuristic in place of the plug-in's.

    @property
    def method(self) -> Method:
        """The first pane's method."""
        return Method(self.plugin if self.plugin_chosen else None, plugin_heuristic=self.plugin_heuristic)

    @property
    def most_rivals(self) -> int:
        """A plug-in takes two panes, because the built-in algorithm always runs beside it."""
        return MOST_RUNS - 1 - bool(self.method.plugin)

    def rivals_on(self, maze: Maze) -> tuple[Rival, ...]:
        """A race needs two runs. With no rival and no plug-in, greedy races A*, and A* races any other algorithm."""
        if self.rivals or self.method.plugin:
            return self.rivals[: self.most_rivals]
        return (Rival("gbfs" if maze.settings.algorithm == "astar" else "astar"),)

    def runs(self, maze: Maze, proof: Proof | None) -> list[Run]:
        """One run for each pane."""
        runs = [Run(maze, proof, self.method)]
        if self.comparing:
            built_in = [Rival(maze.settings.algorithm)] if self.method.plugin else []
            runs += [rival.run(maze, proof) for rival in (*built_in, *self.rivals_on(maze))]
        return runs

    def race_classics(self, first: str) -> None:
        """Race the other classic algorithms against the first pane's. A plug-in is set aside to make room."""
        self.comparing, self.plugin_chosen = True, False
        self.rivals = tuple(Rival(name) for name in CLASSIC if name != first)

    def choose_plugin(self) -> None:
        self.plugin_chosen = self.plugin_heuristic = True

    def reset(self) -> None:
        """Run only the maze's own algorithm. A plug-in stays loaded."""
        self.comparing, self.rivals, self.plugin_chosen = False, (), False
