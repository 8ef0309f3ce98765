"""Offering the work that an earlier window left unsaved."""

from dataclasses import replace
from pathlib import Path

from maze_viz.app.commands.files import switch_to
from maze_viz.app.commands.graphs import edit_as_text
from maze_viz.app.document import Document
from maze_viz.app.forms.form import Button, question
from maze_viz.app.parts import Parts
from maze_viz.app.storage.recovery import TYPED, Work, read_typed
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.explain.titles import world_name
from maze_viz.formats import read_file
from maze_viz.text import counted


def offer_recovery(parts: Parts) -> None:
    for name, paths in parts.recovery.abandoned_files().items():
        readable = {path: read for path in paths if (read := _recovered(parts, path)) is not None}
        if any(not isinstance(each, str) for each in readable.values()):
            _offer(parts, name, readable)
            return


def _recovered(parts: Parts, path: Path) -> World | str | None:
    """A world, or the text that was being typed."""
    try:
        return read_typed(path) if path.suffix == TYPED else replace(read_file(path)[0], source=None, warnings=())
    except MazeError as error:
        parts.notices.post(f"Recovered work cannot be read: {error}", "bad")
        return None


def _offer(parts: Parts, name: str, work: dict[Path, World | str]) -> None:
    recovery, worlds = parts.recovery, [each for each in work.values() if not isinstance(each, str)]
    typed = next((each for each in work.values() if isinstance(each, str)), None)

    def recover() -> None:
        document = Document.recovered(worlds)
        recovery.save_now(Work.of(document, typed))
        recovery.discard(name, list(work))
        switch_to(parts, document)
        if typed is not None:
            edit_as_text(parts, typed)
        if recovery.abandoned_files():
            parts.notices.post("More unsaved work is kept, and will be offered at the next launch.", "caution")

    def discard() -> None:
        recovery.discard(name, list(work))
        offer_recovery(parts)

    *earlier, world = worlds
    text = f"{world_name(world) or f'A {world.kind}'} ({world.size_words}) was left unsaved last time."
    text += "" if typed is None else " The text that you were typing comes back too."
    text += f" Undo will bring back {counted(len(earlier), 'other drawing')}." * bool(earlier)
    answers = [Button("Recover", recover), Button("Discard", discard, danger=True)]
    parts.show_dialog(question("Recover unsaved work?", text, answers, "Later"))
