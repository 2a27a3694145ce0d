"""A graph's table at each step: as it was chosen where that fits, and else in a narrower layout."""

from functools import cache

from pathviz.core.setup import Sheet
from pathviz.export.page.markup import heading_row, table_row, tag
from pathviz.narration.sheets import Entry, Style
from pathviz.render.table_sizes import Ruling
from pathviz.render.text import LEGIBLE
from pathviz.shows.graph_tables import GraphTables

NARROW, WIDE, TYPE = 334, 740, 14  # pixels, as player.css sets a table on a phone and on a laptop


class StepTables:
    def __init__(self, tables: GraphTables) -> None:
        self._tables, self._row = tables, cache(_row)
        fitting = (sheet for sheet in tables.sheets if self._ruling(sheet, NARROW).fits)
        self._narrow = next(fitting, None)  # None is the ledger
        chosen = tables.sheets[0]
        needs_room = sum(tables.sizes(chosen).natural(TYPE)) > NARROW
        is_wide = needs_room and self._ruling(chosen, WIDE).fits
        self._wide = chosen if is_wide else None

    def narrow(self) -> list[str]:
        """With a wide one, it is only for the screens that cannot show that."""
        return self._pieces(self._narrow, NARROW, "stand-in" if self._wide else "own")

    def wide(self) -> list[str]:
        return self._pieces(self._wide, WIDE, "wide") if self._wide else []

    def _ruling(self, sheet: Sheet | None, width: int) -> Ruling:
        """A page can be as long as it needs."""
        return self._tables.sizes(sheet).ruling(width, 10**6, TYPE / LEGIBLE, LEGIBLE)

    def _pieces(self, sheet: Sheet | None, width: int, kind: str) -> list[str]:
        """The columns are set for the whole run, so that none shifts."""
        table, widths = self._tables.now(sheet), self._ruling(sheet, width).widths
        columns = "".join(f'<col style="width:{each / sum(widths):.1%}">' for each in widths)
        rows = [
            self._row(tuple(row), n == table.lit, len(table.heading))
            for n, row in enumerate(table.rows)
        ]
        heading = tag("thead", heading_row(table.heading))
        return [f'<table class="{kind}">{columns}', heading, *rows, "</table>"]


def _row(entries: tuple[Entry, ...], is_lit: bool, columns: int) -> str:
    if entries[0].style is Style.SECTION:
        return tag("tr", tag("td", entries[0].text, class_="section", colspan=columns))
    row = table_row(entries, is_lit)
    return row.replace("<tr", '<tr aria-current="step"', 1) if is_lit else row
