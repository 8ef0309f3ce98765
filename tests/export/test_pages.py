"""The quiz and the player in a browser. The quiz is answered from the words on the page alone."""

import math
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from maze_viz import load, record
from tests.support.commands import MAPS, eventually, tool
from tests.support.graphs import FORK, typed
from tests.support.mazes import sketch

PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 720}
LESSONS = MAPS / "lessons"
# What the page says of each control, and whether it is large enough and on the screen.
CONTROLS = """const controls = [...document.querySelectorAll("button, input, #feedback")];
return controls.filter(each => each.offsetParent).map(each => {
  const box = each.getBoundingClientRect(), least = each.id === "feedback" ? 0 : 44;
  return [each.id || each.textContent, Math.min(box.width, box.height) >= least && box.left >= 0 && box.top >= 0
    && box.right <= innerWidth && box.bottom <= innerHeight];
}).filter(([, fits]) => !fits)"""
WORDS = """return [document.getElementById("title").textContent, document.getElementById("rules").textContent,
  [...document.querySelectorAll("#choices button")].map(each => each.getAttribute("aria-label"))]"""
TAKES = {"Depth-first": "-depth", "Iterative": "-depth", "IDA": "-depth", "Breadth": "depth", "Uniform": "g"}
TAKES |= {"Greedy": "h", "Hill": "h", "Beam": "depth h", "Recursive": "-depth f", "Bidirectional BFS": "depth"}


def worked_out(title, rules, labels):
    """The number of the choice that a student who knows the algorithm would make."""
    nodes = [
        {
            name: float(value.replace("∞", "inf"))
            for name, value in re.findall(
                r"(?:, | at )(\w+) ([-\d.∞]+)(?=,|$)", label.replace("expanded at g", "x, before")
            )
        }
        | {"label": label, "number": index + 1}
        for index, label in enumerate(labels)
    ]
    if found := re.match(r"T = ([\d.]+), and the random number is ([\d.e-]+)\.", rules):
        move, stay = sorted(nodes, key=lambda node: node["label"].endswith("stay"))
        return (move if float(found[2]) < math.exp(min(0, stay["h"] - move["h"]) / float(found[1])) else stay)["number"]
    if found := re.search(r"the (\w+) search's turn", rules):
        nodes = [node for node in nodes if found[1] in node["label"]]
    if "is skipped" in rules:
        nodes = [
            node for node in nodes if "before" not in node or ("no higher g" in rules and node["g"] < node["before"])
        ]
    if found := re.search(r"At depth (\d+)", rules):
        nodes = [node for node in nodes if node["depth"] < int(found[1]) or node["label"].endswith("goal")]
    if found := re.search(r"The bound is (\d+)", rules):
        nodes = [node for node in nodes if node["f"] < int(found[1])]
    measures = next((each for name, each in TAKES.items() if title.startswith(name)), "f").split()
    measures += (
        ["h"] * ("lower h" in rules)
        + ["name"] * ("the first by name" in rules)
        + ["-added" if "added last" in rules else "added"]
    )

    def value(node, measure):
        if measure == "name":
            return node["label"].partition(": ")[2].partition(",")[0]
        return node.get(measure.lstrip("-"), 0) * (-1 if measure.startswith("-") else 1)

    return min(nodes, key=lambda node: [value(node, each) for each in measures])["number"]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=tool("chromium"))


