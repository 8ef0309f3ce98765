"""Finding the searches in a student's file, and what each takes. The file is only parsed here."""

import ast
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from maze_viz.students import names
from maze_viz.students.names import ITEMS, OTHERS, PROMISE_OF, ROLES, SPELLINGS, algorithm_named, core_of, words_of
from maze_viz.students.sources import parsed
from maze_viz.students.usage import global_size, global_tables, is_only_a_heuristic, searches_beside


@dataclass(frozen=True)
class Function:
    """A function, or a method as 'Class.method'. A role says what an argument is given: see `names.ROLES`."""

    name: str
    roles: tuple[str, ...]  # Of its arguments: ('problem',), or such as ('world', 'start', 'goal').
    heuristic_name: str = ""  # The argument that takes a heuristic by its name, if it has one.
    algorithm: str = ""  # The classic one that its name implies.
    promise: str = ""  # Where its name implies another algorithm.
    takes_items: bool = False  # Whether it is given a whole maze, and not one leg at a time.
    aliases: tuple[str, ...] = ()
    signature: str = ""
    deepens: bool = False  # The textbook's iterative deepening never ends where there is no route.
    measures_distance: bool = False  # Whether its file could have a heuristic of its own.
    asks_for_items: bool = False  # Whether it names them, and does not just call its argument `maze`.
    global_size: str = ""  # A global from which it may take the maze's size, or the maze.
    owner_roles: tuple[str, ...] = ()  # Of the arguments of a method's class.
    tables: tuple[tuple[str, str], ...] = ()  # The globals that hold its graph or its h, each with its role.
    names_a_graph: bool = False  # Whether its world is called a graph. It may be one all the same.
    claims: str = ""  # The classic algorithm that its name mentions, as `bfs_mine` does.

    @property
    def all_roles(self) -> set[str]:
        """Empty if we cannot call it."""
        tables = (role for _, role in self.tables)
        return {*self.roles, *self.owner_roles, *tables, *["h"] * bool(self.heuristic_name)} if self.can_run else set()

    @property
    def can_run(self) -> bool:
        return bool(self.roles or self.owner_roles)


class Contents(NamedTuple):
    searches: list[Function]  # In the order of the file.
    others: list[Function]  # These can be asked for by name.
    heuristic_is_a_helper: bool  # Whether a function named `heuristic` is something else than `heuristic(cell, goal)`.
    out_of_reach: list[str]  # Named as searches, but of a shape that we cannot call.
    is_only_a_heuristic: bool  # Whether nothing else in the file could be a search.
    parses: bool = True


class _Definition(NamedTuple):
    node: ast.FunctionDef
    owner: str = ""
    owner_arguments: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.owner}.{self.node.name}".lstrip(".")

    @property
    def required(self) -> list[str]:
        is_static = any(ast.unparse(each) == "staticmethod" for each in self.node.decorator_list)
        return _required(self.node)[bool(self.owner) and not is_static :]


def contents_of(source: bytes) -> Contents:
    """A file that cannot be parsed has nothing; loading it says why."""
    if (tree := parsed(source)) is None:
        return Contents([], [], False, [], False, parses=False)
    defined = {each.name: each for each in _definitions(tree)}
    uses = {name: _uses(each, defined) for name, each in defined.items()}
    functions = {name: _described(each, tree) for name, each in defined.items()}
    for name, function in functions.items():  # Whatever starts a helper called `dfs` is that search.
        named = [functions[each] for each in uses[name] - {name} if functions[each].algorithm]
        if function.can_run and not function.claims and len(named) == 1 and _is_a_helper(named[0], uses):
            functions[name] = replace(function, algorithm=named[0].algorithm, claims=named[0].algorithm)
    likely = [each for each in functions.values() if _is_named_as_a_search(each)]
    # What another search calls is its helper, unless it could stand by itself under its own name.
    called = {name for each in likely for name in uses[each.name] - {each.name}}
    started = {name for each in likely if each.can_run for name in uses[each.name] - {each.name}}
    searches = [
        each
        for each in likely
        if not (each.name in started and each.name in uses[each.name])
        and (each.name not in called or (each.can_run and (each.algorithm or each.name == "search")))
    ]
    if any(each.can_run for each in searches):
        searches = [each for each in searches if each.can_run or each.algorithm]
    is_helper = "heuristic" in defined and (
        not _takes_cell_and_goal(defined["heuristic"].node)
        or any(
            "heuristic" in uses[name] - {name} and "heuristic" not in _arguments(defined[name].node) for name in uses
        )
    )
    others = [each for each in functions.values() if each not in searches]
    out_of_reach = searches_beside([each.name.partition(".")[0] for each in searches], tree)
    return Contents(searches, others, is_helper, out_of_reach, is_only_a_heuristic(tree))


