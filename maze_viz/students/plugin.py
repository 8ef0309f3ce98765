"""A student's file as an algorithm or a heuristic."""

import copy
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from maze_viz.algorithms import Algorithm, Family, Promise
from maze_viz.errors import MazeError
from maze_viz.files import PathLike
from maze_viz.graphs.model import suggestion
from maze_viz.graphs.task import GraphMoves
from maze_viz.maze import Grid, Maze, MoveGraph
from maze_viz.maze.heuristics import Anchors, Estimate, TableEstimate
from maze_viz.maze.problem import MazeProblem
from maze_viz.search.facts import Fact, GaveUp, Round
from maze_viz.search.rules import Rules
from maze_viz.students.functions import Function, contents_of
from maze_viz.students.process import PluginFailure, Process, Reply
from maze_viz.students.replay import Replay
from maze_viz.students.requests import AnyProblem, GridLayout, described, legal_route, search_request
from maze_viz.text import printable, quoted
from maze_viz.timeline.notes import Pending, wait_for

SECONDS = 10.0
# Not square, and with a wall in the way, so that only the right layout gives a legal route.
_PROBES = ((["...#.", ".#...", ".#.#."], (0, 2), (4, 0)), (["..", "#.", "..", ".#"], (0, 0), (0, 3)))
_VALUES: tuple[tuple[int | str, int | str], ...] = (0, 1), (1, 0), (" ", "x"), (".", "#"), (" ", "#")


@dataclass(frozen=True)
class Setup:
    """How a student's file is to be run."""

    function: str | None = None  # By default `search`, or else the file's first search.
    imports: tuple[Path, ...] = ()  # Folders with the course's own modules.
    cells: str | None = None  # 'row-column' or 'x-y', for a grid function. By default a trial decides.
    among_others: bool = False  # Whether its folder holds other students' files, which must hide no module.
    folder: Path | None = None  # Where it runs, if not in the working folder.


