"""PNG: the last step of the range, or a numbered file for each step."""

import io
import re
from pathlib import Path

from maze_viz.export.source import FrameSource, Pixels, to_image
from maze_viz.files import write_all

MOST_FILES = 5000
_NUMBER = re.compile(r"%(0[1-9])?d")


def write(source: FrameSource, path: Path) -> None:
    positions, paths = numbered(source, path)
    write_all((name, encode(pixels)) for (_, pixels), name in zip(source.frames(positions), paths, strict=True))


def numbered(source: FrameSource, path: Path) -> tuple[list[int], list[Path]]:
    """The last step and the path, or each step and its own path if the name has a %d."""
    found = _NUMBER.search(path.name)
    if not found:
        return [source.positions[-1]], [path]
    positions = source.pages(MOST_FILES, "files")
    return positions, [path.with_name(_NUMBER.sub(found[0] % position, path.name)) for position in positions]


def encode(pixels: Pixels) -> bytes:
    to_image(pixels).save(data := io.BytesIO(), "PNG", compress_level=4)
    return data.getvalue()
