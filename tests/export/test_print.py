"""Figures for print, and the quiz in a browser."""

import json
import subprocess
from dataclasses import replace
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


def test_the_quiz_is_played_on_a_phone():
    chromium = tool("chromium")
    from playwright.sync_api import expect, sync_playwright

    record(replace(typed(*FORK), title="</script>{words}"), "a.html", quiz=True, size="720x720")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 390, "height": 780}, has_touch=True)
        page.goto(Path("a.html").resolve().as_uri())

        def tap(name):
            names, board = json.loads(page.evaluate("JSON.stringify([names, board])"))
            left, top, width, height, _ = board[names.index(name)]
            page.tap("canvas", position={"x": (left + width / 2) * 390 / 720, "y": (top + height / 2) * 390 / 720})

        tap("S")
        page.keyboard.press("End")
        expect(page.locator("#choices button")).to_have_text(["A [7=2+5]", "B [7=3+4]", "C [9=5+4]"])
        expect(page.locator("#scrub")).to_be_hidden()
        tap("C")
        expect(page.locator("#feedback")).to_have_text("C has f = 9, but another node waits with f = 7.")
        page.tap("#hint")
        page.get_by_text("B [7=3+4]", exact=True).tap()
        page.tap("#skip")
        expect(page.locator("#question")).to_have_text(
            "Score: 1 of 3 right at the first try, 1 skipped, 1 with a hint."
        )
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.tap("#again")
        expect(page.locator("#choices button")).to_have_text(["S [0=0+0]"])


@pytest.mark.parametrize("where", ["tree", "buttons"])
def test_the_quiz_page_takes_only_the_bucharest_that_is_next(where):
    chromium = tool("chromium")
    from playwright.sync_api import expect, sync_playwright

    record(load(MAPS / "lessons" / "romania-by-astar.graph"), "a.html", quiz=True, tree=True, steps="5:6")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 1280, "height": 1200})
        page.goto(Path("a.html").resolve().as_uri())
        names, tree = json.loads(page.evaluate("JSON.stringify([names, frames[0].question.tree])"))
        # The one by way of Fagaras is a level higher.
        boxes = sorted((box for box in tree if names[box[4]] == "Bucharest"), key=lambda box: box[1])

        def answer(cost):
            if where == "buttons":
                return page.get_by_text(f"Bucharest [{cost}=").click()
            left, top, width, height = boxes[cost == 418][:4]
            return page.click("canvas", position={"x": left + width / 2, "y": top + height / 2})

        answer(450)
        expect(page.locator("#feedback")).to_have_text("Bucharest has f = 450, but another node waits with f = 418.")
        answer(418)
        expect(page.locator("#feedback")).to_have_text("Right: Bucharest.")
