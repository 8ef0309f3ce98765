"""The genetic solver's side files: ancestors to start from, and the log of results."""

from datetime import datetime
from pathlib import Path

from maze_viz.errors import MazeError
from maze_viz.files import write_whole
from maze_viz.formats.reading import about
from maze_viz.formats.source import Source
from maze_viz.text import printable, quoted, spreadsheet_text

_HEADER = "DATE\tMAP\tTIME(s)\tFITNESS\tSTEPS\tPATH\n"


def read_ancestors(path: Path) -> tuple[tuple[bytes, ...], list[str]]:
    """One string of genes a line, and any warnings."""
    with about(path):
        source = Source.open(path)
        genomes = []
        for line in source.after_title(source.find(r"[0-9][0-9\s,;]*") or 0):
            genes = line.text.partition("#")[0].translate(str.maketrans("", "", " \t,;"))
            if strange := genes.strip("0123"):
                raise line.error(f"{quoted(strange[0])} is not a gene; use 0 right, 1 up, 2 left and 3 down")
            if genes:
                genomes.append(bytes(map(int, genes)))
        if not genomes:
            raise MazeError("there are no genomes in the file; write one string of 0, 1, 2 and 3 a line")
    return tuple(genomes), source.warnings


def append_result(path: Path, map_name: str, seconds: float, fitness: float, genes: bytes) -> None:
    try:
        earlier = path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise MazeError(f"{path}: cannot read the log: {error.strerror}") from error
    lead = _HEADER if not earlier else "" if earlier.endswith(b"\n") else "\n"
    name = spreadsheet_text(printable(map_name))
    fields = f"{datetime.now():%Y-%m-%d %H:%M}", name, f"{seconds:.2f}", f"{fitness:.6f}", str(len(genes))
    write_whole(path, earlier + (lead + "\t".join([*fields, "".join(map(str, genes))]) + "\n").encode("utf-8"))
