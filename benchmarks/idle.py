"""The share of a core that an untouched window takes. It needs Linux, Xvfb and xdotool."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.measure import ROOT, report

SECONDS = 10


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text("ascii").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def run() -> None:
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        print("  skipped: it needs Xvfb and xdotool")
        return
    screen = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset"], stdout=subprocess.PIPE
    )
    env = {**os.environ, "DISPLAY": f":{int(screen.stdout.readline())}", "SDL_VIDEODRIVER": "x11"}
    program = subprocess.Popen([sys.executable, "main.py"], cwd=ROOT, env=env)

    def xdotool(*words: str) -> str:
        return subprocess.check_output(["xdotool", *words], env=env, text=True, timeout=60).strip()

    try:
        time.sleep(5)
        window = xdotool("search", "--onlyvisible", "--pid", str(program.pid))
        xdotool("mousemove", "--window", window, "700", "20", "windowfocus", window)
        cases = {
            "as it opens": [],
            "with the export dialog": ["key", "ctrl+e"],
            "with the command palette": ["key", "Escape", "ctrl+k"],
            "with the gallery": ["key", "Escape", "l"],
            "hidden": ["windowunmap", window],
        }
        for name, words in cases.items():
            if words:
                xdotool(*words)
            time.sleep(4)
            before = cpu_seconds(program.pid)
            time.sleep(SECONDS)
            report(f"untouched, {name}", 100 * (cpu_seconds(program.pid) - before) / SECONDS, "%", most=2)
    finally:
        for process in (program, screen):
            process.terminate()
            process.wait()
