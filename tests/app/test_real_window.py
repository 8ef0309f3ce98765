"""The program as a lecturer runs it: a real window on an X server, and real input."""

import io
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from maze_viz import load, record, solve
from maze_viz.files import home_folder
from tests.support.commands import MAIN, MAPS, eventually, tool
from tests.support.driver import driven


@pytest.fixture
def display():
    read_end, write_end = os.pipe()
    command = [tool("Xvfb"), *f"-displayfd {write_end} -screen 0 1440x960x24 -nolisten tcp -noreset".split()]
    with (
        subprocess.Popen(command, pass_fds=[write_end], stderr=subprocess.DEVNULL) as server,
        os.fdopen(read_end) as number,
    ):
        os.close(write_end)
        yield {**os.environ, "DISPLAY": f":{number.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        server.terminate()


@contextmanager
def real_window(env):
    def xdotool(*arguments):
        return subprocess.run(
            [tool("xdotool"), *map(str, arguments)], env=env, capture_output=True, text=True
        ).stdout.split()

    def drawn_window():
        """SDL may make its window twice. The one that stays is named after the maze once it has drawn."""
        windows = xdotool("search", "--onlyvisible", "--pid", program.pid)
        return next((window for window in windows if "Welcome" in xdotool("getwindowname", window)), None)

    with subprocess.Popen(MAIN, env=env) as program:
        try:
            window = eventually(drawn_window)
            xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, 450, 500)
            xdotool("mousedown", 1, "mousemove", "--window", window, 560, 400, "mouseup", 1)
            yield program, xdotool
        finally:
            program.kill()


def test_from_launch_to_a_decoded_gif(display):
    with real_window(display) as (program, xdotool):
        xdotool("key", "2", "5", "space", "Left", "Right", "r")
        gif = eventually(lambda: next(Path().glob("recordings/*.gif"), None))
        xdotool("key", "ctrl+s", "Return")
        eventually(Path("my.maze").exists)
        xdotool("sleep", 0.3, "key", "ctrl+q")
        assert program.wait(60) == 0
    drawn = load("my.maze")
    assert (drawn.grid.costs == 0).sum() > (load(MAPS / "welcome.maze").grid.costs == 0).sum() + 3
    with Image.open(gif) as frames:
        assert gif.name == "welcome-normal-astar-manhattan.gif"
        assert frames.size == (1280, 720)
        assert frames.n_frames == record(drawn).frames > solve(drawn).expanded + 1
        frames.seek(frames.n_frames - 1)
        assert (0xD8, 0x1B, 0x6A) in [colour for _, colour in frames.convert("RGB").getcolors()]


def test_ctrl_c_puts_the_picture_on_the_clipboard(display):
    paste = [tool("xclip"), "-selection", "clipboard", "-target", "image/png", "-out"]
    with real_window(display) as (_, xdotool):
        xdotool("key", "End", "ctrl+c")
        pasted = eventually(lambda: subprocess.run(paste, env=display, capture_output=True).stdout)
    picture = Image.open(io.BytesIO(pasted)).convert("RGBA")
    assert picture.size == (1920, 1080)
    assert (0xD8, 0x1B, 0x6A, 255) in [colour for _, colour in picture.getcolors(10**6)]


def test_unsaved_work_survives_a_kill(display):
    with real_window(display):
        eventually(lambda: list(home_folder().glob("recovered/*.maze")))
    with driven() as ui:
        ui.press("Recover")
        assert ui.maze.grid != load(MAPS / "welcome.maze").grid
        assert ui.maze.title == "Welcome"
