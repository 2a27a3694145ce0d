"""An .xlsx workbook: the text that one of its sheets would give as a CSV file."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, excerpt, quoted
from pathviz.formats.files import MAX_BYTES, plain_name
from pathviz.formats.maps import painted
from pathviz.formats.reading import Option
from pathviz.formats.table import written
from pathviz.i18n import tr

MAX_CELLS = 2_000_000  # empty ones too, up to the last in each row


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_text(data: bytes, account: Account) -> str:
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
            raise InputError(tr("unpacked, this workbook is larger than the limit of 64 MB"))
        with warnings.catch_warnings(action="ignore"):
            sheet = _chosen(_book(data, computed=False), account)
            rows, fills = _read(sheet, data)
            colours = painted.theme_colours(sheet.parent.loaded_theme)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged part
        raise InputError(tr("this workbook is damaged or cut short")) from error
    paint = {cell: painted.colour_of(fill, colours) for cell, fill in fills.items()}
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


def _read(sheet: Any, data: bytes) -> tuple[list[list[object]], dict[tuple[int, int], Any]]:
    """The values, without the empty cells at the right and the bottom; and the cells' fills."""
    rows, fills, formulas = list[list[object]](), {}, set[tuple[int, int]]()
    for y, cells in enumerate(_rows(sheet)):
        rows.append([_plain(cell.value) if cell else None for cell in cells])
        for x, cell in enumerate(cells):
            if cell and _is_painted(cell):
                fills[x, y] = cell.fill.fgColor
            if cell and cell.data_type == "f":
                formulas.add((x, y))
    if formulas:
        _put_in_results(rows, formulas, _book(data, computed=True)[sheet.title])
    for row in rows:
        while row and row[-1] is None:
            row.pop()
    while rows and not rows[-1]:
        rows.pop()
    return rows, fills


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
