"""Each format is decoded by someone else's reader and compared with the renderer's frames."""

import base64
import io
import itertools
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from maze_viz import MazeError, load, record
from maze_viz.animations.search import SearchAnimation
from maze_viz.app.generation import MazeGeneration
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.draw.theme import find_theme, themes
from maze_viz.errors import Cancelled
from maze_viz.export import EXPORTERS, FrameSource, Options, export, pdf
from maze_viz.export.pacing import pace
from maze_viz.export.source import to_image
from maze_viz.worlds.maze.generators import GENERATORS, Recipe
from maze_viz.worlds.maze.runs.run import MazeRun
from tests.support.commands import MAPS, in_subprocess, linux_only, python, tool
from tests.support.mazes import open_field, sketch, sketch_file

MAZE = sketch("S..#.+", ".a.#a3", "*....E", algorithm="bfs")
SIZE = 640, 360


def rendered(maze, ending, **options):
    """Each frame of a GIF or a video, and each step of any other format."""
    source = FrameSource(
        SearchAnimation([MazeRun.complete(maze)]),
        Options(**{"size": SIZE, **options}),
        EXPORTERS[ending].narrated,
        lambda share: None,
    )
    frame = {".gif": 80, ".mp4": 1000 / 30}.get(ending)
    shots = source.shots(frame, eases=ending == ".mp4") if frame else source.positions
    return np.array([to_image(pixels) for _, pixels in source.frames(shots)], np.int16)


def decoded(path):
    output = (
        "-sws_flags",
        "accurate_rnd+full_chroma_int",
        "-fps_mode",
        "passthrough",
        "-f",
        "rawvideo",
        "-pix_fmt",
        "rgb24",
        "-",
    )
    command = [tool("ffmpeg"), "-v", "error", "-i", path, *output]
    return np.frombuffer(subprocess.check_output(command), np.uint8).reshape(-1, SIZE[1], SIZE[0], 3)


def probed(path, entries):
    return json.loads(
        subprocess.check_output([tool("ffprobe"), "-v", "error", "-of", "json", "-show_entries", entries, path])
    )


def delays(path):
    return [round(1000 * float(packet["duration_time"])) for packet in probed(path, "packet=duration_time")["packets"]]


@pytest.mark.parametrize("theme", themes())
def test_gif_colours_are_true_and_do_not_flicker(theme):
    options = {"theme": theme, "overlay": "g", "inspector": True}
    record(MAZE, "a.gif", size=SIZE, **options)
    frames, truth = decoded("a.gif"), rendered(MAZE, ".gif", **options)
    assert frames.shape == truth.shape
    error = abs(frames - truth).max(axis=3)
    packed = truth @ [65536, 256, 1]
    flat = np.isin(
        packed, np.array([*find_theme(theme).colours.values(), *find_theme(theme).cell_colours]) @ [65536, 256, 1]
    )
    assert error[flat].max() == 0
    assert flat.mean() > 0.85
    assert np.percentile(error[~flat], 99) < 24  # The blended edges of text and shapes.
    assert (frames[1:] == frames[:-1])[packed[1:] == packed[:-1]].all()


def test_gif_timing_looping_and_sameness():
    recording = record(MAZE, "a.gif", size=SIZE)
    steps = MazeRun.complete(MAZE).timeline.length
    assert delays("a.gif") == [100] * steps + [80] * (recording.frames - steps - 1) + [2000]
    assert sum(delays("a.gif")) == 1000 * recording.duration
    record(MAZE, "still.gif", size=SIZE, motion=False, once=True)
    assert delays("still.gif") == [100] * steps + [2000]
    assert "loop" not in Image.open("still.gif").info
    record(MAZE, "timed.gif", size=SIZE, duration=7)
    assert sum(delays("timed.gif")) == 7000
    with Image.open("a.gif") as gif:
        assert gif.info["loop"] == 0
    record(MAZE, "b.gif", size=SIZE, duration=1, steps="3:9")
    assert (sum(delays("b.gif")), len(delays("b.gif"))) == (1000, 7)
    for seed in "12":
        options = "-o", f"{seed}.gif", "--size", "640x360", "--versus", "genetic"
        in_subprocess("record", MAPS / "mixed-errands.maze", *options, env={"PYTHONHASHSEED": seed})
    assert Path("1.gif").read_bytes() == Path("2.gif").read_bytes()


