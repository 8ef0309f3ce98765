import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from maze_viz import MazeError, solve
from maze_viz.core.settings import Settings
from maze_viz.worlds.maze import edits
from maze_viz.worlds.maze.moves import MoveGraph
from maze_viz.worlds.maze.regions import regions
from tests.support import oracle
from tests.support.mazes import mazes, sketch


@given(mazes())
def test_successors_and_predecessors_follow_the_rules(maze):
    graph, expected = MoveGraph(maze), oracle.graph(maze)
    for cell in expected:
        moves = [(graph.cell(to), cost) for to, cost in graph.successors(graph.index(cell))]
        assert moves == list(oracle.moves(maze, cell).items())
        here = graph.index(cell)
        assert [(graph.cell(here + offset), cost) for offset, cost in graph.moves[here]] == moves
        into = {graph.cell(source): cost for source, cost in graph.predecessors(graph.index(cell))}
        assert into == {source: edge["weight"] for source, edge in expected.pred[cell].items()}
        assert {graph.cell(here + offset): cost for offset, cost in graph.moves_back[here]} == into


@given(mazes(mode="normal", largest=12))
def test_regions_are_the_connected_components(maze):
    labels = regions(maze.grid)
    for component in nx.weakly_connected_components(oracle.graph(maze)):
        assert {(x, y) for y, x in np.argwhere(labels == labels[min(component)[::-1]])} == component


@given(mazes(mode="normal", diagonal=False))
def test_blocks_for_thin_walls_double_every_distance(maze):
    flat = edits.paint(maze, oracle.graph(maze), 1)
    cost = solve(flat).cost
    assert solve(edits.to_blocks(flat)).cost == (cost and 2 * cost)


def test_a_maze_is_a_value():
    maze = sketch("S.E")
    walled = edits.paint(maze, [(1, 0)], 0)
    assert (maze.cost((1, 0)), walled.cost((1, 0))) == (1, 0)
    assert edits.erase(walled, [(1, 0)]) == maze != walled
    with pytest.raises(ValueError, match="read-only"):
        maze.grid.costs[0, 0] = 0


@pytest.mark.parametrize(
    ("row", "mode"),
    [("SE", "normal"), ("S+E", "bonus"), ("S*E", "intermediate"), ("SaaE", "teleport"), ("S+*E", "mixed")],
)
def test_the_items_imply_the_mode(row, mode):
    assert sketch(row).mode == mode


def test_resizing_keeps_the_start_and_end_and_drops_a_teleport_whole():
    assert edits.resize(sketch("Sa#.a", "+###E"), 3, 3) == sketch("S.#", "+#E", "...")


@pytest.mark.parametrize(
    "bad",
    [
        {"order": "NNSW"},
        {"teleport_cost": 10},
        {"weight": 0.5},
        {"weight": float("nan")},
        {"time_limit": -1},
        {"plan": "x"},
    ],
)
def test_bad_settings_are_refused(bad):
    with pytest.raises(MazeError):
        Settings(**bad)
