"""Coverage-guided fuzzing. With `atheris` installed:

python -m tests.fuzz readers|paths CORPUS_FOLDER -max_total_time=300
"""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["maze_viz"]):
    from maze_viz import MazeError, load
    from maze_viz.formats import FORMATS, native
    from maze_viz.formats.reading import read_source
    from maze_viz.formats.source import Source
    from maze_viz.maze import notation

FIXTURES = Path(__file__).parent / "fixtures"
RUNNER = load(FIXTURES / "formats" / "runner.maz.txt")


def readers(data):
    """Only ever a maze or a MazeError, and a maze that opens can be saved and opened again."""
    for file_format in (None, list(FORMATS)[len(data) % len(FORMATS)]):
        maze = None
        with suppress(MazeError):
            maze = read_source(Source(data, FIXTURES / "formats" / "fuzzed"), file_format)[0]
        assert (
            maze is None or maze.kind == "graph" or read_source(Source(native.write(maze)))[0].drawing == maze.drawing
        )


def paths(data):
    fault = notation.fault_in(RUNNER, data.decode("utf-8", "surrogateescape"))
    assert fault is None or "\n" not in fault


if __name__ == "__main__":
    target = {"readers": readers, "paths": paths}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, atheris.instrument_func(target))
    atheris.Fuzz()
