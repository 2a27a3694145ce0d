"""Graph mode: one search on a graph, with a table that is tied to the picture."""

from collections.abc import Callable

import numpy as np
from pygame import Rect

from pathviz.core.networks.network import Network
from pathviz.core.setup import GraphOptions, Sheet
from pathviz.i18n import tr
from pathviz.narration.graph_words import flaw_text
from pathviz.narration.question import Question
from pathviz.narration.sheets import Table, adjacency_lists, matrix
from pathviz.narration.story import Story
from pathviz.playback.player import speed_for
from pathviz.playback.search_run import SearchRun
from pathviz.playback.trace import Row, so_far, trace_of
from pathviz.render.canvas import Canvas
from pathviz.render.graph import Ink, Look, draw_graph
from pathviz.render.graph_frame import Drawing, GraphFrame
from pathviz.render.table import draw_table
from pathviz.render.view import View
from pathviz.shows.graph_layer import GraphLayer
from pathviz.shows.show import Chapter, Show, Still, cut_bottom, search_chapters

# The most nodes that each can show. A trace too wide to go by step goes by node.
LIMITS = {Sheet.BY_STEP: 14, Sheet.BY_NODE: 100, Sheet.MATRIX: 16, Sheet.LIST: 100, Sheet.NONE: 0}
LIMITS[Sheet.BOXES] = 100
SHORT_TABLE = 8  # rows, which fit under the graph
MAX_TRACED_STEPS = 3000


def fitting_sheet(sheet: Sheet, network: Network) -> Sheet:
    plainer = {Sheet.BY_STEP: Sheet.BY_NODE, Sheet.MATRIX: Sheet.LIST}.get(sheet, sheet)
    fitting = (each for each in (sheet, plainer) if len(network.nodes) <= LIMITS[each])
    return next(fitting, Sheet.NONE)


def _split(stage: Rect, scale: float, sheet: Sheet, nodes: int) -> tuple[Rect, Rect]:
    """The graph's pane, and the table's: under it, or beside it where the table is tall."""
    gap = round(8 * scale)
    if sheet is Sheet.NONE:
        return stage, Rect()
    if (sheet is Sheet.BY_STEP or nodes <= SHORT_TABLE) and stage.width < 2.3 * stage.height:
        return cut_bottom(stage, 0.4 * stage.height, gap)
    width = round(stage.width * (0.48 if sheet is Sheet.BY_STEP else 0.42))
    pane = Rect(stage.topleft, (stage.width - width - gap, stage.height))
    return pane, Rect(pane.right + gap, stage.top, width, stage.height)


class GraphShow(Show):
    def __init__(self, network: Network, options: GraphOptions) -> None:
        search = options.search.suited_to(network)
        self.recording = self.run = SearchRun(
            search, options.task(search, network), options.by_edge
        )
        self.layer = GraphLayer(network, self.run)
        self.narrator, self.sheet = self.layer.narrator, fitting_sheet(options.sheet, network)
        self.pace = speed_for(len(network.nodes), 60)
        self._trace: list[Row] = []
        self._whole: Table | None = None

    def story(self, view: View) -> Story:
        story = self.narrator.story()
        if view.hide_answer:  # the queue's order would give it away
            story.chips = None
        return story

    def frames(self, stage: Rect, scale: float, view: View) -> list[GraphFrame]:
        pane = _split(stage, scale, self.sheet, self.run.task.graph.size)[0]
        if self.narrator.flaws:
            pane = cut_bottom(pane, 22 * scale, 0)[0]
        return [self.layer.frame(pane, scale, view)]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        (frame,) = self.frames(stage, canvas.scale, view)
        self.layer.draw(canvas, frame, view)
        for flaw in self.narrator.flaws[:1]:
            at = frame.pane.centerx, frame.pane.bottom + canvas.px(11)
            words, colour = flaw_text(flaw, self.run.task), canvas.theme.warning
            canvas.label(words, at, 17, colour, anchor="center", room=frame.pane.width)
        if self.sheet is not Sheet.NONE:
            table, area = (
                self.table(),
                _split(stage, canvas.scale, self.sheet, self.run.task.graph.size)[1],
            )
            pointed = frame.graph.number.get(view.hover) if isinstance(view.hover, str) else None
            draw_table(canvas, area, table, self._whole or table, pointed)

    def table(self) -> Table:
        run, graph = self.run, self.run.task.named
        if self.sheet in (Sheet.MATRIX, Sheet.LIST):
            lit = int(run.focus()[0]) if len(run.focus()) == 1 else None
            return (matrix if self.sheet is Sheet.MATRIX else adjacency_lists)(graph, lit)
        write = self.narrator.by_step if self.sheet is Sheet.BY_STEP else self.narrator.by_node
        if len(self._trace) <= min(run.search_end, MAX_TRACED_STEPS):
            self._trace = trace_of(run, MAX_TRACED_STEPS)
            self._whole = write(so_far(self._trace, len(self._trace)))
        table = write(so_far(self._trace, run.position))
        if run.position > run.search_end and table.row_of:
            table.lit = int(run.focus()[0]) if len(run.focus()) else None
        elif run.timeline.position > MAX_TRACED_STEPS:  # the table has stopped growing
            table.lit = None
        return table

    def chapters(self) -> list[Chapter]:
        return search_chapters(self.run)

    def share_recorded(self) -> float:
        return self.run.share_recorded()

    def question(self) -> Question | None:
        return self.narrator.question()


class IdleGraphShow(Show):
    """A graph on which something must be placed or mended before there is anything to play."""

    def __init__(
        self, network: Network, sheet: Sheet, story: Callable[[], Story], wrong: int | None = None
    ) -> None:
        self._drawing, self._story, self._wrong = Drawing(network), story, wrong
        self._sheet, self.recording = fitting_sheet(sheet, network), Still()

    def story(self, view: View) -> Story:
        return self._story()

    def frames(self, stage: Rect, scale: float, view: View) -> list[GraphFrame]:
        return [
            self._drawing.frame(
                _split(stage, scale, self._sheet, self._drawing.graph.size)[0], scale, view
            )
        ]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        graph = self._drawing.graph
        look = Look(np.zeros(graph.size, np.uint8), np.zeros(len(graph.drawn), np.uint8))
        if self._wrong is not None:
            look.inks[self._wrong] = Ink.WRONG
        draw_graph(canvas, self.frames(stage, canvas.scale, view)[0], look, view, canvas.ground)
        area = _split(stage, canvas.scale, self._sheet, self._drawing.graph.size)[1]
        if self._sheet in (Sheet.MATRIX, Sheet.LIST):
            table = (matrix if self._sheet is Sheet.MATRIX else adjacency_lists)(graph)
            draw_table(canvas, area, table, table, None)
        elif area:
            canvas.box(area, canvas.theme.card, canvas.theme.rule, 10)
            words, muted = tr("The trace table will grow here."), canvas.theme.muted
            canvas.label(words, area.center, 16, muted, anchor="center", room=area.width)
