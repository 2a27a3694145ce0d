"""Other people's signs for wall, floor and ends, told from the way that a map uses them."""

from collections import Counter

from pathviz.i18n import tr

KNOWN = frozenset(".0123456789 #|XABSGE?*█")
_WALLS = "%▓▒■⬛─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬"
_FLOORS = "_-·░□⬜"
_STARTS, _GOALS = "PD@IRO", "FTDZKMC$@OX"  # Pac-Man, départ; finish, koniec, meta, cheese


def meanings(rows: list[str], notes: list[str]) -> dict[str, str]:
    """Our sign for each of the others that can be made out. The rows are in capitals."""
    text = "".join(rows)
    present = set(text)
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
    else:
        found |= _ends(counts, found)
    found = {sign: meaning for sign, meaning in found.items() if sign in present}
    if found:
        words = {"#": tr("wall"), ".": tr("floor"), " ": tr("floor"), "*": tr("stop")}
        listed = ", ".join(f"{sign} = {words.get(our, our)}" for sign, our in sorted(found.items()))
        notes.append(tr("The signs were read like this: {signs}.", signs=listed))
    return found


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
