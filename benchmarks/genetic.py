"""`evolve --keep-improving --time-limit 20` on LABERINTO's maps 01 and 03."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.measure import ROOT, report, sample


def evolve(path: Path, seed: int) -> dict[str, float]:
    options = f"--keep-improving --time-limit 20 --json --seed {seed}".split()
    return json.loads(
        subprocess.run([sys.executable, ROOT / "main.py", "evolve", path, *options], capture_output=True).stdout
    )


def run() -> None:
    for path in filter(None, map(sample, ["*map_01.map", "*map_03.map"])):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(evolve, [path] * 10, range(10)))
        close = sum(each["found"] and each["cost"] <= 1.1 * each["optimum"] for each in results)
        costs = sorted({each["cost"] for each in results if each["found"]})
        report(f"{path.name[-10:]}: within 10% of {results[0]['optimum']} (costs {costs})", close, "of 10", least=9)
