"""Each lesson's note makes claims, and each claim is proven here."""

import itertools
import re
from functools import partial
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

from maze_viz import load, solve
from maze_viz.animations.search import SearchAnimation
from maze_viz.app.dialogs.gallery import course
from maze_viz.core.algorithms import CLASSIC
from maze_viz.core.distances import costs_from
from maze_viz.core.settings import MODES, STATE_HEURISTICS
from maze_viz.draw.scene import Display
from maze_viz.errors import never_cancel
from maze_viz.exercises.growth import Experiment, measure
from maze_viz.formats.puzzles.as_graph import state_graph
from maze_viz.worlds.kinds import complete_run
from maze_viz.worlds.maze import edits
from maze_viz.worlds.maze.runs.run import MazeRun
from tests.support import oracle
from tests.support.commands import MAPS
from tests.support.graphs import digraph, optimum, true_costs


def moves(result):
    return len(result.path) - 1


def cured_by(**settings):
    def claim(maze, own):
        assert own.cost > oracle.optimum(maze) == pytest.approx(solve(maze, **settings).cost)

    return claim


def overestimates_until(**settings):
    def claim(maze, own):
        cured_by(**settings)(maze, own)
        assert not MazeRun.complete(maze).audit(never_cancel).admissible
        assert MazeRun.complete(maze.using(**settings)).audit(never_cancel).admissible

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


def local_minimum(maze, own):
    h = oracle.to_nearest_end(maze)
    assert all(h[cell] > h[own.order[-1]] for cell in oracle.moves(maze, own.order[-1]))
    assert own.verdict.startswith("Stuck at a local minimum") and solve(maze, algorithm="gbfs").found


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
    local_minimum,
]
LESSONS = sorted((MAPS / "lessons").glob("*.maze"))


@pytest.mark.parametrize(
    ("path", "claim"), list(zip(LESSONS, CLAIMS, strict=True)), ids=[path.stem for path in LESSONS]
)
def test_a_lesson_proves_its_note(path, claim):
    maze = load(path)
    assert len(re.findall(r"\.(?: |$)", maze.note)) == 2
    claim(maze, solve(maze, trace=True))


def romania_by_greedy(graph, own):
    assert (own.expanded, own.cost, own.cost - optimum(graph)) == (3, 450, 32)
    assert "Fagaras" in own.path


def romania_by_astar(graph, own):
    scene = SearchAnimation([complete_run(graph)]).scene(own.order.index("Fagaras") + 1, Display(inspector=True))
    waiting = [(row.name, row.values[-1]) for row in scene.inspection.table.rows]
    assert waiting[0] == ("Pitesti", "417") and ("Bucharest", "450") in waiting
    assert own.cost == optimum(graph) == 418


def tree_or_graph(graph, own):
    closed = solve(graph, repeats="closed", trace=True)
    assert (own.order.count("F"), own.expanded) == (len(list(nx.all_simple_paths(digraph(graph), "S", "F"))), 22)
    assert (own.order.count("F"), closed.expanded, len(set(closed.order))) == (4, 10, 10)


def never_ends(graph, own):
    assert own.order == ["S", *"ABC" * 20][: own.expanded] and "may never end" in own.verdict
    assert solve(graph, repeats="path", trace=True).order == [*"SABCG"]


def too_early(graph, own):
    assert (own.cost, solve(graph, goal_test="taken").cost, optimum(graph)) == (10, 6, 6)


def not_consistent(graph, own):
    reopening = solve(graph, repeats="closed-reopen", trace=True)
    assert all(h <= true_costs(graph)[name] for name, h in graph.h.items())
    assert (graph.h["A"] - graph.h["C"], digraph(graph)["A"]["C"]["weight"]) == (3, 1)
    assert (own.cost, reopening.cost, optimum(graph), reopening.order.count("C")) == (7, 6, 6, 2)


def depth_limit(graph, own):
    assert (graph.settings.depth_limit, own.verdict[:7], nx.shortest_path_length(digraph(graph), "S", "G")) == (
        2,
        "Cut off",
        3,
    )
    assert solve(graph, depth_limit=3).found


def wider_beam(graph, own):
    assert ("C" in own.order, own.cost, solve(graph, width=1).cost, optimum(graph)) == (False, 12, 7, 7)
    assert {"D", "E"} <= set(own.order) - set(solve(graph, width=1, trace=True).order)


def bound_tightens(graph, own):
    costs = [solve(graph, bound=bound).cost for bound in (16, 11.5, 11)]
    first = solve(graph, algorithm="dfs", repeats="tree").cost
    assert (first, own.order.count("G"), own.cost, optimum(graph), costs) == (15, 3, 11, 11, [11, 11, None])
    assert nx.path_weight(digraph(graph), "SAEG", "weight") == 12 and own.order[4:6] == ["E", "G"]
    assert own.visited[-2:] == ["F", "C"] and not {"F", "C"} & set(own.order)


def romania_by_rbfs(graph, own):
    assert own.order[2:5] == ["Rimnicu Vilcea", "Fagaras", "Rimnicu Vilcea"] and own.cost == optimum(graph)
    scene = SearchAnimation([complete_run(graph)]).scene(4, Display(inspector=True))
    waiting = [(row.name, row.values[-1]) for row in scene.inspection.table.rows]
    assert waiting[:2] == [("Rimnicu Vilcea", "417"), ("Fagaras", "450")]


