"""Every problem is solved again by the independent search, which must get the key."""

import itertools
import json
import random
import subprocess
from pathlib import Path

import networkx as nx
import pytest

from maze_viz import load
from maze_viz.core.settings import Settings
from maze_viz.exercises.variants import HEURISTIC_KINDS, random_problems
from maze_viz.search.courses import COURSES
from tests.support.commands import tool
from tests.support.examples import TIMES
from tests.support.graphs import EXAM, by_the_book
from tests.support.mazes import sketch_file


def words_of(path):
    return " ".join(subprocess.check_output([tool("pdftotext"), path, "-"], encoding="utf-8").split())


def kind_of_h(graph):
    roads = nx.DiGraph((a, b, {"weight": edge.cost}) for edge in graph.edges for a, b in edge.arcs)
    true = nx.shortest_path_length(roads, target=graph.goals[0], weight="weight")
    if any(graph.h.get(name, 0) > cost for name, cost in true.items()):
        return "overestimating"
    steep = any(graph.h.get(a, 0) > cost + graph.h.get(b, 0) for a, b, cost in roads.edges(data="weight"))
    return "admissible" if steep else "consistent"


@pytest.mark.parametrize(
    "flags",
    [
        "--course aima4 --heuristic-kind admissible",
        "--course cs188 -a dfs,astar --kind maze",
        "exam.graph --course mit -a bfs,gbfs --heuristic-kind overestimating",
    ],
)
def test_the_key_is_what_the_textbook_gets(cli, flags):
    sketch_file(*EXAM, name="exam.graph")
    assert cli("exercise", *flags.split(), "--variants", 2 * TIMES, "-o", "out").status == 0
    answers = [json.loads(line) for line in Path("out/answers.jsonl").read_text("utf-8").splitlines()]
    assert len(answers) == 4 * TIMES
    for answer in answers:
        problem = Path("out", answer["file"])
        world = load(problem).using(algorithm=answer["algorithm"])
        order, ending, path = by_the_book(world)
        order += path[-1:] * (ending == "taken" and world.settings.course == "mit")
        assert json.loads(json.dumps([order, path])) == [answer["order"], answer["path"]]
        assert cli("solve", problem, "-a", answer["algorithm"], "--json", "--trace").rows == [
            answer | {"file": str(problem)}
        ]
        key, sheet = (words_of(f"out/{name}-{problem.stem[-2:]}.pdf") for name in ("key", "sheet"))
        assert f"Order of expansion: {', '.join(map(str, order))} Route" in key and "Cost" not in sheet
        kind = kind_of_h(world) if world.kind == "graph" else "consistent"
        assert kind in flags or kind == "consistent"
        assert ("Admissible: yes" in key, "Consistent: yes" in key) == (kind != "overestimating", kind == "consistent")
    assert words_of("out/sheets.pdf").count("Name:") == 2 * TIMES


@pytest.mark.parametrize(("course", "h_kind"), list(zip(COURSES, itertools.cycle(HEURISTIC_KINDS), strict=False)))
def test_random_graphs_are_worth_asking(course, h_kind):
    problems = random_problems(
        "graph", Settings(course=course), ["ucs", "astar"], h_kind, random.Random(1), lambda: None
    )
    graphs, lengths = list(itertools.islice(problems, 5 * TIMES)), []
    for graph in graphs:
        ucs, astar = (by_the_book(graph.using(algorithm=name))[0] for name in ("ucs", "astar"))
        assert ucs != astar and 6 <= len(graph.nodes) <= 9 and kind_of_h(graph) == h_kind
        assert all(edge.cost in range(1, 10) for edge in graph.edges) and all(h == int(h) for h in graph.h.values())
        # Some node is first reached from one expanded node, and more cheaply from a later one.
        roads = nx.Graph((*edge[:2], {"weight": edge.cost}) for edge in graph.edges)
        g = nx.shortest_path_length(roads, "S", weight="weight")
        offers = (
            [g[via] + roads[via][name]["weight"] for via in ucs if via in roads[name]] for name in roads if name != "S"
        )
        assert any(each and min(each) < each[0] for each in offers)
        lengths.append(len(ucs) + len(astar))
    assert max(lengths) - min(lengths) <= 4 and len({graph.edges for graph in graphs}) == len(graphs)


def test_the_same_seed_gives_the_same_files_and_nothing_is_overwritten(cli):
    def made(*flags):
        assert cli("exercise", "-o", "out", *flags).status == 0
        return {path.name: path.read_bytes() for path in Path("out").iterdir()}

    first = made("--seed", "7")
    assert "exists already" in cli("exercise", "-o", "out").error
    assert made("--seed", "7", "--force") == first


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("-a genetic", "an exercise can ask for"),
        ("--variants 0", "not between 1 and"),
        ("--kind maze --heuristic-kind overestimating", "use a graph"),
        ("--start A", "is for a problem from a file"),
        ("maze.txt", "does not explain bonuses"),
    ],
)
def test_bad_requests(cli, flags, message):
    sketch_file("S+E")
    assert message in cli("exercise", *flags.split(), "-o", "out").error
    assert not Path("out").exists()
