"""A* from an array to a route, with its timeline recorded, against four libraries."""

import random
from unittest import mock

import networkx as nx
import numpy as np
import pyastar2d
import tcod.path
from pathfinding.core.grid import Grid as PeerGrid
from pathfinding.finder.a_star import AStarFinder

from benchmarks.measure import report, sample, seconds, times_faster
from maze_viz import generate, load
from maze_viz.worlds.maze.compiled.loader import loader
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.runs.run import MazeRun

SIDE = 512


def run() -> None:
    loader.load()
    maze = np.pad(generate(255, 255, seed=1, generator="wilson", blocks=True).grid.costs, (0, 1))
    rng = random.Random(1)
    scattered = np.array([[rng.random() > 0.25 for _ in range(SIDE)] for _ in range(SIDE)], np.uint8)
    scattered[:3, :3] = scattered[-5:, -5:] = 1
    for name, floor in (("maze", maze), ("random map", scattered)):
        compare(name, floor, (1, 1), (SIDE - 3, SIDE - 3))
    for scenarios in filter(None, map(sample, ["maze512-1-0.map.scen", "random512-10-0.map.scen"])):
        longest = scenarios.read_text("utf-8").splitlines()[-1]
        start_x, start_y, end_x, end_y = map(int, longest.split()[4:8])
        path = scenarios.with_suffix("")
        compare(path.stem, load(path).grid.costs, (start_x, start_y), (end_x, end_y))


def compare(name: str, floor: np.ndarray, start: tuple[int, int], end: tuple[int, int]) -> None:
    def new_run() -> MazeRun:
        return MazeRun(Maze(Grid(floor), start, (end,)), None)

    def ours(run: MazeRun) -> int:
        return len(run.finish().route)

    def pathfinding(grid: PeerGrid) -> int:
        return len(AStarFinder().find_path(grid.node(*start), grid.node(*end), grid)[0])

    def networkx() -> int:
        graph = nx.grid_2d_graph(SIDE, SIDE)
        graph.remove_nodes_from(map(tuple, np.argwhere(floor.T == 0).tolist()))
        return len(nx.astar_path(graph, start, end, lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1])))

    def with_tcod() -> int:
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=floor.T, cardinal=1, diagonal=0))
        finder.add_root(start)
        return len(finder.path_to(end))

    def with_pathfinding() -> int:
        return pathfinding(PeerGrid(matrix=floor.tolist()))

    peers = {
        "pathfinding": (with_pathfinding, 25),
        "networkx": (networkx, 8),
        "tcod (compiled)": (with_tcod, 1),
        "pyastar2d (compiled)": (
            lambda: len(pyastar2d.astar_path(np.where(floor.T, 1, np.inf).astype("f4"), start, end)),
            None,
        ),
    }
    finished = new_run()
    length, own = ours(finished), seconds(lambda: ours(new_run()), 5)
    report(f"{name}: ours, {finished.timeline.length:,} expansions", own, "s")
    for peer, (work, target) in peers.items():
        assert work() == length, f"{peer} disagrees"
        report(f"{name}: against {peer}", times_faster(lambda: ours(new_run()), work), "×", least=target)
    grids, runs = [PeerGrid(matrix=floor.tolist()) for _ in range(5)], [new_run() for _ in range(5)]
    next_grid, next_run = iter(grids).__next__, iter(runs).__next__  # The lists keep freeing them out of the timing.
    alone = times_faster(lambda: ours(next_run()), lambda: pathfinding(next_grid()), len(runs))
    report(f"{name}: against pathfinding, the search alone", alone, "×", least=2)
    with mock.patch.object(loader, "is_worth_it", return_value=False):
        plain = times_faster(lambda: ours(new_run()), with_pathfinding)
        report(f"{name}: without Numba, against pathfinding", plain, "×", least=2)
