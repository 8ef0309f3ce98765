"""No command destroys a document without `--force`, and saving keeps what was typed."""

from dataclasses import replace
from pathlib import Path

import pytest

from maze_viz import load, save
from maze_viz.worlds.graph import edits
from tests.support.commands import MAPS
from tests.support.mazes import sketch_file

TYPED = """\
# Exam 2, by the board
title: Roads # and rails
start: S  # the depot
goal: G
# Main roads
S -> A: 1  # uphill
A -- G: 2
# The trap
S -> G: 9
h(A) = 0  # on purpose
# Ask about ties
"""


@pytest.mark.parametrize(
    "command",
    [
        ["generate", "--size", "4x4", "--seed", "1", "-o"],
        ["convert", MAPS / "welcome.maze"],
        ["counterexample", "-a", "dfs", "-o"],
    ],
    ids=lambda command: command[0],
)
@pytest.mark.parametrize("mine", ["maze-viz 1\ngrid:\nS.E\n", "My notes\n"])
def test_another_document_is_replaced_only_with_force(cli, command, mine):
    (path := Path("mine.maze")).write_text(mine, "utf-8")
    assert "mine.maze: exists, and holds something else" in cli(*command, path).error
    assert path.read_text("utf-8") == mine
    assert cli(*command, path, "--force").status == 0
    assert cli(*command, path).status == 0  # The same document again.
    path.write_text(path.read_text("utf-8").replace("grid:", "# Mine\ngrid:"), "utf-8")
    assert cli(*command, path).status == 2


@pytest.mark.parametrize("out", ["a.xlsx", "a.png", "a.sketch"])
def test_the_same_maze_may_be_written_again_in_any_format(cli, out):
    statuses = [cli("generate", "--size", "4x4", "--seed", seed, "-o", out).status for seed in (1, 1, 2)]
    assert statuses == [0, 0, 2]


def test_a_config_s_flag_for_the_output_replaces_nothing(cli):
    config = sketch_file("WIDTH=4", "HEIGHT=4", "ENTRY=0,0", "EXIT=3,3", "OUTPUT_FILE=out.txt", "PERFECT=True")
    assert [cli("generate", config, "--seed", seed).status for seed in (1, 2)] == [0, 0]
    assert cli("generate", config, "--seed", 3, "-o", "out.txt").status == 2


def test_a_table_converted_onto_itself_keeps_its_columns(cli):
    (path := Path("roads.csv")).write_text(text := "from,to,cost,road\nA,B,3,E60\nB,A,3,E60\n", "utf-8")
    assert "use --force" in cli("convert", path, path).error
    assert path.read_text("utf-8") == text


def test_a_picture_or_a_table_is_still_replaced(cli):
    for out in (Path("a.png"), Path("a.csv")):
        out.write_text("old", "utf-8")
        assert cli("record", sketch_file("S.E"), "-o", out, "--steps", "1").status == 0
        assert out.read_bytes() != b"old"


def test_a_typed_graph_is_saved_with_its_comments():
    save(graph := load(sketch_file(TYPED)), "a.graph")
    assert Path("a.graph").read_text("utf-8") == f"maze-viz-graph 2\n{TYPED}"
    changed = edits.renamed(edits.remove_edge(graph, graph.edges[2]), {"A": "Inn"})
    save(replace(changed, title=""), "a.graph")
    lines = Path("a.graph").read_text("utf-8").splitlines()
    assert lines[lines.index("# Main roads") + 1] == "S -> Inn: 1  # uphill"
    assert (lines[1], set(lines[-2:])) == ("# Exam 2, by the board", {"# The trap", "# Ask about ties"})


def test_a_maze_is_saved_with_its_comments_and_a_title_above_it():
    save(
        load(sketch_file("Week 3", "maze-viz 1", "size: 3x1", "# Worth it?", "bonus: 1, 0 -4", "grid:", "S.E")),
        "a.maze",
    )
    wanted = ["maze-viz 3", "# Week 3", "size: 3x1", "# Worth it?", "bonus: 1,0 -4", "grid:", "S.E"]
    assert Path("a.maze").read_text("utf-8").splitlines() == wanted


def test_a_format_without_comments_says_so(cli):
    assert "the comments" in cli("convert", sketch_file(TYPED), "a.dot").err


def test_a_new_set_of_exercises_leaves_none_of_the_last_and_all_of_the_user_s(cli):
    assert cli("exercise", "-o", "set", "--variants", 2, "--latex").status == 0
    mine = ["key-01 with my notes.pdf", "problem-01.graph.bak", "sheet-01.docx"]
    for name in mine:
        Path("set", name).write_text("mine", "utf-8")
    assert cli("exercise", "-o", "set", "--kind", "maze", "--force").status == 0
    ours = ["answers.jsonl", "key-01.pdf", "keys.pdf", "problem-01.maze", "sheet-01.pdf", "sheets.pdf"]
    assert sorted(path.name for path in Path("set").rglob("*") if path.is_file()) == sorted(mine + ours)
    assert "the file that it is made from" in cli("exercise", "set/problem-01.maze", "-o", "set", "--force").error


def test_a_problem_for_students_has_none_of_the_lecturer_s_comments(cli):
    assert cli("exercise", sketch_file(TYPED), "-o", "set").status == 0
    assert "trap" not in Path("set/problem-01.graph").read_text("utf-8")


def test_a_lesson_s_note_goes_when_its_goal_is_moved(cli):
    for flags, has_note in (([], True), (["--end", "Craiova"], False)):
        assert cli("convert", MAPS / "lessons" / "romania-by-astar.graph", "a.graph", "--force", *flags).status == 0
        assert bool(load("a.graph").note) == has_note