GRAPH_CLAIMS = {
    "a-wider-beam-does-worse": wider_beam,
    "the-bound-tightens": bound_tightens,
    "romania-by-rbfs": romania_by_rbfs,
    "romania-by-greedy": romania_by_greedy,
    "romania-by-astar": romania_by_astar,
    "tree-search-against-graph-search": tree_or_graph,
    "depth-first-never-ends": never_ends,
    "testing-the-goal-too-early": too_early,
    "admissible-but-not-consistent": not_consistent,
    "a-depth-limit": depth_limit,
}


@pytest.mark.parametrize("path", sorted((MAPS / "lessons").glob("*.graph")), ids=lambda path: path.stem)
def test_a_graph_s_lesson_proves_its_note(short_trees, path):
    graph = load(path)
    assert graph.warnings == ()
    GRAPH_CLAIMS[path.stem](graph, solve(graph, trace=True))


def _sixteen_states(puzzle, own, moves):
    assert (own.algorithm, own.cost, own.optimum, len(state_graph(puzzle).nodes)) == ("bfs", moves, moves, 16)


def _manhattan_expands_only_the_route(puzzle, own):
    better = solve(puzzle, heuristic="manhattan", trace=True)
    assert (own.expanded, better.expanded, better.order) == (7, 6, better.path)
    experiment = Experiment.of(puzzle, ["astar:misplaced", "astar:manhattan"], "4:12:4", 10)
    means = [
        [measure((depth, rival, some)).generated for rival in experiment.rivals]
        for depth, some in experiment.instances().items()
    ]
    gaps = [misplaced - manhattan for misplaced, manhattan in means]
    assert gaps == sorted(set(gaps))
    assert experiment.dominance()[0].startswith("manhattan dominates misplaced: of all 181,440 states")


def _half_cannot_be_reached(puzzle, own):
    problem = puzzle.problem
    reached = costs_from(problem.goals, problem.predecessors)
    assert (own.found, own.proven, 2 * len(reached), problem.start in reached) == (False, True, 362_880, False)
    for one, other in itertools.combinations(range(8), 2):
        tiles = list(problem.start)
        tiles[one], tiles[other] = tiles[other], tiles[one]
        assert tuple(tiles) in reached


def _only_deepening_fits(puzzle, own):
    assert "ran out of memory" in own.verdict and "reached depth 3" in own.verdict
    assert (puzzle.memory, solve(puzzle, algorithm="iddfs").cost) == (40, 5)


def _sideways_moves_solve_it(puzzle, own):
    assert puzzle.problem.attacks(puzzle.problem.start) == 17
    assert own.verdict.startswith("Stuck on a plateau, with h = 1.")
    assert {solve(puzzle, sideways=count).cost for count in (2, 100)} == {8}


def _it_settles_as_it_cools(puzzle, own):
    run, taken = complete_run(puzzle), {"hot": [], "cold": []}
    h = run.timeline.h.data.take(run.timeline.step_node.data)
    for step, (now, then) in enumerate(itertools.pairwise(h)):
        (drawn,) = (fact for fact in run.timeline.facts(run.timeline.facts_of_step(step)) if fact.reason == "drawn")
        temperature = 4 * 0.98**step
        if run.timeline.h.data[drawn.node] > now and not 0.5 <= temperature <= 2:
            taken["hot" if temperature > 2 else "cold"].append(then > now)
    assert own.found and np.mean(taken["hot"]) > 0.5 and np.mean(taken["cold"]) < 0.05 and len(taken["cold"]) > 30
    assert sum(solve(puzzle, seed=seed).found for seed in range(30)) < 15


PUZZLE_CLAIMS = {
    "queens-and-sideways-moves": _sideways_moves_solve_it,
    "annealing-cools": _it_settles_as_it_cools,
    "formulating-the-jugs": partial(_sixteen_states, moves=6),
    "all-of-the-missionaries": partial(_sixteen_states, moves=11),
    "misplaced-against-manhattan": _manhattan_expands_only_the_route,
    "the-unsolvable-half": _half_cannot_be_reached,
    "running-out-of-memory": _only_deepening_fits,
}


@pytest.mark.parametrize("path", sorted((MAPS / "lessons").glob("*.puzzle")), ids=lambda path: path.stem)
def test_a_puzzle_s_lesson_proves_its_note(path):
    PUZZLE_CLAIMS[path.stem](puzzle := load(path), solve(puzzle))


def test_the_course_holds_each_lesson_once():
    in_course = [Path(lesson.source) for unit in course() for lesson in unit.lessons]
    assert sorted(in_course) == sorted((MAPS / "lessons").iterdir())
    assert all(len(unit.lessons) <= 5 for unit in course())


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_has_two_maps_that_can_be_solved(mode):
    results = [solve(load(path)) for path in MAPS.glob(f"{mode}-*.maze")]
    assert [(result.mode, result.proven, result.cost == result.optimum) for result in results] == [
        (mode, True, True)
    ] * 2


def test_the_five_algorithms_differ_on_the_first_maze():
    results = [solve(load(MAPS / "welcome.maze"), algorithm=name) for name in CLASSIC]
    assert (len({result.expanded for result in results}), len({result.cost for result in results})) == (5, 4)
