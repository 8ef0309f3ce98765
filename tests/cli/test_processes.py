"""What only shows in a real process: launching, terminals, signals, workers and memory."""

import io
import os
import re
import signal
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest
from PIL import Image

from maze_viz.formats import workbook
from tests.support.commands import (
    FIXTURES,
    MAIN,
    ROOT,
    children_of,
    eventually,
    in_process,
    is_alive,
    linux_only,
    python,
)
from tests.support.mazes import sketch, sketch_file


def test_the_api_and_the_text_commands_load_no_graphics():
    code = "import sys, maze_viz, maze_viz.cli as cli, maze_viz.mazegen; maze_viz.solve; cli.run(['generate'])"
    loaded = python(f"{code}; print(*sys.modules)").out.split()
    assert not {"pygame", "pygame_gui", "PIL", "highspy", "openpyxl", "fpdf", "av"} & set(loaded)


def test_missing_packages_get_the_remedy():
    done = in_process(command=[sys.executable, "-S", str(ROOT / "main.py")])
    assert re.search(r"package \w+ is missing; run: .* -m pip install -r .*requirements.txt", done.error)


def test_classic_pygame_gets_the_remedy():
    sketch_file("", name="classic/pygame.py")
    assert "pip uninstall -y pygame" in in_process(env={"PYTHONPATH": "classic"}).error


@linux_only
def test_without_a_display_the_window_explains_and_recording_works(monkeypatch):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "PYGAME_HIDE_SUPPORT_PROMPT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(Path.cwd()))
    assert "no display" in in_process().error
    assert in_process("record", sketch_file("S.E"), "-o", "a.gif").out == "Wrote a.gif: 4 frames, 2.3 s\n"


def test_a_pipe_without_unicode_gets_ascii():
    done = in_process("generate", "--size", "3x2", "--seed", 1, "--animate", env={"PYTHONIOENCODING": "ascii"})
    assert done.out.isascii() and "\\" not in done.out and "\x1b" not in done.out
    assert "+---" in done.out


class Terminal:
    def __init__(self, *arguments, columns=100, **env):
        self.fd, other_end = os.openpty()
        env = {
            **os.environ,
            "TERM": "xterm",
            "NO_COLOR": "",
            "COLUMNS": str(columns),
            "LINES": "50",
            "PYTHONUTF8": "1",
            **env,
        }
        self.process = subprocess.Popen([*MAIN, *arguments], stdout=other_end, stderr=other_end, env=env)
        os.close(other_end)
        self.seen = b""

    def read(self, until=None):
        try:
            while not (until and until.encode() in self.seen):
                self.seen += os.read(self.fd, 65536)
        except OSError:  # The program has ended.
            os.close(self.fd)
            self.process.wait()
        return self.seen.decode(errors="replace")


@linux_only
def test_a_terminal_gets_colour_unless_it_says_no():
    assert re.search(r"\x1b\[[\d;]*(3|9)\dm", Terminal("generate").read())
    assert not re.search(r"\x1b\[[\d;]*(3|4|9)\dm", Terminal("generate", NO_COLOR="1").read())


@linux_only
def test_a_maze_wider_than_the_terminal_gets_a_note():
    seen = Terminal("generate", "--size", "50x3", columns=60).read()
    assert "needs 101 columns" in seen and "│" not in seen


@linux_only
def test_the_animation_carves_then_solves():
    seen = Terminal("generate", "--size", "4x3", "--animate").read()
    assert seen.index("@") < seen.index(" S ") < seen.rindex("@") < seen.index("Cost ")


@linux_only
def test_ctrl_c_restores_the_cursor():
    terminal = Terminal("generate", "--animate")
    terminal.read(until="@")
    terminal.process.send_signal(signal.SIGINT)
    seen = terminal.read()
    assert seen.rindex("\x1b[?25h") > seen.rindex("\x1b[?25l")
    assert (terminal.process.returncode, "Traceback" in seen) == (130, False)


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


def png_claiming(side):
    Image.new("1", (8, 8)).save(file := io.BytesIO(), "PNG")
    data = file.getvalue()
    header = b"IHDR" + side.to_bytes(4) * 2 + data[24:29]
    return data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]


def workbook_with(rows, repeated=b"", times=0):
    with (
        zipfile.ZipFile(io.BytesIO(workbook.write(sketch("SE")))) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w", 8) as new,
    ):
        for name in old.namelist():
            before, found, after = old.read(name).partition(b"</sheetData>")
            with new.open(name, "w") as part:
                for piece in [before, *([rows, *[repeated] * times] if found else []), found, after]:
                    part.write(piece)
    return file.getvalue()


def stripes(width):
    Image.frombytes("1", (width, 8), b"\x55" * width).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


PAST_A_LIMIT = {
    "claims a huge size": lambda: b"type octile\nheight 99999999\nwidth 99999999\nmap\n..",
    "native size": lambda: b"maze-viz 1\nsize: 9999x9999\ngrid:\nSE",
    "config size": lambda: (FIXTURES / "formats" / "config.txt").read_bytes().replace(b"WIDTH=9", b"WIDTH=999999999"),
    "one long row": lambda: b"SE\n" + b"#\n" * 2000 + b"#" * 30_000_000,
    "one long runner row": lambda: b"#\n" * 2000 + b"#" * 30_000_000,
    "one long matrix row": lambda: b"2 9\n" * 20 + b"1 " * 20_000_000,
    "one long hex row": lambda: b"F" * 30_000_000 + b"\n\n0,0\n1,0\n",
    "many rows": lambda: b"SE\n" + b"#\n" * 30_000_000,
    "3000 rows": lambda: b"SE\n" + b"#\n" * 3000,
    "too many bytes": lambda: b"#" * (64 * 2**20 + 1),
    "bonuses": lambda: b"SE\n" + (b"+" * 2000 + b"\n") * 2000,
    "201 waypoints": lambda: b"SE" + b"*" * 201,
    "dots": lambda: b"%P" + b"." * 1001 + b"%",
    "teleports": lambda: (
        b"101\n" + b"".join(b"1 %d 2 %d\n" % (x, x) for x in range(2, 103)) + b"x" * 105 + b"\nxS\nx\nx"
    ),
    "picture header": lambda: png_claiming(12_000),
    "picture bomb": lambda: png_claiming(2**30),
    "picture cells": lambda: stripes(4096),
    "workbook corner": lambda: workbook_with(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "workbook row": lambda: workbook_with(b'<row r="2">', b"<c><v>1</v></c>" * 70_000, 100),
    "workbook bomb": lambda: workbook_with(b"", b" " * 2**20, 300),
}


@linux_only
@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_limit_gives_a_clear_refusal_under_a_memory_cap(name):
    import resource

    Path("big").write_bytes(PAST_A_LIMIT[name]())
    done = in_process("solve", "big", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30,) * 2))
    Path("big").unlink()
    assert "past the limit of" in done.error
