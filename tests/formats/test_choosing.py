"""Which format a file is read in. The cases' answers come from networkx or a separate checker."""

import csv
import random
import shlex
from dataclasses import replace

import numpy as np
import pytest

from maze_viz import MazeError, graph, load
from maze_viz.formats import FORMATS, read_file, write_file
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze
from tests.support.commands import FIXTURES
from tests.support.examples import TIMES
from tests.support.graphs import children
from tests.support.mazes import sketch_file
from tests.support.puzzles import FINITE, random_puzzle

CASES = FIXTURES / "files" / "more"
WRITERS = [(row.name, ending) for row in FORMATS.values() for ending in row.writers]


@pytest.mark.parametrize(
    "case",
    list(csv.DictReader((CASES / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")),
    ids=lambda case: f"{case['file']} {case['answer']}",
)
def test_the_cases(cli, case, monkeypatch):
    monkeypatch.chdir(CASES)
    row = cli(*shlex.split(case["command"]), case["file"], "--json").json
    asks = row.get("error", "").endswith("give --undirected or --directed")
    assert ("ask" if asks else "error" if "error" in row else str(row["cost"])) == case["answer"].split()[0]


def any_maze(rng):
    """Of any size and density, with or without a border, a start, an end and many items."""
    width, height = (rng.choice((1, 2, 3, 3, 4, rng.randint(5, 12), rng.randint(20, 40))) for _ in "wh")
    share, dearest = rng.choice((0, 0.2, 0.5, 0.9)), rng.choice((1, 1, 9))
    costs = np.array([[(rng.random() >= share) * rng.randint(1, dearest) for _ in range(width)] for _ in range(height)])
    costs = np.pad(costs, rng.choice((0, 1)))
    cells = [(x, y) for y in range(len(costs)) for x in range(costs.shape[1])]
    rng.shuffle(cells)
    counts = [rng.random() < 0.85, rng.choice((0, 1, 1, 1, 3)), *(rng.choice((0, 0, 0, 2, 26, 70)) for _ in "bwt")]
    start, ends, bonuses, waypoints, pads = ([cells.pop() for _ in range(min(count, len(cells)))] for count in counts)
    for x, y in (*start, *ends, *bonuses, *waypoints, *pads):
        costs[y, x] = 1
    walls = np.array([rng.choices((0, 2, 4, 6), k=costs.shape[1]) for _ in costs]) if rng.random() < 0.15 else None
    teleports = tuple(zip(pads[::2], pads[1::2], strict=False))
    bonuses = [(cell, -rng.choice((5, 5, 1, 12))) for cell in bonuses]
    return Maze(Grid(costs, walls), start[0] if start else None, ends, bonuses, waypoints, teleports)


def any_graph(rng):
    pool = rng.choice(
        (list("0129"), list("SGxX#.*"), [str(number) for number in range(60)], ["from", "to", "start", "END"])
    )
    edges = [(*rng.choices(pool, k=2), rng.choice((0, 1, 1, 2, 9, 2.5))) for _ in range(rng.choice((0, 1, 2, 3, 90)))]
    return replace(graph(edges, directed=rng.random() < 0.5), warnings=())


def any_puzzle(rng):
    return random_puzzle(rng.choice(list(FINITE)), rng)[0]


@pytest.mark.parametrize(("name", "ending"), WRITERS)
def test_whatever_is_written_is_recognised_and_read_back(name, ending):
    written = 0
    for seed in range((12 if ending == ".xlsx" else 60) * TIMES):
        world = {"maze": any_maze, "graph": any_graph, "puzzle": any_puzzle}[FORMATS[name].kind](
            random.Random(f"{name} {ending} {seed}")
        )
        try:
            write_file(world, path := f"{seed}{unhelpful_ending(seed, ending)}", name, force=True)
        except MazeError as error:
            assert "cannot show this maze" in str(error) or "needs a start and an end" in str(error)
            continue
        written += 1
        back = read_file(path)[0]
        assert back == load(path, format=name), seed
        assert world.kind != "graph" or (children(back), back.is_direction_assumed) == (children(world), False)
    assert written > 5


def unhelpful_ending(seed, ending):
    """The ending must not be what tells, unless it picks the writer."""
    return ending if seed % 2 or ending in (".csv", ".tsv", ".xlsx", ".bmp", ".gif") else ".dat"


@pytest.mark.parametrize("count", [1, 9, 24, 25, 26, 60, 199])
def test_a_lab_file_with_many_points_is_no_edge_list(count):
    points = [f"1 {2 + index} {-(index % 7)}" for index in range(count)]
    wall = "x" * (count + 3)
    maze, file_format = read_file(sketch_file(str(count), *points, wall, "xS" + "+" * count, wall))
    assert (file_format.name, len(maze.waypoints) + len(maze.bonuses), maze.warnings) == ("hcmus", count, ())


def test_a_square_of_bits_is_a_graph_or_a_maze_as_the_start_shows(cli):
    path = sketch_file("0 1 0 0", "0 0 1 0", "0 0 0 1", "0 0 0 0")
    assert cli("solve", path, "--start", "0", "--end", "3", "--json").json["cost"] == 3
    assert cli("solve", path, "--start", "0,0", "--end", "3,3", "--json").json["cost"] == 6
    assert "give --format adjacency or --format grid" in cli("check", path).error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A B 1\nB C 1\nC D one\nD E 1", "line 3: 'C D one' is not understood; write an edge"),
        ("0 1 4\n1 2 5\n2 3 6 7\n3 4 8", "line 3: the row has 4 fields"),
        ("S: A 1, B 2\nA: B 3 4\nB: G 1", "line 2: .* write a node's edges as"),
    ],
)
def test_a_broken_graph_gets_no_advice_about_mazes(text, message):
    with pytest.raises(MazeError, match=message):
        load(sketch_file(text))
