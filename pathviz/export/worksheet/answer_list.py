"""The answers of many sheets in one table, to mark from at a glance."""

from collections.abc import Sequence

from pathviz.export.worksheet.page import PT, Heading, Page, Paper
from pathviz.export.worksheet.table_drawing import SIZES, TableDrawing
from pathviz.i18n import tr
from pathviz.narration.sheets import Entry, Style, Table
from pathviz.render import text

ROW_HEIGHT = 19 * PT  # thirty fit on either paper
COLUMN_GAP = 8 * PT

Summary = dict[str, str]  # a sheet's answers, each by the heading of its column


def list_of_answers(title: str, summaries: Sequence[Summary], paper_name: str, origin: str) -> Page:
    """It is for the teacher, so it has usual print and no instructions."""
    paper = Paper(paper_name)
    rows = [
        [Entry(str(number), Style.NAME), *map(Entry, summary.values())]
        for number, summary in enumerate(summaries, 1)
    ]
    table = Table([tr("No."), *summaries[0]], rows, None)
    whole = paper.body.width
    # A row takes one line if small type allows it. If none does, it may as well be large.
    size = next((size for size in SIZES if sum(_needs(table, size)) <= whole), SIZES[0])
    shares = [min(need, whole) for need in _needs(table, size)]
    page = Page(paper, None, is_key=True)
    top = page.begin(Heading(title, origin))
    TableDrawing(table, paper, shares, [size]).draw(page, top, rows, ROW_HEIGHT)
    return page


def _needs(table: Table, size: int) -> list[int]:
    """The width at which each column has no second line."""
    lines = [table.heading, *([entry.text for entry in row] for row in table.rows)]
    return [
        COLUMN_GAP + max(text.width(words, size, text.BOLD) for words in column)
        for column in zip(*lines, strict=True)
    ]