@given(st.integers(1, 30_000), st.none() | st.floats(0.1, 1000), st.none() | st.floats(0.1, 600))
def test_pacing(count, fps, duration):
    shots = pace(range(5, 5 + count), fps, duration)
    positions, times, _ = zip(*shots, strict=True)
    assert all(time % 10 == 0 and time >= 20 for time in times)
    assert list(positions) == sorted(set(positions)) and positions[-1] == 4 + count
    if duration:
        assert sum(times) == pytest.approx(1000 * duration, abs=10)
    elif not fps:
        assert (sum(times[:-1]), len(shots)) == (min(100 * (count - 1), 20_000), min(count, 1001))


@linux_only
def test_a_thousand_frames_at_720p_stay_small():
    sketch_file(*open_field(40, 25))
    code = "import maze_viz as m; print(m.record(m.load('maze.txt'), 'a.gif', algorithm='bfs', motion=False).frames)"
    code += "; print(open('/proc/self/status').read())"
    words = python(code).out.split()
    assert int(words[0]) == 1001
    assert int(words[words.index("VmHWM:") + 1]) * 1024 < 200e6
    assert Path("a.gif").stat().st_size < 5e6


def test_mp4_is_what_slide_programs_play():
    recording = record(MAZE, "a.mp4", size=(641, 361))
    (stream,) = probed("a.mp4", "stream=codec_name,pix_fmt,width,height,duration")["streams"]
    assert float(stream.pop("duration")) == pytest.approx(recording.duration)
    assert stream == {"codec_name": "h264", "pix_fmt": "yuv420p", "width": 640, "height": 360}
    assert "even sides" in recording.warnings[0]
    assert Path("a.mp4").read_bytes().index(b"moov") < Path("a.mp4").read_bytes().index(b"mdat")
    truth = rendered(MAZE, ".mp4", size=(641, 361))[:, :360, :640]
    steps = MazeRun.complete(MAZE).timeline.length
    for index, frame in enumerate(decoded("a.mp4")[: 3 * steps : 3]):  # At 30 frames a second.
        errors = abs(truth[:steps] - frame).mean(axis=(1, 2, 3))
        assert errors.argmin() == index
        assert errors[index] < 3


def test_mp4_without_the_extra_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(MazeError, match=r'pip install "\.\[video\]"'):
        record(MAZE, "a.mp4")


def test_png_is_the_last_step_or_a_numbered_series():
    truth = rendered(MAZE, ".png")
    record(MAZE, "last.png", size=SIZE, steps=":4")
    record(MAZE, "steps/step-%03d.png", size=SIZE, steps="2:4")
    assert sorted(path.name for path in Path("steps").iterdir()) == ["step-002.png", "step-003.png", "step-004.png"]
    assert (decoded("last.png") == truth[4]).all()
    assert (decoded("steps/step-002.png") == truth[2]).all()


def test_pdf_has_a_page_of_vectors_a_step_and_thins_a_long_run(monkeypatch):
    truth = rendered(MAZE, ".pdf")
    record(MAZE, "a.pdf", size=SIZE)
    assert len(subprocess.check_output([tool("pdfimages"), "-list", "a.pdf"]).splitlines()) == 2
    assert "Breadth-first" in subprocess.check_output([tool("pdftotext"), "a.pdf", "-"], encoding="utf-8")
    subprocess.run([tool("pdftoppm"), "-r", "72", "-png", "a.pdf", "page"], check=True)
    pages = [np.array(Image.open(path)) for path in sorted(Path().glob("page-*"))]
    assert [abs(truth - page).mean(axis=(1, 2, 3)).argmin() for page in pages] == list(range(len(truth)))
    monkeypatch.setattr(pdf, "MOST_PAGES", 5)
    thinned = record(MAZE, "b.pdf", size=SIZE)
    assert thinned.frames == 5
    assert "thinned to 5 pages" in thinned.warnings[0]


