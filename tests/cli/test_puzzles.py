"""Puzzles on the command line: scrambling, and the experiment on growth."""

import csv
from pathlib import Path

import pytest
from PIL import Image

from tests.support.commands import MAPS, in_subprocess
from tests.support.puzzles import typed

TILES = MAPS / "lessons" / "misplaced-against-manhattan.puzzle"


def test_generate_gives_the_depth_asked_for_and_the_same_puzzle_for_a_seed(cli):
    texts = [cli("generate", "--puzzle", "sliding", "--depth", 12, "--seed", seed).out for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]
    for arguments in (["--puzzle", "sliding", "--size", "4x3"], [TILES], ["--puzzle", "hanoi"]):
        cli("generate", *arguments, "--depth", 7, "-o", "new.puzzle", "--force")
        row = cli("solve", "new.puzzle", "--json").json
        assert (row["mode"], row["optimum"], len(row["actions"])) == ("puzzle", 7, 7)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["generate", "--puzzle", "hanoi", "--depth", 8], "its deepest start takes 7"),
        (["generate", "--puzzle", "hanoi", "--blocks"], "a puzzle takes only"),
        (["generate", "--depth", 3], "needs either --puzzle"),
        (["solve", TILES, "--diagonal"], "--diagonal needs a grid, and this is a puzzle"),
        (["solve", TILES, "--start", "1,1"], "--start does not apply to a puzzle"),
        (["solve", "--problem", "a.py", "--format", "dot"], "--format is for a file that is read"),
        (["solve"], "give a file, or --problem"),
        (["convert", TILES, "all.graph"], "more than 2,000 states"),
        (["compare", MAPS / "welcome.maze", "--depths", "2:4"], "is for puzzles, and this is a maze"),
        (["compare", TILES, "--depths", "4:2"], "are not FROM:TO"),
        (["compare", TILES, "--samples", 5, "--out", "a.png"], "--samples writes no file"),
        (["compare", TILES, "--depths", "2", "--out", "plot.gif"], "use .png, .svg or .pdf"),
    ],
)
def test_what_does_not_apply_is_refused(cli, arguments, error):
    assert error in cli(*arguments).error


def test_a_typed_puzzle_s_first_line_is_not_written_over(cli):
    typed("# Mine.", "puzzle: hanoi", "discs: 3")
    assert (
        "holds something else"
        in cli("generate", "--puzzle", "hanoi", "--depth", 7, "--seed", 0, "-o", "typed.puzzle").error
    )
    Path("other.puzzle").write_text("puzzle: hanoi")
    assert "holds something else" in cli("convert", "other.puzzle", "typed.puzzle").error


def test_growth_on_trees_whose_counts_are_known(cli):
    typed("puzzle: tree", "branching: 1", "goal: 2")
    rows = cli("compare", "typed.puzzle", "--depths", "2:6:2", "-a", "bfs,iddfs:tree", "--json").rows
    assert [row["generated"] for row in rows] == [2, 1 + 2, 4, 1 + 2 + 3 + 4, 6, 1 + 2 + 3 + 4 + 5 + 6]
    assert [row["branching_factor"] for row in rows[::2]] == [1, 1, 1]
    typed("puzzle: tree", "branching: 3", "goal: 2", "memory: 30")
    rows = cli("compare", "typed.puzzle", "--depths", "1:5:4", "-a", "bfs", "--samples", 4, "--json").rows
    assert [(row["solved"], row["generated"] is None) for row in rows] == [(4, False), (0, True)]


def test_the_table_the_plot_and_which_heuristic_dominates():
    typed("puzzle: pancakes", "start: 3 1 4 2", "cost: size")
    done = in_subprocess("compare", "typed.puzzle", "--depths", "1:3", "--csv", "--out", "plot.png")
    rows = list(csv.DictReader(done.out.splitlines()))
    assert [(row["depth"], row["rival"]) for row in rows[:3]] == [
        ("1", "bfs"),
        ("1", "astar:gap"),
        ("1", "astar:largest"),
    ]
    assert "largest dominates gap: of all 24 states" in done.err
    assert "not admissible" not in done.err
    assert Image.open("plot.png").size == (1280, 720)


def test_a_heuristic_that_dominates_by_being_too_high_is_said_to_be(cli):
    typed("puzzle: pancakes", "start: 3 1 4 2")
    assert cli("compare", "typed.puzzle", "--depths", "2").out.endswith(
        "largest is not admissible, so A* with it may miss the cheapest route\n"
    )


def test_the_plot_as_vectors(cli):
    typed("puzzle: sliding", "start: 1 2 3 / 4 5 _")
    assert (
        "manhattan dominates misplaced: of all 360 states"
        in cli("compare", "typed.puzzle", "--depths", "3:5", "-o", "plot.svg").out
    )
    assert "astar:linear-conflict" in Path("plot.svg").read_text("utf-8")
