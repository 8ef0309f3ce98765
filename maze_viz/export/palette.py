"""One palette for a whole GIF, so that a colour never changes between frames."""

from collections.abc import Iterable

import numpy as np

from maze_viz.draw.theme import Theme, mix
from maze_viz.draw.view import Array
from maze_viz.export.source import Pixels
from maze_viz.worlds.maze.grid import Bytes

CLEAR = 255  # The transparent index.


class Palette:
    """The theme's colours exactly, and the rest for the blends at the edges of text and shapes."""

    def __init__(self, theme: Theme, samples: Iterable[Pixels]) -> None:
        colours = dict.fromkeys([*theme.colours.values(), *theme.cell_colours, theme.trail])
        # Text and the route get blended edges on each of these cell colours, even if no sample frame shows one.
        blended = [("ink", 0.3), ("ink", 0.6), ("route", 0.3), ("route", 0.6)]
        for ground in ("floor", "expanded", "frontier", "current"):
            colours.update(dict.fromkeys(mix(theme[ground], theme[role], share) for role, share in blended))
        seen, counts = np.unique(np.concatenate([_edges(pixels) for pixels in samples]), return_counts=True)
        blends, chosen = _channels(seen), list(colours)
        error = _distances(blends, np.array(chosen)).min(axis=1)
        # Fill the palette with the blends that are furthest from any colour in it, favouring the common ones.
        while len(chosen) < CLEAR and error.any():
            worst = blends[(error * np.sqrt(counts)).argmax()]
            chosen.append(tuple(worst))
            error = np.minimum(error, _distances(blends, worst[None])[:, 0])
        self._colours = np.array(chosen, np.int32)
        self._known = np.zeros(1 << 24, np.uint8)  # Index + 1. Only the pages that are used take memory.

    def to_bytes(self) -> bytes:
        return self._colours.astype(np.uint8).tobytes().ljust(768, b"\0")

    def indices(self, pixels: Pixels) -> Bytes:
        """The nearest colours. Pillow's own mapping rounds first, and would miss exact matches."""
        found = self._known.take(pixels)
        if not found.all():
            new = np.fromiter(set(_edges(pixels[found == 0]).tolist()), np.uint32)
            for some in np.array_split(new, 1 + len(new) // 2000):
                self._known[some] = _distances(_channels(some), self._colours).argmin(axis=1) + 1
            found = self._known.take(pixels)
        return found - np.uint8(1)


def _edges(pixels: Pixels) -> Pixels:
    """The first pixel, and those that differ from the one before. Most do not."""
    flat = pixels.ravel()
    return np.append(flat[:1], flat[1:].compress(flat[1:] != flat[:-1]))


def _channels(pixels: Pixels) -> Array:
    return (pixels[:, None] >> np.array([16, 8, 0], np.uint32) & 255).astype(np.int32)


def _distances(colours: Array, others: Array) -> Array:
    squares: Array = ((colours[:, None] - others) ** 2).sum(axis=2)
    return squares