def test_the_player_steps_scrubs_and_plays_offline():
    chromium = tool("chromium")
    from playwright.sync_api import expect, sync_playwright

    nasty = "</title></script><img src=x onerror=alert(1)> {note} {frames}"
    maze = replace(load(MAPS / "normal-rooms.maze"), title=nasty, note=nasty)
    truth = rendered(maze, ".html")
    record(maze, "a.html", size=SIZE, duration=1)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(Path("a.html").resolve().as_uri())

        def shows(step):
            expect(page.locator("#step")).to_have_text(f"step {step}", timeout=30_000)
            data = page.evaluate("canvas.toDataURL()").partition(",")[2]
            assert (np.array(Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")) == truth[step]).all()

        shows(0)
        for key, step in [("ArrowRight", 1), ("PageDown", 2), ("ArrowLeft", 1), ("End", len(truth) - 1), ("Home", 0)]:
            page.keyboard.press(key)
            shows(step)
        for step in (70, 59, 7):
            page.locator("#scrub").fill(str(step))
            shows(step)
        page.click("#next")
        shows(8)
        assert page.inner_text("#narration").startswith("Expand (")
        page.click("#play")
        shows(len(truth) - 1)
        assert "the cheapest possible" in page.inner_text("#narration")
        assert page.inner_text("#note") == nasty
        assert nasty in page.title()
        assert page.locator("img").count() == 0
        assert [url for url in requests if not url.startswith("data:")] == [page.url]


def test_the_player_does_not_repeat_what_its_picture_says():
    chromium = tool("chromium")
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for options in ({}, {"inspector": True}, {"narration": True}, {"inspector": True, "narration": False}):
            record(replace(sketch("S..E"), note="My note"), "a.html", size=SIZE, **options)
            in_picture = Options(**options).display(narrated=False).narration
            page.goto(Path("a.html").resolve().as_uri())
            expect(page.locator("#note")).to_have_css("opacity", "0" if in_picture else "1")
            page.keyboard.press("End")
            expect(page.locator("#step")).to_have_text("step 4")
            expect(page.locator("#note")).to_have_css("opacity", "1")
            assert page.text_content("#text").endswith("It is the end. ")
            assert page.text_content("#drawn") == "Cost 3: the cheapest possible."
            assert page.locator("#drawn").bounding_box()["width"] == 1
            assert (page.locator("#narration").bounding_box()["width"] == 1) == in_picture


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("versus", [(), ("bfs",)])
def test_a_step_looks_the_same_wherever_the_range_ends(algorithm, versus):
    options = {"algorithm": algorithm, "versus": versus, "size": SIZE, "overlay": "h", "inspector": True}
    maze = sketch("S.", "#.", ".E")
    record(maze, "whole-%d.png", **options)
    for step in (0, 1):
        record(maze, "part.png", steps=(step, step), **options)
        assert Path("part.png").read_bytes() == Path(f"whole-{step}.png").read_bytes()


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_generators_step_0_looks_the_same_by_itself(generator):
    for name, steps in (("whole-%d.png", (0, 2)), ("part.png", (0, 0))):
        animation = MazeGeneration(Recipe(4, 4, generator=generator, seed=1)).animation
        export(animation, Path(name), Options(SIZE, steps=steps, inspector=True))
    assert Path("part.png").read_bytes() == Path("whole-0.png").read_bytes()


OUTPUTS = [*(f"a{ending}" for ending in EXPORTERS), "a%d.png"]


@pytest.mark.parametrize("name", OUTPUTS)
def test_cancelling_at_any_point_leaves_no_file(name, scratch):
    is_one_piece = name in ("a.png", "a.svg") or "frames" not in EXPORTERS[Path(name).suffix].holds
    for moment in (1, 2) if is_one_piece else (1, 6):
        calls = itertools.count(1)

        def progress(share, calls=calls, moment=moment):
            if next(calls) >= moment:
                raise Cancelled

        with pytest.raises(Cancelled):
            export(SearchAnimation([MazeRun.complete(MAZE)]), Path(name), Options(SIZE), progress)
        assert not list(scratch.iterdir())


@linux_only
def test_a_full_disk_keeps_the_old_file_and_leaves_no_other(scratch):
    for name in OUTPUTS:
        Path(name).write_bytes(b"old")
    done = python(f"""if True:
        import resource, sys
        from maze_viz.cli import run
        sys.dont_write_bytecode = True
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        for name in {OUTPUTS}:
            print(run(["record", {str(MAPS / "welcome.maze")!r}, "-o", name, "--steps", ":5", "--size", "640x360"]))
    """)
    assert done.out.split() == ["2"] * len(OUTPUTS)
    assert ["cannot write" in line for line in done.err.splitlines()] == [True] * len(OUTPUTS), done.err
    assert {path.name: path.read_bytes() for path in scratch.iterdir()} == dict.fromkeys(OUTPUTS, b"old")


def test_a_race_lasts_as_long_as_its_slowest():
    assert record(sketch("....S...E"), versus=["bfs", "astar:zero"], size=SIZE, motion=False).frames == 1 + 8
