"""The welcome maze, and 1,000 frames at 720p against Pillow's `save_all` in RGB, which needs about 4 GB."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import ROOT, report

SETUP = """
import maze_viz
from maze_viz.export import FrameSource, Options
from maze_viz.export.source import to_image
from maze_viz.animations.search import SearchAnimation
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.runs.run import MazeRun
maze = Maze(Grid.blank(40, 25), (0, 0), ((39, 24),)).using(algorithm="bfs")
"""
PILLOW = """
source = FrameSource(SearchAnimation([MazeRun.complete(maze)]), Options(), False, lambda share: None)
first, *rest = (to_image(pixels) for _, pixels in source.frames(source.positions))
first.save({path!r}, save_all=True, append_images=rest, duration=20, loop=0)
"""
MEASURED = """
import pathlib, time
{setup}
began = time.perf_counter()
{work}
status = pathlib.Path("/proc/self/status")
words = status.read_text().split() if status.exists() else ["VmHWM:", "nan"]
print(time.perf_counter() - began, float(words[words.index("VmHWM:") + 1]) * 1024 / 1e6)
"""


def isolated(work: str) -> tuple[float, float]:
    """Seconds and peak megabytes, in a process of its own. Memory needs Linux."""
    printed = subprocess.check_output([sys.executable, "-c", MEASURED.format(setup=SETUP, work=work)], cwd=ROOT)
    elapsed, peak = map(float, printed.split()[-2:])
    return elapsed, peak


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "a.gif"))
        welcome = f"maze_viz.record(maze_viz.load('maps/welcome.maze'), {path!r})"
        report("the welcome maze, the median of 5", sorted(isolated(welcome) for _ in range(5))[2][0], "s")
        report("its file", Path(path).stat().st_size / 1e6, "MB", most=1.5)
        own, peak = sorted(isolated(f"maze_viz.record(maze, {path!r}, motion=False)") for _ in range(3))[1]
        report("ours, drawing included, the median of 3", own, "s")
        report("peak memory", peak, "MB", most=200)
        report("file", Path(path).stat().st_size / 1e6, "MB", most=5)
        theirs, their_peak = isolated(PILLOW.format(path=path))
        report(f"against Pillow, drawing included ({their_peak:.0f} MB)", theirs / own, "×", least=20)
