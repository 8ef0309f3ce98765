"""A student's file as plain Python, whether it is a script or a notebook."""

import ast
import json
import re
import warnings
from pathlib import Path

from maze_viz.errors import MazeError

CODE_ENDINGS = (".py", ".ipynb")
_MAGIC = re.compile(rb"(?m)^([ \t]*)(?:\w+[ \t]*=[ \t]*)?[%!?].*$|^([ \t]*)[\w.]+\?\??[ \t]*\r?$")
_HOLDS_PYTHON = rb"\s*%%(time|timeit|capture|writefile|file|prun)\b|\s*[^%\s]|\s*%[^%]"


def source_of(path: Path) -> bytes:
    """Without the lines that only IPython understands. A notebook's is its cells of code, one after another."""
    data = path.read_bytes()
    if path.suffix.lower() != ".ipynb":
        return _without_magics(data)
    try:
        cells = ["".join(cell["source"]).encode() for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise MazeError(f"{path.name} is no notebook that can be read") from error
    cleaned = (_without_magics(cell) for cell in cells if re.match(_HOLDS_PYTHON, cell))
    # Each cell runs by itself, so one that is broken matters only if it was meant to define something.
    return b"\n".join(cell for cell in cleaned if parsed(cell) or re.search(rb"(?m)^(def|class) ", cell)) + b"\n"


def parsed(source: bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _without_magics(source: bytes) -> bytes:
    """A line of Python may begin with % too, so nothing is touched if it parses."""
    return source if parsed(source) else _MAGIC.sub(rb"\1\2pass", source)
