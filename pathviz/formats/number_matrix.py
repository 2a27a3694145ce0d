"""A square or triangular table of numbers, with or without names: a matrix, or distances."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations, islice, pairwise

import numpy as np

from pathviz.core.problem import MAX_STOPS
from pathviz.core.scaling import Floats
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import real_number
from pathviz.formats.table import SAMPLE, Row, TextTable, decimal_sign, is_number, with_point
from pathviz.i18n import tr

MAX_TITLES = 6  # rows, with the heading
_NOTHING = re.compile(r"|[-–—∞x./]|-+|inf(inity)?|n/?a|nan|none|null|0+([.,]0*)?", re.IGNORECASE)


@dataclass
class NumberMatrix:
    values: Floats  # 0 where there is nothing. Only the first rows, in a glance
    names: list[str]  # or none
    above: list[Row]  # a title, or the size
    lines: list[int]  # of the heading and the rows
    extra_columns: list[str]  # before the names
    blanks: set[str]  # how “no edge” is written, off the diagonal

    def claim(self, account: Account) -> str:
        """Account for its lines. Gives its title."""
        size = str(len(self.values))
        account.use(self.lines)
        account.use(line for line, cells in self.above if set(cells) == {size})
        account.not_used(self.extra_columns)
        titles = [row for row in self.above if not all(map(is_number, row.cells))]
        return account.use_as_title([(line, " ".join(cells)) for line, cells in titles])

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
    def has_loops(self) -> bool:
        return not np.isin(self.corner.diagonal(), (0, self.stand_in or 0)).all()

    @cached_property
    def stand_in(self) -> float | None:
        """What a program writes for “no edge”: −1, or a number like 9999 far above the rest."""
        values, top = self.values, float(self.values.max())
        if set(values[values < 0].tolist()) == {-1} and np.sum(values == 0) <= len(values):
            return -1
        is_like_infinity = re.fullmatch(r"99+|10{3,}|2147483647", f"{top:.12g}")
        rest = values[(values > 0) & (values < top)]
        return top if is_like_infinity and rest.size and top >= 5 * rest.max() else None

    @property
    def is_distances(self) -> bool:
        is_even = self.is_symmetric or self.is_triangle
        apart = self.corner - np.diag(self.corner.diagonal())
        is_full = self.is_complete and not (self.stand_in and self.stand_in in apart)
        return is_even and is_full and len(self.values) > 2 and self.values.max() > 1

    @property
    def is_complete(self) -> bool:
        """Nearly every two have a distance. A few may lie in one place."""
        size = len(self.values)
        return bool(np.count_nonzero(self.corner + self.corner.T) >= 0.95 * size * (size - 1))


def glance(table: TextTable) -> NumberMatrix | None:
    """The first rows, if the table has this shape."""
    try:
        return _square(table, islice(table.rows(), SAMPLE), is_whole=len(table.sample) < SAMPLE)
    except InputError:
        return None


def parse_number_matrix(table: TextTable) -> NumberMatrix:
    return _square(table, table.rows(), is_whole=True)


def has_names(table: TextTable) -> bool:
    """Whether the first column repeats the heading's words, with numbers beside them."""
    extra = _extra_columns(table.sample)
    rows = [_without(cells, extra) for cells in table.sample]
    has_numbers = any(is_number(cell) for cells in rows for cell in cells[1:])
    repeated = (_repeated_names(rows[n], rows[n + 1 :]) for n in range(min(MAX_TITLES, len(rows))))
    return has_numbers and any(names and not is_number(names[0]) for names in repeated)


def _repeated_names(heading: list[str], rows: list[list[str]]) -> list[str]:
    """A symmetric matrix repeats its first row too, but has a number in its corner."""
    firsts = [cells[0] for cells in rows[:3]]
    if len(firsts) > 1 and firsts == heading[1:4] and not is_number(heading[0]):
        return heading[1:]
    is_shorter = bool(rows) and (len(heading) < len(rows[0]) or not is_number(heading[0]))
    return heading if len(firsts) > 1 and firsts == heading[:3] and is_shorter else []


def _extra_columns(rows: list[list[str]]) -> dict[int, str]:
    """Those beside the names, such as a serial number or the country: their places and headings."""
    for top, heading in enumerate(rows[:MAX_TITLES]):
        for place, width in combinations(range(5), 2):  # of the names, and of all such columns
            names = [cells[place] for cells in rows[top + 1 : top + 4] if cells[place:]]
            is_words = len(names) == 3 and not any(map(_is_value, names))
            if is_words and width > 1 and names == heading[width : width + 3]:
                return {n: heading[n] or str(n + 1) for n in range(width) if n != place}
    return {}


