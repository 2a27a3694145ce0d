"""Path mode: one search, with the head of its queue underneath where it has one."""

from pygame import Rect

from pathviz.core.algorithms import Family
from pathviz.core.problem import Cell, Problem
from pathviz.core.setup import Focus, Setup
from pathviz.i18n import tr
from pathviz.narration.in_words import map_in_words
from pathviz.narration.question import Question
from pathviz.narration.story import Chips, Story
from pathviz.playback.player import speed_for
from pathviz.playback.steps import Traced
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.g_and_h import KEY_SIZE
from pathviz.render.grid import LEGIBLE
from pathviz.render.grid_frame import GridFrame
from pathviz.render.theme import Theme
from pathviz.render.view import View
from pathviz.shows.parts import Part
from pathviz.shows.search_layer import SearchLayer
from pathviz.shows.show import Chapter, Show, cut_bottom, search_chapters


class SearchShow(Show):
    def __init__(self, problem: Problem, setup: Setup) -> None:
        search = setup.shown_search
        self.layer = SearchLayer(problem, search, setup)
        self.recording = self.run = self.layer.run
        self.narrator = self.layer.narrator
        self.focus, self.focuses = setup.path.focus, (Focus.GRAPH, Focus.CODE, Focus.ALL)
        self._has_strip = self.narrator.chips() is not None
        count = 3 * (problem.width + problem.height) if search.in_rings else problem.terrain.size
        # A stack's labels are written many times over, so its run is far longer than its map.
        is_unhurried = search.in_rings or (self._has_strip and search.family is not Family.WRITES)
        self.pace = 1 if search.file else speed_for(count, 90 if is_unhurried else 10)

    def story(self, view: View) -> Story:
        return self.narrator.story()

    def frames(self, stage: Rect, scale: float, view: View) -> list[GridFrame]:
        return [self.layer.frame(self._split(stage, scale)[0], scale, view)]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        strip = self._split(stage, canvas.scale)[1]
        key = Rect(strip.topleft, (canvas.px(KEY_SIZE[0]), strip.height)) if strip else None
        frame = self.frames(stage, canvas.scale, view)[0]
        if self.layer.draw(canvas, frame, view, key) and key:
            strip = Rect(key.topright, (strip.width - key.width, strip.height))
            strip.inflate_ip(-canvas.px(28), 0)
        if (chips := self.narrator.chips()) and not view.hide_answer:
            self._draw_queue(canvas, chips, strip.inflate(0, -canvas.px(8)))

    def parts(self, theme: Theme) -> list[Part]:
        return [Part(self.layer.alone(theme, has_key=True), chips=self.narrator.chips())]

    def in_words(self) -> list[str]:
        return map_in_words(self.layer.problem)

    def chapters(self) -> list[Chapter]:
        return search_chapters(self.run)

    def share_recorded(self) -> float:
        return self.run.share_recorded()

    def question(self) -> Question | None:
        return self.narrator.question()

    def describe(self, cell: Cell) -> str:
        node = self.run.task.board.index(cell)
        label = self.run.label(node)
        return "" if label is None else self.narrator.describe(node, label)

    def lead(self) -> Cell | None:
        run = self.run
        return run.task.board.cell(run.way_back()[-1]) if isinstance(run.now, Traced) else None

    def _split(self, stage: Rect, scale: float) -> tuple[Rect, Rect]:
        unit = scale if self._has_strip else 0
        return cut_bottom(stage, KEY_SIZE[1] * unit, 4 * unit)

    def _draw_queue(self, canvas: Canvas, chips: Chips, strip: Rect) -> None:
        px, theme = canvas.px, canvas.theme
        left = canvas.label(chips.caption, strip.midleft, LEGIBLE, theme.muted).right + px(10)
        if not chips.items:
            canvas.label(tr("empty"), (left, strip.centery), LEGIBLE, theme.muted)
        for place, words in enumerate(chips.items, 1):
            chip = Rect(left, strip.top, text.width(words, px(LEGIBLE)) + px(14), strip.height)
            if chip.right > strip.right - (0 if place == len(chips.items) else px(22)):
                canvas.label("…", chip.midleft, LEGIBLE, theme.muted)
                break
            canvas.box(chip, theme.waiting, theme.text if place == 1 else theme.rule, 6)
            canvas.label(words, chip.center, LEGIBLE, anchor="center")
            left = chip.right + px(6)
