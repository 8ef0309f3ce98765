"""Keeps what is on the stage true to the maze: every change of maze or method gives a new show."""

from dataclasses import replace

from maze_viz.app.document import Document
from maze_viz.app.jobs import Job, Jobs
from maze_viz.app.player import Player
from maze_viz.app.state import Phase, Trigger
from maze_viz.errors import MazeError
from maze_viz.maze import Maze
from maze_viz.maze.generators import Recipe
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.distances import Dijkstra
from maze_viz.optimum.proof import Proof, prove
from maze_viz.render.animation import Animation, StillMaze
from maze_viz.render.generator_animation import GeneratorAnimation
from maze_viz.render.scene import Display
from maze_viz.render.search_animation import SearchAnimation
from maze_viz.runs.method import Method
from maze_viz.runs.run import Run
from maze_viz.students import Plugin
from maze_viz.teaching.comparison import MOST_RUNS, Rival
from maze_viz.timeline.carving import CarvingTimeline

QUICK_SECONDS = 0.025  # A proof that takes less is there before the frame is drawn.


class Workspace:
    def __init__(self, document: Document, jobs: Jobs) -> None:
        self.document, self.jobs = document, jobs
        self.player = Player(StillMaze(document.maze), jobs)
        self.comparing = False
        self.rivals: list[Rival] = []
        self.plugin: Plugin | None = None
        self.plugin_chosen = False
        self._staged: tuple[object, ...] = ()
        self._opened: Document | None = None
        self._generated = False
        self._problem: tuple[object, ...] = ()
        self._proof: Proof | None = None
        self._swept: tuple[object, Dijkstra] | None = None
        self._proving: Job | None = None
        self._auditing: tuple[Animation, Job] | None = None

    @property
    def maze(self) -> Maze:
        return self.document.maze

    @property
    def method(self) -> Method:
        return Method(self.plugin if self.plugin_chosen else None)

    @property
    def chosen_rivals(self) -> list[Rival]:
        """A race needs two. A plug-in has the built-in algorithm beside it; otherwise A* meets greedy."""
        if self.rivals or self.method.plugin:
            return self.rivals
        return [Rival("gbfs" if self.maze.settings.algorithm == "astar" else "astar")]

    @property
    def carving(self) -> GeneratorAnimation | None:
        return self.player.animation if isinstance(self.player.animation, GeneratorAnimation) else None

    @property
    def search(self) -> SearchAnimation | None:
        return self.player.animation if isinstance(self.player.animation, SearchAnimation) else None

    @property
    def generating(self) -> bool:
        """Whether the maze on the stage is yet to become the document's."""
        return self.carving is not None and not self._generated

    def change(self, **settings: object) -> None:
        self.document.edit(self.maze.using(**settings))

    def generate(self, recipe: Recipe) -> None:
        timeline = CarvingTimeline(recipe)
        self.sync()
        self._generated = False
        self.player.load(GeneratorAnimation(timeline), Trigger.GENERATE, recipe.width * recipe.height)

    def leave_generation(self) -> None:
        """Put the document's maze back on the stage, ready to be searched."""
        if self.carving:
            self.reopen()

    def reopen(self) -> None:
        """Stage the maze as one just opened, at step 0."""
        self._opened = None
        self.sync()

    def sync(self) -> None:
        """Call after anything that may have changed the maze, the method or the position."""
        if self.generating and self.player.at_end:
            self._adopt_generated()
        wanted = self._wanted()
        if wanted == self._staged and self._opened is self.document:
            return
        same_drawing = self._opened is self.document and wanted[0] == self._staged[0]
        self._staged = wanted
        if not (self.generating and same_drawing):  # A key for the next search does not stop a generator.
            self._stage(Trigger.EDIT if self._opened is self.document and not self.carving else Trigger.OPEN)
        self._opened = self.document

    def audit_for(self, display: Display, *, dragging: bool) -> None:
        """Start the audit that this look needs, and drop one that nobody needs any more."""
        animation = self.search
        if self._auditing and self._auditing[0] is not animation:
            self._auditing[1].cancel()
            self._auditing = None
        busy = dragging or (self._auditing and self._auditing[1] in self.jobs.running)
        if animation and animation.unaudited(display) and not busy:
            self._auditing = animation, self.jobs.start(lambda job: animation.prepare(display, job.check_cancel))

    def _wanted(self) -> tuple[object, ...]:
        maze = self.maze
        return maze.drawing, maze.settings, maze.title, maze.note, self.comparing, *self.rivals, self.method

    def _adopt_generated(self) -> None:
        assert self.carving is not None
        if maze := self.carving.timeline.maze:
            self._generated = True
            self.document.start_over(replace(maze, settings=self.maze.settings))
            self._staged = self._wanted()

    def _stage(self, trigger: Trigger) -> None:
        maze = self.maze
        animation: Animation = StillMaze(maze)
        try:
            task = RouteTask(maze)
        except MazeError as error:
            self._stop_proving()
            animation = StillMaze(
                maze, f"Click a cell to place the {maze.missing}." if maze.missing else f"Cannot search: {error}."
            )
        else:
            self._prove(task)
            animation = SearchAnimation(self._runs(maze))
        finally:  # Whatever goes wrong, the last maze's picture must not stay.
            self.player.load(animation, trigger, maze.width * maze.height)

    def _runs(self, maze: Maze) -> list[Run]:
        runs = [Run(maze, self._proof, self.method)]
        if self.comparing:
            rivals = [Rival(maze.settings.algorithm)] * bool(self.method.plugin) + self.chosen_rivals
            runs += [rival.run(maze, self._proof) for rival in rivals[: MOST_RUNS - 1]]
        return runs

    def _prove(self, task: RouteTask) -> None:
        maze = task.maze
        problem = maze.drawing, maze.mode, maze.settings.time_limit
        if problem == self._problem:
            return
        # While an end or an item is dragged, the distances from the start stay the same.
        moves = maze.grid, maze.start, maze.active_teleports, maze.settings.move_rules
        if self._proof is None or self._swept is None or self._swept[0] != moves:
            self._swept = moves, Dijkstra(task.graph, [task.start])
        dijkstra = self._swept[1]
        self._stop_proving()
        self._problem = problem
        self._proving = self.jobs.start(
            lambda job: prove(task, job.check_cancel, dijkstra), self._proven, wait=QUICK_SECONDS
        )

    def _stop_proving(self) -> None:
        if self._proving:
            self._proving.cancel()
        self._problem, self._proof, self._proving = (), None, None

    def _proven(self, proof: Proof) -> None:
        self._proof = proof
        animation = self.search
        if self._proving is None or animation is None:  # It came before the show was built, or there is none to tell.
            return
        if any(run.stands_in for run in animation.runs):
            playing = self.player.phase is Phase.PLAYING
            self._stage(Trigger.PLAY if playing else Trigger.EDIT)
        else:
            for run in animation.runs:
                run.proof = proof
