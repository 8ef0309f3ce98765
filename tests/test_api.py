import base64
import inspect
import io
import re

import pytest
from PIL import Image

import maze_viz
from maze_viz.cli.flags import FILE_FLAGS
from maze_viz.cli.solve import solve as solve_command
from tests.support.mazes import sketch


def test_the_public_names_and_that_options_are_keyword_only():
    assert dir(maze_viz) == [
        "Graph",
        "Maze",
        "MazeError",
        "Recording",
        "Result",
        "generate",
        "graph",
        "load",
        "record",
        "save",
        "show",
        "solve",
    ]
    for name, positional in {"load": 1, "save": 2, "generate": 2, "graph": 1, "solve": 1, "record": 2}.items():
        kinds = [each.kind for each in inspect.signature(getattr(maze_viz, name)).parameters.values()]
        assert kinds.count(inspect.Parameter.POSITIONAL_OR_KEYWORD) == positional


def test_options_are_named_as_the_flags():
    flags = inspect.signature(solve_command).parameters.keys() - {"files", "as_json", "trace", "animate", "table"}
    assert maze_viz.solve(sketch("SE"), **dict.fromkeys(flags - {*FILE_FLAGS})).found
    with pytest.raises(TypeError, match="diagonals"):
        maze_viz.solve(sketch("SE"), diagonals=True)


def test_results_display_themselves_in_a_notebook(scratch):
    maze = sketch("S.E")
    assert Image.open(io.BytesIO(maze_viz.solve(maze)._repr_png_())).size == (960, 540)
    recording = maze_viz.record(maze, size=(640, 360))
    embedded = base64.b64decode(re.search(r'src="data:image/gif;base64,(.*)"', recording._repr_html_())[1])
    assert Image.open(io.BytesIO(embedded)).n_frames == recording.frames == 4 + 28  # The steps, and the closing walk.
    assert not list(scratch.iterdir())
