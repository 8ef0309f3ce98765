import gc
import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
pytest.register_assert_rewrite("tests.support")

from tests.support.examples import TIMES  # noqa: E402  After the line above, which must come first.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60 * TIMES,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or every full garbage collection walks through all the tests and the libraries."""
    gc.freeze()


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Every test works in an empty folder, and has its own settings."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("MAZE_VIZ_HOME", str(tmp_path / "home"))
    return tmp_path / "work"


@pytest.fixture(autouse=True)
def plain_loops(monkeypatch):
    """Or which loops a test runs would depend on the tests before it. `test_compiled.py` asks for the others."""
    monkeypatch.setattr("maze_viz.worlds.maze.compiled.loader.loader.was_asked", True)


@pytest.fixture
def short_trees(monkeypatch):
    """Tree search gives up early, so that a test can try many. Gives the limit."""
    monkeypatch.setattr("maze_viz.core.limits.MOST_TREE_EXPANSIONS", 60)
    return 60


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its status and output."""
    from maze_viz.cli import run
    from tests.support.commands import Finished

    def command(*arguments):
        status = run([str(argument) for argument in arguments])
        return Finished(status, *capsys.readouterr())

    return command


@pytest.fixture
def window():
    """Opens the real app, on a sketch if one is given."""
    from contextlib import ExitStack

    from tests.support.driver import driven

    with ExitStack() as stack:
        yield lambda *rows, **options: stack.enter_context(driven(*rows, **options))
