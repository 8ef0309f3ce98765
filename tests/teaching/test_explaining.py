import re

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_viz.algorithms import ALGORITHMS, Frontier
from maze_viz.maze.settings import HEURISTICS, PLANS, TELEPORT_HEURISTICS
from maze_viz.runs.method import Method
from maze_viz.runs.run import Run
from maze_viz.students import Plugin
from maze_viz.teaching.audit import audit, can_audit
from maze_viz.teaching.comparison import first_difference
from maze_viz.teaching.frontier import frontier_view
from maze_viz.teaching.guarantee import guarantee
from maze_viz.teaching.narration import explain, pseudocode
from maze_viz.timeline.playhead import Playhead
from tests.support import oracle
from tests.support.mazes import mazes, sketch, sketch_file

WITH_FRONTIER = [name for name, row in ALGORITHMS.items() if row.frontier is not Frontier.POPULATION]
options = st.fixed_dictionaries(
    {
        "heuristic": st.sampled_from(HEURISTICS),
        "teleport_heuristic": st.sampled_from(TELEPORT_HEURISTICS),
        "plan": st.sampled_from(PLANS),
        "weight": st.sampled_from([1, 1.1, 2]),
    }
)


def at(position, *rows, **rules):
    playhead = Playhead(Run.complete(sketch(*rows, **rules)))
    playhead.seek(10**6)
    playhead.seek(position)  # Backwards, which is the harder way.
    return playhead


@pytest.mark.parametrize("algorithm", WITH_FRONTIER)
@given(mazes(), options, st.randoms(use_true_random=True))
def test_the_first_row_is_the_next_cell_expanded(algorithm, maze, chosen, rng):
    run = Run.complete(maze.using(algorithm=algorithm, **chosen))
    order, playhead = run.graph.cells((run.timeline.expanded.data % run.graph.size).tolist()), Playhead(run)
    for position in rng.sample(range(len(order)), min(25, len(order))):
        playhead.seek(position)
        view, explanation = frontier_view(playhead, 3), explain(playhead)
        assert (view.first_row_label, view.rows[0].cell) == ("next", order[position])
        assert str(order[position - 1] if position else maze.start) in explanation.sentence
        assert any(lit for _, lit in pseudocode(playhead, explanation)) == bool(run.algorithm.pseudocode)
    playhead.seek(len(order))
    assert not frontier_view(playhead, 3).first_row_label


@given(mazes(stops=0, diagonal=False))
def test_the_narration_has_the_real_numbers(maze):
    run = Run.complete(maze)
    true_g, playhead = nx.single_source_dijkstra_path_length(oracle.graph(maze), maze.start), Playhead(run)
    true_h = oracle.to_nearest_end(maze)
    for position in range(1, run.timeline.length + 1):
        playhead.seek(position)
        x, y, g, h, f = map(
            int, re.search(r"\((\d+), (\d+)\).*?f = (\d+) \+ (\d+) = (\d+)", explain(playhead).sentence).groups()
        )
        assert (g, h, f) == (true_g[x, y], true_h[x, y], g + h)


OPEN = "S..", "...", "..E"


@pytest.mark.parametrize(
    ("playhead", "sentence"),
    [
        (at(1, *OPEN), "Expand (0, 0): it is alone in the frontier, with f = 0 + 4 = 4. Adds (1, 0) and (0, 1)."),
        (at(2, *OPEN), "its f = 1 + 3 = 4 ties with (0, 1), as does its h, and it is the older entry."),
        (at(4, *OPEN), "its f = 3 + 1 = 4 ties with (1, 1), and its h is lower (1 < 2)."),
        (at(2, ".S.E"), "Expand (2, 0): its f = 1 + 1 = 2 is the lowest in the frontier. Adds (3, 0)."),
        (at(2, *OPEN, algorithm="ucs"), "its g = 1 ties with (0, 1), and it is the older entry."),
        (at(2, *OPEN, algorithm="weighted-astar"), "f = 1 + 2 × 3 = 7"),
        (at(2, *OPEN, algorithm="bfs"), "Expand (1, 0): it is at the front of the queue. Adds (2, 0) and (1, 1)."),
        (
            at(3, "S.#E", "..##", algorithm="dfs"),
            "Expand (1, 1): it is on top of the stack. Moves (0, 1) up the stack.",
        ),
        (at(3, "....", "E#2S"), "Finds a cheaper way to (2, 0) (g 3 → 2)"),
        (at(2, "S*E"), "Leg 1. Expand (1, 0): it is alone in the frontier, with f = 1 + 0 = 1. It is a waypoint"),
        (at(1, *OPEN, algorithm="iddfs"), "the bound rises to 1"),
        (at(2, "S#", ".E", algorithm="righthand"), "At (0, 1), facing south: right and ahead are walled, so turn left"),
        (at(5, "S.#E", "..##", algorithm="tremaux"), "a new passage led to an old place, so go back east to (1, 0)"),
    ],
)
def test_sentences(playhead, sentence):
    assert sentence in explain(playhead).sentence


def test_the_lit_lines():
    def lit(playhead):
        return [line.strip() for line, is_lit in pseudocode(playhead, explain(playhead)) if is_lit]

    assert lit(at(1, "S.E")) == ["n ← entry with lowest g + h", "update m, add to frontier"]
    assert lit(at(3, "S.E"))[-1] == "if n is the end: return route"
    assert lit(at(1, "S#E"))[-1] == "return no route"


@settings(max_examples=250)
@given(mazes(stops=0, teleport_forced=False), options)
def test_the_audit_agrees_with_networkx(maze, chosen):
    maze = maze.using(**chosen)
    run, graph = Run.complete(maze), oracle.graph(maze)
    true = nx.multi_source_dijkstra_path_length(graph.reverse(), maze.ends)
    h = oracle.to_nearest_end(maze)
    too_high = {cell for cell in true if h[cell] > true[cell] + 1e-7}
    result = audit(run)
    assert set(run.graph.cells(np.flatnonzero(result.overestimated(0, run.graph.size)).tolist())) == too_high
    assert result.admissible == (not too_high)
    assert result.consistent == all(h[a] <= cost + h[b] + 1e-7 for a, b, cost in graph.edges(data="weight"))


@pytest.mark.parametrize("algorithm", WITH_FRONTIER)
@settings(max_examples=80)
@given(mazes(), options)
def test_a_promise_of_the_cheapest_route_is_kept(algorithm, maze, chosen):
    run = Run.complete(maze.using(algorithm=algorithm, **chosen))
    if guarantee(run, audit(run) if can_audit(run) else None).cheapest:
        assert run.timeline.outcome.cost == pytest.approx(oracle.optimum(maze))


def test_the_card_tells_the_three_kinds_of_heuristic_apart():
    def detail(run):
        return guarantee(run, audit(run)).detail

    assert "admissible and consistent" in detail(Run.complete(sketch(*OPEN)))
    assert "at (0, 0) it says 4, but the true cost is 2.83" in detail(
        Run.complete(sketch(*OPEN, diagonal=True, heuristic="manhattan"))
    )
    plugin = Plugin(sketch_file("def heuristic(cell, goal):", "    return 4 if cell == (0, 0) else 0", name="h.py"))
    assert "admissible but not consistent" in detail(Run.complete(sketch(*OPEN), Method(plugin)))


def test_the_first_difference():
    runs = {name: Run.complete(sketch(*OPEN, algorithm=name)) for name in ("bfs", "ucs", "astar")}
    assert first_difference([runs["bfs"], runs["ucs"]]) is None
    assert first_difference(list(runs.values())) == 3
