"""PNG: the last step of the range, or a numbered file for each step."""

import io
import re
from pathlib import Path

from maze_viz.export.source import FrameSource, Pixels, to_image
from maze_viz.files import write_all

MOST_FILES = 5000
_NUMBER = re.compile(r"%(0[1-9])?d")


def write(source: FrameSource, path: Path) -> None:
    numbered = _NUMBER.search(path.name)
    positions = source.pages(MOST_FILES, "files") if numbered else [source.positions[-1]]
    names = (_NUMBER.sub(lambda found, at=position: found[0] % at, path.name) for position in positions)  # type: ignore[misc]
    write_all(
        (path.with_name(name), encode(pixels))
        for (_, pixels), name in zip(source.frames(positions), names, strict=True)
    )


def encode(pixels: Pixels) -> bytes:
    to_image(pixels).save(data := io.BytesIO(), "PNG", compress_level=4)
    return data.getvalue()
