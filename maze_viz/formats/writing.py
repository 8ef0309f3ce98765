"""From a world to a file. What a format would lose is found by reading the result back."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np

from maze_viz.core.settings import Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.files import PathLike, write_whole
from maze_viz.formats.hints import Hints, which_direction
from maze_viz.formats.reading import about, read_source
from maze_viz.formats.sheets import other_sheets
from maze_viz.formats.source import FORMAT_LINE, Source
from maze_viz.formats.table import FORMATS, Format, find_format
from maze_viz.text import listed
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.maze import edits
from maze_viz.worlds.maze.model import Maze, as_maze

_BY_ENDING = {".map": "matrix", ".xlsx": "xlsx"}  # Endings that two formats share, but one commonly means.


class WouldLose(MazeError):
    def __init__(self, path: PathLike, file_format: Format, losses: list[str]) -> None:
        self.summary = f"the {file_format.name} format cannot hold {listed(losses, 'or')}"
        super().__init__(
            f"{path}: {self.summary}; use --force to write it all the same, or save as .{file_format.kind}"
        )


def format_for(path: Path, name: str | None = None, kind: str = "maze") -> Format:
    name = name or (_BY_ENDING.get(path.suffix.lower()) if kind == "maze" else None)
    if name:
        if not (named := find_format(name, kind)).writers:
            raise MazeError(f"the {named.name} format is read only; choose another")
        if named.kind != kind:
            raise MazeError(f"the {named.name} format cannot hold a {kind}; save as .{kind}")
        return named
    rows = [row for row in FORMATS.values() if row.kind == kind]
    endings = "".join(path.suffixes[-2:]).lower(), path.suffix.lower()
    fitting = next(filter(None, ([row for row in rows if end in row.writers] for end in endings)), [])
    if len(fitting) != 1:
        names = [row.name for row in fitting or rows if row.writers]
        raise MazeError(f"the file's ending does not say which format to write; add --to with {listed(names, 'or')}")
    return fitting[0]


def write_file(
    world: World, path: PathLike, name: str | None = None, *, force: bool = False, may_replace: bool = True
) -> list[str]:
    """Write a world, and return the warnings. Unless it `may_replace`, another document needs `force`."""
    if isinstance(world, Graph) and world.is_direction_assumed:
        with about(world.source):
            raise which_direction("the list does not say whether its edges are one-way, and what is written must")
    with about(path):
        wants_a_graph = name not in (None, "puzzle", "native") or (not name and Path(path).suffix.lower() != ".puzzle")
        if not isinstance(world, Maze | Graph) and (wants_a_graph or not world.can_be_saved):
            from maze_viz.formats.puzzles.as_graph import state_graph
            from maze_viz.worlds.puzzle.model import as_open

            format_for(Path(path), name, "graph")  # A wrong ending is reported before the states are counted.
            world = state_graph(as_open(world, "that"))
        file_format = format_for(Path(path), name, world.kind)
        ending = f".{name.lower()}" if name and name.lower() in ("csv", "tsv") else Path(path).suffix.lower()
        if file_format.name == world.kind:
            data, losses, warnings = as_native(world), list[str](), list[str]()
        elif isinstance(world, Graph):
            data, losses, warnings = _encode_graph(world, file_format)
        else:
            data, losses, warnings = encode(as_maze(world, file_format.name), file_format, ending)
        if not (may_replace or force) and _holds_another(Path(path), data):
            raise MazeError("exists, and holds something else; name another file, or use --force to replace it")
    if losses and not force:
        raise WouldLose(path, file_format, losses)
    write_whole(Path(path), data)
    return warnings + ([f"left out or changed: {listed(losses)}"] if losses else [])


def as_native(world: World) -> bytes:
    """In the format that holds all of it."""
    return FORMATS[world.kind].writers[f".{world.kind}"](world)


def _holds_another(path: Path, data: bytes) -> bool:
    """Whether to write these bytes would lose anything that the file holds."""
    if not os.path.isfile(path):  # noqa: PTH113 (unlike pathlib's, it never raises)
        return False
    try:
        old, new = Source.open(path), Source(data)
        if old.data in (b"", data):
            return False
        # The first line of our own formats has the version, and a workbook holds the time when it was made.
        is_ours = all(each.find(r"maze-viz\S*\s+\d+") == 0 for each in (old, new))
        old_texts, new_texts = ([line.text for line in each.lines[is_ours:]] for each in (old, new))
        return old_texts != new_texts or (old.is_workbook and bool(other_sheets(old.data)))
    except MazeError:
        return True


def encode(maze: Maze, file_format: Format, ending: str = "") -> tuple[bytes, list[str], list[str]]:
    """The file's bytes, what it loses of the maze, and warnings."""
    write = file_format.writers.get(ending) or next(iter(file_format.writers.values()))
    warnings = []
    if maze.grid.thin and not file_format.thin_walls:
        maze = _with_gaps(edits.to_blocks(maze), file_format)
        warnings.append(f"thin walls become blocks, so the grid is {maze.width}x{maze.height} and costs change")
    data = write(_with_gaps(maze, file_format))
    workbook = file_format.writers.get(".xlsx")
    format_name = "matrix" if write is workbook else file_format.name
    try:
        back = as_maze(read_source(Source(data, hints=Hints(format_name)))[0], "a maze")
    except MazeError as error:
        raise MazeError(f"the {file_format.name} format cannot show this maze ({error}); save as .maze") from error
    if not _opens_unaided(data, back):
        heading = FORMAT_LINE + format_name
        data = workbook(back, heading) if workbook and write is workbook else f"{heading}\n".encode() + data
    if maze.title or maze.note:
        warnings.append("the title and note are not written")
    if maze.comments:
        warnings.append("the comments are not written")
    if replace(maze.settings, mode=None, **Settings().move_rules) != Settings() or maze.mode != back.mode:
        warnings.append("the mode and search settings are not written")
    return data, _losses(maze, back), warnings


