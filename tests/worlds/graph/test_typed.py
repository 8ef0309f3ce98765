"""Graphs as people type them: every style, the questions that are asked, and the options that answer them."""

import random
import shlex
from pathlib import Path

import networkx as nx
import openpyxl
import pytest

from maze_viz import MazeError, load, save, solve
from maze_viz.formats import Hints
from maze_viz.formats.reading import read_source
from maze_viz.formats.source import Source
from tests.support import typed_graphs
from tests.support.commands import MAPS
from tests.support.examples import TIMES
from tests.support.graphs import children
from tests.support.mazes import sketch_file

ROADS = ["Ashby Brill 5", "Brill Corfe 5", "Corfe Dunmow 1", "Dunmow Ashby 2"]
TO_CORFE = "--start", "Ashby", "--end", "Corfe"


@pytest.mark.parametrize("style", typed_graphs.STYLES)
def test_every_style_gives_the_graph_that_was_typed(style):
    namings, type_out = typed_graphs.STYLES[style]
    for seed in range(3 * TIMES):
        for naming in namings:
            net = typed_graphs.network(random.Random(f"{style} {seed}"), naming)
            typed = type_out(net)
            graph = read_source(Source(typed.text.encode(), hints=Hints(start=net.start if seed else None)))[0]
            assert typed_graphs.fault(net, typed, graph) is None, typed.text


@pytest.mark.parametrize("seed", range(25 * TIMES))
def test_a_list_gets_its_question_exactly_where_the_two_readings_differ(cli, seed):
    net = typed_graphs.network(random.Random(seed), "towns")
    command = "solve", sketch_file("from to km", *typed_graphs.each_edge(net)), "--start", net.start, "--end", net.goal
    one_way, two_way = (
        nx.single_source_dijkstra_path_length(typed_graphs.as_networkx(net, kind), net.start).get(net.goal)
        for kind in (nx.DiGraph, nx.Graph)
    )
    unaided = cli(*command, "--json").json
    if one_way == two_way:
        assert unaided["cost"] == one_way and "read as one-way" in unaided["warnings"][0]
    else:
        assert unaided["error"].endswith("give --undirected or --directed")
    for flag, cost in (("--directed", one_way), ("--undirected", two_way)):
        answered = cli(*command, flag, "--json").json
        assert (answered["cost"], answered["warnings"]) == (cost, [])


def test_the_question_is_asked_where_only_the_chosen_algorithm_s_cost_differs(cli):
    path = sketch_file("B S 9", "B G 9", "S G 1")
    assert cli("solve", path, "--start", "S", "--end", "G", "--json").json["cost"] == 1
    assert "give --undirected or --directed" in cli("solve", path, "--start", "S", "--end", "G", "-a", "dfs").error


def test_a_pair_in_both_directions_shows_that_a_list_is_one_way(cli):
    answer = cli("solve", sketch_file(*ROADS, "Brill Ashby 7"), *TO_CORFE, "--json").json
    assert (answer["cost"], answer["warnings"]) == (10, [])


def test_the_api_asks_too_and_a_guess_is_never_written():
    roads = load(sketch_file(*ROADS))
    with pytest.raises(MazeError, match="a cost of 10, or two-way, which gives a cost of 3"):
        solve(roads, start="Ashby", end="Corfe")
    assert solve(roads, start="Ashby", end="Corfe", directed=True).cost == 10
    assert solve(roads, start="ASHBY", end="corfe", undirected=True).cost == 3
    with pytest.raises(MazeError, match="give --undirected or --directed"):
        save(roads, "roads.graph")
    for directed, cost in ((True, 10), (False, 3)):
        save(load("maze.txt", directed=directed), "roads.csv")
        assert solve(load("roads.csv"), start="Ashby", end="Corfe").cost == cost


def test_end_of_input_makes_roads_two_way_unless_the_user_says_otherwise(cli):
    path = sketch_file(*ROADS, "END OF INPUT")
    assert [cli("solve", path, *TO_CORFE, *flag, "--json").json["cost"] for flag in ([], ["--directed"])] == [3, 10]
    assert "cannot both hold" in cli("solve", path, "--directed", "--undirected").error


@pytest.mark.parametrize(
    "table",
    [
        "Ashby 3\nBrill 5\nCorfe 0\nDunmow 1\nEND OF INPUT",
        "Straight-line distances\ncity;distance\nASHBY;3\nbrill;5,0\nDunmow;1\nZerind;70",
        "node,x,h\nAshby,8,3\nBrill,8,5\nDunmow,8,1",
        '{"Ashby": 3, "Brill": 5, "Corfe": 0, "Dunmow": 1}',
        "4\nAshby: 3, Brill: 5\nh(Dunmow) = 1\nCorfe = 0",
    ],
)
def test_h_in_a_second_file(table):
    Path("h.txt").write_text(table, "utf-8")
    assert load(sketch_file(*ROADS), h_file="h.txt").h == {"Ashby": 3, "Brill": 5, "Dunmow": 1}


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("Ashby 3\nBril 5", "h.txt: line 2: 'Bril' is no node of the graph; did you mean 'Brill'"),
        ("Ashby 3\nBrill far", "h.txt: line 2: 'Brill far' is not a name and its h"),
        ("Ashby 3\nAshby 4", "h.txt: line 2: 'Ashby' has two values of h"),
        ("Arad 366", "h.txt: no line gives a node of the graph"),
    ],
)
def test_a_bad_table_of_h(table, message):
    Path("h.txt").write_text(table, "utf-8")
    with pytest.raises(MazeError, match=message):
        load(sketch_file(*ROADS), h_file="h.txt")


