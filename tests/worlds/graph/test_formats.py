"""Reading and writing graphs."""

import csv
import math
from dataclasses import replace
from pathlib import Path

import networkx as nx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import load, save
from maze_viz.core.settings import Settings
from maze_viz.errors import MazeError
from maze_viz.formats.reading import read_source
from maze_viz.formats.source import Source
from maze_viz.formats.writing import write_file
from maze_viz.worlds.graph import edits
from maze_viz.worlds.graph.model import ASSUMED_ONE_WAY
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
@examples(30)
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
    theirs = nx.nx_agraph.read_dot("out.dot")
    assert {(a, b, float(label)) for a, b, label in theirs.edges(data="label")} == wanted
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
    assert Path("again.graph").read_text("utf-8") == path.read_text("utf-8").replace("graph 1", "graph 2", 1)


SAME_GRAPH = [
    "A -> B: 3\nA -> C: 1.5\nB -> C: 2",
    "# mine\n\nA→B:3\nA-->C : 1,5  # a comment\nC <- B: 2;\nGoals: C\nStart = A\nh(A): 4, h[B] = 1",
    "A -> B 3\nA -> C\t1.5km\nB --2--> C",
    "A -> B 3, C 1.5\nB -> C 2",
    ",A,B,C\nA,0,3,1.5\nB,,inf,2\nC,-1,x,",
    "  A B C\nA 0 3 1.5\nB 0 0 2\nC 0 0 0",
    '{"A": {"B": 3, "C": 1.5}, "B": {"C": 2}}',
    '{\n "graph": {"A": [["B", 3], ["C", 1.5]], "B": [["C", 2]]},\n "start": "A"\n}',
    "import heapq\ngraph = {\n  'A': [('B', 3), ('C', 1.5)],  # a comment\n  'B': dict(C=2), 'C': [],\n}\nprint(graph)",
    "Edges:\nA -> B\uff1a3\nA -> C: 1.5\nB -> C: 2",
    '{"directed": true, "graph": {}, "links": [{"source": "A", "target": "B", "weight": 3},\n'
    '{"from": "A", "to": "C", "cost": 1.5}, {"source": "B", "target": "C", "weight": 2}]}',
    "def h(n):\n    H_dist = {'A': 1}\n    return H_dist[n]\n"
    "graph = {'A': {'B': 3, 'C': 1.5}, 'B': {'C': 2}}\ngraph.get('A')",
    'digraph { A -> B [label=3, weight=9]; A -> C [weight="1.5", label=x]\n B:n -> "C" [label=<<b>2</b>>] }',
    "// mine\ndigraph g { edge [weight=3]; A -> B; { edge [weight=1.5]; A -> C }\n subgraph s { B -> C [label=2] } }",
    'class: "GraphSearchTest"\ngraph: """\nA 0 B 3.0\nA 1 C 1.5\nB 0 C 2\n"""',
    'digraph { A -> B [label="3 km"]; A -> C [label="1.5km"]; B -> C [label="2 km"] }',
    "digraph { A -> B [label=3]; A -> C [label=1.5]; B -> C [label=2]; A -> B -> C [color=red]; C -> A [penwidth=0] }",
    'digraph { "" -> A; A -> B [label=3]; A -> C [label=1.5]; B -> C [label=2] }',
    "A -> B(3) -> C(1.5)\nB -> C(2) -> NULL\nC -> NULL",
    "To\\From,A,B,C\nA,0,0,0\nB,3,0,0\nC,1.5,2,0",
    ",A,B,C,h\nA,0,3,1.5,2\nB,0,0,2,1\nC,0,0,0,0",
    "A 2 B 3 C 1.5\nB 1 C 2\nC 0",
    "graph = {'A': ['B', 'C'], 'B': ['C']}\ncost = {('A', 'B'): 3, ('A', 'C'): 1.5, ('B', 'C'): 2}",
    '{"A": [{"node": "B", "cost": 3}, {"node": "C", "cost": 1.5}], "B": [{"node": "C", "cost": 2}]}',
    '{"A": {"h": 2, "neighbors": {"B": 3, "C": 1.5}}, "B": {"h": 1, "neighbors": {"C": 2}}}',
    '<graphml><graph edgedefault="undirected"><node id="A"/><node id="B"/><node id="C"/>'
    '<edge source="A" target="B" weight="3" directed="true"/><edge source="A" target="C" weight="1.5" isDirect="true"/>'
    '<edge source="B" target="C" weight="2" directed="true"/></graph></graphml>',
    'graph [ directed 1 node [ id 0 label "A" ] node [ id 1 label "B" ] node [ id 2 label "C" ]\n'
    'edge [ source 0 target 1 graphics [ targetArrow "standard" ] LabelGraphics [ text "3" ] ]\n'
    'edge [ source 0 target 2 graphics [ targetArrow "standard" ] LabelGraphics [ text "1.5" ] ]\n'
    'edge [ source 2 target 1 graphics [ sourceArrow "standard" ] LabelGraphics [ text "2" ] ] ]',
    "digraph { A -> B [cost=3]; A -> C [cost=1.5]; B -> C [cost=2] }",
    "graph TD; A -->|3| B; A -. 1.5 .-> C\nB ==>|2| C %% a comment\nC ~~~ A",
]
# These do not say whether their edges are one-way.
SAME_LIST = [
    "A B 3\nA C 1.5\nB C 2",
    "A\tB\t3\nA\tC\t1.5\nB\tC\t2.0",
    "A B 3\nA C 1,5\nB C 2\nEND",
    "# weight u v\n3 A B\n1.5 A C\n2 B C",
    "# (weight, u, v)\nedges = [(3, 'A', 'B'), (1.5, 'A', 'C'), (2, 'B', 'C')]",
    "V A\nV B\nV C\nE A B 3\nE A C 1.5\nE B C 2",
    "costs = {('A', 'B'): 3, ('A', 'C'): 1.5, ('B', 'C'): 2}",
    '{"elements": {"nodes": [], "edges": [{"data": {"source": "A", "destination": "B", "weight": 3}},\n'
    '{"data": {"source": "A", "target": "C", "weight": 1.5}}, {"data": {"source": "B", "target": "C", "weight": 2}}]}}',
    "A-B 3\nA-C 1.5\nB-C 2",
    "sep=;\nfrom;to;cost\nA;B;3\n;;\nA;C;1,5\nB;C;2",
    'id,Weight (km),Target,Source,kind\n1,3,"B","A",road\n2,1.5,C,A,road\n3,2,C,B,rail',
    "from,to,cost,minutes\nA,B,$3,7\nA,C,$1.5,8\nB,C,$2,9",
    "0,1,2\nA,B,3\nA,C,1.5\nB,C,2",
    "A B {'weight': 3}\nA C {'weight': 1.5}\nB C {'weight': 2}",
    "from/to,A,B,C\nA,x,3,1.5\nB,,,2\nC,,,",
    "edges = [('A', 'B', 3), ('A', 'C', 1.5), ('B', 'C', 2)]",
]


