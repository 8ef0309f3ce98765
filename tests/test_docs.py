"""The manual's examples, run as a reader would. A block with `title=NAME` is a file that the reader has saved."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

import maze_viz.mazegen
import maze_viz.search.ties
from maze_viz import load, solve
from maze_viz.app.actions import ACTIONS
from maze_viz.formats import FORMATS, read_file
from tests.support.commands import MAPS, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)(.*)\n((?s:.*?))^```", re.M)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda page: page.name
)
def test_the_examples(page, cli):
    shutil.copytree(MAPS, "maps")
    for language, words, text in BLOCK.findall(page.read_text("utf-8")):
        claims = dict(word.split("=") for word in words.split())
        if "title" in claims:
            Path(claims["title"]).write_text(text, "utf-8")
        elif language == "python":
            exec(text, {})
        if "format" in claims:
            maze, file_format = read_file(claims["title"])
            assert (file_format.name, len(maze.warnings)) == (claims["format"], int(claims.get("warnings", 0)))
        if "cost" in claims:
            assert solve(maze).optimum == pytest.approx(float(claims["cost"]), abs=0.001), claims
        for example in text.split("$ python main.py ")[1:] if language == "console" else ():
            command, *printed = example.splitlines()
            done = cli(*shlex.split(command))
            assert done.status < 2, done.err
            assert all(line in done.out for line in printed), done.out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_format_has_an_example_and_every_key_a_line():
    pages = "".join(
        (ROOT / "docs" / name).read_text("utf-8")
        for name in ("formats.md", "graphs.md", "graph-files.md", "puzzles.md")
    )
    shown = set(re.findall(r"format=([\w-]+)", pages))
    assert shown == set(FORMATS) - {"image", "xlsx"}
    assert solve(load(ROOT / "docs" / "pictures" / "image-format.png")).found
    keys = (ROOT / "docs" / "window.md").read_text("utf-8")
    unlisted = [name for name, action in ACTIONS.items() if action.keys and f"`{action.keys[0]}`" not in keys]
    assert unlisted == ["pan-right", "pan-up", "pan-down"]  # "and the other arrows"


def test_the_courses_tables_name_lessons_that_exist():
    rows = re.findall(r"^\| .* \| (.*) \|$", (ROOT / "docs" / "courses.md").read_text("utf-8"), re.M)
    named = {name for row in rows for name in row.split("; ")} - {"Lessons"}
    assert len(named) > 20 and named <= {load(path).title for path in (MAPS / "lessons").iterdir()}


@pytest.mark.parametrize("module", [maze_viz, maze_viz.mazegen, maze_viz.search, maze_viz.search.ties])
def test_the_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert failed == 0
    assert tried > 0
