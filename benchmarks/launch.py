"""From starting Python to the first frame, and to the end of `solve`."""

import os
import subprocess
import sys

from benchmarks.measure import ROOT, report, seconds

FIRST_FRAME = """
import os, runpy
from maze_viz.app.application import App
draw = App.frame
App.frame = lambda app, seconds: (draw(app, seconds), os._exit(0))
runpy.run_path("main.py", run_name="__main__")
"""


def timed(*arguments: str) -> float:
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # Users do not compile the program at every launch.
    command = [sys.executable, *arguments]
    return seconds(lambda: subprocess.run(command, cwd=ROOT, env=env, check=True, capture_output=True), 7)


def run() -> None:
    report("launch to the first frame", timed("-c", FIRST_FRAME), "s", most=1.5)
    report("solve on a small map", timed("main.py", "solve", "maps/welcome.maze"), "s", most=0.5)
