"""A graph whose nodes and edges have named attributes, as in DOT, Mermaid, GraphML, GML and node-link JSON."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.costs import NO_COSTS, choose_costs, holds_a_number, is_cost_word, without_units
from maze_viz.formats.source import Source
from maze_viz.text import quoted
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import tidy_name
from maze_viz.worlds.graph.values import LONGEST_NAME, is_number, number_from

Attributes = Mapping[str, str]

_H_KEYS = ("h", "heuristic", "h_value", "hvalue", "heuristic_value", "estimate")
_NUMBER = r"(\d+(?:\.\d+)?|inf|∞)"
_WITH_H = re.compile(rf"(?is)(.*?)[\s,:(\[|]*\b(?:h|heuristic)(?:\([^()]*\))?\s*[=:]\s*{_NUMBER}[\s)\]]*")
_WITH_NUMBER = re.compile(rf"()\s*[\n(\[:|]\s*{_NUMBER}[\s)\]]*")
_NOT_COSTS = ("id", "key", "name", "label", "oneway", "directed", "bidirectional")


class Link(NamedTuple):
    source: str
    target: str
    two_way: bool
    attributes: Attributes
    line: int = 0  # If it is known.

    @property
    def arcs(self) -> list[tuple[str, str]]:
        return [(self.source, self.target), (self.target, self.source)][: 1 + self.two_way]

    def as_drawn(self, *, has_head: bool, has_tail: bool) -> "Link":
        """An edge leads where its arrow points. With no arrow, or two, it is two-way."""
        source, target = (self.target, self.source) if has_tail and not has_head else (self.source, self.target)
        return self._replace(source=source, target=target, two_way=has_head == has_tail)


def fill(builder: GraphBuilder, nodes: Mapping[str, Attributes], links: Sequence[Link], source: Source) -> None:
    """`nodes` has each node's attributes by its identifier, which the links use."""
    labels = {node: _name_and_h(node, attributes) for node, attributes in nodes.items()}
    uses = Counter(name for name, _ in labels.values())
    # Two nodes with one label, or with none, can be told apart only by their identifiers.
    is_usable = {name: count == 1 and 0 < len(name) <= LONGEST_NAME for name, count in uses.items()}
    kept = {node for node, (name, _) in labels.items() if not is_usable[name]}
    names = {node: name if is_usable[name] and name not in kept else node for node, (name, _) in labels.items()}
    costs = _costs(links, source)
    costed = {arc for link, cost in zip(links, costs, strict=True) if cost for arc in link.arcs}
    for link, cost in zip(links, costs, strict=True):
        with builder.at(_place(link)):
            if cost or not costed:
                builder.edge(names[link.source], names[link.target], cost or 1, two_way=link.two_way)
            elif not costed.issuperset(link.arcs):  # Or it is a route, drawn over the edges to show it.
                raise MazeError("this edge has no cost, and others have; give it one")
    for node, attributes in nodes.items():
        with builder.at(f"the node {quoted(names[node])}"):
            _add_node(builder, builder.node(names[node]), attributes, labels[node][1])


def _name_and_h(node: str, attributes: Attributes) -> tuple[str, str]:
    """A label may show h under or beside the name, as in 'A h=5' or 'A (5)'."""
    label = attributes.get("label", attributes.get("name", node)).strip("{}")  # As round a record in DOT.
    after_name = label.startswith(node) and _WITH_NUMBER.fullmatch(label, len(node))
    found = _WITH_H.fullmatch(label) or after_name
    beside = re.fullmatch(rf"(?i)\W*(?:h\b[^=:]*[=:])?\s*{_NUMBER}\W*", attributes.get("xlabel", ""))
    h = found[2] if found else beside[1] if beside else ""
    return tidy_name(found[1] or node if found else label), h


def _add_node(builder: GraphBuilder, name: str, attributes: Attributes, h_in_label: str) -> None:
    if h := next((attributes[key] for key in _H_KEYS if attributes.get(key)), h_in_label):
        builder.h(name, h)
    if attributes.get("pos"):
        x, y, *_ = [*attributes["pos"].strip("!()[] ").split(","), ""]
        builder.position(name, x, -number_from("y", y))  # In these programs, y grows upward.
    elif attributes.get("x") and attributes.get("y"):
        builder.position(name, attributes["x"], attributes["y"])
    if attributes.get("start", "").lower() in ("true", "1"):
        builder.start(name)
    if attributes.get("goal", "").lower() in ("true", "1"):
        builder.goal(name)


def _costs(links: Sequence[Link], source: Source) -> list[str]:
    """What is drawn wins: an edge costs its label if that is a number, and otherwise an attribute such as `weight`."""
    keys = dict.fromkeys(key for link in links for key in link.attributes)
    columns = {key: [link.attributes.get(key, "") for link in links] for key in keys}
    given = [[value for key, value in link.attributes.items() if value and is_cost_word(key)] for link in links]
    # Edges may name their one cost differently.
    if all(len(each) < 2 for each in given) and not source.hints.cost_from:
        columns["cost"] = ["".join(each) for each in given]
    blanks = [""] * len(links)
    labels = blanks if source.hints.cost_from else without_units(columns.get("label", blanks))
    others = {key: values for key, values in columns.items() if source.hints.cost_from or key not in _NOT_COSTS}
    key = None if all(map(is_number, labels)) else choose_costs(others, source)
    values = without_units(columns[key]) if key else blanks
    costs = [label if is_number(label) else value for label, value in zip(labels, values, strict=True)]
    is_weighted = any(costs)
    for link, label, cost in zip(links, labels, costs, strict=True):
        # Where no edge has a cost, words such as 'left' only name the moves.
        if label and not cost and (is_weighted or holds_a_number(label)):
            raise MazeError(
                f"{_place(link)}: the label {quoted(label)} is not a cost; write a number, with the same unit on every"
                f" edge, or give --cost-from {NO_COSTS} to let every edge cost 1"
            )
    return costs


def _place(link: Link) -> str:
    return f"line {link.line}" if link.line else f"the edge from {quoted(link.source)} to {quoted(link.target)}"
