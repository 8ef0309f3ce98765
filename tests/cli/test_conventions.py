"""The conventions in the commands, the API and saved files."""

from pathlib import Path

import pytest

from maze_viz import MazeError, load, record, save, solve
from maze_viz.core.settings import Settings
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.rival import Rival
from tests.support.commands import FIXTURES
from tests.support.mazes import ROOM, sketch, sketch_file

# For dfs, bfs, ucs and astar: the rule for repeats, with whatever else differs from the course's last three columns.
COURSES = {
    "standard": ("replace", "replace", "replace", "replace-reopen lowest-h", "oldest", "given", True),
    "aima3": ("seen", "seen generated", "replace", "replace", "oldest", "name", False),
    "aima4": ("path newest", "seen generated", "reached", "reached", "oldest", "name", False),
    "cs188": ("closed newest", "closed", "closed", "closed-reopen", "oldest", "given", False),
    "cs188-exam": ("closed", "closed", "closed", "closed", "name", "given", True),
    "mit": ("path", "path", "path", "closed", "path", "name", True),
}


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize(
    ("algorithm", "column"), [("dfs", 0), ("bfs", 1), ("ucs", 2), ("gbfs", 2), ("astar", 3), ("weighted-astar", 3)]
)
def test_a_course_sets_every_rule(course, algorithm, column):
    maze = sketch("SE", algorithm=algorithm, course=course)
    rules = MazeRun(maze, None).algorithm.rules(maze.settings)
    (repeats, *other), (ties, children, counts) = COURSES[course][column].split(), COURSES[course][4:]
    goal_test, ties = ("generated", ties) if other == ["generated"] else ("taken", "".join(other) or ties)
    assert (rules.repeats, rules.goal_test, rules.ties) == (repeats, goal_test, ties)
    assert (rules.children, rules.count_goal, rules.depth_limit) == (children, counts, None)


def test_a_single_flag_overrides_the_course(cli):
    def order(*flags):
        return cli("solve", sketch_file("...", ".S.", "..E"), "-a", "bfs", "--json", "--trace", *flags).json["order"]

    assert order("--course", "cs188")[:5] == [[1, 1], [1, 0], [1, 2], [2, 1], [0, 1]]
    assert order("--course", "cs188", "--order", "NESW")[:5] == order()[:5] == [[1, 1], [1, 0], [2, 1], [1, 2], [0, 1]]
    assert order("--course", "cs188", "--count-goal") == [*order("--course", "cs188"), [2, 2]]
    assert order("--no-count-goal") == order()[:-1]
    assert order("--children", "reversed")[1] == [0, 1]
    assert order("--ties", "name")[1:3] == [[0, 1], [1, 0]]
    assert order("--goal-test", "generated") == [[1, 1], [1, 0], [2, 1]]
    assert order("--depth-limit", "1") == [[1, 1]]
    assert order("--repeats", "tree").count([1, 1]) > 1


def test_a_course_clears_the_rules_of_a_file_and_a_flag_does_not():
    maze = sketch(*ROOM, repeats="tree", depth_limit=2)
    assert not solve(maze, ties="newest").found
    assert solve(maze, course="standard").expanded == solve(sketch(*ROOM)).expanded


@pytest.mark.parametrize(
    ("flags", "warning"),
    [
        ("-a righthand --repeats tree", "--repeats tree does not apply to Right hand"),
        ("-a iddfs --repeats closed", "--repeats closed does not apply to Iterative deepening"),
        ("-a idastar --depth-limit 1", "--depth-limit 1 does not apply to IDA*"),
        ("-a bidirectional-bfs --no-count-goal", "--no-count-goal does not apply to Bidirectional BFS"),
        ("-a tremaux --course mit", "--course mit does not apply to Tr"),
        ("-a iddfs --course cs188", "Iterative deepening follows only --ties, --children and --count-goal"),
    ],
)
def test_a_rule_that_does_not_apply_is_never_ignored_silently(cli, flags, warning):
    file = sketch_file("S..E")
    done = cli("solve", file, "--json", *flags.split())
    assert warning in done.json["warnings"][0]
    assert warning in done.err
    assert "some rules do not apply" in cli("solve", file, *flags.split()).out
    assert warning in cli("compare", file, *flags.split()).err
    assert warning in cli("record", file, "-o", "a.png", *flags.split()).err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--course cs189", "did you mean cs188?"),
        ("--repeats graph", "unknown rule for repeats 'graph'"),
        ("--depth-limit -1", "a depth limit of '-1' is not a whole number from 0"),
        ("--versus bfs:name", "write ties=name or children=name"),
        ("--versus bfs:depth-limit=x", "a depth limit of 'x'"),
        ("--versus bfs:colour=red", "unknown setting 'colour'"),
    ],
)
def test_a_bad_rule_gets_one_line(cli, flags, message):
    assert message in cli("record", sketch_file("SE"), "-o", "a.png", *flags.split()).error


