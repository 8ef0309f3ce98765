"""What holds for every kind of world, and for every algorithm on each."""

import json
import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import maze_viz
from maze_viz import MazeError, load, record, save, solve
from maze_viz.animations.search import SearchAnimation
from maze_viz.api.options import as_world
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.draw.frames import FramePainter
from maze_viz.draw.scene import Display
from maze_viz.draw.theme import find_theme
from maze_viz.errors import never_cancel
from maze_viz.explain.guarantee import guarantee
from maze_viz.explain.question import Choice
from maze_viz.explain.quiz import Quiz
from maze_viz.export import EXPORTERS
from maze_viz.worlds.kinds import KINDS, complete_run, kind_of, make_run
from maze_viz.worlds.puzzle.model import Puzzle
from maze_viz.worlds.puzzle.problems.queens import Queens
from maze_viz.worlds.puzzle.table import PUZZLES
from tests.support.commands import FIXTURES, MAPS
from tests.support.mazes import sketch

RING = SimpleNamespace(start=0, is_goal=(5).__eq__, successors=lambda n: [((n + 1) % 9, 1, "one"), ((n + 3) % 9, 2)])
WORLDS = {
    "maze": sketch("S.#.", ".3..", "#..E"),
    "graph": load(MAPS / "lessons" / "romania-by-greedy.graph").using(course="standard", algorithm="astar"),
    "problem": as_world(RING),
    **{name: Puzzle(row.example) for name, row in PUZZLES.items()},
}
WORLDS["sliding"] = replace(WORLDS["sliding"], memory=300)  # So that depth-first search ends soon.
WORLDS["tree"] = replace(WORLDS["tree"], memory=300)
WORLDS["queens"] = Puzzle(Queens((1, 1, 4, 1)))
every_world = pytest.mark.parametrize("world", WORLDS.values(), ids=WORLDS)


def test_every_kind_is_here():
    assert {world.kind for world in WORLDS.values()} == KINDS.keys()


@every_world
@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_an_algorithm_is_refused_by_name_or_runs_and_is_explained(monkeypatch, world, algorithm):
    monkeypatch.setattr("maze_viz.core.audit.MOST_STATES_AUDITED", 500)
    if not world.has(algorithm.needs):
        with pytest.raises(MazeError, match=f"{algorithm.name} needs a {algorithm.needs}"):
            solve(world, algorithm=algorithm.name)
        return
    run = complete_run(world.using(algorithm=algorithm.name))
    cost, promise = run.finish().cost, guarantee(run, run.audit(never_cancel) if run.can_audit else None)
    assert run.proof.proven and (cost is None or cost >= run.proof.cost)
    was_stopped = promise.headline.endswith("if it ends") and cost is None
    assert not promise.cheapest or cost == run.proof.cost or was_stopped
    animation, display = SearchAnimation([run]), Display(inspector=True, narration=True, tree=True)
    positions = range(0, animation.length + 1, 1 + animation.length // 20)
    forward = [animation.scene(position, display).narration for position in positions]
    assert all(forward) and forward[::-1] == [animation.scene(each, display).narration for each in positions[::-1]]
    assert animation.scene(animation.length, display).caption == run.verdict.text


@every_world
def test_a_scene_stays_as_it_was_when_the_run_moves_on(world):
    def pixels(scene):
        return bytes(FramePainter((640, 360), find_theme("dark")).draw(scene).get_view("0"))

    animation, display = SearchAnimation([complete_run(world)]), Display("g", tree=True)
    early = animation.scene(2, display)
    before = pixels(early)
    assert pixels(animation.scene(animation.length, display)) != before == pixels(early)


@every_world
def test_a_scene_is_drawn_although_another_thread_has_recorded_more_since(world):
    run = make_run(world, None)
    run.timeline.pull(0)
    scene, painter = SearchAnimation([run]).scene(0, Display(tree=True)), FramePainter((1280, 720), find_theme("dark"))
    run.finish()
    painter.draw(scene)
    assert [node.place for node in painter.layout.tree_nodes] == run.expanded_places()[:1]


@every_world
def test_predict_asks_for_each_expansion(world):
    run = complete_run(world)
    quiz, answers = Quiz(run, 0), []
    while quiz.question:
        assert sum(map(quiz.question.is_right, quiz.question.choices)) == 1
        answers.append(quiz.question.answer)
        quiz.answer(Choice(answers[-1]))
    assert answers == run.expanded_places()


@every_world
def test_every_export_and_a_race(world):
    for ending in EXPORTERS:
        assert record(world, f"run{ending}", size=(480, 270), steps=":3").frames
    assert str(solve(world).path[-1]) in record(world, "all.txt").path.read_text("utf-8")
    quiz = record(world, "quiz.html", quiz=True, size=(480, 270), steps=":3")
    questions = json.loads(re.search('application/json">(.*?)</script>', quiz.path.read_text("utf-8"))[1])["questions"]
    assert len(questions) == quiz.frames > 0
    assert all(any(not choice["mistake"] for choice in question["choices"]) for question in questions)
    assert record(world, "race.png", versus=["bfs", "gbfs"]).frames == 1
    assert solve(world)._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize("name", sorted(WORLDS.keys() - {"tree", "sliding"}))
def test_a_plug_in_and_a_check(name):
    world = WORLDS[name]
    result = solve(world, plugin=FIXTURES / "plugins" / "astar.py")
    assert result.cost == result.optimum == float(kind_of(world).check(world).facts["cheapest route"])


@every_world
def test_what_is_saved_comes_back(world):
    world = replace(world, title="A title", note="A note").using(course="mit", heuristic="zero")
    save(world, path := f"saved.{world.kind if world.can_be_saved else 'graph'}")
    assert load(path) == world or not world.can_be_saved
    assert solve(load(path)).cost == solve(world).cost


def test_few_lines_outside_the_worlds_ask_which_kind_one_is():
    kinds = "|".join(KINDS)
    classes = r"isinstance\([^)]*\b(Maze|Graph|Puzzle|Open|Own)(World|Run|Problem|Board)?\b"
    asking = re.compile(rf'{classes}|kind [=!]= "({kinds})"|\bas_({kinds}|open)\(')
    package = Path(maze_viz.__file__).parent
    shared = [path for path in package.rglob("*.py") if path.relative_to(package).parts[0] not in ("worlds", "formats")]
    lines = [line for path in shared for line in path.read_text("utf-8").splitlines() if asking.search(line)]
    assert 0 < len(lines) <= 10, lines
