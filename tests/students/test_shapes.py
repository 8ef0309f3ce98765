"""The shapes in which students write a search, each right and wrong."""

import json
import re
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest

from maze_viz import load, solve
from tests.support.commands import FIXTURES, MAPS
from tests.support.mazes import sketch, sketch_file
from tests.support.submissions import EARLY, best_first, on_a_grid

UCS = """import heapq
def {name}({arguments}):
    agenda, done = [(0, 0, [start])], set()
    while agenda:
        _, g, route = heapq.heappop(agenda)
        node = route[-1]
        if node == goal:
            return {answer}
        if node not in done:
            done.add(node)
            for to, cost in {moves}:
                heapq.heappush(agenda, ({priority}, g + cost, route + [to]))
"""
BFS = """def bfs(graph, start, goal):
    queue, seen = [[start]], {{start}}
    while queue:
        route = queue.pop({end})
        if route[-1] == goal:
            return route
        for to in {neighbours}:
            if {is_new}:
                seen.add(to)
                queue.append(route + [to])
"""
GRID = """import heapq, itertools
def {name}(grid, start, goal):
    count = itertools.count()
    agenda, done = [(0, 0, [start])], set()
    while agenda:
        route = heapq.heappop(agenda)[-1]
        r, c = route[-1]
        if (r, c) in done or not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c]:
            continue
        if (r, c) == goal:
            return route
        done.add((r, c))
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            g, h = len(route), abs(a - goal[0]) + abs(b - goal[1])
            if {may_add}:
                heapq.heappush(agenda, ({priority}, -next(count), route + [(a, b)]))
"""
READS = {"when taken": "True", "when added": "0 <= a < len(grid) and 0 <= b < len(grid[0]) and not grid[a][b]"}
PRIORITIES = {"dfs": "-g", "bfs": "g", "gbfs": "h", "astar": "g + h"}


def ucs(name="ucs", arguments="graph, start, goal", moves="graph[node]", priority="g + cost", answer="route"):
    return UCS.format(**locals())


def bfs(neighbours="graph[route[-1]]", is_new="to not in seen", end=0):
    return BFS.format(**locals())


def as_a_method(source, own, given):
    """A function of (graph, start, goal), with some arguments moved to its class."""
    head, body = re.fullmatch(r"(?s).*?def (\w+)\(.*?\):\n(.*)", source).groups()
    body = "".join(f"    {line}\n" for line in [*(f"    {name} = self.{name}" for name in own), *body.splitlines()])
    keep = "".join(f"        self.{name} = {name}\n" for name in own)
    return f"import heapq\nclass Solver:\n    def __init__({', '.join(['self', *own])}):\n{keep}        pass\n    def {head}({', '.join(['self', *given])}):\n{body}"  # noqa: E501


COSTED = {
    "pairs": {},
    "cost first": {"moves": "[(to, cost) for cost, to in graph[node]]"},
    "dicts": {"moves": "graph.get(node, {}).items()", "answer": "g, route"},
    "networkx": {"moves": "[(to, graph[node][to]['weight']) for to in graph.neighbors(node)]"},
    "neighbors and cost": {"moves": "[(to, graph.cost(node, to)) for to in graph.neighbors(node)]"},
    "a table of costs": {
        "arguments": "graph, costs, start, goal",
        "moves": "[(to, costs[node, to]) for to in graph[node]]",
    },
    "a map": {"arguments": "road_map, start, goal", "moves": "road_map[node]"},
    "a table of h": {"name": "a_star", "arguments": "graph, start, goal, h", "priority": "g + cost + h[to]"},
    "h first": {
        "name": "astar",
        "arguments": "graph, heuristic, start, goal",
        "priority": "g + cost + heuristic(to, goal)",
    },
}


@pytest.mark.parametrize("shape", COSTED.values(), ids=COSTED)
def test_a_graph_function_is_judged_and_plays(graded, shape):
    (row,) = graded(ucs(**shape))
    assert (row["failure"], row["passed"]) == (None, True) and "each expansion" in row["checked"]
    assert solve(load(MAPS / "lessons" / "romania-by-astar.graph"), plugin="student.py").cost == 418
    assert solve(sketch("S9E", "..."), plugin="student.py").cost == 4
    assert re.match("dearer route|wrong order", graded(ucs(**shape | {"priority": "cost"}))[0]["failure"])


