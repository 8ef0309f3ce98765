"""Finding the searches in a student's file, and what each takes. The file is only parsed here."""

import ast
import itertools
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

# What a function's name can say that it is. Names are compared as lower-case letters, without these words.
_FILLERS = {
    "search",
    "graph",
    "tree",
    "my",
    "solve",
    "solver",
    "find",
    "path",
    "algorithm",
    "algo",
    "grid",
    "maze",
    "run",
    "recursive",
    "stack",
    "queue",
    "heap",
    "v",
}
_SPELLINGS = {
    "dfs": ("dfs", "depthfirst", "dfsiterative", "iterativedfs"),
    "bfs": ("bfs", "breadthfirst", "breathfirst", "bfsiterative", "iterativebfs"),
    "ucs": ("ucs", "uniformcost", "dijkstra", "dijkstras"),
    "gbfs": ("gbfs", "greedy", "greedybestfirst", "greedybfs"),
    "astar": ("astar",),
}
# Searches whose order is not checked, with what they promise.
_OTHERS = {
    "weighted": "any",
    "idastar": "cheapest",
    "deepeningastar": "cheapest",
    "iddfs": "fewest-moves",
    "deepening": "fewest-moves",
    "bidirectional": "any",
    "bestfirst": "any",
    "limited": "legal",
    "beam": "legal",
    "hillclimb": "legal",
    "randomwalk": "legal",
}
_SEARCH_WORDS = {"search", "solve", "solver", "findpath", "shortestpath", "findroute", "plan", "route", "pathfind"}
_NOT_SEARCHES = {
    "heuristic",
    "helper",
    "util",
    "test",
    "print",
    "draw",
    "show",
    "plot",
    "visualize",
    "main",
    "tiny",
    "reconstruct",
}
_ROLES = {
    "bonuses": r"bonus|reward",
    "waypoints": r"waypoint|pickup|intermediate",
    "teleports": r"teleport|portal",
    "grid": r"grid|maze|matrix|board|map|world|lab|arr|^m$",
    "start": r"start|source|src|begin|origin|init",
    "goal": r"goal|end|target|dest|dst|exit|finish",
}
_SIZES = r"(rows?|cols?|columns|width|height|size)$|^([nmwhrc]|grid|maze|matrix|board)$"
_ITEMS = ("bonuses", "waypoints", "teleports")
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
PROMISE_OF = {"dfs": "any", "bfs": "fewest-moves", "ucs": "cheapest", "gbfs": "any", "astar": "cheapest"}


@dataclass(frozen=True)
class Function:
    name: str
    roles: tuple[str, ...]  # Of its arguments: ('problem',), or such as ('grid', 'start', 'goal'). Empty if unknown.
    heuristic_name: str = ""  # The argument that takes a heuristic, if it has one.
    algorithm: str = ""  # The classic one that its name implies.
    promise: str = ""  # Where its name implies another algorithm.
    takes_items: bool = False  # Whether it is given a whole maze, and not one leg at a time.
    aliases: tuple[str, ...] = ()
    signature: str = ""
    deepens: bool = False  # The textbook's iterative deepening never ends where there is no route.
    measures_distance: bool = False  # Whether its file could have a heuristic of its own.
    asks_for_items: bool = False  # Whether it names them, and does not just call its argument `maze`.
    global_size: str = ""  # A global from which it may take the maze's size, or the maze.

    @property
    def takes_grid(self) -> bool:
        return "grid" in self.roles


class Contents(NamedTuple):
    searches: list[Function]  # In the order of the file.
    others: list[Function]  # These can be asked for by name.
    heuristic_is_a_helper: bool  # Whether a function named `heuristic` is something else than `heuristic(cell, goal)`.
    out_of_reach: list[str]  # Named as searches, but methods or of a shape that we cannot call.
    is_only_a_heuristic: bool  # Whether nothing else in the file could be a search.
    parses: bool = True


