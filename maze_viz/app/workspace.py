"""Keeping the stage in step with the document: each change of world or line-up gives the player a new animation."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from maze_viz.animations.animation import Still
from maze_viz.animations.search import SearchAnimation
from maze_viz.app.background.prover import Prover
from maze_viz.app.document import Document
from maze_viz.app.generation import MazeGeneration
from maze_viz.app.jobs import Jobs
from maze_viz.app.line_up import LineUp
from maze_viz.app.player import Player
from maze_viz.app.state import AFTER_EDIT, Phase
from maze_viz.core.method import Method
from maze_viz.core.proof import Proof
from maze_viz.core.settings import Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.worlds.graph.model import Graph, as_graph
from maze_viz.worlds.maze.generators import Recipe
from maze_viz.worlds.maze.model import Maze, as_maze
from maze_viz.worlds.maze.runs.run import LARGE_MAZE
from maze_viz.worlds.rival import Rival


class StageInputs(NamedTuple):
    """What the animation on the stage is built from. When any of it changes, the animation is built again."""

    drawing: tuple[object, ...]
    searched: tuple[object, ...]
    settings: Settings
    title: str
    note: str
    method: Method
    comparing: bool
    rivals: tuple[Rival, ...]


class Workspace:
    """The stage holds a `search` or a `generation`. With neither, it holds a world that cannot be searched."""

    def __init__(self, document: Document, jobs: Jobs) -> None:
        self.document = document
        self.line_up = LineUp()
        self.remembered_course = "standard"
        self.player = Player(Still(document.world), jobs)
        self.search: SearchAnimation | None = None
        self.generation: MazeGeneration | None = None
        self._prover = Prover(jobs, self._use_late_proof)
        self._staged_document: Document | None = None
        self._staged_inputs = self._inputs()

    @property
    def world(self) -> World:
        return self.document.world

    @property
    def maze(self) -> Maze:
        """For the commands that only a maze has."""
        return as_maze(self.world, "that")

    @property
    def graph(self) -> Graph:
        """For the commands that only a graph has."""
        return as_graph(self.world, "that")

    @property
    def searches_states(self) -> bool:
        settings = self.world.settings
        return settings.plan == "states" and self.maze.has_stops and self.line_up.method.can_search_states(settings)

    @property
    def panes(self) -> int:
        return len(self.search.runs) if self.search else 1

    @property
    def generating(self) -> bool:
        """Whether the stage shows a generation whose maze is not yet the document's."""
        return self.generation is not None and not self.generation.taken

    def as_new(self, world: World) -> World:
        """A new world takes this one's settings, and the course that the user last chose if this one has no rules."""
        settings = self.world.settings
        if world.kind != self.world.kind and settings.heuristic != "zero":
            settings = replace(settings, heuristic=None)
        has_rules = settings.course != "standard" or settings.conventions
        return world.adopting(settings if has_rules else settings.updated(course=self.remembered_course))

    def change(self, **settings: object) -> None:
        self.document.edit(self.world.using(**settings))

    def set_settings(self, settings: Settings) -> None:
        self.document.edit(replace(self.world, settings=settings))

    def edit(self, change: Callable[[Maze], Maze]) -> None:
        self.leave_generation()
        self.document.edit(change(self.maze))

    def generate(self, recipe: Recipe) -> None:
        generation = MazeGeneration(recipe)
        self.sync()
        self.search, self.generation = None, generation
        self.player.load(generation.animation, Phase.GENERATING, slow=recipe.width * recipe.height > LARGE_MAZE)

    def leave_generation(self) -> None:
        """Put the document's maze back on the stage, ready to be searched."""
        if self.generation:
            self.reopen()

    def reopen(self) -> None:
        """Stage the maze as if it had just been opened, at step 0."""
        self._staged_document = None
        self.sync()

    def sync(self) -> None:
        """Call after anything that may have changed the maze, the line-up or the position."""
        self._take_generated_maze()
        before, inputs = self._staged_inputs, self._inputs()
        same_document = self._staged_document is self.document
        if same_document and inputs == before:
            return
        self._staged_inputs = inputs
        if same_document and self.generating and inputs.drawing == before.drawing:
            return  # Choosing the next search must not stop the generator.
        if same_document and self.search and inputs == before._replace(drawing=inputs.drawing):
            self.player.animation = self.search = self.search.redrawn(self.world)  # The search itself goes on.
            return
        self._stage(AFTER_EDIT[self.player.phase] if same_document and not self.generation else Phase.EDITING)
        self._staged_document = self.document

    def _inputs(self) -> StageInputs:
        world, line_up = self.world, self.line_up
        return StageInputs(
            world.drawing,
            world.searched,
            world.settings,
            world.title,
            world.note,
            line_up.method,
            line_up.comparing,
            line_up.rivals_on(world),
        )

    def _take_generated_maze(self) -> None:
        if self.generation and self.generating and self.player.at_end and (maze := self.generation.take_maze()):
            self.document.start_over(self.as_new(maze))
            self._staged_inputs = self._inputs()  # So that the finished generation stays on the stage.

    def _stage(self, phase: Phase) -> None:
        world, search, reason = self.world, None, ""
        try:
            search = SearchAnimation(self.line_up.runs(world, self._prover.request(world)))
        except MazeError as error:
            self._prover.cancel()
            reason = f"There is no {world.missing} yet." if world.missing else f"Cannot search: {error}."
        finally:  # Even after an unexpected error, the last world must not stay on the stage.
            self.search, self.generation = search, None
            slow = search is not None and any(run.has_slow_steps for run in search.runs)
            self.player.load(search or Still(world, reason), phase, slow=slow)

    def _use_late_proof(self, proof: Proof) -> None:
        if self.search is None:
            return
        if any(run.stands_in for run in self.search.runs):  # The proof holds the optimal plan that they lacked.
            self._stage(self.player.phase)
        else:
            for run in self.search.runs:
                run.proof = proof
