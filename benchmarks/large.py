"""`solve` on large mazes, as a whole process. It needs Linux or macOS, for the peak memory."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import ROOT, report
from maze_viz import generate, save
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze

# A child's peak memory starts at its parent's, so a small process stands between.
MEASURING = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run([sys.executable, "main.py", "solve", sys.argv[1]], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def solved(path: Path) -> tuple[float, float]:
    """Seconds and megabytes."""
    seconds, peak = map(float, subprocess.check_output([sys.executable, "-c", MEASURING, path], cwd=ROOT).split())
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def run() -> None:
    mazes = {
        "A* in a 511×511 maze": generate(255, 255, seed=1, generator="wilson", blocks=True),
        "UCS across an open 2048×2048": Maze(Grid.blank(2048, 2048), (0, 0), ((2047, 2047),)).using(algorithm="ucs"),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, maze in mazes.items():
            save(maze, path := Path(folder, "large.maze"))
            seconds, megabytes = sorted(solved(path) for _ in range(3))[1]
            report(f"{name}: time", seconds, "s")
            report(f"{name}: peak memory", megabytes, "MB")
