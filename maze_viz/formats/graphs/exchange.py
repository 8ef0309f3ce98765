"""The formats in which graph programs exchange graphs: GraphML, GML and node-link JSON. networkx parses them."""

import re
import warnings
from collections.abc import Callable, Mapping
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.attributed import Link, fill
from maze_viz.formats.graphs.direction import is_about_direction, is_two_way_under
from maze_viz.formats.graphs.text import beginning, whole_text
from maze_viz.formats.source import Source
from maze_viz.graphs.builder import GraphBuilder
from maze_viz.graphs.from_python import END_KEYS
from maze_viz.graphs.model import Graph, check_graph_size
from maze_viz.text import printable


def declares_graphml(source: Source) -> bool:
    return "<graphml" in beginning(source)


def declares_gml(source: Source) -> bool:
    text = beginning(source)
    return bool(re.search(r"^\s*graph\s*\[", text, re.M) and re.search(r"\b(node|edge)\s*\[", text))


def read_graphml(source: Source) -> Graph:
    text = re.sub(r"^\s*<\?xml.*?\?>", "", whole_text(source))  # It names an encoding that the text no longer has.
    if text.count("<graph ") + text.count("<graph>") > 1:
        raise MazeError("this file holds several graphs, or one within another; keep one")
    network = _parsed("GraphML", lambda nx: nx.parse_graphml(text, force_multigraph=True))
    return _graph(network, source, is_stated="edgedefault" in text)


def read_gml(source: Source) -> Graph:
    # networkx takes two edges between the same nodes only from a multigraph, and no letters but ASCII.
    text = re.sub(r"(\bgraph\s*\[)", r"\1 multigraph 1 ", re.sub(r"\bmultigraph\s+\d", "", whole_text(source)), count=1)
    text = text.encode("ascii", "xmlcharrefreplace").decode()
    return _graph(_parsed("GML", lambda nx: nx.parse_gml(text, label=None)), source, is_stated=True)


def add_node_link(builder: GraphBuilder, nodes: list[Any], links: list[Any], source: Source) -> bool:
    """Returns whether the links say which of them are two-way.

    A link names its nodes, or as in D3 gives their places in the list.
    """
    usual = {name: end for keys in END_KEYS for name, end in zip(keys, ("source", "target"), strict=True)}
    links = [{usual.get(str(name).lower(), name): value for name, value in link.items()} for link in links]
    keys = [key for key in ("id", "name", "key", "label") if all(key in node for node in nodes)]
    key = next((key for key in keys if not links or links[0].get("source") in [node[key] for node in nodes]), "")
    data = {"directed": True, "multigraph": True, "nodes": nodes, "edges": links}
    network = _parsed("node-link JSON", lambda nx: nx.node_link_graph(data, name=key, key=""))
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
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # It remarks on ports and on untyped keys.
            return parse(networkx)
    except Exception as error:  # A damaged file fails in XML, in networkx or in a conversion, each in its own way.
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise MazeError(f"this cannot be read as {name}: {printable(cause)[:150]}") from error


def _graph(network: Any, source: Source, *, is_stated: bool) -> Graph:
    builder = GraphBuilder()
    fill(builder, *_parts(network), source)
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
    """GML keeps a node's position one level down, under `graphics`."""
    tables = (each for each in (defaults, values.get("graphics"), values) if isinstance(each, Mapping))
    merged = {str(key).lower(): value for table in tables for key, value in table.items() if value is not None}
    looks = values["graphics"].keys() - {"x", "y"} if isinstance(values.get("graphics"), Mapping) else ()
    return {key: str(value) for key, value in merged.items() if key not in looks and not isinstance(value, Mapping)}
