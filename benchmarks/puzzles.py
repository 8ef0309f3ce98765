"""Puzzles, with every step recorded. aima3 is compared if it is installed; `pip install --no-deps aima3 tqdm`."""

import heapq
import itertools
import multiprocessing
import time

import numpy as np

from benchmarks.measure import report, seconds, times_faster
from benchmarks.window import opened, playback, turn
from maze_viz.worlds.kinds import make_run
from maze_viz.worlds.puzzle.model import Puzzle
from maze_viz.worlds.puzzle.problems.sliding import Sliding

TEXTBOOK = Sliding(3, (7, 2, 4, 5, 0, 6, 8, 3, 1), tuple(range(9)))
DEEPEST = Sliding(3, (8, 6, 7, 2, 5, 4, 3, 0, 1), (*range(1, 9), 0))  # 31 moves.


def plain_loop() -> None:
    ages, reached = itertools.count(), {TEXTBOOK.start: 0}
    frontier = [(0, 0, next(ages), 0, TEXTBOOK.start)]
    while not TEXTBOOK.is_goal((node := heapq.heappop(frontier))[-1]):
        for state, cost, _ in TEXTBOOK.successors(node[-1]):
            if (g := node[-2] + cost) < reached.get(state, g + 1):
                reached[state], h = g, TEXTBOOK.manhattan(state)
                heapq.heappush(frontier, (g + h, h, next(ages), g, state))


def by_aima() -> None:
    from aima3 import search

    class EightPuzzle(search.Problem):
        def actions(self, state):
            return [onward for onward, *_ in TEXTBOOK.successors(state)]

        def result(self, state, action):
            return action

    problem = EightPuzzle(TEXTBOOK.start, TEXTBOOK.goal)
    assert search.astar_search(problem, lambda node: TEXTBOOK.manhattan(node.state)).path_cost == 26


def ours() -> None:
    assert make_run(Puzzle(TEXTBOOK), None).finish().cost == 26


def through_every_state() -> None:
    """In a process of its own, whose peak memory is this search's."""
    with opened(Puzzle(DEEPEST).using(algorithm="bfs")) as app:
        began, times = time.perf_counter(), []
        app.do("last")
        while not app.parts.workspace.player.at_end:
            times.append(turn(app))
        turn(app)
        expanded = app.parts.workspace.search.runs[0].timeline.expansions()
        report(f"breadth-first through {expanded:,} states in the window", time.perf_counter() - began, "s")
        report("  99th percentile frame meanwhile", float(np.percentile(times, 99)), "ms")
        report("  slowest frame meanwhile", max(times), "ms")
        try:
            with open("/proc/self/status", encoding="ascii") as status:  # noqa: PTH123
                peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
            report("  peak memory of the whole process", peak / 1024, "MB", most=300)
        except OSError:
            print("  skipped: peak memory is read on Linux only")


def run() -> None:
    report("A* with Manhattan distance on the 26-move 8-puzzle", 1000 * seconds(ours, 5), "ms")
    report("  its time over that of a plain loop that records nothing", 1 / times_faster(ours, plain_loop), "×", most=3)
    try:
        report("  times as fast as aima-python's astar_search", times_faster(ours, by_aima, 3), "×", least=2)
    except ImportError:
        print("  skipped: aima3 is not installed")
    playback("the 26-move 8-puzzle", Puzzle(TEXTBOOK), "1 / frame")
    process = multiprocessing.get_context("spawn").Process(target=through_every_state)
    process.start()
    process.join()
