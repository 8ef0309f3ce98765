import hashlib
import random
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image

from maze_viz import MazeError, generate, solve
from maze_viz.formats.mazes import hexfile, native
from maze_viz.worlds.maze.generators import GENERATORS, Recipe, make, recipe
from maze_viz.worlds.maze.generators.shape import FORTY_TWO
from tests.support import oracle
from tests.support.examples import examples
from tests.support.mazes import sketch_file

CARVERS = [name for name, row in GENERATORS.items() if not row.open_field]


@st.composite
def recipes(draw):
    width, height, seed = draw(st.integers(1, 13)), draw(st.integers(1, 11)), draw(st.integers(0, 10**6))
    rng = random.Random(seed)
    mask = np.array([[rng.random() < 0.8 for _ in range(width)] for _ in range(height)])
    shape = draw(st.sampled_from([{}, {"mask": mask}, {"pattern": FORTY_TWO}]))
    assume(
        (mask[1:] & mask[:-1]).any() or (mask[:, 1:] & mask[:, :-1]).any() if "mask" in shape else width * height > 1
    )
    return {"width": width, "height": height, "seed": seed, **shape}


@pytest.mark.parametrize("perfect", [True, False])
@pytest.mark.parametrize("generator", CARVERS)
@given(recipes())
def test_a_spanning_tree_when_perfect_and_the_rules_when_not(generator, perfect, options):
    maze = make(Recipe(generator=generator, perfect=perfect, **options))
    passages = oracle.graph(maze).to_undirected()
    rooms = nx.grid_2d_graph(maze.width, maze.height)
    if "mask" in options:
        inside = rooms.subgraph(cell for cell in rooms if options["mask"][cell[::-1]])
        assert set(passages) in list(nx.connected_components(inside))
        assert len(passages) == max(map(len, nx.connected_components(inside)))
    else:
        fits = "pattern" in options and maze.width >= 9 and maze.height >= 7
        assert len(passages) == len(rooms) - 18 * fits
    assert nx.is_connected(passages)
    assert maze.start != maze.ends[0]
    if perfect:
        assert nx.is_tree(passages)
        return
    possible = rooms.subgraph(passages)
    assert len(nx.cycle_basis(passages)) >= min(2, len(nx.cycle_basis(possible)))
    assert all(passages.degree[cell] > 1 or possible.degree[cell] == 1 for cell in passages)
    for x, y in passages:
        assert passages.subgraph((x + dx, y + dy) for dx in range(3) for dy in range(3)).number_of_edges() < 12


@pytest.mark.parametrize("generator", ["scatter", "terrain"])
@examples(150)
@given(recipes())
def test_an_open_field_is_in_one_piece(generator, options):
    assert nx.is_weakly_connected(oracle.graph(make(Recipe(generator=generator, **options))))


def test_the_open_fields_have_obstacles_and_hills():
    assert (generate(30, 20, generator="scatter", seed=1).grid.costs == 0).mean() == pytest.approx(0.3, abs=0.01)
    assert set(generate(30, 20, generator="terrain", seed=1).grid.costs.flat) == set(range(1, 10))


@pytest.mark.parametrize(("generator", "uniform"), [("wilson", True), ("aldous-broder", True), ("prim", False)])
def test_uniformity(generator, uniform):
    """A 3×3 grid has 192 spanning trees. Prim is here to show that the test can fail."""
    assert sum(1 for _ in nx.SpanningTreeIterator(nx.grid_2d_graph(3, 3))) == 192
    counts = Counter(make(Recipe(3, 3, generator, seed)).grid.walls.tobytes() for seed in range(192 * 20))
    chi_square = sum((count - 20) ** 2 / 20 for count in counts.values()) + 20 * (192 - len(counts))
    assert (chi_square < 257) == uniform  # The 99.9th percentile for 191 degrees of freedom.


