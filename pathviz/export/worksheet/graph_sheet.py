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
from pathviz.export.worksheet.graph_drawing import BOX_SCALES, SCALES, GraphDrawing
from pathviz.export.worksheet.graph_instructions import rules_of
from pathviz.export.worksheet.page import BLANK_HEIGHT, PT, Heading, Page, Paper
from pathviz.export.worksheet.table_drawing import HEADING_HEIGHT, TableDrawing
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
MAX_COLUMNS = 12  # nodes; each then has 12 mm to write in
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
        title = " – ".join(filter(None, (network.title, search_name(self.search))))
        self.heading = Heading(title, self._instructions())
        self.empty_rows = self._empty_rows()
        self.drawing = self._legible_drawing()
        self.note = " ".join(self._notes)

    def draw(self, page: Page) -> None:
        page.begin(self.heading)
        path = list(self.run.outcome.way_back[::-1]) if page.is_key else []
        self.drawing.draw(page.canvas, path, dict(enumerate(self.boxes if page.is_key else ())))
        top = self.drawing.pane.bottom
        if self.boxes:
            page.end(top + GAP, self._questions(), self._answers())
            return
        if self._row_height(top) < LOWEST_ROW:
            top = page.turn()
        if page.is_key:
            bottom = self.table.draw(page, top, self.table.table.rows, LOWEST_ROW + 2 * PT)
        else:
            height = min(max(self._row_height(top), LOWEST_ROW), HIGHEST_ROW)
            bottom = self.table.draw(page, top, self.empty_rows, height)
        page.end(bottom + GAP, self._questions(), self._answers())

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
            table = TableDrawing(_with_old_values(tables.by_step(rows)), self.paper.body)
            columns = len(table.table.column_of)
            if not columns or (columns <= MAX_COLUMNS and table.fits):
                return True, table
            self._notes.append(
                tr("A column for each node would be too narrow, so each node has a row.")
            )
        return False, TableDrawing(tables.by_node(rows), self.paper.body)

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
        room = self.paper.body.bottom - top - HEADING_HEIGHT - questions
        return room // len(self.empty_rows)

    def _legible_drawing(self) -> GraphDrawing:
        for drawing in self._drawings(self.network):
            if drawing.is_legible:
                return drawing
        for drawing in self._drawings(finish(laid_out(replace(self.network, positions={})))):
            if drawing.is_legible:
                self._notes.append(tr("The nodes were moved, so that no name or weight is hidden."))
                return drawing
        raise InputError(
            tr(
                "this graph is too crowded to print with every name and weight in sight; "
                "move its nodes apart, or remove some edges"
            )
        )

    def _drawings(self, network: Network) -> Iterator[GraphDrawing]:
        """First on one page with the table, and then on a page of its own."""
        top, body, task = self.paper.below(self.heading), self.paper.body, self.task
        spare = (self._row_height(top) - LOWEST_ROW) * len(self.empty_rows)
        usual = min(USUAL_GRAPH, max(LOWEST_GRAPH, spare - 6 * PT * len(self.empty_rows)))
        whole = body.bottom - top
        heights = [usual, spare, whole] if spare >= LOWEST_GRAPH else [whole]
        nodes = range(task.graph.size if self.search.uses_h else 0)
        h = [stated("h", task.h.of(node), task) for node in nodes]
        has_weights = self.search.labels_are_costs or not task.graph.every_move_costs_one
        wording, scales = Wording(note=widest(h), has_weights=has_weights), SCALES
        if self.boxes:
            wording, scales = self._room_in_boxes(wording), BOX_SCALES
            wanted = max(BOXED_GRAPH, BOX_HEIGHT * task.graph.size), whole
            heights = [min(whole - BELOW_BOXES, height) for height in wanted]
        for height in heights:
            for scale in scales:
                yield GraphDrawing(
                    network, Rect(body.left, top, body.width, height), scale, wording, h
                )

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
