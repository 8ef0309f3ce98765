"""A generator at work."""

import numpy as np

from maze_viz.generators import lattice
from maze_viz.maze import Grid
from maze_viz.maze.grid import EAST, SOUTH, shifted
from maze_viz.render import theme as cells
from maze_viz.render.scene import Board, Key, Look, Pane, Scene
from maze_viz.render.show import Show
from maze_viz.render.view import Array, Projection
from maze_viz.teaching.titles import joined
from maze_viz.timeline.carving import CarvingPlayhead, CarvingTimeline

_MARK_COLOURS = np.array(
    [cells.UNCARVED, cells.FLOOR, cells.EXPANDED, cells.FRONTIER, cells.OVERESTIMATE]
    + [cells.SETS + index for index in range(lattice.SET_COLOURS)],
    np.uint8,
)


class CarvingShow(Show):
    def __init__(self, timeline: CarvingTimeline) -> None:
        self.timeline, self.workshop = timeline, timeline.workshop
        self.recordings = [timeline]
        self.playhead = CarvingPlayhead(timeline)

    @property
    def name(self) -> str:
        recipe = self.workshop.recipe
        return f"generate {self.workshop.generator.name} {recipe.width}x{recipe.height} seed {self.workshop.seed}"

    def fork(self) -> Show:
        return CarvingShow(self.timeline)

    def scene(self, position: int, look: Look) -> Scene:
        playhead, generator, recipe = self.playhead, self.workshop.generator, self.workshop.recipe
        playhead.seek(position)
        maze = self.timeline.maze if playhead.at_end else None
        board = Board(maze.grid, lambda view: view.sample(maze.grid.costs).copy(), maze) if maze else self._board()
        legend = [
            Key("Working here", "current"),
            *(Key(label, int(_MARK_COLOURS[m])) for m, label in generator.marks.items()),
        ]
        if not (generator.starts_open or self.workshop.blocks):
            legend.append(Key("Not reached", "uncarved"))
        scene = Scene(
            joined(generator.label, "" if recipe.perfect or generator.open_field else "with loops"),
            joined(
                "Generated" if maze else "Generating",
                f"{board.grid.width} × {board.grid.height}",
                f"seed {self.workshop.seed}",
            ),
            [Pane("", board, [(f"{playhead.position:,}", "steps")])],
            legend,
            caption=generator.idea,
            narration=generator.idea,
        )
        if playhead.at_end and self.timeline.failure:
            scene.caption, scene.tone = self.timeline.failure, "bad"
        return scene

    def _board(self) -> Board:
        playhead, workshop = self.playhead, self.workshop
        scale, offset = (2, 1) if workshop.blocks else (1, 0)
        current = None
        if playhead.focus is not None:
            y, x = divmod(playhead.focus, workshop.lattice.width)
            current = scale * x + offset, scale * y + offset
        if workshop.blocks:
            blocks = self._as_blocks()
            grid = Grid(blocks != cells.WALL)
        else:
            grid = Grid(playhead.costs, None if workshop.generator.open_field else playhead.walls)

        def paint(view: Projection) -> Array:
            colours = (
                view.sample(blocks).copy()
                if workshop.blocks
                else self._colours(*map(view.sample, (playhead.marks, playhead.costs)))
            )
            if current:
                colours[view.place_of(current)] = cells.CURRENT
            return colours

        return Board(grid, paint, current=current)

    def _colours(self, marks: Array, costs: Array) -> Array:
        plain = (costs == 0) | (marks == lattice.DONE) | self.workshop.generator.starts_open
        return np.where(plain, costs, _MARK_COLOURS.take(marks))

    def _as_blocks(self) -> Array:
        """Each room's colour, spread to the passages that lead east and south from it."""
        playhead = self.playhead
        rooms = self._colours(playhead.marks, playhead.costs)
        rooms[rooms == cells.UNCARVED] = cells.WALL
        east, south = playhead.walls & EAST == 0, playhead.walls & SOUTH == 0
        blocks = np.full((2 * rooms.shape[0] + 1, 2 * rooms.shape[1] + 1), cells.WALL, np.uint8)
        blocks[1::2, 1::2] = rooms
        # Between two colours a passage takes the lower, which is that of the finished maze.
        blocks[1::2, 2::2] = np.minimum(rooms, shifted(rooms, 1, 0)) * east
        blocks[2::2, 1::2] = np.minimum(rooms, shifted(rooms, 0, 1)) * south
        blocks[2::2, 2::2] = rooms * (east & south & shifted(east, 0, 1) & shifted(south, 1, 0))
        return blocks
