"""Titles and names in other scripts."""

import subprocess
from dataclasses import replace

import pytest
from fontTools.ttLib import TTFont

from maze_viz import graph, record, save
from maze_viz.draw.scripts import best_face, font_path, in_visual_order, runs_by_face
from tests.support.commands import tool
from tests.support.mazes import sketch

TITLES = ["迷宫搜索", "迷路をとく", "미로 탐색", "متاهة البحث", "מבוך ראשון", "ლაბირინთი", "Лабиринт", "h ≈ 3 → ∞ ≤ √2"]


@pytest.mark.parametrize("face", ["regular", "bold", "mono"])
def test_each_character_is_drawn_in_a_font_that_has_it(face):
    for title in TITLES:
        runs = runs_by_face(title, face)
        assert "".join(piece for _, piece in runs) == in_visual_order(title)
        for own, piece in runs:
            assert set(map(ord, piece)) <= TTFont(font_path(own), lazy=True).getBestCmap().keys(), title


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("אב גד", "דג בא"),
        ("אב 12 (גד)", "(דג) 12 בא"),
        ("Adds אב גד and הו.", "Adds דג בא and וה."),
        ("אב → גד", "בא → דג"),  # A route keeps its order.
        ("אב [3], גד [4]", "בא [3], דג [4]"),
        ("باب", "\ufe8f\ufe8e\ufe91"),  # Its letters in their isolated, final and initial forms.
    ],
)
def test_right_to_left_text_is_turned_round(text, from_the_left):
    assert in_visual_order(text) == from_the_left


def test_a_text_field_takes_the_font_of_its_script():
    faces = [best_face(text, "regular") for text in ("Été", "Maze 迷宫", "迷路を", "미로 1", "متاهة", "S -> متاهة")]
    assert faces == ["regular", "SC-Regular", "JP-Regular", "KR-Regular", "Arabic-Regular", "regular"]


def test_a_character_that_no_font_has_earns_one_warning(window):
    maze = replace(sketch("S.E"), title="เขา")
    (warning,) = record(maze, "a.png", size=(640, 360)).warnings
    assert warning.startswith("no font here has U+0E40 (thai character sara e)")
    assert record(maze, "a.svg").warnings == record(replace(maze, title=" ".join(TITLES)), "a.png").warnings == []
    ui = window(maze=maze)
    assert "U+0E40" in ui.notices
    ui.parts.notices.dismiss()
    ui.click((1, 0))
    assert "U+0E40" not in ui.notices


def test_pdfs_hold_names_in_other_scripts_as_text(cli):
    def text_of(name):
        return subprocess.check_output([tool("pdftotext"), "-enc", "UTF-8", name, "-"], encoding="utf-8")

    record(graph([("北京", "G≈", 1), ("北京", "เขา", 1)], start="北京", goals="G≈"), "a.pdf", figure=True)
    assert all(name in text_of("a.pdf") for name in ("北京", "G≈", "□□□"))
    save(graph([("გორი", "G≈", 1)], start="გორი", goals="G≈"), "a.graph")
    assert cli("exercise", "a.graph", "-a", "ucs", "-o", ".").status == 0
    assert "გორი [0]" in text_of("key-01.pdf") and "G≈ [1]" in text_of("key-01.pdf")
