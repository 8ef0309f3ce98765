"""The compiled loops against the plain ones, and when Numba is loaded."""

import random
import threading
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import generate, save
from maze_viz.core.algorithms import CLASSIC
from maze_viz.core.settings import DISTANCE_HEURISTICS
from maze_viz.worlds.maze.compiled import loader as loading
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.moves import MoveGraph
from maze_viz.worlds.maze.optimum import distances, proof
from maze_viz.worlds.maze.optimum.distances import Dijkstra
from maze_viz.worlds.maze.runs import searching
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.task import RouteTask
from tests.support.commands import python
from tests.support.examples import examples
from tests.support.mazes import mazes
from tests.support.timelines import everything_in


@pytest.fixture(scope="module")
def kernel():
    pytest.importorskip("numba")
    from maze_viz.worlds.maze.compiled import best_first

    return best_first


@contextmanager
def compiled(is_wanted):
    with mock.patch.object(loading.loader, "is_worth_it", return_value=is_wanted):
        yield


def field(side):
    return Maze(Grid.blank(side, side), (0, 0), ((side - 1, side - 1),))


def test_the_compiled_loops_give_what_the_plain_ones_give(kernel):
    """These are one test, so that only one of pytest's workers waits for the compiler."""
    assert loading.Loader().is_worth_it(MoveGraph(field(700)))
    searches_write_the_same_timeline(kernel)
    distances_and_routes_are_the_same()
    with_items = generate(30, 30, seed=1, generator="terrain", waypoints=3, bonuses=3, teleports=2)
    with compiled(False):
        plain = proof.prove(RouteTask(with_items))
    with compiled(True), mock.patch.object(proof, "THREADS_FROM", 0), mock.patch.object(proof.loader, "is_loaded", 1):
        assert proof.prove(RouteTask(with_items)) == plain
    for name in ("dfs", "weighted-astar"):  # The frontier outgrows its first array, and rounding errors add up.
        maze = generate(30, 30, seed=1, generator="terrain").using(algorithm=name, diagonal=True, heuristic="euclidean")
        assert_same_timeline(kernel, maze, steps_a_batch=20, tuned_from=0)


@examples(300)
@given(
    mazes(largest=12),
    st.sampled_from([*CLASSIC, "weighted-astar"]),
    st.sampled_from(["optimal", "greedy"]),
    st.sampled_from(DISTANCE_HEURISTICS),
    st.booleans(),
)
def searches_write_the_same_timeline(kernel, maze, algorithm, plan, heuristic, count_goal):
    settings = {"algorithm": algorithm, "plan": plan, "heuristic": heuristic, "count_goal": count_goal}
    assert_same_timeline(kernel, maze.using(teleport_heuristic="ignore", **settings), steps_a_batch=7, tuned_from=10**9)


def assert_same_timeline(kernel, maze, steps_a_batch, tuned_from):
    with compiled(False), mock.patch.object(searching, "TUNED_FROM", tuned_from):
        plain = MazeRun.complete(maze)
    with (
        compiled(True),
        mock.patch.object(searching, "TUNED_FROM", 0),
        mock.patch.object(kernel, "STEPS_A_BATCH", steps_a_batch),
        mock.patch.object(kernel, "standard_search", wraps=kernel.standard_search) as search,
    ):
        quick, counted = MazeRun.complete(maze), MazeRun(maze, plain.proof)
        counted.timeline.may_only_count = True
        assert (counted.finish(), counted.timeline.expansions()) == (plain.finish(), plain.timeline.expansions())
    assert counted.timeline.generated == plain.timeline.generated
    assert search.called == any(leg.start not in leg.targets for leg in plain.timeline.legs)
    assert everything_in(quick.timeline) == everything_in(plain.timeline)
    assert quick.verdict == plain.verdict


