"""Compare: two searches on one map."""

from pygame import Rect

from pathviz.core.algorithms import Search
from pathviz.core.problem import Problem
from pathviz.core.setup import Setup
from pathviz.i18n import tr
from pathviz.narration.comparison import race_story, scoreline
from pathviz.narration.grid_story import GridNarrator
from pathviz.narration.methods import search_name
from pathviz.narration.story import Story
from pathviz.playback.player import speed_for
from pathviz.playback.race import Race
from pathviz.playback.search_run import SearchRun
from pathviz.render.canvas import Canvas
from pathviz.render.grid_frame import GridFrame
from pathviz.render.shows.search_layer import SearchLayer
from pathviz.render.shows.show import Show, halves
from pathviz.render.text import BOLD
from pathviz.render.view import View


class RaceShow(Show):
    def __init__(self, problem: Problem, setup: Setup, rival: Search) -> None:
        self.problem = problem
        self._searches = setup.path.search, rival
        # Cell by cell, the wavefront fills the same table and keeps exact pace with its rival.
        stepped = [search.node_by_node or search for search in self._searches]
        self.runs = [SearchRun(s, s.task(problem, setup.path.from_goal)) for s in stepped]
        self.recording = Race(self.runs)
        self._narrators = [GridNarrator(run, setup.first_label) for run in self.runs]
        self._layers = [SearchLayer(narrator.run, narrator.zero) for narrator in self._narrators]
        self.pace = speed_for(problem.terrain.size, 30)

    def story(self, view: View) -> Story:
        return race_story(self.recording.position, self._narrators, self._names())

    def frames(self, stage: Rect, scale: float, view: View) -> list[GridFrame]:
        panes = halves(stage, self.problem.width / self.problem.height, 14 * scale, 50 * scale)
        return [GridFrame(pane, self.problem, view) for pane in panes]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        frames = self.frames(stage, canvas.scale, view)
        for frame, layer, name in zip(frames, self._layers, self._names(), strict=True):
            layer.draw(canvas, frame, view)
            corner = frame.rect((0, 0)).clamp(frame.pane)
            room = frame.pane.right - corner.left
            canvas.label(name, (corner.left, corner.top - canvas.px(37)), 18, face=BOLD, room=room)
            score = "   ".join(f"{caption} {value}" for value, caption in scoreline(layer.run))
            canvas.label(score, (corner.left, corner.top - canvas.px(14)), 15, room=room)

    def why_no_question(self) -> str:
        return tr("Predict follows one search. Choose “No comparison” under Compare.")

    def _names(self) -> list[str]:
        return [search_name(search) for search in self._searches]
