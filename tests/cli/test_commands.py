"""What every command shares: help, refusals, and users' text staying text."""

import csv
import io
from pathlib import Path

import pytest

from maze_viz.cli.parsing import COMMANDS
from tests.support.mazes import sketch_file


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve", "give a file, or --problem"),
        ("convert", "Missing argument"),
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
        ("record maze.txt -o a.gif" + " --versus bfs" * 5, "at most 4 times"),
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
