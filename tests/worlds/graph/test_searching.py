"""Searches on graphs, against networkx and a plain implementation of the conventions."""

import itertools
import math
import random
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import networkx as nx
import pytest
from hypothesis import given

import maze_viz
from maze_viz import solve
from maze_viz.animations.search import SearchAnimation
from maze_viz.api.results import Result
from maze_viz.core.algorithms import ALGORITHMS, CLASSIC
from maze_viz.core.settings import CONVENTIONS, Settings
from maze_viz.draw.scene import Display
from maze_viz.errors import MazeError, never_cancel
from maze_viz.exercises.counterexample import find_counterexample
from maze_viz.explain.guarantee import guarantee
from maze_viz.worlds.graph.checks import check_graph
from maze_viz.worlds.graph.problem import graph_space
from maze_viz.worlds.kinds import complete_run
from tests.support import textbook
from tests.support.commands import FIXTURES
from tests.support.examples import examples
from tests.support.graphs import EXAM, children, digraph, graphs, optimum, true_costs, typed
from tests.support.mazes import conventions, sketch_file

GENERAL = [name for name, row in ALGORITHMS.items() if row.is_general]


@pytest.mark.parametrize("algorithm", GENERAL)
@examples(100)
@given(graphs(), conventions)
def test_routes_verdicts_and_promises_agree_with_networkx(short_trees, algorithm, graph, rules):
    run = complete_run(graph := graph.using(algorithm=algorithm, **rules))
    result, best = Result._of(run), optimum(graph)
    assert (math.inf if result.optimum is None else result.optimum) == pytest.approx(best)
    if result.found:
        assert result.path[0] == graph.start and result.path[-1] in graph.goals
        assert nx.path_weight(digraph(graph), result.path, "weight") == pytest.approx(result.cost)
        assert ("the cheapest possible" in result.verdict) == (result.cost == pytest.approx(best))
    promise = guarantee(run, run.audit(never_cancel) if run.can_audit else None)
    if best < math.inf and "stopped after" not in result.verdict:
        assert not promise.cheapest or result.cost == pytest.approx(best)
        assert "at most 2 ×" not in promise.headline or result.cost <= 2 * best + 1e-9
        assert "finds a route if there is one" not in promise.detail or result.found
        if "fewest" in promise.headline:
            hops = nx.single_source_shortest_path_length(digraph(graph), graph.start)
            assert len(result.path) - 1 == min(hops.get(goal, math.inf) for goal in graph.goals)


@pytest.mark.parametrize("algorithm", [*CLASSIC, "weighted-astar"])
@examples(100)
@given(graphs(names=["a", "B", "A10", "A2", "c d", "É", "z"]), conventions)
def test_the_order_is_the_textbook_s(short_trees, algorithm, graph, rules):
    run = complete_run(graph.using(algorithm=algorithm, **rules))
    problem = SimpleNamespace(
        start=graph.start,
        is_goal=graph.goals.__contains__,
        successors=children(graph).get,
        heuristic=lambda name: graph.h.get(name, 0),
    )
    followed = (getattr(run.rules, name) for name in CONVENTIONS[:-1])
    order, ending, path = textbook.search(problem, algorithm, *followed, short_trees)
    result = Result._of(run, trace=True)
    assert (result.order, result.path) == (
        order + (path[-1:] if ending == "taken" and run.rules.count_goal else []),
        path or [],
    )


@examples(150)
@given(graphs())
def test_check_names_each_fault_of_h(graph):
    true, h, remarks = (
        true_costs(graph),
        {**dict.fromkeys(graph.nodes, 0), **graph.h},
        "\n".join(check_graph(graph).remarks),
    )
    too_high = {name for name in true if h[name] > true[name] + 1e-7}
    too_steep = {(a, b) for a, b, cost in digraph(graph).edges(data="weight") if h[a] > cost + h[b] + 1e-7}
    assert set(re.findall(r"overestimates at (\w)", remarks)) == too_high
    assert set(re.findall(r"inconsistent on (\w) -> (\w)", remarks)) == too_steep
    lost = set(graph.nodes) - nx.descendants(digraph(graph), graph.start) - {graph.start}
    assert set(re.findall(r"[A-G]", "".join(re.findall(r"(.*) cannot be reached", remarks)))) == lost
    found = complete_run(graph).audit(never_cancel)
    assert (found.admissible, found.consistent) == (not too_high, not too_high and not too_steep)


def test_the_sentences_and_the_frontier_name_nodes_and_paths():
    animation = SearchAnimation([complete_run(typed(*EXAM, course="aima3"))])
    scenes = [animation.scene(step, Display(inspector=True)) for step in range(animation.length + 1)]
    assert [scene.narration for scene in scenes[:3]] == [
        "The frontier holds only the start, S.",
        "Expand S: it is alone in the frontier, with f = 0 + 0 = 0. Adds A and B.",
        "Expand B: its f = 1 + 1 = 2 is the lowest in the frontier. Adds C.",
    ]
    assert scenes[-1].narration.endswith("It is the goal. Cost 7: 1 more than the cheapest.")
    rows = [(row.name, row.values, row.detail) for row in scenes[2].inspection.table.rows]
    assert rows == [("C", ("3", "0", "3"), "via S › B"), ("A", ("1", "4", "5"), "via S")]


