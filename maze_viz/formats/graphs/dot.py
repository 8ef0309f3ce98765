"""Graphviz's DOT. pydot parses it, and leaves the quotes, the defaults and the order of the statements to us."""

import itertools
import re
import threading
import warnings
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.text import beginning, whole_text
from maze_viz.formats.source import Source
from maze_viz.graphs.builder import GraphBuilder
from maze_viz.graphs.model import Graph, check_graph_size
from maze_viz.graphs.values import is_number, number_from, written
from maze_viz.text import printable, quoted

_OPENING = re.compile(r'^\s*(?:strict\s+)?(?:di)?graph\s*(?:"[^"\n]*"|[\w.]*)\s*\{', re.I | re.M)
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*"|/\*.*?\*/|(?://|#)[^\n]*', re.S)
_NOT_COSTS = ("cost", "distance", "length", "len", "xlabel", "headlabel", "taillabel")
_DEEPEST = 6  # pydot's time doubles with each level of braces.
_PARSING = threading.Lock()  # Its parser is not safe on two threads.

Attributes = dict[str, str]


def recognise(source: Source) -> bool:
    return _OPENING.search(_STRING_OR_COMMENT.sub(" ", beginning(source))) is not None


def read(source: Source) -> Graph:
    top, *others = _parse(whole_text(source))
    reader = _Reader(directed=top["type"] == "digraph")
    if others:
        reader.builder.warn(f"only the first of {len(others) + 1} graphs is read")
    reader.read_block(top, {"node": {}, "edge": {}})
    return replace(reader.graph(), title=printable(_attributes(top).get("label", "")))


def write(graph: Graph) -> bytes:
    """If any edge is one-way, a two-way one is written as two, which every reader understands."""
    directed = not graph.is_undirected
    lines = [f"label={_quoted(graph.title)}"] if graph.title else []
    for name in graph.nodes:
        attributes = {"h": written(graph.h[name])} if name in graph.h else {}
        if name in graph.positions:
            attributes["pos"] = f"{written(graph.positions[name][0])},{written(-graph.positions[name][1])}!"
        attributes |= {"start": "true", "style": "bold"} if name == graph.start else {}
        attributes |= {"goal": "true", "peripheries": "2"} if name in graph.goals else {}
        listing = ", ".join(f'{key}="{value}"' for key, value in attributes.items())
        lines.append(_quoted(name) + f" [{listing}]" * bool(listing))
    for edge in graph.edges:
        for ends in edge.arcs if directed else edge.arcs[:1]:
            lines.append(f'{(" -> " if directed else " -- ").join(map(_quoted, ends))} [label="{written(edge.cost)}"]')
    body = "".join(f"  {line};\n" for line in ["rankdir=LR", *lines])
    return f"{'digraph' if directed else 'graph'} {{\n{body}}}\n".encode()


