from pathlib import Path

import pytest

from maze_viz import load, solve
from maze_viz.mazegen import MazeGenerator, MazeGeneratorError, Wall


def closed(generator):
    return sum(cell == 15 for row in generator.maze for cell in row)


def loops(generator):
    passages = sum((not cell.e) + (not cell.s) for row in generator.maze for cell in row)
    return passages - (generator.width * generator.height - closed(generator)) + 1


@pytest.mark.parametrize("algorithm", [None, "recursive_backtracker", "prims"])
def test_the_first_spelling(algorithm):
    generator = MazeGenerator(width=12, height=9, entry=(0, 0), exit=(11, 3), seed=4, algorithm=algorithm)
    generator.generate()
    assert (closed(generator), loops(generator)) == (18, 0)
    assert [len(row) for row in generator.get_cells()] == [12] * 9
    assert generator.get_cell(11, 0).walls & Wall.NORTH and generator.get_cell(11, 0).walls & Wall.EAST
    assert generator.to_hex_string().split()[2][5] == f"{generator.get_cell(5, 2).walls:X}"
    solution = generator.solve()
    assert solution.found
    assert (solution.path[0], solution.path[-1]) == ((0, 0), (11, 3))
    assert solution.length == len(solution.directions) == len(solution.path) - 1
    for (x, y), letter in zip(solution.path, solution.directions, strict=False):
        assert not getattr(generator.get_cell(x, y), letter.lower())


def test_the_second_spelling_is_ready_at_once_and_is_the_default():
    generator = MazeGenerator()
    assert len(generator.maze) == 15
    assert generator.maze_entry == (0, 0)
    assert generator.maze_exit == (14, 14)
    assert closed(generator) == 0
    assert loops(generator) >= 2
    generator.export("out.txt")
    assert Path("out.txt").read_text("ascii").splitlines()[-3:] == ["0,0", "14,14", generator.shortest_path]
    assert solve(load("out.txt")).cost == len(generator.shortest_path)


def test_seeds():
    generator = MazeGenerator(size=(8, 6), entry_cell=(1, 1), exit_cell=(2, 5), perfect=True, seed=0, algorithm="IB")
    first = generator.maze
    generator.generate(seed=1)
    assert generator.maze != first
    generator.generate()
    assert generator.maze == first


def test_a_pattern_is_centred():
    generator = MazeGenerator(size=(6, 5), pattern=[(0, 0), (1, 0)])
    assert [(cell.x, cell.y) for row in generator.maze for cell in row if cell == 15] == [(2, 2), (3, 2)]
    assert closed(MazeGenerator(5, 5)) == 0


@pytest.mark.parametrize(
    "options",
    [
        {"size": (3, 3), "pattern": [(0, 0), (4, 0)]},
        {"size": (5, 5), "pattern": [(0, 0)], "entry_cell": (2, 2)},
        {"size": (7, 7), "pattern": [(1, 0), (0, 1), (2, 1), (1, 2)]},
    ],
)
def test_a_bad_pattern(options):
    with pytest.raises(MazeGeneratorError):
        MazeGenerator(**options)


@pytest.mark.parametrize(
    "options",
    [
        {"width": 0, "height": 3},
        {"width": 3},
        {"size": (2.5, 3)},
        {"entry_cell": (15, 0)},
        {"exit_cell": (-1, 0)},
        {"size": "ab"},
    ],
)
def test_a_bad_size_entry_or_exit(options):
    with pytest.raises(ValueError, match=r"size|cells|outside"):
        MazeGenerator(**options)
