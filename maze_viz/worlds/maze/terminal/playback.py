"""Showing pictures in a terminal, still or moving."""

import time
from collections.abc import Callable

import numpy as np
from rich.console import Console
from rich.live import Live

from maze_viz.core.timeline import playhead as bits
from maze_viz.worlds.maze.carving.timeline import CarvingPlayhead, CarvingTimeline
from maze_viz.worlds.maze.generators import lattice
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.terminal.picture import CURRENT, EXPANDED, FRONTIER, PLAIN, Picture

FRAMES_A_SECOND = 30
LONGEST_SECONDS = 8


def print_solved(console: Console, run: MazeRun) -> str | None:
    """Print the maze with its route, or say why not. Wrapped rows would be no maze at all."""
    outcome = run.timeline.outcome
    picture = Picture(run.maze.grid, run.maze, run.graph.cells(outcome.route) if outcome else ())
    columns = picture.size()[0]
    if console.is_terminal and columns > console.width:
        return f"the maze needs {columns} columns and the terminal has {console.width}, so it is not drawn"
    console.print(picture, crop=False)
    return None


def animate_search(console: Console, run: MazeRun) -> str | None:
    playhead = run.playhead()
    shape = run.maze.grid.costs.shape

    def at(position: int) -> Picture:
        playhead.seek(position)
        layer = run.items_left(playhead) if run.item_states else 0
        status = np.bitwise_or.reduce(run.states.by_cell(playhead.status, layer, 0)).reshape(shape)
        states = np.select([status & bits.WAITING > 0, status & bits.EXPANDED > 0], [FRONTIER, EXPANDED], PLAIN)
        route = [cell for leg in playhead.legs_done() for cell in leg.route or ()] + run.route_so_far(playhead)[
            :-1
        ].tolist()
        if playhead.state is not None:
            states.put(run.states.cells(np.array(playhead.state)), CURRENT)
        return Picture(run.maze.grid, run.maze, run.graph.cells(route), states)

    return _play(console, run.timeline.length, at)


def animate_carving(console: Console, timeline: CarvingTimeline) -> str | None:
    playhead = CarvingPlayhead(timeline)

    def at(position: int) -> Picture:
        playhead.seek(position)
        states = np.zeros_like(playhead.marks)
        states[playhead.marks == lattice.ACTIVE] = EXPANDED
        states[playhead.marks == lattice.FRONTIER] = FRONTIER
        if playhead.focus is not None:
            states.put(playhead.focus, CURRENT)
        walls = None if timeline.builder.generator.open_field else playhead.walls
        return Picture(Grid(playhead.costs, walls), states=states)

    return _play(console, timeline.length, at)


def _play(console: Console, steps: int, picture_at: Callable[[int], Picture]) -> str | None:
    """Live puts the cursor back however the block ends, Ctrl+C included."""
    if not console.is_terminal or console.is_dumb_terminal:
        return None
    columns, lines = picture_at(0).size()
    if columns > console.width or lines >= console.height:
        return f"the animation needs a terminal of {columns}x{lines + 1}, not {console.width}x{console.height}"
    rate = max(FRAMES_A_SECOND, steps / LONGEST_SECONDS)
    began, position = time.monotonic(), 0
    with Live(console=console, auto_refresh=False, transient=True) as live:
        while position < steps:
            position = min(steps, int((time.monotonic() - began) * rate))
            live.update(picture_at(position), refresh=True)
            time.sleep(1 / FRAMES_A_SECOND)
    return None
