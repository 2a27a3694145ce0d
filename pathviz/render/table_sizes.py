"""The type and the columns of a table on screen. They are set for the whole run, so none shifts."""

import re
from heapq import nlargest
from typing import NamedTuple

from pathviz.narration.sheets import Entry, Style, Table
from pathviz.render import text
from pathviz.render.entries import LEADING, entry_lines, face_of
from pathviz.render.text import BOLD, LEGIBLE

USUAL = 18  # a table that must scroll or wrap has no larger type than this
TIGHT, LOOSE = 1.32, 1.85  # the height of a row, in ems
GAP = 0.7  # ems between columns
LONGEST_WORD = 14  # ems; a longer one is broken
_BREAKS = re.compile(r" |(?<=\w-)")


class Ruling(NamedTuple):
    size: int
    widths: list[int]
    padding: int  # that a row has beyond its lines
    fits: bool  # no word is broken, and a few rows can be seen at a time

    @property
    def gap(self) -> int:
        return round(GAP * self.size)

    def height(self, row: list[Entry]) -> int:
        widths = [sum(self.widths)] if len(row) == 1 else self.widths
        lines = (
            len(entry_lines(entry, self.size, width - self.gap, face_of(entry, is_lit=True)))
            for entry, width in zip(row, widths, strict=True)
        )
        return round(max(1, *lines) * LEADING * self.size) + self.padding


class TableSizes:
    def __init__(self, whole: Table, rows: int | None = None) -> None:
        """`whole` holds the widest entries that there will be, and as many rows unless told."""
        self.rows = len(whole.rows) if rows is None else rows
        self._heading = [Entry(words, Style.NAME) for words in whole.heading]
        full = [self._heading, *(row for row in whole.rows if len(row) == len(whole.heading))]
        self._entries, self._words = [], []
        for column in zip(*full, strict=True):
            texts = {" ".join([*entry.struck, entry.text])[:400]: entry for entry in column}
            self._entries.append(texts[_widest(set(texts))])
            self._words.append(_widest({w for each in texts for w in _BREAKS.split(each)}))
        self._rulings: dict[tuple[float, ...], Ruling] = {}

    def natural(self, size: int) -> list[int]:
        """The columns' widths, with nothing wrapped."""
        return [
            sum(text.width(part, size, BOLD) + size // 2 for part in entry.struck)
            + text.width(entry.text[:400], size, BOLD)
            + round(GAP * size)
            + 2
            for entry in self._entries
        ]

    def ruling(self, width: int, height: int, scale: float, largest: int) -> Ruling:
        key = width, height, scale, largest
        if key not in self._rulings:
            self._rulings[key] = self._best(width, height, scale, largest)
        return self._rulings[key]

    def _best(self, width: int, height: int, scale: float, largest: int) -> Ruling:
        """Whole if it can be, or else scrolling; and wrapped only if it must be."""
        least, usual = round(LEGIBLE * scale), round(min(USUAL, largest) * scale)
        sizes = range(round(largest * scale), least - 1, -1)
        unwrapped = [size for size in sizes if sum(self.natural(size)) <= width]
        whole = [size for size in unwrapped if (self.rows + 1) * round(TIGHT * size) <= height]
        for size in (*whole, *(size for size in unwrapped if size <= usual)):
            pitch = min(max(height // (self.rows + 1), round(TIGHT * size)), round(LOOSE * size))
            padding = pitch - round(LEADING * size)
            return Ruling(size, _shared(self.natural(size), width), padding, True)
        wrapped = (self._wrapped(size, width, height) for size in range(usual, least - 1, -1))
        return next((each for each in wrapped if each.fits), self._wrapped(least, width, height))

    def _wrapped(self, size: int, width: int, height: int) -> Ruling:
        least = [
            min(text.width(word, size, BOLD), LONGEST_WORD * size) + round(GAP * size) + 2
            for word in self._words
        ]
        spare = width - sum(least)
        wishes = [max(full - low, 0) for full, low in zip(self.natural(size), least, strict=True)]
        widths = list(least)
        # Small wishes are met whole, so that only the long columns wrap.
        for done, column in enumerate(sorted(range(len(least)), key=wishes.__getitem__)):
            more = max(0, min(wishes[column], spare // (len(least) - done)))
            widths[column], spare = widths[column] + more, spare - more
        ruling = Ruling(size, _shared(widths, width), size // 3, spare >= 0)
        is_low = ruling.height(self._heading) + 3 * ruling.height(self._entries) <= height
        return ruling._replace(fits=ruling.fits and is_low)


def _widest(texts: set[str]) -> str:
    longest = nlargest(24, sorted(texts), key=len)
    return max(longest, key=lambda words: text.width(words, LEGIBLE, BOLD))


def _shared(needs: list[int], width: int) -> list[int]:
    """What is to spare goes to the narrowest, so that the columns are as even as can be."""
    if sum(needs) > width:
        return [need * width // sum(needs) for need in needs]
    wide = sorted(needs)
    even = next(
        share
        for count in range(len(wide), 0, -1)
        if (share := (width - sum(wide[count:])) // count) >= wide[count - 1]
    )
    return [max(need, even) for need in needs]
