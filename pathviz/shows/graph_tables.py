"""The tables that can go with a graph, at the step on show."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pathviz.core.networks.adjacency import Adjacency
from pathviz.core.setup import Sheet
from pathviz.i18n import language, tr
from pathviz.narration.boxes import boxes_table, has_boxes
from pathviz.narration.narrator import Narrator
from pathviz.narration.sheets import Entry, Style, Table, adjacency_lists, matrix
from pathviz.playback.trace import Row, so_far, trace_of
from pathviz.render.table_sizes import TableSizes

MAX_NODES = 100  # of a graph that has a table
MAX_COLUMNS = 26  # nodes
MAX_TRACED_STEPS = 3000
# What stands in for a table that is too wide.
PLAINER = {Sheet.BY_STEP: Sheet.BY_NODE, Sheet.MATRIX: Sheet.LIST}


def most_nodes(sheet: Sheet) -> int:
    return MAX_COLUMNS if sheet in PLAINER else MAX_NODES


class GraphTables:
    """With no narrator, nothing is being played."""

    def __init__(self, graph: Adjacency, sheet: Sheet, narrator: Narrator | None) -> None:
        self._graph, self._narrator = graph, narrator
        if sheet is Sheet.BOXES and narrator and not has_boxes(narrator.search):
            sheet = Sheet.BY_NODE
        wanted = dict.fromkeys((sheet, PLAINER.get(sheet, sheet)))
        self.sheets = [s for s in wanted if s is not Sheet.NONE and graph.size <= most_nodes(s)]
        self.has_boxes = Sheet.BOXES in self.sheets
        self._sizes: dict[tuple[Sheet | None, str], TableSizes] = {}

    @cached_property
    def trace(self) -> list[Row]:
        """It is short enough to record at once, so that room can be kept for all of it."""
        if not self._narrator or self._narrator.search.file or self._graph.size > MAX_NODES:
            return []
        run = self._narrator.run
        while not run.finished and run.search_end <= MAX_TRACED_STEPS:
            run.record(deadline=0)
        return trace_of(run, MAX_TRACED_STEPS)

    @property
    def whole(self) -> list[Row]:
        return so_far(self.trace, len(self.trace))

    @property
    def rows(self) -> list[Row]:
        assert self._narrator
        return so_far(self.trace, self._narrator.run.position)

    @property
    def has_ledger(self) -> bool:
        return bool(self.sheets and self.trace) and self.sheets[-1] is not Sheet.LIST

    def sizes(self, sheet: Sheet | None) -> TableSizes:
        """None stands for the narrow table, at the side."""
        if (sheet, language()) not in self._sizes:
            if sheet is None and self.has_ledger:
                sizes = self._ledger_sizes()
            else:
                sizes = TableSizes(self._writer(sheet or self.sheets[-1])(self.whole))
            self._sizes[sheet, language()] = sizes
        return self._sizes[sheet, language()]

    def now(self, sheet: Sheet | None, hides_order: bool = False) -> Table:
        narrator = self._narrator
        if not narrator:
            return self._writer(sheet or self.sheets[-1])([])
        run, about = narrator.run, narrator.run.focus().tolist()
        edge = run.edge_tried()
        node = edge[1] if edge else about[0] if len(about) == 1 else None
        if sheet is None and self.has_ledger:
            table = narrator.ledger(self.rows, hides_order).table(
                self._graph.names, lambda n: narrator.listed_values(n, run.label(n) or 0), node
            )
        else:
            table = self._writer(sheet or self.sheets[-1])(self.rows)
            is_traced = self.sheets[-1] is not Sheet.LIST and run.position < len(self.trace)
            if table.row_of and (edge or not is_traced):
                table.lit = node
            elif run.timeline.position > MAX_TRACED_STEPS:  # the table has stopped growing
                table.lit = None
        if hides_order:  # it would point at the step before, and not at the question
            table.lit = None
        return table

    def _writer(self, sheet: Sheet) -> Callable[[Sequence[Row]], Table]:
        narrator, graph = self._narrator, self._graph
        if sheet in (Sheet.MATRIX, Sheet.LIST):
            return lambda _: (matrix if sheet is Sheet.MATRIX else adjacency_lists)(graph)
        if not narrator:
            return lambda _: Table([tr("The trace table will grow here.")], [])
        if sheet is Sheet.BOXES:
            return lambda rows: boxes_table(narrator, rows)
        return narrator.by_step if sheet is Sheet.BY_STEP else narrator.by_node

    def _ledger_sizes(self) -> TableSizes:
        """Its rows come and go, so each value that it will ever hold is measured."""
        assert self._narrator
        narrator = self._narrator
        ledger = narrator.ledger(self.rows, False)
        written = dict.fromkeys(label[:2] for row in self.trace for label in row.written)
        rows = [
            [
                Entry(self._graph.names[node], Style.NAME),
                *map(Entry, narrator.listed_values(node, label)),
            ]
            for node, label in written
        ]
        whole = Table([ledger.parts[0].title, *ledger.columns], rows)
        return TableSizes(whole, len(dict(written.keys())) + 2)
