"""A graph with an empty trace table, and its key."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pygame import Rect

from pathviz.core.algorithms import F, Family, Search
from pathviz.core.flaws import flaws_of
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.outcome import Ending
from pathviz.core.setup import GraphOptions, Sheet
from pathviz.core.work import finish
from pathviz.export.worksheet.answer_list import Summary
from pathviz.export.worksheet.graph_drawing import BOX_SCALES, LARGE_SCALES, SCALES, GraphDrawing
from pathviz.export.worksheet.graph_instructions import rules_of
from pathviz.export.worksheet.graph_summary import summary_of
from pathviz.export.worksheet.page import BLANK_HEIGHT, PT, TURNED_TOP, Heading, Page, Paper
from pathviz.export.worksheet.table_drawing import TableDrawing
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.graphs.checks import check_suits, cycle_error
from pathviz.i18n import tr
from pathviz.narration.amounts import stated
from pathviz.narration.boxes import (
    NO_BOXES,
    Boxed,
    boxes_of,
    has_boxes,
    how_to_fill_in,
    subtractions,
)
from pathviz.narration.families import narrator_of, search_name, telling_of
from pathviz.narration.graph_words import flaw_text, route_found
from pathviz.narration.sheets import INFINITE, Entry, Style, Table
from pathviz.narration.verdict import excess
from pathviz.playback.search_run import SearchRun
from pathviz.playback.trace import trace_of
from pathviz.render.graph_style import Wording, widest

MAX_NODES, MAX_EDGES, MAX_NAME = 26, 60, 24
MAX_LARGE_NODES, MAX_LARGE_EDGES = 16, 30
# The most nodes in a table by step, in usual print and in large.
MAX_COLUMNS = 12, 9  # each then has 12 mm to write in, or 15
MAX_SUM_COLUMNS = 10, 0  # A* writes g + h = f
LOWEST_ROW, HIGHEST_ROW = 16 * PT, 30 * PT
LOWEST_GRAPH, USUAL_GRAPH = 160 * PT, 250 * PT
BOXED_GRAPH, BOX_HEIGHT, BELOW_BOXES = 360 * PT, 46 * PT, 110 * PT
GAP = 20 * PT  # from the table down to the middle of the first answer


def check_printable(network: Network) -> None:
    if len(network.nodes) > MAX_NODES or len(network.edges) > MAX_EDGES:
        message = tr(
            "this graph is too large to print legibly; "
            "a worksheet takes up to {nodes} nodes and {edges} edges",
            nodes=MAX_NODES,
            edges=MAX_EDGES,
        )
        raise InputError(message)
    if len(longest := max(network.nodes, key=len, default="")) > MAX_NAME:
        message = tr(
            "the name “{name}” is too long to print; a worksheet takes up to {limit} characters",
            name=excerpt(longest),
            limit=MAX_NAME,
        )
        raise InputError(message)
    if network.start is None:
        raise InputError(tr("a worksheet needs a graph with a start"))


def _check_fits_large_print(network: Network) -> None:
    if len(network.nodes) > MAX_LARGE_NODES or len(network.edges) > MAX_LARGE_EDGES:
        message = tr(
            "this graph is too big for large print, "
            "which takes up to {nodes} nodes and {edges} edges",
            nodes=MAX_LARGE_NODES,
            edges=MAX_LARGE_EDGES,
        )
        raise InputError(message)


def check_has_sheet(search: Search) -> None:
    if search.file:
        raise InputError(tr("a student’s search has no worksheet; choose a built-in algorithm"))
    if not telling_of(search).graph_rule:
        message = tr(
            "“{name}” has no worksheet on a graph; choose another algorithm",
            name=search_name(search),
        )
        raise InputError(message)


class GraphSheet:
    def __init__(self, network: Network, options: GraphOptions, paper: Paper) -> None:
        if paper.is_large:
            _check_fits_large_print(network)
        check_printable(network)
        check_suits(network, options.search)
        check_has_sheet(options.search)
        self.network, self.paper = finish(laid_out(network)), paper
        self.search = options.search.suited_to(network)
        self.task = options.task(self.search, self.network)
        self.run = SearchRun(self.search, self.task)
        self.run.record()
        self.narrator = narrator_of(self.run)
        if self.run.outcome.ending is Ending.NEGATIVE_CYCLE:
            raise cycle_error(self.task, self.run.outcome.cycle)
        self._notes: list[str] = []
        if self.search is not options.search:
            self._notes.append(tr("With no goal, the sheet is for one wavefront."))
        self.boxes = self._boxes(options.sheet)
        is_by_node = options.sheet in (Sheet.BY_NODE, Sheet.BOXES)
        self.by_step, self.table = self._fitting_table(not is_by_node)
        self.title = " – ".join(filter(None, (network.title, search_name(self.search))))
        self.heading = Heading(self.title, self._instructions())
        self.empty_rows = self._empty_rows()
        self.drawing = self._legible_drawing()
        self.note = " ".join(self._notes)

    def draw(self, page: Page) -> None:
        if page.begin(self.heading) > self.drawing.pane.top:
            page.turn()
        path = list(self.run.outcome.way_back[::-1]) if page.is_key else []
        self.drawing.draw(page.canvas, path, dict(enumerate(self.boxes if page.is_key else ())))
        bottom = self.drawing.pane.bottom
        if not self.boxes:
            bottom = self._draw_table(page, bottom)
        page.end(bottom + self.paper.grown(GAP), self._questions(), self._answers())

    def summary(self) -> Summary:
        return summary_of(self.narrator)

    def _draw_table(self, page: Page, top: int) -> int:
        lowest, highest = self.paper.grown(LOWEST_ROW), self.paper.grown(HIGHEST_ROW)
        if self._row_height(top) < lowest:
            top = page.turn()
        if page.is_key:
            return self.table.draw(page, top, self.table.table.rows, lowest + 2 * PT)
        height = min(max(self._row_height(top), lowest), highest)
        return self.table.draw(page, top, self.empty_rows, height)

    def _boxes(self, sheet: Sheet) -> list[Boxed]:
        """They stand in place of the table."""
        if sheet is Sheet.BOXES and has_boxes(self.search):
            return boxes_of(self.narrator, trace_of(self.run, self.run.last))
        if sheet is Sheet.BOXES:
            self._notes.append(tr(NO_BOXES))
        return []

    def _instructions(self) -> str:
        """Enough for a student's table to match the key."""
        _, rows = self.narrator.sheet_rules(self.by_step)
        if self.boxes:
            rows = how_to_fill_in()
        elif self.by_step:
            rows += " " + tr("You may not need every row.")
        return "\n".join([*rules_of(self.narrator), rows])

    def _fitting_table(self, by_step: bool) -> tuple[bool, TableDrawing]:
        tables, rows = self.narrator, trace_of(self.run, self.run.last)
        if self.search.family is Family.TWO_WAVES and not by_step:
            self._notes.append(tr("Two wavefronts are traced ring by ring, not node by node."))
            by_step = True
        if by_step:
            table = TableDrawing(_with_old_values(tables.by_step(rows)), self.paper)
            columns = len(table.table.column_of)
            limits = MAX_SUM_COLUMNS if self.search.priority == F else MAX_COLUMNS
            if not columns or (columns <= limits[self.paper.is_large] and table.fits):
                return True, table
            self._notes.append(
                tr("A column for each node would be too narrow, so each node has a row.")
            )
        return False, TableDrawing(tables.by_node(rows), self.paper)

    def _empty_rows(self) -> list[list[Entry]]:
        """As many as any run on so many nodes could need, and not as many as this one does."""
        table = self.table.table
        blanks = [Entry("")] * len(table.heading)
        if not self.by_step:
            return [[row[0], *blanks[1:]] for row in table.rows]
        most = self.narrator.most_rows()
        # Only an A* whose h is not consistent can need more.
        return [blanks] * most * math.ceil(len(table.rows) / most)

    def _row_height(self, top: int) -> int:
        """At which the empty table and its questions just fill the page."""
        questions = GAP + BLANK_HEIGHT * (len(self._questions()) - 1) if self._questions() else 0
        room = (
            self.paper.body.bottom - top - self.table.heading_height - self.paper.grown(questions)
        )
        return room // len(self.empty_rows)

    def _legible_drawing(self) -> GraphDrawing:
        for drawing in self._drawings(self.network):
            if drawing.is_legible:
                return drawing
        for drawing in self._drawings(finish(laid_out(replace(self.network, positions={})))):
            if drawing.is_legible:
                self._notes.append(tr("The nodes were moved, so that no name or weight is hidden."))
                return drawing
        if self.paper.is_large:
            message = tr(
                "this graph is too crowded to show every name and weight at 16 points; "
                "move its nodes apart, remove some edges, or do without large print"
            )
        else:
            message = tr(
                "this graph is too crowded to print with every name and weight in sight; "
                "move its nodes apart, or remove some edges"
            )
        raise InputError(message)

    def _drawings(self, network: Network) -> Iterator[GraphDrawing]:
        task = self.task
        nodes = range(task.graph.size if self.search.uses_h else 0)
        h = [stated("h", task.h.of(node), task) for node in nodes]
        has_weights = self.search.labels_are_costs or not task.graph.every_move_costs_one
        wording, scales = Wording(note=widest(h), has_weights=has_weights), SCALES
        if self.boxes:
            wording, scales = self._room_in_boxes(wording), BOX_SCALES
        for pane in self._panes():
            for scale in LARGE_SCALES if self.paper.is_large else scales:
                yield GraphDrawing(network, pane, scale, wording, h)

    def _panes(self) -> Iterator[Rect]:
        """Under the instructions and, if they are long, on the next side."""
        body, below = self.paper.body, self.paper.below(self.heading)
        is_long = below > body.top + body.height // 4
        for top in (below, TURNED_TOP) if is_long else (below,):
            for height in self._heights(top):
                if height >= LOWEST_GRAPH:
                    yield Rect(body.left, top, body.width, height)

    def _heights(self, top: int) -> list[int]:
        """First on one side with the table, and then without it."""
        grown, rows, whole = self.paper.grown, len(self.empty_rows), self.paper.body.bottom - top
        if self.boxes:
            wanted = max(BOXED_GRAPH, grown(BOX_HEIGHT) * self.task.graph.size), whole
            return [min(whole - grown(BELOW_BOXES), height) for height in wanted]
        spare = (self._row_height(top) - grown(LOWEST_ROW)) * rows
        usual = min(grown(USUAL_GRAPH), max(LOWEST_GRAPH, spare - 6 * PT * rows))
        return [usual, spare, whole] if spare >= LOWEST_GRAPH else [whole]

    def _room_in_boxes(self, wording: Wording) -> Wording:
        """All boxes are alike, and hold three values at least, so that they give nothing away."""
        value = "8" * max((len(each) for box in self.boxes for each in box.working), default=1)
        count = max(3, *(len(box.working) for box in self.boxes))
        return wording._replace(value=value, working="  ".join([value] * count))

    def _questions(self) -> list[str]:
        total = (
            tr("Cost of the path:")
            if self.search.labels_are_costs
            else tr("Number of edges:", **self.narrator.wording)
        )
        return [tr("Path:"), total] if self.task.goals else []

    def _answers(self) -> list[str]:
        outcome, task, answers = self.run.outcome, self.task, []
        if outcome.ending is Ending.FOUND:
            answers.append(route_found(outcome, task, MAX_NODES))
            if self.boxes and self.search.labels_are_costs:
                answers.append(subtractions(self.narrator))
        elif task.goals:
            answers.append(tr("There is no path to {b}.", b=self.network.goal))
        if better := self.run.log.better:
            answers.append(excess(outcome.cost, better.cheapest.cost, task))
        if self.search.priority == F and task.goals:
            answers += [flaw_text(flaw, task) for flaw in flaws_of(task)[:1]]
        return answers


def _with_old_values(table: Table) -> Table:
    """In a table by step too, a lowered value stands beside the one that it replaces."""
    rows = table.rows[:1]
    for above, row in pairwise(table.rows):
        rows.append(
            [
                entry._replace(struck=(old.text,))
                if entry.style is Style.FRESH and old.text not in ("", INFINITE, entry.text)
                else entry
                for old, entry in zip(above, row, strict=True)
            ]
        )
    return replace(table, rows=rows)
