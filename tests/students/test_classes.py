"""From a download to a gradebook."""

import csv
import io
import json
import zipfile
from pathlib import Path

import pytest

from maze_viz.cli import grade, workers
from maze_viz.students import downloads
from tests.support.commands import tool
from tests.support.mazes import sketch_file
from tests.support.submissions import EARLY, best_first

BFS = best_first("bfs").replace("def search", "def bfs")
UCS = best_first("ucs").replace("def search", "def ucs")
LATE_UCS = best_first("ucs", **EARLY).replace("def search", "def ucs")
USES_A_HELPER = "from helper import go\ndef bfs(problem):\n    return go(problem)\n"
HELPER = BFS.replace("def bfs", "def go")
POINTS = "--points", "bfs=2,ucs=3"
METADATA = """---
submission_11:
  :submitters:
  - :name: Student Å
    :sid: '0042'
    :email: a@example.org
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2026-01-01 10:00:00.000000000 Z
submission_12:
  :submitters:
  - :name: Student B
    :sid: 43
"""


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


INNER = zipped({"lab/search.py": BFS + LATE_UCS, "__MACOSX/lab/._search.py": "x"})
DOWNLOADS = {
    "canvas": {
        "studentå_42_9001_search-1.py": USES_A_HELPER + UCS,
        "studentå_42_9002_helper-2.py": HELPER,
        "studentb_LATE_43_9003_lab_1_2024.zip": INNER,
    },
    "moodle": {
        "Student Å_42_assignsubmission_file_/search.py": USES_A_HELPER + UCS,
        "Student Å_42_assignsubmission_file_/helper (1).py": HELPER,
        "Student Å_42_assignsubmission_onlinetext_/onlinetext.html": "",
        "Student B_43_assignsubmission_file_lab.zip": INNER,
    },
    "gradescope": {
        "assignment_7_export/submission_metadata.yml": METADATA,
        "assignment_7_export/submission_11/search.py": USES_A_HELPER + UCS,
        "assignment_7_export/submission_11/helper.py": HELPER,
        "assignment_7_export/submission_12/lab.zip": INNER,
    },
}


def sheet(text):
    return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))


def unpacked(files, folder="class"):
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(folder)
    return folder


@pytest.fixture
def one_core(monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 1)


@pytest.mark.parametrize("is_zipped", [True, False])
@pytest.mark.parametrize("system", DOWNLOADS)
def test_a_download_gives_one_right_row_for_each_student(cli, one_core, system, is_zipped):
    Path("all.zip").write_bytes(zipped(DOWNLOADS[system]))
    given = "all.zip" if is_zipped else unpacked(DOWNLOADS[system])
    before = sorted(Path().glob("class/**/*"))
    done = cli("grade", given, *POINTS, "--csv", "--out", "marks", "--assignment", "Lab 1")
    first, second = rows = sheet(done.out)
    assert done.out.startswith("\ufeff") and rows == sheet(Path("marks/gradebook.csv").read_text("utf-8"))
    assert [row["student"].lower().replace(" ", "") for row in rows] == ["studentå", "studentb"][
        :: 1 if first["total"] == "5" else -1
    ]
    by_id = {row["id"].lstrip("0"): row for row in (first, second)}
    assert [(by_id[key]["bfs"], by_id[key]["ucs"], by_id[key]["total"]) for key in ("42", "43")] == [
        ("2", "3", "5"),
        ("2", "2", "4"),
    ]
    assert by_id["43"]["ucs_checks"] == "route passed, best failed, order passed, no-route passed"
    assert "when a node is generated" in by_id["43"]["notes"] and before == sorted(Path().glob("class/**/*"))
    overview = Path("marks/overview.html").read_text("utf-8")
    assert "1 of 2 students" in overview and overview.count("<img") == 1 and "tudent b" not in overview.lower()
    if system == "gradescope":
        assert (by_id["42"]["id"], by_id["42"]["email"]) == ("0042", "a@example.org")
    else:
        key, mark = {"canvas": ("ID", "Lab 1"), "moodle": ("Identifier", "Grade")}[system]
        upload = sheet(Path("marks/upload.csv").read_text("utf-8"))
        assert {row[key].removeprefix("Participant "): row[mark] for row in upload} == {"42": "5", "43": "4"}


@pytest.mark.parametrize(
    ("files", "total", "note"),
    [
        ({"a.py": BFS}, 2, "ucs: missing"),
        ({"a.py": BFS + LATE_UCS + UCS.replace("def ucs", "def ucs_v2")}, 5, "the best counts: ucs_v2 in a.py"),
        ({"a/bfs.py": best_first("bfs"), "a/ucs.py": best_first("ucs")}, 5, ""),
        ({"a.py": "def bfs(:"}, 0, "missing; crash"),
        ({"a.py": BFS + "def ucs(problem):\n    return [problem.start]"}, 2, "illegal move"),
        ({"a.py": BFS + "def ucs(problem):\n    import no_such_module"}, None, "ucs: mark by hand"),
        ({"a/bfs.py": BFS, "a/rest.rar": "x"}, None, "not found, but see rest.rar"),
        ({"a/essay.pdf": "x", "b.py": BFS}, None, "not found, but see essay.pdf"),
    ],
    ids=[
        "missing",
        "two versions",
        "named by file",
        "no Python",
        "a stub",
        "cannot be run",
        "may be elsewhere",
        "no code",
    ],
)
def test_points(cli, files, total, note):
    row, *_ = cli("grade", unpacked(files), *POINTS, "--json").rows
    assert (row["student"], row["total"], row["out_of"]) == ("a", total, 5) and note in row["notes"]


