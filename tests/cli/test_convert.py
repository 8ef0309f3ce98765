from maze_viz import load, solve
from tests.support.commands import FORMAT_FILES


def test_convert(cli):
    assert "its bonuses" in cli("convert", FORMAT_FILES / "hcmus.txt", "a.csv").error
    assert cli("convert", FORMAT_FILES / "hcmus.txt", "a.csv", "--force").status == 0
    assert cli("convert", FORMAT_FILES / "hcmus.txt", "a.txt", "--to", "hcmus").status == 0
    assert (solve(load("a.csv")).cost, load("a.txt")) == (7, load(FORMAT_FILES / "hcmus.txt"))
