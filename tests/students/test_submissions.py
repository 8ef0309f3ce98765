"""Every submission gets a row, and runs apart from the others and from the marker's files."""

import csv
import os
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.commands import MAIN, eventually, linux_only
from tests.support.mazes import sketch_file
from tests.support.submissions import best_first

RIGHT = best_first("ucs")


def written(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


@pytest.fixture
def marks(cli):
    def rows(*arguments):
        done = cli("grade", *arguments, "--on", sketch_file("S.E", name="maze.txt"), "--json")
        return [(row["student"], row["file"] and Path(row["file"]).name, row["verdict"]) for row in done.rows]

    return rows


def test_every_submission_gets_a_row(marks):
    names = ["a.rar", "b.pdf", "c.py.txt", "d.tar.gz", "e", "f.ipynb", "g.py", "h/report.docx", "i/lab.zip"]
    litter = [".DS_Store", "Thumbs.db", "__MACOSX/._a.rar"]
    written({f"class/{name}": "" for name in (*names, *litter)})
    written({"class/__j.PY": RIGHT, "class/k.py": RIGHT, "class/k.pdf": "", "class/l/SEARCH.PY": RIGHT})
    assert sorted(marks("class"), key=str) == [
        ("__j", "__j.PY", "passed"),
        *((name[0], name, "unmarked") for name in names[:7]),
        ("h", "report.docx", "unmarked"),
        ("i", "lab.zip", "unmarked"),
        ("k", "k.pdf", "unmarked"),
        ("k", "k.py", "passed"),
        ("l", "SEARCH.PY", "passed"),
    ]
    assert marks("class/b.pdf") == [("b", "b.pdf", "unmarked")]


def test_one_good_file_does_not_hide_the_rest_of_a_folder(marks):
    written(
        {
            "class/a/ucs.py": RIGHT,
            "class/a/bfs.py": "def bfs(:",
            "class/a/dfs.py": "class Solver:\n    def dfs(self): pass",
            "class/a/astar.ipynb": "{}",
            "class/b/h.py": "def heuristic(a, b):\n    return 0",
            "class/b/main.py": "def go(): pass",
        }
    )
    assert marks("class") == [
        ("a", "bfs.py", "failed"),
        ("a", "dfs.py", "unmarked"),
        ("a", "ucs.py", "passed"),
        ("a", "astar.ipynb", "unmarked"),
        ("b", "h.py", "unmarked"),
    ]


def test_the_marker_s_own_files_are_no_students():
    written({"a.py": RIGHT})
    command = [*MAIN, "grade", ".", "--csv", "--out", ".", "--on", str(sketch_file("S.E", name="maze.txt"))]
    for _ in range(2):
        with Path("marks.csv").open("wb") as sheet:
            assert subprocess.run(command, stdout=sheet, timeout=120).returncode == 0
        assert [row["student"] for row in csv.DictReader(Path("marks.csv").read_text("utf-8").splitlines())] == ["a"]


def test_nobody_imports_another_s_helper(marks):
    borrower = "from helpers import go\ndef search(problem):\n    return go(problem)"
    helper = RIGHT.replace("def search", "def go")
    written({"class/a.py": borrower, "class/helpers.py": helper})
    written({"class/b/src/main.py": borrower, "class/b/helpers.py": helper})
    assert marks("class")[:2] == [("a", "a.py", "unmarked"), ("b", "main.py", "passed")]
    assert marks("class/a.py") == [("a", "a.py", "unmarked")]
    assert marks("class/a.py", "--with", "class") == [("a", "a.py", "passed")]


@pytest.mark.parametrize("given", ["class", "class/a.py"])
def test_what_a_submission_writes_stays_in_its_copy(marks, given):
    vandal = """import pathlib, util
for folder in (".", pathlib.Path(__file__).parent, pathlib.Path(util.__file__).parent):
    pathlib.Path(folder, "marks.csv").write_text("mine")
"""
    written({"class/a.py": vandal + RIGHT, "class/b/b.py": vandal + RIGHT, "course/util.py": "", "marks.csv": "ours"})
    assert {verdict for *_, verdict in marks(given, "--with", "course")} == {"passed"}
    assert [(path, path.read_text("utf-8")) for path in Path().rglob("marks.csv")] == [(Path("marks.csv"), "ours")]


def test_a_submission_finds_its_own_data_and_folders(marks):
    source = "WORD = open('data.txt').read()\n" + RIGHT.replace(
        "    count,", "    open('out/' + WORD, 'w')\n    count,"
    )
    written({"class/a/main.py": source, "class/a/data.txt": "log"})
    Path("class/a/out").mkdir()
    assert marks("class") == [("a", "main.py", "passed")]


def with_a_lingering_process(body, *, leaves=False):
    """A submission that starts a process, which holds the lock for as long as it lives."""
    lock = FileLock(Path("lock").resolve())
    holder = (
        f"import filelock, threading; lock = filelock.FileLock({lock.lock_file!r}); lock.acquire();"
        "print(flush=True); threading.Event().wait(100)"
    )
    holder = "import os; os.fork() and os._exit(0); os.setsid();" * leaves + holder
    start = f"subprocess.Popen([sys.executable, '-c', {holder!r}], stdout=subprocess.PIPE).stdout.readline()"
    started = f"open({str(Path('started').resolve())!r}, 'w').close()"
    written({"a.py": f"import os, subprocess, sys\nassert {start}\n{started}\n{body}"})
    return lock


@pytest.mark.parametrize(
    ("body", "leaves"),
    [(RIGHT, False), ("os._exit(0)", False), pytest.param(RIGHT, True, marks=linux_only)],
    ids=["returns", "exits", "a daemon"],
)
def test_its_processes_end_with_it(marks, body, leaves):
    lock = with_a_lingering_process(body, leaves=leaves)
    marks("a.py")
    with lock.acquire(timeout=30):
        assert Path("started").exists()


def test_its_processes_end_when_the_marking_is_killed(tmp_path):
    lock = with_a_lingering_process("while True: pass")
    with subprocess.Popen([*MAIN, "grade", "a.py"], env={**os.environ, "TMPDIR": str(tmp_path)}) as marking:
        eventually(Path("started").exists)
        marking.kill()
    with lock.acquire(timeout=30):
        assert lock.is_locked
