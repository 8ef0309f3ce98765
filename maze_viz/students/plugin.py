"""A student's file as an algorithm or a heuristic."""

import itertools
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

import numpy as np

from maze_viz.algorithms import Algorithm, Family, Promise
from maze_viz.errors import MazeError
from maze_viz.files import PathLike
from maze_viz.graphs.task import GraphMoves, GraphProblem
from maze_viz.maze import MoveGraph
from maze_viz.maze.heuristics import Anchors, Estimate, TableEstimate
from maze_viz.maze.problem import MazeProblem
from maze_viz.search.facts import Fact, Round
from maze_viz.search.problem import Node, children, root
from maze_viz.search.rules import Rules
from maze_viz.students.process import PluginFailure, Process, Reply
from maze_viz.text import printable
from maze_viz.timeline.notes import Pending, wait_for

SECONDS = 10.0
MAX_CALLS = 1_000_000


class Plugin:
    """The file as it was when loaded. Make another to reload it."""

    def __init__(self, path: PathLike, check_cancel: Callable[[], None] = lambda: None) -> None:
        self.path = Path(path)
        self.name = printable(self.path.name)
        self.seconds = SECONDS
        self.output = ""  # The start of what it printed last.
        self._idle: list[Process] = []
        try:
            self._source = self.path.read_bytes()
        except OSError as error:
            raise MazeError(f"{path}: cannot read the plug-in: {error.strerror}") from error
        process = Process()
        self._defines = wait_for(self._load(process), check_cancel)["defines"]
        self._idle.append(process)
        if not self._defines:
            self.close()
            raise MazeError(f"{path}: defines neither search(problem) nor heuristic(cell, goal); add one")

    @property
    def algorithm(self) -> Algorithm | None:
        """The file's search, or None if it only gives a heuristic for the built-in ones."""
        if "search" not in self._defines:
            return None
        return Algorithm("plugin", self.name, self._search, Family.STUDENT, Promise.NOTHING)

    @property
    def gives_heuristic(self) -> bool:
        return "heuristic" in self._defines

    def estimate(self, graph: MoveGraph | GraphMoves, targets: Anchors) -> Generator[Pending, None, Estimate]:
        """The file's heuristic on every cell or node."""
        reply = yield from self._ask({"task": "heuristic", "targets": targets, **_described(graph)})
        return TableEstimate(self._checked(reply)["h"])

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _search(
        self, problem: MazeProblem | GraphProblem, rules: Rules
    ) -> Generator[Round | Fact | Pending, None, list[int] | None]:
        """Replay the student's calls to `successors` as expansions, then check the route."""
        nodes = {problem.start: root(problem)}  # The first way to each cell that they were shown.
        waiting = {problem.start}
        yield Round(None)
        yield "added", nodes[problem.start], "new"
        reply = yield from self._ask(_search_request(problem))
        for cell in reply.get("calls", []):
            node = nodes.get(cell) or Node(cell, None, 0, 0, 0)  # They may expand a cell that they never reached.
            yield "expanded", node, "taken" if cell in waiting else "not waiting"
            waiting.discard(cell)
            for child in children(problem, node, rules):
                if child.state not in nodes:
                    nodes[child.state] = child
                    waiting.add(child.state)
                    yield "added", child, "new"
        cells = self._checked(reply)["route"]
        if cells is None:
            return None
        route = _legal_route(problem, cells)
        if reply["calls"][-1:] != route[-1:]:  # Taking the end is a step, as in the built-in searches.
            end = nodes.get(route[-1]) or Node(route[-1], None, 0, 0, 0)
            yield "found", end, "taken" if end.state in waiting else "not waiting"
        return route

    def _ask(self, request: dict[str, Any]) -> Generator[Pending, None, Reply]:
        """A request has a process to itself. If the request is abandoned, that process ends."""
        process = self._idle.pop() if self._idle else None
        if process is None:
            process = Process()
            yield from self._load(process)
        reply = yield from process.ask(request, self.seconds)
        if process.close.alive:
            self._idle.append(process)
        self.output = reply.get("output", "")
        return reply

    def _load(self, process: Process) -> Generator[Pending, None, Reply]:
        request = {"task": "load", "path": str(self.path.resolve()), "source": self._source}
        reply = yield from process.ask(request, SECONDS)
        if "failure" in reply:
            process.close()
        return self._checked(reply)

    def _checked(self, reply: Reply) -> Reply:
        if "failure" not in reply:
            return reply
        verb = "crashed" if reply["failure"] == "crash" else "timed out"
        line = f" at line {reply['line']}" if reply.get("line") else ""
        raise PluginFailure(reply["failure"], printable(f"{self.name} {verb}{line}: {reply['cause']}"))


def _described(graph: MoveGraph | GraphMoves) -> dict[str, Any]:
    """What the child process needs, to give the student's code its states and moves."""
    if isinstance(graph, GraphMoves):
        return {"names": graph.names, "irregular": {node: graph.successors(node) for node in range(graph.size)}}
    walks = {"exits": graph.exits, "walks": graph.walks_by_mask, "irregular": graph.irregular}
    return {"width": graph.width, "costs": graph.costs, **walks}


def _search_request(problem: MazeProblem | GraphProblem) -> dict[str, Any]:
    graph = problem.graph
    return {
        "task": "search",
        **_described(graph),
        "start": problem.start,
        "goals": problem.goals,
        "h": np.fromiter(map(problem.heuristic, range(graph.size)), np.float64).tobytes(),
        "max_calls": min(MAX_CALLS, 20_000 + 200 * graph.size),
    }


def _legal_route(problem: MazeProblem | GraphProblem, states: list[str]) -> list[int]:
    """The student's states come by their names, since they need not be states of the problem at all."""
    name = problem.graph.name
    if not states:
        raise PluginFailure("illegal move", "the route is empty; return None when there is no route")
    if states[0] != name(problem.start):
        raise PluginFailure("illegal move", f"the route begins at {states[0]}, not at the start {name(problem.start)}")
    route = [problem.start]
    for here, there in itertools.pairwise(states):
        onward = {name(state): state for state, _ in problem.successors(route[-1])}
        if there not in onward:
            raise PluginFailure("illegal move", f"the route goes from {here} to {there}, which is no legal move")
        route.append(onward[there])
    if not problem.is_goal(route[-1]):
        goal = "a goal" if isinstance(problem, GraphProblem) else "an end"
        raise PluginFailure("illegal move", f"the route stops at {states[-1]}, which is not {goal}")
    return route
