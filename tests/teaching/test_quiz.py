"""Predict's questions, and the truth of what it says about a wrong answer."""

import random

import pytest

from maze_viz.graphs.random_graphs import planar_graph
from maze_viz.runs.worlds import make_run
from maze_viz.search.courses import COURSES
from maze_viz.teaching.quiz import Quiz, question_at
from tests.support.graphs import FORK, by_the_book, typed
from tests.support.mazes import sketch


@pytest.mark.parametrize(
    ("settings", "position", "place", "reason"),
    [
        ({}, 1, "C", "C has f = 9, but B waits with f = 7."),
        ({}, 1, "D", "D is not in the frontier yet."),
        ({}, 1, "S", "S has been expanded, and is not in the frontier now."),
        ({}, 1, "A", "A and B tie at f = 7, and these rules take the one with the lower h: 4 against 5."),
        ({"course": "aima4"}, 1, "B", "B and A tie at f = 7, and this course takes the older."),
        (
            {"course": "cs188", "algorithm": "ucs"},
            2,
            "S",
            "S is taken first, but skipped, since it was already expanded.",
        ),
        ({"algorithm": "dfs"}, 2, "B", "B has depth 1, but D waits with depth 2."),
        ({"algorithm": "gbfs", "ties": "lowest-h"}, 1, "C", "C and B tie at h = 4, and these rules take the older."),
    ],
)
def test_a_wrong_answer_is_explained_with_its_numbers(settings, position, place, reason):
    assert question_at(make_run(typed(*FORK, **settings), None), position).why_not(place) == reason


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("algorithm", ["dfs", "bfs", "ucs", "gbfs", "astar"])
def test_the_answers_are_the_textbook_s_order(algorithm, course):
    world = planar_graph(random.Random(course + algorithm)).using(algorithm=algorithm, course=course)
    order, ending, _ = by_the_book(world)
    quiz = Quiz(make_run(world, None), 0)
    for answer in order + ["G"] * (ending == "taken"):
        assert all(quiz.question.why_not(name).startswith(name) for name in world.nodes if name != answer)
        quiz.answer(answer)
    assert quiz.question is None and quiz.right == quiz.asked


@pytest.mark.parametrize("algorithm", ["iddfs", "idastar", "bidirectional-bfs", "bidirectional-astar", "astar"])
@pytest.mark.parametrize("plan", ["greedy", "states"])
def test_rounds_legs_and_two_sides_can_be_played_through(algorithm, plan):
    quiz = Quiz(make_run(sketch("S.*", ".#.", "..E", algorithm=algorithm, plan=plan), None), 0)
    while question := quiz.question:
        assert question.why_not((1, 1)) == "(1, 1) is a wall." and "Look for" in question.hint
        assert all(question.why_not(place) for place in question.choices if place != question.answer)
        quiz.skip()
    assert quiz.position == quiz.run.timeline.length and quiz.skipped == quiz.asked > 2
