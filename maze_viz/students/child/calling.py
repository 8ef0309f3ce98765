"""Calling a student's function, and reading its answer."""

import itertools
import math
import tempfile
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

from maze_viz.students.child.graphs import GraphTask
from maze_viz.students.child.grid import GridTask
from maze_viz.students.child.module import StudentModule
from maze_viz.students.child.problem import StudentProblem, is_action
from maze_viz.students.child.states import states_of


def call_search(module: StudentModule, request: dict[str, Any], steps: list[int], reply: dict[str, Any]) -> None:
    """The reply gets the route as names, which the parent checks. It is empty if there is none."""
    states, kind = states_of(request), request["layout"]["kind"]
    if kind == "file":
        reply["route"] = _route_from_a_file(module, request, GridTask(request, steps, reply), reply)
        return
    if kind in ("grid", "graph"):
        task = GridTask(request, steps, reply) if kind == "grid" else GraphTask(request, steps, reply)
        answer = _answer(module, request, task.values())
        reply["route"] = list(map(task.name, _route_in(answer, request, task.name, reply)))
        return
    problem = StudentProblem(request, steps, reply)
    answer = _answer(module, request, {"problem": problem, "h": problem.heuristic})
    route = _route_in(answer, request, states.name, reply)
    if route and is_action(route[0]) and route[0] != problem.start:
        try:
            route = [problem.start, *(state for state, _ in problem._follow(route))]
        except ValueError as error:
            reply.update(failure="illegal move", cause=str(error))
            return
    reply["route"] = list(map(states.name, route))


def _answer(module: StudentModule, request: dict[str, Any], values: dict[str, Any]) -> Any:
    """`values` are by role. A method may leave its answer in an attribute."""
    module.set_globals({name: values[role] for name, role in request["globals"].items() if role in values})
    own, given = ([values.get(role) for role in request[key]] for key in ("owner_roles", "roles"))
    by_name = {request["heuristic_name"]: values["h"]} if request["heuristic_name"] and "h" in values else {}
    owner, _, name = request["function"].rpartition(".")
    if not owner:
        return module.function(name)(*given, **by_name)
    instance = module.function(owner)(*own)
    answer = getattr(instance, name)(*given, **by_name)
    if answer is not None and answer is not True:
        return answer
    kept = (getattr(instance, each, None) for each in ("solution", "path", "route"))
    return next((each for each in kept if isinstance(each, list | tuple)), answer)


def _route_from_a_file(
    module: StudentModule, request: dict[str, Any], task: GridTask, reply: dict[str, Any]
) -> list[str]:
    """CS50's solution leaves the start out."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (path := Path(folder, "maze.txt")).write_text(task.as_text(), "ascii")
        answer = _answer(module, request, {"file": str(path)})
    route, start = list(map(task.name, _route_in(answer, request, task.name, reply))), task.name(task.values()["start"])
    return [start, *route] if route and start not in route else route


def call_heuristic(function: Callable[..., Any], request: dict[str, Any]) -> list[float]:
    states = states_of(request)
    targets = [(states.state(index), extra) for index, extra in request["targets"].items()]

    def checked(cell: Any, goal: Any) -> float:
        h = function(cell, goal)
        if not hasattr(h, "__float__") or not 0 <= h < 1e12:
            raise ValueError(f"heuristic({cell!r}, {goal!r}) returned {h!r:.40}, not a finite number, 0 or more")
        return float(h)

    return [
        min(checked(states.state(index), goal) + extra for goal, extra in targets) if stands else 0
        for index, stands in enumerate(states.can_stand)
    ]


def _route_in(answer: Any, request: dict[str, Any], name: Callable[[Any], str], reply: dict[str, Any]) -> list[Any]:
    """Students often return more than the route, as in `(path, cost)` or `(visited, path)`.

    An answer that may hold a route in some other form goes into the reply as `unread`.
    """
    whole = answer
    for part in answer if isinstance(answer, tuple) else [answer]:
        if isinstance(part, dict) and (followed := _from_parents(part, request)) is not None:
            return followed
    if isinstance(answer, dict) and answer.keys() & {"path", "route"}:
        answer = answer.get("path", answer.get("route"))
    if isinstance(answer, tuple) and 1 < len(answer) < 6 and not all(_is_state(part, name) for part in answer):
        lists = [part for part in answer if isinstance(part, list) and all(_is_state(each, name) for each in part[:1])]
        has_no_route = answer[0] is None or (answer[-1] is None and len(answer) == 2)
        # The cells visited are never fewer than those of the route.
        routes = [part for part in lists if not part or _joins_the_ends(part, request, name)]
        answer = None if has_no_route else min(routes or lists, key=len, default="")
    if answer is None or answer is False or (isinstance(answer, int | float) and answer in (-1, math.inf)):
        return []
    is_sequence = hasattr(answer, "__iter__") and not isinstance(answer, str | dict | set)
    route = list(itertools.islice(answer, request["most_steps"])) if is_sequence else []
    if not is_sequence or isinstance(answer, Generator) or not all(_is_state(each, name) for each in route[:1]):
        reply["unread"] = f"{whole!r:.60}"
    if not (is_sequence or isinstance(answer, str) or (isinstance(answer, dict | set) and not answer)):
        raise TypeError(f"{request['function']} returned {answer!r:.60}, not a route or None")
    return route


def _from_parents(came_from: dict[Any, Any], request: dict[str, Any]) -> list[Any] | None:
    """The route in a table that gives each state's parent, and None for the start. None for any other table."""
    states = states_of(request)
    start, goal = states.state(request["start"]), states.state(request["goals"][0])
    parents = [parent for state, parent in came_from.items() if state != start and parent is not None]
    is_ours = request["layout"]["kind"] == "graph" and came_from.get(start, start) is None
    if not (is_ours and all(isinstance(parent, type(start)) and parent in came_from for parent in parents)):
        return None
    route = [goal]
    while came_from.get(route[-1]) is not None and len(route) <= len(came_from):
        route.append(came_from[route[-1]])
    return route[::-1] if len(route) > 1 or goal == start else []


def _joins_the_ends(cells: list[Any], request: dict[str, Any], name: Callable[[Any], str]) -> bool:
    if is_action(cells[0]) or not _is_state(cells[-1], name):
        return is_action(cells[0])
    states = states_of(request)
    start, *goals = (states.name(states.state(index)) for index in (request["start"], *request["goals"]))
    return name(cells[0]) == start and name(cells[-1]) in goals


def _is_state(value: Any, name: Callable[[Any], str]) -> bool:
    try:
        return is_action(value) or bool(name(value))
    except (TypeError, ValueError):
        return False
