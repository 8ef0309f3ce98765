import random
import re
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

from maze_viz.animations.generator import GeneratorAnimation
from maze_viz.draw.scene import Display
from maze_viz.explain.table import MOST_ROWS
from maze_viz.worlds.maze.carving.scripts import LATER_PHASES, SCRIPTS
from maze_viz.worlds.maze.carving.timeline import CarvingPlayhead, CarvingTimeline, Facts
from maze_viz.worlds.maze.generators import GENERATORS, MazeBuilder, Recipe, make
from maze_viz.worlds.maze.generators.lattice import NOWHERE
from maze_viz.worlds.maze.generators.shape import FORTY_TWO
from maze_viz.worlds.maze.grid import EAST, SOUTH
from tests.support import oracle
from tests.worlds.maze.generators.follower import Follower

EXPLAINED = Display(inspector=True, narration=True)
CELL = r"\(\d+, \d+\)"


def shape(*rows):
    return np.array([[char == "." for char in row] for row in rows])


RECIPES = [
    Recipe(4, 11, seed=1, perfect=False),
    Recipe(5, 4, seed=2, perfect=False, blocks=True),
    Recipe(9, 7, seed=3, pattern=FORTY_TWO),
    Recipe(
        6, 6, seed=4, perfect=False, blocks=True, mask=shape("######", "#..#..", "...#..", "......", ".#..#.", "##...#")
    ),
    Recipe(3, 2, seed=5, perfect=False),
    Recipe(1, 3, seed=6),
]
CASES = [replace(recipe, generator=name) for name in GENERATORS for recipe in RECIPES]
CASES += [Recipe(6, 6, "prim", seed=3861, perfect=False)]  # Here an opening clears a 3×3 area.
CASES += [Recipe(6, 5, "scatter", seed=10)]  # Here an obstacle would cut the floor.


def recorded(recipe):
    animation = GeneratorAnimation(CarvingTimeline(recipe))
    animation.pull()
    return animation


def listing(script):
    return [line.split("|")[1] for line in script.pseudocode]


def passages(playhead):
    floor = {(x, y) for y, x in np.argwhere(playhead.costs).tolist()}
    sides = (EAST, 1, 0), (SOUTH, 0, 1)
    pairs = (((x, y), (x + dx, y + dy)) for x, y in floor for side, dx, dy in sides if not playhead.walls[y, x] & side)
    return {frozenset(pair) for pair in pairs if pair[1] in floor}


def check_table(table, expected, on_board):
    if expected is None:
        assert table is None
        return
    assert table.total == len(expected)
    assert all(row.name == str(row.place) and len(row.values) == len(table.columns) - 1 for row in table.rows)
    shown = [(row.place, *map(int, row.values)) for row in table.rows]
    if expected and isinstance(expected[0], set):
        set_of = {on_board(cell): frozenset(group) for group in expected for cell in group}
        assert [size for _, size in shown] == sorted(map(len, expected), reverse=True)[:MOST_ROWS]
        assert all(len(set_of[cell]) == size for cell, size in shown)
        assert len({set_of[cell] for cell, _ in shown}) == len(shown)
    else:
        assert shown == [(on_board(cell), *values) for cell, *values in expected[:MOST_ROWS]]


@pytest.mark.parametrize("recipe", CASES, ids=lambda recipe: f"{recipe.generator}-{recipe.seed}")
def test_every_step_is_what_following_the_pseudocode_gives(recipe):
    animation, generator = recorded(recipe), GENERATORS[recipe.generator]
    blocks = recipe.blocks and not generator.open_field
    noun = "room" if blocks else "cell"

    def on_board(cell):
        return (2 * cell[0] + 1, 2 * cell[1] + 1) if blocks else cell

    follower = Follower(CarvingPlayhead(animation.timeline).costs, recipe.seed, generator.starts_open, on_board)
    steps = []

    def follow(phase, script):
        lines = [line.replace("cell", noun) for line in listing(script)]
        steps.extend((lines, step) for step in follower.follow(phase, listing(script)))

    follow(generator.name, SCRIPTS[generator.name])
    if not nx.is_connected(follower.maze):
        follow("pieces", LATER_PHASES["pieces"])
    if not (recipe.perfect or generator.open_field):
        follow("loops", LATER_PHASES["loops"])

    assert animation.length == len(steps)
    for position in random.Random(0).sample(range(1, len(steps) + 1), min(len(steps), 300)):
        (lines, step), scene = steps[position - 1], animation.scene(position, EXPLAINED)
        assert passages(animation.playhead) == step.passages
        assert {(x, y): animation.playhead.costs[y, x] for x, y in step.costs} == step.costs
        assert scene.inspection.pseudocode == list(zip(lines, step.lit, strict=True))
        assert step.words
        assert [words for words in step.words if words.replace("cell", noun) not in scene.narration] == []
        assert set(re.findall(CELL, scene.narration)) == set(re.findall(CELL, " ".join(step.words)))
        assert ("finished" in scene.narration) == (position == len(steps))
        check_table(scene.inspection.table, step.working_set, on_board)