def adapters_in(source: bytes) -> Contents:
    """Each function of a marker's that takes a student's module and a problem."""
    tree = parsed(source) or ast.Module([], [])
    nodes = [each for each in tree.body if isinstance(each, ast.FunctionDef) and _required(each)[:1] == ["student"]]
    described = (_described(_Definition(node), tree) for node in nodes if len(_required(node)) == 2)
    return Contents([replace(each, roles=("problem",), tables=()) for each in described], [], True, [], False)


def _is_a_helper(function: Function, uses: dict[str, set[str]]) -> bool:
    return not function.can_run or function.name in uses[function.name]


def _definitions(tree: ast.Module) -> Iterator[_Definition]:
    """A class has the methods that it inherits within the file, and one that is only inherited from has none."""
    classes = {each.name: each for each in tree.body if isinstance(each, ast.ClassDef)}
    bases = {ast.unparse(base) for each in classes.values() for base in each.bases}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield _Definition(node)
        elif isinstance(node, ast.ClassDef) and (node.name not in bases or algorithm_named(node.name)):
            line = [node]
            for each in line:
                line += [classes[name] for name in map(ast.unparse, each.bases) if classes.get(name, node) not in line]
            body = [statement for each in reversed(line) for statement in each.body]
            methods = {each.name: each for each in body if isinstance(each, ast.FunctionDef)}
            fields = [ast.unparse(each.target) for each in body if isinstance(each, ast.AnnAssign) and not each.value]
            arguments = _required(methods["__init__"])[1:] if "__init__" in methods else fields
            yield from (_Definition(method, node.name, tuple(arguments)) for method in methods.values())


def _uses(definition: _Definition, defined: dict[str, _Definition]) -> set[str]:
    """The functions and methods that it may call."""
    nodes = list(ast.walk(definition.node))
    plain = {each.id for each in nodes if isinstance(each, ast.Name)}
    attributes = {each.attr for each in nodes if isinstance(each, ast.Attribute)}
    return {
        name
        for name, each in defined.items()
        if (each.node.name in attributes and each.owner in (definition.owner, *plain) if each.owner else name in plain)
    }


def _arguments(node: ast.FunctionDef) -> list[str]:
    return [each.arg for each in (*node.args.posonlyargs, *node.args.args)]


def _required(node: ast.FunctionDef) -> list[str]:
    return _arguments(node)[: len(_arguments(node)) - len(node.args.defaults)]


def _takes_cell_and_goal(node: ast.FunctionDef) -> bool:
    names = _arguments(node)
    return bool(node.args.vararg) or (len(_required(node)) <= 2 <= len(names) and not names[1].startswith("prob"))


def _is_named_as_a_search(function: Function) -> bool:
    owner, _, name = function.name.rpartition(".")
    words = words_of(name)
    unlikely = names.NOT_SEARCHES - ({"main"} if function.algorithm and function.can_run else set())
    if name.startswith("_") or unlikely.intersection(words) or "test" in words_of(owner):
        return False
    pairs = map("".join, itertools.pairwise(words))
    has_a_search_word = not names.SEARCH_WORDS.isdisjoint([*words, *pairs])
    is_hinted = function.promise or has_a_search_word or function.claims or (function.takes_items and not owner)
    return bool(function.algorithm or (function.can_run and is_hinted))


