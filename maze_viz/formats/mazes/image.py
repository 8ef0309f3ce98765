"""Pictures of mazes: dark is wall, light is floor, and two coloured spots or two gaps are the start and end."""

import io
import math
import re
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze_viz.errors import MazeError
from maze_viz.formats.mazes import lattice
from maze_viz.formats.source import Source
from maze_viz.text import some
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.limits import MAX_SIDE
from maze_viz.worlds.maze.model import Maze

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = (4 * MAX_SIDE) ** 2
_KNOWN = re.compile(rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{0,15}\0|P[1-6]\s+(#.*?\n\s*)*[0-9]+\s+[0-9]+\s", re.S)
_FAINT_LINE = 0.35  # A smoothed line of one pixel is only about half as dark as the ink.
_UNEXPLORED = 205  # The grey of an occupancy map where a robot has not looked.


class _Cells(NamedTuple):
    grid: Grid
    gaps: Sequence[Cell]  # In its border.
    box: tuple[slice, slice]  # The rows and columns of the picture that it covers.


def declares(source: Source) -> bool:
    """By its first bytes, so that a damaged picture is called one. Pillow is asked only about other binary files."""
    start = source.data[:2000]
    if _KNOWN.match(start):
        return True
    if start.startswith(b"PK") or not (b"\0" in start or start.startswith((b"/* XPM", b"#define"))):
        return False
    try:
        _opened(source)
    except Exception:  # Each of Pillow's decoders refuses in its own way.
        return False
    return True


def read(source: Source) -> Maze:
    darkness, coloured, hues = _darkness(source)
    marks = _marks(coloured, hues)
    for mark in marks:
        darkness[mark] = 0
    light = darkness < 0.5
    box = _without_margin(light)
    side = _cell_side(light[box])
    is_crisp = np.count_nonzero((darkness > 0.05) & (darkness < 0.95) & ~coloured) == 0
    exact = light[box][::side, ::side]
    fits = is_crisp and max(exact.shape) <= MAX_SIDE
    if not (fits and len(Grid(exact).border_gaps()) == 2):
        if found := _fitted(np.where(coloured, 0, darkness), is_crisp=is_crisp, has_blocks=side > 1):
            if found.grid.thin:
                source.warn(None, f"read the picture as {found.grid.width}x{found.grid.height} rooms with thin walls")
            return _with_ends(found, marks, source)
        if side == 1 and not is_crisp and lattice.wall_thickness(~light[box]) > 2:
            source.warn(None, "no even grid of cells was found, so each pixel is a cell and there is no start or end")
            return Maze(Grid(light))
    # Round an open border, a margin of whole cells is floor on which a route can go.
    if fits and len(Grid(exact).border_gaps()) > 4 and _cell_side(light) == side:
        box, exact = np.s_[0 : len(light), 0 : light.shape[1]], light[::side, ::side]
    elif light[box].shape != light.shape:
        source.warn(None, "the light margin round the picture is skipped")
    grid = Grid(exact)
    return _with_ends(_Cells(grid, grid.border_gaps(), box), marks, source)


def light_pixels(source: Source) -> NDArray[np.bool_]:
    return _darkness(source)[0] < 0.5


def write(maze: Maze, kind: str = "PNG") -> bytes:
    from PIL import Image

    Image.fromarray(maze.grid.costs > 0).save(data := io.BytesIO(), kind)
    return data.getvalue()


def _fitted(darkness: NDArray[Any], *, is_crisp: bool, has_blocks: bool) -> _Cells | None:
    """Blocks or rooms. A reading with two gaps in its border wins."""
    ink = darkness > 0.5
    blocks = _blocks_in(ink)
    if blocks and len(blocks.gaps) == 2:
        return blocks
    readings = [_rooms_in(each) for each in (ink, darkness > _FAINT_LINE)]
    if entered := next((each for each in (*readings, _rooms_in(darkness < 0.5)) if each and len(each.gaps) == 2), None):
        return entered
    # With no gaps to go by, a crisp picture keeps its own pixels unless they are clearly finer than its cells.
    for rooms in filter(None, readings):
        grid, is_fine = rooms.grid, not is_crisp or len(ink[rooms.box]) >= 8 * rooms.grid.height
        if min(grid.width, grid.height) >= 4 and len(rooms.gaps) < 5 and is_fine and grid.exits.any():
            return rooms
    if blocks and not (is_crisp and (has_blocks or len(ink[blocks.box]) < 6 * blocks.grid.height)):
        return blocks
    ruled = (_blocks_in(each) for each in lattice.without_ruling(ink) if not has_blocks and not blocks)
    return next((each for each in ruled if each and len(ink[each.box]) >= 8 * each.grid.height >= 24), None)


def _blocks_in(ink: NDArray[np.bool_]) -> _Cells | None:
    box = lattice.without_surroundings(ink) or np.s_[0 : len(ink), 0 : ink.shape[1]]
    grid = lattice.find_blocks(ink[box])
    return _Cells(grid, grid.border_gaps(), box) if grid else None


def _rooms_in(ink: NDArray[np.bool_]) -> _Cells | None:
    box = lattice.without_surroundings(ink)
    found = box and lattice.find_rooms(ink[box])
    return _Cells(*found, box) if box and found else None


def _marks(coloured: NDArray[np.bool_], hues: NDArray[Any]) -> list[NDArray[np.bool_]]:
    """The pixels of the start and of the end, if the picture has two spots of different colours.

    Green is the start and red the end. A line, such as a route that was drawn in, is no spot.
    """
    if not coloured.any():
        return []
    sixths = (hues.astype(int) + 21) * 6 // 256 % 6  # Red, yellow, green, cyan, blue and magenta.
    spots = []
    for sixth in (2, 3, 4, 1, 5, 0):
        ys, xs = np.nonzero(pixels := coloured & (sixths == sixth))
        sides = (np.ptp(ys) + 1, np.ptp(xs) + 1) if 50 * len(ys) > coloured.sum() else (0, 0)
        if 0 < max(sides) <= 2 * min(sides) and 3 * len(ys) > sides[0] * sides[1] and 3 * max(sides) <= max(hues.shape):
            spots.append(pixels)
    return spots if len(spots) == 2 else []


def _with_ends(cells: _Cells, marks: Sequence[NDArray[np.bool_]], source: Source) -> Maze:
    grid, gaps, box = cells
    centres = [np.argwhere(mark).mean(axis=0) + 0.5 for mark in marks]
    shares = [
        [(at - span.start) / (span.stop - span.start) for at, span in zip(each, box, strict=True)] for each in centres
    ]
    marked = [(math.floor(x * grid.width), math.floor(y * grid.height)) for y, x in shares]
    if len(set(marked)) == 2 and all(map(grid.cost, marked)):
        source.warn(None, "read the two coloured spots as the start and the end")
        return Maze(grid, marked[0], (marked[1],))
    if len(gaps) == 2:
        return Maze(grid, gaps[0], (gaps[1],))
    where = f", at {some(gaps, 3)}" if gaps else ""
    what = "gaps" if grid.thin else "light cells"
    source.warn(None, f"the border has {len(gaps)} {what}{where}, not two, so there is no start or end")
    return Maze(grid)


def _opened(source: Source) -> "Image":
    from PIL import Image

    Image.init()
    with warnings.catch_warnings(action="ignore"):
        # PostScript is a program, and opening a maze never runs one.
        return Image.open(io.BytesIO(source.data), formats=[name for name in Image.ID if name != "EPS"])


def _darkness(source: Source) -> tuple[NDArray[Any], NDArray[np.bool_], NDArray[Any]]:
    """From 0 for the lightest pixel to 1 for the darkest; where there are coloured marks; and each pixel's hue.

    Transparent pixels count as white paper.
    """
    from PIL import Image, ImageOps

    too_big = MazeError(f"the picture is past the limit of {4 * MAX_SIDE}x{4 * MAX_SIDE} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = _opened(source)
            if picture.width * picture.height > MAX_PIXELS:
                raise too_big
            is_a_map = picture.format == "PPM"
            picture = ImageOps.exif_transpose(picture)
            is_deep = picture.mode.startswith(("I", "F"))
            if picture.has_transparency_data and not is_deep:
                paper = Image.new("RGBA", picture.size, "white")
                picture = Image.alpha_composite(paper, picture.convert("RGBA"))
            shades = np.nan_to_num(np.asarray(picture if is_deep else picture.convert("L"), np.float32))
            is_grey = is_deep or picture.mode in ("1", "L")
            colour = np.zeros(shades.shape, np.uint8) if is_grey else np.ptp(np.asarray(picture.convert("RGB")), axis=2)
            hues = colour if is_grey else np.asarray(picture.convert("RGB").convert("HSV").getchannel("H"))
    except MazeError:
        raise
    except Image.DecompressionBombError as error:
        raise too_big from error
    except Exception as error:  # Pillow's decoders raise many kinds on damaged files.
        raise MazeError("this picture is damaged, or of a kind that cannot be read; save it again as PNG") from error
    if is_a_map and set(np.unique(shades).tolist()) == {0, _UNEXPLORED, 254}:
        source.warn(None, "read the grey of unexplored cells as wall")
        shades[shades == _UNEXPLORED] = 0
    darkest, lightest = (shades.min(), shades.max()) if shades.min() < shades.max() else (0, 255)
    darkness = (lightest - shades) / np.float32(lightest - darkest)
    coloured = colour > 60
    if (darkness > 0.8).any() and np.median(colour[darkness > 0.8]) > 15:  # The walls have a colour of their own.
        apart = np.abs(hues.astype(np.int16) - np.median(hues[darkness > 0.8]))
        coloured &= np.minimum(apart, 256 - apart) > 30
    return darkness, coloured, hues


def _without_margin(light: NDArray[Any]) -> tuple[slice, slice]:
    rows, columns = np.flatnonzero(~light.all(axis=1)), np.flatnonzero(~light.all(axis=0))
    if len(rows) and rows[0] and columns[0] and rows[-1] < len(light) - 1 and columns[-1] < light.shape[1] - 1:
        return np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return np.s_[0 : len(light), 0 : light.shape[1]]


def _cell_side(light: NDArray[Any]) -> int:
    """The largest k such that the picture is made of k×k squares."""
    across = np.flatnonzero((light[:, 1:] != light[:, :-1]).any(axis=0)) + 1
    down = np.flatnonzero((light[1:] != light[:-1]).any(axis=1)) + 1
    return int(np.gcd.reduce([*across, *down, *light.shape])) if len(across) or len(down) else 1
