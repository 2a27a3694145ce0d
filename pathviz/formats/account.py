"""The account of one reading: what was used, what was guessed, and what else the user could say.

A reader does not report the lines that it leaves out. It claims those that it has used, and
`close` names the rest, so no line can go missing unnoticed.
"""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from pathviz.formats.errors import InputError, excerpt, quoted
from pathviz.formats.files import Line, numbered_lines
from pathviz.formats.reading import GraphForm, Hints, Kind, Meaning, Note, Option, Role, Span
from pathviz.formats.table import Row
from pathviz.i18n import tr

MAX_SPANS = 12  # of lines, that a note lists
MAX_NAMES = 30
SHOWN_ROWS = 500  # at each end of a long file, in the preview

_FILLED = re.compile(r'[^\s,;"]')
_COMMENT = re.compile(r"\s*+((#|//|%|;|c\b)(?!.*\d[\s,;]*+$)|sep=|```|[-=+|:\s]++$)")


@dataclass
class Choices:
    """What the user could speak about. A reader fills it in early, so a refusal has it too."""

    kind: Kind | None = None
    form: GraphForm | None = None
    is_table: bool = False  # no format of its own, so it could be read as any kind
    signs: dict[str, Meaning | str | None] = field(default_factory=dict)  # or as which of ours
    rows: list[Row] = field(default_factory=list)  # cut into the columns that have roles
    has_own_rows: bool = False  # they are a literal's items, and not the file's lines
    roles: list[Role] = field(default_factory=list)
    weights: list[str] = field(default_factory=list)  # the columns or attributes with numbers
    weight: str | None = None
    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None

    def show_columns(self, rows: Sequence[Row], roles: dict[int, Role]) -> None:
        is_long = len(rows) > 2 * SHOWN_ROWS
        self.rows = [*rows[:SHOWN_ROWS], *rows[-SHOWN_ROWS:]] if is_long else list(rows)
        width = max([*(len(cells) for _, cells in self.rows), 0])
        self.roles = [roles.get(place, Role.SKIP) for place in range(min(width, 200))]


class Account:
    def __init__(self, hints: Hints, choices: Choices | None = None) -> None:
        self.hints, self.choices = hints, choices or Choices()
        self.notes: list[Note] = []
        self.text = ""  # the whole file, if it is text
        self.left_out: list[Line] = []  # the first of them
        self._unused: dict[str, None] = {}
        self._chosen = ""
        self._used = bytearray()

    def open(self, text: str) -> str:
        """Gives the lines to read. The others are left empty, so that each keeps its number."""
        self.text = self._chosen = text
        count = text.count("\n") + 1
        self._used = bytearray(count + 1)
        if self.hints.lines:
            self._chosen = _only(text, self.hints.lines)
            if not self._chosen.strip():
                raise InputError(tr("there is nothing on the lines that were chosen"))
        return self._chosen

    @property
    def can_choose_lines(self) -> bool:
        return bool(self._used)

    @property
    def line_count(self) -> int:
        return self.text.rstrip("\n").count("\n") + 1

    def lines_to_show(self, around: int | None) -> list[Line]:
        """Of a long file: its top, its bottom, and the lines round one that matters."""
        top, near, bottom = list[Line](), list[Line](), deque[Line](maxlen=SHOWN_ROWS)
        for number, line in numbered_lines(self.text):
            if len(top) < SHOWN_ROWS:
                top.append((number, line[:1000]))
            else:
                is_near = around is not None and abs(number - around) < 20
                (near if is_near else bottom).append((number, line[:1000]))
        return top + sorted([*near, *bottom])

    def use(self, lines: Iterable[int]) -> None:
        for line in lines:
            self._used[line] = 1

    def use_span(self, first: int = 1, last: int | None = None) -> None:
        end = len(self._used) if last is None else last + 1
        self._used[first:end] = b"\1" * (end - first)

    def use_as_title(self, lines: Sequence[Line]) -> str:
        """The title may be a mistyped row, so it is quoted."""
        title = " ".join(word for _, line in lines for word in line.split())
        if title:
            self.use(number for number, _ in lines)
            message = tr("“{text}” was read as the title.", text=excerpt(title))
            self.notes.append(Note(message, Option.LINES, bool(re.search(r"\d.*\d", title))))
        return title

    def guess(self, text: str, option: Option | None = None) -> None:
        self.notes.append(Note(text, option))

    def mention(self, text: str, option: Option | None = None) -> None:
        """What is worth knowing, but is no reason to doubt the answer."""
        self.notes.append(Note(text, option, is_doubt=False))

    def not_used(self, names: Iterable[str]) -> None:
        """Columns, attributes or keys. One note lists them all."""
        self._unused |= dict.fromkeys(names)

    def close(self) -> list[Note]:
        """All the notes, with one for the lines that nothing has claimed."""
        if self._unused:
            self.mention(tr("Not used: {names}.", names=listed(self._unused)))
        unclaimed = (
            (number, line)
            for number, line in numbered_lines(self._chosen)
            if not self._used[number] and _FILLED.search(line)
        )
        self.left_out = list(islice(unclaimed, 100_000))
        if self.left_out:
            data = [line for _, line in self.left_out if not _COMMENT.match(line[:1000])]
            message = tr(
                "Lines left out: {lines}, such as “{text}”.",
                lines=spans(number for number, _ in self.left_out),
                text=excerpt(" ".join((data or [self.left_out[0][1]])[0][:200].split())),
            )
            self.notes.append(Note(message, Option.LINES, is_doubt=bool(data)))
        return self.notes

    def options_for(self, refusal: InputError) -> list[Option]:
        """Those that could turn this refusal into a reading."""
        choices = self.choices
        helps = {
            Option.SIGN: None in choices.signs.values() or (choices.signs and refusal.line),
            Option.COLUMNS: choices.roles,
            Option.WEIGHTS: choices.weights and not self.hints.columns,
            Option.LINES: self.can_choose_lines
            and (choices.is_table or self.hints.lines or refusal.line),
            Option.SHEET: len(choices.sheets) > 1,
            Option.AS: choices.is_table,
        }
        return [option for option, would_help in helps.items() if would_help]


def listed(names: Iterable[str]) -> str:
    """A column with no name is known by its number."""
    words = [
        tr("column {number}", number=name) if re.fullmatch("[0-9]{1,3}", name) else quoted([name])
        for name in islice(names, MAX_NAMES + 1)
    ]
    return ", ".join(words if len(words) <= MAX_NAMES else [*words[:MAX_NAMES], "…"])


def spans(numbers: Iterable[int]) -> str:
    """As in “1, 4–7”."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number <= runs[-1][1] + 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    words = [str(first) if first == last else f"{first}–{last}" for first, last in runs]
    return ", ".join(words if len(words) <= MAX_SPANS else [*words[:MAX_SPANS], "…", words[-1]])


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _only(text: str, chosen: Sequence[Span]) -> str:
    parts, offset, line = [], 0, 1
    for first, last in chosen:
        start = _past(text, offset, first - line)
        end = _past(text, start, last - max(first, line) + 1)
        parts += ["\n" * text.count("\n", offset, start), text[start:end]]
        offset, line = end, max(line, last + 1)
    return "".join(parts)


def _past(text: str, offset: int, lines: int) -> int:
    """Where the text goes on after so many more lines."""
    skipped = re.compile(rf"(?:[^\n]*+\n?){{0,{max(0, min(lines, len(text)))}}}+").match(
        text, offset
    )
    return skipped.end() if skipped else offset
