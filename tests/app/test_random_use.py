"""Random use of the real app. MAZE_VIZ_EVENTS=100000 makes it a long run."""

import gc
import itertools
import os
import random
import shutil
import tempfile
from collections import Counter
from contextlib import ExitStack, chdir
from pathlib import Path
from types import SimpleNamespace
from typing import ClassVar
from unittest import mock

import networkx as nx
import pygame
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from maze_viz import MazeError
from maze_viz.api.options import as_world
from maze_viz.app.actions import ACTIONS, BY_KEY
from maze_viz.app.commands import drawing
from maze_viz.app.dialogs import export, files
from maze_viz.app.dialogs.browser import FileBrowser
from maze_viz.worlds.graph.random_graphs import planar_graph
from maze_viz.worlds.graph.view.board import GraphBoard
from maze_viz.worlds.graph.view.picture import GraphPicture
from maze_viz.worlds.kinds import KINDS
from maze_viz.worlds.puzzle.model import Puzzle
from maze_viz.worlds.puzzle.table import PUZZLES
from maze_viz.worlds.puzzle.view.painter import PuzzleBoard, PuzzlePicture
from tests.support import oracle
from tests.support.commands import FIXTURES
from tests.support.driver import driven
from tests.support.graphs import digraph

STEPS = 100
WANTED = int(os.environ.get("MAZE_VIZ_EVENTS", 1500))
FILES = [
    *sorted(path.relative_to(FIXTURES) for path in FIXTURES.glob("formats/*")),
    "stored/graph-1.graph",
    "stored/puzzle-1.puzzle",
    "routes.json",
    ".",
    "plugins/astar.py",
]
RING = SimpleNamespace(start=0, is_goal=(5).__eq__, successors=lambda n: [((n + 1) % 9, 1, "one"), ((n + 3) % 9, 2)])
shares = st.tuples(st.integers(-10, 110), st.integers(-10, 110))


