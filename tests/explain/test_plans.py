"""With items, the screen says who does what."""

import itertools
import re

import numpy as np
import pygame
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from maze_viz import load
from maze_viz.animations.search import SearchAnimation
from maze_viz.core.algorithms import ALGORITHMS, CLASSIC
from maze_viz.core.settings import PLANS, TELEPORT_HEURISTICS
from maze_viz.draw import theme
from maze_viz.draw.scene import Display
from maze_viz.draw.view import View
from maze_viz.worlds.maze.runs.formula import formula
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.view.projection import Projection
from tests.support import oracle
from tests.support.commands import MAPS
from tests.support.mazes import mazes, random_maze, sketch

ERRANDS = "*.S..", "....+", "E.*.."


def scene_at(position, *rows, overlay="none", hovered=None, **settings):
    animation = SearchAnimation([MazeRun.complete(sketch(*rows, **settings))])
    display = Display(overlay, inspector=True, narration=True, hovered=hovered)
    animation.prepare(display)
    return animation.scene(position, display)


def whole(board):
    return Projection.of(board.grid, pygame.Rect(0, 0, 800, 800), View(), 50)


@pytest.mark.parametrize(
    ("plan", "line"),
    [
        ("optimal", "A separate solver chose the order; A* finds each leg"),
        ("greedy", "Each leg goes to the target that the search reaches first"),
        ("states", "One search over (cell, items left)"),
    ],
)
def test_a_line_says_who_chooses_the_order(plan, line):
    assert scene_at(0, "*SE", plan=plan).plan_line == line
    assert scene_at(0, "*SE", plan=plan, mode="normal").plan_line == ""


def test_no_title_calls_a_dearer_route_optimal():
    maze = load(MAPS / "bonus-market.maze")
    runs = [MazeRun.complete(maze.using(algorithm=name)) for name in ("dfs", "astar")]
    alone, race = (SearchAnimation(some).scene(999, Display()) for some in (runs[:1], runs))
    assert (alone.title, alone.caption) == (
        "Depth-first · order by the optimal plan",
        "Cost 42: 34 more than the cheapest",
    )
    assert race.title == "both: order by the optimal plan"


@pytest.mark.parametrize("plan", ["optimal", "greedy"])
@pytest.mark.parametrize("algorithm", [name for name, row in ALGORITHMS.items() if row.has_frontier])
def test_on_both_sides_of_a_boundary_all_of_a_frame_is_about_one_leg_and_round(algorithm, plan):
    boundaries = 0
    for seed in range(12):
        run = MazeRun.complete(random_maze(seed, largest=5, stops=3, mode="mixed", algorithm=algorithm, plan=plan))
        animation, timeline = SearchAnimation([run]), run.timeline
        for before, after in list(itertools.pairwise(timeline.rounds))[:8]:
            boundaries += before.leg != after.leg
            for own_round, position in ((before, after.first_step), (after, after.first_step + 1)):
                scene = animation.scene(position, Display(inspector=True, tree=True))
                pane, table, leg = scene.panes[0], scene.inspection.table, timeline.legs[own_round.leg]
                tree = pane.tree.tree
                waiting = tree.waiting(own_round, tree.facts_before(own_round, position))
                assert pane.tree.round is own_round
                assert not run.plan or re.match(rf"Leg {own_round.leg + 1}\b", scene.narration)
                assert set(pane.board.targets) <= set(run.graph.cells(leg.targets))
                assert {label: value for value, label in pane.counters}.get("on the frontier") == (
                    None if run.algorithm.own_repeats else str(len(waiting))
                )
                pruned = [fact.node for fact in animation.boards[0].playhead.facts if fact.reason == "outside the beam"]
                waiting = [*waiting, *pruned]
                assert {row.place for row in table.rows} <= set(run.places(timeline.state.data[waiting]))
                assert table.total == len(waiting) or algorithm.startswith("bidirectional")
                assert not (table.first_row_label and own_round is before)
    assert boundaries > 3


def test_the_card_names_the_leg_in_which_h_fails():
    card = scene_at(99, "S*a...#", "####.#.", "####.aE", teleport_heuristic="ignore", mode="mixed").inspection.guarantee
    assert [check.evidence for check in card.checks] == [
        "In leg 1, at (5, 2): 6 > 2",
        "In leg 1, from (5, 2) to (2, 0): 6 > 1 + 1",
    ]


@pytest.mark.parametrize("plan", ["optimal", "greedy"])
@pytest.mark.parametrize("algorithm", CLASSIC)
def test_with_legs_the_card_promises_nothing_of_the_whole_route(algorithm, plan):
    inspection = scene_at(1, *ERRANDS, algorithm=algorithm, plan=plan).inspection
    card = inspection.guarantee
    assert "route" not in card.headline
    assert "less than nothing" not in card.detail
    assert ("A separate solver chose" in card.detail) == (plan == "optimal")
    assert any("is a target" in line for line, _ in inspection.pseudocode)


