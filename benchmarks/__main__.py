"""`python -m benchmarks [NAME...]`"""

import os
import platform
import sys
import tempfile
from importlib import import_module

NAMES = (
    "search",
    "large",
    "generate",
    "window",
    "idle",
    "graphs",
    "puzzles",
    "gif",
    "proof",
    "launch",
    "scaling",
    "genetic",
    "grading",
)

if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    print(f"Python {platform.python_version()} on {platform.platform()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as home:
        os.environ["MAZE_VIZ_HOME"] = home
        for name in sys.argv[1:] or NAMES:
            print(f"\n{name}")
            import_module(f"benchmarks.{name}").run()
