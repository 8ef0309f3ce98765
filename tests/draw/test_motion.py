"""The route traced and walked, eased steps, and a step taken apart."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import assume, given
from pygame import Rect

from maze_viz import load, solve
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.draw import theme
from maze_viz.draw.motion import TRACE_SECONDS, Moment
from maze_viz.draw.vector import Words
from maze_viz.export.pacing import Shot
from maze_viz.search.courses import COURSES
from maze_viz.worlds.maze.view.arcs import place_of_token
from tests.draw.pictures import slides_of
from tests.support import oracle
from tests.support.commands import MAPS
from tests.support.examples import examples
from tests.support.mazes import mazes, random_maze, sketch

ROMANIA = load(MAPS / "lessons" / "romania-by-astar.graph")
WITH_A_FRONTIER = [name for name, row in ALGORITHMS.items() if row.has_frontier]


def at(source, position, **moment):
    return next(source.frames([Shot(position, 0, Moment(**moment))]))


def boards_of(source, **options):
    return [scene.panes[0].board for scene in source.scenes(source.shots(60, **options))]


def test_a_gif_has_a_frame_a_step_with_no_route_and_then_traces_and_walks_it():
    source = slides_of(sketch("S....", ".###.", "....E", algorithm="bfs"))
    shots, boards, steps = source.shots(60), boards_of(source), source.animation.length
    assert [shot.position for shot in shots] == [*range(steps), *[steps] * (len(shots) - steps)]
    drawn = [[cell for route in board.routes if len(route) > 1 for cell in route.tolist()] for board in boards]
    assert not any(drawn[: steps + 1]) and not any(len(board.path) for board in boards)
    route = drawn[-1]
    assert len(route) == 7
    assert all(each == route[len(route) - len(each) :] for each in drawn)
    assert [len(each) for each in drawn] == sorted(map(len, drawn)) and len(set(map(len, drawn))) > 4
    walked = [board.token.reached for board in boards if board.token]
    assert walked == sorted(walked) and set(walked) == set(range(7)) and boards[-1].token is None


def test_the_path_to_the_node_shows_only_in_slow_steps():
    maze = sketch("S....E")
    assert [list(board.path) for board in boards_of(slides_of(maze, fps=2))[:4]] == [[], [0], [0, 1], [0, 1, 2]]
    assert list(slides_of(maze).frame(3)[0].panes[0].board.path) == [0, 1, 2]


@examples(30)
@given(mazes(stops=3))
def test_the_token_collects_what_it_has_reached_and_shows_what_that_has_cost(maze):
    result = solve(maze)
    assume(len(result.path) > 1)
    source, moves = slides_of(maze, size=(320, 180)), oracle.graph(maze)
    seconds = np.linspace(TRACE_SECONDS + 1e-6, source.animation.closing_seconds - 1e-6, 2 * len(result.path))
    for scene in source.scenes([Shot(source.positions[-1], 0, Moment(closing=each)) for each in seconds]):
        board = scene.panes[0].board
        so_far = result.path[: board.token.reached + 1]
        assert set(board.visiting_order) == set(so_far) & set(maze.active_waypoints)
        assert board.collected & set(maze.active_bonuses) == set(so_far) & set(maze.active_bonuses)
        if not maze.settings.teleport_forced:
            paid = sum(moves.edges[move]["weight"] for move in itertools.pairwise(so_far))
            gained = sum(value for cell, value in maze.active_bonuses.items() if cell in so_far)
            assert float(board.token.cost) == pytest.approx(paid + gained, abs=0.006)
    assert float(board.token.cost) == pytest.approx(result.cost, abs=0.006)


def test_the_token_flies_along_the_arc_of_a_jump():
    source = slides_of(sketch("." * 9, "Sa#####aE", "####.####", "." * 9))
    middle = (TRACE_SECONDS + source.animation.closing_seconds) / 2
    board = at(source, source.positions[-1], closing=middle)[0].panes[0].board
    picture = source.painter.layout.projections[0]
    x, y = place_of_token(board, board.token, picture)
    assert x == pytest.approx(picture.centre((4, 1))[0], abs=1) and y < picture.centre((4, 1))[1] - picture.size / 3


@pytest.mark.parametrize("world", [sketch("...", ".S.", "..E"), ROMANIA, load(next(MAPS.rglob("misplaced*")))])
def test_a_step_moves_from_the_last_picture_and_comes_to_rest_on_its_own(world):
    source = slides_of(world, inspector=True, tree=True)
    moving = [at(source, 2, progress=progress)[1] for progress in (0.1, 0.4, 0.7, 1)]
    assert (moving[-1] == source.frame(2)[1]).all()
    assert all((before != after).any() for before, after in itertools.pairwise(moving))


def test_only_a_slow_video_with_motion_has_frames_within_its_steps():
    def progress(**options):
        shots = slides_of(ROMANIA, **options).shots(1000 / 30, eases=True)
        return [shot.moment.progress for shot in shots if shot.position == 1], sum(shot.milliseconds for shot in shots)

    eased, lasting = progress(fps=1)
    assert len(eased) > 9 and eased == sorted(set(eased)) and eased[-1] == 1
    assert progress(fps=10)[0] == progress(fps=1, motion=False)[0] == [1]
    assert lasting == pytest.approx(sum(shot.milliseconds for shot in slides_of(ROMANIA, fps=1).shots(1000 / 30)))


def test_a_step_is_taken_apart_into_take_test_and_each_child():
    source = slides_of(ROMANIA.using(course="standard"), inspector=True)
    scenes = [at(source, 2, phase=phase)[0] for phase in range(source.animation.phases(2))]
    lit = [" ".join(text.strip() for text, is_lit in scene.inspection.pseudocode if is_lit) for scene in scenes]
    assert list(zip(lit, (scene.caption for scene in scenes), strict=True))[:4] == [
        (
            "n ← take the lowest g + h (ties: lowest h, then oldest)",
            "Take Sibiu: its f = 140 + 253 = 393 is the lowest in the frontier.",
        ),
        ("if n is the goal: return its path", "Sibiu is not the goal, so it is expanded."),
        ("if m is new, or this g is lowest:", "Drops Arad: already expanded, at no more cost."),
        ("add m, replacing any that waits", "Adds Oradea. It waits with f = 291 + 380 = 671."),
    ]
    assert [scene.inspection.table.total for scene in scenes] == [2, 2, 2, 3, 4, 5]
    assert [scene.panes[0].counters[0][0] for scene in scenes] == ["1", "1", "2", "2", "2", "2"]


@pytest.mark.parametrize("algorithm", WITH_A_FRONTIER)
@pytest.mark.parametrize("course", COURSES)
def test_each_phase_lights_one_line_and_the_last_is_the_whole_step(algorithm, course):
    for seed in range(3):
        maze = random_maze(seed, largest=4, stops=seed, algorithm=algorithm, course=course)
        source = slides_of(maze, inspector=True, tree=True, steps=":14", size=(640, 360))
        for position in source.positions[1:]:
            count = source.animation.phases(position)
            for phase in reversed(range(count)):
                scene = next(source.scenes([Shot(position, 0, Moment(phase=phase))]))
                lit = [index for index, (_, is_lit) in enumerate(scene.inspection.pseudocode) if is_lit]
                assert len(lit) in (1, 2) and lit[-1] - lit[0] < 2, scene.caption
                assert scene.narration and (phase == count - 1 or not scene.tone)
            if algorithm == "annealing" or (algorithm == "hill-climbing" and course != "mit"):
                assert count == 0 and at(source, position)[0].narration
                continue
            last, whole = (at(source, position, phase=phase)[0] for phase in (count - 1, None))
            assert (last.inspection.table, last.panes[0].counters) == (whole.inspection.table, whole.panes[0].counters)


def test_the_goal_is_taken_before_its_route_is_drawn():
    source = slides_of(sketch("S.E"))
    taken, tested = (at(source, 3, phase=phase)[0].panes[0].board for phase in (0, 1))
    picture = source.painter.layout.projections[0]
    assert taken.paint(picture)[0, 2] == theme.CURRENT
    assert (math.prod(map(len, taken.routes)), tested.routes[0].tolist()) == (1, [0, 1, 2])


def test_children_that_a_stack_takes_last_first_are_one_phase():
    phases = {
        ties: slides_of(sketch(".S.", "..E", algorithm="dfs", ties=ties)).animation.phases(1)
        for ties in ("oldest", "newest")
    }
    assert phases == {"oldest": 3, "newest": 5}


@pytest.mark.parametrize("progress", [0.3, 0.45, 0.6, 0.75])
def test_a_new_row_of_the_frontier_crosses_no_old_one(progress):
    source = slides_of(ROMANIA, inspector=True)

    def ways(progress):
        """Each row has one line that begins with 'via'."""
        drawing = source.drawing(next(source.scenes([Shot(2, 0, Moment(progress=progress))])))
        return [each for each in drawing.shapes if isinstance(each, Words) and each.text.startswith("via ")]

    first, second, *_ = ways(1)
    height = second.middle.y - first.middle.y - 1
    places = [Rect(each.middle.x - each.width / 2, each.middle.y, 1280, height) for each in ways(progress)]
    assert len({round(place.left / 4) for place in places}) == 2
    room = Rect(0, 0, 1280 - 12, 720)
    assert not any(a.colliderect(b) for a, b in itertools.combinations([each.clip(room) for each in places], 2))
