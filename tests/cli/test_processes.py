"""What only shows in a real process: launching, and the end of its children."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.commands import (
    MAIN,
    ROOT,
    Finished,
    children_of,
    eventually,
    in_subprocess,
    is_alive,
    linux_only,
    python,
)
from tests.support.mazes import sketch_file


def test_the_api_and_the_text_commands_load_no_graphics():
    code = "import sys, maze_viz, maze_viz.cli as cli, maze_viz.mazegen; maze_viz.solve; cli.run(['generate'])"
    loaded = python(f"{code}; print(*sys.modules)").out.split()
    assert not {"pygame", "pygame_gui", "PIL", "highspy", "openpyxl", "fpdf", "av"} & set(loaded)


def test_the_first_frame_loads_no_library_that_it_does_not_use():
    code = "import sys; from maze_viz.app.window import launched\nwith launched() as app: app.frame(0)"
    loaded = set(python(f"{code}; print(*sys.modules)").out.split())
    assert not {"maze_viz.formats.graphs.blocks", "maze_viz.students.plugin", "maze_viz.worlds.puzzle"} & loaded
    assert not {"chardet", "filelock", "numba", "pygame_gui", "rich", "typer", "PIL", "networkx", "lark"} & loaded


@pytest.mark.parametrize("ending", [".gif", ".mp4", ".html"])
def test_a_library_that_is_first_loaded_while_a_frame_is_drawn_does_not_stop_the_export(ending):
    """Right-to-left names need fpdf2, which keeps the traceback of an import that failed."""
    start, end = "القاهرة", "أسوان"
    Path("a.csv").write_text(f"from,to,cost\n{start},{end},5\n", "utf-8")
    done = in_subprocess("record", "a.csv", "--directed", "--start", start, "--end", end, "-o", f"a{ending}")
    assert done.status == 0 and Path(f"a{ending}").stat().st_size > 1000


def test_missing_packages_get_the_remedy():
    done = in_subprocess(command=[sys.executable, "-S", str(ROOT / "main.py")])
    assert re.search(r"package \w+ is missing; run: .* -m pip install -r .*requirements.txt", done.error)


def test_classic_pygame_gets_the_remedy():
    sketch_file("", name="classic/pygame.py")
    assert "pip uninstall -y pygame" in in_subprocess(env={"PYTHONPATH": "classic"}).error


@linux_only
def test_without_a_display_the_window_explains_and_recording_works(monkeypatch):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "PYGAME_HIDE_SUPPORT_PROMPT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(Path.cwd()))
    assert "no display" in in_subprocess().error
    assert in_subprocess("record", sketch_file("S.E"), "-o", "a.gif").out == "Wrote a.gif: 32 frames, 4.54 s\n"


@linux_only
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
@pytest.mark.parametrize("kind", ["workers", "plug-in"])
def test_no_child_outlives_the_program(kind, how):
    for name in "ab":
        sketch_file("S" + "." * 60, *["." * 61] * 40, "E", name=f"in/{name}")
    looping = sketch_file("def search(problem):", "    open('begun', 'w')", "    while True: pass", name="a.py")
    arguments = ["compare", "in", "--out", "begun"] if kind == "workers" else ["solve", "in/a", "--plugin", looping]
    with subprocess.Popen([*MAIN, *arguments], stderr=subprocess.DEVNULL) as program:
        eventually(Path("begun").exists)
        children = children_of(program.pid)
        program.send_signal(getattr(signal, how))
    assert children
    eventually(lambda: not any(map(is_alive, children)))
    assert not list(Path().rglob("*.part"))


def test_the_version_is_printed(cli):
    assert cli("--version") == Finished(0, "maze-viz 2.0.0\n", "")


@linux_only
def test_a_slow_command_shows_its_progress_in_a_terminal_and_can_be_cancelled():
    slow = "class Slow:", " start = 0", " def is_goal(self, n): return False", " def successors(self, n):"
    sketch_file("import time", *slow, "  time.sleep(0.01)", "  return [(n + 1, 1)]", "problem = Slow()", name="slow.py")
    screen, terminal = os.openpty()
    command, seen = [*MAIN, "solve", "--problem", "slow.py", "--time-limit", "1"], bytearray()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    ) as program:
        os.close(terminal)
        eventually(
            lambda: seen.extend(os.read(screen, 4096)) or re.search(rb"Searching.* steps? .*Ctrl\+C cancels", seen)
        )
        program.send_signal(signal.SIGINT)
        assert (program.wait(), program.stdout.read()) == (130, b"")
    os.close(screen)