def test_the_cases_reach_every_sentence():
    scripts = SCRIPTS | LATER_PHASES
    unused = {(name, word) for name, script in scripts.items() for word in script.sentences}
    for recipe in CASES:
        for action, *_ in MazeBuilder(recipe).steps:
            words = action.split()
            unused -= {(words[0] if words[0] in LATER_PHASES else recipe.generator, word) for word in words}
    assert not unused


def test_the_pseudocode_fits_the_inspector():
    for script in (SCRIPTS | LATER_PHASES).values():
        assert len(listing(script)) <= 10
        assert max(map(len, listing(script))) <= 36


@pytest.mark.parametrize("generator", GENERATORS)
def test_seeking_in_a_generation_equals_running_it(generator):
    recipe = Recipe(17, 15, generator, seed=3, perfect=False)
    timeline, builder = CarvingTimeline(recipe), MazeBuilder(recipe)
    timeline.pull()
    lattice, playhead = builder.lattice, CarvingPlayhead(timeline)

    def layers(holder):
        return [bytes(layer) for layer in (holder.walls, holder.costs, holder.marks, holder.labels)]

    states = [
        (Facts(action, room, other, tuple(more)), layers(lattice)) for action, room, other, *more in builder.steps
    ]
    for position in [*range(len(states) - 1, 0, -3), *range(1, len(states), 2)]:
        playhead.seek(position)
        facts = states[position - 1][0]
        assert (playhead.facts, layers(playhead)) == states[position - 1]
        assert playhead.focus == (None if facts.room == NOWHERE else facts.room)
    assert timeline.maze == make(recipe)


def test_the_caption_is_the_idea_at_step_0_and_without_narration():
    animation, idea = recorded(Recipe(4, 4, seed=1)), GENERATORS["backtracker"].idea
    told, plain, opening = (animation.scene(*at) for at in ((5, EXPLAINED), (5, Display()), (0, EXPLAINED)))
    assert told.caption == told.narration == plain.narration != idea
    assert (plain.caption, plain.inspection) == (idea, None)
    assert opening.caption == opening.narration == idea
    assert opening.inspection.table.total == 0
    assert not any(lit for _, lit in opening.inspection.pseudocode)
    assert opening.inspection.guarantee == told.inspection.guarantee


def test_a_generator_without_a_script_shows_its_idea(monkeypatch):
    monkeypatch.delitem(SCRIPTS, "prim")
    scene = recorded(Recipe(4, 4, "prim", seed=1)).scene(5, EXPLAINED)
    assert (scene.narration, scene.inspection.pseudocode, scene.inspection.table) == (GENERATORS["prim"].idea, [], None)


@pytest.mark.parametrize(
    ("recipe", "words", "loops"),
    [
        (Recipe(4, 4, "wilson"), "Perfect and uniform", [0]),
        (Recipe(4, 4, "aldous-broder"), "equally likely", [0]),
        (Recipe(4, 4, "kruskal"), "biased", [0]),
        (Recipe(4, 4, "wilson", perfect=False), "at least 2 loops", range(2, 10)),
        (Recipe(2, 2, perfect=False), "the one loop that fits", [1]),
        (Recipe(3, 2, perfect=False, mask=shape("...", "#.#")), "No loop fits", [0]),
        (Recipe(4, 4, "terrain", perfect=False), "An open field", [9]),
    ],
)
def test_the_guarantee_fits_the_options_and_the_maze(recipe, words, loops):
    animation = recorded(replace(recipe, seed=1))
    guarantee = animation.scene(1, EXPLAINED).inspection.guarantee
    assert words in f"{guarantee.headline} {guarantee.detail}"
    assert len(nx.cycle_basis(oracle.graph(animation.timeline.maze).to_undirected())) in loops
