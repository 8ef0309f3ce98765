"""Predict: the run waits, and asks which node it expands next."""

from collections.abc import Callable

from maze_viz.app.parts import Parts
from maze_viz.errors import MazeError
from maze_viz.explain.quiz import Quiz


def toggle(parts: Parts) -> None:
    """The first press during a quiz shows the score so far."""
    workspace, quiz = parts.workspace, parts.quiz
    if quiz and quiz.question and quiz.asked:
        quiz.stop()
    elif quiz:
        parts.quiz = None
    else:
        workspace.leave_generation()
        if workspace.search is None or workspace.panes > 1:
            raise MazeError(
                "Predict needs one search on the stage" + "; press V to end the race" * (workspace.panes > 1)
            )
        player = workspace.player
        parts.quiz = Quiz(workspace.search.runs[0], 0 if player.at_end else player.position)
        player.seek(parts.quiz.position)


def act(parts: Parts, action: Callable[[Quiz], object]) -> None:
    """Do something to the quiz, and let the run follow."""
    if parts.quiz:
        action(parts.quiz)
        parts.workspace.player.seek(parts.quiz.position)


def press(parts: Parts, key: str) -> bool:
    """Returns whether the quiz has a use for a key. Any other does what it always does."""
    quiz = parts.quiz
    if quiz and (key == "Esc" or (key == "Enter" and not quiz.question)):
        toggle(parts)
    elif quiz and quiz.question and key in _KEYS:
        act(parts, _KEYS[key])
    else:
        return False
    return True


def end_if_stale(parts: Parts) -> None:
    """An edit, another algorithm or another step ends the quiz."""
    quiz, search, player = parts.quiz, parts.workspace.search, parts.workspace.player
    if quiz and (
        search is None or search.timelines != [quiz.run.timeline] or player.moving or player.position != quiz.position
    ):
        parts.quiz = None
        if quiz.question and quiz.asked:
            parts.notices.post(f"Predict has ended: {quiz.score}")


_KEYS: dict[str, Callable[[Quiz], object]] = {
    **dict.fromkeys(("→", "↓", "Tab"), lambda quiz: quiz.choose(1)),
    **dict.fromkeys(("←", "↑", "Shift+Tab"), lambda quiz: quiz.choose(-1)),
    **dict.fromkeys(("Space", "PgDn"), Quiz.skip),
    "Enter": lambda quiz: quiz.choose(1) if quiz.chosen is None else quiz.answer(quiz.chosen),
    "H": Quiz.hint,
}
