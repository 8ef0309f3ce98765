"""Plans, layers and two frontiers, through the real loop."""

from maze_viz import load
from tests.support.commands import MAPS
from tests.support.mazes import SWAMP

STATE_SPACE = MAPS / "lessons" / "15-the-state-space.maze"


def controls(ui):
    return {spot.name for spot in ui.app.screen.hotspots if spot.rect}


def test_the_plan_is_in_the_sidebar_only_where_it_applies(window):
    ui = window("*.S.E")
    assert {"plan-optimal", "plan-greedy", "plan-states", "lessons"} <= controls(ui)
    assert "scrollbar" not in controls(ui)
    ui.press("plan-states")
    lines = [ui.scene.plan_line]
    for _ in range(2):
        ui.keys("P")
        lines.append(ui.scene.plan_line)
    assert [line.split()[1] for line in lines] == ["search", "separate", "leg"]
    ui.press("mode-normal")
    assert "plan-states" not in controls(ui)


def test_h_goes_through_the_three_heuristics_of_one_search(window):
    ui = window(maze=load(STATE_SPACE))
    titles = []
    for _ in range(4):
        titles.append(ui.scene.title.split(" · ")[1])
        ui.keys("H")
    assert titles == [
        "strong heuristic",
        "simple heuristic, by Manhattan distance",
        "zero heuristic",
        "strong heuristic",
    ]


def test_a_click_pins_a_layer_and_another_lets_it_go(window):
    ui = window(maze=load(STATE_SPACE))
    ui.keys("End")
    ui.settle()

    def on_board():
        return next(layer.name for layer in ui.scene.layers.layers if layer.on_board)

    assert on_board() == "{}"
    ui.press("layer 7")
    assert (on_board(), ui.scene.panes[0].board.collected) == ("{a–c}", frozenset())
    ui.click((5, 2), held="Alt")
    assert ui.scene.caption.startswith("Expand (5, 2) {a–c}")
    ui.keys("End")
    ui.press("layer 7")
    assert on_board() == "{}"
    ui.command("pin the next layer")
    assert on_board() == "{a–c}"


def test_the_formula_is_worked_out_for_the_cell_under_the_pointer(window):
    ui = window("+..S..E", plan="greedy")
    ui.hover(ui.point((1, 0)))
    assert ui.scene.inspection.formula.subject.startswith("At (1, 0), h = 2")


def test_a_race_of_two_shows_both_frontiers(window):
    ui = window(*SWAMP)
    ui.keys("V", "→")
    tables = ui.scene.inspection.table, ui.scene.inspection.second_table
    assert [(table.heading, table.rows[0].name) for table in tables] == [
        ("A* · priority queue", "(0, 0)"),
        ("Greedy best-first · priority queue", "(1, 1)"),
    ]
    ui.keys("N")
    assert ui.scene.inspection is None
