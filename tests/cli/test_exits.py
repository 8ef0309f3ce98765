"""What a command does when its files, its output or its terminal let it down."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from maze_viz import MazeError, files, load, save
from maze_viz.cli import with_wildcards_expanded
from tests.support.commands import MAIN, MAPS, eventually, linux_only, python
from tests.support.mazes import open_field, sketch, sketch_file


def test_a_read_only_file_is_not_replaced(cli):
    save(sketch("S.E"), "a.maze")
    Path("a.maze").chmod(0o444)
    with pytest.raises(MazeError, match="is read-only"):
        save(sketch("SE"), "a.maze")
    assert "is read-only" in cli("convert", MAPS / "welcome.maze", "a.maze", "--force").error
    assert load("a.maze").width == 3
    Path("a.maze").chmod(0o644)


@pytest.mark.parametrize("options", [["--json"], []])
def test_a_closed_pipe_is_a_quiet_end(options):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*MAIN, "solve", MAPS / "welcome.maze", *options], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@linux_only
def test_a_full_disk_on_standard_output_is_an_error_of_one_line():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*MAIN, "solve", MAPS / "welcome.maze"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"error: cannot write the output: No space left on device\n")


def test_ctrl_c_while_the_program_loads():
    done = python("""if True:
        import sys
        class Interrupting:
            def find_spec(self, name, *rest):
                if name == "maze_viz.cli":
                    raise KeyboardInterrupt
        sys.meta_path.insert(0, Interrupting())
        from maze_viz.__main__ import main
        main()
    """)
    assert (done.status, done.err) == (130, "")


def test_compare_names_a_file_and_a_folder_that_it_may_not_read(cli, monkeypatch):
    """The tests may run as root, who can read anything, so the refusals are made here."""

    def refusing(real):
        def call(path, *others, **options):
            if Path(path).name == "locked":
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return real(path, *others, **options)

        return call

    for name in ("in/good", "in/locked/hidden", "locked"):
        sketch_file("S.E", name=name)
    monkeypatch.setattr(os, "scandir", refusing(os.scandir))
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)
    monkeypatch.setattr(Path, "open", refusing(Path.open))
    done = cli("compare", "in", "locked", "--csv")
    assert (done.status, "good" in done.out) == (2, True)
    assert "locked: cannot read the folder: Permission denied" in done.err
    assert "locked: cannot read the file: Permission denied" in done.err


@linux_only
@pytest.mark.parametrize(
    ("arguments", "how"),
    [(["record", "in/a", "-o", "out/a.gif"], "SIGHUP"), (["compare", "in", "--out", "out"], "SIGINT")],
)
def test_no_draft_is_left_by_a_closed_terminal_or_ctrl_c(arguments, how):
    for name in "ab":
        sketch_file(*open_field(90, 60), name=f"in/{name}")
    with subprocess.Popen([*MAIN, *arguments], stderr=subprocess.DEVNULL, start_new_session=True) as program:
        eventually(lambda: list(Path().rglob("*.part")))
        os.killpg(program.pid, getattr(signal, how))
    assert (program.returncode, list(Path().rglob("*.part"))) == (130, [])


def test_generate_writes_its_file_before_it_proves(cli, monkeypatch):
    def interrupted(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("maze_viz.api.runs.prove_world", interrupted)
    done = cli("generate", "--size", "9x9", "--waypoints", "3", "-o", "a.maze")
    assert (done.status, done.out, len(load("a.maze").waypoints)) == (130, "Wrote a.maze\n", 3)


def test_wildcards_are_expanded_for_windows():
    names = [sketch_file("SE", name=str(Path("maps [1]", name))) for name in ("a.maze", "b.maze", "astar")]
    pattern, others = str(Path("maps [1]", "*.maze")), ["-a", "a*", "--legend", "wall=* floor=.", "none*.txt"]
    assert with_wildcards_expanded(["compare", pattern, *others]) == ["compare", *names[:2], *others]


def test_on_windows_a_refusal_may_mean_that_the_file_is_open(monkeypatch):
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    cause = files.cause_of(PermissionError(errno.EACCES, "Access is denied."))
    assert cause == "Access is denied; if another program has it open, close it there"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows gives a pipe an old code page")
def test_on_windows_piped_csv_is_utf_8(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    sketch_file("S.E", name="Лабиринт é.txt")
    assert "Лабиринт é.txt" in subprocess.check_output([*MAIN, "compare", "*.txt", "--csv"]).decode("utf-8")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks a file that is open")
def test_on_windows_a_file_that_is_held_open_is_named_as_such(cli):
    with Path(sketch_file("S.E", name="a.txt")).open(encoding="utf-8"):
        done = cli("convert", sketch_file("SE"), "a.txt", "--to", "sketch", "--force")
    assert "if another program has it open" in done.error
    assert [path.name for path in sorted(Path().iterdir())] == ["a.txt", "maze.txt"]
