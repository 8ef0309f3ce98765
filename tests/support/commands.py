"""Running the program, and finding what the tests need."""

import csv
import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
FORMAT_FILES = FIXTURES / "formats"
MAPS = ROOT / "maps"
SAMPLES = ROOT.parent / "shared" / "samples"
MAIN = [sys.executable, str(ROOT / "main.py")]
needs_samples = pytest.mark.skipif(
    not SAMPLES.is_dir(), reason="other people's sample files are not beside the checkout"
)
MARKUP = "&amp;" if sys.platform == "win32" else "<i>"  # For a file's name. Windows allows no < there.
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process tools")


@dataclass
class Finished:
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (row,) = self.rows
        return row

    @property
    def error(self):
        """The one line that bad input earns."""
        (line,) = [line for line in self.err.splitlines() if not line.startswith("warning:")]
        assert self.status == 2
        assert line.startswith("error: ")
        return line


def in_subprocess(*arguments, env=None, command=MAIN, **options):
    """A command in a process of its own."""
    done = subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
        timeout=120,
        **options,
    )
    return Finished(done.returncode, done.stdout, done.stderr)


def python(code, **options):
    return in_subprocess("-c", code, command=[sys.executable], env={"PYTHONPATH": str(ROOT)}, **options)


def tool(name):
    """A program's path. CI must have them all; elsewhere a missing one skips the test."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def expected_rows(command, table="expected.tsv"):
    if not SAMPLES.is_dir():
        return [pytest.param(None, marks=needs_samples)]
    with (SAMPLES / table).open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["command"].startswith(command)]
    return [pytest.param(row, id=f"{row['file']} {row['command']}") for row in rows]


def eventually(condition, seconds=60):
    """Wait for something. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def children_of(pid):
    return {int(child) for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()}


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False