@pytest.mark.parametrize("flag", ["--directed", "--h-file h.txt", "--cost-from km", "--match-case"])
def test_a_graph_s_option_is_refused_for_a_maze(cli, flag):
    assert f"{flag.split()[0]} is for graphs" in cli("solve", sketch_file("S.E"), *flag.split()).error


@pytest.mark.parametrize(
    ("text", "costs"),
    [
        ("from,to,km,time,way\nS,G,5,7,one-way", [5, 7]),
        ("S -> g: 1\nG -> T: 1\nS -> T: 9\nstart: S\ngoal: T", [2, 9]),
        ("0 3 5\n3 0 4\n5 4 0", [None, 3]),
        ('{"directed": true, "edges": [{"u": "S", "v": "G", "length": 5, "time": 7}]}', [5, 7]),
    ],
)
def test_each_option_that_a_question_names_settles_it(cli, text, costs):
    ends = {"f": ["S", "G"], "{": ["S", "G"], "S": ["S", "T"], "0": ["0", "1"]}[text[0]]
    command = "solve", sketch_file(text), "--start", ends[0], "--end", ends[1], "--json"
    options = cli(*command).json["error"].partition("; give ")[2].split(" or ")
    assert [cli(*command, *shlex.split(option)).json.get("cost") for option in options] == costs


@pytest.mark.parametrize("ending", [".graph", ".dot", ".csv"])
def test_names_that_differ_in_case_stay_two_if_quoted_or_saved_by_us(ending):
    graph = load(sketch_file('"Arad" -> "ARAD": 1', '"ARAD" -> b: 2', 'b -> "B": 3'))
    save(graph, f"out{ending}")
    assert (len(graph.nodes), children(load(f"out{ending}"))) == (4, children(graph))


def test_a_column_of_h_belongs_to_the_end_that_it_fits():
    rows = ["S,A,1,4", "S,G,9,0", "A,G,2,0", "G,A,2,4"]
    assert load(sketch_file("from,to,cost,heuristic", *rows)).h == {"A": 4}


def test_a_workbook_may_hold_several_blocks():
    book = openpyxl.Workbook()
    for row in (["Start", "S"], ["Goal", "G"], [], ["node", "h"], ["S", 3], [], ["from", "to", "cost"], ["S", "G", 4]):
        book.active.append(row)
    book.save("a.xlsx")
    assert (solve(graph := load("a.xlsx")).cost, graph.h) == (4, {"S": 3})


def test_h_on_a_second_sheet_is_read_and_another_graph_is_not():
    book = openpyxl.Workbook()
    for row in (["from", "to", "cost", "direction"], ["S", "G", 4, "one-way"]):
        book.active.append(row)
    second = book.create_sheet()
    for row in (["node", "h"], ["S", 3]):
        second.append(row)
    book.save("a.xlsx")
    assert (load("a.xlsx").h, load("a.xlsx").warnings) == ({"S": 3}, ())
    for row in ([], ["from", "to", "cost", "direction"], ["G", "S", 1, "one-way"]):
        second.append(row)
    book.save("a.xlsx")
    assert (len(load("a.xlsx").edges), load("a.xlsx").warnings) == (1, ("only the first sheet is read",))


def romania_with_each_road_once():
    roads = sorted((*sorted(edge[:2]), edge.cost) for edge in load(MAPS / "lessons" / "romania-by-astar.graph").edges)
    by_town = {town: {b: km for a, b, km in roads if a == town} for town, *_ in roads}
    rows = [f"{a} {b} {km}" for a, b, km in roads]
    yield "\n".join(rows)
    yield "\n".join([*rows, "Zerind Arad 75"])
    yield "\n".join(["City1,City2,Distance", *(f"{a},{b},{km}" for a, b, km in roads)])
    yield "\n".join(f"{a} - {b} {km}" for a, b, km in roads)
    yield "\n".join(f"{town}: " + ", ".join(f"{b} {km}" for b, km in each.items()) for town, each in by_town.items())
    yield f"romania = {by_town}"


@pytest.mark.parametrize("text", list(romania_with_each_road_once()), ids=range(6))
def test_romania_costs_418_or_gets_a_question(cli, text):
    command = "solve", sketch_file(text), "--start", "Arad", "--end", "Bucharest", "--json"
    assert cli(*command).json["error"].endswith("a cost of 418; give --undirected or --directed")
    assert cli(*command, "--undirected").json["cost"] == 418
    sketch_file("# directed = 0", text)
    assert cli(*command).json["cost"] == 418
