import re

import pytest

from tests.support.commands import FORMAT_FILES
from tests.support.mazes import sketch_file

RUNNER = FORMAT_FILES / "runner.maz.txt"


def test_runner_paths(cli):
    assert cli("-i", RUNNER).out == "F R F L 3F R F L F\n"
    assert cli("runner", "-i", RUNNER, "--canonical", "-method", "BFS").out == "F R F L FFF R F L F\n"
    dead_end = sketch_file("####", "    ", "# ##", "####")
    assert cli("-i", dead_end).out == "F R F 2R F R 2F\n"
    assert cli("-method", "Tremaux", "-i", dead_end).out == "3F\n"
    report = cli("-i", dead_end, "-method", "bfs", "-baseline", "righthand").out.splitlines()
    assert all(re.search(r": \d+\.\d\d ms$", line) for line in report[:3])
    assert report[3:] == ["Speedup: 3.00"]
    blocked = cli("-i", sketch_file("###", " #", "###"))
    assert blocked.status == 1
    assert blocked.out == ""
    assert "No route" in blocked.err


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("FRFLFFFRFLF", ""),
        ("f r f l 3 f r f l f", ""),
        ("F 99999999997R F 3R 3F R F L F", ""),
        ("0F F R F L 03F R F L F 2R", ""),
        ("F R F L 3F R F L", "stops at (4, 3)"),
        ("99999999999F", "walks into a wall"),
        ("9" * 5000 + "F", "walks into a wall"),
        ("F R F L 3F R F L 2F", "off the maze"),
        ("FXF", "'X' is not an instruction"),
        ("F3", "ends in a count"),
        ("", "stops at (0, 1)"),
    ],
    ids=lambda value: value[:30],
)
def test_runner_checks_a_path(cli, path, why):
    done = cli("-i", RUNNER, "-p", path)
    assert (done.status, done.out) == (0, "incorrect path\n" if why else "correct path\n")
    assert why in done.err and bool(done.err) == bool(why)


def test_a_path_may_run_from_the_east(cli):
    assert cli("-i", sketch_file("####", "  ##", "#   ", "####"), "-p", "2F R F L F").out == "correct path\n"
