"""A generator at work."""

import numpy as np

from maze_viz.animations.animation import Animation
from maze_viz.draw import theme as cells
from maze_viz.draw.scene import Display, Inspection, LegendEntry, Pane, Scene
from maze_viz.draw.view import Array
from maze_viz.text import joined
from maze_viz.worlds.maze.carving.guarantee import generator_guarantee
from maze_viz.worlds.maze.carving.narration import step_pseudocode, step_sentence
from maze_viz.worlds.maze.carving.timeline import CarvingPlayhead, CarvingTimeline
from maze_viz.worlds.maze.carving.working_set import working_set
from maze_viz.worlds.maze.generators import lattice
from maze_viz.worlds.maze.grid import EAST, SOUTH, Grid, shifted
from maze_viz.worlds.maze.view.board import MazeBoard
from maze_viz.worlds.maze.view.painter import MazePainter
from maze_viz.worlds.maze.view.projection import Projection
from maze_viz.worlds.maze.view.search_board import MazeSearchBoard

_MARK_COLOURS = np.array(
    [cells.UNCARVED, cells.FLOOR, cells.EXPANDED, cells.FRONTIER, cells.OVERESTIMATE]
    + [cells.SETS + index % cells.SET_COLOURS for index in range(lattice.SET_COLOURS)],
    np.uint8,
)


class GeneratorAnimation(Animation):
    def __init__(self, timeline: CarvingTimeline) -> None:
        self.timeline, self.builder = timeline, timeline.builder
        self.timelines = [timeline]
        self.playhead = CarvingPlayhead(timeline)
        self._guarantee = generator_guarantee(self.builder)

    @property
    def name(self) -> str:
        recipe = self.builder.recipe
        return f"generate {self.builder.generator.name} {recipe.width}x{recipe.height} seed {self.builder.seed}"

    def fork(self) -> Animation:
        return GeneratorAnimation(self.timeline)

    def _scene(self, position: int, display: Display) -> Scene:
        playhead, generator, recipe = self.playhead, self.builder.generator, self.builder.recipe
        playhead.seek(position)
        maze = self.timeline.maze if playhead.at_end else None
        board = MazeSearchBoard.still(maze) if maze else self._board()
        legend = [
            LegendEntry("Working here", cells.CURRENT),
            *(LegendEntry(label, int(_MARK_COLOURS[m])) for m, label in generator.marks.items()),
        ]
        if not (generator.starts_open or self.builder.blocks):
            legend.append(LegendEntry("Not reached", "uncarved"))
        sentence = step_sentence(playhead)
        scene = Scene(
            joined(generator.label, "" if recipe.perfect or generator.open_field else "with loops"),
            joined(
                "Generated" if maze else "Generating",
                f"{board.grid.width} × {board.grid.height}",
                f"seed {self.builder.seed}",
            ),
            [Pane("", board, MazePainter, [(f"{playhead.position:,}", "steps")])],
            legend,
            caption=sentence if display.narration else generator.idea,
            narration=sentence,
        )
        if display.inspector:
            scene.inspection = Inspection(working_set(playhead), step_pseudocode(playhead), self._guarantee)
        if playhead.at_end and self.timeline.failure:
            scene.caption, scene.tone = self.timeline.failure, "bad"
        return scene

    def _board(self) -> MazeBoard:
        playhead, builder = self.playhead, self.builder
        focus = playhead.focus
        current = None if focus is None else builder.cell(focus)
        if builder.blocks:
            blocks = self._as_blocks()
            grid = Grid(blocks != cells.WALL)
        else:
            grid = Grid(playhead.costs, None if builder.generator.open_field else playhead.walls)

        def paint(view: Projection) -> Array:
            colours = (
                view.sample(blocks).copy()
                if builder.blocks
                else self._colours(*map(view.sample, (playhead.marks, playhead.costs)))
            )
            if current:
                colours[view.place_of(current)] = cells.CURRENT
            return colours

        return MazeBoard(grid, paint, current=current)

    def _colours(self, marks: Array, costs: Array) -> Array:
        plain = (costs == 0) | (marks == lattice.DONE) | self.builder.generator.starts_open
        return np.where(plain, costs, _MARK_COLOURS.take(marks))

    def _as_blocks(self) -> Array:
        """Each room's colour, spread to the passages that lead east and south from it."""
        playhead = self.playhead
        rooms = self._colours(playhead.marks, playhead.costs)
        rooms[rooms == cells.UNCARVED] = cells.WALL
        east, south = playhead.walls & EAST == 0, playhead.walls & SOUTH == 0
        blocks = np.full((2 * rooms.shape[0] + 1, 2 * rooms.shape[1] + 1), cells.WALL, np.uint8)
        blocks[1::2, 1::2] = rooms
        # A passage takes the lower of its two rooms' colours, so one beside the finished maze is drawn as floor.
        blocks[1::2, 2::2] = np.minimum(rooms, shifted(rooms, 1, 0)) * east
        blocks[2::2, 1::2] = np.minimum(rooms, shifted(rooms, 0, 1)) * south
        blocks[2::2, 2::2] = rooms * (east & south & shifted(east, 0, 1) & shifted(south, 1, 0))
        return blocks
