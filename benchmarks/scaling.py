"""The cost of ten times the cells."""

import tempfile
from pathlib import Path

from benchmarks.measure import isolated, report
from maze_viz import generate, save

SIDES = 316, 1000


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [str(Path(folder, f"{side}.maze")) for side in SIDES]
        for side, path in zip(SIDES, paths, strict=True):
            save(generate(side, side, seed=1, generator="prim"), path)
        warm = "from maze_viz import *; solve(generate(9, 9)); load('maps/normal-thin-walls.maze')"
        works = {
            "loading": [(warm, f"load({path!r})") for path in paths],
            "generating": [(warm, f"generate({side}, {side}, seed=1)") for side in SIDES],
            "solving": [(f"{warm}; maze = load({path!r})", "solve(maze)") for path in paths],
        }
        for name, pair in works.items():
            (time, before, peak), (large_time, large_before, large_peak) = (
                min(isolated(*each) for _ in range(3)) for each in pair
            )
            report(f"{name}: time ({time:.3f} s to {large_time:.3f} s)", large_time / time, "×", most=13)
            added = f"adding {peak - before:.0f} MB and {large_peak - large_before:.0f} MB"
            report(f"{name}: peak memory ({added})", large_peak / peak, "×", most=11)
