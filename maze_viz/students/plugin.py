"""A student's file as an algorithm or a heuristic."""

import copy
import time
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

from maze_viz.core.algorithms import Algorithm, Family, Promise
from maze_viz.core.method import Described
from maze_viz.core.timeline.notes import Pending, wait_for
from maze_viz.errors import MazeError
from maze_viz.files import PathLike
from maze_viz.search.facts import Fact, GaveUp, Round
from maze_viz.search.rules import Rules
from maze_viz.students.functions import Function, adapters_in, contents_of
from maze_viz.students.process import PluginFailure, Process, Reply
from maze_viz.students.replay import Replay
from maze_viz.students.requests import AnyProblem, legal_route, search_request
from maze_viz.students.setup import Setup
from maze_viz.students.shapes import Guess, Shape, guess_shape
from maze_viz.students.sources import source_of
from maze_viz.text import printable, quoted, suggestion
from maze_viz.worlds.maze.problem import MazeProblem

SECONDS = 10.0  # Of the processor's time.
_PATIENCE = 6  # In marking, code that waits or shares a busy machine may take so many times as long by the clock.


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
        self._guesses: dict[str, Guess] = {}  # By function.
        self.spent = 0.0  # The processor's time that its answers have taken.
        self.function: Function | None = None
        try:
            self._source = source_of(self.path)
            adapter = self.setup.adapter and self.setup.adapter.read_bytes()
        except OSError as error:
            raise MazeError(f"{path}: cannot read the plug-in: {error.strerror}") from error
        except MazeError as error:
            raise MazeError(f"{path}: {error}") from error
        self.contents = adapters_in(adapter) if isinstance(adapter, bytes) else contents_of(self._source)
        self._idle.append(process := self._new_process())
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
        if not self.function:
            return None
        return Algorithm(
            "plugin", self.name, self._search, Family.STUDENT, Promise.NOTHING, shows_reads=self.takes_grid
        )

    def takes_grid(self) -> bool:
        """As far as is known yet."""
        guess = self._guesses.get(self.function.name) if self.function else None
        return guess is not None and guess.shape.is_a_grid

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

    def estimate(self, moves: Described, targets: dict[int, float]) -> Generator[Pending, None, list[float]]:
        """The file's heuristic on every cell or node."""
        reply = yield from self._ask({"task": "heuristic", "targets": targets, **moves.described()}, [], self.seconds)
        return list(self.checked(reply)["h"])

    def call(self, request: dict[str, Any], steps: list[int]) -> Generator[Pending, None, Reply]:
        """Run the chosen search. `steps` grows as it goes."""
        guess = yield from self.guess()
        return (yield from self._call(request, guess.shape, steps, self.seconds, afresh=self.afresh))

    def guess(self) -> Generator[Pending, None, Guess]:
        """How the chosen search wants its problem."""
        function = self.function
        if function and function.name not in self._guesses:
            self._guesses[function.name] = yield from guess_shape(self._probe, function, self.setup.cells)
        return self._guesses[function.name] if function else Guess(Shape())

    def checked(self, reply: Reply) -> Reply:
        if "failure" not in reply:
            return reply
        verb = {"crash": "crashed", "time-out": "timed out", "cancelled": "was stopped"}.get(reply["failure"])
        line = f" at line {reply['line']}" if reply.get("line") else ""
        message = printable(f"{self.path.name} {verb}{line}: " * bool(verb) + reply["cause"])
        doubt = printable(reply.get("doubt", ""))
        raise PluginFailure(reply["failure"], message, doubt, exhausted=reply.get("exhausted", False))

    def cancel(self) -> None:
        """End whatever it is working on. The runs that wait for it give up."""
        for process in list(self._busy):
            process.cancel()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _find_functions(self, callables: list[str]) -> None:
        searches, others, is_helper, *_ = self.contents
        if "search" in callables and all(each.name != "search" for each in (*searches, *others)):
            # It is imported, or another name for a function, or made by other code.
            searches = [Function("search", ("problem",)), *(each for each in searches if "search" not in each.aliases)]
        self.searches = searches  # Some may take arguments that we cannot give.
        self.function = next(
            (each for each in sorted(searches, key=lambda each: each.name != "search") if each.can_run), None
        )
        self._has_heuristic = "heuristic" in callables and not is_helper
        if (wanted := self.setup.function) == "heuristic" and "heuristic" in callables:
            self.searches, self.function, self._has_heuristic = [], None, True
        elif wanted:
            known = {name: each for each in (*others, *searches) for name in each.aliases}
            known |= {each.name: each for each in (*others, *searches)}
            if wanted not in known:
                raise MazeError(f"{self.path}: has no function {quoted(wanted)}{suggestion(wanted, known)}")
            self.function = chosen = known[wanted]
            self.searches = searches if chosen in searches else [chosen]
            if not chosen.can_run:
                raise MazeError(f"{self.path}: {cannot_call(chosen)}")
        self.gives_heuristic = self._has_heuristic and (self.function is None or self.function.name == "search")
        if not (searches or self.function or self.gives_heuristic) and self.skipped:
            doubt = printable(f"no search was found that can be run, and {self.skipped[0]}")
            raise PluginFailure("crash", printable(f"{self.path.name} crashed: {self.skipped[0]}"), doubt)
        if searches and not (self.function or wanted):
            raise MazeError(f"{self.path}: {cannot_call(searches[0])}")
        if not (self.function or self.gives_heuristic):
            raise MazeError(f"{self.path}: defines neither a search of a shape that we know nor heuristic(cell, goal)")

    def _probe(self, request: dict[str, Any], shape: Shape, steps: list[int]) -> Generator[Pending, None, Reply]:
        """With the full time limit, so that a slow machine finds the same shape."""
        reply = yield from self._call(request, shape, steps, SECONDS, afresh=True)
        return self.checked(reply) if reply.get("failure") == "cancelled" else reply

    def _call(
        self, request: dict[str, Any], shape: Shape, steps: list[int], seconds: float, *, afresh: bool
    ) -> Generator[Pending, None, Reply]:
        function = self.function
        assert function is not None
        how = {"function": function.name, "roles": function.roles, "heuristic_name": function.heuristic_name}
        how |= {"owner_roles": function.owner_roles}
        request = {**request, **how, "globals": dict(function.tables), "layout": shape._asdict()}
        return self._ask(request, steps, seconds, afresh=afresh)

    def _search(self, problem: AnyProblem, rules: Rules) -> Generator[Round | Fact | Pending, None, list[int] | None]:
        """Show the student's steps as expansions while they come, then check the route."""
        assert self.function is not None
        maze = problem if isinstance(problem, MazeProblem) else None
        request = search_request(problem, items := maze.task if maze and self.takes_items else None)
        replay, steps = Replay(problem, rules), list[int]()
        yield from replay.opening()
        if (yield from self.guess()).shape.is_a_grid and not (maze and maze.graph.is_blocks):
            raise GaveUp(f"{self.name} takes a grid, which cannot show a graph or thin walls")
        reply = yield from replay.following(self.call(request, steps), steps)
        if not (states := self.checked(reply)["route"]):
            return [problem.start] if problem.is_goal(problem.start) and not (items and items.waypoints) else None
        route = legal_route(problem, states, items)
        yield from replay.ending(route[-1])
        return route

    def _ask(
        self, request: dict[str, Any], steps: list[int], seconds: float, *, afresh: bool = False
    ) -> Generator[Pending, None, Reply]:
        """A request has a process to itself. If the request is abandoned, that process ends."""
        process = self._idle.pop() if self._idle else None
        if process is None:
            process = self._new_process()
            yield from self._load(process)
        elif afresh:
            yield from self._load(process, "reload")
        self._busy[process] = time.monotonic()
        try:
            reply = yield from process.ask(request, seconds, steps)
        finally:
            del self._busy[process]
        if process.close.alive:
            self._idle.append(process)
        self.output, self.spent = reply.get("output", ""), self.spent + reply.get("spent", seconds)
        return reply

    def _new_process(self) -> Process:
        return Process(self.path.parent, _PATIENCE) if self.setup.marking else Process()

    def _load(self, process: Process, task: str = "load") -> Generator[Pending, None, Reply]:
        """The top level has a time limit of its own, so that a slow one is not held against a search."""
        path, setup = self.path.resolve(), self.setup
        own, imports = [str(path.parent)], [str(each.resolve()) for each in setup.imports]
        before, after = (imports, own) if setup.alone else (own + imports, [])
        request = {
            "task": task,
            "path": str(path),
            "source": self._source,
            "path_before": before,
            "path_after": after,
            "adapter": setup.adapter and str(setup.adapter.resolve()),
            "skip_pauses": setup.marking,
        }
        reply = yield from process.ask(request, SECONDS, [])
        if "failure" in reply:
            process.close()
            if not reply.get("is_syntax"):
                reply["doubt"] = f"its top level did not finish, so no search was called: {reply['cause']}"
        return self.checked(reply)


def cannot_call(function: Function) -> str:
    return f"{function.signature} takes neither a problem nor a grid or graph with a start and a goal; try --adapter"
