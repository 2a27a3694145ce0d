"""Path mode: one search, with the head of its queue underneath where it has one."""

from pygame import Rect

from pathviz.core.board import STRAIGHT
from pathviz.core.problem import Cell, Problem
from pathviz.core.setup import Setup
from pathviz.core.steps import Kind
from pathviz.i18n import number, tr
from pathviz.narration.questions import Question, search_question
from pathviz.narration.search_story import RINGED, SearchNarrator
from pathviz.narration.story import Story
from pathviz.playback.player import speed_for
from pathviz.playback.search_run import SearchRun
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.grid_frame import GridFrame
from pathviz.render.shows.search_layer import SearchLayer
from pathviz.render.shows.show import Chapter, Show, cut_bottom
from pathviz.render.view import View


class SearchShow(Show):
    def __init__(self, problem: Problem, setup: Setup) -> None:
        self.run = SearchRun(problem, setup.path.search, setup.path.from_goal)
        self.recording = self.run.timeline
        self.narrator = SearchNarrator(self.run, setup.first_label)
        self.layer = SearchLayer(self.run, self.narrator.zero)
        ringed = setup.path.search.name in RINGED
        steps = 3 * (problem.width + problem.height) if ringed else problem.terrain.size
        self.pace = speed_for(steps, 90 if ringed or setup.path.search.has_queue else 10)

    def story(self, view: View) -> Story:
        return self.narrator.story()

    def frames(self, stage: Rect, scale: float, view: View) -> list[GridFrame]:
        return [GridFrame(self._split(stage, scale)[0], self.run.problem, view)]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        self.layer.draw(canvas, self.frames(stage, canvas.scale, view)[0], view)
        if self.run.search.has_queue and not view.hide_answer:
            self._draw_queue(canvas, self._split(stage, canvas.scale)[1])

    def chapters(self) -> list[Chapter]:
        searching = tr("rings") if self.run.search.name in RINGED else tr("search")
        found = self.run.timeline.first(Kind.PATH, Kind.FOUND)
        return [
            Chapter(0, "", searching),
            *([Chapter(found - 1, "way-back", tr("way back"))] if found else []),
        ]

    def question(self) -> Question | None:
        return search_question(self.narrator)

    def describe(self, cell: Cell) -> str:
        return self.narrator.describe(self.run.board.index(cell))

    def lead(self) -> Cell | None:
        tracing = self.run.kind in (Kind.PATH, Kind.FOUND)
        return (
            self.run.board.cell(self.run.timeline.cells(self.recording.position)[-1])
            if tracing
            else None
        )

    def _split(self, stage: Rect, scale: float) -> tuple[Rect, Rect]:
        unit = scale if self.run.search.has_queue else 0
        return cut_bottom(stage, 30 * unit, 8 * unit)

    def _draw_queue(self, canvas: Canvas, strip: Rect) -> None:
        run, px, theme = self.run, canvas.px, canvas.theme
        left = canvas.label(tr("Next in the queue"), strip.midleft, 14, theme.muted).right + px(10)
        for place, (cell, g, h) in enumerate(run.queue(12)):
            if run.search.priority:
                key = {"dijkstra": "g", "astar": "f", "greedy": "h"}[run.search.name]
                value = f"{key} = {number(run.search.priority(g, h) / STRAIGHT)}"
            else:
                value = f"k = {g + self.narrator.zero}"
            words = f"{run.board.cell(cell)}  {value}"
            chip = Rect(left, strip.top, text.width(words, px(14)) + px(18), strip.height)
            if chip.right > strip.right:
                break
            canvas.box(chip, theme.waiting, theme.rule if place else theme.text, 6)
            canvas.label(words, chip.center, 14, anchor="center")
            left = chip.right + px(6)
