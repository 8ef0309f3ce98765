"""Making a folder of exercises, for the command and for the window."""

import itertools
import json
import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from maze_viz.api.results import Result
from maze_viz.core.algorithms import ALGORITHMS, Family, find_algorithm
from maze_viz.core.settings import Settings
from maze_viz.core.world import World
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.scripts import glyph_warnings
from maze_viz.errors import MazeError
from maze_viz.exercises.as_latex import FIGURES, as_latex
from maze_viz.exercises.as_moodle import as_moodle
from maze_viz.exercises.as_pdf import PAPERS, as_pdf
from maze_viz.exercises.blocks import Block, Figure
from maze_viz.exercises.pages import sheet_and_key
from maze_viz.exercises.questions import QUESTIONS
from maze_viz.exercises.variants import HEURISTIC_KINDS, as_on_a_sheet, random_problems, variants_of
from maze_viz.export import vectors
from maze_viz.export.options import Options
from maze_viz.export.quiz import QuizPage
from maze_viz.files import remove, write_all
from maze_viz.formats.writing import as_native
from maze_viz.text import choose, listed
from maze_viz.worlds.kinds import make_run, practice_of, prove_world

MOST_VARIANTS = 300
_OURS = re.compile(
    rf"(sheet|key)-\d{{2,3}}\.(pdf|tex)|problem-\d{{2,3}}\.(maze|graph|puzzle)|(sheets|keys)\.pdf|answers\.jsonl"
    rf"|quiz\.html|moodle\.xml|{FIGURES}/(problem|tree)-\d{{2,3}}[a-z-]*\.pdf"
)


@dataclass(frozen=True)
class Exercises:
    """Named as the flags of `exercise`. `source` is a problem, or the settings of random ones."""

    source: World | Settings
    algorithms: str | None = None
    kind: str = "graph"
    heuristic_kind: str | None = None
    variants: int = 1
    seed: int | str = 0
    paper: str = "a4"
    latex: bool = False
    title: str = ""
    questions: str | None = None
    moodle: bool = False
    quiz: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", choose("kind", self.kind, ("graph", "maze", "puzzle")))
        object.__setattr__(self, "paper", choose("paper", self.paper, PAPERS))
        if self.heuristic_kind:
            object.__setattr__(self, "heuristic_kind", choose("kind of h", self.heuristic_kind, HEURISTIC_KINDS))
        if not 1 <= self.variants <= MOST_VARIANTS:
            raise MazeError(f"{self.variants} variants is not between 1 and {MOST_VARIANTS}")
        suitable = [name for name, row in ALGORITHMS.items() if row.family is Family.BEST_FIRST]
        suitable += ["iddfs", "beam", "hill-climbing"]
        object.__setattr__(self, "title", Options(title=self.title).title)
        self.question_kinds  # noqa: B018 (it refuses one that is unknown)
        if not self.names or not set(self.names) <= set(suitable):
            raise MazeError(f"an exercise can ask for {listed(suitable)}; give some of those, with commas between")
        if not isinstance(self.source, Settings):
            if self.source.missing:
                raise MazeError(f"the {self.source.kind} has no {self.source.missing}; give it one")
            practice_of(self.source.kind, "exercises").check_fits_a_sheet(self.source)

    @property
    def names(self) -> list[str]:
        kind = self.kind if isinstance(self.source, Settings) else self.source.kind
        given = practice_of(kind, "exercises").usual_algorithms if self.algorithms is None else self.algorithms
        return list(dict.fromkeys(find_algorithm(name).name for name in given.split(",") if name.strip()))

    @property
    def question_kinds(self) -> list[str]:
        """Beside the order of each search."""
        names = QUESTIONS if self.questions is None else filter(str.strip, self.questions.split(","))
        return [choose("question", name, ["order", *QUESTIONS]) for name in names]


def files_in_the_way(folder: Path) -> list[Path]:
    """Those of an earlier set, by their exact names, so that a file of the user's beside them is never one."""
    paths = (*folder.glob("*"), *folder.glob(f"{FIGURES}/*"))
    return sorted(path for path in paths if _OURS.fullmatch(path.relative_to(folder).as_posix()) and path.is_file())


def write_exercises(exercises: Exercises, folder: Path, *, force: bool, progress: Callable[[float], None]) -> list[str]:
    """All the files or none. Returns warnings."""
    earlier = files_in_the_way(folder)
    if earlier and not force:
        raise MazeError(f"{earlier[0]}: exists already; give another folder, or --force to replace it")
    world = None if isinstance(exercises.source, Settings) else exercises.source
    if world and world.source and Path(world.source).resolve() in map(Path.resolve, earlier):
        raise MazeError(f"{world.source}: the new set would replace the file that it is made from; give another folder")
    files = dict(_files(exercises, progress))
    write_all((folder / name, data) for name, data in files.items())
    # An earlier set's sheets would be taken for part of this one.
    for path in (path for path in earlier if path.relative_to(folder).as_posix() not in files):
        remove(path)
    return glyph_warnings(world) if world else []


def _files(exercises: Exercises, progress: Callable[[float], None]) -> Iterator[tuple[str, bytes]]:
    source, names, count, fonts = exercises.source, exercises.names, exercises.variants, Fonts()
    how = names, exercises.heuristic_kind, random.Random(exercises.seed), lambda: progress(0)
    if isinstance(source, Settings):
        problems = random_problems(exercises.kind, source, *how)
    else:
        problems = variants_of(source, *how)
    sheets, keys, answers = list[list[Block]](), list[list[Block]](), list[str]()
    page = QuizPage(Options(theme="light", title=exercises.title))
    for index, problem in enumerate(list(itertools.islice(problems, count)), 1):
        progress((index - 1) / (count + 1))
        label = str(index).zfill(max(2, len(str(count))))
        world = replace(
            problem.using(algorithm=names[0]),
            source=f"problem-{label}.{problem.kind}",
            warnings=(),
            note="",
            comments=(),
        )
        yield str(world.source), as_native(world)
        proof = prove_world(world)
        runs = [make_run(as_on_a_sheet(world, name), proof) for name in names]
        for run in runs:
            run.finish()
            answers.append(json.dumps(Result._of(run, trace=True)._as_json()) + "\n")
            if exercises.quiz:
                page.add(run)
        rng = random.Random(f"{exercises.seed} {index}")
        sheet, key = sheet_and_key(runs, label, fonts, exercises.title, exercises.question_kinds, rng)
        sheets.append(sheet)
        keys.append(key)
        for name, blocks in ((f"sheet-{label}", sheet), (f"key-{label}", key)):
            yield f"{name}.pdf", as_pdf([blocks], name, exercises.paper)
            if exercises.latex:
                yield f"{name}.tex", as_latex(blocks, exercises.paper)
        for figure in (block for block in key if isinstance(block, Figure) and exercises.latex):
            yield f"{FIGURES}/{figure.name}.pdf", vectors.pdf(figure.drawing, figure.name)
    yield "sheets.pdf", as_pdf(sheets, "sheets", exercises.paper)
    yield "keys.pdf", as_pdf(keys, "keys", exercises.paper)
    if exercises.moodle:
        yield "moodle.xml", as_moodle(sheets, exercises.title or "Search")
    if exercises.quiz:
        yield "quiz.html", page.encoded()
    yield "answers.jsonl", "".join(answers).encode()
