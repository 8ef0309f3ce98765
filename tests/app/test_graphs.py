"""Graphs in the window."""

import math
import re
from dataclasses import replace

import networkx as nx
import pygame
import pytest

import maze_viz
from maze_viz import load
from maze_viz.app.window import launched
from maze_viz.cli.flags import SearchFlags
from maze_viz.core.settings import Settings
from maze_viz.draw.theme import find_theme
from maze_viz.worlds.rival import Rival
from tests.support.driver import driven
from tests.support.graphs import EXAM, typed
from tests.support.mazes import sketch_file


def part(ui, kind, subject):
    parts = ui.parts.view.layout.projections[0].parts(kind)
    return next(each for each in parts if subject == (each.edge[:2] if each.edge else each.node)).rect.center


def empty(ui, across, down):
    rect = ui.parts.view.layout.projections[0].rect
    return rect.left + round(rect.width * across), rect.top + round(rect.height * down)


def enter(ui, point, *texts):
    ui.double_click(point)
    for text in texts:
        ui.type(text)
        ui.keys("Tab" if len(texts) > 1 else "Enter")


def test_drawing_a_graph_from_nothing_and_undoing_all_of_it(window):
    ui = window()
    maze = ui.maze
    ui.menu("new")
    ui.press("New graph")
    start, spot = ui.point("S"), empty(ui, 0.5, 0.2)
    ui.double_click(spot)
    assert (ui.graph.nodes, ui.dialog) == (("A", "G", "S"), None)
    assert math.dist(ui.point("A"), spot) < 2 and ui.point("S") == start
    ui.keys("D")
    ui.double_click(empty(ui, 0.5, 0.8))
    for ends in ("SA", "AG", "SB"):
        ui.drag(*ends)
    ui.keys("T")
    ui.drag("B", "G")
    ui.drag_points([ui.point("B"), spot, ui.point("B")])
    enter(ui, part(ui, "cost", ("S", "A")), "4", "2,5", "3", "1", "7")
    enter(ui, part(ui, "h", "A"), "2")
    ui.wheel(part(ui, "h", "A"), -1)
    enter(ui, ui.point("B"), "Bar")
    assert replace(ui.graph, positions={}) == typed(
        *EXAM[:2], "S -> A: 4", "A -> G: 2.5", "S -> Bar: 3", "Bar -- G", "Bar -> Bar: 7", "h(A) = 1"
    )
    ui.keys("End")
    assert ui.scene.caption == "Cost 4: the cheapest possible"
    ui.keys(*["Ctrl+Z"] * 20)
    assert ui.maze == maze
    ui.keys(*["Ctrl+Y"] * 20)
    assert "Bar" in ui.graph.nodes


def test_moving_a_node_is_one_undo_step_and_keeps_the_rest_and_the_step(window):
    ui = window(maze=typed(*EXAM))
    ui.keys("→", "→")
    before, to = {name: ui.point(name) for name in "SBCG"}, empty(ui, 0.9, 0.1)
    ui.drag_points([ui.point("A"), empty(ui, 0.5, 0.5), to])
    assert math.dist(ui.point("A"), to) < 2 and all(math.dist(ui.point(name), before[name]) < 2 for name in before)
    assert (ui.player.position, ui.scene.panes[0].board.graph) == (2, ui.graph)
    ui.keys("Ctrl+Z")
    assert ui.graph == typed(*EXAM)


def test_erasing_and_choosing_the_start_and_goals(window):
    ui = window(maze=typed(*EXAM))
    ui.drag_points([part(ui, "cost", ("S", "B"))], button=3)
    ui.click("S", button=3)
    assert (len(ui.graph.edges), ui.scene.caption) == (3, "Click a node to make it the start.")
    ui.click("B")
    ui.keys("E")
    ui.click("A", held="Ctrl")
    assert (ui.graph.start, ui.graph.goals) == ("B", ("G", "A"))
    ui.keys("X")
    ui.click("A")
    assert (set(ui.graph.nodes), ui.graph.h) == (set("BCG"), {"B": 1})


@pytest.mark.parametrize(("kind", "text", "error"), [("cost", "-1", "negative"), ("name", "B", "already")])
def test_a_bad_value_stays_in_its_box_with_the_reason(window, kind, text, error):
    ui = window(maze=typed(*EXAM))
    enter(ui, part(ui, "cost", ("S", "A")) if kind == "cost" else ui.point("A"), text)
    assert error in ui.dialog.error
    ui.keys("Esc")
    assert (ui.dialog, ui.graph) == (None, typed(*EXAM))