@pytest.fixture
def opened(browser):
    pages = []

    def open_page(path="a.html", size=PHONE):
        pages.append(page := browser.new_page(viewport=size, has_touch=True, is_mobile=size == PHONE))
        page.on("pageerror", lambda error: pytest.fail(str(error)))
        page.goto(Path(path).resolve().as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()


def run(page, script):
    return page.evaluate(f"() => {{{script}}}")


def tap(page, selector, **where):
    run(page, "lastTap = -Infinity")  # As if it had waited.
    page.tap(selector, **where)


@pytest.mark.parametrize(
    ("file", "options"),
    [
        *((MAPS / "welcome.maze", {"algorithm": name}) for name in ("astar", "bfs", "dfs", "bidirectional-astar")),
        (MAPS / "welcome.maze", {"algorithm": "ucs", "course": "cs188"}),
        (LESSONS / "admissible-but-not-consistent.graph", {"repeats": "closed-reopen"}),
        (LESSONS / "romania-by-astar.graph", {"tree": True}),
        (LESSONS / "romania-by-astar.graph", {"algorithm": "iddfs"}),
        (LESSONS / "romania-by-greedy.graph", {"course": "mit", "algorithm": "bfs"}),
        *(
            (LESSONS / name, {})
            for name in ("the-bound-tightens.graph", "romania-by-rbfs.graph", "a-depth-limit.graph")
        ),
        *((LESSONS / name, {}) for name in ("a-wider-beam-does-worse.graph", "misplaced-against-manhattan.puzzle")),
        *((LESSONS / name, {}) for name in ("queens-and-sideways-moves.puzzle", "annealing-cools.puzzle")),
    ],
    ids=lambda value: value.stem if isinstance(value, Path) else " ".join(map(str, value.values())),
)
def test_full_marks_with_one_thumb_from_what_the_page_shows(opened, file, options):
    count = record(load(file), "a.html", quiz=True, **options).frames
    page = opened()
    for _ in range(count):
        assert run(page, CONTROLS) == []
        title, rules, labels = run(page, WORDS)
        tap(page, f"#choices button:nth-child({worked_out(title, rules, labels)})")
        assert page.inner_text("#feedback").startswith("Right") or page.is_visible("#score"), (rules, labels)
    assert page.inner_text("#score") == f"Score: {count} of {count} right at the first try." and count <= 25
    assert run(page, CONTROLS) == []


def test_a_wrong_answer_a_double_tap_a_reload_and_the_summary(opened):
    record(replace(typed(*FORK), title="</script>{data}<img src=x>"), "a.html", quiz=True)
    page = opened()
    run(page, "lastTap = -Infinity; const at = () => document.querySelector('#choices button');"
        "for (const _ of [1, 2]) at().dispatchEvent(new MouseEvent('click', {detail: 1}))")  # fmt: skip
    assert page.inner_text("#progress").startswith("Question 2 of 3") and page.inner_text("#feedback") == "Right: S."
    tap(page, "[data-choice='2']", force=True)
    assert (
        page.inner_text("#feedback") == "C has f = 9, but another node waits with f = 7." and run(page, CONTROLS) == []
    )
    tap(page, "#choices button:nth-child(1)")
    page.reload()
    assert page.locator("#choices .wrong").count() == 2 and page.locator("img").count() == 0
    tap(page, "#zoom")
    assert page.locator("#picture svg").bounding_box()["width"] > 800 and run(page, CONTROLS) == []
    tap(page, "#choices button:nth-child(2)")
    tap(page, "#stop")
    assert page.inner_text("#score") == "Score: 1 of 2 right at the first try."
    assert sorted(page.locator("li").all_inner_texts()) == [
        "Breaking a tie wrongly: 1 question",
        "Using h for f: 1 question",
    ]
    tap(page, "#resume")
    tap(page, "#skip")
    assert page.inner_text("#score").endswith("1 skipped.") and "</script>" in page.title()
    assert page.evaluate("[localStorage.length, sessionStorage.length, document.cookie]") == [0, 0, ""]


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_folder_s_quiz_by_the_keyboard_alone(cli, opened, size):
    Path("week").mkdir()
    for name in ("the-bound-tightens.graph", "formulating-the-jugs.puzzle", "14-a-hand-on-the-wrong-wall.maze"):
        shutil.copy(LESSONS / name, "week")
    assert "Right hand has nothing to predict" in cli("record", "week", "-o", "a.html", "--quiz").err
    page, titles = opened(size=size), set()
    for _ in range(int(re.search(r"of (\d+)", page.inner_text("#progress"))[1])):
        assert run(page, CONTROLS) == []
        titles.add((words := run(page, WORDS))[0])
        page.locator("#question").focus()
        for key in [*["Tab"] * worked_out(*words), "Enter"] if len(titles) == 1 else str(worked_out(*words)):
            page.keyboard.press(key)
    assert len(titles) == 2 and re.fullmatch(r"Score: (\d+) of \1 right at the first try.", page.inner_text("#score"))
    assert page.evaluate("document.activeElement.id") == "score"


def test_the_player_fits_a_phone_and_hands_the_key_on_to_a_deck(opened):
    record(load(LESSONS / "romania-by-astar.graph"), "a.html", size=(480, 270), steps=":2")
    page = opened()
    assert run(page, CONTROLS) == [] and page.locator("#scrub").bounding_box()["width"] > 140
    assert "Press" not in page.inner_text("#note") and "Bucharest" in page.inner_text("#note")
    Path("deck.html").write_text(
        "<iframe src=a.html width=960 height=640></iframe>"
        "<script>got=[];onmessage=e=>got.push(JSON.parse(e.data).method)</script>",
        "utf-8",
    )
    deck = opened("deck.html", DESKTOP)
    deck.frame_locator("iframe").locator("canvas").click()
    for _ in range(3):
        deck.keyboard.press("PageDown")
    deck.wait_for_function("got.length")
    assert deck.evaluate("got") == ["next"] and deck.frame_locator("iframe").locator("#step").inner_text() == "step 2"


def test_the_quiz_in_firefox(tmp_path):
    """Its window cannot be as narrow as a phone, so the page is in a frame of that size."""
    from marionette_driver.marionette import Marionette

    count = record(sketch("S..#", ".#..", "...E"), "a.html", quiz=True).frames
    Path("phone.html").write_text('<iframe src="a.html" width="360" height="640" style="border:0"></iframe>', "utf-8")
    (profile := tmp_path / "profile").mkdir()
    (profile / "user.js").write_text('user_pref("marionette.port", 0);', "utf-8")
    command = [tool("firefox-esr"), "--headless", "--marionette", "--profile", profile, "--height", "900"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as firefox:
        try:
            eventually(lambda: (port := profile / "MarionetteActivePort").exists() and port.stat().st_size)
            driver = Marionette("127.0.0.1", int((profile / "MarionetteActivePort").read_text("ascii")))
            driver.start_session()
            driver.navigate(Path("phone.html").resolve().as_uri())
            driver.switch_to_frame(driver.find_element("tag name", "iframe"))
            for index in range(count):
                assert driver.execute_script(CONTROLS) == []
                number = worked_out(*driver.execute_script(WORDS))
                button = driver.find_element("css selector", f"#choices button:nth-child({number})")
                button.send_keys(str(number)) if index else button.click()
            assert driver.find_element("id", "score").text == f"Score: {count} of {count} right at the first try."
            driver.delete_session()
        finally:
            firefox.terminate()
