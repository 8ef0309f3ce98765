"""Coverage-guided fuzzing. With `atheris` installed:

python -m tests.fuzz readers|paths CORPUS_FOLDER -max_total_time=300
"""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["maze_viz"]):
    from maze_viz import MazeError, graph, load
    from maze_viz.formats import FORMATS, Hints
    from maze_viz.formats.graphs import native as graph_native
    from maze_viz.formats.graphs.h_file import with_h_from
    from maze_viz.formats.mazes import native
    from maze_viz.formats.reading import read_source
    from maze_viz.formats.source import Source
    from maze_viz.worlds.maze import notation

FIXTURES = Path(__file__).parent / "fixtures"
RUNNER = load(FIXTURES / "formats" / "runner.maz.txt")
ROADS = graph([("Ashby", "Brill", 1), ("A", "G", 2)])


def readers(data):
    """Only ever a world or a MazeError. What opens can be saved and opened again."""
    formats = list(FORMATS)
    for hints in (Hints(), Hints(formats[len(data) % len(formats)]), Hints(start="A"), Hints(start="0,0", end="1,1")):
        try:
            world = read_source(Source(data, FIXTURES / "formats" / "fuzzed", hints))[0]
        except MazeError as error:
            assert str(error).isprintable()
        else:
            back = read_source(Source((native if world.kind == "maze" else graph_native).write(world)))[0]
            assert back.drawing == world.drawing
    with suppress(MazeError):
        with_h_from(Source(data), ROADS)


def paths(data):
    fault = notation.fault_in(RUNNER, data.decode("utf-8", "surrogateescape"))
    assert fault is None or "\n" not in fault


if __name__ == "__main__":
    target = {"readers": readers, "paths": paths}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, atheris.instrument_func(target))
    atheris.Fuzz()
