import re
from pathlib import Path

from PIL import Image

from tests.support.mazes import sketch_file


def test_compare_a_folder_with_a_bad_file_in_it(cli):
    for name, rows in {
        "one/a.txt": ("S9E", "..."),
        "one/a.lay": ("%P.%",),
        "two/b.txt": ("S#E",),
        "bad": ("?",),
        ".hidden": ("?",),
    }.items():
        sketch_file(*rows, name=f"in/{name}")
    done = cli("compare", "in", "--json", "--out", "out", "-a", "bfs,astar:euclidean")
    assert done.status == 2
    assert [(Path(row["file"]).name, row.get("cost"), row.get("gap")) for row in done.rows] == [
        ("bad", None, None),
        ("a.lay", 1, 0),
        ("a.lay", 1, 0),
        ("a.txt", 10, 6),
        ("a.txt", 4, 0),
        *[("b.txt", None, None)] * 2,
    ]
    assert (done.rows[3]["expanded"], done.rows[3]["largest_frontier"]) == (4, 3)
    costs = {path.parent.as_posix(): path.read_text("ascii").strip() for path in Path("out").rglob("*.txt")}
    assert costs == {
        "out/one/a/bfs": "1",
        "out/one/a/astar_euclidean": "1",
        "out/one/a-2/bfs": "10",
        "out/one/a-2/astar_euclidean": "4",
        "out/two/b/bfs": "NO",
        "out/two/b/astar_euclidean": "NO",
    }
    with Image.open("out/one/a-2/bfs/bfs.gif") as gif:
        assert gif.n_frames == 5 + 28  # The steps, and the closing walk.


def test_the_compare_table_has_the_five_classic_algorithms(cli):
    rows = [
        re.findall(r"[\w+]+", line)
        for line in cli("compare", sketch_file("S9E", "...")).out.splitlines()
        if "│" in line and "Algorithm" not in line  # Rich draws the heading with the same lines on Windows.
    ]
    assert [row[:3] for row in rows] == [
        ["dfs", "10", "+6"],
        ["bfs", "10", "+6"],
        ["ucs", "4", "0"],
        ["gbfs", "10", "+6"],
        ["astar", "4", "0"],
    ]
