import shutil
from pathlib import Path

import pytest

from tests.support.commands import FORMAT_FILES
from tests.support.mazes import sketch_file


def test_check_describes_a_maze_and_lists_its_faults(cli):
    done = cli("check", sketch_file("S..#*", "..###", "E####"))
    assert done.status == 1
    for part in (
        "regions: 2",
        "loops: 1",
        "dead ends: 2",
        "fault: no route from (0, 0): the waypoint (4, 0) cannot be reached",
    ):
        assert part in done.out
    assert cli("check", sketch_file("S.E#.")).status == 0
    assert "fault: line 2: the teleport is dropped" in cli("check", FORMAT_FILES / "hcmus-dropped.txt").out


def test_check_finds_a_wrong_published_length(cli):
    shutil.copy(FORMAT_FILES / "movingai.map", ".")
    Path("a.scen").write_text(
        (FORMAT_FILES / "movingai.map.scen").read_text("ascii").replace("6.414", "5.414"), "ascii"
    )
    done = cli("check", "a.scen")
    assert done.status == 1
    assert "1 of 2 match" in done.out
    assert "line 3: scenario 1" in done.out


@pytest.mark.parametrize(
    ("text", "flag", "fault"),
    [
        ("C7 0,0 1,0 E", "", "the border is open at 1 cell [(0, 0)]"),
        ("D7 0,0 0,0", "", "the entry and the exit are both (0, 0)"),
        ("D7F 0,0 1,0 E", "", "1 cell [(2, 0)] outside the pattern cannot be reached"),
        ("913 802 C46 0,0 1,0 E", "", "1 open 3x3 area [(0, 0)]"),
        ("93 C6 0,0 1,0 E", "--perfect", "a perfect maze has no loops, and this has 1"),
        ("D53 956 C57 0,0 1,0 E", "--imperfect", "at least 2 loops, and this has 0"),
        ("D53 956 C57 0,0 1,0 E", "--imperfect", "2 dead ends [(0, 0), (2, 2)]"),
        ("F93 D46 1,0 2,0 E", "--imperfect", "1 corner [(0, 0)] should be open"),
        ("953 AFA C56 0,0 1,0 E", "", "the centre cell (1, 1) should be open"),
        ("93 C6 0,0 1,0 SEN", "", "has 3 moves and the shortest 1"),
        ("D7 0,0 1,0", "", "the shortest path is missing"),
        ("DF 0,0 1,0 E", "", "neighbours disagree"),
    ],
)
def test_check_tests_each_rule_of_the_assignment(cli, text, flag, fault):
    done = cli("check", sketch_file(*text.split()), *flag.split())
    assert (done.status, fault in done.out) == (1, True), done.out


def test_check_wants_the_42_where_it_fits(cli):
    cli("generate", "--size", "10x8", "-o", "plain.hex")
    cli("generate", "--size", "10x8", "-o", "good.hex", "--pattern", "42", "--imperfect")
    assert "no centred 42" in cli("check", "plain.hex").out
    assert cli("check", "good.hex").status == 0
