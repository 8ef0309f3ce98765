"""Pictures for a lecturer's own slides: bare ones, vectors in colour, and PowerPoint."""

import io
import subprocess
import zipfile
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter

from maze_viz import MazeError, generate, load, record
from maze_viz.draw.theme import find_theme
from tests.support.commands import MAPS, tool
from tests.support.mazes import sketch

WELCOME, ROMANIA = load(MAPS / "welcome.maze"), load(MAPS / "lessons" / "romania-by-astar.graph")
PICTURES = {
    "maze": (WELCOME, {"overlay": "contours"}),
    "items": (load(MAPS / "lessons" / "15-the-state-space.maze"), {"inspector": True}),
    "thin walls": (generate(12, 8, seed=1), {}),
    "large": (generate(150, 100, seed=1), {}),
    "race": (WELCOME, {"versus": ["bfs", "dfs"]}),
    "genetic": (sketch("S...", "...E"), {"algorithm": "genetic"}),
    "graph": (ROMANIA, {"tree": True}),
    "puzzle": (load(MAPS / "lessons" / "formulating-the-jugs.puzzle"), {}),
}


def blurred(path):
    return np.array(Image.open(path).convert("RGB").resize((320, 180)).filter(ImageFilter.GaussianBlur(2)), int)


@pytest.mark.parametrize("name", PICTURES)
def test_pdf_and_svg_show_what_png_does_in_colour_and_with_real_text(name):
    world, options = PICTURES[name]
    for ending in ("png", "svg", "pdf"):
        record(world, f"a.{ending}", steps="1:1" if name == "genetic" else "5:5", **options)
    subprocess.run([tool("pdftoppm"), "-r", "288", "-singlefile", "-png", "a.pdf", "page"], check=True)
    subprocess.run([tool("rsvg-convert"), "-o", "drawn.png", "a.svg"], check=True)
    for other in ("page.png", "drawn.png"):
        assert np.percentile(np.abs(blurred("a.png") - blurred(other)), 99) < 25
    svg = ElementTree.parse("a.svg").getroot()
    assert (svg.get("width"), svg.get("height")) == ("1280", "720")
    assert bool(svg.findall("{*}image")) == (name in ("large", "items"))
    text = subprocess.check_output([tool("pdftotext"), "a.pdf", "-"], encoding="utf-8")
    assert all(word in text for each in svg.findall("{*}text")[-3:] for word in each.text.split())


@pytest.mark.parametrize("name", ["maze", "thin walls", "graph", "puzzle", "race"])
@pytest.mark.parametrize("size", [(1280, 720), (600, 900)])
def test_a_bare_picture_is_cropped_to_its_own_shape_on_a_clear_ground(name, size):
    world, options = PICTURES[name]
    for ending in ("png", "svg"):
        record(world, f"a.{ending}", bare=True, size=size, **options)
    subprocess.run([tool("rsvg-convert"), "-o", "drawn.png", "a.svg"], check=True)
    for path in ("a.png", "drawn.png"):
        picture = Image.open(path)
        assert picture.mode == "RGBA" and picture.getpixel((0, 0))[3] < 100
        assert picture.width <= size[0] and picture.height <= size[1]
        left, top, right, bottom = picture.getbbox()
        assert max(left, top, picture.width - right, picture.height - bottom) < 35
    texts = {each.text for each in ElementTree.parse("a.svg").findall("{*}text")}
    assert not [text for text in texts if "expanded" in text or "Frontier" in text]


def test_a_bare_maze_has_the_maze_s_proportions_and_exact_colours_in_every_format():
    for ending in ("png", "gif"):
        record(WELCOME, f"a.{ending}", bare=True, steps=":3")
        picture = Image.open(f"a.{ending}").convert("RGBA")
        assert picture.width / picture.height == pytest.approx(21 / 14, abs=0.01) and picture.height > 690
        assert picture.getpixel((picture.width - 20, 20)) == (*find_theme("dark")["floor"], 255)
    assert record(WELCOME, "a.mp4", bare=True, steps=":3").warnings == []


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.png", {"bare": True, "figure": True}, "takes no --figure"),
        ("a.png", {"bare": True, "title": "Mine"}, "takes no --title"),
        ("a.png", {"bare": True, "inspector": True}, "takes no --inspector"),
        ("a.csv", {"bare": True}, "is for a picture"),
        ("a.png", {"title": "long " * 40}, "at most 120 characters"),
    ],
)
def test_options_that_do_not_go_together(name, options, message):
    with pytest.raises(MazeError, match=message):
        record(sketch("S.E"), name, **options)


def test_once_is_not_ignored_in_silence(cli):
    assert record(sketch("S.E"), "a.png", once=True).warnings == ["--once applies only to a GIF"]
    assert cli("record", MAPS / "welcome.maze", "-o", "a.gif", "--once", "--title", "", "--steps", ":2").status == 0
    assert b"NETSCAPE" not in Path("a.gif").read_bytes()


def test_powerpoint_has_a_slide_a_step_with_its_sentence_as_notes_and_alt_text():
    world = replace(ROMANIA, title="<a> & \x07b")
    record(world, "step-%d.png", narration=False)
    assert record(world, "a.pptx").frames == 7
    with zipfile.ZipFile("a.pptx") as deck:
        assert b"Canny" not in deck.read("docProps/core.xml")
        for step, begins in [(0, "The frontier holds only"), (2, "Expand Sibiu: its f = 140"), (6, "Take Bucharest")]:
            slide = ElementTree.fromstring(deck.read(f"ppt/slides/slide{step + 1}.xml"))
            notes = ElementTree.fromstring(deck.read(f"ppt/notesSlides/notesSlide{step + 1}.xml"))
            alt = slide.find(".//{*}pic//{*}cNvPr").get("descr")
            assert alt.startswith(begins) and alt == "".join(each.text for each in notes.findall(".//{*}t"))
            picture = Image.open(io.BytesIO(deck.read(f"ppt/media/image{step + 1}.png")))
            assert picture.tobytes() == Image.open(f"step-{step}.png").tobytes()
        size = ElementTree.fromstring(deck.read("ppt/presentation.xml")).find("{*}sldSz")
        assert (size.get("cx"), size.get("cy")) == ("12192000", "6858000")
