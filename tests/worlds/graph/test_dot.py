"""DOT means what Graphviz draws. Graphviz's own parser says which edges there are, and with which attributes."""

import random

import pygraphviz
import pytest

from maze_viz import load
from tests.support.examples import TIMES
from tests.support.mazes import sketch_file


def random_dot(rng):
    kind = rng.choice(("graph", "digraph"))
    arrow = " -> " if kind == "digraph" else " -- "

    def attributes():
        choices = [f"label={rng.randint(1, 99)}", f'label="{rng.randint(1, 9)}.5"', "color=red"]
        choices += ["style=invis", 'style="dashed"', f"dir={rng.choice(('back', 'both', 'none', 'forward'))}"]
        return f"[{rng.choice((',', ';', ' ', '][')).join(rng.sample(choices, rng.randint(0, 2)))}]"

    def group(depth):
        if depth < 2 and rng.random() < 0.25:
            return f"{rng.choice(('', 'subgraph ', 'subgraph s ', 'subgraph t '))}{{ {block(depth + 1)} }}"
        return ", ".join(
            rng.choice((name, f'"{name}"', f"{name}:n")) for name in rng.sample("abcdef", rng.choice((1, 1, 2)))
        )

    def statement(depth):
        if rng.random() < 0.2:
            return f"edge {attributes()}"
        length = rng.choice((1, 2, 2, 3))
        return arrow.join(group(depth) for _ in range(length)) + (attributes() if length > 1 else "")

    def block(depth):
        return rng.choice(("; ", ";\n", "; /* a -> f */ ")).join(statement(depth) for _ in range(rng.randint(1, 4)))

    return f"{rng.choice(('', 'strict '))}{kind} {{ edge [label=1]; {block(0)} }}"


def drawn_arcs(text):
    theirs, arcs = pygraphviz.AGraph(string=text), {}
    for edge in theirs.edges():
        direction = edge.attr["dir"] or ("forward" if theirs.is_directed() else "none")
        ends = [tuple(edge)] * (direction != "back") + [edge[::-1]] * (direction != "forward")
        for arc in () if edge.attr["style"] == "invis" else ends:
            arcs[arc] = min(arcs.get(arc, 100), float(edge.attr["label"]))
    return set(theirs.nodes()), arcs


@pytest.mark.parametrize("seed", range(10 * TIMES))
def test_random_files_hold_what_graphviz_finds(seed):
    for index in range(20):
        text = random_dot(random.Random(f"{seed} {index}"))
        graph = load(sketch_file(text))
        arcs = {arc: edge.cost for edge in graph.edges for arc in edge.arcs}
        assert (set(graph.nodes), arcs) == drawn_arcs(text), text


@pytest.mark.parametrize(
    ("text", "edges", "h"),
    [
        (
            'digraph { a [label="Arad"]; b [label=<Sibiu<br/>h = 253>]; a -> b }',
            [("Arad", "Sibiu", 1, False)],
            {"Sibiu": 253},
        ),
        (
            'digraph { node [label="\\N"]; A [label="A\\n7"]; B [xlabel="h=2"]; A -> B }',
            [("A", "B", 1, False)],
            {"A": 7, "B": 2},
        ),
        ('graph { a [label=x]; b [label=x]; a -- b [xlabel="4"] }', [("a", "b", 4, True)], {}),
        ("digraph { a -> b [arrowhead=none]; c [style=invis] }", [("a", "b", 1, True)], {}),
        ('digraph { a -> b [dir=both, arrowhead=none, label="1" + "2"] }', [("b", "a", 12, False)], {}),
        ("digraph { a -> b [label=left]; a -> c [color=transparent] }", [("a", "b", 1, False)], {}),
    ],
)
def test_labels_and_arrowheads(text, edges, h):
    graph = load(sketch_file(text))
    assert (list(graph.edges), graph.h, graph.warnings) == (edges, h, ())


def test_labels_that_are_no_costs_can_be_left_out():
    assert load(sketch_file('digraph { a -> b [label="0/1"] }'), cost_from="none").edges == (("a", "b", 1, False),)