class Plugin:
    """The file as it was when loaded. Make another to reload it."""

    def __init__(
        self, path: PathLike, check_cancel: Callable[[], None] = lambda: None, setup: Setup | None = None
    ) -> None:
        self.path, self.setup = Path(path), setup or Setup()
        self.seconds = SECONDS
        self.output = ""  # The start of what it printed last.
        self.afresh = False  # Whether the file is run again before each call.
        self._idle: list[Process] = []
        self._busy: dict[Process, float] = {}  # With when each was asked.
        self._layouts: dict[str, GridLayout] = {}  # By function.
        self.function: Function | None = None
        try:
            self._source = self.path.read_bytes()
        except OSError as error:
            raise MazeError(f"{path}: cannot read the plug-in: {error.strerror}") from error
        self._idle.append(process := Process())
        try:
            loaded = wait_for(self._load(process), check_cancel)
            self.skipped: list[str] = loaded["skipped"]  # The top-level statements that failed.
            self._find_functions(loaded["callables"])
        except BaseException:
            self.close()
            raise

    @property
    def name(self) -> str:
        named = self.function and self.function.name != "search"
        return printable(self.path.name + (f": {self.function.name}" if self.function and named else ""))

    @property
    def algorithm(self) -> Algorithm | None:
        """The chosen search, or None if the file only gives a heuristic for the built-in ones."""
        return Algorithm("plugin", self.name, self._search, Family.STUDENT, Promise.NOTHING) if self.function else None

    @property
    def takes_items(self) -> bool:
        return self.function is not None and self.function.takes_items

    @property
    def busy_for(self) -> float:
        """For how many seconds it has been working on an answer."""
        now = time.monotonic()
        return now - min(list(self._busy.values()), default=now)

    def choosing(self, function: Function | None) -> "Plugin":
        """The same file and processes, with another of its searches."""
        twin = copy.copy(self)
        twin.function = function
        twin.gives_heuristic = self._has_heuristic and (function is None or function.name == "search")
        return twin

    def estimate(self, graph: MoveGraph | GraphMoves, targets: Anchors) -> Generator[Pending, None, Estimate]:
        """The file's heuristic on every cell or node."""
        reply = yield from self._ask({"task": "heuristic", "targets": targets, **described(graph)}, [])
        return TableEstimate(self.checked(reply)["h"])

    def call(self, request: dict[str, Any], steps: list[int]) -> Generator[Pending, None, Reply]:
        """Run the chosen search. `steps` grows as it goes."""
        layout = yield from self.grid_layout()
        return (yield from self._call(request, layout, steps))

    def grid_layout(self) -> Generator[Pending, None, GridLayout]:
        """The first under which a grid function solves two small mazes. If there is none, the usual one."""
        assert self.function is not None
        if self.function.takes_grid and self.function.name not in self._layouts:
            orders = {"row-column": [True], "x-y": [False]}.get(self.setup.cells or "", [True, False])
            layouts = [
                GridLayout(order, *values, numpy) for numpy in (False, True) for values in _VALUES for order in orders
            ]
            chosen = layouts[0]
            for layout in layouts:
                if (yield from self._solves_the_probes(layout)):
                    chosen = layout
                    break
            self._layouts[self.function.name] = chosen
        return self._layouts.get(self.function.name, GridLayout())

    def checked(self, reply: Reply) -> Reply:
        if "failure" not in reply:
            return reply
        verb = {"crash": "crashed", "time-out": "timed out", "cancelled": "was stopped"}.get(reply["failure"])
        line = f" at line {reply['line']}" if reply.get("line") else ""
        raise PluginFailure(
            reply["failure"], printable(f"{self.path.name} {verb}{line}: " * bool(verb) + reply["cause"])
        )

    def cancel(self) -> None:
        """End whatever it is working on. The runs that wait for it give up."""
        for process in list(self._busy):
            process.cancel()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _find_functions(self, callables: list[str]) -> None:
        searches, others, is_helper = contents_of(self._source)
        if "search" in callables and all(each.name != "search" for each in (*searches, *others)):
            # It is imported, or another name for a function, or made by other code.
            searches = [Function("search", ("problem",)), *(each for each in searches if "search" not in each.aliases)]
        self.searches = searches  # Some may take arguments that we cannot give.
        self.function = next(
            (each for each in sorted(searches, key=lambda each: each.name != "search") if each.roles), None
        )
        self._has_heuristic = "heuristic" in callables and not is_helper
        if (wanted := self.setup.function) == "heuristic" and "heuristic" in callables:
            self.searches, self.function, self._has_heuristic = [], None, True
        elif wanted:
            known = {name: each for each in (*others, *searches) for name in (each.name, *each.aliases)}
            if wanted not in known:
                raise MazeError(f"{self.path}: has no function {quoted(wanted)}{suggestion(wanted, known)}")
            self.function = known[wanted] if known[wanted].roles else None
            self.searches = searches if known[wanted] in searches else [known[wanted]]
            if self.function is None:
                raise MazeError(f"{self.path}: {cannot_call(known[wanted])}")
        self.gives_heuristic = self._has_heuristic and (self.function is None or self.function.name == "search")
        if not (searches or self.function or self.gives_heuristic) and self.skipped:
            raise PluginFailure("crash", printable(f"{self.path.name} crashed: {self.skipped[0]}"))
        if not (self.function or self.gives_heuristic) or (searches and not self.function and not wanted):
            cause = (
                cannot_call(searches[0])
                if searches
                else "defines neither f(problem), f(grid, start, goal) nor heuristic(cell, goal) outside a class"
            )
            raise MazeError(f"{self.path}: {cause}")

    def _solves_the_probes(self, layout: GridLayout) -> Generator[Pending, None, bool]:
        for rows, start, end in _PROBES:
            graph = MoveGraph(Maze(Grid(np.array([list(row) for row in rows]) == ".")))
            problem = MazeProblem(graph, graph.index(start), [graph.index(end)])
            reply = yield from self._call(
                search_request(problem, None) | {"afresh": True}, layout, [], 0.3 + 2 * layout.numpy
            )
            try:
                # A route that is backwards or lacks an end is a fault, but still shows that the layout is right.
                inner = [state for state in self.checked(reply)["route"] if state not in (str(start), str(end))]
                backwards = reply["route"][:1] == [str(end)] or reply["route"][-1:] == [str(start)]
                legal_route(problem, [str(start), *inner[:: -1 if backwards else 1], str(end)], None)
            except PluginFailure:
                return False
        return True

    def _call(
        self, request: dict[str, Any], layout: GridLayout, steps: list[int], seconds: float | None = None
    ) -> Generator[Pending, None, Reply]:
        function = self.function
        assert function is not None
        how = {"function": function.name, "roles": function.roles, "heuristic_name": function.heuristic_name}
        return self._ask({"afresh": self.afresh, **request, **how, "layout": layout._asdict()}, steps, seconds)

    def _search(self, problem: AnyProblem, rules: Rules) -> Generator[Round | Fact | Pending, None, list[int] | None]:
        """Show the student's steps as expansions while they come, then check the route."""
        assert self.function is not None
        replay, steps = Replay(problem, rules), list[int]()
        yield from replay.opening()
        if self.function.takes_grid and not (isinstance(problem, MazeProblem) and problem.graph.is_blocks):
            raise GaveUp(f"{self.name} takes a grid, which cannot show a graph or thin walls")
        items = problem.task if self.takes_items and isinstance(problem, MazeProblem) else None
        reply = yield from replay.following(self.call(search_request(problem, items), steps), steps)
        if not (states := self.checked(reply)["route"]):
            return [problem.start] if problem.is_goal(problem.start) and not (items and items.waypoints) else None
        route = legal_route(problem, states, items)
        yield from replay.ending(route[-1])
        return route

    def _ask(
        self, request: dict[str, Any], steps: list[int], seconds: float | None = None
    ) -> Generator[Pending, None, Reply]:
        """A request has a process to itself. If the request is abandoned, that process ends."""
        process = self._idle.pop() if self._idle else None
        if process is None:
            process = Process()
            yield from self._load(process)
        self._busy[process] = time.monotonic()
        try:
            reply = yield from process.ask(request, seconds or self.seconds, steps)
        finally:
            del self._busy[process]
        if process.close.alive:
            self._idle.append(process)
        self.output = reply.get("output", "")
        return reply

    def _load(self, process: Process) -> Generator[Pending, None, Reply]:
        path, setup = self.path.resolve(), self.setup
        own, imports = [str(path.parent)], [str(each.resolve()) for each in setup.imports]
        before, after = (imports, own) if setup.among_others else (own + imports, [])
        request = {
            "task": "load",
            "path": str(path),
            "source": self._source,
            "path_before": before,
            "path_after": after,
        }
        reply = yield from process.ask(request | {"folder": setup.folder and str(setup.folder)}, SECONDS, [])
        if "failure" in reply:
            process.close()
        return self.checked(reply)


def cannot_call(function: Function) -> str:
    return f"{function.signature} takes neither (problem) nor (grid, start, goal), so it cannot be run"
