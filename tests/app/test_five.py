"""A race of all five classic algorithms."""

import itertools

import pytest

from maze_viz.core.algorithms import CLASSIC
from tests.support.commands import FIXTURES, MAPS
from tests.support.mazes import ROOM


def racing(ui):
    return [run.algorithm.name for run in ui.workspace.search.runs]


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1440, 900)])
def test_one_click_races_all_five_and_nothing_is_cut_short(window, size):
    ui = window(size=size)
    ui.keys("Shift+V")
    ui.press("All five")
    ui.settle()
    assert racing(ui) == ["astar", "dfs", "bfs", "ucs", "gbfs"]
    layout = ui.parts.view.layout
    places = [*layout.pane_titles, *(projection.rect for projection in layout.projections)]
    assert not any(one.colliderect(other) for one, other in itertools.combinations(places, 2))
    assert all(projection.size >= 7 for projection in layout.projections)
    for step in range(0, 220, 12):
        ui.player.seek(step)
        assert [text for text in ui.texts() if text.endswith("…") and text != "Line-up…"] == []
    assert len(ui.scene.table) == 6


def test_the_action_sets_a_plug_in_and_any_other_algorithm_aside(window):
    ui = window(*ROOM, algorithm="tremaux")
    ui.drop(FIXTURES / "plugins" / "astar.py")
    ui.command("all five")
    assert racing(ui) == list(CLASSIC)


def test_it_stays_a_race_of_all_five_when_the_first_pane_changes(window):
    ui = window(*ROOM)
    ui.command("all five")
    ui.keys("1", "N")
    assert racing(ui) == list(CLASSIC)
    assert "no room for a race of more than two" in ui.notices


def test_record_takes_four_rivals(cli):
    rivals = [word for name in CLASSIC[:4] for word in ("--versus", name)]
    assert cli("record", str(MAPS / "welcome.maze"), "-o", "five.png", *rivals).status == 0
