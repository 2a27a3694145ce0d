"""What a table's columns are called, in English, Polish and French."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

MAX_COLUMNS = 200  # that are looked at

# In each, the earlier word wins.
WEIGHT = (
    "weight weights waga poids cost koszt cout distance dist odleglosc dystans length dlugosc "
    "longueur km miles time czas temps duration duree minutes price cena prix "
    "value wartosc valeur w len"
)
TAIL = "source from src origin tail start u od z skad zrodlo poczatek de depart origine"
HEAD = "target to dst dest destination head end v do dokad cel koniec vers a arrivee"
ALSO_NODES = "start end u v z a de do poczatek koniec cel depart arrivee tail head"
NAME = (
    "name nazwa nom city miasto ville label town capital capitalname place miejscowosc miejsce "
    "commune lieu node wierzcholek sommet vertex station main"
)
ESTIMATE = "h heuristic heurystyka heuristique"
LATITUDE = "latitude lat latitud szerokosc szer capitallatitude"
LONGITUDE = "longitude lon longitud lng long dlugosc dl dlug capitallongitude"
NO_WEIGHT = "id line linia ligne route type year index no nr timestamp date colour color"


def words_of(heading: str) -> list[str]:
    """Without case, accents or signs: “Szerokość (°)” and “stopLat” give their plain words."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:100]).lower().replace("ł", "l")
    plain = unicodedata.normalize("NFKD", spaced).encode("ascii", "ignore").decode()
    return re.findall("[a-z]+", plain)


def columns(heading: Sequence[str], names: str) -> list[int]:
    """The places of the columns that go by any of these names, the best first."""
    return _columns(tuple(heading[:MAX_COLUMNS]), names)


@lru_cache(maxsize=256)  # each record of a file has much the same keys
def _columns(heading: tuple[str, ...], names: str) -> list[int]:
    ranks = {name: rank for rank, name in enumerate(names.split())}
    found = []
    for place, cell in enumerate(heading):
        words = words_of(cell)
        telling = words[:1] + [word for word in words[1:] if len(word) > 2]
        if known := [ranks[word] for word in telling if word in ranks]:
            found.append((min(known), len(words), place))
    return [place for *_, place in sorted(found)]


def column(heading: Sequence[str], names: str) -> int | None:
    return next(iter(columns(heading, names)), None)


def coordinates(heading: Sequence[str]) -> tuple[int, int, bool] | None:
    """The columns of x and y, and whether they are longitude and latitude."""
    for across, up in ((LONGITUDE, LATITUDE), ("x", "y")):
        for cells in (heading, [" ".join(words_of(cell)[::-1]) for cell in heading[:MAX_COLUMNS]]):
            x, y = column(cells, across), column(cells, up)
            if x is not None and y is not None and x != y:
                return x, y, across == LONGITUDE
    return None


def ends(heading: Sequence[str]) -> tuple[int, int] | None:
    """The columns of an edge's two nodes."""
    tail, head = column(heading, TAIL), column(heading, HEAD)
    if tail is not None and head is not None and tail != head:
        return tail, head
    return None


def names_of(heading: Sequence[str], width: int) -> list[str]:
    """A column with no name of its own goes by its number."""
    given = [*heading, *[""] * width][:width]
    return [
        name
        if name and not re.fullmatch("[0-9]{1,3}", name) and name not in given[:place]
        else str(place + 1)
        for place, name in enumerate(given)
    ]


def unread(
    heading: Sequence[str], rows: Sequence[Sequence[str]], read: Collection[int]
) -> Iterator[str]:
    """The names of the other columns that hold anything."""
    filled = {place for cells in rows for place, cell in enumerate(cells[:MAX_COLUMNS]) if cell}
    names = names_of(heading, max(filled, default=0) + 1)
    return (names[place] for place in sorted(filled) if place not in read)