def _parse(text: str) -> list[dict[str, Any]]:
    bare = _STRING_OR_COMMENT.sub("", text)
    check_graph_size(0, (bare.count("->") + bare.count(" -- ")) // 2)  # A refusal should not wait for the parser.
    if max(itertools.accumulate(1 if brace == "{" else -1 for brace in re.findall("[{}]", bare)), default=0) > _DEEPEST:
        raise MazeError(f"the braces are nested past the limit of {_DEEPEST} levels")
    with _PARSING, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pydot uses names that pyparsing has deprecated.
        import pyparsing
        from pydot.dot_parser import GraphParser

        try:
            return [graph.obj_dict for graph in GraphParser.parser.parse_string(text, parse_all=True)]
        except pyparsing.ParseBaseException as error:
            place = f"line {error.lineno}, column {error.column}"
            raise MazeError(f"{place}: pydot cannot read this as DOT: {quoted(error.line.strip())}") from None
        except (TypeError, RecursionError) as error:
            raise MazeError(f"pydot cannot read this file: {printable(str(error))[:100]}") from None


class _Reader:
    def __init__(self, directed: bool) -> None:
        self.builder, self._directed = GraphBuilder(), directed
        self._nodes: dict[str, Attributes] = {}
        self._said: set[str] = set()

    def graph(self) -> Graph:
        for name, attributes in self._nodes.items():
            with self.builder.at(f"the node {quoted(name)}"):
                if attributes.get("h"):
                    self.builder.h(name, attributes["h"])
                if attributes.get("pos"):
                    x, _, y = attributes["pos"].strip("!()[] ").partition(",")
                    self.builder.position(name, x, -number_from("y", y.partition(",")[0]))  # In DOT, y grows upward.
                if attributes.get("start", "").lower() == "true":
                    self.builder.start(name)
                if attributes.get("goal", "").lower() == "true":
                    self.builder.goal(name)
        return self.builder.build(pair_up=True)

    def read_block(self, block: Mapping[str, Any], outer: dict[str, Attributes]) -> list[str]:
        """Returns the nodes that it names. Defaults hold from their statement to the end of their block."""
        defaults, named = dict(outer), []
        groups = (group for kind in ("nodes", "edges", "subgraphs") for group in block[kind].values())
        for statement in sorted(itertools.chain(*groups), key=lambda each: each["sequence"]):
            if statement["type"] == "edge":
                named += self._read_edge(statement, defaults)
            elif statement["type"] != "node":
                named += self.read_block(statement, defaults)
            elif (keyword := statement["name"].lower()) in defaults:
                defaults[keyword] = defaults[keyword] | _attributes(statement)
            elif keyword != "graph":
                named.append(name := self._node(statement["name"], defaults))
                self._nodes[name] |= _attributes(statement)
        return list(dict.fromkeys(named))

    def _node(self, identifier: str, defaults: dict[str, Attributes]) -> str:
        without_port = re.match(r'"(?:[^"\\]|\\.)*"|<.*>|[^:]*', identifier, re.S)
        assert without_port is not None, "the last choice matches any text"
        name = self.builder.node(_unquoted(without_port[0]))
        self._nodes.setdefault(name, dict(defaults["node"]))
        return name

    def _read_edge(self, statement: Mapping[str, Any], defaults: dict[str, Attributes]) -> list[str]:
        sources, targets = (
            [self._node(end, defaults)] if isinstance(end, str) else self.read_block(end, defaults)
            for end in statement["points"]
        )
        attributes = defaults["edge"] | _attributes(statement)
        label, arrows = attributes.get("label", ""), attributes.get("dir", "forward")
        cost = label if is_number(label) else attributes.get("weight", "1")
        for source, target in itertools.product(sources, targets):
            with self.builder.at(f"the edge from {quoted(source)} to {quoted(target)}"):
                if not is_number(label) and re.search(r"\d", label) and "weight" not in attributes:
                    self._warn_once("label", f"the label {quoted(label)} is no plain number, so such edges cost 1")
                unread = [key for key in _NOT_COSTS if is_number(attributes.get(key, ""))]
                if unread and not is_number(label) and "weight" not in attributes:
                    self._warn_once("cost", f"{unread[0]} is not read, so such edges cost 1; use label or weight")
                if self._directed and arrows != "forward":
                    meaning = "read as written" if arrows == "back" else "read as two-way"
                    self._warn_once(arrows, f"edges with dir={printable(arrows)} are {meaning}")
                self.builder.edge(source, target, cost, two_way=not self._directed or arrows not in ("forward", "back"))
        return sources + targets

    def _warn_once(self, kind: str, message: str) -> None:
        if kind not in self._said:
            self._said.add(kind)
            self.builder.warn(message)


def _attributes(statement: Mapping[str, Any]) -> Attributes:
    return {_unquoted(key): _unquoted(str(value)) for key, value in statement["attributes"].items()}


def _quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", printable(text)) + '"'


def _unquoted(text: str) -> str:
    if text.startswith("<"):
        return re.sub(r"<[^<>]*>", "", text[1:-1]).strip()
    escapes = {"n": " ", "l": " ", "r": " ", '"': '"', "\\": "\\"}
    return (
        re.sub(r"\\(.)", lambda found: escapes.get(found[1], found[0]), text[1:-1]).strip()
        if text.startswith('"')
        else text
    )
