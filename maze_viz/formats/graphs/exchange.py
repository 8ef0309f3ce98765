"""The formats in which graph programs exchange graphs: GraphML, GML and node-link JSON. networkx parses them."""

import re
import warnings
from collections.abc import Callable, Mapping
from typing import Any
from xml.etree import ElementTree

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.attributed import Link, fill
from maze_viz.formats.graphs.blocks.edge_list import end_named
from maze_viz.formats.graphs.costs import is_cost_word
from maze_viz.formats.graphs.direction import is_about_direction, is_two_way_under
from maze_viz.formats.graphs.text import beginning, whole_text
from maze_viz.formats.source import Source
from maze_viz.text import printable
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import Graph, check_graph_size

_DIRECTED = ("directed", "isDirect")
_ARROWS = ("targetarrow", "sourcearrow")
_DRAWN = {"graphics": ("x", "y", "sourceArrow", "targetArrow"), "LabelGraphics": ("text",), "position": ("x", "y")}


def declares_graphml(source: Source) -> bool:
    return "<graphml" in beginning(source)


def declares_gml(source: Source) -> bool:
    text = beginning(source)
    return bool(re.search(r"^\s*graph\s*\[", text, re.M) and re.search(r"\b(node|edge)\s*\[", text))


def read_graphml(source: Source) -> Graph:
    text = re.sub(r"^\s*<\?xml.*?\?>", "", whole_text(source))  # It names an encoding that the text no longer has.
    if text.count("<graph ") + text.count("<graph>") > 1:
        raise MazeError("this file holds several graphs, or one within another; keep one")
    network = _parsed("GraphML", lambda nx: _parse_graphml(nx, text))
    return _graph(network, source, is_stated="edgedefault" in text)


def _parse_graphml(networkx: Any, text: str) -> Any:
    """networkx passes over an edge's own XML attributes, such as weight="3", and over arrows that differ by edge."""
    root, extras = ElementTree.fromstring(text), []
    graph, edges = root.find("{*}graph"), root.findall(".//{*}edge")
    usual = "true" if graph is not None and graph.get("edgedefault") == "directed" else "false"
    is_mixed = any(key in edge.attrib for edge in edges for key in _DIRECTED)
    if is_mixed and graph is not None:
        graph.set("edgedefault", "directed")
    for index, edge in enumerate(edges):
        own = {key: value for key, value in edge.items() if is_cost_word(key) or key == "label"}
        if (arrows := edge.find(".//{*}Arrows")) is not None:
            own |= {f"{end}arrow": shape for end, shape in arrows.items()}
        elif is_mixed:
            is_directed = next((edge.attrib.pop(key) for key in _DIRECTED if key in edge.attrib), usual) == "true"
            own["targetarrow"] = "standard" if is_directed else "none"
        extras.append(own)
        edge.set("id", str(index))
    if not root.tag.startswith("{"):
        root.set("xmlns", "http://graphml.graphdrawing.org/xmlns")
    network = networkx.parse_graphml(ElementTree.tostring(root, "unicode"), force_multigraph=True)
    for *_, index, values in network.edges(keys=True, data=True):
        values.update(extras[index])
    return network


def read_gml(source: Source) -> Graph:
    # networkx takes two edges between the same nodes only from a multigraph, and no letters but ASCII.
    text = re.sub(r"(\bgraph\s*\[)", r"\1 multigraph 1 ", re.sub(r"\bmultigraph\s+\d", "", whole_text(source)), count=1)
    text = text.encode("ascii", "xmlcharrefreplace").decode()
    return _graph(_parsed("GML", lambda nx: nx.parse_gml(text, label=None)), source, is_stated=True)


def add_node_link(builder: GraphBuilder, nodes: list[Any], links: list[Any], source: Source) -> bool:
    """Returns whether the links say which of them are two-way.

    A link names its nodes, or as in D3 gives their places in the list.
    """
    nodes = list(map(_flat, nodes))
    links = [{_usual_name(key): each[key] for key in each} for each in map(_flat, links)]
    keys = [key for key in ("id", "name", "key", "label") if all(key in node for node in nodes)]
    key = next((key for key in keys if not links or links[0].get("source") in [node[key] for node in nodes]), "")
    data = {"directed": True, "multigraph": True, "nodes": nodes, "edges": links}
    network = _parsed("node-link JSON", lambda nx: nx.node_link_graph(data, name=key, key="", edges="edges"))
    records, edges = _parts(network)
    heading = next((key for edge in edges for key in edge.attributes if is_about_direction(key)), None)
    if heading:
        said = [is_two_way_under(heading, edge.attributes.get(heading, "")) for edge in edges]
        edges = [edge._replace(two_way=two_way) for edge, two_way in zip(edges, said, strict=True)]
    fill(builder, records, edges, source)
    return heading is not None


def _parsed(name: str, parse: Callable[[Any], Any]) -> Any:
    import networkx

    try:
        with warnings.catch_warnings(action="ignore"):  # It remarks on ports and on untyped keys.
            return parse(networkx)
    except Exception as error:  # A damaged file fails in XML, in networkx or in a conversion, each in its own way.
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise MazeError(f"this cannot be read as {name}: {printable(cause)[:150]}") from error


def _graph(network: Any, source: Source, *, is_stated: bool) -> Graph:
    builder = GraphBuilder()
    nodes, links = _parts(network)
    # yEd calls every graph directed, and draws what it means.
    if network.is_directed() and any(key in link.attributes for link in links for key in _ARROWS):
        arrows = [[link.attributes.get(key, "none") != "none" for key in _ARROWS] for link in links]
        links = [link.as_drawn(has_head=head, has_tail=tail) for link, (head, tail) in zip(links, arrows, strict=True)]
    fill(builder, nodes, links, source)
    return builder.build_list(network.is_directed() if is_stated else source.hints.directed)


def _parts(network: Any) -> tuple[dict[str, dict[str, str]], list[Link]]:
    """Each node's edges come in the file's order, and so each two-way edge comes from both its ends."""
    check_graph_size(len(network), network.number_of_edges() // 2)
    node_default, edge_default = (network.graph.get(key, {}) for key in ("node_default", "edge_default"))
    nodes = {str(node): _as_text(node_default, values) for node, values in network.nodes(data=True)}
    links = [
        Link(str(node), str(child), False, _as_text(edge_default, values))
        for node, children in network.adjacency()
        for child, edges in children.items()
        for values in edges.values()
    ]
    return nodes, links


def _as_text(defaults: Any, values: Mapping[Any, Any]) -> dict[str, str]:
    merged = {**(defaults if isinstance(defaults, Mapping) else {}), **_flat(values)}
    return {str(key).lower(): str(value) for key, value in merged.items() if value is not None}


def _flat(record: Mapping[Any, Any]) -> dict[Any, Any]:
    """Many programs keep a record's values one level down. Of GML's `graphics`, only a few are not about looks."""
    inner: dict[Any, Any] = {}
    for name, table in record.items():
        if isinstance(table, Mapping):
            inner |= {
                "label" if key == "text" else key: value
                for key, value in table.items()
                if str(name).lower() in ("data", "attributes", "properties", "metadata") or key in _DRAWN.get(name, ())
            }
    return inner | {name: value for name, value in record.items() if not isinstance(value, Mapping)}


def _usual_name(key: object) -> object:
    """'source' or 'target' for any name of an edge's end."""
    return {"from": "source", "to": "target"}.get(end_named(str(key)) or "", key)
