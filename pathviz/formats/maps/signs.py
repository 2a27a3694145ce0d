"""What each sign of a map means: as the user says, as is usual here, or as the map uses it."""

from collections import Counter
from collections.abc import Collection, Mapping

from pathviz.formats.account import Account
from pathviz.formats.errors import excerpt
from pathviz.formats.reading import OTHER_SIGNS, Meaning, Option
from pathviz.i18n import tr

KNOWN = frozenset(".0123456789 #|XABSGE?*█")
OURS = {
    Meaning.WALL: "#",
    Meaning.FLOOR: ".",
    Meaning.START: "A",
    Meaning.GOAL: "B",
    Meaning.STOP: "*",
    Meaning.SKIP: "",
}
_SAME_MEANING = dict.fromkeys("|█X", "#")
_ENDS = {Meaning.START: "AS", Meaning.GOAL: "BGE"}
_WORDS = {  # that fill a cell
    word: ours
    for ours, words in {
        "A": "START DÉPART",
        "B": "GOAL END FINISH TARGET EXIT META KONIEC ARRIVÉE",
        "#": "WALL OBSTACLE ŚCIANA MUR",
        ".": "FLOOR EMPTY FREE",
    }.items()
    for word in words.split()
}
_WALLS = "%▓▒■⬛─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬"
_FLOORS = "_-·░□⬜"
_STARTS, _GOALS = "PD@IRO", "FTDZKMC$@OX"  # Pac-Man, départ; finish, koniec, meta, cheese


def told(sign: str, signs: Mapping[str, Meaning], present: Collection[str] = ()) -> Meaning | None:
    """The user's word for a sign, in either case; but not for an A that stands beside an “a”."""
    alike = (
        meaning
        for other, meaning in signs.items()
        if other.upper() == sign.upper() and not (other in present and sign.upper() in KNOWN)
    )
    return signs.get(sign) or next(alike, None)


def legend(rows: list[str], written: Mapping[str, str], account: Account) -> dict[str, str]:
    """Our sign for each that can be made out. A character of the rows may stand for a long cell."""
    present = {sign: written.get(sign, sign) for sign in sorted(_signs_in(rows))}
    said = {
        s: meaning
        for s, cell in present.items()
        if (meaning := told(cell, account.hints.signs, present))
    }
    table = {sign: OURS[meaning] for sign, meaning in said.items()}
    if " " in present and " " not in said:  # so that the map has one sign for floor
        table |= {sign: " " for sign, ours in table.items() if ours == "."}
    table = {sign: "#" for sign, cell in present.items() if cell == "-1"} | table
    words = {sign: _WORDS[cell.upper()] for sign, cell in present.items() if cell.upper() in _WORDS}
    capitals = {sign: sign.upper() if sign.isascii() else sign for sign in present}
    displaced = "".join(signs for end, signs in _ENDS.items() if end in said.values())

    seen = str.maketrans(capitals | words | table)
    guesses = _guesses([row.translate(seen) for row in rows])
    if account.hints.start or not account.hints.finds_ends:  # then 2 and 3 are costs
        guesses = {sign: ours for sign, ours in guesses.items() if not sign.isdigit()}
    guessed = {}
    for sign, cell in present.items():
        capital = capitals[sign]
        if sign in table:
            continue
        if guess := words.get(sign) or guesses.get(capital):
            table[sign] = guessed[cell.upper() if len(cell) == 1 else cell] = guess
        elif capital in KNOWN and capital not in displaced:
            table[sign] = _SAME_MEANING.get(capital, capital)
    if meaning := account.hints.signs.get(OTHER_SIGNS):
        others = [sign for sign in present if sign not in table]
        if any(present[sign].isdigit() for sign in others):  # so 2 to 9 are no costs either
            others += [sign for sign in present if sign in "23456789" and sign not in said]
        table |= dict.fromkeys(
            others, " " if " " in table and meaning is Meaning.FLOOR else OURS[meaning]
        )
    if guessed:
        listed = ", ".join(f"{excerpt(s)} = {_words(ours)}" for s, ours in sorted(guessed.items()))
        account.guess(tr("The signs were read like this: {signs}.", signs=listed), Option.SIGN)
    if _ones_are_walls(table, said):
        table["1"] = "#"
        message = tr("This map is written with 0 and 1, so 1 was read as a wall.")
        account.guess(message, Option.SIGN)
    account.choices.signs = {cell: _meaning(table.get(sign)) for sign, cell in present.items()}
    return table


def _signs_in(rows: list[str]) -> set[str]:
    """Row by row: one long call would hold up the window, though it ran in another thread."""
    return {sign for row in rows for sign in set(row)}


