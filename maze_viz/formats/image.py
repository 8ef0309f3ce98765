"""Pictures of mazes: dark is wall, light is floor, and the two gaps in the border are start and end."""

import io
import re
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.errors import MazeError
from maze_viz.formats import lattice
from maze_viz.formats.source import Source
from maze_viz.maze import Cell, Grid, Maze
from maze_viz.maze.limits import MAX_SIDE
from maze_viz.text import some

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = (4 * MAX_SIDE) ** 2
_KNOWN = re.compile(rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{0,15}\0|P[1-6]\s+(#.*?\n\s*)*[0-9]+\s+[0-9]+\s", re.S)
_FAINT_LINE = 0.35  # A smoothed line of one pixel is only about half as dark as the ink.
_UNEXPLORED = 205  # The grey of an occupancy map where a robot has not looked.


def recognise(source: Source) -> bool:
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
    darkness, coloured = _darkness(source)
    light = darkness < 0.5
    trimmed = _without_margin(light)
    side = _cell_side(trimmed)
    is_crisp = np.count_nonzero((darkness > 0.05) & (darkness < 0.95) & ~coloured) == 0
    exact = trimmed[::side, ::side]
    if not (is_crisp and max(exact.shape) <= MAX_SIDE and len(Grid(exact).border_gaps()) == 2):
        if found := _fitted(np.where(coloured, 0, darkness), is_crisp=is_crisp, has_blocks=side > 1):
            grid, gaps = found
            if grid.thin:
                source.warn(None, f"read the picture as {grid.width}x{grid.height} rooms with thin walls")
            return _between_gaps(grid, gaps, source)
        if side == 1 and not is_crisp and lattice.wall_thickness(~trimmed) > 2:
            source.warn(None, "no even grid of cells was found, so each pixel is a cell and there is no start or end")
            return Maze(Grid(light))
    if trimmed is not light:
        source.warn(None, "the light margin round the picture is skipped")
    grid = Grid(exact)
    return _between_gaps(grid, grid.border_gaps(), source)


def light_pixels(source: Source) -> NDArray[np.bool_]:
    return _darkness(source)[0] < 0.5


def write(maze: Maze, kind: str = "PNG") -> bytes:
    from PIL import Image

    Image.fromarray(maze.grid.costs > 0).save(data := io.BytesIO(), kind)
    return data.getvalue()


def _fitted(darkness: NDArray[Any], *, is_crisp: bool, has_blocks: bool) -> tuple[Grid, Sequence[Cell]] | None:
    """Blocks or rooms, and the gaps in their border. A reading with two gaps wins."""
    ink = darkness > 0.5
    inside = ink[lattice.without_surroundings(ink) or np.s_[:, :]]
    blocks = lattice.find_blocks(inside)
    if blocks and len(blocks.border_gaps()) == 2:
        return blocks, blocks.border_gaps()
    readings = [_rooms_in(each) for each in (ink, darkness > _FAINT_LINE)]
    light_on_dark = _rooms_in(darkness < 0.5)
    if entered := next((each for each in (*readings, light_on_dark) if each and len(each[1]) == 2), None):
        return entered
    # With no gaps to go by, a crisp picture keeps its own pixels unless they are clearly finer than its cells.
    for grid, gaps in filter(None, readings):
        if min(grid.width, grid.height) >= 4 and len(gaps) < 5 and (not is_crisp or len(inside) >= 8 * grid.height):
            return grid, gaps
    if blocks and not (is_crisp and (has_blocks or len(inside) < 6 * blocks.height)):
        return blocks, blocks.border_gaps()
    return None


def _rooms_in(ink: NDArray[np.bool_]) -> tuple[Grid, Sequence[Cell]] | None:
    box = lattice.without_surroundings(ink)
    return box and lattice.find_rooms(ink[box])


def _between_gaps(grid: Grid, gaps: Sequence[Cell], source: Source) -> Maze:
    if len(gaps) == 2:
        return Maze(grid, gaps[0], (gaps[1],))
    where = f", at {some(gaps, 3)}" if gaps else ""
    what = "gaps" if grid.thin else "light cells"
    source.warn(None, f"the border has {len(gaps)} {what}{where}, not two, so there is no start or end")
    return Maze(grid)


def _opened(source: Source) -> "Image":
    from PIL import Image

    Image.init()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        # PostScript is a program, and opening a maze never runs one.
        return Image.open(io.BytesIO(source.data), formats=[name for name in Image.ID if name != "EPS"])


def _darkness(source: Source) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """From 0 for the lightest pixel to 1 for the darkest, and where there are coloured marks such as a drawn route.

    Transparent pixels count as white paper.
    """
    from PIL import Image, ImageOps

    too_big = MazeError(f"the picture is past the limit of {4 * MAX_SIDE}x{4 * MAX_SIDE} pixels")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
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
    has_coloured_walls = (darkness > 0.8).any() and np.median(colour[darkness > 0.8]) > 15
    return darkness, (colour > 60) & (not has_coloured_walls)


def _without_margin(light: NDArray[Any]) -> NDArray[Any]:
    rows, columns = np.flatnonzero(~light.all(axis=1)), np.flatnonzero(~light.all(axis=0))
    if len(rows) and rows[0] and columns[0] and rows[-1] < len(light) - 1 and columns[-1] < light.shape[1] - 1:
        return light[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return light


def _cell_side(light: NDArray[Any]) -> int:
    """The largest k such that the picture is made of k×k squares."""
    across = np.flatnonzero((light[:, 1:] != light[:, :-1]).any(axis=0)) + 1
    down = np.flatnonzero((light[1:] != light[:-1]).any(axis=1)) + 1
    return int(np.gcd.reduce([*across, *down, *light.shape])) if len(across) or len(down) else 1
