"""One palette for a whole GIF, so that a colour never changes between frames."""

from collections.abc import Iterable

import numpy as np
from PIL import Image

from maze_viz.export.film import Pixels, to_image
from maze_viz.maze.grid import Bytes
from maze_viz.render.theme import Theme, mix

CLEAR = 255  # The transparent index.


class Palette:
    """The theme's colours exactly, and the rest for the blends at the edges of text and shapes."""

    def __init__(self, theme: Theme, samples: Iterable[Pixels]) -> None:
        colours = dict.fromkeys([*theme.colours.values(), *theme.cell_colours, theme.trail])
        # The route and numbers cross these as the search goes, whether or not a sample shows it.
        for ground in ("floor", "expanded", "frontier", "current"):
            colours.update(
                dict.fromkeys(mix(theme[ground], theme[ink], share) for ink in ("ink", "route") for share in (0.3, 0.6))
            )
        seen, counts = np.unique(np.concatenate([_distinct(pixels) for pixels in samples]), return_counts=True)
        blends = to_image(seen.repeat(counts)[None]).quantize(CLEAR - len(colours), Image.Quantize.MEDIANCUT, kmeans=2)
        extra = np.array(blends.getpalette()).reshape(-1, 3)[: CLEAR - len(colours)]
        self._colours = np.concatenate([np.array(list(colours)), extra]).astype(np.int32)
        self._known = np.zeros(1 << 24, np.uint8)  # Index + 1. Only the pages that are used take memory.

    def to_bytes(self) -> bytes:
        return self._colours.astype(np.uint8).tobytes().ljust(768, b"\0")

    def indices(self, pixels: Pixels) -> Bytes:
        """The nearest colours. Pillow's own mapping rounds first, and would miss exact matches."""
        found = self._known.take(pixels)
        if not found.all():
            new = np.unique(pixels[found == 0])
            for some in np.array_split(new, 1 + len(new) // 2000):
                channels = (some[:, None] >> np.array([16, 8, 0], np.uint32) & 255).astype(np.int32)
                self._known[some] = ((channels[:, None] - self._colours) ** 2).sum(axis=2).argmin(axis=1) + 1
            found = self._known.take(pixels)
        return found - np.uint8(1)


def _distinct(pixels: Pixels) -> Pixels:
    flat = pixels.ravel()
    return np.unique(flat[1:][flat[1:] != flat[:-1]])  # Most pixels repeat their neighbour.
