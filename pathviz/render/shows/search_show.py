"""Path mode: one search, with the head of its queue underneath where it has one."""

from pygame import Rect

from pathviz.core.algorithms import F
from pathviz.core.outcome import Ending
from pathviz.core.problem import Cell, Problem
from pathviz.core.setup import Setup
from pathviz.i18n import pair, tr
from pathviz.narration.amounts import stated
from pathviz.narration.grid_story import GridNarrator
from pathviz.narration.questions import Question, search_question
from pathviz.narration.story import Story
from pathviz.playback.player import speed_for
from pathviz.playback.search_run import SearchRun
from pathviz.playback.steps import Traced
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.grid_frame import GridFrame
from pathviz.render.shows.search_layer import SearchLayer
from pathviz.render.shows.show import Chapter, Show, cut_bottom
from pathviz.render.view import View


class SearchShow(Show):
    def __init__(self, problem: Problem, setup: Setup) -> None:
        search, self.problem = setup.path.search, problem
        self.recording = self.run = SearchRun(search, search.task(problem, setup.path.from_goal))
        self.narrator = GridNarrator(self.run, setup.first_label)
        self.layer = SearchLayer(self.run, self.narrator.zero)
        count = 3 * (problem.width + problem.height) if search.in_rings else problem.terrain.size
        self.pace = speed_for(count, 90 if search.in_rings or search.has_queue else 10)

    def story(self, view: View) -> Story:
        return self.narrator.story()

    def frames(self, stage: Rect, scale: float, view: View) -> list[GridFrame]:
        return [GridFrame(self._split(stage, scale)[0], self.problem, view)]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        self.layer.draw(canvas, self.frames(stage, canvas.scale, view)[0], view)
        if self.run.search.has_queue and not view.hide_answer:
            self._draw_queue(canvas, self._split(stage, canvas.scale)[1])

    def chapters(self) -> list[Chapter]:
        run = self.run
        chapters = [Chapter(0, "", tr("rings") if run.search.in_rings else tr("search"))]
        if run.outcome.ending is Ending.FOUND:
            chapters.append(Chapter(run.search_end, "way-back", tr("way back")))
        return chapters

    def question(self) -> Question | None:
        return search_question(self.narrator)

    def describe(self, cell: Cell) -> str:
        return self.narrator.describe(self.run.task.board.index(cell))

    def lead(self) -> Cell | None:
        run = self.run
        return run.task.board.cell(run.way_back()[-1]) if isinstance(run.now, Traced) else None

    def _split(self, stage: Rect, scale: float) -> tuple[Rect, Rect]:
        unit = scale if self.run.search.has_queue else 0
        return cut_bottom(stage, 30 * unit, 8 * unit)

    def _draw_queue(self, canvas: Canvas, strip: Rect) -> None:
        run, px, theme = self.run, canvas.px, canvas.theme
        left = canvas.label(tr("Next in the queue"), strip.midleft, 14, theme.muted).right + px(10)
        for place, entry in enumerate(run.queue(12)):
            if run.search.priority:
                name = "f" if run.search.priority == F else self.narrator.key
                value = stated(name, entry.key, run.task)
            else:
                value = f"k = {entry.label + self.narrator.zero}"
            words = f"{pair(run.task.board.cell(entry.node))}  {value}"
            chip = Rect(left, strip.top, text.width(words, px(14)) + px(18), strip.height)
            if chip.right > strip.right:
                break
            canvas.box(chip, theme.waiting, theme.rule if place else theme.text, 6)
            canvas.label(words, chip.center, 14, anchor="center")
            left = chip.right + px(6)