PINNED = {
    "backtracker": "c0d8703f0879",
    "prim": "417e1b41c857",
    "wilson": "f6c9891854f5",
    "kruskal": "3b53d7441943",
    "eller": "d1d6176a4617",
    "aldous-broder": "443ee95f3653",
    "hunt-and-kill": "5e9fdd0e5f07",
    "growing-tree": "fc0835c5cec3",
    "sidewinder": "e21b813f8cf7",
    "binary-tree": "d51a0c20fd79",
    "division": "5391147285ce",
    "scatter": "e8a6f55996e3",
    "terrain": "6b5e3bf2179a",
}


@pytest.mark.parametrize("generator", GENERATORS)
def test_pinned_seeds_give_pinned_mazes(generator):
    mazes = (
        generate(9, 7, generator=generator, seed=7),
        generate(
            12, 9, generator=generator, seed="word", perfect=False, pattern="42", blocks=True, bonuses=2, teleports=1
        ),
    )
    texts = (native.write(maze).replace(b"maze-viz 3", b"maze-viz 1") for maze in mazes)  # As when they were pinned.
    assert hashlib.sha256(b"".join(texts)).hexdigest()[:12] == PINNED[generator]


def test_the_42_is_centred_and_closed():
    rows = hexfile.write(generate(9, 7, pattern="42", seed=1)).decode().split()[:7]
    closed = ["".join(".#"[digit == "F"] for digit in row) for row in rows]
    assert closed == [".........", ".#...###.", ".#.....#.", ".###.###.", "...#.#...", "...#.###.", "........."]


@pytest.mark.parametrize(
    ("size", "entry", "why"), [((8, 7), None, "needs a maze of 9x7"), ((9, 7), (1, 1), "cover the entry")]
)
def test_a_pattern_that_cannot_be_placed_is_left_out_with_a_warning(size, entry, why):
    maze = generate(*size, pattern="42", entry=entry)
    assert maze.grid.costs.all()
    assert why in maze.warnings[0]


def test_masks_and_patterns_come_from_sketches_and_pictures():
    Image.fromarray(np.kron([[1, 1, 1], [1, 0, 1]], np.full((5, 5), 255)).astype(np.uint8)).save("mask.png")
    for mask in ("mask.png", sketch_file("...", ".#.")):
        assert generate(6, 4, mask=mask).grid.costs.tolist() == [[1] * 6] * 2 + [[1, 1, 0, 0, 1, 1]] * 2
    ring = generate(7, 7, pattern=sketch_file("###", "#.#", "###"))
    assert not ring.grid.costs[2:5, 2:5].any()
    assert "cuts off 1 cell" in ring.warnings[0]


def test_blocks_and_items():
    maze = generate(6, 4, seed=1, blocks=True, bonuses=2, waypoints=3, teleports=2)
    assert (maze.width, maze.height, maze.start, maze.ends, maze.mode) == (13, 9, (1, 1), ((11, 7),), "mixed")
    assert len({cell for _, cell in maze.pieces()}) == 2 + 2 + 3 + 4
    assert solve(maze).found


@pytest.mark.parametrize(
    ("size", "options", "message"),
    [
        ((1, 1), {}, "at least two cells"),
        ((0, 5), {}, "no cells"),
        ((2049, 2), {}, "limit of 2048x2048"),
        ((1024, 2), {"blocks": True}, "limit of 2048x2048"),
        ((3, 3), {"entry": (3, 0)}, "outside the 3x3"),
        ((3, 3), {"entry": (1, 1), "exit": (1, 1)}, "must differ"),
        ((2, 2), {"bonuses": 3}, "need 3 free cells"),
        ((50, 50), {"waypoints": 201}, "limit of 200"),
        ((50, 50), {"teleports": 101}, "limit of 100"),
        ((3, 3), {"generator": "kruksal"}, "did you mean kruskal"),
    ],
)
def test_bad_requests(size, options, message):
    with pytest.raises(MazeError, match=message):
        generate(*size, **options)


def test_a_random_walk_that_takes_too_long_stops_and_says_so(monkeypatch):
    monkeypatch.setattr(recipe, "MAX_STEPS", 1000)
    with pytest.raises(MazeError, match="limit of 1,000 steps"):
        generate(40, 40, generator="aldous-broder")