def _encode_graph(graph: Graph, file_format: Format) -> tuple[bytes, list[str], list[str]]:
    data = next(iter(file_format.writers.values()))(graph)
    back = file_format.read(Source(data))
    assert isinstance(back, Graph)
    kept = {
        "its nodes that are in no edge": set(graph.nodes) == set(back.nodes),
        "the start": graph.start == back.start,
        "the goal": set(graph.goals) == set(back.goals),
        "its h": graph.h == back.h,
    }
    unwritten = {
        "the positions": graph.positions != back.positions,
        "the title": graph.title != back.title,
        "the names of the moves": graph.move_names,
        "the note": graph.note,
        "the comments": graph.comments,
        "the search settings": graph.settings != Settings(),
    }
    left_out = [part for part, lost in unwritten.items() if lost]
    losses = [part for part, same in kept.items() if not same]
    return data, losses, [f"not written: {listed(left_out)}"] if left_out else []


def changes_work(world: World, file_format: Format) -> bool:
    """Whether something that the user made is dropped or redrawn with only a warning."""
    if file_format.name == world.kind:
        return False
    if world.comments or file_format.kind != world.kind:
        return True
    if isinstance(world, Graph):
        return bool(world.note or world.move_names or (file_format.name != "dot" and (world.title or world.positions)))
    return bool(
        world.title or world.note or (as_maze(world, file_format.name).grid.thin and not file_format.thin_walls)
    )


def _opens_unaided(data: bytes, maze: Maze) -> bool:
    try:
        unaided = read_source(Source(data))[0]
        return unaided == maze and unaided.warnings == maze.warnings
    except MazeError:
        return False


def _with_gaps(maze: Maze, file_format: Format) -> Maze:
    """Move a start or end that lies just inside a closed border into it, where the format looks for them."""
    for kind, (x, y) in maze.pieces():
        if kind not in file_format.gaps or (x, y) in maze.grid.border_gaps():
            continue
        west, east = (x == 1, (0, y)), (x == maze.width - 2, (x + 1, y))
        sides = [west, east] if kind == "start" else [east, west]
        sides += [(y == 1, (x, 0)), (y == maze.height - 2, (x, y + 1))]
        if gap := next((cell for beside, cell in sides if beside and not maze.cost(cell)), None):
            maze = edits.move(maze, kind, (x, y), gap)
    return maze


def _losses(maze: Maze, back: Maze) -> list[str]:
    same_walls = np.array_equal(maze.grid.exits, back.grid.exits)
    moved = maze.start != back.start or maze.ends != back.ends
    one_way = maze.settings.teleport_one_way
    pairs = [{pair if one_way else frozenset(pair) for pair in each.teleports} for each in (maze, back)]
    rules, rules_back = maze.settings.move_rules, back.settings.move_rules
    kept = {
        "its walls": same_walls or (moved and maze.grid.costs.shape == back.grid.costs.shape),
        "its terrain": np.array_equal(maze.grid.costs[maze.grid.costs > 1], back.grid.costs[back.grid.costs > 1]),
        f"the start at {maze.start}": maze.start in (None, back.start),
        f"the end at {maze.ends[0]}" if len(maze.ends) == 1 else "its ends": maze.ends == back.ends,
        "its bonuses" + "' values" * (len(maze.bonuses) == len(back.bonuses)): maze.bonuses == back.bonuses,
        "its waypoints": maze.waypoints == back.waypoints,
        "its teleports": pairs[0] == pairs[1],
        f"diagonals being {'on' if rules['diagonal'] else 'off'}": rules.pop("diagonal") == rules_back.pop("diagonal"),
        "its teleport rules": rules == rules_back or not maze.teleports,
    }
    return [part.replace("bonuses' values", "bonus values") for part, same in kept.items() if not same]
