import json

from tests.support.commands import FIXTURES, FORMAT_FILES
from tests.support.mazes import sketch_file


def test_solve_prints_the_maze_and_the_verdict(cli):
    done = cli("solve", sketch_file("S#E", ".2."))
    assert done.out.splitlines() == [
        "maze.txt · normal mode · A* · Manhattan distance",
        "S ██E",
        "• 2••",
        "Cost 5: the cheapest possible (5 expanded)",
    ]


def test_json_has_one_line_a_file_and_the_status_is_the_highest(cli):
    done = cli(
        "solve", sketch_file("S+E", name="a"), "missing", sketch_file("S#E", name="b"), "--json", "--trace", "-a", "A*"
    )
    good, bad, walled = done.rows
    assert good == {
        "file": "a",
        "mode": "bonus",
        "algorithm": "astar",
        "found": True,
        "cost": -3,
        "optimum": -3,
        "proven": True,
        "expanded": 4,
        "generated": 3,
        "path": [[0, 0], [1, 0], [2, 0]],
        "order": [[0, 0], [1, 0], [1, 0], [2, 0]],
        "visited": [[0, 0], [1, 0], [1, 0], [2, 0]],
        "warnings": [],
        "verdict": "Cost -3: the cheapest possible",
    }
    assert (list(bad), done.status) == (["file", "error"], 2)
    assert (walled["found"], walled["cost"], walled["path"], walled["optimum"]) == (False, None, [], None)
    assert cli("solve", "a", "b").status == 1


def test_an_unfinished_proof_gives_a_lower_bound(cli):
    row = cli("solve", sketch_file("*.S.*E"), "--json", "--time-limit", 0).json
    assert (row["proven"], row["optimum"], row["lower_bound"]) == (False, None, 3)


def test_a_files_own_settings_stand_unless_a_flag_is_given(cli):
    path = FIXTURES / "stored" / "version-1.maze"
    assert cli("solve", path, "--json").json["algorithm"] == "weighted-astar"
    assert cli("solve", path, "--json", "-a", "Dijkstra").json["algorithm"] == "ucs"
    assert "diagonals" in cli("solve", path).out
    assert "diagonals" not in cli("solve", path, "--no-diagonal").out


def test_json_is_not_spoiled_by_anything(cli):
    assert json.loads(cli("solve", FORMAT_FILES / "hcmus-dropped.txt", "--json", "--animate").out)["cost"] == 7
