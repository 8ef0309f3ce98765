from pathlib import Path

from tests.support.mazes import sketch_file


def test_evolve(cli):
    name = sketch_file("S..#....", "........", "...#...E", name="@a.txt")
    for _ in range(2):
        row = cli("evolve", name, "--json", "--seed", 1, "--keep-improving", "--generations", 30, "--out", "out").json
    assert (row["algorithm"], row["cost"], row["optimum"], row["generations"]) == ("genetic", 9, 9, 30)
    header, *runs = (line.split("\t") for line in Path("out/results_database.txt").read_text("utf-8").splitlines())
    assert (len(header), [(run[1], run[4], len(run[5])) for run in runs]) == (6, [("'@a.txt", "9", 9)] * 2)
    assert len(list(Path("out").glob("*.png"))) == 2
    lost = cli("evolve", sketch_file("S#E"), "--textbook", "--selection", "roulette", "--time-limit", 0.05)
    assert lost.status == 1
    assert "No route" in lost.out
