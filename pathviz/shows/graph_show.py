"""Graph mode: one search on a graph, with a table that is tied to the picture."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property

from pygame import Rect

from pathviz.core.networks.adjacency import adjacency_of
from pathviz.core.networks.network import Network
from pathviz.core.setup import Focus, GraphOptions, Sheet
from pathviz.i18n import language
from pathviz.narration.boxes import what_to_write
from pathviz.narration.families import narrator_of
from pathviz.narration.question import Question, Spot
from pathviz.narration.story import Story
from pathviz.playback.player import speed_for
from pathviz.playback.search_run import SearchRun
from pathviz.render.band import caveat_height, draw_caveat
from pathviz.render.canvas import Canvas
from pathviz.render.graph import draw_graph
from pathviz.render.graph_frame import Drawing, GraphFrame
from pathviz.render.graph_look import Ink, Look
from pathviz.render.graph_style import Size, Wording
from pathviz.render.table import ShownTable, draw_table_card
from pathviz.render.theme import Theme
from pathviz.render.view import View
from pathviz.shows.graph_layer import GraphLayer, drawing_in_words, wording_of
from pathviz.shows.graph_stage import SIDE_TYPE, Split, split, usual_focus
from pathviz.shows.graph_tables import GraphTables
from pathviz.shows.parts import Part, blank, graph_size
from pathviz.shows.show import Chapter, Show, Still, cut_bottom, search_chapters


class OnGraph(Show):
    focus: Focus

    def __init__(self, drawing: Drawing, tables: GraphTables, focus: Focus | None) -> None:
        self.drawing, self.tables = drawing, tables
        self.focuses = [each for each in Focus if each is not Focus.TABLE or tables.sheets]
        self.focus = (
            focus if focus and focus in self.focuses else usual_focus(drawing.subject, tables)
        )
        self._splits: dict[tuple[object, ...], Split] = {}

    @abstractmethod
    def look(self, frame: GraphFrame, view: View) -> Look: ...

    def action(self, view: View) -> Sequence[int]:
        return ()

    def frames(self, stage: Rect, scale: float, view: View) -> list[GraphFrame]:
        pane = self._split(stage, scale).graph
        return [self.drawing.frame(pane, scale, view, self.action(view))] if pane else []

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        for frame in self.frames(stage, canvas.scale, view):
            draw_graph(canvas, frame, self.look(frame, view), view)
        _, area, sheet, largest = self._split(stage, canvas.scale)
        if area:
            draw_table_card(canvas, area, self._shown(sheet, largest, view))
        draw_caveat(canvas, stage, self.caveat())

    def parts(self, theme: Theme) -> list[Part]:
        canvas, view = blank(self._part_size, theme), View()
        frame = self.drawing.frame(canvas.area, 1, view, self.action(view))
        draw_graph(canvas, frame, self.look(frame, view), view)
        return [Part(canvas)]

    @cached_property
    def _part_size(self) -> Size:
        return graph_size(self.drawing)

    def in_words(self) -> list[str]:
        return drawing_in_words(self.drawing)

    @property
    def side_width(self) -> int:
        has_table = self.tables.sheets and not self.tables.has_boxes
        return sum(self.tables.sizes(None).natural(SIDE_TYPE - 1)) if has_table else 0

    def side_table(self, stage: Rect, scale: float, view: View) -> ShownTable | None:
        if self.side_width and not self._split(stage, scale).table:
            return self._shown(None, SIDE_TYPE, view)
        return None

    def sheet_on(self, stage: Rect, scale: float) -> Sheet | None:
        return self._split(stage, scale).sheet

    def _shown(self, sheet: Sheet | None, largest: int, view: View) -> ShownTable:
        number, (step, row) = self.drawing.subject.graph.number, view.scrolled or (-1, 0)
        return ShownTable(
            self.tables.now(sheet, view.hide_answer),
            self.tables.sizes(sheet),
            largest,
            number.get(view.hover) if isinstance(view.hover, str) else None,
            row if step == self.recording.position else None,
        )

    def _split(self, stage: Rect, scale: float) -> Split:
        stage = cut_bottom(stage, caveat_height(self.caveat(), stage.width, scale), 0)[0]
        key = *stage, scale, language()
        if key not in self._splits:
            self._splits = {key: split(stage, scale, self.focus, self.drawing.subject, self.tables)}
        return self._splits[key]


class GraphShow(OnGraph):
    def __init__(self, network: Network, options: GraphOptions) -> None:
        search = options.search.suited_to(network)
        self.recording = self.run = SearchRun(
            search, options.task(search, network), options.by_edge
        )
        self.narrator = narrator_of(self.run)
        tables = GraphTables(self.run.task.named, options.sheet, self.narrator)
        drawing = Drawing(network, wording_of(network, self.narrator, tables))
        self.layer = GraphLayer(drawing, self.narrator, tables)
        super().__init__(drawing, tables, options.focus or (Focus.ALL if search.file else None))
        self.pace = speed_for(
            len(network.nodes) + (2 * len(network.edges) if self.run.by_edge else 0), 60
        )

    def story(self, view: View) -> Story:
        story = self.narrator.story()
        if self.tables.has_boxes:
            story.text = f"{story.text} {what_to_write(self.narrator)}".strip()
        if view.hide_answer:  # the queue's order would give it away
            story.chips = None
        return story

    def look(self, frame: GraphFrame, view: View) -> Look:
        return self.layer.look(frame, view)

    def action(self, view: View) -> Sequence[int]:
        return self.layer.action(view)

    def caveat(self) -> str:
        return self.narrator.caveat

    def lead(self) -> Spot | None:
        nodes = self.action(View())
        return self.run.task.named.names[nodes[0]] if nodes else None

    def chapters(self) -> list[Chapter]:
        return search_chapters(self.run)

    def share_recorded(self) -> float:
        return self.run.share_recorded()

    def question(self) -> Question | None:
        return self.narrator.question()


class IdleGraphShow(OnGraph):
    """A graph on which something must be placed or mended before there is anything to play."""

    def __init__(
        self,
        network: Network,
        options: GraphOptions,
        story: Callable[[], Story],
        wrong: int | None = None,
    ) -> None:
        self._story, self._wrong, self.recording = story, wrong, Still()
        sheet = Sheet.NONE if options.sheet is Sheet.BOXES else options.sheet
        tables = GraphTables(adjacency_of(network), sheet, None)
        super().__init__(Drawing(network, Wording(names_ends=True)), tables, options.focus)

    def story(self, view: View) -> Story:
        return self._story()

    def look(self, frame: GraphFrame, view: View) -> Look:
        look = Look.plain(frame.graph)
        if self._wrong is not None:
            look.inks[self._wrong] = Ink.WRONG
        return look
