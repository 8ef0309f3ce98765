"""The formats, in the order in which they are tried. A new one is one module and one row."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.formats import (
    config,
    grids,
    hcmus,
    hexfile,
    image,
    matrix,
    micromouse,
    movingai,
    native,
    pacman,
    pyamaze,
    robot,
    runner,
    scenarios,
    sketch,
    workbook,
)
from maze_viz.formats.graphs import berkeley, dot, literal, tables
from maze_viz.formats.graphs import native as graph_native
from maze_viz.formats.graphs.edge_list import write_edges
from maze_viz.formats.source import Source
from maze_viz.text import choose
from maze_viz.world import World

Writer = Callable[[Any], bytes]  # It takes a world of its format's kind.


@dataclass(frozen=True)
class Format:
    name: str
    label: str
    recognise: Callable[[Source], bool]
    read: Callable[[Source], World]
    # By file ending; the first is the usual one. Empty if the format is read only.
    writers: Mapping[str, Writer] = field(default_factory=dict)
    thin_walls: bool = False
    # Which of the start and end it shows only as gaps in the border.
    gaps: tuple[str, ...] = ()
    kind: str = "maze"  # What it is written from.


_MATRIX_WRITERS: dict[str, Writer] = {
    ".map": matrix.write,
    ".csv": partial(matrix.write, separator=","),
    ".tsv": partial(matrix.write, separator="\t"),
    ".xlsx": workbook.write,
}
_IMAGE_WRITERS: dict[str, Writer] = {
    f".{kind.lower()}": partial(image.write, kind=kind) for kind in ("PNG", "BMP", "GIF")
}
_BOTH = ("start", "end")

# fmt: off
_ROWS = [
    Format("image", "Image", image.recognise, image.read, _IMAGE_WRITERS, gaps=_BOTH),
    Format("xlsx", "Spreadsheet", workbook.recognise, workbook.read, {".xlsx": workbook.write}),
    Format("maze", "Maze Viz", native.recognise, native.read, {".maze": native.write}, thin_walls=True),
    Format("pyamaze", "pyamaze", pyamaze.recognise, pyamaze.read, thin_walls=True),
    Format("robot", "Robot navigation", robot.recognise, robot.read),
    Format("berkeley", "Berkeley test", berkeley.recognise, berkeley.read),
    Format("dot", "Graphviz", dot.recognise, dot.read, {".dot": dot.write, ".gv": dot.write}, kind="graph"),
    Format("literal", "JSON or Python", literal.recognise, literal.read, kind="graph"),
    Format("graph", "Maze Viz", graph_native.recognise, graph_native.read, {".graph": graph_native.write},
           kind="graph"),
    Format("movingai", "Moving AI map", movingai.recognise, movingai.read, {".map": movingai.write}),
    Format("scenario", "Moving AI scenarios", scenarios.recognise, scenarios.read),
    Format("config", "A-Maze-ing config", config.recognise, config.read),
    Format("hex", "A-Maze-ing hex", hexfile.recognise, hexfile.read,
           {".hex": hexfile.write, ".txt": hexfile.write}, thin_walls=True),
    Format("edges", "Edge list", tables.recognise, tables.read, {".csv": write_edges}, kind="graph"),
    Format("hcmus", "HCMUS lab", hcmus.recognise, hcmus.read, {".txt": hcmus.write}, gaps=("end",)),
    Format("matrix", "LABERINTO matrix", matrix.recognise, matrix.read, _MATRIX_WRITERS),
    Format("micromouse", "Micromouse", micromouse.recognise, micromouse.read,
           {".txt": micromouse.write}, thin_walls=True),
    Format("pacman", "Pac-Man layout", pacman.recognise, pacman.read, {".lay": pacman.write}),
    Format("sketch", "Sketch", sketch.recognise, sketch.read, {".sketch": sketch.write, ".txt": sketch.write}),
    Format("runner", "Maze Runner", runner.recognise, runner.read, {".maz.txt": runner.write}, gaps=_BOTH),
    Format("grid", "Any grid", grids.recognise, grids.read, thin_walls=True),
]
# fmt: on

FORMATS = {row.name: row for row in _ROWS}
_ALIASES = {"native": "maze", "scen": "scenario", "csv": "matrix", "tsv": "matrix", "png": "image", "json": "literal"}
_BY_ENDING = {".graph": "graph", ".dot": "dot", ".gv": "dot", ".json": "literal", ".py": "literal"}


def find_format(name: str, kind: str = "maze") -> Format:
    """'csv' and 'native' mean one format for a maze and another for a graph."""
    aliases = _ALIASES | ({"csv": "edges", "native": "graph"} if kind == "graph" else {})
    return FORMATS[choose("format", name, FORMATS, aliases)]


def detect(source: Source, name: str | None = None) -> Format:
    """The format to read a file with: the one named, or else the first that fits its content."""
    if source.legend and (not name or find_format(name).name != "grid"):
        if name or image.recognise(source):
            raise MazeError(
                f"--legend is for a grid of text, so it does not apply to {'--format ' + name if name else 'a picture'}"
            )
        return FORMATS["grid"]
    if name:
        named = find_format(name)
        if named.name == "edges" and workbook.recognise(source):
            return replace(named, read=workbook.read_graph)
        kin = {"matrix": ["xlsx", *["edges"] * (name.lower() != "matrix")], "movingai": ["scenario"]}.get(
            named.name, []
        )
        return next((FORMATS[each] for each in kin if FORMATS[each].recognise(source)), named)
    found = next((row for row in _ROWS if row.recognise(source)), None)
    if found and found.name in ("literal", "graph") and tables.has_header(source):
        return FORMATS["edges"]
    by_ending = _BY_ENDING.get(source.path.suffix.lower()) if source.path else None
    if by_ending and source.lines and (found is None or found.name in ("sketch", "hcmus", "matrix")):
        return FORMATS[by_ending]  # Those three accept almost any text, and their errors would mislead.
    if found and found.name != "grid":
        return found
    if not source.lines:
        raise MazeError("the file is empty")
    if any("#" in line.text or not line.text.strip(".E23456789*+ ") for line in source.lines if line.text):
        return FORMATS["sketch"]  # A sketch with no start is recognised only here, when no other format fits.
    if found:
        return found
    raise MazeError("this is not a maze or a graph in any known format; name one with --format to see what is wrong")
