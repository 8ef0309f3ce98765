"""The formats, in the order in which they are tried. A new one is one module and one row."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from maze_viz.errors import MazeError
from maze_viz.formats import (
    config,
    hcmus,
    hexfile,
    image,
    matrix,
    micromouse,
    movingai,
    native,
    pacman,
    runner,
    scenarios,
    sketch,
    workbook,
)
from maze_viz.formats.source import Source
from maze_viz.maze import Maze
from maze_viz.text import choose

Writer = Callable[[Maze], bytes]


@dataclass(frozen=True)
class Format:
    name: str
    label: str
    recognise: Callable[[Source], bool]
    read: Callable[[Source], Maze]
    # By file ending; the first is the usual one. Empty if the format is read only.
    writers: Mapping[str, Writer] = field(default_factory=dict)
    thin_walls: bool = False
    # Which of the start and end it shows only as gaps in the border.
    gaps: tuple[str, ...] = ()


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
    Format("movingai", "Moving AI map", movingai.recognise, movingai.read, {".map": movingai.write}),
    Format("scenario", "Moving AI scenarios", scenarios.recognise, scenarios.read),
    Format("config", "A-Maze-ing config", config.recognise, config.read),
    Format("hex", "A-Maze-ing hex", hexfile.recognise, hexfile.read,
           {".hex": hexfile.write, ".txt": hexfile.write}, thin_walls=True),
    Format("hcmus", "HCMUS lab", hcmus.recognise, hcmus.read, {".txt": hcmus.write}, gaps=("end",)),
    Format("matrix", "LABERINTO matrix", matrix.recognise, matrix.read, _MATRIX_WRITERS),
    Format("micromouse", "Micromouse", micromouse.recognise, micromouse.read,
           {".txt": micromouse.write}, thin_walls=True),
    Format("pacman", "Pac-Man layout", pacman.recognise, pacman.read, {".lay": pacman.write}),
    Format("sketch", "Sketch", sketch.recognise, sketch.read, {".sketch": sketch.write, ".txt": sketch.write}),
    Format("runner", "Maze Runner", runner.recognise, runner.read, {".maz.txt": runner.write}, gaps=_BOTH),
]
# fmt: on

FORMATS = {row.name: row for row in _ROWS}
_ALIASES = {"native": "maze", "scen": "scenario", "csv": "matrix", "tsv": "matrix", "png": "image"}


def find_format(name: str) -> Format:
    return FORMATS[choose("format", name, FORMATS, _ALIASES)]


def detect(source: Source, name: str | None = None) -> Format:
    """The format to read a file with: the one named, or else the first that fits its content."""
    if name:
        named = find_format(name)
        kin = FORMATS[{"matrix": "xlsx", "movingai": "scenario"}.get(named.name, named.name)]
        return kin if kin.recognise(source) else named
    if found := next((row for row in _ROWS if row.recognise(source)), None):
        return found
    if not source.lines:
        raise MazeError("the file is empty")
    if any("#" in line.text or not line.text.strip(".E23456789*+ ") for line in source.lines if line.text):
        return FORMATS["sketch"]  # A sketch with no start is recognised only here, when no other format fits.
    raise MazeError("this is not a maze in any known format; name one with --format to see what is wrong")
