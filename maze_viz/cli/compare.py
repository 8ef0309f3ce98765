import os
import sys
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from maze_viz.api.options import method_from
from maze_viz.api.runs import runs_of, warnings_of
from maze_viz.cli import output
from maze_viz.cli.flags import Csv, Json, SearchFlags, search_flags, style_from
from maze_viz.cli.progress import progress_bar
from maze_viz.cli.workers import spread
from maze_viz.core.algorithms import CLASSIC
from maze_viz.core.run import Run
from maze_viz.core.verdict import Standing
from maze_viz.errors import MazeError
from maze_viz.explain.comparison import HEADINGS, Score, score
from maze_viz.files import cause_of, leaving_no_drafts, write_whole
from maze_viz.text import number
from maze_viz.worlds.rival import Rival

_RESULTS = ("file", "algorithm", "found", "cost", "optimum", "gap", "proven", "expanded", "largest_frontier")
_COLUMNS = (*_RESULTS, "error", "most_held")


@dataclass(frozen=True)
class Task:
    file: str
    flags: SearchFlags
    names: list[str]
    folder: Path | None


@dataclass
class Answer:
    file: str
    scores: dict[str, Score] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    optimum: float | None = None
    proven: bool = False
    error: str = ""

    def rows(self) -> list[dict[str, Any]]:
        failure = [{"file": self.file, "error": self.error}] if self.error else []
        return [self._row(name, each) for name, each in self.scores.items()] + failure

    def _row(self, name: str, s: Score) -> dict[str, Any]:
        result = s.cost is not None, s.cost, self.optimum, s.gap, self.proven, s.expanded, s.largest_frontier
        row = dict(zip(_RESULTS, (self.file, name, *result), strict=True), generated=s.generated, most_held=s.most_held)
        return row | {"optimum": None, "proven": False} if s.standing is Standing.SOLVED else row


@search_flags(without=("algorithm",))
def compare(
    flags: SearchFlags,
    inputs: Annotated[list[Path] | None, Argument(metavar="FILE_OR_FOLDER...", readable=False)] = None,
    algorithms: Annotated[
        list[str] | None,
        Option(
            "--algorithm",
            "-a",
            metavar="NAME[:VARIANT]",
            help="Repeat it, or use commas. Default the five classic ones.",
        ),
    ] = None,
    as_csv: Csv = False,
    as_json: Json = False,
    out: Annotated[
        Path | None,
        Option(
            "--out",
            "-o",
            metavar="PATH",
            help="A folder for a cost file and a GIF per maze and algorithm; with --depths, the plot.",
        ),
    ] = None,
    depths: Annotated[
        str | None, Option(metavar="FROM:TO", help="Measure growth on random instances of a puzzle.")
    ] = None,
    samples: Annotated[
        int | None, Option(metavar="N", help="Runs for a success rate, or with --depths, instances at each.")
    ] = None,
) -> int:
    """Tabulate cost, gap to the optimum, expansions and memory per algorithm."""
    style = style_from(as_csv, as_json)
    flags.settings()
    given = flags.inputs(inputs)
    wanted = [name for names in algorithms or () for name in names.split(",")]
    if len(given) > 1 and (depths or samples is not None):
        raise MazeError(
            "--depths is for one puzzle; give one file" if depths else "--samples is for one file; give one"
        )
    if depths:
        from maze_viz.cli.growth import run_experiment

        how = depths, 20 if samples is None else samples, flags.settings().seed or "0"
        return run_experiment(flags.open(given[0]), wanted, *how, out, style)
    if samples is not None:
        from maze_viz.cli.sampling import run_samples

        if out:
            raise MazeError("--samples writes no file; leave out --out, or give --depths for a plot")
        return run_samples(flags, given[0], wanted, samples, style)
    names = list(dict.fromkeys(Rival.named(name).name for name in wanted or CLASSIC))
    files, status = _find_files(list(map(Path, given)), out)
    tasks = [Task(str(file), flags, names, out and out / folder) for file, folder in files.items()]
    with progress_bar("Comparing") as progress, leaving_no_drafts(out):
        answers = spread(_compare_file, tasks, progress)

    for answer in answers:
        output.warn(answer.file, answer.warnings)
        output.error(answer.error)
        no_route = any(each.standing is Standing.NO_ROUTE for each in answer.scores.values())
        status = max(status, output.BAD_INPUT if answer.error else output.FAILED if no_route else output.DONE)
    if style:
        output.say_rows(style, _COLUMNS, (row for answer in answers for row in answer.rows()))
    else:
        _print_table(answers)
    return status


