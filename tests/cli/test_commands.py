import csv
import io
import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from maze_viz import load, solve
from maze_viz.cli import COMMANDS
from maze_viz.teaching import counterexample
from maze_viz.teaching.shrinking import simpler
from tests.support import oracle
from tests.support.commands import FIXTURES
from tests.support.mazes import sketch_file

FORMATS = FIXTURES / "formats"
RUNNER = FORMATS / "runner.maz.txt"


def test_solve_prints_the_maze_and_the_verdict(cli):
    done = cli("solve", sketch_file("S#E", ".2."))
    assert done.out.splitlines() == [
        "maze.txt · normal mode · A* · Manhattan",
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
        **{
            "file": "a",
            "mode": "bonus",
            "algorithm": "astar",
            "found": True,
            "cost": -3,
            "optimum": -3,
            "proven": True,
        },
        **{"expanded": 4, "path": [[0, 0], [1, 0], [2, 0]], "order": [[0, 0], [1, 0], [1, 0], [2, 0]], "warnings": []},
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


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve", "Missing argument"),
        ("slove maze.txt", "did you mean solve"),
        ("solve maze.txt --bogus", "No such option"),
        ("solve maze.txt -a astra", "did you mean astar"),
        ("solve maze.txt --weight heavy", "--weight"),
        ("solve maze.txt --teleport-cost 10", "0 to 9"),
        ("solve maze.txt --start 1", "as in 3,4"),
        ("solve maze.txt --start 1,0", "maze.txt: the start (1, 0) is on a wall"),
        ("solve maze.txt --end 9,9", "outside the 3x2 grid"),
        ("solve maze.txt --scenario 1", "not a scenario file"),
        ("solve maze.txt --format hex", "a hex maze is"),
        ("solve maze.txt --plugin gone.py", "cannot read the plug-in"),
        ("solve .", "folder"),
        ("solve open.txt", "open.txt: the maze has no start; give one with --start"),
        ("missing.maze", "missing.maze: cannot read"),
        ("record maze.txt -o a.avi", "use .gif"),
        ("record maze.txt -o a.gif --size 10x10", "not between"),
        ("record maze.txt -o a.gif --steps 99:", "has no step 99"),
        ("record maze.txt -o a.gif --steps 5:2", "do not run forward"),
        ("record maze.txt -o a.gif --fps 0", "frames a second"),
        ("record maze.txt -o a.gif --duration nan", "duration"),
        ("record maze.txt -o a.gif --theme pink", "unknown theme"),
        ("record maze.txt -o maze.txt/a.gif", "cannot write"),
        ("record maze.txt -o a.gif" + " --versus bfs" * 4, "at most 3 times"),
        ("generate --size 5", "as in 20x10"),
        ("generate --to hex", "add -o"),
        ("generate -o a.maze --record a.avi", "use .gif"),
        ("generate --mask gone.png", "gone.png: cannot read"),
        ("convert maze.txt a.txt", "add --to"),
        ("compare maze.txt --csv --json", "give one"),
        ("-i maze.txt -method astar", "unknown method"),
        ("evolve maze.txt --population 1", "between 2"),
        ("evolve maze.txt --ancestors maze.txt", "line 1: 'S' is not a gene"),
        ("grade maze.txt --expect best", "unknown promise"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(cli, arguments, message):
    made = {sketch_file("S#E", "..."), sketch_file("###", "#.#", "###", name="open.txt")}
    assert message in cli(*arguments.split()).error
    assert {path.name for path in Path().iterdir()} == made


@pytest.mark.parametrize("command", COMMANDS)
def test_help(cli, command):
    assert command in cli("--help").out
    assert f"Usage: maze-viz {command}" in cli(command, "-h").out


def test_text_from_a_file_stays_text(cli):
    name = sketch_file("[bold]A title \x1b[31m:smile:", "S.E", name="=[red]a.txt")
    solved, table = cli("solve", name), cli("compare", name, "--csv", "-a", "bfs")
    assert "=[red]a.txt" in solved.out and "=[red]a.txt" in cli("compare", name).out
    assert "[bold]A title ?[31m:smile:" in solved.err
    assert next(csv.DictReader(io.StringIO(table.out)))["file"] == "'=[red]a.txt"


def test_compare_a_folder_with_a_bad_file_in_it(cli):
    for name, rows in {
        "one/a.txt": ("S9E", "..."),
        "one/a.lay": ("%P.%",),
        "two/b.txt": ("S#E",),
        "bad": ("?",),
        ".hidden": ("?",),
    }.items():
        sketch_file(*rows, name=f"in/{name}")
    done = cli("compare", "in", "--json", "--out", "out", "-a", "bfs,astar:euclidean")
    assert done.status == 2
    assert [(Path(row["file"]).name, row.get("cost"), row.get("gap")) for row in done.rows] == [
        *[("bad", None, None), ("a.lay", 1, 0), ("a.lay", 1, 0), ("a.txt", 10, 6), ("a.txt", 4, 0)],
        *[("b.txt", None, None)] * 2,
    ]
    assert (done.rows[3]["expanded"], done.rows[3]["largest_frontier"]) == (4, 3)
    costs = {path.parent.as_posix(): path.read_text("ascii").strip() for path in Path("out").rglob("*.txt")}
    assert costs == {
        **{
            "out/one/a/bfs": "1",
            "out/one/a/astar_euclidean": "1",
            "out/one/a-2/bfs": "10",
            "out/one/a-2/astar_euclidean": "4",
        },
        **{"out/two/b/bfs": "NO", "out/two/b/astar_euclidean": "NO"},
    }
    with Image.open("out/one/a-2/bfs/bfs.gif") as gif:
        assert gif.n_frames == 5


def test_the_compare_table_has_the_five_classic_algorithms(cli):
    rows = [
        re.findall(r"[\w+]+", line)
        for line in cli("compare", sketch_file("S9E", "...")).out.splitlines()
        if "│" in line
    ]
    assert [row[:3] for row in rows] == [
        ["dfs", "10", "+6"],
        ["bfs", "10", "+6"],
        ["ucs", "4", "0"],
        ["gbfs", "10", "+6"],
        ["astar", "4", "0"],
    ]


def test_convert(cli):
    assert "its bonuses" in cli("convert", FORMATS / "hcmus.txt", "a.csv").error
    assert cli("convert", FORMATS / "hcmus.txt", "a.csv", "--force").status == 0
    assert cli("convert", FORMATS / "hcmus.txt", "a.txt", "--to", "hcmus").status == 0
    assert (solve(load("a.csv")).cost, load("a.txt")) == (7, load(FORMATS / "hcmus.txt"))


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
    assert "fault: line 2: the teleport is dropped" in cli("check", FORMATS / "hcmus-dropped.txt").out


def test_check_finds_a_wrong_published_length(cli):
    shutil.copy(FORMATS / "movingai.map", ".")
    Path("a.scen").write_text((FORMATS / "movingai.map.scen").read_text("ascii").replace("6.414", "5.414"), "ascii")
    done = cli("check", "a.scen")
    assert (done.status, "1 of 2 match" in done.out, "line 3: scenario 1" in done.out) == (1, True, True)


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


def test_generate_from_a_config(cli):
    done = cli("generate", FORMATS / "config.txt")
    assert re.fullmatch(r"([0-9A-F]{9}\n){7}\n0,0\n8,6\n[NESW]+\n", Path("out/maze.txt").read_bytes().decode())
    assert all(char in done.out for char in "┌┘│─SE•") and done.err == ""
    assert cli("generate", FORMATS / "config.txt", "--size", "12x8", "--exit", "3,0").status == 0
    assert (load("out/maze.txt").width, load("out/maze.txt").ends) == (12, ((3, 0),))


def test_a_config_cannot_replace_other_work(cli):
    sketch_file("my thesis", name="out/maze.txt")
    assert "--force" in cli("generate", FORMATS / "config.txt").error
    assert Path("out/maze.txt").read_text("ascii") == "my thesis\n"
    assert cli("generate", FORMATS / "config.txt", "--force").status == 0


def test_generate_records_the_maze_that_it_writes(cli):
    cli("generate", "--size", "4x3", "--seed", 5, "--record", "a.gif", "-o", "watched.maze")
    cli("generate", "--size", "4x3", "--seed", 5, "-o", "plain.maze")
    assert load("watched.maze") == load("plain.maze")
    with Image.open("a.gif") as gif:
        assert gif.n_frames == 2 * 12 + 1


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
    assert (blocked.status, blocked.out, "No route" in blocked.err) == (1, "", True)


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


def test_evolve(cli):
    name = sketch_file("S..#....", "........", "...#...E", name="@a.txt")
    for _ in range(2):
        row = cli("evolve", name, "--json", "--seed", 1, "--keep-improving", "--generations", 30, "--out", "out").json
    assert (row["algorithm"], row["cost"], row["optimum"], row["generations"]) == ("genetic", 9, 9, 30)
    header, *runs = (line.split("\t") for line in Path("out/results_database.txt").read_text("utf-8").splitlines())
    assert (len(header), [(run[1], run[4], len(run[5])) for run in runs]) == (6, [("'@a.txt", "9", 9)] * 2)
    assert len(list(Path("out").glob("*.png"))) == 2
    lost = cli("evolve", sketch_file("S#E"), "--textbook", "--selection", "roulette", "--time-limit", 0.05)
    assert (lost.status, "No route" in lost.out) == (1, True)


@pytest.mark.parametrize(
    "options",
    [
        *("-a dfs", "-a greedy", "-a bfs", "-a weighted-astar", "--diagonal --heuristic manhattan"),
        *(
            "--teleport-heuristic ignore",
            "--teleport-heuristic one-jump",
            "--plan greedy --mode bonus",
            "--plan greedy",
        ),
    ],
)
def test_a_counterexample_is_real_and_nothing_more_can_go(cli, options):
    assert cli("counterexample", *options.split(), "-o", "found.maze").status == 0
    maze = load("found.maze")
    assert solve(maze).cost > oracle.optimum(maze) + 1e-6
    assert maze.width * maze.height <= 30
    assert all(solve(each).cost == pytest.approx(oracle.optimum(each)) for each in simpler(maze))


def test_no_counterexample_says_how_many_were_tried(cli, monkeypatch):
    monkeypatch.setattr(counterexample, "TRIES", 700)
    monkeypatch.setattr(counterexample, "SECONDS", 600)
    done = cli("counterexample")
    assert (done.status, done.out) == (1, "No counterexample in 700 random mazes\n")


def test_json_is_not_spoiled_by_anything(cli):
    assert json.loads(cli("solve", FORMATS / "hcmus-dropped.txt", "--json", "--animate").out)["cost"] == 7
