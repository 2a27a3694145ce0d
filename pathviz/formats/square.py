"""A square or triangular table of numbers, with or without names: a matrix, or distances."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from pathviz.core.problem import MAX_STOPS
from pathviz.core.scaling import Floats
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import real_number
from pathviz.formats.table import SAMPLE, Row, Table, is_number, with_point
from pathviz.i18n import tr

_NOTHING = re.compile(r"|[-–—∞x./]|-+|inf(inity)?|n/?a|nan|none|null|0+([.,]0*)?", re.IGNORECASE)


@dataclass
class Square:
    values: Floats  # 0 where there is nothing. Only the first rows, in a glance
    names: list[str]  # or none
    title: str

    @property
    def corner(self) -> Floats:
        return self.values[:, : len(self.values)]

    @property
    def is_triangle(self) -> bool:
        return not np.triu(self.corner, 1).any() or not np.tril(self.corner, -1).any()

    @property
    def is_symmetric(self) -> bool:
        return bool((self.corner == self.corner.T).all())

    @property
    def is_complete(self) -> bool:
        """Nearly every two have a distance. A few may lie in one place."""
        size = len(self.values)
        return bool(np.count_nonzero(self.corner + self.corner.T) >= 0.95 * size * (size - 1))


def glance(table: Table) -> Square | None:
    """The first rows, if the table has this shape."""
    try:
        return _square(table, islice(table.rows(), SAMPLE), is_whole=len(table.sample) < SAMPLE)
    except InputError:
        return None


def parse_square(table: Table) -> Square:
    return _square(table, table.rows(), is_whole=True)


def has_names(table: Table) -> bool:
    """Whether the first column repeats the heading, which no other format does."""
    return any(
        len(heading) > 2
        and len(rows := table.sample[n + 1 :]) > 1
        and [cells[0] for cells in rows[:3]] in (heading[:3], heading[1:4])
        for n, heading in enumerate(table.sample[:4])
    )


def _is_value(cell: str) -> bool:
    return is_number(cell) or _NOTHING.fullmatch(cell) is not None


def _square(table: Table, source: Iterator[Row], is_whole: bool) -> Square:
    top = list(islice(source, SAMPLE))
    title, names, first, is_labelled = _top([cells for _, cells in top])
    decimal = table.decimal_sign([cell for _, cells in top[first:] for cell in cells[:SAMPLE]])
    labels, rows, line = [], [], None
    for line, cells in chain(top[first:], source):
        labels += cells[:is_labelled]
        rows.append(np.fromiter(_values(cells[is_labelled:], decimal, line), float))
        if max(len(rows), len(rows[-1])) > MAX_STOPS:
            raise InputError(
                tr("a table may have up to {limit} rows and columns", limit=MAX_STOPS), line
            )
    size = len(names) or max([len(rows), *map(len, rows)])
    lengths = list(map(len, rows))
    is_filled = (
        is_labelled
        or len(set(lengths)) == 1
        or table.separator != " "
        or lengths in (list(range(1, size + 1)), list(range(size, 0, -1)))
    )
    is_narrow = not names and max(lengths, default=0) < len(rows) - (
        len(set(lengths)) > 1 and not labels
    )
    if (
        size < 2
        or max(lengths, default=0) > size
        or len(rows) > size
        or (is_whole and len(rows) < size)
        or not is_filled
        or is_narrow
    ):
        raise InputError(tr("this table is not square: it needs a row for each column"), line)
    values = np.zeros((len(rows), size))
    is_upper = table.separator == " " and lengths[0] > lengths[-1]  # its rows lean on the right
    for n, row in enumerate(rows):
        values[n, size - len(row) if is_upper else 0 :][: len(row)] = row
    if is_whole and names and labels and names != labels:
        values = values[_order(labels, names)]
    return Square(values, names or labels, title)


def _top(rows: list[list[str]]) -> tuple[str, list[str], int, bool]:
    """The title, the columns' names, the first row of numbers, and whether it has a name."""
    width = max(map(len, rows), default=0)
    for n, cells in enumerate(rows[:4]):
        title = " ".join(cell for row in rows[:n] for cell in row if not is_number(cell))
        firsts = [row[0] for row in rows[n + 1 :]]
        names = (
            cells[1:]
            if firsts[:1] == cells[1:2] or not cells[0] or len(cells) == len(firsts) + 1
            else cells
        )
        are_words = len(names) > 1 and not any(map(_is_value, names[2:]))
        are_counted = len(names) > 2 and firsts[:3] == names[:3] == [*dict.fromkeys(names[:3])]
        if (
            len(cells) >= width - 1
            and firsts
            and (
                (are_words and not _is_value(names[1] + "!" * (names[1].lower() == "x")))
                or are_counted
            )
        ):
            return (
                title,
                names,
                n + 1,
                are_counted or not _is_value(firsts[0]) or firsts[0] == names[0],
            )
        is_count = len(cells) <= 2 < width and cells[0] not in ("0", "-")
        is_named = not _is_value(cells[0]) and not any(map(_is_value, firsts))
        if not is_count and all(map(_is_value, cells[is_named:])):
            return title, [], n, is_named
    raise InputError(tr("this table is not square: it needs a row for each column"))


def _values(cells: Iterable[str], decimal: str, line: int) -> Iterator[float]:
    for cell in cells:
        if cell.isascii() and cell.isdigit() and len(cell) < 12:
            yield int(cell)
        else:
            yield (
                0
                if _NOTHING.fullmatch(cell)
                else real_number(with_point(cell, decimal, line), line)
            )


def _order(labels: list[str], names: list[str]) -> list[int]:
    """Rows may come in another order than the columns, or spell out what those abbreviate."""
    if sorted(labels) == sorted(names):
        places = {label: place for place, label in enumerate(labels)}
        return [places[name] for name in names]
    for label, name in zip(labels, names, strict=True):
        if label[:1].lower() != name[:1].lower() and not name.isdigit():
            message = tr(
                "the row “{row}” stands where the columns have “{name}”",
                row=excerpt(label),
                name=excerpt(name),
            )
            raise InputError(message)
    names[:] = labels
    return list(range(len(labels)))
