"""An .xlsx workbook: the text that its first sheet would give as a CSV file."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Sequence

from pathviz.formats.errors import InputError
from pathviz.formats.files import MAX_BYTES, not_text
from pathviz.formats.table import written
from pathviz.i18n import tr

MAX_CELLS = 2_000_000  # empty ones too, up to the last in each row


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_text(data: bytes) -> str:
    import openpyxl  # only workbooks pay for the import

    try:
        _check_parts(zipfile.ZipFile(io.BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheet = book.worksheets[0]
            sheet.reset_dimensions()  # a sheet may claim any size
            rows = _filled(sheet.iter_rows(values_only=True))
    except InputError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged part
        raise InputError(tr("this workbook is damaged or cut short")) from error
    width = max(map(len, rows), default=0)
    _check_cells(width * len(rows))
    return written([*row, *[None] * (width - len(row))] for row in rows)


def _check_parts(archive: zipfile.ZipFile) -> None:
    if not any(name.startswith("xl/") for name in archive.namelist()):
        raise not_text()
    if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
        raise InputError(tr("unpacked, this workbook is larger than the limit of 64 MB"))


def _filled(sheet: Iterable[Sequence[object]]) -> list[list[object]]:
    """Without the empty cells that only formatting has left at the right and the bottom."""
    rows, count = [], 0
    for cells in sheet:
        _check_cells(count := count + len(cells) + 1)
        row: list[object] = [f"{cell:.15g}" if isinstance(cell, float) else cell for cell in cells]
        while row and row[-1] is None:
            row.pop()
        rows.append(row)
    while rows and not rows[-1]:
        rows.pop()
    return rows


def _check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(tr("a sheet may have up to {limit} cells", limit=MAX_CELLS))
