"""The formats, from the most particular to the loosest. A new one is one module and one row."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from maze_viz.core.world import World
from maze_viz.formats import grids
from maze_viz.formats.graphs import berkeley, blocks, dimacs, dot, exchange, literal, mermaid
from maze_viz.formats.graphs import native as graph_native
from maze_viz.formats.graphs.blocks.edge_list import write_edges
from maze_viz.formats.mazes import (
    config,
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
    wall_bits,
    workbook,
)
from maze_viz.formats.puzzles import native as puzzle_native
from maze_viz.formats.source import Source
from maze_viz.text import choose

Writer = Callable[[Any], bytes]  # It takes a world of its format's kind.


def _never(source: Source) -> bool:
    return False


@dataclass(frozen=True)
class Format:
    name: str
    label: str
    read: Callable[[Source], World]
    # Whether a file says that it is in this format, by its first bytes or a line that no other format has.
    declares: Callable[[Source], bool] = _never
    # Whether a file that declares no format looks enough like this one to be tried.
    resembles: Callable[[Source], bool] = _never
    # By file ending; the first is the usual one. Empty if the format is read only.
    writers: Mapping[str, Writer] = field(default_factory=dict)
    thin_walls: bool = False
    # Which of the start and end it shows only as gaps in the border.
    gaps: tuple[str, ...] = ()
    kind: str = "maze"
    guesses: bool = False  # Whether it works out what a file's parts mean, where the others have fixed rules.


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
_graph = partial(Format, kind="graph")

# fmt: off
_ROWS = [
    Format("image", "Image", image.read, image.declares, writers=_IMAGE_WRITERS, gaps=_BOTH),
    Format("maze", "Maze Viz", native.read, native.declares, writers={".maze": native.write}, thin_walls=True),
    _graph("graph", "Maze Viz", graph_native.read, graph_native.declares, graph_native.resembles,
           {".graph": graph_native.write}),
    Format("puzzle", "Maze Viz", puzzle_native.read, puzzle_native.declares, writers={".puzzle": puzzle_native.write},
           kind="puzzle"),
    Format("pyamaze", "pyamaze", pyamaze.read, pyamaze.declares, thin_walls=True),
    Format("robot", "Robot navigation", robot.read, robot.declares),
    Format("berkeley", "Berkeley test", berkeley.read, berkeley.declares),
    _graph("dot", "Graphviz", dot.read, dot.declares, writers={".dot": dot.write, ".gv": dot.write}),
    _graph("graphml", "GraphML", exchange.read_graphml, exchange.declares_graphml),
    _graph("gml", "GML", exchange.read_gml, exchange.declares_gml),
    _graph("dimacs", "DIMACS", dimacs.read, dimacs.declares),
    _graph("mermaid", "Mermaid", mermaid.read, mermaid.declares),
    Format("movingai", "Moving AI map", movingai.read, movingai.declares, writers={".map": movingai.write}),
    Format("scenario", "Moving AI scenarios", scenarios.read, scenarios.declares),
    Format("config", "A-Maze-ing config", config.read, config.declares),
    _graph("literal", "JSON or Python", literal.read, resembles=literal.resembles),
    Format("hex", "A-Maze-ing hex", hexfile.read, resembles=hexfile.resembles,
           writers={".hex": hexfile.write, ".txt": hexfile.write}, thin_walls=True),
    Format("hcmus", "HCMUS lab", hcmus.read, resembles=hcmus.resembles, writers={".txt": hcmus.write}, gaps=("end",)),
    Format("xlsx", "Spreadsheet", matrix.read, writers={".xlsx": workbook.write}),
    Format("matrix", "LABERINTO matrix", matrix.read, resembles=matrix.resembles, writers=_MATRIX_WRITERS),
    Format("micromouse", "Micromouse", micromouse.read, resembles=micromouse.resembles,
           writers={".txt": micromouse.write}, thin_walls=True),
    Format("pacman", "Pac-Man layout", pacman.read, resembles=pacman.resembles, writers={".lay": pacman.write}),
    Format("runner", "Maze Runner", runner.read, resembles=runner.resembles, writers={".maz.txt": runner.write},
           gaps=_BOTH),
    Format("sketch", "Sketch", sketch.read, resembles=sketch.resembles,
           writers={".sketch": sketch.write, ".txt": sketch.write}),
    _graph("edges", "Edge list", blocks.read, resembles=blocks.resembles, writers={".csv": write_edges}, guesses=True),
    _graph("adjacency", "Adjacency matrix", blocks.read_matrix, resembles=blocks.has_matrix, guesses=True),
    Format("wall-bits", "Wall bits", wall_bits.read, resembles=wall_bits.resembles, thin_walls=True, guesses=True),
    Format("grid", "Grid", grids.read, resembles=grids.resembles, thin_walls=True, guesses=True),
]
# fmt: on

FORMATS = {row.name: row for row in _ROWS}
_ALIASES = {"native": "maze", "scen": "scenario", "csv": "matrix", "tsv": "matrix", "png": "image", "json": "literal"}


def find_format(name: str, kind: str = "maze") -> Format:
    """'csv' and 'native' mean one format for a maze and another for a graph."""
    aliases = _ALIASES | ({"csv": "edges", "native": "graph"} if kind == "graph" else {"native": kind})
    return FORMATS[choose("format", name, FORMATS, aliases)]
