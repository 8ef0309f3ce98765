"""Every problem is solved again by the independent search, which must get the key."""

import base64
import itertools
import json
import random
import re
import subprocess
import unicodedata
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

from maze_viz import load
from maze_viz.core.algorithms import ALGORITHMS, CLASSIC
from maze_viz.core.settings import Settings
from maze_viz.exercises.variants import HEURISTIC_KINDS, random_problems
from maze_viz.search.courses import COURSES
from tests.support.commands import tool
from tests.support.examples import TIMES
from tests.support.graphs import EXAM, by_the_book, digraph, optimum, true_costs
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
        assert kind in flags or world.kind == "maze"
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


def orders_of(roads, h, algorithm, length):
    """Every beginning of a graph search, by trying each way of breaking each tie."""

    def go(order, frontier):
        frontier = [node for node in frontier if node[0] not in order]
        if len(order) == length or not frontier:
            yield tuple(order)
            return
        values = [{"dfs": -d, "bfs": d, "ucs": g, "gbfs": h[n], "astar": g + h[n]}[algorithm] for n, g, d in frontier]
        for name, g, depth in (node for node, value in zip(frontier, values, strict=True) if value == min(values)):
            yield from go(
                [*order, name], frontier + [(to, g + e["weight"], depth + 1) for to, e in roads[name].items()]
            )

    return set(go([], [("S", 0, 0)]))


def test_the_kinds_of_h_are_mixed_and_each_exam_answer_is_proven(cli):
    assert cli("exercise", "-o", "out", "--variants", 3 * TIMES, "--title", "AI <1> {1:x}", "--moodle").status == 0
    questions = ElementTree.parse("out/moodle.xml").findall("question[@type='cloze']")
    kinds, keys = [], words_of("out/keys.pdf")
    for index, question in enumerate(questions, 1):
        graph, key, sheet = (
            load(f"out/problem-{index:02}.graph"),
            *(words_of(f"out/{name}-{index:02}.pdf") for name in ("key", "sheet")),
        )
        roads, h = digraph(graph), {name: graph.h.get(name, 0) for name in graph.nodes}
        kinds.append(kind_of_h(graph))
        assert key in keys and sheet.startswith(("AI <1>", "Name")) and sheet.count("Stop when a goal") == 1

        paid = nx.path_weight(
            roads, by_the_book(graph.using(algorithm="astar", repeats="closed", ties="name"))[2], "weight"
        )
        assert f"which costs {paid}. The cheapest costs {optimum(graph)}." in key
        assert (paid > optimum(graph)) == (kinds[-1] != "consistent")

        name = re.search(r"The values of h\((\w)\)", key)[1]
        tried = {value: kind_of_h(replace(graph, h=h | {name: value})) for value in range(60)}
        for label, fine in (("Admissible", ("admissible", "consistent")), ("Consistent", ("consistent",))):
            values = [value for value, kind in tried.items() if kind in fine]
            if len(values) > 1:
                assert f"{label}: {min(values)} ≤ h({name}) ≤ {max(values)}." in key
            else:
                assert (f"{label}: only h({name}) = {values[0]}." if values else f"{label}: for no") in key

        order = tuple(re.search(r"begins by taking (.*?)\.", sheet)[1].split(", "))
        could = [ALGORITHMS[each].label for each in CLASSIC if order in orders_of(roads, h, each, len(order))]
        assert re.split(", | or ", re.search(r"could be (.*?), and none", key)[1]) == could

        text = question.findtext("questiontext/text")
        if rows := [re.findall("<td>(.*?)</td>", row) for row in re.findall("<tr>(.*?)</tr>", text)]:
            one, other = (np.array(row[1:], int) for row in rows[1:])
            assert all(max(one[at], other[at]) <= true_costs(graph)[node] for at, node in enumerate(rows[0][1:]))
            assert f"Here {'h1' if all(one >= other) else 'h2' if all(other >= one) else 'neither'} dominates" in key

        gaps = re.findall(r"\{1:(\w+):(.*?)\}", text)
        right = [
            next(each[1:].partition(":")[0] for each in options.split("~") if each[0] == "=") for _, options in gaps
        ]
        ucs = [*by_the_book(graph.using(algorithm="ucs"))[0], "G"]
        assert right[: len(ucs) + 1] == [*ucs, "–"] and text.count("{") == len(gaps)
        (file,) = question.findall("questiontext/file")
        assert f"@@PLUGINFILE@@/{file.get('name')}" in text and ElementTree.fromstring(
            base64.b64decode(file.text)
        ).tag.endswith("svg")
    assert sorted(kinds) == sorted(HEURISTIC_KINDS * TIMES)


@pytest.mark.parametrize("flags", ["-a iddfs,beam,hill-climbing --course aima4", "--kind puzzle --latex"])
def test_further_algorithms_and_the_8_puzzle(cli, flags):
    assert cli("exercise", "-o", "out", *flags.split(), "--quiz").status == 0
    key = words_of("out/key-01.pdf").replace(" ", "")
    for answer in map(json.loads, Path("out/answers.jsonl").read_text("utf-8").splitlines()):
        again = cli("solve", Path("out", answer["file"]), "-a", answer["algorithm"], "--json", "--trace").json
        assert len(again["order"]) > 1 and f"expansion:{','.join(again['order'])}Route".replace(" ", "") in key
    assert "variant" in words_of("out/sheet-01.pdf") and '"choices"' in Path("out/quiz.html").read_text("utf-8")


def test_latex_compiles_with_the_names_of_real_places(cli):
    names = ["Timișoara", "Þórshöfn", unicodedata.normalize("NFD", "Kraków"), "Đà Nẵng", "Ħamrun", "Łęczna"]
    edges = (f"{a} -- {b}: 2" for a, b in itertools.pairwise(names))
    file = sketch_file(f"start: {names[0]}", f"goal: {names[-1]}", *edges, f"h({names[1]}) = 3", name="a.graph")
    assert cli("exercise", file, "-a", "ucs", "-o", "out", "--latex").status == 0
    Path("out/table.tex").write_text(cli("solve", file, "--table", "latex").out, "utf-8")
    for name in ("sheet-01", "key-01", "table"):
        done = subprocess.run(
            [tool("pdflatex"), "-interaction=nonstopmode", f"{name}.tex"], cwd="out", capture_output=True
        )
        assert done.returncode == 0, done.stdout[-900:]
