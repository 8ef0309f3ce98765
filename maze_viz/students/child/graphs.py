"""The arguments of a function such as `f(graph, start, goal)`. Going through a node's neighbours is an expansion."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from maze_viz.students.child.problem import StudentProblem
from maze_viz.students.child.states import states_of

Moves = list[tuple[Any, float]]

# Each form of a dict of nodes: what a node's moves become. The other form is 'object'.
ROWS: dict[str, Callable[[Moves], Any]] = {
    "lists": lambda moves: [node for node, _ in moves],
    "sets": lambda moves: {node for node, _ in moves},
    "pairs": list,
    "pairs with the cost first": lambda moves: [(cost, node) for node, cost in moves],
    "dicts": dict,
    "networkx": lambda moves: {node: {"weight": cost} for node, cost in moves},
}
_GOING_THROUGH: dict[type, tuple[str, ...]] = {
    list: ("__iter__", "__reversed__", "__getitem__", "__add__", "copy"),
    set: ("__iter__", "__sub__", "difference", "copy"),
    dict: ("__iter__", "__reversed__", "items", "keys"),
}


class GraphTask:
    def __init__(self, request: dict[str, Any], steps: list[int], seen: dict[str, Any]) -> None:
        self._problem, states = StudentProblem(request, steps, seen), states_of(request)
        self._form, self._last, self.name, self._seen = request["layout"]["form"], None, states.name, seen
        # The start comes last, so that a pass over the whole graph is never taken for a search.
        indices = sorted(range(len(states.can_stand)), key=request["start"].__eq__)
        nodes = [states.state(index) for index in indices if states.can_stand[index]]
        self._moves = {node: [(to, plain(cost)) for to, cost in self._problem._moves(node)] for node in nodes}

    def values(self) -> dict[str, Any]:
        problem, moves = self._problem, self._moves
        costs: dict[Any, Any] = {node: dict(own) for node, own in moves.items()}
        costs |= {(node, to): cost for node, own in moves.items() for to, cost in own}
        graph = _GraphObject(moves, self._expand, problem.heuristic) if self._form == "object" else self._as_a_dict()
        h = _Table({node: problem.heuristic(node) for node in moves})
        self._seen.pop("read_h", None)  # That was us, and not the student.
        return {"world": graph, "start": problem.start, "goal": problem.ends[0], "h": h, "costs": costs}

    def _expand(self, node: Any) -> None:
        """Code may look at one node's neighbours several times in one expansion."""
        if node != self._last:
            self._problem.successors(node)
        self._last = node

    def _as_a_dict(self) -> dict[Any, Any]:
        graph = _LikeNetworkx() if self._form == "networkx" else {}
        for node, moves in self._moves.items():
            row = ROWS[self._form](moves)
            graph[node] = watched = _WATCHED[type(row)](row)
            watched.node, watched.expand = node, self._expand
        return graph


def _watched(base: type) -> type:
    def noting(name: str) -> Callable[..., Any]:
        def method(row: Any, *arguments: Any) -> Any:
            row.expand(row.node)
            return getattr(base, name)(row, *arguments)

        return method

    methods = {name: noting(name) for name in _GOING_THROUGH[base]}
    methods["__reduce_ex__"] = lambda row, protocol: (base, (base.copy(row),))  # type: ignore[attr-defined]
    return type(base.__name__, (base,), methods)


_WATCHED = {base: _watched(base) for base in _GOING_THROUGH}


class _Table(dict[Any, float]):
    """Of h. It serves as a function too."""

    def __call__(self, node: Any, goal: Any = None) -> float:
        return self[node]


class _LikeNetworkx(dict[Any, Any]):
    nodes = property(list)

    def neighbors(self, node: Any) -> list[Any]:
        return list(self[node])


class _GraphObject:
    """In the spelling of MIT's 6.034, and with `neighbors` and `cost`."""

    def __init__(self, moves: dict[Any, Moves], expand: Callable[[Any], None], h: Callable[[Any], float]) -> None:
        self._costs, self._expand, self._h = {node: dict(own) for node, own in moves.items()}, expand, h
        self.nodes = list(moves)

    def get_neighbors(self, node: Any) -> list[Any]:
        self._expand(node)
        return list(self._costs[node])

    def get_edge(self, a: Any, b: Any) -> Any:
        edge = SimpleNamespace(startNode=a, endNode=b, length=self._costs[a].get(b))
        return edge if self.is_neighbor(a, b) else None

    def get_heuristic_value(self, node: Any, goal: Any = None) -> float:
        return self._h(node)

    def is_neighbor(self, a: Any, b: Any) -> bool:
        return b in self._costs[a]

    def cost(self, a: Any, b: Any) -> float:
        return self._costs[a][b]

    neighbors = get_connected_nodes = get_neighbors
    get_heuristic, are_connected = get_heuristic_value, is_neighbor


def plain(cost: float) -> float:
    return int(cost) if cost == int(cost) else cost