def _described(definition: _Definition, tree: ast.Module) -> Function:
    node, owner = definition.node, definition.owner
    core = core_of(node.name) or core_of(owner)  # As in `AStar.search`, the class may say what it is.
    algorithm = algorithm_named(core)
    other = "fewest-moves" if core == "ids" else next((each for word, each in OTHERS.items() if word in core), "")
    # Such as bfs_mine: the routes of that algorithm, in any order.
    mentioned = (name for name, spellings in reversed(SPELLINGS.items()) if any(each in core for each in spellings))
    claims = algorithm or ("" if other else next(mentioned, ""))
    optional = [*_arguments(node)[len(_required(node)) :], *(each.arg for each in node.args.kwonlyargs)]
    heuristic = next((name for name in optional if re.search(names.HEURISTIC, name, re.I)), "")
    required, tables = [*definition.owner_arguments, *definition.required], global_tables(owner or node.name, tree)
    roles = _roles(required, node.name, has_a_graph="world" in tables.values())
    tables = {name: role for name, role in tables.items() if role not in roles and not (role == "h" and heuristic)}
    world = next((name for name, role in zip(required, roles, strict=False) if role == "world"), "graph")
    attributes = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
    takes_items = bool(attributes & {"bonuses", "waypoints"}) if "problem" in roles else bool({*roles} & {*ITEMS})
    is_item = (isinstance(each, ast.Attribute) and each.attr in ITEMS for each in ast.walk(tree))
    asks_for_items = takes_items or any(is_item)
    takes_items |= required == ["maze"] and node.name != "search" and not algorithm and not owner
    aliases = [
        ast.unparse(each.targets[0])
        for each in tree.body
        if isinstance(each, ast.Assign) and isinstance(each.value, ast.Name) and each.value.id == definition.name
    ]
    return Function(
        definition.name,
        roles[len(definition.owner_arguments) :],
        heuristic,
        algorithm,
        "" if algorithm else other or PROMISE_OF.get(claims, ""),
        takes_items,
        (*aliases, *[node.name] * bool(owner)),
        f"{definition.name}({', '.join(_arguments(node))})",
        deepens=core == "ids" or any(word in core for word in ("deepening", "iddfs", "idastar")),
        measures_distance=any(map(_may_measure_distance, ast.walk(tree))),
        asks_for_items=takes_items and asks_for_items,
        global_size=global_size(node.name, tree) if "world" in roles and not owner else "",
        owner_roles=roles[: len(definition.owner_arguments)],
        tables=tuple(tables.items()) if "start" in roles else (),
        names_a_graph=bool(re.search(names.GRAPH, world, re.I)),
        claims=claims,
    )


def _may_measure_distance(node: ast.AST) -> bool:
    name = node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
    is_named_so = re.search(r"^f?abs$|hypot|sqrt|norm$|manhattan|euclid|^dist$|distance$", name, re.I)
    return bool(is_named_so) or isinstance(node, ast.Sub)


def _roles(required: list[str], name: str, *, has_a_graph: bool) -> tuple[str, ...]:
    """One for each argument, or none if they do not make a whole problem."""
    roles = [next((role for role, words in ROLES.items() if re.search(words, each, re.I)), "") for each in required]
    rest = [index for index, role in enumerate(roles) if role != "h"]
    if len(rest) == 1 and roles[rest[0]] != "file":
        is_a_part = re.match(
            r"node|state|cell|pos|path|route|grid|matrix|graph|came|parent|start|goal", required[rest[0]]
        )
        roles[rest[0]] = "problem" if name == "search" or not is_a_part else ""
    rest = [index for index in rest if roles[index] not in (*ITEMS, "costs")]
    if len(rest) == 3 and roles[rest[0]] == "world" and not re.search(names.NO_ENDS, " ".join(required[1:]), re.I):
        is_turned = [roles[index] for index in rest[1:]] == ["goal", "start"]
        roles[rest[1]], roles[rest[2]] = ("goal", "start") if is_turned else ("start", "goal")
    given = {*roles, *["world"] * has_a_graph}
    is_whole = {"world", "start", "goal"} <= given or {*roles} in ({"problem"}, {"problem", "h"}, {"file"})
    return tuple(roles) if is_whole and "" not in roles and len({*roles}) == len(roles) else ()
