import ast
import re

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.settings import DISTANCE_HEURISTICS, PLANS, TELEPORT_HEURISTICS
from maze_viz.errors import never_cancel
from maze_viz.explain.comparison import first_difference
from maze_viz.explain.frontier import frontier_table
from maze_viz.explain.narration import narrate
from maze_viz.explain.pseudocode import lit_listing
from maze_viz.worlds.maze.runs.audit import inconsistent_moves
from maze_viz.worlds.maze.runs.run import MazeRun
from tests.support import oracle
from tests.support.examples import examples
from tests.support.mazes import conventions, mazes, sketch

options = st.fixed_dictionaries(
    {
        "heuristic": st.sampled_from(DISTANCE_HEURISTICS),
        "teleport_heuristic": st.sampled_from(TELEPORT_HEURISTICS),
        "plan": st.sampled_from(PLANS),
        "weight": st.sampled_from([1, 1.1, 2]),
    }
)


def at(position, *rows, **rules):
    run = MazeRun.complete(sketch(*rows, **rules))
    playhead = run.playhead()
    playhead.seek(10**6)
    playhead.seek(position)  # Backwards, which is the harder way.
    return run, playhead


@pytest.mark.parametrize("algorithm", [name for name, row in ALGORITHMS.items() if row.has_frontier])
@examples(100)
@given(mazes(), options, conventions, st.randoms(use_true_random=True))
def test_the_first_row_is_the_next_node_taken(short_trees, algorithm, maze, chosen, rules, rng):
    run = MazeRun.complete(maze.using(algorithm=algorithm, cooling=0.9, **chosen, **rules))
    timeline, playhead = run.timeline, run.playhead()
    for position in rng.sample(range(timeline.length), min(12, timeline.length)):
        playhead.seek(position)
        table, taken_next = frontier_table(run, playhead, 3), timeline.facts(timeline.facts_of_step(position))[0]
        if playhead.next_round:  # The next step takes from a new frontier.
            assert not table.first_row_label
        else:
            assert (table.first_row_label, table.rows[0].name) == ("next", run.states.name(taken_next.state))
            assert table.rows[0].node == taken_next.node  # The very node, since a cell may have several.
        assert run.states.name(playhead.facts[0].state if position else timeline.state.data[0]) in narrate(
            run, playhead
        )
        assert any(lit for _, lit in lit_listing(run, playhead))
    playhead.seek(timeline.length)
    assert not frontier_table(run, playhead, 3).first_row_label
    assert narrate(run, playhead).endswith(".")


@given(mazes(stops=0, diagonal=False))
def test_the_narration_has_the_real_numbers(maze):
    run = MazeRun.complete(maze)
    true_g, playhead = nx.single_source_dijkstra_path_length(oracle.graph(maze), maze.start), run.playhead()
    true_h = oracle.to_nearest_end(maze)
    for position in range(1, run.timeline.length + 1):
        playhead.seek(position)
        x, y, g, h, f = map(
            int, re.search(r"\((\d+), (\d+)\).*?f = (\d+) \+ (\d+) = (\d+)", narrate(run, playhead)).groups()
        )
        assert (g, h, f) == (true_g[x, y], true_h[x, y], g + h)


OPEN = "S..", "...", "..E"