@pytest.mark.parametrize(
    "neighbours", ["graph[route[-1]]", "sorted(graph[route[-1]])[::-1]", "graph[route[-1]] - set(route)"]
)
def test_a_graph_with_no_costs(graded, neighbours):
    assert graded(bfs(neighbours), "--as", "bfs")[0]["passed"]
    (row,) = graded(bfs(neighbours, end=-1))
    assert row["verdict"] == "failed" and "stack" in row["mistake"]


@pytest.mark.parametrize("goal", ["goal", "stop_node"])
def test_a_graph_and_an_h_that_are_globals_give_way_to_ours(graded, goal):
    tables = "graph = {'S': [('G', 1)], 'G': []}\nH = {'S': 99, 'G': 0, 'A': 99}\n"
    search = ucs("astar", "start, goal", priority="g + cost + H[to]").replace("goal", goal)
    assert graded(tables + search, "--as", "astar")[0]["passed"]


@pytest.mark.parametrize(
    ("own", "given"),
    [([], ["graph", "start", "goal"]), (["graph"], ["start", "goal"]), (["graph", "start", "goal"], [])],
)
def test_a_method(graded, own, given):
    assert [(row["function"], row["verdict"]) for row in graded(as_a_method(ucs(), own, given))] == [
        ("Solver.ucs", "passed")
    ]
    assert graded(as_a_method(ucs(priority="cost"), own, given), "--function", "ucs")[0]["verdict"] == "failed"


@pytest.mark.parametrize("reads", READS)
@pytest.mark.parametrize("really", PRIORITIES)
def test_a_grid_function_s_order_is_told_from_what_it_reads(graded, really, reads):
    source = GRID.format(name="search", priority=PRIORITIES[really], may_add=READS[reads])
    for claimed in PRIORITIES:
        (row,) = graded(source, "--as", claimed, "--expect", "any")
        assert row["verdict"] == ("passed" if claimed == really else "failed"), (claimed, row)


@pytest.mark.parametrize(
    "first",
    ["maze = [list(row) for row in maze]", "[maze[r][c] for r in range(len(maze)) for c in range(len(maze[0]))]"],
)
def test_an_order_that_cannot_be_told_is_never_a_plain_pass(graded, first):
    source = on_a_grid().replace("    queue, seen", f"    {first}\n    queue, seen").replace("shortest_path", "bfs")
    (asked,), (named,) = graded(source, "--as", "bfs"), graded(source)
    assert asked["verdict"] == "unmarked" and "could not be checked" in asked["notes"][0]
    assert named["passed"] and "expansion" not in named["checked"] and "could not be checked" in named["notes"][-1]


@pytest.mark.parametrize(
    "source",
    [
        bfs(is_new="to not in route"),
        best_first("bfs", keep="child not in closed", skip="False").replace("def search", "def bfs"),
        on_a_grid().replace("shortest_path", "bfs").replace("seen.add(cell)", "seen.add(route[-1])"),
    ],
    ids=["graph", "problem", "grid"],
)
def test_an_exponential_breadth_first_search_does_not_pass(graded, source):
    (row,) = graded(source)
    assert row["failure"].startswith("repeated work") and "mark a state when it is added" in row["mistake"]
    (row,) = graded(source, "--skip", "speed")
    assert row["passed"] and "the check of speed was left out" in row["checked"]


def test_no_route_is_a_check_of_its_own(graded):
    source = bfs().replace("while queue", "while True")
    (row,) = graded(source)
    assert row["failure"].endswith("this problem has no route") and graded(source, "--skip", "no-route")[0]["passed"]


@pytest.mark.parametrize(
    "script",
    [
        "while True:\n    try:\n        size = int(input())\n        break\n    except Exception:\n        pass",
        "import pygame\nclass Game:\n    def run(self):\n        while True:\n            pygame.event.get()\n"
        "def main():\n    Game().run()\npygame.init()\nmain()",
        "import sys\nif len(sys.argv) != 2:\n    sys.exit('usage')",
        "%matplotlib inline\n!pip install nothing",
    ],
    ids=["a menu", "a game", "argv", "magics"],
)
def test_a_script_s_top_level_does_not_stop_the_marking(graded, script):
    assert graded(f"{script}\n{bfs()}")[0]["passed"]


