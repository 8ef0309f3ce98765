import pytest

from maze_viz.app.background import prover
from maze_viz.app.commands import files
from maze_viz.app.dialogs import system


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """Wait for proofs and files, so that no test depends on the machine's speed."""
    monkeypatch.setattr(prover, "QUICK_SECONDS", 60)
    monkeypatch.setattr(files, "QUICK_SECONDS", 60)
    monkeypatch.setattr("maze_viz.app.jobs.PATIENCE_SECONDS", 60)


@pytest.fixture(autouse=True)
def no_system_dialogs(monkeypatch):
    monkeypatch.setattr(system, "may_have_dialogs", lambda: False)
