"""The preview of a file, in which the teacher says how to read it. Each choice reads it again."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pathviz.core.networks.network import Network
from pathviz.core.problem import Cell, Problem
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.kinds import POINTS
from pathviz.formats.picture import is_picture
from pathviz.formats.reading import (
    NO_WEIGHTS,
    OTHER_SIGNS,
    STRAIGHT_WEIGHTS,
    GraphForm,
    Hints,
    Kind,
    Meaning,
    Opened,
    Role,
    Span,
)
from pathviz.i18n import later, tr
from pathviz.narration.contents import read_as
from pathviz.narration.graph_words import sentence
from pathviz.ui.commands.incoming import Attempt, IncomingFile
from pathviz.ui.dialogs.requests import (
    Control,
    Form,
    Item,
    Menu,
    Preview,
    PreviewState,
    Reply,
    ShownLine,
    whole_field,
)

MENU_ROWS = 14
KINDS: dict[tuple[Kind, GraphForm | None], str] = {
    (Kind.MAP, None): later("A map"),
    (Kind.GRAPH, GraphForm.EDGES): later("A list of edges"),
    (Kind.GRAPH, GraphForm.MATRIX): later("An adjacency matrix"),
    (Kind.GRAPH, GraphForm.NEIGHBOURS): later("Adjacency lists"),
    (Kind.CITIES, None): later("Cities"),
    (Kind.PLACES, None): later("Places on the Earth"),
}
ROLES = {
    Role.FROM: later("from"),
    Role.TO: later("to"),
    Role.WEIGHT: later("weight"),
    Role.NAME: later("name"),
    Role.X: "x",
    Role.Y: "y",
    Role.LAT: later("latitude"),
    Role.LON: later("longitude"),
    Role.SKIP: later("skip"),
}
_NEEDED = (Role.FROM, Role.TO, Role.X, Role.Y, Role.LAT, Role.LON)
_TOGETHER = ({Role.FROM, Role.TO, Role.WEIGHT}, *({*point, Role.NAME} for point in POINTS))


class Previewing:
    def __init__(
        self, incoming: IncomingFile, first: Attempt, take: Callable[[Attempt], Reply]
    ) -> None:
        self._incoming, self._first, self._take = incoming, first, take
        self._puzzling: set[str] = set()  # the signs that have been without a meaning
        self._show(first)

    def request(self) -> Preview:
        title = self._incoming.path.name or tr("Clipboard")
        return Preview(title, lambda: self._state, lambda: self._take(self._attempt))

    def _read_with(self, hints: Hints) -> Reply:
        return self._incoming.reading(hints, self._show)

    def _item(self, label: str, is_active: bool = False, **changes: Any) -> Item:
        hints = replace(self._attempt.hints, **changes)
        return Item(label, partial(self._read_with, hints), active=is_active)

    def _show(self, attempt: Attempt) -> None:
        self._attempt, self._choices, result = attempt, attempt.account.choices, attempt.result
        messages, content, bad_line = [], None, None
        if isinstance(result, InputError):
            messages, bad_line = [sentence(str(InputError(result.cause, result.line)))], result.line
        elif isinstance(result, Opened):
            content = result.content
            messages = [read_as(content), *(note.text for note in result.notes)]
        data = self._incoming.data
        self._state = PreviewState(
            data if is_picture(data) else self._lines(),
            content,
            messages,
            bad_line,
            list(self._controls(content)),
            self._signs(),
            self._columns(),
            self._at_line,
            partial(self._at_cell, content),
        )

    def _lines(self) -> list[ShownLine]:
        attempt, rows = self._attempt, dict(self._choices.rows)
        if self._choices.has_own_rows and rows:
            return [ShownLine(number, "", cells, True) for number, cells in rows.items()]
        left_out = dict(attempt.account.left_out)
        return [
            ShownLine(n, text, rows.get(n, ()), self._is_chosen(n) and n not in left_out)
            for n, text in attempt.lines
        ]

    def _controls(self, content: object) -> Iterator[Control]:
        hints, choices = self._attempt.hints, self._choices
        if is_picture(self._incoming.data):
            ways = {False: tr("A printed maze"), True: tr("A pixel to a cell")}
            items = [
                self._item(words, hints.pixels == way, pixels=way, start=None, goal=None)
                for way, words in ways.items()
            ]
            yield Control("kind", ways[hints.pixels], items)
        if choices.is_table:
            yield self._kind()
        if len(choices.sheets) > 1:
            yield self._sheet()
        if self._attempt.account.can_choose_lines:
            yield self._line_range()
        if choices.weights and not hints.columns:
            yield self._weights()
        if isinstance(content, Network):
            ways = {True: tr("Directed"), False: tr("Undirected")}
            items = [self._item(ways[way], content.directed == way, directed=way) for way in ways]
            yield Control("direction", ways[content.directed], items)
        if hints != self._first.hints:
            back = Item(tr("As at first"), partial(self._show, self._first))
            yield Control("again", "↶", [back])

    def _kind(self) -> Control:
        now = self._choices.kind, self._choices.form
        afresh: dict[str, Any] = {
            "signs": {},
            "columns": (),
            "weights": None,
            "start": None,
            "goal": None,
        }
        items = [
            self._item(tr(words), (kind, form) == now, kind=kind, form=form, **afresh)
            for (kind, form), words in KINDS.items()
        ]
        shown = next((item.label for item in items if item.active), tr("Read as"))
        return Control("kind", shown, items)

    def _sheet(self) -> Control:
        """What was said of one sheet is not true of another."""
        now = self._choices.sheet or ""
        items = [
            Item(excerpt(name), partial(self._read_with, Hints(sheet=name)), active=name == now)
            for name in self._choices.sheets
        ]
        return Control("sheet", tr("Sheet: {name}", name=excerpt(now)), _paged(items))

    def _weights(self) -> Control:
        now = self._choices.weight or NO_WEIGHTS
        labels = {name: excerpt(name) for name in self._choices.weights} | {NO_WEIGHTS: tr("all 1")}
        if STRAIGHT_WEIGHTS in labels:
            labels[STRAIGHT_WEIGHTS] = tr("straight lines")
        items = [self._item(label, name == now, weights=name) for name, label in labels.items()]
        return Control("weights", tr("Weights: {name}", name=labels.get(now, now)), _paged(items))

    def _line_range(self) -> Control:
        chosen, spans = self._attempt.hints.lines, self._spans()
        first, last = spans[0][0], spans[-1][1]
        count = self._attempt.account.line_count
        fields = [
            whole_field(tr("First line"), first, 1, count),
            whole_field(tr("Last line"), last, 1, count),
        ]

        def typed(*ends: int) -> Reply:
            return self._read_with(replace(self._attempt.hints, lines=((min(ends), max(ends)),)))

        note = tr("You can also click a line’s number.")
        items = [
            self._item(tr("All lines"), not chosen, lines=()),
            Item(tr("Choose the lines…"), lambda: Form(tr("Lines"), fields, typed, note)),
        ]
        listed = ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in spans[:3])
        words = tr("Lines: {lines}", lines=listed if len(spans) <= 3 else f"{listed}, …")
        return Control("lines", words if chosen else tr("All lines"), items)

    def _spans(self) -> list[Span]:
        count = max(1, self._attempt.account.line_count)
        return _within(self._attempt.hints.lines, 1, count) or [(1, count)]

    def _is_chosen(self, line: int) -> bool:
        chosen = self._attempt.hints.lines
        return not chosen or any(first <= line <= last for first, last in chosen)

    def _at_line(self, line: int) -> list[Item]:
        account = self._attempt.account
        if not account.can_choose_lines or (self._choices.has_own_rows and self._choices.rows):
            return []
        spans, end = self._spans(), account.line_count
        above, below = _within(spans, 1, line - 1), _within(spans, line + 1, end)
        alone = (line, line)
        up = [*above, (above[-1][1] + 1, line)] if above and not below else [*above, alone]
        down = [(line, below[0][0] - 1), *below] if below and not above else [alone, *below]
        changes = {
            tr("Begin at line {line}", line=str(line)): down if below else [(line, end)],
            tr("End at line {line}", line=str(line)): up if above else [(1, line)],
        }
        if line in dict(account.left_out):
            changes[tr("Read line {line} too", line=str(line))] = spans
        elif self._is_chosen(line):
            changes[tr("Leave out line {line}", line=str(line))] = above + below
        else:
            changes[tr("Read line {line} too", line=str(line))] = [*above, alone, *below]
        return [self._item(words, lines=_joined(spans)) for words, spans in changes.items()]

    def _at_cell(self, content: object, cell: Cell) -> list[Item]:
        if not (isinstance(content, Problem) and content.contains(cell) and content.is_free(cell)):
            return []
        return [self._item(tr("Put A here"), start=cell), self._item(tr("Put B here"), goal=cell)]

    def _signs(self) -> dict[str, Control]:
        """Those with no meaning come first, and keep their places once they have one."""
        said, signs, controls = self._attempt.hints.signs, self._choices.signs, {}
        self._puzzling.update(sign for sign in signs if signs[sign] is None)
        listed = sorted(signs.items(), key=lambda pair: pair[0] not in self._puzzling)
        if list(signs.values()).count(None) > 2 or OTHER_SIGNS in said:
            listed.insert(0, (OTHER_SIGNS, said.get(OTHER_SIGNS)))
        for sign, now in listed:
            items = [
                self._item(meaning.words, meaning is now, signs={**said, sign: meaning})
                for meaning in Meaning
            ]
            shown = {" ": "␣", OTHER_SIGNS: tr("the rest")}.get(sign) or _legible(sign)
            words = f"{shown} = {_meaning_words(now)}"
            controls[sign] = Control(f"sign {sign}", words, items, is_unanswered=now is None)
        return controls

    def _columns(self) -> list[Control]:
        roles = self._choices.roles

        def item(place: int, role: Role) -> Item:
            told = with_role(roles, place, role)
            changes = {"kind": None, "form": None, "weights": None, "columns": told}
            return self._item(tr(ROLES[role]), role is roles[place], **changes)

        return [
            Control(f"column {place + 1}", tr(ROLES[now]), [item(place, role) for role in Role])
            for place, now in enumerate(roles)
        ]


def with_role(roles: Sequence[Role], place: int, role: Role) -> tuple[Role, ...]:
    """The other roles move to make way, and those of another kind of table go."""
    changed = list(roles)
    if role in roles and roles[place] is Role.SKIP:
        changed[roles.index(role)] = Role.SKIP
    elif role in roles and role is not Role.SKIP:
        places = (n for n, each in enumerate(roles) if each is not Role.SKIP and n != place)
        others = (each for each in roles if each not in (role, Role.SKIP))
        for n, each in zip(places, others, strict=False):
            changed[n] = each
    elif role is Role.SKIP and roles[place] in _NEEDED and Role.SKIP in roles[place:]:
        del changed[roles.index(Role.SKIP, place)]
        changed.insert(place, role)
    changed[place] = role
    fitting = [together for together in _TOGETHER if role in together]
    kept = max(fitting, key=lambda together: len(together.intersection(changed)), default=set(Role))
    return tuple(each if each in kept else Role.SKIP for each in changed)


def _within(spans: Sequence[Span], first: int, last: int) -> list[Span]:
    cut = ((max(start, first), min(end, last)) for start, end in spans)
    return [(start, end) for start, end in cut if start <= end]


def _joined(spans: list[Span]) -> tuple[Span, ...]:
    joined: list[Span] = []
    for first, last in spans:
        follows_on = joined and joined[-1][1] + 1 == first
        joined.append((joined.pop()[0] if follows_on else first, last))
    return tuple(joined)


def _legible(sign: str) -> str:
    """The fonts have no emoji, so one goes by its name."""
    is_emoji = unicodedata.east_asian_width(sign[0]) == "W" and not sign[0].isalpha()
    return unicodedata.name(sign[0], sign).lower() if is_emoji else excerpt(sign)


def _meaning_words(meaning: Meaning | str | None) -> str:
    if isinstance(meaning, Meaning):
        return meaning.words
    if meaning is None:
        return "?"
    return tr("unseen") if meaning == "?" else tr("cost {cost}", cost=meaning)


def _paged(items: list[Item]) -> list[Item]:
    if len(items) <= MENU_ROWS + 1:
        return items
    return [*items[:MENU_ROWS], Item("…", lambda: Menu("", _paged(items[MENU_ROWS:])))]
