"""The cost of ten times the cells."""

import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.measure import report, times_faster
from maze_viz import generate, load, save, solve

SIDES = 316, 1000


def peak_megabytes(work: Callable[[], object]) -> float:
    """What the work itself allocates, without the interpreter and libraries, which would flatter the ratio."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{side}.maze") for side in SIDES]
        for side, path in zip(SIDES, paths, strict=True):
            save(generate(side, side, seed=1, generator="prim"), path)
        works = {
            "loading": [partial(load, path) for path in paths],
            "generating": [partial(generate, side, side, seed=1) for side in SIDES],
            "solving": [partial(solve, load(path)) for path in paths],
        }
        for name, (small, large) in works.items():
            report(f"{name}: time", times_faster(small, large), "×", most=13)
            least, most = peak_megabytes(small), peak_megabytes(large)
            report(f"{name}: peak memory ({least:.1f} MB to {most:.1f} MB)", most / least, "×", most=11)
