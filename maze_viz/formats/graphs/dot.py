"""Graphviz's DOT, read as Graphviz draws it."""

import html
import itertools
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.attributed import Link, fill
from maze_viz.formats.graphs.costs import is_cost_word
from maze_viz.formats.graphs.dot_grammar import parse
from maze_viz.formats.graphs.spelling import Spelling
from maze_viz.formats.graphs.text import beginning, whole_text
from maze_viz.formats.source import Source
from maze_viz.text import printable
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import Graph, check_graph_size
from maze_viz.worlds.graph.values import is_number, written

if TYPE_CHECKING:
    from lark import Token, Tree

_OPENING = re.compile(r'^\s*(?:strict\s+)?(?:di)?graph\s*(?:"[^"\n]*"|[\w.]*)\s*\{', re.I | re.M)
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*"|/\*.*?\*/|(?://|#)[^\n]*', re.S)
_ESCAPE = re.compile(r"\\(.)", re.S)
_LABELS = ("label", "xlabel", "headlabel", "taillabel")
_DEEPEST = 100

Attributes = dict[str, str]


def declares(source: Source) -> bool:
    return _OPENING.search(_STRING_OR_COMMENT.sub(" ", beginning(source))) is not None


def read(source: Source) -> Graph:
    text = whole_text(source)
    bare = _STRING_OR_COMMENT.sub("", text)
    check_graph_size(0, (bare.count("->") + bare.count(" -- ")) // 2)  # A refusal should not wait for the parser.
    if max(itertools.accumulate(1 if brace == "{" else -1 for brace in re.findall("[{}]", bare)), default=0) > _DEEPEST:
        raise MazeError(f"the braces are nested past the limit of {_DEEPEST} levels")
    strict, kind, _, statements = parse(text).children
    reader = _Reader(is_directed=str(kind).lower() == "digraph", is_strict=strict is not None)
    reader.read_block(statements, top := _Block())
    links = [link for edge in reader.edges.values() if (link := _as_drawn(edge, reader.is_directed))]
    links = _without_start_arrow(reader.nodes, links)
    if any("weight" in link.attributes for link in links) and not any(
        is_number(link.attributes["label"]) for link in links
    ):
        links = [link._replace(attributes={"weight": "1", **link.attributes}) for link in links]  # Graphviz's default.
    linked = {node for link in links for node in link[:2]}
    nodes = {
        node: {key: _drawn_text(value, node) for key, value in attributes.items()}
        for node, attributes in reader.nodes.items()
        if node in linked or not _is_invisible(attributes)
    }
    builder = GraphBuilder(Spelling(source, case_counts=True))
    fill(builder, nodes, links, source)
    return replace(builder.build(pair_up=True), title=printable(_drawn_text(top.defaults["graph"].get("label", ""))))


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


@dataclass
class _Block:
    """The graph or a subgraph. One with a name can be opened again, and then goes on where it stopped."""

    outer: "_Block | None" = None
    defaults: dict[str, Attributes] = field(default_factory=lambda: {"node": {}, "edge": {}, "graph": {}})
    nodes: dict[str, None] = field(default_factory=dict)
    inner: dict[str, "_Block"] = field(default_factory=dict)

    def defaults_for(self, kind: str) -> Attributes:
        return (self.outer.defaults_for(kind) if self.outer else {}) | self.defaults[kind]

    def add(self, node: str) -> None:
        self.nodes[node] = None
        if self.outer:
            self.outer.add(node)


class _Reader:
    def __init__(self, *, is_directed: bool, is_strict: bool) -> None:
        self.is_directed, self._is_strict = is_directed, is_strict
        self.nodes: dict[str, Attributes] = {}
        self.edges: dict[object, Link] = {}

    def read_block(self, statements: Any, block: _Block) -> None:
        for statement in statements.children:
            if statement.data == "setting":
                block.defaults["graph"] |= _attributes([statement])
            elif statement.data == "defaults":
                kind, *settings = statement.children
                block.defaults[kind.lower()] |= _attributes(settings)
            else:
                *chain, settings = statement.children
                self._read_chain(chain, _attributes(settings.children), block)

    def _read_chain(self, chain: list[Any], attributes: Attributes, block: _Block) -> None:
        """Nodes or subgraphs, with any arrows between them."""
        groups = [self._nodes_of(each, block) for each in chain[::2]]
        for node in groups[0] if len(chain) == 1 and chain[0].data == "nodes" else ():
            self.nodes[node] |= attributes
        for arrow, (sources, targets) in zip(chain[1::2], itertools.pairwise(groups), strict=True):
            if (arrow == "->") != self.is_directed:
                kind, wanted = ("digraph", "->") if self.is_directed else ("graph", "--")
                raise MazeError(f"line {arrow.line}, column {arrow.column}: an edge of a {kind} is written {wanted}")
            for ends in itertools.product(sources, targets):
                # A strict graph has one edge for each pair, and a later statement changes that edge.
                key = (ends if self.is_directed else frozenset(ends)) if self._is_strict else len(self.edges)
                edge = self.edges.get(key) or Link(*ends, False, block.defaults_for("edge"), arrow.line)
                self.edges[key] = edge._replace(attributes={**edge.attributes, **attributes})
                check_graph_size(0, len(self.edges) // 2)

    def _nodes_of(self, group: Any, block: _Block) -> dict[str, None]:
        if group.data == "subgraph":
            name, statements = group.children
            inner = block.inner.setdefault(_text(name), _Block(block)) if name else _Block(block)
            self.read_block(statements, inner)
            return inner.nodes
        nodes = dict.fromkeys(map(_text, group.children))
        for node in nodes:
            self.nodes.setdefault(node, block.defaults_for("node"))
            block.add(node)
        check_graph_size(len(self.nodes), 0)
        return nodes


def _as_drawn(edge: Link, is_directed: bool) -> Link | None:
    attributes = edge.attributes
    if _is_invisible(attributes) or re.fullmatch(r"0+(\.0*)?", attributes.get("penwidth", "")):
        return None
    direction = attributes.get("dir", "")
    direction = direction if direction in ("forward", "back", "both", "none") else "forward" if is_directed else "none"
    costs = {key: value for key, value in attributes.items() if is_cost_word(key)}
    label = next((_drawn_text(attributes[key]) for key in _LABELS if attributes.get(key)), "")
    return edge._replace(attributes=costs | {"label": label}).as_drawn(
        has_head=direction in ("forward", "both") and attributes.get("arrowhead") != "none",
        has_tail=direction in ("back", "both") and attributes.get("arrowtail") != "none",
    )


def _without_start_arrow(nodes: dict[str, Attributes], links: list[Link]) -> list[Link]:
    """An arrow that comes from nowhere marks the start, as in a drawing of an automaton."""
    ends = Counter(node for link in links for node in link[:2])

    def is_from_nowhere(link: Link) -> bool:
        node = nodes[link.source]
        is_blank = _is_invisible(node) or node.get("shape") == "point" or not node.get("label", link.source).strip()
        return (
            is_blank
            and ends[link.source] == 1
            and not link.two_way
            and link.attributes["label"].lower() in ("", "start")
        )

    arrows = list(filter(is_from_nowhere, links))
    if len(arrows) != 1:
        return links
    del nodes[arrows[0].source]
    nodes[arrows[0].target]["start"] = "true"
    return [link for link in links if link is not arrows[0]]


def _is_invisible(attributes: Any) -> bool:
    return "invis" in attributes.get("style", "") or attributes.get("color") in ("invis", "transparent", "none")


def _attributes(settings: "list[Tree[Token]]") -> Attributes:
    return {_text(key): _text(value) if value else "true" for key, value in (each.children for each in settings)}


def _text(identifier: Any) -> str:
    """Without its quotes or its HTML. Quoted strings may be joined with +."""
    if not isinstance(identifier, str):
        parts = identifier.children
        return _text(parts[0]) if identifier.data == "with_port" else "".join(map(_text, parts))
    text = str(identifier)
    if text.startswith("<"):
        return html.unescape(re.sub(r"<[^<>]*>", "", re.sub(r"(?i)<br\b[^<>]*>|</td>", "\n", text[1:-1]))).strip()
    if not text.startswith('"'):
        return text
    escapes = {"\n": "", '"': '"', "\\": "\\"}
    return _ESCAPE.sub(lambda found: escapes.get(found[1], found[0]), text[1:-1])


def _drawn_text(text: str, node: str = "") -> str:
    """With its line breaks, and with a node's name for \\N."""
    return re.sub(r"\\[nlr]", "\n", text).replace("\\N", node).strip()


def _quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", printable(text)) + '"'