@pytest.mark.parametrize(
    ("playhead", "sentence"),
    [
        (at(1, *OPEN), "Expand (0, 0): it is alone in the frontier, with f = 0 + 4 = 4. Adds (1, 0) and (0, 1)."),
        (at(2, *OPEN), "its f = 1 + 3 = 4 ties with (0, 1), as does its h, and it is the older entry."),
        (at(4, *OPEN), "its f = 3 + 1 = 4 ties with (1, 1), and its h is lower (1 < 2)."),
        (at(2, ".S.E"), "its f = 1 + 1 = 2 is the lowest in the frontier. Adds (3, 0); drops (1, 0): already expanded"),
        (at(2, *OPEN, algorithm="ucs"), "its g = 1 ties with (0, 1), and it is the older entry."),
        (at(2, *OPEN, algorithm="weighted-astar"), "f = 1 + 2 × 3 = 7"),
        (at(2, *OPEN, algorithm="bfs"), "Expand (1, 0): it is at the front of the queue. Adds (2, 0) and (1, 1);"),
        (
            at(3, "S.#E", "..##", algorithm="dfs"),
            "Expand (1, 1): it is on top of the stack. Moves (0, 1) up the stack; drops (1, 0)",
        ),
        (at(3, "....", "E#2S"), "Finds a cheaper way to (2, 0) (g 3 → 2)"),
        (at(2, "S*E"), "Expand (1, 0): it is alone in the frontier, with f = 1 + 0 = 1. It is a waypoint"),
        (at(1, *OPEN, algorithm="iddfs"), "Cuts off (1, 0) (depth 1) and (0, 1) (depth 1), over the bound."),
        (at(1, *OPEN, algorithm="iddfs"), "the bound rises to 1"),
        (at(1, "S2E", algorithm="idastar"), "Cuts off (1, 0) (f = 3), over the bound."),
        (at(1, *OPEN, algorithm="iddfs", repeats="tree"), "Bound 0. Cuts off (0, 0), at the depth limit."),
        (at(3, ".S..E", course="cs188-exam", algorithm="bfs"), "Expand (2, 0): its depth = 1 is the lowest"),
        (at(2, ".S..E", course="cs188-exam", algorithm="bfs"), "ties with (2, 0), and it comes first by x, then y."),
        (at(5, ".S..E", course="cs188", algorithm="bfs"), "Skips (1, 0) 2 times: already expanded. Then take"),
        (at(2, "S.E", course="aima3", algorithm="bfs"), "Generates (2, 0), and tests it at once. It is the end."),
        (at(3, "S.E", course="aima3"), "Take (2, 0): it is alone in the frontier, with f = 2 + 0 = 2. It is the end."),
        (at(2, "S.E", depth_limit=1), "Cuts off (1, 0), at the depth limit. The frontier is empty."),
        (at(2, *OPEN, ties="newest"), "ties with (1, 0), and it is the newer entry"),
        (at(3, "....", "E#2S", repeats="reached"), "dds a cheaper way to (2, 0) (g 3 → 2)"),
        (at(2, "S#", ".E", algorithm="righthand"), "At (0, 1), facing south: right and ahead are walled, so turn left"),
        (at(5, "S.#E", "..##", algorithm="tremaux"), "a new passage led to an old place, so go back east to (1, 0)"),
    ],
)
def test_sentences(playhead, sentence):
    assert sentence in narrate(*playhead)


def test_the_lit_lines():
    def lit(run, playhead):
        return [line.strip() for line, is_lit in lit_listing(run, playhead) if is_lit]

    assert lit(*at(1, "S.E", algorithm="bfs")) == [
        "while queue is not empty:",
        "n ← take the front",
        "if n is the end: return its path",
        "for each child m of n:",
        "if m was never added:",
        "add m at the back",
    ]
    assert lit(*at(3, "S.E"))[-1] == "if n is the end: return its path"
    assert lit(*at(1, "S#E"))[-1] == "return no route"


@pytest.mark.parametrize(("algorithm", "heading"), [("bfs", "queue"), ("dfs", "stack"), ("iddfs", "stack")])
def test_a_queue_or_stack_shows_depth_and_not_cost(algorithm, heading):
    table = frontier_table(*at(2 if algorithm == "iddfs" else 1, "S9.E", algorithm=algorithm), 3)
    assert (table.heading, table.columns, table.rows[0].values) == (f"Frontier · {heading}", ("cell", "depth"), ("1",))


@examples(250)
@given(mazes(stops=0, teleport_forced=False), options)
def test_the_audit_agrees_with_networkx(maze, chosen):
    maze = maze.using(**chosen)
    run, graph = MazeRun.complete(maze), oracle.graph(maze)
    true = nx.multi_source_dijkstra_path_length(graph.reverse(), maze.ends)
    h = oracle.to_nearest_end(maze)
    too_high = {cell for cell in true if h[cell] > true[cell] + 1e-7}
    result = run.audit(never_cancel)
    assert set(run.graph.cells(np.flatnonzero(result.overestimated(0, run.graph.size)).tolist())) == too_high
    assert result.admissible == (not too_high)
    too_steep = {(a, b) for a, b, cost in graph.edges(data="weight") if h[a] > cost + h[b] + 1e-7}
    found = inconsistent_moves(run.graph, run.timeline.legs[0], np.arange(run.graph.size))
    assert {tuple(run.graph.cells(move)) for a, b, _ in found for move in zip(a, b, strict=True)} == too_steep
    assert result.consistent == (not too_steep)
    if move := result.worst_move:
        a, b = map(ast.literal_eval, (move.state, move.onward))
        assert (move.h, move.cost, move.h_onward) == pytest.approx((h[a], graph[a][b]["weight"], h[b]))
        assert (a, b) in too_steep


def test_the_first_difference():
    runs = {name: MazeRun.complete(sketch(*OPEN, algorithm=name)) for name in ("bfs", "ucs", "astar")}
    assert first_difference([runs["bfs"], runs["ucs"]]) is None
    assert first_difference(list(runs.values())) == 3
