"""GIF, streamed: each frame is written as its changed box, with the untouched pixels clear."""

from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image

from maze_viz.draw.view import Array
from maze_viz.export.pacing import thinned
from maze_viz.export.palette import CLEAR, Palette
from maze_viz.export.source import RGB, FrameSource, bounds
from maze_viz.files import staged

_LEAVE_IN_PLACE = 1  # GIF's disposal method.
_SAMPLES = 6  # Frames looked at to choose the palette.
_MOTION_FRAME = 80  # Milliseconds. The token moves about a cell in each.
_TRAILER = b";"


def write(source: FrameSource, path: Path) -> None:
    with staged(path) as draft, draft.open("wb") as file:
        stream(source, file)


def stream(source: FrameSource, file: BinaryIO) -> None:
    shots = source.shots(_MOTION_FRAME)
    palette = Palette(source.theme, (source.frame(position)[1] for position in thinned(source.positions, _SAMPLES)))
    repeats = {} if source.options.once else {"loop": 0}
    blank = Image.new("P", source.size)
    blank.putpalette(palette.to_bytes())
    file.writelines(GifImagePlugin.getheader(blank, info={"optimize": False, **repeats})[0])

    shown, changed = np.zeros(source.size[::-1], np.uint32), np.ones(source.size[::-1], bool)
    for index, (scene, shot) in enumerate(zip(source.scenes(shots), shots, strict=True)):
        pixels = source.raw_pixels(scene)
        if index:
            box = bounds(np.not_equal(pixels, shown, out=changed))
            patch: Array = np.full(changed[box].shape, CLEAR, np.uint8)
            rows, columns = _places(changed[box])
            shown[box][rows, columns] = new = pixels[box][rows, columns]
            patch[rows, columns] = palette.indices(new & RGB)
        else:
            box, shown = bounds(changed), pixels.copy()
            patch = palette.indices(shown & RGB)
        del pixels
        chunks = GifImagePlugin.getdata(
            Image.frombuffer("P", (patch.shape[1], patch.shape[0]), patch, "raw", "P", 0, 1),
            (box[1].start, box[0].start),
            duration=shot.milliseconds,
            disposal=_LEAVE_IN_PLACE,
            **({"transparency": CLEAR} if index else {}),
        )
        file.writelines(chunks)
        chunks.clear()  # The list belongs to a class that only the garbage collector frees.
    file.write(_TRAILER)


def _places(changed: Array) -> tuple[Array, Array]:
    """As `np.nonzero`, which is many times slower in two dimensions."""
    return np.divmod(np.flatnonzero(changed), changed.shape[1])
