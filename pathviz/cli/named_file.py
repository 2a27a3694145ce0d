"""Reading the file that a command names, and telling what was guessed, left out or refused."""

from typing import NamedTuple

from pathviz.cli.console import warn, warn_idle
from pathviz.cli.file_options import hints_from
from pathviz.cli.options import Options
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, blaming, excerpt
from pathviz.formats.files import read_bytes
from pathviz.formats.load import not_a_map, parse_bytes
from pathviz.formats.maps.signs import told
from pathviz.formats.picture import is_picture, shows_printed_maze
from pathviz.formats.reading import OTHER_SIGNS, Content, Hints, Kind, Note, Opened, Option, kind_of
from pathviz.i18n import tr
from pathviz.narration.contents import read_as


class Read(NamedTuple):
    content: Content
    notes: list[str]


def read(options: Options, *usable: Kind) -> Read:
    """Each guess is reported, with the option that changes it."""
    hints = hints_from(options, *usable)
    account = Account(hints)
    with blaming(options.file):
        data = read_bytes(options.file)
        try:
            opened = parse_bytes(data, options.file, account)
        except InputError as error:
            advise(error, account)
            raise
        kind = kind_of(opened.content)
        if usable and (Kind.CITIES if kind is Kind.PLACES else kind) not in (Kind.MAP, *usable):
            advise(refusal := not_a_map(opened.content), account)
            raise refusal
        notes = [Note(read_as(opened.content))] if opened.others else []
        notes += opened.notes
        if hints.pixels and not options.pixels and is_picture(data) and shows_printed_maze(data):
            message = tr(
                "This picture shows a printed maze, but X,Y made each pixel a cell. "
                "To read the maze itself, add --as map."
            )
            notes.append(Note(message))
    for note in notes:
        warn(note.text)
    flags = [f"--as {other.value}" for other in opened.others]
    helpful = [note.option for note in notes if note.option and note.is_doubt]
    flags += [option.value for option in helpful if not (flags and option is Option.AS)]
    if flags:
        listed = ", ".join(dict.fromkeys(flags))
        warn(tr("To read it another way, give: {options}", options=listed))
    warn_of_idle_options(options, hints, account, opened, data)
    return Read(opened.content, [note.text for note in notes])


def advise(refusal: InputError, account: Account) -> None:
    """Add the options that would help."""
    unknown = [sign for sign, meaning in account.choices.signs.items() if meaning is None]
    examples = {
        Option.SIGN: f"{excerpt(unknown[0])}=wall|floor|start|goal" if unknown else "",
        Option.SHEET: "|".join(map(excerpt, account.choices.sheets[:8])),
    }
    flags = [
        f"{option.value} {examples.get(option, '')}".strip()
        for option in account.options_for(refusal)
    ]
    if flags:
        refusal.cause = tr(
            "{cause}. To say how to read it, give: {options}",
            cause=refusal.cause,
            options=", ".join(flags),
        ).replace("?.", "?")


def warn_of_idle_options(
    options: Options, hints: Hints, account: Account, opened: Opened, data: bytes
) -> None:
    choices, what = account.choices, read_as(opened.content)
    if hints.kind not in (None, kind_of(opened.content)) or hints.form not in (None, choices.form):
        warn_idle("--as", what)
    if options.pixels and not is_picture(data):
        warn_idle("--pixels", tr("this is not a picture"))
    if hints.lines and not account.can_choose_lines:
        warn_idle("--lines", tr("a file of this kind is read whole"))
    if hints.columns and not choices.roles:
        warn_idle("--columns", tr("this file has no columns"))
    if hints.weights is not None and choices.weight is None:
        warn_idle("--weights", tr("this file has no columns or attributes to choose from"))
    if hints.sheet is not None and not choices.sheets:
        warn_idle("--sheet", tr("this is not a workbook"))
    for sign, meaning in hints.signs.items():
        if sign != OTHER_SIGNS and not any(told(each, {sign: meaning}) for each in choices.signs):
            warn_idle("--sign", tr("no sign “{sign}” can be set in this file", sign=excerpt(sign)))