@pytest.mark.parametrize("text", SAME_GRAPH + SAME_LIST)
def test_every_spelling_gives_the_same_graph(text):
    for saved, encoding in [(text, "utf-8"), (text.replace("\n", "\r\n"), "utf-16"), (f"\n{text}\n\n", "utf-8-sig")]:
        graph = read(saved, encoding=encoding)
        assert (children(graph), graph.warnings) == (PLAIN, (ASSUMED_ONE_WAY,) if text in SAME_LIST else ())


@pytest.mark.parametrize(
    "rows",
    [
        [["Roads"], [], ["from", "to", "cost"], ["A", "B", 3], ["A", "C", 1.5], ["B", "C", 2]],
        [[None, *"ABC"], ["A", 0, 3, 1.5], ["B", None, None, 2], ["C", None, None, 0]],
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
        ("Big_Inn -> B\nBig Inn. -> C", "as one node", [("Big_Inn", "B", 1, False), ("Big_Inn", "C", 1, False)]),
        ("Arad -> B\nARAD -> C", "are read as one node", [("Arad", "B", 1, False), ("Arad", "C", 1, False)]),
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
        ("maze-viz-graph 1\nA -> B: 1\nA -> B 5", "line 3: put a colon before the cost '5'"),
        ("maze-viz-graph 1\nA -> B 5\nA -> C 2", "line 2: put a colon before the cost '5'"),
        ("maze-viz-graph 1\nS -> A\t3km\nA -> G: 1", "line 2: put a colon before the cost '3km'"),
        ("maze-viz-graph 1\nS -> A: 1\nA --4--> G", "line 3: a cost goes after the edge"),
        ("maze-viz-graph 1\nS -> A: 1\nS -> C#: 7", "line 3: 'C#' holds '#'"),
        ("maze-viz-graph 1\nstart: S\ngoal: G\nS A 1\nA G 1", "line 4: 'S A 1' is not understood"),
        ("A -> B 3\nB -> C 4\nalgorithm: bfs", "line 3: 'algorithm: bfs' is not understood"),
        ("from,to,price\nA,B,$3\nB,C,€4", "line 2: the cost '.3' is not a number"),
        ("Arad 366\nSibiu 253\nArad 366", "each row is a name and a number"),
        ("0,3,5\n3,0,4\n5,4,0", "give --format edges or --format adjacency"),
        ("from,to,Type,h\nA,B,Undirected,4", "line 1: the column 'h' could belong to either end"),
        ("from,to,cost,closed\nA,B,4,yes", "line 1: the column 'closed' is not understood"),
        ("from,to,cost,direction\nA,B,4,north", "line 2: 'north' under 'direction' is not understood"),
        ("from,to,cost\n#1,#2,3\na->b,{c},1", "line 2: '#1,#2,3' could be a comment or an edge"),
        ("4 5\n1 2 7\n2 3 7\n3 4 7\n1 4 30", "line 1: '4 5' is no edge, and no count either"),
        ("graph { A -- B [label=5]; B -- C }", "line 1: this edge has no cost, and others have"),
        ("from,to,line\na->b,{c},4", "'line' could be the cost, or not; give --cost-from line or --cost-from none"),
        ("from,to,cost,status\nA,B,4,open\nB,C,1,closed", "line 1: the column 'status' is not understood"),
        ("S -> A -> B\nA -> C\nB -> C", "line 1: .*write one edge a line"),
        ("1 20 35\n2 41 17\n3 55 45\n4 12 60", "each row is a name and a position"),
        ("Edges: 3\nA B 1\nB C 2", "line 1: this gives 3 edges, but there are 2"),
        ("A B 3\nB C 2o\nC D 4", "line 2: 'B C 2o' is not understood"),
        ("A B 3o\nB C 2\nC A 4", "line 1: 'A B 3o' is not understood"),
        ("A B 3\nB 2\nB C 2\nC D 4\nD E 1\nE F 1", "line 2: 'B 2' is not an edge"),
        ("A B 3 one-way\nB C 2\nC D 4", "line 2: this edge does not say whether it is one-way"),
        ("Arad Sibiu 3\nSibiu Iasi 4\n\nArad 5\nSibu 3\nIasi 0", "line 5: 'Sibu' is in no edge; did you mean"),
        ("1: 2 3\n2: 4 5\n3: 6 7", "line 1: these numbers could be children, or children and costs"),
        (",A,B,C\nA,0,3,1.5\nB,,inf,2\nC,-1,0,", "line 4: 0 could be an edge that costs nothing, or no edge"),
        (",A,B,C\nA,0,NaN,0\nB,3,0,2\nC,0,2,0", "line 2: 0 could be an edge that costs nothing, or no edge"),
        (",A,B,C\nA,0,#REF!,0\nB,3,0,2\nC,0,2,0", "line 2: the cost '#REF!' is not a number"),
        ('from,to,cost\n"A\nB",C,3\nC,D,4', "line 2: '\"A' is not understood"),
        (",A,B,C\nA,0,3,1\nB,0,0,2\nD,1,0,0", "line 4: the row 'D' has no column"),
        ("p sp 3 3\na 1 2 4\na 2 3 4", "line 1: this gives 3 edges, but there are 2"),
        ("graph LR\nA -->|3| B\nB => C", "line 3: 'B => C' is not understood"),
        ('digraph { A -> B [label="5 km"]; B -> C [label="300 m"] }', "the label '5 km' is not a cost"),
        ('digraph { A -> B [label=5]; B -> C [label="five"] }', "the label 'five' is not a cost"),
        ('digraph { A -> B [label="3/4"]; B -> C [label="1/2"] }', "the label '3/4' is not a cost"),
        ("digraph { a -> B; A -> B }", "'a' and 'A' could be one node or two; give --ignore-case or --match-case"),
        ("digraph { A -> B }\ndigraph { B -> C }", "line 2: a second graph begins here"),
        ("digraph { A -> B\nB -- C }", "line 2, column 3: an edge of a digraph is written ->"),
        ("graph = {'A': ['B']}\ncosts = {'A': [3]}", "'costs' is about the graph, but its meaning is not known"),
        ('<graphml><graph><edge source="a"></graph>', "cannot be read as GraphML"),
        ("pos = {'A': (0, 1), 'B': (2, 3)}", "'A' lists the number 0"),
        ('{"a": {"b": {"0": {"weight": 3}}}}', "stands where a cost should"),
        ("graph = {'S': {'A': 1}}\nfor a in 'S':\n    graph[a]['G'] = 4", "line 3: this changes graph"),
        ("from;to;cost\nA;B;1.200", "line 2: the number 1.200 could be 1200 or 1,2"),
        ("maze-viz-graph 1\nA -> B, C", "line 2: 'B, C' holds ','"),
        ("A -> B\nA-C: 4\nB -> C", "line 2: 'A-C' is no edge"),
        ("A -> B\nstart: A\nstart: B", "line 3: there are two starts"),
        ("A -> B\nh(A) = 1\nh(A) = 2", "line 3: 'A' has two values of h"),
        ("A -> B\ndiagonal: yes", "line 2: --diagonal needs a grid"),
        ("maze-viz-graph 3\nA -> B", "line 1: this is version 3"),
        ("A B 3\nB C 2\nC D", "line 3: this edge has no cost"),
        ("A B 3\nB C 2\nA B C 4", "line 3: the row has 4 fields"),
        ("from,to,lanes,height\nA,B,1,2", "'lanes' or 'height' could be the cost"),
        (",A,B\nA,0,-5\nB,1,0", "line 2: the cost -5 is negative"),
        ('{"directed": true,\n"edges": [{"source": "A", "target": "B"},]}', "line 2, column .*no comma before"),
        ('// made 2015-05-14\n{"A": {"B": 1}}', "line 1, column 1: .*JSON has no comments"),
        ('{"A": [("B", 1)], "B": [("C", x)]}', "line 1: 'x' is code"),
        ('{"A": [("B", 1)], "A": [("C", 2)]}', "the key 'A' comes twice"),
        ('{"A": {"B": 1}, "A": {"C": 1}}', "the key 'A' comes twice"),
        ("graph = {'A': {'B': __import__('os').getpid()}}", "line 1: .* is code, which is never run"),
        ("graph = {'A': ['B']}\ngraph['B'] = ['C']", "line 2: this changes graph"),
        ("digraph {\n A -> B\n B -> [label=3]\n}", "line 3, column"),
        ('class: "T"\nlayout: """\n%P.%\n"""\ncostFn: "lambda pos: 2 ** pos[0]"', "line 5: costFn is code"),
        ("\n".join(f"n{i} -> n{i + 1}" for i in range(2000)), "line 2000: the graph is past the limit of 2,000 nodes"),
        ("digraph {" + "a->b;" * 41_000 + "}", "past the limit of 20,000 edges"),
        ("digraph {" + "{" * 300 + "a->b" + "}" * 301, "nested past the limit"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_gets_one_line_with_the_place_and_the_cause(text, message):
    with pytest.raises(MazeError, match=message) as caught:
        read(text)
    assert str(caught.value).isprintable()


@examples(300)
@given(
    st.sampled_from(SAME_GRAPH + SAME_LIST),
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


@pytest.mark.parametrize("line", ["A -> B: 3", "New York -- h: 0.5", "title -> note: 1", "1 -- 2 3: 4.", "A -> A: 0"])
def test_a_plain_line_is_read_as_one_with_more_on_it_is(line):
    plain, other = (read_source(Source(f"maze-viz-graph 2\n{each}".encode()))[0] for each in (line, f"{line};"))
    assert plain == other and len(plain.edges) == 1
