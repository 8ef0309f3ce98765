"""Finding each student's files, and marking all the searches in one."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from maze_viz.errors import MazeError
from maze_viz.search.ties import name_key
from maze_viz.students.functions import contents_of
from maze_viz.students.grading import Grader, Mark, Scheme
from maze_viz.students.plugin import Plugin, cannot_call


@dataclass(frozen=True)
class Submission:
    student: str
    files: tuple[Path, ...]  # Empty if a student's folder has no Python.
    among_others: bool = False


def find_submissions(inputs: Sequence[Path], imports: Sequence[Path], out: Path | None) -> list[Submission]:
    """A file is a student. So is each file and each subfolder of a folder."""
    not_students = {path.resolve() for path in (*imports, *([out] if out else []))}
    given_out = {file.name: _bytes_of(file) for folder in imports for file in folder.glob("*.py")}
    found = []
    for given in inputs:
        if not given.is_dir():
            found.append(Submission(given.stem, (given,), among_others=len(inputs) > 1))
            continue
        try:
            entries = [
                path for path in given.iterdir() if _is_visible(path.name) and path.resolve() not in not_students
            ]
        except OSError as error:
            raise MazeError(f"{given}: cannot list the folder: {error.strerror}") from error
        for path in sorted(entries, key=lambda path: name_key(path.name)):
            if path.is_dir():
                found.append(Submission(path.name, _files_of(path, given_out)))
            elif path.suffix.lower() in (".py", ".zip", ".ipynb") and given_out.get(path.name) != _bytes_of(path):
                found.append(Submission(path.stem, (path,) * (path.suffix.lower() == ".py"), among_others=True))
    if not found:
        raise MazeError(f"{inputs[0]}: there is no .py file or student's folder in it")
    counts = Counter(each.student.casefold() for each in found)
    # Files of one name in several folders go by their folders.
    found = [
        replace(each, student=f"{each.files[0].resolve().parent.name} {each.student}")
        if counts[each.student.casefold()] > 1 and each.files
        else each
        for each in found
    ]
    return found


def mark_file(plugin: Plugin, scheme: Scheme, progress: Callable[[float], None]) -> Iterator[tuple[Plugin, Mark]]:
    """Each search, in the order of the file, with the plug-in that runs it. Or else its heuristic."""
    functions = [plugin.function] if plugin.setup.function or not plugin.searches else plugin.searches
    has_whole = any(each and each.takes_items for each in functions)
    for index, function in enumerate(functions):
        if function and not function.roles:
            yield plugin, Mark(function.name, None, notes=[cannot_call(function)])
            continue
        # Under --mode, a file with no function that asks for the items has each of its searches given them.
        has_items = scheme.mode not in (None, "normal")
        whole = function is not None and (function.takes_items or (has_items and not has_whole))
        chosen = plugin.choosing(function and replace(function, takes_items=whole))

        def report(share: float, done: int = index) -> None:
            progress((done + share) / len(functions))

        yield chosen, Grader(chosen, scheme, whole=whole).mark(report)


def _is_visible(name: str) -> bool:
    return not name.startswith((".", "__")) and name not in ("venv", "site-packages")


def _bytes_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def _files_of(folder: Path, given_out: Mapping[str, bytes | None]) -> tuple[Path, ...]:
    """Those that define a search. Failing that, any that might have been meant to."""
    paths = (path for path in sorted(folder.rglob("*.py")) if all(map(_is_visible, path.relative_to(folder).parts)))
    sources = {path: source for path in paths if (source := _bytes_of(path)) and source != given_out.get(path.name)}
    with_searches = tuple(path for path, source in sources.items() if contents_of(source).searches)
    meant = re.compile(rb"def \w*(search|heuristic|[db]fs|ucs|star|solve)", re.I)
    return (
        with_searches or tuple(path for path, source in sources.items() if meant.search(source)) or tuple(sources)[:1]
    )
