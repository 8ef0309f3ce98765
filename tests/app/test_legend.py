"""The preview of a file whose legend is guessed."""

from maze_viz.app.dialogs.legend import LegendForm
from tests.support.mazes import sketch, sketch_file


def previewed(ui, *rows):
    ui.drop(sketch_file(*rows))
    ui.until(lambda: isinstance(ui.dialog, LegendForm))
    return ui.dialog


def test_a_guess_is_shown_before_it_opens(window):
    ui = window("SE")
    form = previewed(ui, "XXXXX", "Xs.FX", "XXXXX")
    assert (form.maze, ui.maze.width) == (sketch("#####", "#S.E#", "#####"), 2)
    ui.keys("Enter")
    assert ui.maze.drawing == form.maze.drawing


def test_the_roles_of_an_ambiguous_grid_can_be_changed(window):
    ui = window("SE")
    form = previewed(ui, "S0000", "11110", "11110", "1111E")
    assert "with 1 as wall, or with 0 as wall" in form.message
    ui.press("1   (12 cells): Floor")
    ui.press("0   (6 cells): Wall")
    ui.press("Open")
    assert ui.maze.drawing == sketch("S####", "....#", "....#", "....E").drawing


def test_a_grid_of_many_strange_symbols_is_no_dead_end(window):
    ui = window("SE")
    form = previewed(ui, "?!~^&(", "){}<>/")
    ui.press("Symbols: 10 to 12")
    assert len(form.fields) == 4
    ui.press("Open")
    assert (ui.maze.width, ui.maze.height) == (6, 2)