def test_the_target_is_marked_and_named_and_a_waypoint_is_numbered_on_arrival():
    rows = ("*.S.+.E",)
    scenes = [scene_at(position, *rows) for position in (0, 2, 3, 4, 99)]
    assert [scene.narration.split(". ")[0] for scene in scenes] == [
        *["Leg 1 of 3, to the waypoint at (0, 0)"] * 3,
        "Leg 2 of 3, to the −5 bonus",
        "Leg 3 of 3, to the end",
    ]
    boards = [scene.panes[0].board for scene in scenes]
    assert [board.targets for board in boards] == [[(0, 0)]] * 3 + [[(4, 0)], ()]
    assert [board.visiting_order for board in boards] == [{}, {}, *[{(0, 0): 1}] * 3]
    assert scene_at(1, "*S*+E", plan="greedy").narration.startswith("Leg 1 of 4, to any of 2 waypoints.")
    assert "to the −5 bonus or the end." in scene_at(1, "+SE", plan="greedy").narration


@given(mazes(mode="mixed", stops=3), st.sampled_from(["optimal", "greedy"]), st.integers(1, 60))
def test_the_picture_holds_every_cell_that_the_count_does(maze, plan, position):
    run = MazeRun.complete(maze.using(plan=plan, algorithm="bfs"))
    board = SearchAnimation([run]).scene(position, Display("order")).panes[0].board
    colours, numbers = board.paint(whole(board)), board.values(whole(board))
    order = run.graph.cells(run.timeline.order(min(position, run.timeline.length)).tolist())
    untouched = (colours == maze.grid.costs) | (colours == theme.FRONTIER)
    assert {(x, y) for y, x in np.argwhere(~untouched)} <= set(order)
    assert all(colours[y, x] != maze.cost((x, y)) for x, y in order)
    latest = {cell: number for number, cell in enumerate(order, 1)}
    assert {(x, y): numbers[y, x] for y, x in np.argwhere(~np.isnan(numbers))} == latest


@given(mazes(stops=3), st.sampled_from(PLANS[:2]), st.sampled_from(TELEPORT_HEURISTICS), st.randoms())
def test_the_winning_term_is_the_heuristic_and_each_sum_is_right(maze, plan, through_teleports, rng):
    run = MazeRun.complete(maze := maze.using(plan=plan, teleport_heuristic=through_teleports))
    leg, cell = rng.choice(run.timeline.legs), rng.choice(list(oracle.graph(maze)))
    shown = formula(run, leg, cell)
    assert (shown is not None) == (run.plan == "greedy" or bool(maze.active_teleports))
    assume(shown)
    bonuses, targets = oracle.items(maze)[0], run.graph.cells(leg.targets)
    counts_values = run.plan == "greedy" and not leg.items_left & set(run.task.waypoints)
    ends = maze.ends or maze.waypoints

    def rest(target):
        if counts_values and run.graph.index(target) in leg.items_left:
            return bonuses[target] + min(oracle.heuristic(maze, target, end) for end in ends)
        return 0

    h = min(oracle.heuristic(maze, cell, target) + rest(target) for target in targets)
    assert shown.terms[0].value == pytest.approx(h) == min(term.value for term in shown.terms)
    for term in shown.terms:
        parts = re.findall(r"-?[\d.]+", term.sum.replace("− ", "-").replace("−", "-").partition("=")[0])
        assert sum(map(float, parts)) == pytest.approx(term.value, abs=0.02)


def test_the_formula_follows_the_hovered_cell():
    shown = scene_at(1, "+..S..E", plan="greedy", hovered=(1, 0)).inspection.formula
    assert "  M(n, b) + value(b) + M(b, end)" in shown.lines
    assert shown.subject == "At (1, 0), h = 2, the least of 2 terms"
    assert [(term.name, term.sum) for term in shown.terms] == [("b (0, 0)", "1 − 5 + 6 = 2"), ("end (6, 0)", "5")]
    shown = scene_at(1, "Sa#aE").inspection.formula
    assert [(term.name, term.sum) for term in shown.terms][:2] == [("t (1, 0)", "1 + 1 + 1 = 3"), ("end (4, 0)", "4")]
    assert scene_at(1, "S.E").inspection.formula is None


def test_one_search_names_states_and_explains_the_charge():
    first, at_end, last = (scene_at(position, "+.SE", plan="states", algorithm="ucs") for position in (1, 2, 99))
    assert [row.name for row in first.inspection.table.rows] == ["(3, 0) {a}", "(1, 0) {a}"]
    assert "Expand (3, 0) {a}" in at_end.narration
    assert "Finishing here is charged 5, for the bonuses left." in at_end.narration
    assert "its g of 5, less the 5 that all bonuses are worth, is the cost. Cost 0" in last.narration
    assert "the final g is the cost plus 5" in last.inspection.guarantee.detail
    card = scene_at(1, "+.SE", plan="states", algorithm="bfs").inspection.guarantee
    assert (card.headline, card.cheapest) == ("Finds the fewest moves", False)


def test_the_board_shows_the_layer_of_the_node_being_expanded():
    scene = scene_at(4, "*.S.E", plan="states")
    board = scene.panes[0].board
    frontier, floor = theme.FRONTIER, theme.FLOOR
    first, second, third = (theme.SHADE + place * (theme.SHADE_STEPS - 1) // 6 for place in range(3))
    assert board.paint(whole(board)).tolist() == [[third, theme.CURRENT, frontier, floor, floor]]
    assert [(layer.name, layer.on_board) for layer in scene.layers.layers] == [("{}", True), ("{a}", False)]
    assert scene.layers.layers[1].paint(whole(board)).tolist() == [[floor, second, first, frontier, floor]]
    assert (board.collected, dict(scene.panes[0].counters)["3"]) == ({(0, 0)}, "cost so far")