def contents_of(source: bytes) -> Contents:
    """A file that cannot be parsed has nothing; loading it says why."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Contents([], [], False, [], False, parses=False)
    defined = {each.name: each for each in tree.body if isinstance(each, ast.FunctionDef)}
    uses = {
        name: {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} - {name}
        for name, node in defined.items()
    }
    functions = [_described(node, tree) for node in defined.values()]
    likely = [each for each in functions if _is_named_as_a_search(each)]
    # What another search calls is its helper, unless it could stand by itself under its own name.
    helpers = {name for each in likely for name in uses[each.name]}
    searches = [
        each
        for each in likely
        if each.name not in helpers or (each.roles and (each.algorithm or each.name == "search"))
    ]
    if any(each.roles for each in searches):
        searches = [each for each in searches if each.roles or each.algorithm]
    is_helper = "heuristic" in defined and (
        not _takes_cell_and_goal(defined["heuristic"])
        or any("heuristic" in uses[name] and "heuristic" not in _arguments(defined[name]) for name in uses)
    )
    others = [each for each in functions if each not in searches]
    names = [each.name for each in searches]
    out_of_reach = [name for node in _unused_by(names, tree) for name in _searches_in(node, names)]
    is_only_a_heuristic = not any(map(_may_search, _unused_by(["heuristic"], tree)))
    return Contents(searches, others, is_helper, out_of_reach, is_only_a_heuristic)


def names_items(name: str) -> bool:
    return any(re.search(_ROLES[role], name, re.I) for role in _ITEMS)


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Those outside any function or class, also under an `if` or a `try`."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        if not isinstance(child, _Definition | ast.expr):
            yield from _statements(child)


def _unused_by(names: list[str], tree: ast.Module) -> list[ast.stmt]:
    """The statements that define neither one of the names nor anything that those use, however indirectly."""
    unused, used = list(_statements(tree)), list(names)
    for name in used:
        for node in [each for each in unused if name in _defined_by(each)]:
            unused.remove(node)
            used += {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}.difference(used)
    return unused


def _defined_by(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.Assign):
        return [target.id for target in node.targets if isinstance(target, ast.Name)]
    return [node.name] if isinstance(node, _Definition) else []


def _searches_in(node: ast.stmt, known: list[str]) -> list[str]:
    """A function that calls one of the `known` searches only shows it off."""
    if isinstance(node, ast.ClassDef):
        methods = [f"{node.name}.{name}" for each in node.body for name in _searches_in(each, known)]
        return methods or [node.name] * _names_an_algorithm(node.name)
    is_function = isinstance(node, _Definition) or (isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda))
    if not is_function or any(isinstance(each, ast.Name) and each.id in known for each in ast.walk(node)):
        return []
    return [
        name
        for name in _defined_by(node)
        if (_NOT_SEARCHES - {"main"}).isdisjoint(_words(name))
        and (_names_an_algorithm(name) or "".join(_words(name)) in _SEARCH_WORDS - {"route", "plan"})
    ]


def _names_an_algorithm(name: str) -> bool:
    words = _words(name)
    runs = {"".join(words[first:last]) for first, last in itertools.combinations(range(len(words) + 1), 2)}
    return any(not runs.isdisjoint(spellings) for spellings in _SPELLINGS.values())


def _may_search(node: ast.stmt) -> bool:
    """Anything might but imports, constants, trial calls and other heuristics."""
    if isinstance(node, ast.FunctionDef):
        has_loop = any(isinstance(each, ast.While | ast.For) for each in ast.walk(node))
        is_named_so = re.search(r"heur|dist|manhattan|euclid|chebyshev|octile|^h\d*$", node.name, re.I)
        return has_loop or not is_named_so
    if isinstance(node, ast.Assign):
        return isinstance(node.value, ast.Lambda) or any(map(_names_an_algorithm, _defined_by(node)))
    if isinstance(node, ast.Import | ast.ImportFrom):
        return any(_names_an_algorithm(each.asname or each.name) for each in node.names)
    return isinstance(node, _Definition | ast.While | ast.For)


def _words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def _arguments(node: ast.FunctionDef) -> list[str]:
    return [each.arg for each in (*node.args.posonlyargs, *node.args.args)]


def _required(node: ast.FunctionDef) -> list[str]:
    return _arguments(node)[: len(_arguments(node)) - len(node.args.defaults)]


def _takes_cell_and_goal(node: ast.FunctionDef) -> bool:
    names = _arguments(node)
    return bool(node.args.vararg) or (len(_required(node)) <= 2 <= len(names) and not names[1].startswith("prob"))


def _is_named_as_a_search(function: Function) -> bool:
    words = _words(function.name)
    if function.name.startswith("_") or _NOT_SEARCHES.intersection(words):
        return False
    pairs = map("".join, itertools.pairwise(words))
    has_a_search_word = not _SEARCH_WORDS.isdisjoint([*words, *pairs])
    mentions_one = any(spelling in "".join(words) for spellings in _SPELLINGS.values() for spelling in spellings)
    return bool(
        function.algorithm
        or (function.roles and (function.promise or has_a_search_word or mentions_one or function.takes_items))
    )


def _described(node: ast.FunctionDef, tree: ast.Module) -> Function:
    core = "".join(word for word in _words(node.name) if word not in _FILLERS)
    algorithm = next((name for name, spellings in _SPELLINGS.items() if core in spellings), "")
    promise = (
        ""
        if algorithm
        else "fewest-moves"
        if core == "ids"
        else next((each for word, each in _OTHERS.items() if word in core), "")
    )
    if not (algorithm or promise):  # Such as bfs_v2 or dfs_stack: the routes of that algorithm, in any order.
        mentioned = (
            name for name, spellings in reversed(_SPELLINGS.items()) if any(each in core for each in spellings)
        )
        promise = PROMISE_OF.get(next(mentioned, ""), "")
    keywords = [*_arguments(node)[1:], *(each.arg for each in node.args.kwonlyargs)]
    heuristic = next((name for name in keywords if re.fullmatch(r"h|h_?f(n|unc)?|.*heur.*", name, re.I)), "")
    roles = _roles(
        [name for name in _required(node) if name != heuristic], node.name, has_heuristic=heuristic in _required(node)
    )
    attributes = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
    takes_items = bool(attributes & {"bonuses", "waypoints"}) if roles == ("problem",) else bool({*roles} & {*_ITEMS})
    is_item = (isinstance(each, ast.Attribute) and each.attr in _ITEMS for each in ast.walk(tree))
    asks_for_items = takes_items or any(is_item)
    takes_items |= roles == ("problem",) and _required(node)[0] == "maze" and node.name != "search" and not algorithm
    aliases = (
        ast.unparse(each.targets[0])
        for each in tree.body
        if isinstance(each, ast.Assign) and isinstance(each.value, ast.Name) and each.value.id == node.name
    )
    return Function(
        node.name,
        roles,
        heuristic,
        algorithm,
        promise,
        takes_items,
        tuple(aliases),
        f"{node.name}({', '.join(_arguments(node))})",
        deepens=core == "ids" or any(word in core for word in ("deepening", "iddfs", "idastar")),
        measures_distance=any(map(_may_measure_distance, ast.walk(tree))),
        asks_for_items=takes_items and asks_for_items,
        global_size=_global_size(node.name, tree) if "grid" in roles else "",
    )


def _global_size(name: str, tree: ast.Module) -> str:
    unused = _unused_by([name], tree)
    for function in (each for each in tree.body if isinstance(each, ast.FunctionDef) and each not in unused):
        names = [each for each in ast.walk(function) if isinstance(each, ast.Name)]
        local = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        local |= {each.arg for each in ast.walk(function) if isinstance(each, ast.arg)}
        for each in names:
            if each.id not in local and re.search(_SIZES, each.id, re.I):
                return each.id
    return ""


def _may_measure_distance(node: ast.AST) -> bool:
    name = node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
    is_named_so = re.search(r"^f?abs$|hypot|sqrt|norm$|manhattan|euclid|^dist$|distance$", name, re.I)
    return bool(is_named_so) or isinstance(node, ast.Sub)


def _roles(required: list[str], name: str, *, has_heuristic: bool) -> tuple[str, ...]:
    if len(required) == 1:
        is_problem = name == "search" or not re.match(
            r"node|state|cell|pos|path|route|grid|matrix|graph|file|came|parent", required[0]
        )
        return ("problem",) * is_problem
    roles = tuple(
        next((role for role, words in _ROLES.items() if re.search(words, each, re.I)), "") for each in required
    )
    if len(required) == 3 and roles[0] == "grid" and not {*roles} & {*_ITEMS}:
        roles = "grid", *(("goal", "start") if roles[1:] == ("goal", "start") else ("start", "goal"))
    is_complete = {"grid", "start", "goal"} <= {*roles} and "" not in roles and len({*roles}) == len(roles)
    return roles if is_complete and not has_heuristic else ()