def _find_files(inputs: list[Path], out: Path | None) -> tuple[dict[Path, Path], int]:
    """Each file with its own folder under --out, and the status so far."""
    places: dict[Path, Path] = {}
    status = output.DONE
    for given in inputs:
        if not os.path.isdir(given):  # noqa: PTH112 (unlike pathlib's, it never raises)
            places[given] = Path(given.name)
            continue
        unread: list[OSError] = []
        every = (Path(folder, name) for folder, _, names in os.walk(given, onerror=unread.append) for name in names)
        found = [path for path in sorted(every) if not _is_a_device(path) and _is_input(path, given, out)]
        for error in unread:
            output.error(f"{error.filename}: cannot read the folder: {cause_of(error)}")
            status = output.BAD_INPUT
        if not (found or unread):
            output.error(f"{given}: there are no files in this folder")
            status = output.BAD_INPUT
        prefix = Path(given.resolve().name if len(inputs) > 1 else "")
        places.update({path: prefix / path.relative_to(given) for path in found})
    taken: Counter[str] = Counter()
    for path, place in places.items():  # a.txt and a.png must not share a folder.
        taken[key := str(place.with_suffix("")).lower()] += 1
        places[path] = place.with_name(place.stem + (f"-{taken[key]}" if taken[key] > 1 else ""))
    return places, status


def _is_a_device(path: Path) -> bool:
    """Or a pipe, which would never end. A file that cannot be looked at is reported when it is opened."""
    return os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113


def _is_input(path: Path, folder: Path, out: Path | None) -> bool:
    hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ours = (
        out is not None
        and out.resolve() in path.resolve().parents
        and not folder.resolve().is_relative_to(out.resolve())
    )
    return not (hidden or ours or path.name.lower() in ("thumbs.db", "desktop.ini"))


def _compare_file(task: Task) -> Answer:
    answer = Answer(task.file)
    try:
        world = task.flags.open(task.file, quiet=True)
        answer.warnings = world.warnings
        # What the user's own problem prints is no part of the table.
        with method_from(task.flags.options) as method, redirect_stdout(sys.stderr):
            own = runs_of(world, method)[0]
            proof = own.proof
            assert proof is not None
            answer.proven, answer.optimum = proof.proven, proof.cost if proof.proven else None
            runs = {name: Rival.named(name).run(world, proof) for name in task.names}
            runs |= {"plugin": own} if method.plugin else {}
            answer.warnings += tuple(warnings_of([*runs.values()], task.flags.options))
            for name in list(runs):
                run = runs.pop(name)  # So that only one record is in memory at a time.
                run.finish()
                answer.scores[name] = score(run)
                if task.folder:
                    _hand_in(run, task.folder / name.replace(":", "_"))
    except MazeError as error:
        answer.error = str(error)
    except MemoryError:
        answer.error = f"{task.file}: there is not enough memory for this maze"
    return answer


def _hand_in(run: Run, folder: Path) -> None:
    """What the HCMUS lab asks for: the cost, or NO, and the animation."""
    from maze_viz.animations.search import SearchAnimation
    from maze_viz.export import Options, export

    cost = score(run).cost
    export(SearchAnimation([run]), folder / f"{folder.name}.gif", Options())
    write_whole(folder / f"{folder.name}.txt", f"{'NO' if cost is None else number(cost)}\n".encode("ascii"))


def _print_table(answers: list[Answer]) -> None:
    for answer in (answer for answer in answers if answer.scores):
        optimum = "no route" if answer.optimum is None else f"optimum {number(answer.optimum)}"
        output.say(f"{answer.file} · {optimum if answer.proven else 'optimum not proven'}")
        output.say_table(("Algorithm", *HEADINGS), [(name, *each.cells()) for name, each in answer.scores.items()])
