"""Real files by other people, against their published or independently computed answers."""

import shlex
from pathlib import Path

import pytest

from maze_viz import load
from tests.support import oracle
from tests.support.commands import SAMPLES, expected_rows, needs_samples


@pytest.mark.parametrize("row", expected_rows("solve"))
def test_solve(row, cli):
    done = cli(*shlex.split(row["command"]), SAMPLES / row["file"], "--json")
    if row["answer"] == "error":
        assert done.json["error"] in done.error
    elif row["answer"] == "no route":
        assert (done.status, done.json["found"], done.json["proven"]) == (1, False, True)
    else:
        assert (done.status, done.json["proven"]) == (0, True)
        assert done.json["cost"] == pytest.approx(float(row["answer"]), abs=0.01) == done.json["optimum"]
        assert "warns" not in row["note"] or any("on a wall" in warning for warning in done.json["warnings"])
        if row["command"] == "solve":
            path = [tuple(cell) for cell in done.json["path"]]
            assert oracle.price(load(SAMPLES / row["file"]), path) == pytest.approx(done.json["cost"])


@pytest.mark.parametrize(
    "row", [*expected_rows("solve", "graphs/expected.tsv"), *expected_rows("solve", "graphs/more.tsv")]
)
def test_the_courses_published_answers(row, cli):
    answer = cli(*shlex.split(row["command"]), SAMPLES / "graphs" / row["file"], "--json", "--trace").json
    assert answer["cost"] == (None if row["cost"] == "no route" else int(row["cost"]))
    assert not row["expanded"] or answer["expanded"] == int(row["expanded"])
    for field in ("order", "path"):
        assert not row[field] or answer[field] == row[field].split(",")


@pytest.mark.parametrize("row", expected_rows("generate"))
def test_generate(row, cli):
    done = cli("generate", SAMPLES / row["file"])
    if row["answer"] == "error":
        assert row["file"].split("/")[1] in done.error
        assert not list(Path().iterdir())
        return
    size, _, entry, _, exit_, perfect = row["note"].split()
    (written,) = [path for path in Path().rglob("*") if path.is_file()]
    assert written.read_text("ascii").splitlines()[-3:-1] == [entry, exit_]
    checked = cli("check", written, "--perfect" if perfect.endswith("True") else "--imperfect")
    assert (done.status, checked.status) == (0, 0)
    assert f"size: {size}," in checked.out


@pytest.mark.parametrize("row", expected_rows("runner"))
def test_runner(row, cli):
    assert cli(*row["command"].split(), SAMPLES / row["file"]).out == row["answer"] + "\n"
    assert cli("-i", SAMPLES / row["file"], "-p", row["answer"]).out == "correct path\n"


@needs_samples
@pytest.mark.parametrize(("name", "count"), [("arena", 160), ("den312d", 320)])
def test_every_scenario_matches_its_published_length(name, count, cli):
    done = cli("check", SAMPLES / "movingai" / f"{name}.map.scen")
    assert done.status == 0
    assert f"{count} of {count} match" in done.out


@needs_samples
def test_evolve_takes_the_original_ancestors_and_log(cli):
    folder = SAMPLES / "laberinto"
    earlier = (folder / "marcophy__results_database.txt").read_bytes()
    Path("results_database.txt").write_bytes(earlier)
    done = cli(
        "evolve",
        folder / "marcophy__map_01.map",
        "--ancestors",
        folder / "marcophy__ancestral_paths.txt",
        "--out",
        ".",
        "--seed",
        1,
    )
    assert done.status == 0
    assert Path("results_database.txt").read_bytes().removeprefix(earlier).count(b"\n") == 1
