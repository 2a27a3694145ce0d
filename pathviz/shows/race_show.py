"""Compare: two searches on one map or graph."""

from collections.abc import Sequence

from pygame import Rect

from pathviz.core.algorithms import Search
from pathviz.narration.comparison import race_question, race_story, scoreline
from pathviz.narration.families import search_name
from pathviz.narration.question import Question
from pathviz.narration.story import Story
from pathviz.playback.player import speed_for
from pathviz.playback.race import Race
from pathviz.render.canvas import Canvas
from pathviz.render.text import BOLD
from pathviz.render.view import Frame, View
from pathviz.shows.graph_layer import GraphLayer
from pathviz.shows.search_layer import SearchLayer
from pathviz.shows.show import Show, halves


class RaceShow(Show):
    def __init__(
        self, searches: Sequence[Search], layers: Sequence[SearchLayer | GraphLayer]
    ) -> None:
        self._searches, self._layers = searches, layers
        self.recording = self.race = Race([layer.run for layer in layers])
        self.pace = speed_for(layers[0].steps_expected, 30)

    def story(self, view: View) -> Story:
        narrators = [layer.narrator for layer in self._layers]
        return race_story(self.recording.position, narrators, self._names())

    def frames(self, stage: Rect, scale: float, view: View) -> list[Frame]:
        panes = halves(stage, self._layers[0].shape, 14 * scale, 50 * scale)
        return [
            layer.frame(pane, scale, view) for layer, pane in zip(self._layers, panes, strict=True)
        ]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        frames = self.frames(stage, canvas.scale, view)
        for frame, layer, name in zip(frames, self._layers, self._names(), strict=True):
            layer.draw(canvas, frame, view)
            left, top = layer.corner(frame)
            room = frame.pane.right - left
            canvas.label(name, (left, top - canvas.px(37)), 18, face=BOLD, room=room)
            score = "   ".join(f"{caption} {value}" for value, caption in scoreline(layer.narrator))
            canvas.label(score, (left, top - canvas.px(14)), 15, room=room)

    def share_recorded(self) -> float:
        return min(layer.run.share_recorded() for layer in self._layers)

    def question(self) -> Question | None:
        return race_question(self.race, self._names())

    def _names(self) -> list[str]:
        return [search_name(search) for search in self._searches]
