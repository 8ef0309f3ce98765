"""The Moving AI benchmarks' maps, which have no start or end."""

from maze_viz.core.settings import Settings
from maze_viz.errors import MazeError
from maze_viz.formats.mazes.chars import CharGrid, draw, text_of
from maze_viz.formats.source import Source, whole_number
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.limits import check_size
from maze_viz.worlds.maze.model import Maze

_HEADER = r"type\s+(octile|tile)"


def declares(source: Source) -> bool:
    return source.find(_HEADER) is not None and source.find(r"(height|width)\s+\S+") is not None


def read(source: Source) -> Maze:
    first, last = source.find(_HEADER), source.find("map")
    if first is None or last is None or last < first:
        raise MazeError("the header should be 'type octile', 'height H', 'width W' and 'map'")
    lines = source.after_title(first)
    size = {}
    for line in lines[1 : last - first]:
        if line.text:
            key, *values = line.text.lower().split(maxsplit=1)
            size[key] = whole_number(line, "".join(values))
    if size.keys() != {"height", "width"}:
        raise lines[0].error("the header should give 'height H' and 'width W'")
    check_size(size["width"], size["height"])
    rows = [line for line in source.lines[last + 1 :] if line.text]
    if len(rows) != size["height"]:
        raise lines[0].error(f"the height is given as {size['height']}, but there are {len(rows)} rows")
    for row in rows:
        if len(row.text) != size["width"]:
            raise row.error(f"the width is given as {size['width']}, but this row has {len(row.text)} cells")
    marks = CharGrid(rows)
    marks.allow(".GSgs@OTWotw", "a cell is one of . G S @ O T W")
    return Maze(Grid(marks.mask(".GSgs")), settings=Settings(diagonal=True))


def write(maze: Maze) -> bytes:
    header = f"type octile\nheight {maze.height}\nwidth {maze.width}\nmap\n"
    return header.encode("ascii") + text_of(draw(maze.grid, "@", "."))
