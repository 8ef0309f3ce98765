"""Writing the arguments of a call as Python."""

import pprint
from typing import Any

from maze_viz.students.child.graphs import ROWS, plain
from maze_viz.students.child.grid import GridTask
from maze_viz.students.child.problem import StudentProblem, action_to
from maze_viz.students.child.states import states_of

_PROBLEM = """class Example:
    start, goal, ends = START, GOAL, [GOAL]
    def is_goal(self, state): return state == GOAL
    def successors(self, state): return MOVES[state]
    def heuristic(self, state, problem=None): return H[state]"""
_BERKELEY = """
    isGoalState = is_goal
    def getStartState(self): return START
    def getSuccessors(self, state): return [(to, ACTIONS[state, to], cost) for to, cost in MOVES[state]]"""
_OBJECT = """class Example:
    nodes = list(MOVES)
    def get_neighbors(self, node): return [to for to, _ in MOVES[node]]
    def cost(self, a, b): return dict(MOVES[a])[b]
    def get_edge(self, a, b): return type("Edge", (), {"length": self.cost(a, b)})
    def get_heuristic_value(self, node, goal): return H[node]
    neighbors = get_neighbors"""


def example(request: dict[str, Any], source: bytes) -> str:
    """Nothing for a form that takes too much to write."""
    shape, roles = request["layout"], {*request["roles"], *request["owner_roles"], *request["globals"].values()}
    if shape["numpy"] or shape["form"] == "networkx" or "costs" in roles or len(request["goals"]) != 1:
        return ""
    lines, names = _grid(request) if shape["kind"] in ("grid", "file") else _graph(request, roles, source)
    lines += [f"{name} = {names[role]}" for name, role in request["globals"].items()]
    owner, _, name = request["function"].rpartition(".")
    own, given = (", ".join(names[role] for role in request[key]) for key in ("owner_roles", "roles"))
    given += f", {request['heuristic_name']}={names['h']}" if request["heuristic_name"] and "h" in names else ""
    if not owner:
        return "\n".join([*lines, f"print({name}({given}))"])
    answer = f"print(solver.{name}({given}) or getattr(solver, 'solution', None))"
    return "\n".join([*lines, f"solver = {owner}({own})", answer])


def _grid(request: dict[str, Any]) -> tuple[list[str], dict[str, str]]:
    task = GridTask(request, [], {})
    if request["layout"]["kind"] == "file":
        write = f"with open('example.txt', 'w') as file:\n    file.write({task.as_text()!r})"
        return [write], {"file": "'example.txt'"}
    values = task.values()
    rows = "".join(f"    {list(row)!r},\n" for row in values["world"])
    return [f"GRID = [\n{rows}]"], {role: repr(value) for role, value in values.items()} | {"world": "GRID"}


def _graph(request: dict[str, Any], roles: set[str], source: bytes) -> tuple[list[str], dict[str, str]]:
    problem, states, form = StudentProblem(request, [], {}), states_of(request), request["layout"]["form"]
    nodes = [states.state(index) for index, stands in enumerate(states.can_stand) if stands]
    moves = {node: [(to, plain(cost)) for to, cost in problem._moves(node)] for node in nodes}
    values = {
        "MOVES": {node: ROWS.get(form, list)(own) for node, own in moves.items()},
        "H": {node: problem.heuristic(node) for node in nodes},
        "START": problem.start,
        "GOAL": problem.goal,
    }
    is_berkeley = not form and b"getSuccessors" in source
    if is_berkeley:
        values["ACTIONS"] = {(node, to): action_to(node, to) for node, own in moves.items() for to, _ in own}
    lines = [f"{name} = {pprint.pformat(value, 1, 60, sort_dicts=False)}" for name, value in values.items()]
    names = {
        "start": "START",
        "goal": "GOAL",
        "world": "MOVES" if form in ROWS else "Example()",
        "problem": "Example()",
    }
    if form:
        table = "class Table(dict):\n    def __call__(self, node, goal=None): return self[node]"
        has_h = request["heuristic_name"] or "h" in roles
        lines = [line for line in lines if has_h or form == "object" or not line.startswith("H =")]
        return [*lines, *[table] * bool(has_h), *[_OBJECT] * (form == "object")], names | {"h": "Table(H)"}
    return [*lines, _PROBLEM + _BERKELEY * is_berkeley], names | {"h": "Example().heuristic"}
