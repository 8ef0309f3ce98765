"""Remake every picture in the README and the manual: `make pictures`."""

import os
import shutil
import sys
import tempfile
import time
import warnings
from dataclasses import replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PICTURES, MAPS = ROOT / "docs" / "pictures", ROOT / "maps"
sys.path.insert(0, str(ROOT))
os.environ["SDL_VIDEODRIVER"] = "dummy"


def window(path: Path, maze: str, step: int, wrong_answer: tuple[int, int] | None = None) -> None:
    """With a `wrong_answer`, it is the answer to Predict's question at that step."""
    import pygame

    from maze_viz import load
    from maze_viz.app.window import launched

    with tempfile.TemporaryDirectory() as home:
        os.environ["MAZE_VIZ_HOME"] = home
        with launched(replace(load(MAPS / maze), note="")) as app:
            app.parts.window.size, app.parts.view.overlay = (1440, 900), "f"
            app.frame(0)
            for _ in range(30):  # Long enough for the proof and the audit.
                time.sleep(0.02)
                app.parts.workspace.player.seek(step)
                app.frame(0)
            if wrong_answer:
                app.do("predict")
                app.frame(0)
                point = app.parts.view.layout.projections[0].centre(wrong_answer)
                for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                    pygame.event.post(pygame.Event(kind, pos=point, button=1))
                app.frame(0)
            pygame.image.save(app.parts.window.get_surface(), path)


def phone(path: Path) -> None:
    from playwright.sync_api import sync_playwright

    from maze_viz import load, record

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        record(load(MAPS / "welcome.maze"), quiz := Path(folder, "quiz.html"), quiz=True, steps="20:40")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 640})
        page.goto(quiz.as_uri())
        page.keyboard.press("1")
        page.screenshot(path=path)


def main() -> None:
    from PIL import Image

    from maze_viz import generate, load, record, save
    from maze_viz.cli import run

    welcome, small = replace(load(MAPS / "welcome.maze"), note="", title="", source=None), (960, 540)
    record(welcome, PICTURES / "astar.gif", duration=12)
    record(welcome, PICTURES / "slide.png", steps=":112", narration=False)
    record(welcome, PICTURES / "five.png", algorithm="dfs", versus=["bfs", "ucs", "gbfs", "astar"])
    field = load(MAPS / "lessons" / "05-a-better-heuristic.maze").using(heuristic="euclidean")
    record(field, PICTURES / "contours.png", algorithm="ucs", versus="astar", overlay="contours", narration=False)
    record(welcome, PICTURES / "race.gif", size=small, versus="greedy", duration=10, theme="light")
    record(load(MAPS / "welcome.maze"), PICTURES / "inspector.png", inspector=True, overlay="f", steps=":80")
    record(load(MAPS / "normal-rooms.maze"), PICTURES / "genetic.png", algorithm="genetic", size=small)
    state_space = load(MAPS / "lessons" / "15-the-state-space.maze")
    record(state_space, PICTURES / "states.png", inspector=True, overlay="f", steps=":60", state_heuristic="simple")
    romania = load(MAPS / "lessons" / "romania-by-astar.graph")
    record(romania, PICTURES / "romania.png", tree=True, steps=":5")
    record(load(MAPS / "lessons" / "romania-by-rbfs.graph"), PICTURES / "rbfs.png", tree=True, steps=":3")
    record(load(MAPS / "lessons" / "queens-and-sideways-moves.puzzle"), PICTURES / "queens.png", steps=":1")
    record(load(MAPS / "jump-points.maze"), PICTURES / "jps.png", steps=":2")
    record(load(tiles := MAPS / "lessons" / "misplaced-against-manhattan.puzzle"), PICTURES / "puzzle.gif", fps=1)
    growth = ["--depths", "2:16:2", "--samples", "100", "--course", "aima4", "--out", str(PICTURES / "growth.png")]
    run(["compare", str(tiles), *growth])
    window(PICTURES / "window.png", "mixed-errands.maze", 44)
    window(PICTURES / "first-step.png", "welcome.maze", 9)
    window(PICTURES / "first-predict.png", "welcome.maze", 9, wrong_answer=(1, 8))
    phone(PICTURES / "phone.png")
    warnings.simplefilter("ignore")  # Saving it moves the start and the end into the border, and says so.
    example = PICTURES / "image-format.png"
    save(replace(generate(10, 5, seed=1, blocks=True), title=""), example, force=True)
    with Image.open(example) as picture:
        picture.resize((picture.width * 10, picture.height * 10), Image.Resampling.NEAREST).save(example)


if __name__ == "__main__":
    main()
