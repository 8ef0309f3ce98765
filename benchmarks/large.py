"""`solve` on large mazes, as a whole process. It needs Linux or macOS, for the peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measure import ROOT, report
from maze_viz import generate, save
from maze_viz.maze import Grid, Maze


def solved(path: Path) -> tuple[float, float]:
    """Seconds and megabytes."""
    began = time.perf_counter()
    command = [sys.executable, "main.py", "solve", path]
    program = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(program.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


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