@pytest.mark.parametrize("points", ["bfs", "bfs=-1", "bfs=1,BFS=2", "beam=1", ""])
def test_points_that_make_no_sense_are_refused(cli, points):
    assert "--points" in cli("grade", sketch_file(BFS, name="a.py"), "--points", points).error


def test_one_student_s_folder_is_not_taken_for_a_class(cli):
    files = {"bfs.py": USES_A_HELPER, "helper.py": HELPER, "ucs_final.py": UCS, "README.md": "", "mazes/1.txt": ""}
    Path("lab.zip").write_bytes(zipped({f"lab/{name}": text for name, text in files.items()}))
    for given in (unpacked(files, "lab"), "lab.zip"):
        row = cli("grade", given, *POINTS, "--json").json
        assert (row["student"], row["total"]) == ("lab", 5)


def test_the_course_s_files_take_the_place_of_a_student_s_copies(cli):
    unpacked({"a/search.py": USES_A_HELPER, "a/helper.py": "def go(problem):\n    return None"})
    course = unpacked({"helper.py": HELPER, "search.py": "def bfs(problem):\n    pass"}, "course")
    assert [cli("grade", "class", *flags, "--json").json["verdict"] for flags in ((), ("--with", course))] == [
        "failed",
        "passed",
    ]


def test_an_archive_stays_in_its_folder_and_within_its_size(cli, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(scratch := tmp_path / "one" / "two"))
    scratch.mkdir(parents=True)
    monkeypatch.setattr(downloads, "MOST_BYTES_EACH", 10**6)
    escaping = zipped(
        {"../../../../out.txt": "", str(tmp_path / "absolute.txt"): "", "..\\..\\..\\..\\back.txt": "", "bfs.py": BFS}
    )
    Path("all.zip").write_bytes(
        zipped({"a.zip": escaping, "b.zip": zipped({"bfs.py": "#" * 2 * 10**6}), "c.zip": "no zip"})
    )
    rows = cli("grade", "all.zip", "--on", sketch_file("S.E"), "--json").rows
    assert [(row["student"], row["verdict"]) for row in rows] == [("a", "passed"), ("b", "unmarked"), ("c", "unmarked")]
    assert "unpacks to 2 MB" in rows[1]["notes"][0] and "cannot be unpacked" in rows[2]["notes"][0]
    assert not [path for path in tmp_path.rglob("*.txt") if path.name != "maze.txt"]
    monkeypatch.setattr(downloads, "MOST_BYTES", 100)
    assert "past their limit" in cli("grade", "all.zip").error


def test_gradescope_gets_its_results(cli):
    assert (
        cli("grade", unpacked({"mine.py": BFS + LATE_UCS}), "--gradescope", "--points", "bfs=2,ucs=3,astar=5").status
        == 0
    )
    results = json.loads(Path("results.json").read_bytes())
    tests = [(each["name"], each["score"], each["max_score"], each["status"]) for each in results["tests"]]
    assert (results["score"], tests) == (
        4,
        [("bfs", 2, 2, "passed"), ("ucs", 2, 3, "failed"), ("astar", 0, 5, "failed")],
    )
    cli("grade", "class", "--gradescope", "--out", "results")
    assert json.loads(Path("results/results.json").read_bytes())["score"] == 1.67


def test_an_interrupted_run_goes_on(cli, monkeypatch, one_core):
    flags = unpacked({f"{name}.py": BFS for name in "abc"}), "--on", sketch_file("S.E"), "--json"
    marked, mark = [], grade.mark_submission

    def until_c(submission, *rest):
        marked.append(submission.student.name)
        if marked == [*"abc"]:
            raise KeyboardInterrupt
        return mark(submission, *rest)

    monkeypatch.setattr(grade, "mark_submission", until_c)
    assert cli("grade", *flags).status == 130
    Path("class/b.py").write_text("def bfs(problem):\n    return None", "utf-8")
    assert [row["verdict"] for row in cli("grade", *flags).rows] == ["passed", "failed", "passed"]
    cli("grade", *flags)
    assert marked == [*"abc", *"bc", *"abc"]


def test_waiting_for_a_busy_machine_is_not_counted_against_the_code(graded, monkeypatch):
    monkeypatch.setattr("maze_viz.students.grading.SECONDS", 0.5)
    slowed = BFS.replace("    count,", "    __import__('threading').Event().wait(0.8)\n    count,")
    assert graded(slowed, "--on", sketch_file("S.E"))[0]["passed"]


def test_a_page_fits_a_phone(graded):
    from playwright.sync_api import sync_playwright

    graded(LATE_UCS, "--out", "feedback")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=tool("chromium"))
        page = browser.new_context(viewport={"width": 360, "height": 640}, is_mobile=True).new_page()
        page.goto(Path("feedback/student.html").resolve().as_uri())
        assert page.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [360, 360]
        assert page.evaluate("[...document.images].map(image => image.width > 300)") == [True, True]
