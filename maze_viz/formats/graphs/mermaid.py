"""Mermaid's flowcharts, such as `A -->|3| B`. A label is a node's name or an edge's cost."""

import html
import itertools
import re

from maze_viz.formats.graphs.attributed import Link, fill
from maze_viz.formats.graphs.spelling import Spelling
from maze_viz.formats.graphs.text import lines_of
from maze_viz.formats.source import Line, Source
from maze_viz.text import quoted
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import Graph, check_graph_size

_OPENING = r"(?:(?:graph|flowchart)\s+(?:TB|TD|BT|LR|RL)\b|flowchart$)\s*;?"
_STATEMENT = re.compile(r'(?:"[^"]*"|\[[^\]]*\]|[^;])+')
_ONLY_LOOKS = re.compile(r"(?:subgraph|direction|style|classDef|class|linkStyle|click)\s+[\w\"].*|end|acc\w+\s*:.*")
_NODE = re.compile(
    r'\s*(\w+(?:[-.]\w+)*)\s*(?:[(\[{>][(\[{/\\]*("[^"]*"|(?:[^()\[\]{}])*?)[/\\]?[)\]}]+)?(?::::[\w-]+)?\s*(&)?'
)
_TEXT = r'"[^"]*"|[^->=.|][^|]*?'
_LINK = re.compile(
    r"\s*(?P<back><)?(?:(?P<hidden>~~~+)|(?:--+|==+|-\.+-)(?P<head>>|(?<=[-=])[xo](?=[\s|]))|---+|===+|-\.+-"
    rf"|(?:--|==|-\.)\s*(?P<inside>{_TEXT})\s*(?:--+|==+|\.+-)(?P<late_head>>)?)"
    r"\s*(?:\|(?P<label>[^|]*)\|)?"
)


def declares(source: Source) -> bool:
    return source.find(_OPENING + ".*") is not None


def read(source: Source) -> Graph:
    nodes: dict[str, dict[str, str]] = {}
    links: list[Link] = []
    for line in _body(source):
        for statement in map(str.strip, _STATEMENT.findall(line.text.partition("%%")[0])):
            if statement and not _ONLY_LOOKS.fullmatch(statement):
                links += _read_chain(Line(line.number, statement), nodes)
                check_graph_size(len(nodes), len(links) // 2)
    builder = GraphBuilder(Spelling(source, case_counts=True))
    fill(builder, nodes, links, source)
    return builder.build(pair_up=True)


def _body(source: Source) -> list[Line]:
    """The chart may stand in a Markdown fence, or under front matter."""
    lines = lines_of(source)
    first = source.find(_OPENING + ".*")
    if first is None:
        raise (lines[0] if lines else Line(1, "")).error("a flowchart begins with a line such as 'graph LR'")
    stop = next((index for index in range(first, len(lines)) if lines[index].text.lstrip().startswith("```")), None)
    outside = [*lines[:first], *(lines[stop:] if stop else ())]
    source.skip([line for line in outside if not line.text.lstrip().startswith(("```", "%%", "---", "title:"))])
    opening = Line(lines[first].number, re.sub(_OPENING, "", lines[first].text.strip(), count=1, flags=re.I))
    return [opening, *lines[first + 1 : stop]]


def _read_chain(line: Line, nodes: dict[str, dict[str, str]]) -> list[Link]:
    """Groups of nodes such as `A & B`, with links between them."""
    text, place = line.text, 0
    groups: list[list[str]] = [[]]
    arrows: list[re.Match[str]] = []
    while node := _NODE.match(text, place):
        groups[-1].append(node[1])
        nodes.setdefault(node[1], {}).update({"label": _plain(node[2])} if node[2] is not None else {})
        place = node.end()
        if not node[3]:
            if not (arrow := _LINK.match(text, place)):
                break
            arrows.append(arrow)
            groups.append([])
            place = arrow.end()
    if place < len(text) or not groups[-1]:
        raise line.error(f"{quoted(text)} is not understood; write an edge as 'A -->|3| B'")
    links = []
    for arrow, (sources, targets) in zip(arrows, itertools.pairwise(groups), strict=True):
        two_way = bool(arrow["back"]) or not (arrow["head"] or arrow["late_head"])
        label = {"label": _plain(arrow["label"] or arrow["inside"] or "")}
        pairs = () if arrow["hidden"] else itertools.product(sources, targets)
        links += [Link(source, target, two_way, label, line.number) for source, target in pairs]
    return links


def _plain(label: str) -> str:
    return html.unescape(re.sub(r"(?i)<br\s*/?>|\\n", "\n", label.strip().strip('"`'))).strip()