def _without(cells: list[str], extra: dict[int, str]) -> list[str]:
    kept = [cell for place, cell in enumerate(cells) if place not in extra]
    return kept if any(kept) else cells


def _is_value(cell: str) -> bool:
    return is_number(cell) or _NOTHING.fullmatch(cell) is not None


def _not_square(line: int | None = None) -> InputError:
    return InputError(tr("this table is not square: it needs a row for each column"), line)


def _square(table: TextTable, source: Iterator[Row], is_whole: bool) -> NumberMatrix:
    if extra := _extra_columns(table.sample):
        source = (Row(line, _without(cells, extra)) for line, cells in source)
    top = list(islice(source, SAMPLE))
    first, names, is_labelled = _top([cells for _, cells in top])
    above = top[: first - 1] if names else top[:first]
    sample = [cell for _, cells in top[first:] for cell in cells[:SAMPLE]]
    decimal = decimal_sign(sample, table.separator)
    labels, rows = list[str](), list[Floats]()
    lines = [row.line for row in top[len(above) : first]]
    apart = set[str]()
    for line, cells in chain(top[first:], source):
        if names and labels == names:  # so the rest, such as totals, is no part of it
            break
        lines.append(line)
        if is_labelled:
            labels += cells[:1]
            cells = cells[1:]
        apart.update(_blanks(cells, len(rows)))
        rows.append(np.fromiter(_values(cells, decimal, line), float))
        if max(len(rows), len(rows[-1])) > MAX_STOPS:
            message = tr("a table may have up to {limit} rows and columns", limit=MAX_STOPS)
            raise InputError(message, line)
    size = len(names) or max(map(len, rows))
    if size < max(2, len(rows), *map(len, rows)) or (is_whole and len(rows) < size):
        raise _not_square()
    values = _filled_in(rows, size, has_empty_cells=table.separator != " ")
    if is_whole and names and labels and names != labels:
        if sorted(names) == sorted(labels):  # the rows come in another order
            values = values[np.argsort(labels)[np.argsort(np.argsort(names))]]
        else:
            names = _spelt_out(names, labels)
    return NumberMatrix(values, names or labels, above, lines, list(extra.values()), apart)


def _blanks(cells: list[str], diagonal: int) -> Iterator[str]:
    others = {*cells[:diagonal], *cells[diagonal + 1 :]}
    return (cell for cell in others if _NOTHING.fullmatch(cell))


def _top(rows: list[list[str]]) -> tuple[int, list[str], bool]:
    """The first row of numbers, the columns' names, and whether each row begins with a name."""
    width = max(map(len, rows), default=0)
    for n, cells in enumerate(rows[: min(MAX_TITLES, len(rows) - 1)]):
        if names := _repeated_names(cells, rows[n + 1 :]):
            return n + 1, names, True
        is_labelled = not any(_is_value(row[0]) for row in rows[n + 1 :])
        if len(cells) >= width - 1 and cells[1:] and not any(map(_is_value, cells[1:])):
            has_corner = is_labelled and len(cells) == width
            return n + 1, cells[1:] if has_corner else cells, is_labelled
        is_count = len(cells) <= 2 and width > 2 and cells[0] not in ("0", "-")
        if not is_count and all(map(_is_value, cells[1:] if is_labelled else cells)):
            return n, [], is_labelled
    raise _not_square()


def _filled_in(rows: list[Floats], size: int, has_empty_cells: bool) -> Floats:
    """Where spaces separate, only a triangle has short rows, and an upper one leans right."""
    growth = {len(below) - len(above) for above, below in pairwise(rows)}
    if not has_empty_cells and growth not in ({0}, {1}, {-1}):
        raise _not_square()
    values = np.zeros((len(rows), size))
    for n, row in enumerate(rows):
        left = size - len(row) if growth == {-1} and not has_empty_cells else 0
        values[n, left : left + len(row)] = row
    return values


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


def _spelt_out(names: list[str], labels: list[str]) -> list[str]:
    """The heading may abbreviate the rows' names, or number them."""
    for name, label in zip(names, labels, strict=True):
        if label[:1].lower() != name[:1].lower() and not name.isdigit():
            message = tr(
                "the row “{row}” stands where the columns have “{name}”",
                row=excerpt(label),
                name=excerpt(name),
            )
            raise InputError(message)
    return labels
