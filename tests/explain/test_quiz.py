"""Predict's questions, and the truth of what it says about a wrong answer."""

import itertools
import random

import numpy as np
import pytest

from maze_viz import load
from maze_viz.animations.search import SearchAnimation
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.settings import PLANS
from maze_viz.draw.figure import as_drawing
from maze_viz.draw.scene import Display
from maze_viz.explain.question import Choice, question_at
from maze_viz.explain.quiz import Quiz
from maze_viz.search.courses import COURSES
from maze_viz.worlds.graph.random_graphs import planar_graph
from maze_viz.worlds.kinds import complete_run, make_run
from tests.support.commands import MAPS
from tests.support.graphs import FORK, TOWNS, by_the_book, random_graph, typed
from tests.support.mazes import random_maze, sketch

ASKING = Display(inspector=True, narration=True, tree=True, quiz=True)
WITH_FRONTIER = [name for name, row in ALGORITHMS.items() if row.has_frontier]


def questions(world, most):
    run = complete_run(world)
    animation = SearchAnimation([run])
    for position in range(min(most, run.timeline.length)):
        if question := question_at(run, position):
            yield question, animation.scene(position, ASKING)


def ranked_by(question, choice):
    measure = {"deepest": "depth", "shallowest": "depth"}.get(takes := question.run.algorithm.takes, takes)
    return next(words for words in question.numbers(choice) if words.startswith(f"{measure} "))


def worlds(algorithm):
    for seed, course in enumerate([*COURSES] * 2):
        yield random_maze(seed, largest=5, algorithm=algorithm, course=course, plan=PLANS[seed % 3])
        if ALGORITHMS[algorithm].is_general:
            repeats = None if seed % 2 else "path"
            yield random_graph(seed, TOWNS).using(algorithm=algorithm, course=course, repeats=repeats)


@pytest.mark.parametrize(
    ("settings", "position", "place", "reason"),
    [
        ({}, 1, "C", "C has f = 9, but another node waits with f = 7."),
        ({}, 1, "D", "D is not in the frontier yet."),
        ({}, 1, "S", "S has been expanded, and is not in the frontier now."),
        ({}, 1, "A", "A and another node tie at f = 7, and these rules take the node with the lower h: 4 against 5."),
        (
            {"course": "aima4"},
            1,
            "B",
            "B and another node tie at f = 7, and this course takes the node that was added first.",
        ),
        (
            {"course": "cs188", "algorithm": "ucs"},
            2,
            "S",
            "S is taken first, but skipped, since it was already expanded.",
        ),
        ({"algorithm": "dfs"}, 2, "B", "B has depth 1, but another node waits with depth 2."),
        (
            {"algorithm": "gbfs", "ties": "lowest-h"},
            1,
            "C",
            "C and another node tie at h = 4, and these rules take the node that was added first.",
        ),
    ],
)
def test_a_wrong_answer_is_explained_with_its_numbers(settings, position, place, reason):
    assert question_at(make_run(typed(*FORK, **settings), None), position).why_not(Choice(place)) == reason


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("algorithm", ["dfs", "bfs", "ucs", "gbfs", "astar"])
def test_the_answers_are_the_textbook_s_order(algorithm, course):
    world = planar_graph(random.Random(course + algorithm)).using(algorithm=algorithm, course=course)
    order, ending, _ = by_the_book(world)
    answers, run = order + ["G"] * (ending == "taken"), complete_run(world)
    asked = [question for position in range(run.timeline.length) if (question := question_at(run, position))]
    for question, answer in zip(asked, answers, strict=True):
        assert question.answer == answer
        assert all(question.why_not(Choice(name)).startswith(name) for name in world.nodes if name != answer)
    quiz = Quiz(run, 0)
    while quiz.question:
        quiz.answer(Choice(answers[quiz.position]))
    assert quiz.right == quiz.asked and (quiz.asked == len(answers) or len(answers) > 25 > quiz.asked > 4)


@pytest.mark.parametrize("algorithm", ["iddfs", "idastar", "bidirectional-bfs", "bidirectional-astar", "astar"])
@pytest.mark.parametrize("plan", ["greedy", "states"])
def test_rounds_legs_and_two_sides_can_be_played_through(algorithm, plan):
    quiz = Quiz(make_run(sketch("S.*", ".#.", "..E", algorithm=algorithm, plan=plan), None), 0)
    while question := quiz.question:
        assert question.why_not(Choice((1, 1))) == "(1, 1) is a wall." and "Look for" in question.hint
        assert all(question.why_not(choice) for choice in question.choices if not question.is_right(choice))
        quiz.skip()
    assert quiz.position == quiz.run.timeline.length and quiz.skipped == quiz.asked > 2


def test_no_question_on_the_welcome_maze_is_given_away():
    asked = list(questions(load(MAPS / "welcome.maze"), 999))
    assert len(asked) == 160
    assert not [scene.narration for question, scene in asked if str(question.answer) in scene.narration + scene.caption]
    assert asked[20][1].caption == "Expand (10, 9): its f = 9 + 11 = 20 ties with another node, and its h is lower."


@pytest.mark.parametrize("algorithm", WITH_FRONTIER)
def test_no_sentence_names_a_waiting_node_and_one_choice_is_right(algorithm):
    asked = [each for world in worlds(algorithm) for each in questions(world, 12)]
    for question, scene in asked:
        run, timeline, position = question.run, question.run.timeline, question.position
        facts = timeline.facts(timeline.facts_of_step(position - 1)) if position else []
        taken = [fact.state for fact in facts if fact.event in ("expanded", "skipped", "cut off")]
        told = scene.narration.partition(".")[2] if run.has_legs else scene.narration  # A leg names its target.
        named = {choice.place for choice in question.choices if str(choice.place) in told}
        assert named <= set(run.places(np.array(taken, int)))

        answer = next(
            f.node for f in timeline.facts(timeline.facts_of_step(position)) if f.event in ("expanded", "found")
        )
        (right,) = (choice for choice in question.choices if choice.nodes == (answer,))
        assert question.is_right(right) and right.place == question.answer and str(right.place) not in question.hint
        for box in question.choices:
            # A tie that is broken by paths cannot be told from the choices, so any of it is right.
            is_tied = run.rules.ties == "path" and ranked_by(question, box) == ranked_by(question, right)
            assert box == right or is_tied or not question.is_right(box)
            assert question.is_right(box) or str(right.place) not in question.why_not(box).removeprefix(str(box.place))
    assert len(asked) > 30


@pytest.mark.parametrize("stem", ["SH", "SABCDEFIJKLMNOPQRTUVWH"])
def test_the_tree_of_a_question_does_not_depend_on_its_answer(stem):
    """Two searches differ only in how they break a tie, so until then their trees must look the same."""
    fork = "H -> Left", "H -> Right", "Left -> G: 0", "Right -> X: 0", "Right -> Y: 0", "Y -> G: 0"
    lines = "start: S", "goal: G", *map(" -> ".join, itertools.pairwise(stem)), *fork
    trees = {}
    for ties in ("oldest", "newest"):
        *_, (question, scene) = questions(typed(*lines, algorithm="ucs", ties=ties), len(stem) + 1)
        trees[question.answer] = as_drawing(scene.panes[0]).shapes
    assert trees["Left"] == trees["Right"]
