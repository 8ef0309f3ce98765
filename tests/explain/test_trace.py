"""Trace tables, against the independent search and by hand."""

import csv
import itertools
import random
import subprocess
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from maze_viz import graph, load, record, save
from maze_viz.explain.trace import trace_of
from maze_viz.search.courses import COURSES
from maze_viz.worlds.graph.random_graphs import planar_graph
from maze_viz.worlds.kinds import make_run
from tests.support.commands import tool
from tests.support.graphs import by_the_book
from tests.support.mazes import sketch_file

DIAMOND = ("start: S", "goal: G", "S -> A: 1", "S -> B: 4", "A -> B: 2", "A -> S: 1", "B -> G: 1")
NAMES = ["a_b", "50%", "x & y", "=1+1", "<b>|*c*", r"\end{longtable}$#~^", "[d](e)"]


def test_a_table_worked_by_hand(cli):
    done = cli("solve", sketch_file(*DIAMOND, name="a.graph"), "-a", "ucs", "--table", "csv")
    assert list(csv.reader(done.out.splitlines())) == [
        ["Step", "Taken", "Added", "Dropped", "Skipped", "Frontier", "Expanded"],
        ["0", "", "S [0]", "", "", "S [0]", ""],
        ["1", "S [0]", "A [1], B [4]", "", "", "A [1], B [4]", "S"],
        ["2", "A [1]", "B [3]", "B [4] (replaced), S", "", "B [3]", "S, A"],
        ["3", "B [3]", "G [4]", "", "", "G [4]", "S, A, B"],
        ["4", "G [4] (goal)", "", "", "", "", "S, A, B, G"],
    ]
    skipping = cli("solve", "a.graph", "-a", "ucs", "--course", "cs188", "--table", "text").out
    assert "Skipped" in skipping and "Dropped" not in skipping


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("algorithm", ["dfs", "bfs", "ucs", "gbfs", "astar"])
def test_each_row_takes_the_first_of_the_frontier_before_it(algorithm, course):
    world = planar_graph(random.Random(algorithm + course)).using(algorithm=algorithm, course=course)
    rows = trace_of(make_run(world, None)).rows
    assert [row[1][0].split()[0] for row in rows[1:] if "goal" not in row[1][0]] == by_the_book(world)[0]
    for before, (_, taken, _, _, skipped, *_) in itertools.pairwise(rows):
        assert before[5][: len(skipped) + 1] == [*skipped, taken[0].removesuffix(" (goal)")]


@pytest.fixture
def awkward():
    save(graph(list(zip(NAMES, NAMES[1:], [1] * 9, strict=False)), start=NAMES[0], goals=NAMES[-1]), "a_%&.graph")
    return "a_%&.graph"


def test_names_stay_text_in_markdown_and_spreadsheets(cli, awkward):
    tokens = MarkdownIt().enable("table").parse(cli("solve", awkward, "-a", "bfs", "--table", "markdown").out)
    cells = [[(child.type, child.content) for child in token.children] for token in tokens if token.children]
    assert all([("text", f"{name} [{depth}]")] in cells for depth, name in enumerate(NAMES))
    assert "'=1+1 [3]" in cli("solve", awkward, "-a", "bfs", "--table", "csv").out


def test_the_latex_compiles(cli, awkward):
    record(load(awkward), "table.tex", algorithm="weighted-astar")
    assert cli("exercise", awkward, "-a", "bfs", "--latex", "--paper", "letter", "-o", ".").status == 0
    for name in ("table", "sheet-01", "key-01"):
        subprocess.run([tool("pdflatex"), "-halt-on-error", "-interaction=batchmode", f"{name}.tex"], check=True)
        text = subprocess.check_output([tool("pdftotext"), f"{name}.pdf", "-"], encoding="utf-8")
        assert "50%" in text and "x&y" in text.replace(" ", "")
    assert "letterpaper" in Path("sheet-01.tex").read_text("utf-8")


def test_what_has_no_table_is_refused(cli):
    loop = sketch_file("start: A", "goal: G", "A -- B: 1", "G -> A: 1", name="loop.graph")
    assert "at most 1,000 steps" in cli("solve", loop, "--repeats", "tree", "--table", "text").error
    assert "no frontier" in cli("solve", sketch_file("S.E"), "-a", "righthand", "--table", "text").error
