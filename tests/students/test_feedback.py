"""The pages say what is true, and a folder holds one run's pages beside the marker's own files."""

from pathlib import Path

import pytest

from maze_viz import load, solve
from maze_viz.draw.frames import FramePainter
from tests.support.mazes import sketch_file
from tests.support.submissions import EARLY, best_first, on_a_grid

WRONG = "def search(problem):\n    return None"


def names():
    return sorted(path.name for path in Path("feedback").glob("[!.]*"))


@pytest.fixture
def scenes(monkeypatch):
    """The scene of each picture that is drawn."""
    drawn, draw = [], FramePainter.draw
    monkeypatch.setattr(
        FramePainter, "draw", lambda self, scene, ground: drawn.append(scene) or draw(self, scene, ground)
    )
    return drawn


@pytest.mark.parametrize(
    ("body", "maze", "fault"),
    [
        ("return [problem.start, problem.goal]", "S.E", "illegal move"),
        ("return [problem.start, problem.goal]", "S#E", "illegal move"),
        ("1 / 0", "S.E", "crash"),
        ("while True: problem.successors(problem.start)", "SE", "time-out"),
        ("return None", "S.E", None),
    ],
)
def test_the_picture_names_the_fault(graded, scenes, body, maze, fault):
    graded(f"def search(problem):\n    {body}", "--on", sketch_file(maze), "--out", "feedback")
    assert scenes[-2].caption.lower().startswith(fault or "gave up") and scenes[-2].title.startswith("The code")
    page = Path("feedback/student.html").read_text("utf-8").lower()
    assert (fault or "missed route") in page and "gave up" not in page and "smallest" not in page


@pytest.mark.parametrize(
    ("source", "flags"),
    [(best_first("dfs"), ("--as", "dfs", "--expect", "cheapest")), (WRONG, ())],
    ids=["not its algorithm's promise", "an h that misleads"],
)
def test_the_right_answer_is_right(graded, scenes, source, flags):
    lines = "start: S", "goal: G", "S -> B: 5", "S -> A: 1", "A -> G: 1", "B -> G: 5", "h(A) = 50"
    source = source.replace("problem.successors(state)", "sorted(problem.successors(state))[::-1]")
    graded(source, *flags, "--on", sketch_file(*lines, name="a.graph"), "--out", "feedback")
    assert scenes[-1].caption == "Cost 2: the cheapest possible"
    assert solve(load("feedback/student-1-search.graph")).cost == 2


def test_a_page_says_what_ran(graded):
    graded(on_a_grid(answer="route[::-1]"), "--cells", "row-column", "--out", "feedback")
    page = Path("feedback/student.html").read_text("utf-8")
    assert "the order in which you read the cells" in page and "print(shortest_path(GRID, " in page
    graded("def heuristic(a, b):\n    return 99 * abs(a[0] - b[0])", "--out", "feedback")
    assert "A* with your heuristic" in Path("feedback/student.html").read_text("utf-8")


def test_a_run_removes_the_last_one_s_files_and_no_others(cli):
    Path("class").mkdir()
    for name in "abc":
        sketch_file(WRONG, name=f"class/{name}.py")
    cli("grade", "class", "--out", "feedback")
    assert names() == [name + ending for name in "abc" for ending in ("-1-search.maze", ".html")] + ["overview.html"]
    Path("feedback/b-copy.html").write_bytes(Path("feedback/b.html").read_bytes())
    for name in ("c.html", "z-1-search.maze"):
        Path("feedback", name).write_text("the marker's", "utf-8")
    sketch_file(best_first("ucs", **EARLY), name="class/a.py")
    assert cli("grade", "class/a.py", "--out", "feedback").status == 1
    assert names() == ["a-1-search.graph", "a.html", "b-copy.html", "c.html", "z-1-search.maze"]
    assert "c.html: is not as the last run left it" in cli("grade", "class", "--out", "feedback").error
    assert Path("feedback/c.html").read_text("utf-8") == "the marker's" and "a.html" in names()


@pytest.mark.parametrize("manifest", ["[1]", "{", '{"../student.py": ""}'])
def test_a_damaged_list_of_earlier_files_removes_nothing(graded, manifest):
    Path("feedback").mkdir()
    Path("feedback/.maze-viz-feedback.json").write_text(manifest, "utf-8")
    sketch_file("", name="feedback/old.html")
    graded(WRONG, "--out", "feedback")
    assert names() == ["old.html", "student-1-search.maze", "student.html"] and Path("student.py").exists()


def test_the_marks_are_printed_even_if_the_feedback_cannot_be_written(cli):
    Path("feedback/a-1-search.maze").mkdir(parents=True)
    done = cli("grade", sketch_file(WRONG, name="a.py"), "--out", "feedback", "--json")
    assert "a-1-search.maze" in done.error and done.json["verdict"] == "failed"
