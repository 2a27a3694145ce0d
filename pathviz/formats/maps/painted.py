"""A maze painted in the colours of a sheet's cells. Each colour becomes a sign of a text map."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from pathviz.core.problem import Cell
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError
from pathviz.formats.reading import Kind, Meaning, Option
from pathviz.i18n import tr

Colour = tuple[int, int, int]
Rows = list[list[object]]

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
SIGNS = "■▲●◆★♦♣♠♥▼◀▶"
_THEME_ORDER = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6"


def theme_colours(theme: bytes | None) -> list[Colour]:
    text = (theme or b"").decode(errors="replace")
    pattern = r'<a:{}>[^/]*?"([0-9A-Fa-f]{{6}})"'
    found = (re.search(pattern.format(name), text) for name in _THEME_ORDER.split())
    return [_from_hex(each[1]) for each in found if each] or [WHITE, BLACK]


def colour_of(fill: Any, theme: list[Colour]) -> Colour:
    """From openpyxl's, which is given outright, by the old palette, or by the theme."""
    from openpyxl.styles.colors import COLOR_INDEX

    if fill.type == "theme":
        colour = theme[fill.theme] if 0 <= fill.theme < len(theme) else BLACK
    elif fill.type == "indexed":
        colour = _from_hex(COLOR_INDEX[fill.indexed]) if 0 <= fill.indexed < 64 else BLACK
    else:
        colour = _from_hex(fill.rgb) if fill.type == "rgb" else BLACK
    towards = 255 if fill.tint > 0 else 0
    red, green, blue = (round(part + (towards - part) * abs(fill.tint)) for part in colour)
    return red, green, blue


def _from_hex(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits[-6:])
    return red, green, blue


def painted_map(rows: Rows, paint: dict[Cell, Colour], account: Account) -> Rows | None:
    """The rows of the painted map, or none if the colours only adorn a table."""
    values = {
        (x, y): text
        for y, row in enumerate(rows if paint else [])
        for x, value in enumerate(row)
        if value is not None and (text := str(value).strip())
    }
    blanks = [cell for cell, colour in paint.items() if colour != WHITE and cell not in values]
    hints = account.hints
    if not blanks or hints.columns or hints.kind not in (None, Kind.MAP):
        return None
    area = [*paint, *(cell for cell, text in values.items() if len(text) == 1 and text.isalpha())]
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*area, strict=True))
    inside = {(x, y): text for (x, y), text in values.items() if x in xs and y in ys}
    words = [text for text in inside.values() if len(text) > 1 and not text.isdigit()]
    is_maze = min(len(xs), len(ys)) > 1 and len(blanks) > len(inside) and len(words) <= 4
    if not (is_maze or hints.kind or hints.signs):
        account.mention(tr("The cells’ colours were not read."), Option.AS)
        return None
    if len(xs) * len(ys) > 2_000_000:
        raise InputError(tr("a sheet may have up to {limit} cells", limit=2_000_000))

    counts = Counter(paint[cell] for cell in blanks)
    if len(counts) > len(SIGNS):
        raise InputError(tr("a painted map may have up to {limit} colours", limit=len(SIGNS)))
    signs = dict(zip((colour for colour, _ in counts.most_common()), SIGNS, strict=False))
    meanings = _meanings(counts, inside, len(xs) * len(ys))
    guessed = {signs[colour]: meaning for colour, meaning in meanings.items()}
    account.hints = replace(hints, kind=Kind.MAP, signs=guessed | dict(hints.signs))
    _tell(signs, account)
    account.not_used(_address(cell) for cell in values if cell not in inside)

    def sign_at(cell: Cell) -> str:
        painted = signs.get(paint.get(cell, WHITE), ".")
        text = inside.get(cell, painted)
        is_numbered_wall = guessed.get(painted) is Meaning.WALL and text.isdigit()
        return painted if is_numbered_wall else text

    return [[sign_at((x, y)) for x in xs] if y in ys else [] for y in range(ys.stop)]


def _address(cell: Cell) -> str:
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(cell[0] + 1)}{cell[1] + 1}"


def _meanings(counts: Counter[Colour], texts: dict[Cell, str], size: int) -> dict[Colour, Meaning]:
    """The darkest of the common colours is wall. Green once is the start, another once the goal."""
    meanings = dict.fromkeys(counts, Meaning.FLOOR)
    once = sorted((colour for colour, n in counts.items() if n == 1), key=_greenness, reverse=True)
    has_letters = any(text[0].upper() in "ABSGE" for text in texts.values())
    ends = once if len(once) == 2 and len(counts) > 2 and not has_letters else []
    meanings |= zip(ends, (Meaning.START, Meaning.GOAL), strict=False)
    others = [colour for colour in counts if colour not in ends]
    common = [
        colour for colour in others if 4 * counts[colour] >= max(map(counts.__getitem__, others))
    ]
    has_typed_walls = sum(text in "#xX█1" for text in texts.values()) > size / 10
    for colour in others:
        is_black = max(colour) < 80
        if is_black or (colour == min(common, key=sum) and not has_typed_walls):
            meanings[colour] = Meaning.WALL
    return meanings


def _greenness(colour: Colour) -> int:
    return colour[1] - colour[0]


def _tell(signs: dict[Colour, str], account: Account) -> None:
    listed = ", ".join(
        f"{sign} #{bytes(colour).hex().upper()} = {account.hints.signs[sign].words}"
        for colour, sign in signs.items()
    )
    account.guess(tr("The cells’ colours were read like this: {signs}.", signs=listed), Option.SIGN)
