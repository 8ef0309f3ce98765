"""Pictures of mazes: dark is wall, light is floor, and the two gaps in the border are start and end."""

import io
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.errors import MazeError
from maze_viz.formats.source import Source
from maze_viz.maze import Grid, Maze
from maze_viz.maze.limits import MAX_SIDE
from maze_viz.text import some

MAX_PIXELS = (4 * MAX_SIDE) ** 2


def recognise(source: Source) -> bool:
    data = source.data
    return data.startswith((b"\x89PNG", b"GIF87a", b"GIF89a")) or (data.startswith(b"BM") and b"\0" in data[:18])


def read(source: Source) -> Maze:
    light = _without_margin(light_pixels(source), source)
    side = _cell_side(light)
    grid = Grid(light[::side, ::side])
    gaps = grid.border_gaps()
    if len(gaps) == 2:
        return Maze(grid, gaps[0], (gaps[1],))
    where = f", at {some(gaps, 3)}" if gaps else ""
    source.warn(None, f"the border has {len(gaps)} light cells{where}, not two, so there is no start or end")
    return Maze(grid)


def light_pixels(source: Source) -> NDArray[np.bool_]:
    """Transparent pixels count as white paper."""
    from PIL import Image

    too_big = MazeError(f"the picture is past the limit of {4 * MAX_SIDE}x{4 * MAX_SIDE} pixels")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture: Image.Image = Image.open(io.BytesIO(source.data), formats=["PNG", "BMP", "GIF"])
            if picture.width * picture.height > MAX_PIXELS:
                raise too_big
            if picture.has_transparency_data and not picture.mode.startswith("I"):
                coloured = picture.convert("RGBA")
                picture = Image.new("L", picture.size, 255)
                picture.paste(coloured.convert("L"), mask=coloured.getchannel("A"))
            shades = np.asarray(picture if picture.mode.startswith("I") else picture.convert("L"))
    except MazeError:
        raise
    except Image.DecompressionBombError as error:
        raise too_big from error
    except Exception as error:  # Pillow's decoders raise many kinds on damaged files.
        raise MazeError("this is not a readable PNG, BMP or GIF; save the picture again") from error
    darkest, lightest = int(shades.min()), int(shades.max())
    return shades > ((darkest + lightest) // 2 if darkest < lightest else 127)


def write(maze: Maze, kind: str = "PNG") -> bytes:
    from PIL import Image

    Image.fromarray(maze.grid.costs > 0).save(data := io.BytesIO(), kind)
    return data.getvalue()


def _without_margin(light: NDArray[Any], source: Source) -> NDArray[Any]:
    rows, columns = np.flatnonzero(~light.all(axis=1)), np.flatnonzero(~light.all(axis=0))
    if len(rows) and rows[0] and columns[0] and rows[-1] < len(light) - 1 and columns[-1] < light.shape[1] - 1:
        source.warn(None, "the light margin round the picture is skipped")
        return light[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return light


def _cell_side(light: NDArray[Any]) -> int:
    """The largest k such that the picture is made of k×k squares."""
    across = np.flatnonzero((light[:, 1:] != light[:, :-1]).any(axis=0)) + 1
    down = np.flatnonzero((light[1:] != light[:-1]).any(axis=1)) + 1
    return int(np.gcd.reduce([*across, *down, *light.shape])) if len(across) or len(down) else 1
