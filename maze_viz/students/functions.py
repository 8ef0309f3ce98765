"""Finding the searches in a student's file, and what each takes. The file is only parsed here."""

import ast
import itertools
import re
import warnings
from dataclasses import dataclass
from typing import NamedTuple

from maze_viz.students.names import (
    FILLERS,
    ITEMS,
    NOT_SEARCHES,
    OTHERS,
    PROMISE_OF,
    ROLES,
    SEARCH_WORDS,
    SPELLINGS,
    words_of,
)
from maze_viz.students.usage import global_size, is_only_a_heuristic, searches_beside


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
        with warnings.catch_warnings(action="ignore"):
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
    out_of_reach = searches_beside([each.name for each in searches], tree)
    return Contents(searches, others, is_helper, out_of_reach, is_only_a_heuristic(tree))


def _arguments(node: ast.FunctionDef) -> list[str]:
    return [each.arg for each in (*node.args.posonlyargs, *node.args.args)]


def _required(node: ast.FunctionDef) -> list[str]:
    return _arguments(node)[: len(_arguments(node)) - len(node.args.defaults)]


def _takes_cell_and_goal(node: ast.FunctionDef) -> bool:
    names = _arguments(node)
    return bool(node.args.vararg) or (len(_required(node)) <= 2 <= len(names) and not names[1].startswith("prob"))


def _is_named_as_a_search(function: Function) -> bool:
    words = words_of(function.name)
    if function.name.startswith("_") or NOT_SEARCHES.intersection(words):
        return False
    pairs = map("".join, itertools.pairwise(words))
    has_a_search_word = not SEARCH_WORDS.isdisjoint([*words, *pairs])
    mentions_one = any(spelling in "".join(words) for spellings in SPELLINGS.values() for spelling in spellings)
    return bool(
        function.algorithm
        or (function.roles and (function.promise or has_a_search_word or mentions_one or function.takes_items))
    )


def _described(node: ast.FunctionDef, tree: ast.Module) -> Function:
    core = "".join(word for word in words_of(node.name) if word not in FILLERS)
    algorithm = next((name for name, spellings in SPELLINGS.items() if core in spellings), "")
    promise = (
        ""
        if algorithm
        else "fewest-moves"
        if core == "ids"
        else next((each for word, each in OTHERS.items() if word in core), "")
    )
    if not (algorithm or promise):  # Such as bfs_v2 or dfs_stack: the routes of that algorithm, in any order.
        mentioned = (name for name, spellings in reversed(SPELLINGS.items()) if any(each in core for each in spellings))
        promise = PROMISE_OF.get(next(mentioned, ""), "")
    keywords = [*_arguments(node)[1:], *(each.arg for each in node.args.kwonlyargs)]
    heuristic = next((name for name in keywords if re.fullmatch(r"h|h_?f(n|unc)?|.*heur.*", name, re.I)), "")
    roles = _roles(
        [name for name in _required(node) if name != heuristic], node.name, has_heuristic=heuristic in _required(node)
    )
    attributes = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
    takes_items = bool(attributes & {"bonuses", "waypoints"}) if roles == ("problem",) else bool({*roles} & {*ITEMS})
    is_item = (isinstance(each, ast.Attribute) and each.attr in ITEMS for each in ast.walk(tree))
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
        global_size=global_size(node.name, tree) if "grid" in roles else "",
    )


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
        next((role for role, words in ROLES.items() if re.search(words, each, re.I)), "") for each in required
    )
    if len(required) == 3 and roles[0] == "grid" and not {*roles} & {*ITEMS}:
        roles = "grid", *(("goal", "start") if roles[1:] == ("goal", "start") else ("start", "goal"))
    is_complete = {"grid", "start", "goal"} <= {*roles} and "" not in roles and len({*roles}) == len(roles)
    return roles if is_complete and not has_heuristic else ()
