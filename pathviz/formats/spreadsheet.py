"""An .xlsx workbook: the text that one of its sheets would give as a CSV file."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import product
from typing import Any

from pathviz.core.problem import Cell
from pathviz.formats.account import Account, spans
from pathviz.formats.errors import InputError, excerpt, quoted
from pathviz.formats.files import MAX_BYTES, plain_name
from pathviz.formats.maps import painted
from pathviz.formats.reading import Option
from pathviz.formats.table import written
from pathviz.i18n import tr

MAX_CELLS = 2_000_000  # empty ones too, up to the last in each row
_SIDES = ("left", "right", "top", "bottom")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row r="(\d{1,7})"[^<>]*? hidden="(?:1|true)"')


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_text(data: bytes, account: Account) -> str:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise InputError(tr("unpacked, this workbook is larger than the limit of 64 MB"))
        with warnings.catch_warnings(action="ignore"):
            sheet = _chosen(_book(data, computed=False), account)
            rows, fills = _read(sheet, data, account)
            markup = archive.read(sheet._worksheet_path)  # read-only mode parses no more of it
            colours = painted.theme_colours(sheet.parent.loaded_theme)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged part
        raise InputError(tr("this workbook is damaged or cut short")) from error
    paint = {cell: painted.colour_of(fill, colours) for cell, fill in fills.items()}
    _spread_merged(rows, paint, markup)
    if hidden := [int(row) for row in _HIDDEN_ROW.findall(markup)]:
        account.guess(tr("Hidden rows were read too: {lines}.", lines=spans(hidden)), Option.LINES)
    if maze := painted.painted_map(rows, paint, account):
        return written(maze)
    width = max(map(len, rows), default=0)
    _check_cells(width * len(rows))
    return written([*row, *[None] * (width - len(row))] for row in rows)


def _book(data: bytes, computed: bool) -> Any:
    import openpyxl  # only workbooks pay for the import

    return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=computed)


def _chosen(book: Any, account: Account) -> Any:
    """The one that is asked for, or else the first that is neither hidden nor empty."""
    filled = [sheet for sheet in book.worksheets if any(map(any, _rows(sheet)))]
    sheets = {sheet.title: sheet for sheet in filled or book.worksheets[:1]}
    account.choices.sheets = list(sheets)
    if (asked := account.hints.sheet) is None:
        name = min(sheets, key=lambda name: sheets[name].sheet_state != "visible")
        if others := quoted(other for other in sheets if other != name):
            message = tr(
                "Sheet “{name}” was read. The others: {names}.", name=excerpt(name), names=others
            )
            account.guess(message, Option.SHEET)
    else:
        alike = (name for name in sheets if plain_name(name).lower() == plain_name(asked).lower())
        if not (name := next(alike, "")):
            message = tr(
                "there is no sheet “{name}” with anything on it; choose one of: {words}",
                name=excerpt(asked),
                words=quoted(sheets),
            )
            raise InputError(message)
    account.choices.sheet = name
    return sheets[name]


def _rows(sheet: Any) -> Iterator[list[Any]]:
    """Each cell that holds a value or a colour, and None for any other."""
    sheet.reset_dimensions()  # a sheet may claim any size
    count = 0
    for cells in sheet.iter_rows():
        _check_cells(count := count + len(cells) + 1)
        yield [cell if cell.value is not None or _is_painted(cell) else None for cell in cells]


def _is_painted(cell: Any) -> bool:
    return getattr(cell.fill, "patternType", None) not in (None, "none")


def _read(
    sheet: Any, data: bytes, account: Account
) -> tuple[list[list[object]], dict[tuple[int, int], Any]]:
    """The values, without the empty cells at the right and the bottom; and the cells' fills."""
    rows, fills, formulas = list[list[object]](), {}, set[tuple[int, int]]()
    for y, cells in enumerate(_rows(sheet)):
        rows.append([_plain(cell.value) if cell else None for cell in cells])
        for x, cell in enumerate(cells):
            if cell and _is_painted(cell):
                fills[x, y] = cell.fill.fgColor
            if cell and cell.data_type == "f":
                formulas.add((x, y))
    if _has_ruled_walls(sheet):
        account.guess(tr("The cells’ borders were not read as walls."))
    if formulas:
        _put_in_results(rows, formulas, _book(data, computed=True)[sheet.title])
    for row in rows:
        while row and row[-1] is None:
            row.pop()
    while rows and not rows[-1]:
        rows.pop()
    return rows, fills


def _has_ruled_walls(sheet: Any) -> bool:
    """Empty cells with a line on some sides, and not on others."""
    cells = (cell for row in sheet.iter_rows(max_row=50) for cell in row[:50] if cell.value is None)
    sides = (
        [getattr(getattr(cell.border, side, None), "style", None) for side in _SIDES]
        for cell in cells
    )
    return any(len(set(styles)) > 1 for styles in sides)


def _spread_merged(
    rows: list[list[object]], paint: dict[Cell, painted.Colour], markup: bytes
) -> None:
    """Each cell of a merged range has its colour and its value, unless that is a title."""
    from openpyxl.utils import range_boundaries

    count = 0
    for written_range in _MERGED.findall(markup):
        left, top, right, bottom = ((n or 1) - 1 for n in range_boundaries(written_range.decode()))
        _check_cells(count := count + abs(right - left + 1) * abs(bottom - top + 1))
        value = next(iter(rows[top][left:]), None) if top < len(rows) else None
        is_title = right > left and len(str(value or "")) > 1
        for y, x in product(range(top, bottom + 1), range(left, right + 1)):
            if (left, top) in paint:
                paint[x, y] = paint[left, top]
            if value is not None and not is_title:
                rows += [[] for _ in range(y + 1 - len(rows))]
                rows[y] += [None] * (x + 1 - len(rows[y]))
                rows[y][x] = value


def _put_in_results(rows: list[list[object]], formulas: set[tuple[int, int]], sheet: Any) -> None:
    """A program that writes a workbook leaves each result empty, or 0."""
    sheet.reset_dimensions()
    found = ((x, y, cell) for y, row in enumerate(sheet.iter_rows()) for x, cell in enumerate(row))
    results = [(x, y, cell) for x, y, cell in found if (x, y) in formulas]
    are_all_zero = len(results) > 1 and all(cell.value == 0 for *_, cell in results)
    for x, y, cell in results:
        if are_all_zero or (cell.value is None and cell.data_type == "n"):
            message = tr(
                "the formula in {cell} has not been worked out; "
                "open the workbook in a spreadsheet, and save it again",
                cell=cell.coordinate,
            )
            raise InputError(message)
        rows[y][x] = _plain(cell.value)


def _plain(value: object) -> object:
    return f"{value:.15g}" if isinstance(value, float) else value


def _check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(tr("a sheet may have up to {limit} cells", limit=MAX_CELLS))