def plain_legend(rows: list[str]) -> dict[str, str]:
    """For a saved map, in which nothing is guessed."""
    known = (sign for sign in _signs_in(rows) if sign.isascii() or sign in KNOWN)
    table = {s: _SAME_MEANING.get(s.upper(), s.upper()) for s in known if s.upper() in KNOWN}
    return table | {"1": "#"} if _ones_are_walls(table, ()) else table


def _ones_are_walls(table: dict[str, str], said: Collection[str]) -> bool:
    return "1" in table and "1" not in said and "0" in table and "#" not in table.values()


def _meaning(ours: str | None) -> Meaning | str | None:
    """Terrain and unseen floor keep their own signs."""
    if ours == "":
        return Meaning.SKIP
    for meaning, signs in {**OURS, Meaning.FLOOR: ". 01", **_ENDS}.items():
        if ours and ours in signs:
            return meaning
    return ours


def _words(ours: str) -> str:
    meaning = _meaning(ours)
    return meaning.words if isinstance(meaning, Meaning) and ours not in "AB" else ours


def _guesses(rows: list[str]) -> dict[str, str]:
    """Other people's signs, told from the way that the map uses them. The rows are in capitals."""
    text = "".join(rows)
    present = _signs_in(rows)
    if present == set("0123") and text.count("2") == text.count("3") == 1:
        return {"2": "A", "3": "B"}
    if present <= KNOWN - {"*"} and not ({".", " "} <= present or {"X", "#"} <= present):
        return {}
    counts = Counter({sign: text.count(sign) for sign in sorted(present)[:200]})
    found = dict.fromkeys(present.intersection(_WALLS), "#")
    if "|" in present and "--" in rows[0] and not rows[0].strip("+- "):  # a frame
        found = dict.fromkeys("+-", "#")
    elif not found and present.isdisjoint("#█"):
        found = _walls(rows, counts)
    has_walls = bool(found) or not present.isdisjoint("#█X|1")
    found |= {
        sign: "." for sign in present.intersection(_FLOORS) if has_walls and sign not in found
    }
    if has_walls and present.isdisjoint(". 0") and "." not in found.values():
        usual = [sign for sign, n in counts.most_common(2) if n > 2 and sign not in KNOWN]
        found |= dict.fromkeys([sign for sign in usual if sign not in found][:1], ".")
    if "%" in present and counts["P"] == 1:  # Pac-Man eats the dots, and we have no ghosts
        found |= {"P": "A", "G": " ", "O": " "}
        if " " in present or counts["."] == 1:
            found["."] = "B" if counts["."] == 1 else "*"
        return found
    return found | _ends(counts, found)


def _walls(rows: list[str], counts: Counter[str]) -> dict[str, str]:
    """The sign that runs round the border; or the commonest strange one, where none is a wall."""
    sides = "".join(row.strip()[:1] + row.strip()[-1:] for row in rows[1:-1])
    border = Counter(rows[0].strip() + rows[-1].strip() + sides)
    sign, count = (border.most_common(1) or [(" ", 0)])[0]
    is_round = (
        min(len(rows), len(rows[0])) > 2 and count >= 0.75 * border.total() and len(counts) > 1
    )
    if is_round and (sign == "*" or sign not in KNOWN) and sign not in _FLOORS and counts["X"] < 2:
        return {sign: "#"}
    strange = [sign for sign, n in counts.most_common() if sign in "W@+=T" and n > 2]
    return dict.fromkeys(strange[:1], "#") if counts["X"] < 2 and not counts["1"] else {}


def _ends(counts: Counter[str], taken: dict[str, str]) -> dict[str, str]:
    """A sign that stands once may be the end that the map lacks."""
    once = {sign for sign, n in counts.items() if n == 1 and sign not in taken}
    if counts["0"]:  # there, O is a slip of the finger
        once.discard("O")
    if not counts["#"]:
        once.discard("X")
    has_goal = any(counts[sign] for sign in "BGE")
    if {"D", "A"} <= once and not has_goal:
        return {"D": "A", "A": "B"}  # départ, arrivée
    found: dict[str, str] = {}
    if not (counts["A"] or counts["S"]):
        found |= dict.fromkeys([sign for sign in _STARTS if sign in once][:1], "A")
    if not has_goal and (found or counts["A"] or counts["S"]):
        goals = [sign for sign in _GOALS if sign in once and sign not in found]
        if goals and (goals != ["X"] or not counts["A"]):
            found[goals[0]] = "B"
        elif counts["."] == 1 and counts[" "] > 1 and not counts["*"]:
            found["."] = "B"
        elif found and "*" in once:  # beside a start that is not ours, it is no stop of ours
            found["*"] = "B"
    if not has_goal and "B" not in found.values() and counts["F"] in (1, 2) and "F" not in taken:
        found["F"] = "B"  # a finish may come without a start, or twice
    return found
