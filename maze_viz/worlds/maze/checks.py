"""Describing a maze, and listing what is wrong with it."""

import numpy as np

from maze_viz.explain.report import Report
from maze_viz.text import counted, listed, number
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.optimum.distances import Dijkstra
from maze_viz.worlds.maze.optimum.proof import prove
from maze_viz.worlds.maze.regions import count_loops, regions
from maze_viz.worlds.maze.task import RouteTask


def check_maze(maze: Maze) -> Report:
    """A fault stops the maze from being solved as drawn; a remark is only worth knowing."""
    grid = maze.grid
    region_count = count_regions(grid)
    pads = len(maze.teleports)
    items = [
        counted(len(maze.bonuses), "bonus", "bonuses"),
        counted(len(maze.waypoints), "waypoint"),
        counted(pads, "teleport"),
    ]
    report = Report(
        {
            "size": f"{maze.width}x{maze.height}, {'thin walls' if grid.thin else 'blocks'}",
            "mode": maze.mode,
            "items": listed(items),
            "floor cells": f"{np.count_nonzero(grid.costs):,}",
            "regions": f"{region_count:,}",
            "loops": f"{count_loops(grid, region_count):,}",
            "dead ends": f"{np.count_nonzero(np.bitwise_count(grid.exits) == 1):,}",
        }
    )
    if maze.missing:
        report.faults.append(f"there is no {maze.missing}")
        return report
    task = RouteTask(maze)
    proof = prove(task)
    if proof.obstacle:
        report.faults.append(f"no route from {maze.start}: {proof.obstacle}")
    elif proof.proven and proof.cost is not None:
        report.facts["cheapest route"] = number(proof.cost)

    cut_off = np.isinf(Dijkstra(task.graph, [task.start]).everywhere()).reshape(grid.costs.shape) & (grid.costs > 0)
    for kind, (x, y) in maze.pieces():
        if cut_off[y, x] and not (kind == "pad" and task.graph.forced):
            (report.remarks if proof.obstacle == "" else report.faults).append(f"the {kind} {x, y} cannot be reached")
    if cut_off.any():
        report.remarks.append(f"{cells_in_words(cut_off, 'floor cell')} cannot be reached from the start")
    return report


def count_regions(grid: Grid) -> int:
    labels = regions(grid).ravel()
    return int(np.count_nonzero((labels == np.arange(len(labels))) & (grid.costs.ravel() > 0)))


def cells_in_words(mask: np.ndarray, noun: str) -> str:
    ys, xs = np.nonzero(mask)
    return named_cells(list(zip(xs[:8].tolist(), ys[:8].tolist(), strict=True)), noun, len(xs))


def named_cells(cells: list[Cell], noun: str, total: int = 0) -> str:
    total = total or len(cells)
    return f"{counted(total, noun)} [{', '.join(map(str, cells[:8]))}{', …' if total > 8 else ''}]"
