"""Colour, width, animation and Ctrl+C, on a real terminal and on a pipe."""

import os
import re
import signal
import subprocess

from tests.support.commands import MAIN, in_subprocess, linux_only


def test_a_pipe_without_unicode_gets_ascii():
    done = in_subprocess("generate", "--size", "3x2", "--seed", 1, "--animate", env={"PYTHONIOENCODING": "ascii"})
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
    assert terminal.process.returncode == 130
    assert "Traceback" not in seen
