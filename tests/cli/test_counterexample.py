import pytest

from maze_viz import load, solve
from maze_viz.exercises import counterexample
from maze_viz.worlds.maze.simpler import simpler
from tests.support import oracle


@pytest.mark.parametrize(
    "options",
    [
        "-a dfs",
        "-a greedy",
        "-a bfs",
        "-a weighted-astar",
        "--diagonal --heuristic manhattan",
        "--teleport-heuristic ignore",
        "--teleport-heuristic one-jump",
        "--plan greedy --mode bonus",
        "--plan greedy",
    ],
)
def test_a_counterexample_is_real_and_nothing_more_can_go(cli, options):
    assert cli("counterexample", *options.split(), "-o", "found.maze").status == 0
    maze = load("found.maze")
    assert solve(maze).cost > oracle.optimum(maze) + 1e-6
    assert maze.width * maze.height <= 30
    assert all(solve(each).cost == pytest.approx(oracle.optimum(each)) for each in simpler(maze))


def test_no_counterexample_says_how_many_were_tried(cli, monkeypatch):
    monkeypatch.setattr(counterexample, "TRIES", 700)
    monkeypatch.setattr(counterexample, "SECONDS", 600)
    done = cli("counterexample")
    assert (done.status, done.out) == (1, "No counterexample in 700 random mazes\n")
