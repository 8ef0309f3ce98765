"""Random graphs, typed in the many ways that people type them. Nothing here uses the program's own writers."""

import itertools
import json
from dataclasses import dataclass

import networkx as nx

TOWNS = ["Ashby", "Brill", "Corfe", "Dunmow", "Elham", "Frome", "Goole", "Hythe", "Ivel"]
NAMINGS = {
    "letters": list("SABCDEFHG"),
    "towns": TOWNS,
    "from 0": list("012345678"),
    "from 1": list("123456789"),
    "keywords": ["Start", *"abcdehp", "Goal"],
    "with spaces": ["Ashby", "Market Brill", "Corfe", "Dunmow", "Elham", "Frome", "Goole", "Hythe", "Ivel"],
}


@dataclass
class Network:
    naming: str
    nodes: list
    edges: list  # Each pair once, in one direction.
    h: dict
    at: dict

    @property
    def start(self):
        return self.nodes[0]

    @property
    def goal(self):
        return self.nodes[-1]

    def out_of(self, node):
        return [(b, cost) for a, b, cost in self.edges if a == node]


@dataclass
class Typed:
    """A text, and what it states."""

    text: str
    direction: str = "unsaid"  # Or one-way, or two-way.
    costs: bool = True
    h: bool = False
    at: bool = False
    ends: bool = False


def network(rng, naming):
    count = rng.randint(5, 9)
    names = NAMINGS[naming]
    nodes = names[:count] if naming.startswith("from") else [*names[: count - 1], names[-1]]
    pairs = [*itertools.pairwise(nodes)]
    pairs += rng.sample([(a, b) for a, b in itertools.combinations(nodes, 2) if (a, b) not in pairs], count - 1)
    rng.shuffle(pairs)
    edges = [(*(pair if rng.random() < 0.7 else pair[::-1]), rng.randint(1, rng.choice((9, 250)))) for pair in pairs]
    h = {node: rng.randint(1, 40) * (node != nodes[-1]) for node in nodes}
    return Network(naming, nodes, edges, h, {node: (rng.randint(10, 60), rng.randint(0, 60)) for node in nodes})


def fault(net, typed, graph):
    """How a graph that was read differs from what was typed, if it does."""
    arcs = {(a, b): cost if typed.costs else 1 for a, b, cost in net.edges}
    arcs |= {(b, a): cost for (a, b), cost in arcs.items() if typed.direction == "two-way"}
    if graph.kind != "graph":
        return "it is a maze"
    wanted = {
        "nodes": (set(graph.nodes), set(net.nodes)),
        "arcs": ({arc: edge.cost for edge in graph.edges for arc in edge.arcs}, arcs),
        "question": (graph.is_direction_assumed, typed.direction == "unsaid"),
        "h": (graph.h, {node: h for node, h in net.h.items() if h and typed.h}),
        "positions": (bool(graph.positions), typed.at),
        "ends": ((graph.start, graph.goals), (net.start, (net.goal,)) if typed.ends else (None, ())),
    }
    return next((f"{part}: {got}, not {right}" for part, (got, right) in wanted.items() if got != right), None)


def lines(*blocks):
    return "\n".join(line for block in blocks for line in ([block] if isinstance(block, str) else block)) + "\n"


def each_edge(net, pattern="{} {} {}"):
    return [pattern.format(*edge) for edge in net.edges]


def each_h(net, pattern="{} {}"):
    return [pattern.format(*item) for item in net.h.items()]


def each_position(net, pattern="{} {} {}"):
    return [pattern.format(node, *at) for node, at in net.at.items()]


def each_row(net, head, child, between):
    return [head.format(node) + between.join(child.format(*each) for each in net.out_of(node)) for node in net.nodes]


def matrix(net, between, none, side=False, diagonal="0"):
    costs = {(a, b): cost for a, b, cost in net.edges}
    rows = [[diagonal if a == b else str(costs.get((a, b), none)) for b in net.nodes] for a in net.nodes]
    return [between.join([node] * side + row) for node, row in zip(net.nodes, rows, strict=True)]


def counts(net):
    return f"{len(net.nodes)} {len(net.edges)}"


def as_networkx(net, kind):
    graph = kind()
    graph.add_nodes_from((node, {"h": h}) for node, h in net.h.items())
    graph.add_weighted_edges_from(net.edges)
    return graph