def test_a_notebook_is_marked_and_plays(cli):
    cells = ["%%bash\nrm nothing", "files = !ls\nlen?", "this is prose", "%%time\n" + bfs(), "x = 7 \\\n% 2"]
    notebook = {"cells": [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]}
    Path("a.ipynb").write_text(json.dumps(notebook), "utf-8")
    assert cli("grade", "a.ipynb", "--json").json["passed"] and solve(sketch("S.E"), plugin="a.ipynb").cost == 2


@pytest.mark.parametrize("name", ["maze_class_from_file.py", "graph_object_a_star.py", "dfs_helper_has_the_name.py"])
def test_the_cases_play(name):
    assert solve(sketch("S#E", "..."), plugin=FIXTURES / "students" / "more" / name).cost == 4


def test_a_marker_s_adapter(graded):
    source = (
        "def go(neighbours_of, a, b):\n    start, goal = a, b\n" + bfs("neighbours_of(route[-1])").partition("\n")[2]
    )
    call = "    return student.go(lambda s: [to for to, _ in problem.successors(s)], problem.start, problem.goal)"
    sketch_file("def bfs(student, problem):", call, name="adapter.py")
    assert [(row["function"], row["verdict"]) for row in graded(source, "--adapter", "adapter.py")] == [
        ("bfs", "passed")
    ]
    assert "adapter does not fit" in graded("x = 1", "--adapter", "adapter.py")[0]["notes"][0]


@pytest.mark.parametrize(
    "source",
    [
        ucs(priority="cost"),
        ucs(**COSTED["neighbors and cost"], priority="cost"),
        ucs(**COSTED["a table of h"] | {"priority": "h[to]"}),
        as_a_method(ucs(priority="cost"), ["graph"], ["start", "goal"]),
        best_first("ucs", **EARLY),
        on_a_grid(answer="route[::-1]"),
    ],
    ids=["pairs", "object", "h", "method", "problem", "grid"],
)
def test_the_feedback_s_example_runs_with_nothing_but_the_student_s_code(graded, source):
    (row,) = graded(source, "--out", "feedback")
    page = Path("feedback/student.html").read_text("utf-8")
    assert "href=" not in page and "main.py" not in page
    example = unescape(re.search("<pre>(.*?)</pre>", page, re.S)[1])
    printed = subprocess.run([sys.executable, "-I", "-c", f"{source}\n{example}"], capture_output=True, text=True)
    assert printed.stdout.startswith("["), printed.stderr
    if found := re.search(r"costs ([\d.]+)", row["failure"]):
        moves = eval(re.search(r"(?s)MOVES = (\{.*?\})\n", example)[1])
        route = eval(printed.stdout)
        paid = sum(dict(moves[a])[b] for a, b in zip(route, route[1:], strict=False))  # noqa: RUF007
        assert paid == pytest.approx(float(found[1]), abs=0.01)


MIT = """def basic_bfs(graph, start, goal):
    agenda = [[start]]
    while agenda:
        path = agenda.pop({end})
        if path[-1] == goal:
            return path
        agenda += [path + [to] for to in sorted(graph.get_neighbors(path[-1])) if to not in path]
"""
CAME_FROM = """def bfs(graph, start, goal):
    queue, came_from = [start], {{start: None}}
    while queue and goal not in came_from:
        for to in graph[node := queue.pop({end})]:
            if to not in came_from:
                came_from[to] = node
                queue.append(to)
    return came_from, len(came_from)
"""


@pytest.mark.parametrize(
    ("source", "flags"),
    [(MIT, ["--course", "mit"]), (MIT.replace("basic_bfs", "bfs_mine"), []), (CAME_FROM, [])],
    ids=["one node twice in a row", "a graph object whose h is not read", "a table of parents"],
)
def test_a_queue_passes_and_a_stack_does_not(graded, source, flags):
    verdicts = [row["passed"] for end in (0, -1) for row in graded(source.format(end=end), *flags)]
    assert verdicts == [True, False]
