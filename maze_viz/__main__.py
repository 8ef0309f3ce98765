"""The entry point of `python main.py`, `python -m maze_viz` and `maze-viz`."""

import gc
import os
import sys
from pathlib import Path


def main() -> None:
    # Both shorten the start: loading makes many objects and no garbage, and nothing here needs NumPy's threads.
    gc.set_threshold(30_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from maze_viz.cli import run

        status = run(sys.argv[1:])
        gc.freeze()  # On its way out, Python would take longer to collect its modules than a small maze takes to solve.
        sys.exit(status)
    except KeyboardInterrupt:  # While the program was still loading.
        sys.exit(130)
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package == "maze_viz":
            raise
        requirements = Path(__file__).resolve().parent.with_name("requirements.txt")
        remedy = (
            f'run: "{sys.executable}" -m pip install -r "{requirements}"'
            if requirements.exists()
            else "install Maze Viz again"
        )
        print(f"error: the package {package} is missing; {remedy}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
