import random
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import generate
from maze_viz.core import limits
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.settings import DISTANCE_HEURISTICS, PLANS
from maze_viz.core.timeline import base, batch
from maze_viz.core.timeline.playhead import EXPANDED, WAITING
from maze_viz.search.facts import GaveUp
from maze_viz.worlds.maze.carving.timeline import CarvingTimeline
from maze_viz.worlds.maze.generators import Recipe
from maze_viz.worlds.maze.runs import searching
from maze_viz.worlds.maze.runs.legs import solve_in_legs
from maze_viz.worlds.maze.runs.one_search import solve_in_one_search
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.runs.states import ItemStates
from tests.support.examples import examples
from tests.support.mazes import conventions, mazes, open_field, sketch
from tests.support.timelines import everything_in


def to_their_end(reports):
    try:
        yield from reports
    except GaveUp as failure:
        yield failure


@mock.patch.object(searching, "TUNED_FROM", 10**9)
def played(run):
    """The state after each step, kept the plain way from the search's own facts, and the largest frontier."""
    states, sizes, frontier, expanded, taken, last_event = [], [], [], set(), None, None

    def end_step():
        sizes.append(len(frontier))
        if taken:
            states.append((taken, [(node.state, node.g) for node in frontier], set(expanded)))

    reports = solve_in_legs(run.task, run.algorithm, run.rules, run.order)
    if run.item_states:
        reports = solve_in_one_search(run.task, ItemStates(run.task), run.algorithm, run.rules)
    for report in to_their_end(reports):
        if not isinstance(report, tuple):
            end_step()
            frontier, expanded, taken, last_event = [], set(), None, None
            continue
        event, node, reason = report
        is_bounding = (event, reason) in (("found", "best so far"), ("pruned", "not under the bound"))
        if event in ("expanded", "skipped") or reason in ("taken", "start", "depth limit") or is_bounding:
            if last_event in (None, "expanded", "found"):
                end_step()
            frontier.remove(node)
            taken, last_event = node, event
            expanded |= {node.state} if event == "expanded" else set()
        elif event in ("replaced", "pruned", "forgotten"):
            frontier.remove(node)
        elif event in ("added", "reopened", "revalued"):
            frontier.append(node)
    return states, max(sizes)


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name != "genetic"])
@examples(40)
@given(mazes(), st.sampled_from(PLANS), conventions, st.randoms(use_true_random=True))
def test_seeking_to_a_step_equals_playing_to_it(short_trees, algorithm, maze, plan, rules, rng):
    maze = maze.using(algorithm=algorithm, plan=plan, heuristic="manhattan", teleport_heuristic="ignore", **rules)
    maze = maze.using(cooling=0.9)
    run = MazeRun.complete(maze)
    (states, largest), playhead, timeline = played(run), run.playhead(), run.timeline
    assert (timeline.length, timeline.largest_frontier) == (len(states), largest)
    for position in [rng.randint(1, len(states)) for _ in range(12) if states] + list(range(1, min(40, len(states)))):
        playhead.seek(position)
        taken, frontier, expanded = states[position - 1]
        status = np.bitwise_or.reduce(playhead.status)
        assert (
            list(zip(timeline.state.data[playhead.waiting], timeline.g.data[playhead.waiting], strict=True)) == frontier
        )
        assert set(np.flatnonzero(status & WAITING)) == set(dict(frontier))
        assert set(np.flatnonzero(status & EXPANDED)) == expanded
        assert playhead.path().tolist() == taken.path()


@pytest.mark.parametrize("algorithm", [name for name, each in ALGORITHMS.items() if each.kernel])
@examples(80)
@given(
    mazes(largest=12),
    st.sampled_from(["optimal", "greedy"]),
    st.sampled_from(DISTANCE_HEURISTICS),
    st.booleans(),
    st.integers(0, 40),
)
def test_the_tuned_search_writes_the_same_timeline(algorithm, maze, plan, heuristic, count_goal, patience):
    maze = maze.using(
        algorithm=algorithm, plan=plan, heuristic=heuristic, teleport_heuristic="ignore", count_goal=count_goal
    )

    def recorded(tuned_from):
        with (
            mock.patch.object(searching, "TUNED_FROM", tuned_from),
            mock.patch.object(batch, "STEPS_A_BATCH", 7),
            mock.patch.object(limits, "PATIENCE", patience),
            mock.patch.object(searching, "run_kernel", wraps=searching.run_kernel) as kernel,
        ):
            timeline = MazeRun.complete(maze).timeline
        is_trivial = all(leg.start in leg.targets for leg in timeline.legs)
        assert kernel.called == (tuned_from == 0 and not is_trivial)
        return everything_in(timeline)

    assert recorded(0) == recorded(10**9)


@pytest.mark.parametrize("algorithm", ["ucs", "weighted-astar", "bidirectional-astar", "idastar"])
def test_seeking_through_snapshots_equals_replaying(algorithm, monkeypatch):
    side = 7 if algorithm == "idastar" else 40
    run = MazeRun.complete(generate(side, side, seed=1, generator="terrain").using(algorithm=algorithm, diagonal=True))
    positions = random.Random(1).choices(range(run.timeline.length + 1), k=40)

    def states(playhead):
        for position in positions:
            playhead.seek(position)
            yield playhead.status.tobytes(), playhead.waiting.tolist(), playhead.node_of_each_state().tobytes()

    replayed = list(states(run.playhead()))
    monkeypatch.setattr("maze_viz.core.timeline.playhead.FACTS_A_SNAPSHOT", 1)
    assert list(states(playhead := run.playhead())) == replayed
    assert playhead._snapshots or algorithm == "idastar"


def test_many_steps_at_once_equal_few_at_a_time():
    run = MazeRun.complete(sketch(*open_field(60, 60), algorithm="bfs"))
    at_once, slowly = run.playhead(), run.playhead()
    at_once.seek(3000)
    for position in range(0, 3001, 100):
        slowly.seek(position)
    assert (at_once.waiting.tolist(), at_once.status.tolist()) == (slowly.waiting.tolist(), slowly.status.tolist())


def test_steps_are_pulled_only_on_demand():
    for side, steps in ((5, 11), (60, batch.STEPS_A_BATCH)):  # A large maze is searched a batch at a time.
        timeline = MazeRun(generate(side, side, seed=1).using(algorithm="bfs"), None).timeline
        timeline.pull(10)
        assert (timeline.length, timeline.finished) == (steps, False)


def test_a_step_takes_under_a_hundred_bytes():
    timeline = MazeRun.complete(sketch(*open_field(200, 201), algorithm="ucs")).timeline
    assert timeline.nbytes / timeline.length < 100


def test_a_run_that_outgrows_its_memory_stops_and_says_so(monkeypatch):
    monkeypatch.setattr(base, "MAX_TIMELINE_BYTES", 2**20)
    run = MazeRun.complete(generate(50, 50, seed=1).using(algorithm="idastar"))
    assert run.verdict.text.startswith("Gave up: stopped after")
    assert "limit of 1 MB" in run.verdict.text
    carving = CarvingTimeline(Recipe(200, 200, "aldous-broder", seed=1))
    carving.pull()
    assert carving.maze is None
    assert "limit of 1 MB" in carving.failure


def test_a_generator_that_runs_out_of_memory_is_not_taken_for_finished():
    carving = CarvingTimeline(Recipe(3, 3))
    carving.builder.steps = (len(bytearray(2**60)) for _ in range(3))
    carving.pull()
    assert carving.maze is None
    assert "want of memory" in carving.failure
