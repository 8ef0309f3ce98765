"""Marking a class of two hundred, each with four searches, of which one in five is wrong."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measure import report
from tests.support.submissions import EARLY, best_first

MISTAKES = {
    "dfs": {"skip": "False"},
    "bfs": {"priority": "-depth"},
    "ucs": EARLY,
    "astar": {"priority": "new_g + 2 * h"},
}


def run() -> None:
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "class").mkdir()
        for student in range(200):
            searches = (
                best_first(name, **(mistake if rng.random() < 0.2 else {})).replace("def search", f"def {name}")
                for name, mistake in MISTAKES.items()
            )
            Path(folder, "class", f"{student}.py").write_text("\n".join(searches), "utf-8")
        command = [sys.executable, str(Path(__file__).resolve().parents[1] / "main.py"), "grade", "class", "--csv"]
        for name, flags in (("marking 200 files", []), ("the same, with feedback pages", ["--out", "feedback"])):
            began = time.perf_counter()
            done = subprocess.run([*command, *flags], cwd=folder, capture_output=True, check=False)
            assert len(done.stdout.splitlines()) == 801, done.stderr
            report(name, time.perf_counter() - began, "s", most=300)
