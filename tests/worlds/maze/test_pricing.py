import pytest

from maze_viz.worlds.maze.moves import MoveGraph
from maze_viz.worlds.maze.pricing import IllegalRoute, price
from tests.support.mazes import sketch


@pytest.mark.parametrize(
    ("route", "forced"),
    [
        ([0, 2], False),
        ([0, 0], False),
        ([5, 0], False),
        ([1, 2, 3], False),
        ([0, 1, 2], True),
        ([0, 1], True),
        ([1, 4], True),
    ],
)
def test_pricing_refuses_an_illegal_route(route, forced):
    with pytest.raises(IllegalRoute):
        price(MoveGraph(sketch("Sa.#aE", teleport_forced=forced)), route, {})
