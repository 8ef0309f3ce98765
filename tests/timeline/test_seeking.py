import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_viz import generate
from maze_viz.algorithms import ALGORITHMS
from maze_viz.maze.generators import Recipe
from maze_viz.maze.settings import PLANS
from maze_viz.runs.legs import Leg, Outcome, solve_in_legs
from maze_viz.runs.run import Run
from maze_viz.search.problem import Round
from maze_viz.timeline import base
from maze_viz.timeline.carving import CarvingTimeline
from maze_viz.timeline.playhead import EXPANDED, WAITING, Playhead
from tests.support.mazes import mazes, open_field, sketch


def played(run):
    """The state after each step, kept the plain way from the coroutine's own events."""
    states = []
    for event in solve_in_legs(run.task, run.algorithm, run.order):
        if isinstance(event, Outcome):
            break
        if isinstance(event, Leg | Round):
            frontier = {cell: g for cell, g, _ in event.roots} if isinstance(event, Round) else {event.start: 0}
            expanded, parent = set(), {}
            continue
        cell, added = event
        del frontier[cell]
        expanded.add(cell)
        for other, g, _ in added:
            frontier[other], parent[other] = g, cell
            expanded.discard(other)
        states.append((cell, dict(frontier), set(expanded), dict(parent)))
    return states


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name != "genetic"])
@settings(max_examples=40)
@given(mazes(), st.sampled_from(PLANS), st.randoms(use_true_random=True))
def test_seeking_to_a_step_equals_playing_to_it(algorithm, maze, plan, rng):
    run = Run.complete(maze.using(algorithm=algorithm, plan=plan, heuristic="manhattan", teleport_heuristic="ignore"))
    states, playhead, timeline = played(run), Playhead(run), run.timeline
    assert timeline.length == len(states)
    roots = [len(stretch.roots) for stretch in timeline.stretches]
    assert timeline.largest_frontier == max(*roots, *(len(state[1]) for state in states))
    for position in [rng.randint(1, len(states)) for _ in range(12)] + list(range(1, min(40, len(states)))):
        playhead.seek(position)
        cell, frontier, expanded, parent = states[position - 1]
        assert playhead.current == cell
        assert (
            dict(zip(timeline.cell.data[playhead.frontier], timeline.g.data[playhead.frontier], strict=True))
            == frontier
        )
        assert set(np.flatnonzero(playhead.state == WAITING)) == set(frontier)
        assert set(np.flatnonzero(playhead.state == EXPANDED)) == expanded
        if algorithm not in ("righthand", "tremaux") and not maze.settings.teleport_forced:
            branch = [cell]
            while branch[0] in parent:
                branch.insert(0, parent[branch[0]])
            assert playhead.route_so_far().tolist() == [cell % run.graph.size for cell in branch]


def test_steps_are_pulled_only_on_demand():
    timeline = Run(generate(60, 60, seed=1).using(algorithm="bfs"), None).timeline
    timeline.pull(10)
    assert (timeline.length, timeline.finished) == (11, False)


def test_a_step_takes_under_a_hundred_bytes():
    timeline = Run.complete(sketch(*open_field(200, 201), algorithm="ucs")).timeline
    assert timeline.nbytes / timeline.length < 100


def test_a_run_that_outgrows_its_memory_stops_and_says_so(monkeypatch):
    monkeypatch.setattr(base, "MAX_TIMELINE_BYTES", 2**20)
    run = Run.complete(generate(50, 50, seed=1).using(algorithm="idastar"))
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
