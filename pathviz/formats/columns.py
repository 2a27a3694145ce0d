"""What a table's columns are called, in English, Polish and French."""

import re
import unicodedata
from collections.abc import Sequence

# In each, the earlier word wins.
WEIGHT = (
    "weight weights waga poids cost koszt cout distance dist odleglosc dystans length dlugosc "
    "longueur km miles time czas temps duration duree minutes price cena prix "
    "value wartosc valeur w"
)
TAIL = "source from src origin tail start u od z skad zrodlo poczatek de depart origine"
HEAD = "target to dst dest destination head end v do dokad cel koniec vers a arrivee"
NAME = (
    "name nazwa nom city miasto ville label town capital capitalname place miejscowosc miejsce "
    "commune lieu node wierzcholek sommet vertex station"
)
ID = "id node key code index no nr"
ESTIMATE = "h heuristic heurystyka heuristique"
LATITUDE = "latitude lat szerokosc szer capitallatitude"
LONGITUDE = "longitude lon lng long dlugosc dl dlug capitallongitude"
NO_WEIGHT = "id line linia ligne route type year index no nr timestamp date colour color"


def words_of(heading: str) -> list[str]:
    """Without case, accents or signs: “Szerokość (°)” and “stopLat” give their plain words."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:100]).lower().replace("ł", "l")
    plain = unicodedata.normalize("NFKD", spaced).encode("ascii", "ignore").decode()
    return re.findall("[a-z]+", plain)


def columns(heading: Sequence[str], names: str) -> list[int]:
    """The places of the columns that go by any of these names, the best first."""
    ranks = {name: rank for rank, name in enumerate(names.split())}
    found = []
    for place, cell in enumerate(heading[:200]):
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
        for cells in (heading, [" ".join(words_of(cell)[::-1]) for cell in heading[:200]]):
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
