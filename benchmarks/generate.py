"""The backtracker against mazelib's."""

from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

from benchmarks.measure import report, seconds
from maze_viz import generate


def run() -> None:
    own = seconds(lambda: generate(255, 255, seed=1), 5)
    report("backtracker, 255×255", own, "s")
    report("against mazelib", seconds(lambda: BacktrackingGenerator(255, 255).generate()) / own, "×", least=10)
