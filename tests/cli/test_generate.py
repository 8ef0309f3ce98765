import re
from pathlib import Path

from PIL import Image

from maze_viz import load
from tests.support.commands import FORMAT_FILES
from tests.support.mazes import sketch_file


def test_generate_from_a_config(cli):
    done = cli("generate", FORMAT_FILES / "config.txt")
    assert re.fullmatch(r"([0-9A-F]{9}\n){7}\n0,0\n8,6\n[NESW]+\n", Path("out/maze.txt").read_bytes().decode())
    assert all(char in done.out for char in "┌┘│─SE•") and done.err == ""
    assert cli("generate", FORMAT_FILES / "config.txt", "--size", "12x8", "--exit", "3,0").status == 0
    assert (load("out/maze.txt").width, load("out/maze.txt").ends) == (12, ((3, 0),))


def test_a_config_cannot_replace_other_work(cli):
    sketch_file("my thesis", name="out/maze.txt")
    assert "--force" in cli("generate", FORMAT_FILES / "config.txt").error
    assert Path("out/maze.txt").read_text("ascii") == "my thesis\n"
    assert cli("generate", FORMAT_FILES / "config.txt", "--force").status == 0


def test_generate_records_the_maze_that_it_writes(cli):
    cli("generate", "--size", "4x3", "--seed", 5, "--record", "a.gif", "-o", "watched.maze")
    cli("generate", "--size", "4x3", "--seed", 5, "-o", "plain.maze")
    assert load("watched.maze") == load("plain.maze")
    with Image.open("a.gif") as gif:
        assert gif.n_frames == 2 * 12 + 1