def test_editing_as_text(window):
    ui = window(maze=typed(*EXAM))
    ui.keys("Ctrl+T")
    ui.type("S -> G: x")
    ui.keys("Ctrl+Enter", "Esc")
    assert "line 8: the cost 'x' is not a number" in ui.dialog.error
    ui.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, unicode="")
    ui.type("27")
    ui.keys("Ctrl+Z")
    assert ui.dialog.graph.edges[-1] == ("S", "G", 2, False) and ui.graph == typed(*EXAM)
    ui.keys("Ctrl+Enter", "End")
    assert ui.scene.caption == "Cost 2: the cheapest possible"
    ui.keys("Ctrl+Z")
    assert ui.graph == typed(*EXAM)


@pytest.mark.parametrize("deletes_first", [False, True])
@pytest.mark.parametrize("selection", [(3, 21), (12, 40), (9, 17)])
def test_typing_over_a_selection_of_several_lines(window, selection, deletes_first):
    ui = window(maze=typed(*EXAM))
    ui.keys("Ctrl+T")
    area, (first, last) = ui.dialog.area, selection
    whole, area._box.select_range, area._box.edit_position = area.text, [first, last], last
    area._box.cursor_has_moved_recently = True
    ui.frames(2)
    if deletes_first:
        ui.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, unicode="")
    ui.type("X -> Y")
    assert area.text == whole[:first] + "X -> Y" + whole[last:]


def test_a_file_with_no_start_or_goal_asks_for_clicks(window):
    ui = window()
    ui.drop(sketch_file("from,to,cost", "A,B,3", "B,C,4", name="roads.csv"))
    ui.keys("Enter")
    ui.click("A", "C")
    ui.keys("End")
    assert ui.scene.caption == "Cost 7: the cheapest possible"


def test_a_graph_is_saved_recovered_and_comes_back_at_the_next_launch():
    with driven(maze=typed(*EXAM)) as ui:
        ui.wheel(part(ui, "cost", ("S", "A")), 1)
        drawn = ui.graph
    with driven() as ui:
        ui.press("Recover")
        assert ui.graph == drawn != typed(*EXAM)
        ui.keys("Ctrl+S", "Enter")
        ui.settle()
    assert load("my.graph") == drawn
    with driven() as ui:
        assert (ui.graph, ui.dialog, ui.workspace.document.path.name) == (drawn, None, "my.graph")
    with launched(configure=SearchFlags({"diagonal": True}).apply) as app:
        assert app.parts.workspace.maze.settings.diagonal


def test_hovering_links_the_board_and_the_tree(window):
    ui = window(maze=typed(*EXAM, repeats="replace"))
    ui.keys("A", "End")
    nodes = [node for node in ui.parts.view.layout.tree_nodes if node.place == "C"]
    ui.hover(nodes[0].rect.center)
    assert "C · dropped: already expanded" in ui.texts()
    ui.hover(ui.point("C"))
    surface, ink = ui.parts.window.get_surface(), find_theme("dark")["ink"]
    marked = [
        node
        for node in ui.parts.view.layout.tree_nodes
        if surface.get_at((node.rect.right, node.rect.centery))[:3] == ink
    ]
    assert [node.rect for node in marked] == [node.rect for node in nodes] and len(nodes) == 2


def test_what_needs_a_grid_is_left_out_or_refused(window):
    ui = window("S.E", algorithm="tremaux", diagonal=True, course="mit")
    ui.workspace.line_up.choose_rivals((Rival.named("righthand"), Rival.named("gbfs:octile:tree")))
    ui.command("New graph")
    ui.keys("G", "V", "M", "H", "H")
    assert "is for mazes" in ui.notices
    assert {"mode-bonus", "tool-wall"}.isdisjoint(spot.name for spot in ui.app.screen.hotspots)
    assert ui.graph.settings == Settings(course="mit", heuristic="euclidean")
    assert [run.algorithm.name for run in ui.workspace.search.runs] == ["astar", "astar", "gbfs"]


def test_a_counterexample_among_graphs(window):
    ui = window(maze=typed(*EXAM, algorithm="bfs"))
    ui.keys("K")
    ui.settle()
    assert (ui.graph.title, len(ui.graph.nodes), ui.scene.tone) == ("Counterexample", 3, "caution")


def test_a_large_graph_shows_its_labels_when_zoomed_in(window):
    ui = window(maze=maze_viz.graph(nx.grid_2d_graph(40, 50), start=(0, 0), goals=(39, 49)))
    assert "zoom in to see every label" in ui.texts()
    ui.keys(*"ZZZZZZ")
    assert any(re.fullmatch(r"\(\d+, \d+\)", text) for text in ui.texts()[8:])
    assert ui.parts.view.layout.projections[0].labels
