"""Each lesson's note makes claims, and each claim is proven here."""

import re

import pytest

from maze_viz import load, solve
from maze_viz.algorithms import CLASSIC
from maze_viz.maze import edits
from maze_viz.maze.settings import MODES, STATE_HEURISTICS
from maze_viz.runs.maze_run import MazeRun
from maze_viz.teaching.audit import audit
from tests.support import oracle
from tests.support.commands import MAPS


def moves(result):
    return len(result.path) - 1


def cured_by(**settings):
    def claim(maze, own):
        assert own.cost > oracle.optimum(maze) == pytest.approx(solve(maze, **settings).cost)

    return claim


def overestimates_until(**settings):
    def claim(maze, own):
        cured_by(**settings)(maze, own)
        assert not audit(MazeRun.complete(maze)).admissible
        assert audit(MazeRun.complete(maze.using(**settings))).admissible

    return claim


def ripples(maze, own):
    distances = [oracle.distance("manhattan", maze.start, cell) for cell in own.order]
    astar = solve(maze, algorithm="astar")
    assert distances == sorted(distances)
    assert astar.cost == own.cost
    assert 10 * astar.expanded < own.expanded


def wanders(maze, own):
    assert oracle.optimum(maze) == 4
    assert moves(own) > 40


def fewest(maze, own):
    ucs = solve(maze, algorithm="ucs")
    assert any(maze.cost(cell) == 9 for cell in own.path)
    assert moves(ucs) > moves(own)
    assert ucs.cost < own.cost


def better_heuristic(maze, own):
    manhattan = solve(maze, heuristic="manhattan")
    assert own.order == solve(maze, algorithm="ucs", trace=True).order
    assert manhattan.cost == own.cost
    assert 2 * manhattan.expanded < own.expanded


def weight(maze, own):
    cured_by(weight=1)(maze, own)
    assert maze.settings.weight == 2
    assert own.cost <= 2 * own.optimum
    assert own.expanded < solve(maze, weight=1).expanded


def nearest_first(maze, own):
    cured_by(plan="optimal")(maze, own)
    greedy, optimal = (
        [cell for cell in each.path if cell in maze.waypoints] for each in (own, solve(maze, plan="optimal"))
    )
    assert list(dict.fromkeys(greedy))[-1] == optimal[0]


def together(maze, own):
    cured_by(plan="optimal")(maze, own)
    cells = set(dict(maze.bonuses))
    assert cells.isdisjoint(own.path) and cells <= set(solve(maze, plan="optimal").path)
    assert [oracle.optimum(edits.without_items(maze, [cell])) for cell in cells] == [own.cost] * 2


def meeting(maze, own):
    plain = solve(maze, algorithm="bfs")
    assert plain.cost == own.cost
    assert plain.expanded > 2 * own.expanded


def deepening(maze, own):
    bfs = MazeRun.complete(maze.using(algorithm="bfs")).timeline
    assert own.cost == oracle.optimum(maze)
    assert own.expanded > 2 * bfs.length
    assert MazeRun.complete(maze).timeline.largest_frontier < bfs.largest_frontier


def wrong_wall(maze, own):
    assert "loop" in own.verdict
    assert solve(maze, algorithm="tremaux").found is True


def state_space(maze, own):
    run = MazeRun.complete(maze.using(state_heuristic="zero"))
    assert (len(maze.waypoints), len(run.item_states.layers)) == (3, 8)
    assert STATE_HEURISTICS.index("zero") - STATE_HEURISTICS.index(maze.settings.item_heuristic) == 2
    assert run.timeline.outcome.cost == own.cost == oracle.optimum(maze)
    assert run.timeline.expansions() > 5 * own.expanded


def ignores_bonuses(maze, own):
    cured_by(algorithm="ucs")(maze, own)
    ((bonus, _),) = maze.bonuses
    assert bonus not in own.path
    assert bonus in solve(maze, algorithm="ucs").path
    assert moves(own) == oracle.optimum(edits.clear_items(maze))


CLAIMS = [
    ripples,
    wanders,
    fewest,
    cured_by(algorithm="astar"),
    better_heuristic,
    weight,
    overestimates_until(heuristic="octile"),
    overestimates_until(teleport_heuristic="chain"),
    overestimates_until(teleport_heuristic="chain"),
    nearest_first,
    together,
    meeting,
    deepening,
    wrong_wall,
    state_space,
    ignores_bonuses,
]
LESSONS = sorted((MAPS / "lessons").glob("*.maze"))


@pytest.mark.parametrize(
    ("path", "claim"), list(zip(LESSONS, CLAIMS, strict=True)), ids=[path.stem for path in LESSONS]
)
def test_a_lesson_proves_its_note(path, claim):
    maze = load(path)
    assert len(re.findall(r"\.(?: |$)", maze.note)) == 2
    claim(maze, solve(maze, trace=True))


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_has_two_maps_that_can_be_solved(mode):
    results = [solve(load(path)) for path in MAPS.glob(f"{mode}-*.maze")]
    assert [(result.mode, result.proven, result.cost == result.optimum) for result in results] == [
        (mode, True, True)
    ] * 2


def test_the_five_algorithms_differ_on_the_first_maze():
    results = [solve(load(MAPS / "welcome.maze"), algorithm=name) for name in CLASSIC]
    assert (len({result.expanded for result in results}), len({result.cost for result in results})) == (5, 4)
