"""Several formats accept almost any text. This checks what one made of a file against the file's structure."""

from contextlib import suppress

from maze_viz.errors import MazeError
from maze_viz.formats.grids import layout_of, read_layout
from maze_viz.formats.grids.guessing import guess, looks_like_ground, touching
from maze_viz.formats.grids.layout import Layout
from maze_viz.formats.grids.legend import Doubt, as_flag
from maze_viz.formats.source import Source
from maze_viz.maze import Maze
from maze_viz.text import listed
from maze_viz.world import World

# The formats that are checked, with the symbols that each knows. An error of one with none is about its own syntax.
LOOSE_FORMATS = {
    "sketch": "#. 23456789*+SEABGse",
    "runner": "# ",
    "matrix": "0129 ",
    "pacman": "%. PpoOGg1234",
    "hcmus": "xX S*+oO.0123456789",
    "xlsx": "0129 ",
    "micromouse": "",
    "hex": "",
    "literal": "",
    "graph": "",
    "edges": "",
}


def second_opinion(source: Source, format_name: str, first: World | MazeError) -> Maze | None:
    """The file as a general grid, or None if `first`, the format's own maze or error, is to stand."""
    if isinstance(first, Maze) and not first.missing and format_name in ("hex", "micromouse", "xlsx"):
        return None
    try:
        layout = layout_of(source)
    except MazeError:
        return None  # It is past a limit, or not a file of rows at all.
    if (
        layout is None
        or layout.height < min(3, len(layout.skipped))
        or not _may_be_another_format(layout, format_name, first)
    ):
        return None
    if isinstance(first, MazeError):
        maze = _after_an_error(layout, format_name)
        # Walls of * are too many for a sketch's waypoints, but only a whole maze shows that they are walls.
        return None if maze and "past the limit" in str(first) and (maze.missing or maze.height < 3) else maze
    if not isinstance(first, Maze):  # A small table of 0 and 1 passes for a list of edges.
        if layout.header.has_size and layout.width > 3:
            return read_layout(layout)
        with suppress(MazeError):
            maze = read_layout(layout)
            return maze if not maze.missing or ({*layout.symbols} == {"0", "1"} and layout.height > 2) else None
        return None
    if _is_misread(layout, format_name, first):
        return _refusing_doubtful_items(layout, format_name)
    if not first.missing:
        return None
    try:
        maze = read_layout(layout)
    except Doubt as doubt:
        if doubt.unknown or not (layout.header.points or {"start", "end"} & {*doubt.legend.values()}):
            return None
        raise
    except MazeError:
        return None
    return None if maze.missing else maze


def _may_be_another_format(layout: Layout, format_name: str, first: World | MazeError) -> bool:
    if format_name == "hcmus":  # Its list of points must not be dropped as a header.
        if not isinstance(first, Maze):
            return layout.header.has_size and not any(line.text.lstrip()[0].isdigit() for line in layout.skipped)
        has_points = bool(first.bonuses or first.waypoints or first.teleports)
        return (layout.header.has_size and (first.start is None or not has_points)) or (
            bool(first.missing) and not has_points
        )
    if format_name == "hex":
        return {*layout.symbols[:2]} == {"0", "1"} and layout.width > 2
    if format_name == "micromouse":
        return layout.style == "thin"
    if format_name in ("literal", "graph", "edges") or not isinstance(first, Maze | MazeError):
        # An edge has at most three fields.
        is_ground = {*layout.symbols[:2]} <= {*"01#. "}
        return is_ground or (
            layout.width > 3 and 2 * len(layout.symbols) < layout.codes.size and len(layout.symbols) < 8
        )
    return True


def _after_an_error(layout: Layout, format_name: str) -> Maze | None:
    """The format's error stands if it is about a slip, and not about the whole file being of another kind."""
    known = LOOSE_FORMATS[format_name]
    foreign = {symbol for symbol in layout.symbols if symbol not in list(known)} if known else set()
    has_separators = format_name in ("matrix", "xlsx")
    is_another_kind = layout.header.has_size or (layout.style != "plain" and not has_separators)
    try:
        maze = _refusing_doubtful_items(layout, format_name)
    except MazeError as error:
        unknown = {*error.unknown} if isinstance(error, Doubt) else set()
        is_two_readings = isinstance(error, Doubt) and not unknown and not layout.fault
        if (
            is_two_readings
            or (known and (is_another_kind or foreign - unknown))
            or (layout.style == "nested" and not unknown)
        ):
            raise
        return None
    return maze if not maze.missing or is_another_kind or foreign or layout.style == "nested" else None


def _is_misread(layout: Layout, format_name: str, maze: Maze) -> bool:
    is_resized = (maze.width, maze.height) != (layout.width, layout.height)
    if layout.header.has_size and (is_resized or format_name == "hcmus"):
        return True
    if format_name in ("matrix", "xlsx"):  # Elsewhere, 0 is often the wall.
        with suppress(Doubt):
            return layout.border_is("0", "29") and guess(layout, {}).get("0") == "wall"
        return False
    if layout.style in ("separated", "thin", "nested") and is_resized and not layout.fault:
        return True
    if format_name != "sketch":
        return False
    # A line of digits that is no size may still be a count of something, if no row has terrain.
    if maze.height > layout.height and not layout.fault and not any(map(str.isdigit, layout.symbols)):
        return layout.height > 1 and maze.grid.has_terrain
    ends = sorted(layout.counts.get(letter, 0) for letter in "EBG")
    return (ends[-1] >= 4 and ends[-2] == 1) or any(looks_like_ground(layout, symbol) for symbol in "*+")


def _refusing_doubtful_items(layout: Layout, format_name: str) -> Maze:
    """Without a border to show that they are walls, a few * or + could be a sketch's items."""
    maze = read_layout(layout)
    for symbol, role in (("*", "waypoint"), ("+", "bonus")):
        is_clear = (
            layout.border_is([symbol], "SEGAB") or 2 * touching(layout, symbol) >= layout.counts.get(symbol, 0) >= 12
        )
        is_as_typed = format_name == "sketch" and layout.style == "plain" and not layout.header.has_size
        if is_as_typed and not is_clear and looks_like_ground(layout, symbol):
            readings = [{symbol: each} for each in ("floor" if "#" in layout.symbols else "wall", role)]
            cause = f"{symbol} could be {listed([readings[0][symbol], f'a {role}'], 'or')} here"
            raise Doubt(f"{cause}; give {listed(list(map(as_flag, readings)), 'or')}", readings[0])
    return maze
