"""Reading and writing graphs."""

import csv
import math
import warnings
from dataclasses import replace
from pathlib import Path

import networkx as nx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import load, save
from maze_viz.errors import MazeError
from maze_viz.formats.reading import read_source
from maze_viz.formats.source import Source
from maze_viz.formats.writing import write_file
from maze_viz.graphs import edits
from maze_viz.maze.settings import Settings
from tests.support.commands import FIXTURES
from tests.support.examples import examples
from tests.support.graphs import EXAM, children, digraph, graphs, typed
from tests.support.mazes import sketch_file

ODD_NAMES = [
    "a->b",
    "=1+1",
    "start",
    'say "hi"',
    "x, y",
    "№ 7",
    "Łódź",
    "东京",
    "a\\b",
    "#1",
    "007",
    "S'",
    "h(A)",
    "node",
    "<b>",
    "'q'",
    "a-",
    "Room 5",
    "@x",
    "%",
    "a:b",
    "–",
]
PLAIN = {"A": [("B", 3), ("C", 1.5)], "B": [("C", 2)], "C": []}


def read(text, name="graph.dat", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return load(name)


@pytest.mark.parametrize("ending", [".graph", ".dot", ".csv"])
@examples(12)
@given(graphs(names=ODD_NAMES, density=1.2), st.booleans())
def test_a_round_trip_keeps_all_that_the_format_holds(ending, graph, placed):
    graph = replace(edits.tidied(graph) if placed else graph, title='A "title" # 1')
    graph = replace(graph, note="So: it -> goes").using(course="mit", heuristic="zero") if ending == ".graph" else graph
    write_file(graph, f"out{ending}", force=ending == ".csv")
    back = load(f"out{ending}")
    assert {name: each for name, each in children(back).items() if each} == {
        name: each for name, each in children(graph).items() if each
    }
    if ending != ".csv":
        assert (set(back.nodes), back.start, set(back.goals), back.h) == (
            set(graph.nodes),
            graph.start,
            set(graph.goals),
            graph.h,
        )
        assert (back.positions, back.title) == (graph.positions, graph.title)
    assert ending != ".graph" or back == graph


def test_other_programs_read_what_is_written():
    graph = typed(*EXAM, '"=cmd()" -> S: 2.5')
    write_file(graph, "out.dot")
    write_file(graph, "out.csv", force=True)
    wanted = set(digraph(graph).edges(data="weight"))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        theirs = nx.nx_pydot.read_dot("out.dot")
    assert {(a, b, float(label.strip('"'))) for a, b, label in theirs.edges(data="label")} == wanted
    rows = list(csv.DictReader(Path("out.csv").read_text("utf-8").splitlines()))
    assert {(row["from"].replace("'=", "="), row["to"], float(row["cost"])) for row in rows} == wanted
    assert not any(row["from"].startswith("=") for row in rows)


def test_a_format_that_would_lose_something_needs_force(cli):
    file = sketch_file(*EXAM)
    assert "cannot hold the start, the goal or its h" in cli("convert", file, "out.csv").error
    assert "cannot hold a graph" in cli("convert", file, "out.txt", "--to", "sketch").error
    assert not list(Path().glob("out*"))


def test_the_stored_fixture_opens_whole_and_is_written_the_same():
    path = FIXTURES / "stored" / "graph-1.graph"
    graph = load(path)
    assert (graph.title, graph.start, graph.goals, graph.warnings) == ("Stored graph", "S", ("G", "Far, away"), ())
    assert graph.edges == (
        ("S", "Two words", 1.5, False),
        ("Two words", "G", 2, True),
        ("S", "Far, away", 9, False),
        ("S", "S", 0, False),
    )
    assert (graph.h, graph.positions["G"]) == ({"S": 3, "Two words": 1.25}, (4, -0.5))
    assert graph.settings == Settings(algorithm="gbfs", course="aima4", depth_limit=7, count_goal=True)
    save(graph, "again.graph")
    assert Path("again.graph").read_text("utf-8") == path.read_text("utf-8")


SAME_GRAPH = [
    "A -> B: 3\nA -> C: 1.5\nB -> C: 2",
    "# mine\n\nA→B:3\nA-->C : 1,5  # a comment\nC <- B: 2;\nGoals: C\nStart = A\nh(A): 4, h[B] = 1",
    "A B 3\nA C 1.5\nB C 2",
    "A\tB\t3\nA\tC\t1.5\nB\tC\t2.0",
    "sep=;\nfrom;to;cost\nA;B;3\n;;\nA;C;1,5\nB;C;2",
    'id,Weight (km),Target,Source,kind\n1,3,"B","A",road\n2,1.5,C,A,road\n3,2,C,B,rail',
    ",A,B,C\nA,0,3,1.5\nB,,inf,2\nC,-1,0,",
    "  A B C\nA 0 3 1.5\nB 0 0 2\nC 0 0 0",
    '{"A": {"B": 3, "C": 1.5}, "B": {"C": 2}}',
    '{\n "graph": {"A": [["B", 3], ["C", 1.5]], "B": [["C", 2]]},\n "start": "A"\n}',
    "import heapq\ngraph = {\n  'A': [('B', 3), ('C', 1.5)],  # a comment\n  'B': dict(C=2), 'C': [],\n}\nprint(graph)",
    "A B {'weight': 3}\nA C {'weight': 1.5}\nB C {'weight': 2}",
    "A B 3\nA C 1,5\nB C 2\nEND OF INPUT\nnotes",
    "from/to,A,B,C\nA,x,3,1.5\nB,,,2\nC,,,",
    "Edges:\nA -> B\uff1a3\nA -> C: 1.5\nB -> C: 2",
    '{"directed": true, "graph": {}, "links": [{"source": "A", "target": "B", "weight": 3},\n'
    '{"from": "A", "to": "C", "cost": 1.5}, {"source": "B", "target": "C", "weight": 2}]}',
    "def h(n):\n    H_dist = {'A': 1}\n    return H_dist[n]\n"
    "graph = {'A': {'B': 3, 'C': 1.5}, 'B': {'C': 2}}\ngraph.get('A')",
    "edges = [('A', 'B', 3), ('A', 'C', 1.5), ('B', 'C', 2)]",
    'digraph { A -> B [label=3, weight=9]; A -> C [weight="1.5", label=x]\n B:n -> "C" [label=<<b>2</b>>] }',
    "// mine\ndigraph g { edge [weight=3]; A -> B; { edge [weight=1.5]; A -> C }\n subgraph s { B -> C [label=2] } }",
    'class: "GraphSearchTest"\ngraph: """\nA 0 B 3.0\nA 1 C 1.5\nB 0 C 2\n"""',
]


@pytest.mark.parametrize("text", SAME_GRAPH)
def test_every_spelling_gives_the_same_graph(text):
    for saved, encoding in [(text, "utf-8"), (text.replace("\n", "\r\n"), "utf-16"), (f"\n{text}\n\n", "utf-8-sig")]:
        graph = read(saved, encoding=encoding)
        assert (children(graph), graph.warnings) == (PLAIN, ())


@pytest.mark.parametrize(
    "rows",
    [
        [["Roads"], [], ["from", "to", "cost"], ["A", "B", 3], ["A", "C", 1.5], ["B", "C", 2]],
        [[None, *"ABC"], ["A", 0, 3, 1.5], ["B", None, None, 2], ["C", 0]],
    ],
)
def test_a_workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([None, *row])
    book.save("graph.xlsx")
    assert children(load("graph.xlsx")) == PLAIN


def test_dot_s_groups_defaults_and_undirected_edges():
    graph = read('graph { node [h=2]; a -- {b c}; node [h=0]; c -- d -- e; d [pos="1,2!", goal=true]; lone }')
    assert [edge[:2] for edge in graph.edges if edge.two_way] == [("a", "b"), ("a", "c"), ("c", "d"), ("d", "e")]
    assert (graph.h, graph.positions, graph.goals, graph.nodes[-1]) == (
        dict.fromkeys("abc", 2),
        {"d": (1, -2)},
        ("d",),
        "lone",
    )


def test_a_berkeley_layout_is_a_maze_with_its_settings():
    maze = read('class: "PacmanSearchTest"\nalgorithm: "aStarSearch"\nlayout: """\n%%%%%\n%. P%\n%%%%%\n"""')
    assert (maze.start, maze.ends, maze.settings) == ((3, 1), ((1, 1),), Settings(heuristic="zero", course="cs188"))


def test_tuples_are_nodes_where_the_keys_are():
    assert read("graph = {(0, 0): [(0, 1)], (0, 1): [((1, 1), 4)]}").edges[1] == ("(0, 1)", "(1, 1)", 4, False)


def test_opposite_edges_are_paired_only_if_the_children_keep_their_order():
    assert [edge.two_way for edge in read('{"A": ["B", "C"], "B": ["C", "A"], "C": ["A", "B"]}').edges] == [False] * 6
    assert [edge.two_way for edge in read('{"A": ["C", "B"], "B": ["C", "A"], "C": ["A", "B"]}').edges] == [True] * 3


@pytest.mark.parametrize(
    ("text", "warning", "edges"),
    [
        ("A -> B: 5\nA -> B: 3", "line 2: two edges lead from 'A' to 'B', of cost 5 and 3", [("A", "B", 3, False)]),
        ("A -- B: 5\nB -> A: 3", "the cheaper stays", [("A", "B", 5, False), ("B", "A", 3, False)]),
        ("Arad -> B\nh(Arda) = 3", "line 2: 'Arda' is in no edge; did you mean 'Arad'?", [("Arad", "B", 1, False)]),
        ("Exam two\nA -> B\nstart: A", "taken as a title", [("A", "B", 1, False)]),
        ('digraph { A -> B [label="5 km"] }', "'5 km' is no plain number", [("A", "B", 1, False)]),
        ("digraph { A -> B [cost=3] }", "cost is not read", [("A", "B", 1, False)]),
        ("from,to,Type,h\nA,B,Undirected,4", "'h' is not used", [("A", "B", 1, True)]),
        ("from,to,cost\n#1,#2,3\na->b,{c},1", "line 2: '#1,#2,3' is taken as a comment", [("a->b", "{c}", 1, False)]),
        ("0,1,2\nA,B,3", "taken as a header", [("A", "B", 3, False)]),
        ("3 2\n0 1 4\n1 3 5", "'3 2' taken as a title", [("0", "1", 4, False), ("1", "3", 5, False)]),
        ("from,to,toll\nA,B,4", "'toll' is taken as the cost", [("A", "B", 4, False)]),
    ],
)
def test_a_guess_or_a_slip_gets_a_warning(text, warning, edges):
    graph = read(text)
    assert (list(graph.edges), len(graph.warnings)) == (edges, 1)
    assert warning in graph.warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A -> B: 1\nB -> C: -2", "line 2: the cost -2 is negative"),
        ("A -> B: 1\nB -> C: nan", "line 2: the cost 'nan' is not a number"),
        ("A -> B: 1,250", "line 1: the cost '1,250' could be 1250 or 1.250"),
        ("A -> B: 1\nA -> B 5", "line 2: put a colon before the cost '5'"),
        ("A -> B 5\nB -> C 2", "line 1: put a colon before the cost '5'"),
        ("S -> A\t3km\nA -> G: 1", "line 1: put a colon before the cost '3km'"),
        ("S -> A: 1\nA --4--> G", "line 2: a cost goes after the edge"),
        ("S -> A: 1\nS -> C#: 7", "line 2: 'C#' holds '#'"),
        ("start: S\ngoal: G\nS A 1\nA G 1", "line 3: 'S A 1' is not understood"),
        ("from,to,price\nA,B,$3", "line 2: the cost '.3' is not a number"),
        ("A-B 3\nB-C 4\nC-D 5", "one name and one number"),
        ("0,3,5\n3,0,4\n5,4,0", "three edges or a matrix"),
        ("pos = {'A': (0, 1), 'B': (2, 3)}", "'A' lists the number 0"),
        ('{"a": {"b": {"0": {"weight": 3}}}}', "stands where a cost should"),
        ("graph = {'S': {'A': 1}}\nfor a in 'S':\n    graph[a]['G'] = 4", "line 3: this changes graph"),
        ("from;to;cost\nA;B;1.200", "line 2: the number 1.200 could be 1200 or 1,2"),
        ("A -> B, C", "line 1: 'B, C' holds ','"),
        ("A -> B\nA-C: 4\nB -> C", "line 2: 'A-C' is no edge"),
        ("A -> B\nstart: A\nstart: B", "line 3: there are two starts"),
        ("A -> B\nh(A) = 1\nh(A) = 2", "line 3: 'A' has two values of h"),
        ("A -> B\ndiagonal: yes", "line 2: --diagonal needs a grid"),
        ("maze-viz-graph 2\nA -> B", "line 1: this is version 2"),
        ("A B 3\nB C 2\nC D", "line 3: this edge has no cost"),
        ("A B 3\nB C 2\nNew York D 4", "line 3: the row has 4 fields"),
        ("from,to,toll,height\nA,B,1,2", "'toll' or 'height' could be the cost"),
        (",A,B\nA,0,-5\nB,1,0", "line 2: the cost -5 is negative"),
        ('{"A": {"B": 1}, "A": {"C": 1}}', "the key 'A' comes twice"),
        ("graph = {'A': {'B': __import__('os').getpid()}}", "line 1: .* is code, which is never run"),
        ("graph = {'A': ['B']}\ngraph['B'] = ['C']", "line 2: this changes graph"),
        ("digraph {\n A -> B\n B -> [label=3]\n}", "line 3, column"),
        ('class: "T"\nlayout: """\n%P.%\n"""\ncostFn: "lambda pos: 2 ** pos[0]"', "line 5: costFn is code"),
        ("\n".join(f"n{i} -> n{i + 1}" for i in range(2000)), "line 2000: the graph is past the limit of 2,000 nodes"),
        ("digraph {" + "a->b;" * 41_000 + "}", "past the limit of 20,000 edges"),
        ("digraph {" + "{" * 30 + "a->b" + "}" * 31, "nested past the limit"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_gets_one_line_with_the_place_and_the_cause(text, message):
    with pytest.raises(MazeError, match=message) as caught:
        read(text)
    assert str(caught.value).isprintable()


@examples(120)
@given(
    st.sampled_from(SAME_GRAPH),
    st.lists(
        st.tuples(st.integers(0, 200), st.integers(0, 4), st.sampled_from(["", *'\n,;:"#{}[]()=-> 0', "1e999"])),
        max_size=3,
    ),
)
def test_a_damaged_file_gives_a_world_or_an_error(text, damage):
    for place, length, piece in damage:
        text = text[: place % len(text)] + piece + text[place % len(text) + length :]
    try:
        world = read_source(Source(text.encode()))[0]
    except MazeError as error:
        assert str(error).isprintable()
    else:
        assert world.kind == "maze" or all(0 <= edge.cost < math.inf for edge in world.edges)


@pytest.mark.parametrize(
    "text", ["Start -> End\n#####\n#S.E#\n#####", "2 0 9\n1 1 1\n0 0 0", "o---o---o\n| S   G |\no---o---o"]
)
def test_a_maze_is_not_taken_for_a_graph(text):
    assert read(text).kind == "maze"
