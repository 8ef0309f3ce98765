"""1,000 frames at 720p against Pillow's `save_all` on the same frames in RGB, which needs about 4 GB."""

import tempfile
from pathlib import Path

from benchmarks.measure import isolated, report

SETUP = """
import maze_viz
from maze_viz.export import Film, Options
from maze_viz.export.film import to_image
from maze_viz.maze import Grid, Maze
from maze_viz.render.search_show import SearchShow
from maze_viz.timeline.run import Run
maze = Maze(Grid.blank(40, 25), (0, 0), ((39, 24),)).using(algorithm="bfs")
"""
PILLOW = """
film = Film(SearchShow([Run.complete(maze)]), Options(), False, lambda share: None)
first, *rest = (to_image(pixels) for _, pixels in film.frames(film.positions))
first.save({path!r}, save_all=True, append_images=rest, duration=20, loop=0)
"""


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "a.gif"))
        own, _, peak = isolated(SETUP, f"maze_viz.record(maze, {path!r})")
        report("ours, drawing included", own, "s")
        report("peak memory", peak, "MB", most=200)
        report("file", Path(path).stat().st_size / 1e6, "MB", most=5)
        theirs, _, their_peak = isolated(SETUP, PILLOW.format(path=path))
        report(f"against Pillow, drawing included ({their_peak:.0f} MB)", theirs / own, "×", least=20)
