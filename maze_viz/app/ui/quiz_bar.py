"""Predict's words, and the bar that stands in for the transport, whose length would tell when the search ends."""

from functools import partial

from pygame import Rect

from maze_viz.app.commands import predicting
from maze_viz.app.controls import Controls
from maze_viz.app.parts import Parts
from maze_viz.draw.canvas import SMALL
from maze_viz.draw.scene import Scene
from maze_viz.explain.quiz import Quiz


def put_question(scene: Scene, quiz: Quiz, controls: Controls) -> None:
    if quiz.question is None:
        scene.last_step = scene.caption + "." if scene.tone else ""
        scene.caption, scene.tone = f"Score: {quiz.score}", "good" if quiz.right == quiz.asked else "caution"
    elif quiz.tone in ("bad", "caution"):
        scene.caption, scene.tone, scene.last_step = controls.spelled(quiz.feedback), quiz.tone, ""
    else:
        last_step = "Last step: " * bool(quiz.position) + scene.narration
        scene.caption = controls.spelled(f"{quiz.feedback} {quiz.question.text}".strip())
        scene.tone, scene.last_step = quiz.tone or "caution", f"{quiz.question.rules} {last_step}".strip()


def draw_quiz_bar(controls: Controls, area: Rect, parts: Parts, quiz: Quiz) -> None:
    canvas, right = controls.canvas, area.right
    buttons = [("Stop" if quiz.question else "Done", "Esc", partial(predicting.toggle, parts))]
    if quiz.question:
        buttons.append(("Skip", "Space", partial(predicting.act, parts, Quiz.skip)))
        buttons.append(("Hint", "H", partial(predicting.act, parts, Quiz.hint)))
    for label, key, click in buttons:
        rect = area.move_to(width=canvas.px(112)).move_to(right=right)
        controls.button(rect, label, click, key=key)
        right = rect.left - canvas.px(6)
    if quiz.question:
        how = (
            f"Press Enter to answer {quiz.question.label(quiz.chosen)}"
            if quiz.chosen
            else "Click it, or use the arrows and Enter"
        )
        words, room = controls.spelled(f"{quiz.right} of {quiz.asked} right · {how}"), right - area.left
        canvas.text(words, canvas.fitted(words, SMALL, room), "text", area.midleft, room=room)