@pytest.mark.parametrize("options", [{"depth_limit": 1.5}, {"depth_limit": "3"}, {"count_goal": "no"}])
def test_the_api_refuses_a_value_of_the_wrong_kind(options):
    with pytest.raises(MazeError):
        solve(sketch("SE"), **options)


def test_rivals_may_differ_in_their_rules(cli):
    file = sketch_file(*ROOM)
    names = ["astar", "astar:tree", "bfs:aima3", "dfs:cs188:ties=name:depth-limit=4:count-goal"]
    rows = cli("compare", file, "-a", ",".join(names), "--json").rows
    own_flags = ["", "--repeats tree", "--course aima3", "--course cs188 --ties name --depth-limit 4 --count-goal"]
    alone = [
        cli("solve", file, "--json", "-a", name.split(":")[0], *flags.split()).json
        for name, flags in zip(names, own_flags, strict=True)
    ]
    assert [(row["algorithm"], row["cost"], row["expanded"]) for row in rows] == [
        (name, each["cost"], each["expanded"]) for name, each in zip(names, alone, strict=True)
    ]
    assert Rival.named("A*:Repeats=Path:euclidean").name == "astar:euclidean:path"
    assert record(load(file), "race.png", versus=["astar:tree", "righthand:closed"]).warnings == [
        "--repeats closed does not apply to Right hand"
    ]


def test_a_maze_is_written_in_the_current_version_with_its_conventions():
    rules = {"course": "mit", "repeats": "tree", "goal_test": "taken", "ties": "name", "children": "reversed"}
    singly = [{name: value} for name, value in {**rules, "depth_limit": 0, "count_goal": False}.items()]
    for settings in [{}, {"algorithm": "bfs", "order": "NSEW"}, {"course": "cs188", "order": "NESW"}, *singly]:
        save(maze := sketch(*ROOM, **settings), "m.maze")
        assert load("m.maze") == maze
        assert Path("m.maze").read_text("utf-8").startswith("maze-viz 3\n")


def test_the_stored_version_2_file_opens_whole():
    path = FIXTURES / "stored" / "version-2.maze"
    maze = load(path)
    expected = {"repeats": "tree", "goal_test": "generated", "ties": "name", "children": "reversed"}
    assert maze.settings.conventions == {**expected, "depth_limit": 6, "count_goal": False}
    assert (maze.settings.course, maze.settings.neighbour_order, solve(maze).cost) == ("cs188", "NESW", 5)
    save(maze, "again.maze")
    assert Path("again.maze").read_bytes() == path.read_bytes().replace(b"maze-viz 2", b"maze-viz 3")


def test_the_stored_version_3_file_opens_whole():
    maze = load(path := FIXTURES / "stored" / "version-3.maze")
    options = {"width": 3, "bound": 7.5, "sideways": 2, "temperature": 3, "cooling": 0.9, "seed": "a word"}
    assert maze.settings == Settings(algorithm="beam", course="cs50", children="h", explore=True, **options)
    save(maze, "again.maze")
    assert Path("again.maze").read_bytes() == path.read_bytes()


def test_the_order_of_the_lines_does_not_matter():
    lines = ["maze-viz 2", "Repeats: Tree", "order: NESW", "course: CS188", "count-goal: true", "grid:", "SE"]
    settings = load(sketch_file(*lines, name="m.maze")).settings
    assert (settings.conventions, settings.neighbour_order) == ({"repeats": "tree", "count_goal": True}, "NESW")


def test_textbook_deepening_follows_the_whole_course(cli):
    flags = sketch_file("S..E"), "--json", "-a", "iddfs", "--course", "cs188"
    assert "--repeats path makes it the textbook's" in cli("solve", *flags).err
    assert cli("solve", *flags, "--repeats", "path").json["warnings"] == []
