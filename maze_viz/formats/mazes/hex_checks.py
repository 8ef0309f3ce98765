"""Checking a hex maze against the rules of the A-Maze-ing project."""

from dataclasses import replace

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.explain.report import Report
from maze_viz.formats.mazes.hexfile import HexFile
from maze_viz.worlds.maze.checks import cells_in_words, check_maze, count_regions, named_cells
from maze_viz.worlds.maze.generators.loops import LEAST_LOOPS
from maze_viz.worlds.maze.generators.shape import FORTY_TWO, centred
from maze_viz.worlds.maze.grid import ALL_SIDES, EAST, SOUTH, Cell, Grid, cells_where
from maze_viz.worlds.maze.regions import count_loops, regions


def check_hex(file: HexFile, perfect: bool | None) -> Report:
    """The A-Maze-ing assignment's rules. If `perfect` is None, a maze without loops is taken as meant to be."""
    if contradictions := file.contradictions():
        return Report({"size": "{1}x{0}".format(*file.walls.shape)}, contradictions)
    maze = file.maze()
    report = replace(check_maze(maze), remarks=[])
    faults, grid = report.faults, maze.grid
    if gaps := file.open_border():
        faults.append(f"the border is open at {named_cells(gaps, 'cell')}")
    if file.entry == file.exit:
        faults.append(f"the entry and the exit are both {file.entry}")

    pattern = _pattern_in(file, report)
    labels = regions(grid)
    unreached = labels != labels[file.entry[::-1]]
    for x, y in pattern:
        unreached[y, x] = False
    if unreached.any():
        faults.append(f"{cells_in_words(unreached, 'cell')} outside the pattern cannot be reached")
    if (areas := _open_areas(grid)).any():
        faults.append(f"{cells_in_words(areas, 'open 3x3 area')}, by the top left cell")

    loops = count_loops(grid, count_regions(grid))
    perfect = not loops if perfect is None else perfect
    report.facts["judged as"] = "PERFECT=True" if perfect else "PERFECT=False"
    if perfect and loops:
        faults.append(f"a perfect maze has no loops, and this has {loops:,}")
    elif not perfect:
        faults += _imperfect_faults(grid, loops)
    if file.path is None:
        faults.append("the shortest path is missing from the last line")
    elif fault := file.path_fault(maze):
        faults.append(fault)
    return report


def _pattern_in(file: HexFile, report: Report) -> list[Cell]:
    """The cells of the 42. Where the size leaves no exact middle, either rounding will do."""
    height, width = file.walls.shape
    closed = file.walls == ALL_SIDES
    try:
        cells = centred(FORTY_TWO, width, height)
    except MazeError:
        return []
    shifts = [(dx, dy) for dx in range(2 - width % 2) for dy in range(2 - height % 2)]
    placings = [[(x + dx, y + dy) for x, y in cells] for dx, dy in shifts]
    if found := next((cells for cells in placings if all(closed[y, x] for x, y in cells)), None):
        return found
    if any(file.entry in cells or file.exit in cells for cells in placings):
        report.remarks.append("the 42 is left out, since it would cover the entry or the exit")
        return []
    still_open = [(x, y) for x, y in cells if not closed[y, x]]
    report.faults.append(f"there is no centred 42 of closed cells: {named_cells(still_open, 'cell')} should be closed")
    return cells_where(closed)  # They are some other pattern, and one fault says that.


def _open_areas(grid: Grid) -> np.ndarray:
    east, south = grid.exits & EAST > 0, grid.exits & SOUTH > 0
    rows, columns = max(0, grid.height - 2), max(0, grid.width - 2)
    areas = np.ones((rows, columns), bool)
    for across in range(3):
        for along in range(2):
            areas &= east[across : across + rows, along : along + columns]
            areas &= south[along : along + rows, across : across + columns]
    return areas


def _imperfect_faults(grid: Grid, loops: int) -> list[str]:
    faults = []
    unwalled = Grid(grid.costs)
    if loops < min(LEAST_LOOPS, count_loops(unwalled, count_regions(unwalled))):
        faults.append(f"an imperfect maze has at least {LEAST_LOOPS} loops, and this has {loops}")
    right, bottom = grid.width - 1, grid.height - 1
    if closed := [cell for cell in {(0, 0), (right, 0), (0, bottom), (right, bottom)} if not grid.cost(cell)]:
        faults.append(f"{named_cells(sorted(closed), 'corner')} should be open")
    if not grid.costs[bottom // 2 : grid.height // 2 + 1, right // 2 : grid.width // 2 + 1].any():
        faults.append(f"the centre cell {right // 2, bottom // 2} should be open")
    avoidable = (np.bitwise_count(grid.exits) == 1) & (np.bitwise_count(unwalled.exits) > 1)
    if avoidable.any():
        faults.append(f"{cells_in_words(avoidable, 'dead end')} could be avoided, as an imperfect maze must")
    return faults
