"""The backtracker against mazelib's."""

from functools import partial

from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

from benchmarks.measure import report, seconds, times_faster
from maze_viz import generate


def run() -> None:
    ours = partial(generate, 255, 255, seed=1)
    report("backtracker, 255×255", seconds(ours, 5), "s")
    report("against mazelib", times_faster(ours, BacktrackingGenerator(255, 255).generate), "×", least=10)