def records(net, source, target, cost):
    return [{source: a, target: b, cost: value} for a, b, value in net.edges]


def ids(net):
    return {node: f"n{index}" for index, node in enumerate(net.nodes)}


def drawn(net, pattern):
    return [pattern.format(ids(net)[a], ids(net)[b], cost) for a, b, cost in net.edges]


ONE, TWO = "one-way", "two-way"
WORDS = ("letters", "towns", "keywords")
NUMBERS = ("from 0", "from 1")
NAMED, UNSPACED, ALL = (*WORDS, "with spaces"), (*WORDS, *NUMBERS), tuple(NAMINGS)

# The namings that each style can show, and how it types a network.
STYLES = {
    "spaces": (ALL, lambda n: Typed(lines(each_edge(n)))),
    "commas": (ALL, lambda n: Typed(lines(each_edge(n, "{}, {}, {}")))),
    "tabs under a title": (ALL, lambda n: Typed(lines("Roads of the county", "", each_edge(n, "{}\t{}\t{}")))),
    "a space and a tab": (UNSPACED, lambda n: Typed(lines(each_edge(n, "{} {}\t{}")))),
    "semicolons": (ALL, lambda n: Typed(lines("City 1;City 2;Distance (km)", each_edge(n, "{};{};{},0")))),
    "a header of its own": (ALL, lambda n: Typed(lines("left,right,km", each_edge(n, "{},{},{}")))),
    "a Markdown table": (
        ALL,
        lambda n: Typed(lines("| From | To | Cost |", "|---|---|---|", each_edge(n, "| {} | {} | {} |"))),
    ),
    "tuples": (ALL, lambda n: Typed(lines(each_edge(n, "({}, {}, {})")))),
    "Prolog": (UNSPACED, lambda n: Typed(lines("% The map", each_edge(n, "road({}, {}, {}).")))),
    "tags": (UNSPACED, lambda n: Typed(lines(each_h(n, "node {} {}"), each_edge(n, "edge {} {} {}")), h=True)),
    "a dash": (UNSPACED, lambda n: Typed(lines(each_edge(n, "{}-{} {}")))),
    "a dash and a colon": (ALL, lambda n: Typed(lines(each_edge(n, "{} - {}: {}")))),
    "to": (ALL, lambda n: Typed(lines(each_edge(n, "{} to {} {} km")))),
    "the cost between": (WORDS, lambda n: Typed(lines(each_edge(n, "{0} {2} {1}")))),
    "arrows": (ALL, lambda n: Typed(lines(each_edge(n, "{} -> {} {}")), ONE)),
    "arrows and brackets": (ALL, lambda n: Typed(lines(each_edge(n, "{} -> {} ({})")), ONE)),
    "the cost in the arrow": (ALL, lambda n: Typed(lines(each_edge(n, "{0} <--{2}--> {1}")), TWO)),
    "no costs": (UNSPACED, lambda n: Typed(lines(each_edge(n, "{} {}")), costs=False)),
    "end of input": (ALL, lambda n: Typed(lines(each_edge(n), "END OF INPUT", "", "Any notes, 1 2 3"), TWO)),
    "h after the end": (
        NAMED,
        lambda n: Typed(lines(each_edge(n), "END OF INPUT", each_h(n), "END OF INPUT"), TWO, h=True),
    ),
    "END": (UNSPACED, lambda n: Typed(lines(each_edge(n), "END"))),
    "-1 at the end": (UNSPACED, lambda n: Typed(lines(each_edge(n), "-1"))),
    "undirected": (ALL, lambda n: Typed(lines("undirected", each_edge(n)), TWO)),
    "directed in a comment": (ALL, lambda n: Typed(lines("# A directed graph", each_edge(n)), ONE)),
    "a column of types": (
        ALL,
        lambda n: Typed(lines("Source,Target,Type,Weight", each_edge(n, "{},{},Undirected,{}")), TWO),
    ),
    "a column of switches": (ALL, lambda n: Typed(lines("u,v,w,bidirectional", each_edge(n, "{},{},{},FALSE")), ONE)),
    "counts": (ALL, lambda n: Typed(lines(counts(n), each_edge(n)))),
    "counts on two lines": (ALL, lambda n: Typed(lines(counts(n).split(), each_edge(n)))),
    "counts and no costs": (UNSPACED, lambda n: Typed(lines(counts(n), each_edge(n, "{} {}")), costs=False)),
    "counts and ends": (UNSPACED, lambda n: Typed(lines(counts(n), each_edge(n), f"{n.start} {n.goal}"), ends=True)),
    "counts with ends": (NUMBERS, lambda n: Typed(lines(f"{counts(n)} {n.start} {n.goal}", each_edge(n)), ends=True)),
    "named counts": (
        UNSPACED,
        lambda n: Typed(lines(f"Nodes: {len(n.nodes)}", f"Edges: {len(n.edges)}", each_edge(n))),
    ),
    "a count before each block": (
        NAMED,
        lambda n: Typed(
            lines("BFS", n.start, n.goal, str(len(n.edges)), each_edge(n), str(len(n.nodes)), each_h(n)),
            h=True,
            ends=True,
        ),
    ),
    "h first": (NAMED, lambda n: Typed(lines(each_h(n), each_edge(n)), h=True)),
    "h last": (ALL, lambda n: Typed(lines(each_edge(n), "", each_h(n)), h=True)),
    "headings": (
        ALL,
        lambda n: Typed(
            lines(
                "[Edges]",
                each_edge(n, "{},{},{}"),
                "Heuristic values:",
                each_h(n, "{},{}"),
                f"Source = {n.start}",
                f"Destination = {n.goal}",
            ),
            h=True,
            ends=True,
        ),
    ),
    "headings in comments": (ALL, lambda n: Typed(lines("# nodes", each_h(n), "# edges", each_edge(n)), h=True)),
    "h as a function": (ALL, lambda n: Typed(lines(each_edge(n), each_h(n, "h({}) = {}")), h=True)),
    "two tables": (
        ALL,
        lambda n: Typed(lines("node,h", each_h(n, "{},{}"), "", "from,to,cost", each_edge(n, "{},{},{}")), h=True),
    ),
    "both ends on a line": (
        NAMED,
        lambda n: Typed(lines(each_edge(n), f"Start: {n.start}, Goal: {n.goal}"), ends=True),
    ),
    "positions": (ALL, lambda n: Typed(lines(each_position(n), "", each_edge(n)), at=True)),
    "positions last": (NAMED, lambda n: Typed(lines(each_edge(n), each_position(n, "{} ({}, {})")), at=True)),
    "counted positions": (ALL, lambda n: Typed(lines(counts(n), each_position(n), each_edge(n)), at=True)),
    "Swinburne": (
        NUMBERS,
        lambda n: Typed(
            lines(
                "Nodes:",
                each_position(n, "{}: ({},{})"),
                "Edges:",
                each_edge(n, "({},{}): {}"),
                "Origin:",
                n.start,
                "Destinations:",
                n.goal,
            ),
            ONE,
            at=True,
            ends=True,
        ),
    ),
    "adjacency": (ALL, lambda n: Typed(lines(each_row(n, "{}: ", "{} {}", ", ")), ONE)),
    "adjacency in brackets": (ALL, lambda n: Typed(lines(each_row(n, "{}: ", "{}({})", " ")), ONE)),
    "adjacency in pairs": (ALL, lambda n: Typed(lines(each_row(n, "{} -> ", "({}, {})", ", ")), ONE)),
    "adjacency with colons": (UNSPACED, lambda n: Typed(lines(each_row(n, "{}: ", "{}:{}", " ")), ONE)),
    "adjacency with no mark": (WORDS, lambda n: Typed(lines(each_row(n, "{} ", "{} {}", " ")), ONE)),
    "adjacency with no costs": (ALL, lambda n: Typed(lines(each_row(n, "{}: ", "{}", ", ")), ONE, costs=False)),
    "adjacency with spaces alone": (WORDS, lambda n: Typed(lines(each_row(n, "{}: ", "{}", " ")), ONE, costs=False)),
    "adjacency and h": (
        NAMED,
        lambda n: Typed(
            lines(each_row(n, "{}: ", "{} {}", ", "), "", each_h(n, "{}: {}"), f"start {n.start}", f"goal {n.goal}"),
            ONE,
            h=True,
            ends=True,
        ),
    ),
    "adjacency in tabs": (NUMBERS, lambda n: Typed(lines(each_row(n, "{}\t", "{},{}", "\t")), ONE)),
    "a numbered list": (("towns",), lambda n: Typed(lines(f"{i}. {row}" for i, row in enumerate(each_edge(n), 1)))),
    "a C array": (
        ("from 0",),
        lambda n: Typed(lines("int graph[N][N] = {", (f"{{{row}}}," for row in matrix(n, ", ", "0")), "};"), ONE),
    ),
    "a bare matrix": (("from 0",), lambda n: Typed(lines(matrix(n, " ", "0")), ONE)),
    "a matrix with inf": (("from 0",), lambda n: Typed(lines(matrix(n, ",", "inf")), ONE)),
    "a matrix with 999": (("from 0",), lambda n: Typed(lines(str(len(n.nodes)), matrix(n, "\t", "999")), ONE)),
    "a matrix, ends and h": (
        ("from 0",),
        lambda n: Typed(
            lines(str(len(n.nodes)), f"{n.start} {n.goal}", matrix(n, " ", "0"), " ".join(map(str, n.h.values()))),
            ONE,
            h=True,
            ends=True,
        ),
    ),
    "names above a matrix": (WORDS, lambda n: Typed(lines(" ".join(n.nodes), matrix(n, " ", "-1")), ONE)),
    "names beside a matrix": (NAMED, lambda n: Typed(lines(matrix(n, ",", "0", side=True)), ONE)),
    "names round a matrix": (
        ALL,
        lambda n: Typed(lines(",".join(["", *n.nodes]), matrix(n, ",", "-", True, "-")), ONE),
    ),
    "a matrix under its h": (WORDS, lambda n: Typed(lines(each_h(n), "", matrix(n, " ", "0")), ONE, h=True)),
    "a list in Python": (ALL, lambda n: Typed(f"edges = {n.edges}\nsld = {n.h}", h=True)),
    "records in JSON": (
        ALL,
        lambda n: Typed(json.dumps({"edges": records(n, "from", "to", "km"), "heuristic": n.h}), h=True),
    ),
    "D3": (
        ALL,
        lambda n: Typed(
            json.dumps(
                {
                    "nodes": [{"name": node} for node in n.nodes],
                    "links": [
                        {"source": n.nodes.index(a), "target": n.nodes.index(b), "value": c} for a, b, c in n.edges
                    ],
                }
            )
        ),
    ),
    "node-link": (ALL, lambda n: Typed(json.dumps(nx.node_link_data(as_networkx(n, nx.Graph)), indent=1), TWO, h=True)),
    "GraphML": (ALL, lambda n: Typed(lines(nx.generate_graphml(as_networkx(n, nx.DiGraph))), ONE, h=True)),
    "GML": (ALL, lambda n: Typed(lines(nx.generate_gml(as_networkx(n, nx.Graph))), TWO, h=True)),
    "DIMACS": (("from 1",), lambda n: Typed(lines("c roads", f"p sp {counts(n)}", each_edge(n, "a {} {} {}")), ONE)),
    "DIMACS edges": (
        ("from 1",),
        lambda n: Typed(lines(f"p edge {counts(n)}", each_edge(n, "e {} {}")), TWO, costs=False),
    ),
    "Mermaid": (UNSPACED, lambda n: Typed(lines("flowchart TD", each_edge(n, "  {0} -- {2} --> {1};")), ONE)),
    "Mermaid with labels": (
        ALL,
        lambda n: Typed(
            lines(
                "```mermaid",
                "graph LR",
                [f'{key}(("{node}<br/>h={n.h[node]}"))' for node, key in ids(n).items()],
                drawn(n, '{0} ---|"{2} km"| {1}'),
                "style n0 fill:#f9f",
                "```",
            ),
            TWO,
            h=True,
        ),
    ),
    "DOT with labels": (
        ALL,
        lambda n: Typed(
            lines(
                "digraph {",
                [f'{key} [label="{node}\\nh={n.h[node]}"]' for node, key in ids(n).items()],
                drawn(n, '{1} -> {0} [dir=back, label="cost={2}"]'),
                "}",
            ),
            ONE,
            h=True,
        ),
    ),
}
