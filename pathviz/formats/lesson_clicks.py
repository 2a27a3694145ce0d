"""What each click of a scene shows. The window and every export follow this one list."""

from typing import NamedTuple

from pathviz.formats.lesson import Panel, Scene, translated


class Click(NamedTuple):
    """Its words are in the language in use, and empty where they are not on show."""

    place: int  # which of the scene's steps is in the picture
    panel: Panel
    caption: str = ""
    question: str = ""
    answer: str = ""


def clicks_of(scene: Scene) -> list[Click]:
    """One for each step, and one more for the answer, which leaves the picture as it is.

    Once the run moves on, a question and its answer may no longer be true, so they go.
    """
    caption, question, answer = map(translated, (scene.caption, scene.question, scene.answer))
    asked, answered = scene.asked_and_answered
    is_hidden = scene.hide_panel_until_answer and answer and scene.panel is not Panel.NONE
    panel = Panel.BLANK if is_hidden else scene.panel
    clicks = []
    for place in range(len(scene.steps)):
        clicks.append(Click(place, panel, caption, question if asked <= place <= answered else ""))
        if answer and place == answered:
            panel = scene.panel
            clicks.append(Click(place, panel, "", question, answer))
    return clicks
