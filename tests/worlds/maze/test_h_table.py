"""A table of h that does not go with the goals is never used in silence."""

import re
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

from maze_viz import load, record, save, solve
from maze_viz.animations.search import SearchAnimation
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.scene import Display
from maze_viz.worlds.kinds import make_run
from tests.support.commands import MAPS
from tests.support.graphs import EXAM, random_graph, true_costs, typed

ROMANIA = MAPS / "lessons" / "romania-by-astar.graph"
MOVED = "h looks made for another goal, Bucharest: it is 0 there, but 160 at Craiova"
UNSURE = "h is {} at the goal {}, not 0: it is too high there, or was made for another goal"


def romania(*goals, **changes):
    return replace(load(ROMANIA), goals=goals, **changes)


def line(*worlds):
    return SearchAnimation([make_run(world, None) for world in worlds]).scene(1, Display()).h_line


def test_every_other_goal_in_romania_is_noticed_and_survives_saving():
    for town, h in load(ROMANIA).h.items():
        save(romania(town, start="Bucharest"), "moved.graph", force=True)
        assert line(load("moved.graph")) == MOVED.replace("160 at Craiova", f"{h} at {town}")


@pytest.mark.parametrize(
    ("world", "expected"),
    [
        (romania("Bucharest"), ""),
        (romania("Bucharest", "Craiova"), MOVED),
        (romania("Craiova").using(algorithm="gbfs"), MOVED),
        (romania("Craiova").using(algorithm="ucs", ties="lowest-h"), MOVED),
        (romania("Craiova").using(algorithm="ucs"), ""),
        (romania("Craiova").using(heuristic="euclidean"), ""),
        (romania("Craiova").using(heuristic="zero"), ""),
        (typed(*EXAM), ""),
        (replace(typed(*EXAM), goals=("A",)), UNSURE.format(4, "A")),
        # Only the start is left out of the table, and it was never the goal.
        (typed(*EXAM, "h(C) = 1", "h(G) = 2"), UNSURE.format(2, "G")),
        (typed("start: S", "goal: G", "S -- A: 1", "A -- G: 5", "h(A) = 5", "h(G) = 1"), UNSURE.format(1, "G")),
        (typed("start: S", "goal: G", "S -> G", "h(S) = 1", "h(G) = inf"), UNSURE.format("∞", "G")),
    ],
)
def test_what_the_board_says(world, expected):
    assert line(world) == expected
    assert line(world.using(algorithm="bfs", ties="oldest"), world) == expected


def test_it_is_said_whenever_a_goal_has_an_h_and_its_numbers_are_true():
    named = 0
    for graph in map(random_graph, range(200)):
        exact = true_costs(graph)
        for world in (graph, replace(graph, h=exact, goals=graph.nodes[-1:])):
            said = line(world)
            assert bool(said) == any(world.h.get(goal) for goal in world.goals)
            if found := re.fullmatch(r"h looks made for another goal, (.): it is 0 there, but (.+) at (.)", said):
                other, h, goal = found.groups()
                true, named = true_costs(replace(world, goals=(other,))), named + 1
                assert other not in world.h and goal in world.goals and float(h) == pytest.approx(world.h[goal])
                assert all(world.h.get(name, 0) <= cost + 1e-9 for name, cost in true.items())
    assert named > 10


def test_solve_says_it_once_with_the_result(cli):
    told = cli("solve", ROMANIA, "--end", "Craiova")
    assert told.out.splitlines()[-1] == MOVED and not told.err
    assert cli("solve", ROMANIA, "--end", "Craiova", "--json").json["warnings"] == [MOVED]
    assert MOVED in cli("solve", ROMANIA, "--end", "Craiova", "--table", "markdown").out
    assert MOVED in cli("solve", ROMANIA, "--end", "Craiova", "--table", "csv").err
    assert solve(romania("Craiova")).warnings == [MOVED]


def test_tables_and_figures_say_it_but_not_the_figure_of_a_question():
    for name, options in {"a.txt": {}, "a.svg": {}, "tree.svg": {"tree": True}, "q.svg": {"steps": "0:0"}}.items():
        record(romania("Craiova"), name, figure=name != "a.txt", **options)
        assert (MOVED in Path(name).read_text("utf-8")) == (name != "q.svg")


def test_a_frame_and_a_png_figure_are_drawn_with_it():
    for options in ({}, {"figure": True}, {"figure": True, "tree": True}):
        with mock.patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            record(romania("Craiova"), "a.png", **options)
        assert MOVED in " ".join(call.args[1] for call in text.call_args_list)


def test_the_window_says_it_until_the_goal_is_moved_back(window):
    ui = window(maze=load(ROMANIA))
    ui.keys("E")
    ui.click("Craiova")
    assert MOVED in " ".join(ui.texts())
    ui.click("Bucharest")
    assert not ui.scene.h_line
