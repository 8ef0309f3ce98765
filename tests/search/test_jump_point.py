"""Jump point search against networkx and published lengths. `teaching/test_listings.py` checks each of its steps."""

import random
from dataclasses import replace
from unittest import mock

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import generate, load, save, solve
from maze_viz.animations.search import SearchAnimation
from maze_viz.draw.scene import Display
from maze_viz.explain.guarantee import guarantee
from maze_viz.explain.narration import narrate
from maze_viz.explain.trace import entry
from maze_viz.worlds.maze.heuristics import TableEstimate
from maze_viz.worlds.maze.runs.run import MazeRun
from tests.support import oracle
from tests.support.commands import MAPS, SAMPLES, needs_samples
from tests.support.examples import examples
from tests.support.mazes import SWAMP, level, mazes, sketch

ROOM = sketch("S.....", "...#..", "...#.E", algorithm="jps", diagonal=True)


@examples(300)
@given(mazes(largest=12, diagonal=True, algorithm="jps"), st.sampled_from(["octile", "chebyshev", "zero", "manhattan"]))
def test_it_finds_the_cheapest_route_among_blocks_thin_walls_and_items(maze, heuristic):
    maze = replace(level(maze), teleports=()).using(heuristic=heuristic)
    result, best = solve(maze), oracle.optimum(maze)
    assert (result.found, result.warnings) == (best is not None, [])
    if result.found:
        assert result.cost == pytest.approx(oracle.price(maze, result.path))
        assert result.cost == pytest.approx(best) or heuristic == "manhattan"


def test_an_admissible_but_inconsistent_heuristic_is_enough():
    rng, reopened = random.Random(1), 0
    for seed in range(15):
        maze = generate(16, 16, seed=seed, generator="scatter").using(diagonal=True, algorithm="jps")
        true = nx.multi_source_dijkstra_path_length(oracle.graph(maze).reverse(), maze.ends)
        h = [true.get((x, y), 0) * rng.choice([0, 1]) for y in range(maze.height) for x in range(maze.width)]
        with mock.patch("maze_viz.worlds.maze.runs.legs.estimate", return_value=TableEstimate(h)):
            run = MazeRun.complete(maze)
        assert run.finish().cost == pytest.approx(true.get(maze.start))
        reopened += ("reopened", "cheaper") in run.timeline.codes
    assert reopened


@needs_samples
@pytest.mark.parametrize(("name", "count"), [("arena", 160), ("den312d", 320)])
def test_it_matches_every_published_scenario(name, count):
    path = SAMPLES / "movingai" / f"{name}.map.scen"
    maze, scenarios = load(path), [line.split()[4:] for line in path.read_text("utf-8").splitlines()[1:] if line]
    assert len(scenarios) == count
    for *ends, length in scenarios:
        x, y, to_x, to_y = map(int, ends)
        run = MazeRun(replace(maze, start=(x, y), ends=((to_x, to_y),)).using(algorithm="jps"), None)
        assert (run.finish().cost, run.warnings) == (pytest.approx(float(length), abs=0.001), [])


def test_a_step_shows_and_tells_its_scans_and_jumps():
    run = MazeRun.complete(ROOM)
    board, playhead = SearchAnimation([run]).scene(1, Display()).panes[0].board, run.playhead()
    assert sorted(run.graph.cells(scan.tolist()) for scan in board.scans) == [
        [(0, 0), (0, 2)],
        [(0, 0), (1, 1), (1, 2)],
        [(0, 0), (1, 1), (2, 1)],
        [(0, 0), (2, 2)],
        [(0, 0), (4, 0)],
    ]
    assert run.graph.cells(np.ravel(board.jumps).tolist()) == [(0, 0), (4, 0)]
    playhead.seek(1)
    assert narrate(run, playhead).endswith("stops at (4, 0), where a wall forces a neighbour. Adds (4, 0).")
    assert run.expanded_places() == [(0, 0), (4, 0), (5, 1), (5, 2)]


def test_a_sum_that_rounding_spoils_is_not_called_equal():
    run = MazeRun.complete(load(MAPS / "jump-points.maze"))
    playhead = run.playhead()
    playhead.seek(5)
    assert "f = 7.07 + 11.41 ≈ 18.49" in narrate(run, playhead)
    assert entry(run, playhead, playhead.node) == "(6, 7) [18.49≈7.07+11.41]"


@pytest.mark.parametrize(
    ("maze", "needs"),
    [
        (ROOM.using(diagonal=False), "diagonal moves"),
        (sketch(*SWAMP, diagonal=True), "ground of one cost"),
        (sketch("Sa#aE", diagonal=True), "a maze without teleports"),
    ],
)
def test_where_it_cannot_jump_it_says_so_and_runs_as_astar(maze, needs):
    result = solve(maze, algorithm="jps", trace=True)
    assert result.order == solve(maze, algorithm="astar", trace=True).order
    assert result.warnings == [f"jump point search needs {needs}, so here it makes no jumps and runs as A*"]
    assert f"needs {needs}" in guarantee(MazeRun.complete(maze.using(algorithm="jps")), None).detail


def test_a_maze_that_names_it_is_saved_in_the_version_that_has_it(scratch):
    save(ROOM, "a.maze")
    assert (scratch / "a.maze").read_text("utf-8").startswith("maze-viz 3\n")
    assert load("a.maze").settings.algorithm == "jps"