class RandomUse(RuleBasedStateMachine):
    steps: ClassVar = Counter()
    puzzles: ClassVar = itertools.cycle(Puzzle(row.example) for row in PUZZLES.values())

    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        folder = self.stack.enter_context(tempfile.TemporaryDirectory(dir=Path.cwd()))
        self.stack.enter_context(chdir(folder))
        shutil.copytree(FIXTURES, "files")  # Random use also saves beside what it has opened.
        self.stack.enter_context(mock.patch.dict(os.environ, MAZE_VIZ_HOME=str(Path("home").resolve())))
        self.ui = self.stack.enter_context(driven("S..#..+.", ".a.#.33.", ".*...a.E", size=(1024, 600)))
        self.document, self.first = self.ui.workspace.document, self.ui.maze
        self.turns = itertools.cycle([self.first, planar_graph(random.Random(1)), next(self.puzzles), as_world(RING)])
        next(self.turns)

    def on_board(self, share):
        """On a graph, most points would miss everything, so two in three go to a node or a label."""
        picture = self.ui.parts.view.layout.projections[-1]
        if isinstance(picture, GraphPicture) and share[0] % 3 and picture.in_view:
            spots = [
                *map(picture.node_rect, picture.in_view),
                *(part.rect for part in picture.parts("cost") + picture.parts("h")),
            ]
            return spots[share[1] % len(spots)].center
        rect = (
            picture.panels[share[0] % len(picture.panels)].rect if isinstance(picture, PuzzlePicture) else picture.rect
        )
        return rect.left + rect.width * share[0] // 100, rect.top + rect.height * share[1] // 100

    @rule(key=st.sampled_from([*BY_KEY, *["Space", "End", "Enter", "Esc", "Tab"] * 4]))
    def press_key(self, key):
        self.ui.keys(key)

    @rule(name=st.sampled_from([name for name, action in ACTIONS.items() if not action.keys]))
    def act(self, name):
        if not self.ui.dialog:
            with self.ui.parts.guarded():
                self.ui.app.do(name)
        self.ui.redraw()

    @rule(
        path=st.lists(shares, min_size=1, max_size=3),
        button=st.sampled_from([1, 1, 1, 2, 3]),
        held=st.sampled_from([None, None, None, "Ctrl", "Shift", "Alt"]),
        release=st.sampled_from([True, True, False]),
    )
    def drag(self, path, button, held, release):
        self.ui.drag_points([self.on_board(share) for share in path], button, held, release)

    @rule(names=st.sampled_from([["new-graph", "random-graph"], ["new-graph"], ["undo"] * 3, ["tree"]]))
    def switch(self, names):
        for name in names:
            self.act(name)

    @rule(share=shares)
    def double_click(self, share):
        self.ui.double_click(self.on_board(share))

    @rule(index=st.integers(0, 60))
    def press_control(self, index):
        spots = self.ui.app.screen.hotspots
        self.ui.drag_points([spots[-1 - index % len(spots)].rect.center])

    @rule(share=shares, notches=st.integers(-9, 9), held=st.booleans())
    def move_and_wheel(self, share, notches, held):
        self.ui.hover(self.on_board(share), (held, 0, 0))
        self.ui.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.ui.frames()

    @rule(text=st.sampled_from(["1x1", "2x9", "0", "3,1", "-1", "2:4", "é<b>", "42"]))
    def type(self, text):
        self.ui.type(text)
        self.ui.keys("Enter")

    @rule(size=st.sampled_from([(1024, 600), (1300, 610), (1030, 900), (400, 300)]))
    def resize(self, size):
        self.ui.resize(size)

    @rule(path=st.sampled_from(FILES))
    def drop(self, path):
        self.ui.post(pygame.DROPFILE, file=str(Path("files", path).resolve()))
        self.ui.frames()

    @rule(count=st.integers(1, 8))
    def wait(self, count):
        self.ui.frames(count)

    @invariant()
    def each_kind_of_world_gets_its_turn(self):
        """Left to chance, some kind would hardly be used."""
        if RandomUse.steps.total() % 20 == 19:
            for dialog in self.ui.parts.dialogs:
                dialog.close()
            drawing.start_over(self.ui.parts, next(self.turns))
            self.ui.redraw()

    @invariant()
    def the_route_shown_belongs_to_the_world_shown(self):
        ui = self.ui
        RandomUse.steps[ui.workspace.world.kind] += 1
        assert ui.log == ""
        if ui.workspace.document is not self.document:
            self.document, self.first = ui.workspace.document, ui.workspace.document.last_saved.world
        for pane in ui.scene.panes if not ui.workspace.generation else ():
            board = pane.board
            if isinstance(board, PuzzleBoard):
                problem = board.world.problem
                assert board.world.drawing == ui.workspace.world.drawing
                assert not board.walk or board.walk[1] in [move[0] for move in problem.successors(board.walk[2])]
                continue
            if isinstance(board, GraphBoard):
                route = [board.graph.nodes[node] for node in board.route]
                assert board.graph.drawing == ui.graph.drawing
                assert nx.is_path(digraph(ui.graph), route)
                if ui.scene.caption.startswith("Cost "):
                    cost = float(ui.scene.caption.split()[1].rstrip(":"))
                    assert abs(nx.path_weight(digraph(ui.graph), route, "weight") - cost) < 0.006
                continue
            assert (board.maze.drawing, board.maze.mode) == (ui.maze.drawing, ui.maze.mode)
            route = (
                [(cell % ui.maze.width, cell // ui.maze.width) for cell in board.routes[0].tolist()]
                if board.routes
                else []
            )
            if ui.scene.caption.startswith("Cost "):
                assert abs(oracle.price(ui.maze, route) - float(ui.scene.caption.split()[1].rstrip(":"))) < 0.006
            for here, there in itertools.pairwise(route):
                assert there in dict(oracle.walks(ui.maze, here)) or there == oracle.items(ui.maze)[2].get(here)

    def teardown(self):
        with self.stack:
            for _ in range(10 * STEPS):
                self.document.undo()
            assert self.document.world.drawing == self.first.drawing
        gc.collect()  # Or a long run piles up gigabytes of closed windows.


@pytest.fixture
def fenced_in(monkeypatch, scratch):
    """Random browsing, and typing into the middle of a path, must not reach files outside the test's folder."""
    enter, typed_path = FileBrowser.enter, files.typed_path

    def path_within(text, folder):
        path = typed_path(text, folder)
        if not path.resolve().is_relative_to(scratch.resolve()):
            raise MazeError("that is outside the test's folder")
        return path

    monkeypatch.setattr(FileBrowser, "enter", lambda browser, name: name == os.pardir or enter(browser, name))
    for module in (files, export):
        monkeypatch.setattr(module, "typed_path", path_within)


def test_random_use(monkeypatch, fenced_in):
    monkeypatch.setattr("maze_viz.app.background.prover.QUICK_SECONDS", 0.001)  # So that proofs often come late.
    monkeypatch.setattr("maze_viz.app.commands.files.QUICK_SECONDS", 0.001)
    monkeypatch.setattr("maze_viz.app.jobs.PATIENCE_SECONDS", 0)
    run_state_machine_as_test(
        RandomUse,
        settings=settings(max_examples=WANTED // STEPS * 5 // 4, stateful_step_count=STEPS, phases=[Phase.generate]),
    )
    print(RandomUse.steps)
    assert RandomUse.steps.total() > WANTED / 2
    assert min(RandomUse.steps[kind] for kind in KINDS) > WANTED / 10