@examples(300)
@given(mazes(largest=12), st.booleans(), st.integers(0, 2**32))
def distances_and_routes_are_the_same(maze, backward, seed):
    graph, rng = MoveGraph(maze), random.Random(seed)
    floor = np.flatnonzero(maze.grid.costs).tolist()
    sources, *questions = (rng.choices(floor, k=rng.randint(1, 3)) for _ in range(4))

    def answers(is_compiled):
        with compiled(is_compiled), mock.patch.object(distances, "CELLS_A_CHECK", 5):
            dijkstra = Dijkstra(graph, sources, backward=backward)
            nearest = [dijkstra.distance_to(targets) for targets in questions]
            return nearest, dijkstra.everywhere().tolist(), [dijkstra.route_to(cell) for cell in floor]

    assert answers(True) == answers(False)


@pytest.fixture
def loader():
    """A new one, which only pretends to import."""
    with mock.patch.object(loading, "import_module") as import_module:
        import_module.return_value.config.DISABLE_JIT = False
        yield loading.Loader()


def test_it_is_loaded_for_a_large_maze_and_then_serves_smaller_ones(loader):
    worth = [loader.is_worth_it(MoveGraph(field(side))) for side in (20, 100, 700, 100, 20)]
    assert worth == [False, False, True, True, False]


def test_it_is_loaded_once_the_work_on_smaller_mazes_adds_up(loader):
    graph = MoveGraph(field(512))
    assert [loader.is_worth_it(graph) for _ in range(7)] == [False] * 5 + [True] * 2
    assert loading.Loader().is_worth_it(graph, passes=25)


def test_the_windows_loop_never_loads_it_but_a_job_does(loader):
    graph = MoveGraph(field(700))
    with loader.sparing_this_thread():
        assert not loader.is_worth_it(graph)
        (job := threading.Thread(target=loader.is_worth_it, args=[graph])).start()
        job.join()
        assert loader.is_worth_it(graph)


@pytest.mark.parametrize("error", [ImportError, OSError, RuntimeError])
def test_where_it_cannot_be_loaded_the_plain_loops_run(loader, monkeypatch, error):
    loading.import_module.side_effect = error
    monkeypatch.setattr(loading, "LOADS_AT_ONCE", 2000)
    for module in (searching, distances):
        monkeypatch.setattr(module, "loader", loader)
    run = MazeRun.complete(field(50))
    assert (run.finish().cost, run.proof.cost, loading.import_module.call_count) == (98, 98, 1)


def test_one_solve_of_512_by_512_does_not_load_it():
    save(field(512), "big.maze")
    script = "import sys, maze_viz; print(maze_viz.solve(maze_viz.load('big.maze')).cost, 'numba' in sys.modules)"
    assert python(script).out.split() == ["1022", "False"]


SOLVE = """
import sys
from maze_viz.cli import run
from maze_viz.worlds.maze.compiled import loader
loader.LOADS_AT_ONCE = {cells}
run(["solve", "field.maze", "field.maze", "--json"])
print(loader.loader.is_loaded)
"""


@pytest.mark.parametrize(("cells", "notes"), [(2000, 1), (400_000, 0)])
def test_without_numba_a_maze_that_would_gain_gets_one_line_on_how(cells, notes):
    save(field(50), "field.maze")
    done = python("import sys; sys.modules['numba'] = None" + SOLVE.format(cells=cells))
    assert done.out.count('"cost": 98') == 2 and done.out.split()[-1] == "False"
    assert len(done.err.splitlines()) == done.err.count("pip install numba") == notes


def test_a_damaged_cache_is_made_anew(monkeypatch):
    pytest.importorskip("numba")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(Path("cache").resolve()))
    save(field(50), "field.maze")
    whole = python(SOLVE.format(cells=2000))
    compiled_code = list(Path("cache").rglob("*.nbc"))
    for path in compiled_code:  # It still unpickles, so Numba itself would run it.
        data = path.read_bytes()
        path.write_bytes(data[:1000] + bytes(3000) + data[4000:])
    assert compiled_code and whole.out.split()[-1] == "True"
    assert python(SOLVE.format(cells=2000)) == whole