def test_at_the_end_the_goal_shows_the_g_of_its_route():
    animation = SearchAnimation([complete_run(typed(*EXAM[:2], "S -> G: 9", "S -> A", "A -> G", repeats="tree"))])
    board = animation.scene(animation.length, Display("g")).panes[0].board
    assert board.values[board.graph.index["G"]] == "g 2"


def test_the_euclidean_heuristic_needs_every_position():
    lines = *EXAM[:2], "S -> A: 4", "A -> G: 3", "at(S) = 0, 0", "at(G) = 4, 3"
    with pytest.raises(MazeError, match="'A' has none"):
        solve(typed(*lines), heuristic="euclidean")
    assert list(map(graph_space(typed(*lines, "at(A) = 4, 0", heuristic="euclidean")).heuristic, range(3))) == [5, 3, 0]


@pytest.mark.parametrize(
    "flags",
    [
        "--diagonal",
        "--plan optimal",
        "--mode normal",
        "--order NESW",
        "--teleport-cost 2",
        "-a tremaux",
        "--heuristic octile",
    ],
)
def test_what_needs_a_grid_is_refused_by_name(cli, flags):
    error = cli("solve", sketch_file(*EXAM), *flags.split()).error
    assert "needs a grid" in error and any(word in error for word in flags.split())


def test_what_needs_a_graph_is_refused_on_a_maze(cli):
    assert "--undirected is for graphs" in cli("solve", sketch_file("S.E"), "--undirected").error
    assert "only a graph has a table" in cli("solve", sketch_file("S.E"), "--heuristic", "table").error


def test_the_commands_ask_for_a_start_and_a_goal(cli):
    file = sketch_file("Arad Sibiu 140", "Sibiu Fagaras 99")
    assert "--start NAME" in cli("solve", file).error
    assert "--end NAME" in cli("solve", file, "--start", "Arad").error
    assert "did you mean 'Arad'?" in cli("solve", file, "--start", "Arda").error
    backward = "solve", file, "--start", "Fagaras", "--end", "Arad", "--json"
    assert cli(*backward, "--directed").status == 1
    assert {"mode": "graph", "cost": 239, "path": ["Fagaras", "Sibiu", "Arad"]}.items() <= cli(
        *backward, "--undirected"
    ).json.items()


def test_tree_search_among_very_many_children_gives_up_before_memory_does(monkeypatch):
    monkeypatch.setattr("maze_viz.core.limits.MOST_TREE_FACTS", 500)
    complete = maze_viz.graph([*itertools.permutations(range(11), 2), ("G", 0)], start=0, goals="G")
    assert "stopped after 46 expansions" in solve(complete, repeats="tree").verdict


def test_a_plug_in_gets_names(scratch):
    shutil.copy(FIXTURES / "plugins" / "astar.py", "search.py")
    Path("h.py").write_text("def heuristic(node, goal):\n    return {'A': 50}.get(node, 0) * (goal == 'G')\n", "utf-8")
    Path("cheat.py").write_text("def search(problem):\n    return [problem.start, 'G']\n", "utf-8")
    graph = typed(*EXAM[:7])
    assert solve(graph, plugin="search.py").path == ["S", "A", "C", "G"]
    assert solve(graph, plugin="h.py").path == ["S", "B", "C", "G"]
    assert "from S to G, which is no legal move" in solve(graph, plugin="cheat.py").verdict


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph])
def test_a_networkx_graph_keeps_its_costs(kind):
    theirs, rng = nx.grid_2d_graph(4, 4, create_using=kind), random.Random(1)
    for *_, attributes in theirs.edges(data=True):
        attributes["weight"] = rng.randint(1, 9)
    ours = maze_viz.graph(theirs, start=(3, 3), goals=(0, 0), h=sum)
    assert ours.h["(3, 2)"] == 5
    assert solve(ours).cost == nx.dijkstra_path_length(theirs, (3, 3), (0, 0))


@pytest.mark.parametrize(
    "edges", [[("S", "A", 2), ("A", "G")], {"S": {"A": 2}, "A": ["G"]}, {"S": [("A", 2)], "A": {"G": {}}}]
)
def test_python_values_make_a_graph(edges):
    assert maze_viz.graph(edges, start="S", goals=["G"]) == typed(*EXAM[:2], "S -> A: 2", "A -> G")
    assert solve(maze_viz.graph(edges, directed=False), start="G", end="S").cost == 3


@pytest.mark.parametrize(
    "rules",
    [
        {"algorithm": "gbfs"},
        {"algorithm": "bfs"},
        {"algorithm": "ucs", "goal_test": "generated"},
        {"repeats": "closed"},
    ],
    ids=str,
)
def test_a_counterexample_is_tiny_and_its_h_admissible(rules):
    graph = find_counterexample(Settings(**rules), seed=1, kind="graph").world
    true = true_costs(graph)
    assert solve(graph).cost > optimum(graph)
    assert all(h <= true.get(name, math.inf) for name, h in graph.h.items())
    assert len(graph.nodes) <= 5
    assert {*graph.h.values(), *(edge.cost for edge in graph.edges)} <= set(range(10))


def test_a_right_method_has_no_counterexample(monkeypatch, cli):
    monkeypatch.setattr("maze_viz.exercises.counterexample.TRIES", 200)
    assert cli("counterexample", "--graph").out == "No counterexample in 200 random graphs\n"
