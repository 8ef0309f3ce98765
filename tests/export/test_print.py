"""Figures for print."""

import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter

from maze_viz import MazeError, generate, graph, load, record
from tests.support.commands import MAPS, tool
from tests.support.graphs import FORK, typed
from tests.support.mazes import sketch

FIGURES = {
    "graph": (lambda: load(MAPS / "lessons" / "romania-by-astar.graph"), {}, {"Arad", "140", "h 366"}),
    "tree": (lambda: typed(*FORK), {"tree": True}, {"S", "7 = 3 + 4"}),
    "items": (lambda: sketch("S.a#.*", ".3.#a+", "...#.E"), {"overlay": "g"}, {"S", "E", "−5", "3"}),
    "thin walls": (lambda: generate(7, 5, seed=1, pattern=None), {}, {"S", "6"}),
}


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_is_the_same_grey_picture_as_pixels_and_as_vectors_with_text(name):
    make, options, words = FIGURES[name]
    for ending in ("svg", "pdf", "png"):
        record(make(), f"a.{ending}", figure=True, **options)
    svg = ElementTree.parse("a.svg").getroot()
    texts = {each.text for each in svg.findall("{*}text")}
    assert words <= texts and not any("expanded" in text for text in texts) and not svg.findall("{*}image")
    assert len(subprocess.check_output([tool("pdfimages"), "-list", "a.pdf"]).splitlines()) == 2
    text = subprocess.check_output([tool("pdftotext"), "a.pdf", "-"], encoding="utf-8").replace(" ", "")
    assert all(word.replace(" ", "") in text for word in words)

    subprocess.run([tool("pdftoppm"), "-r", "192", "-singlefile", "-png", "a.pdf", "page"], check=True)
    pixels, page = (Image.open(path).convert("RGB") for path in ("a.png", "page.png"))
    assert np.ptp(np.array(pixels), axis=2).max() == 0
    pixels, page = (each.crop(each.point(lambda shade: shade < 200).getbbox()) for each in (pixels, page))
    assert pixels.size == pytest.approx(page.size, abs=4)
    first, second = (
        np.array(each.resize((300, 200)).filter(ImageFilter.GaussianBlur(3)), int) for each in (pixels, page)
    )
    assert np.abs(first - second).max() < 45


def test_names_stay_text_in_a_figure():
    record(graph([("<a&", "]]>", 1)], start="<a&", goals="]]>"), "a.svg")
    assert {"<a&", "]]>"} <= {each.text for each in ElementTree.parse("a.svg").findall("{*}text")}


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.gif", {"figure": True}, "a figure is written as .png, .pdf or .svg"),
        ("a.png", {"quiz": True}, "a quiz is written as .html"),
        ("a.svg", {"versus": "bfs", "figure": True}, "one search"),
        ("a.html", {"quiz": True, "algorithm": "tremaux"}, "nothing to predict"),
    ],
)
def test_what_cannot_be_written(name, options, message):
    with pytest.raises(MazeError, match=message):
        record(sketch("S.E"), name, **options)
    assert not Path(name).exists()
