"""Whether a search can run on a map."""

from pathviz.core.algorithms import Search, Worlds
from pathviz.core.problem import WALL, Problem
from pathviz.formats.errors import InputError
from pathviz.i18n import later, tr

_NEEDS_8_MOVES = later(
    "Jump point search needs 8 moves, since it scans along diagonals. This map has 4. "
    "Choose 8 moves, or A*."
)
_NEEDS_EVEN_FLOOR = later(
    "Jump point search skips cells because other ways past them cost the same. "
    "On this map’s terrain they do not, so choose A*."
)


def why_unfit(problem: Problem, search: Search) -> str:
    """The reason, yet to be translated, or nothing if the search can run."""
    if search.worlds is not Worlds.EVEN_MAPS:
        return ""
    terrain = problem.terrain
    if ((terrain != WALL) & (terrain != terrain.max())).any():
        return _NEEDS_EVEN_FLOOR
    return "" if problem.moves == 8 else _NEEDS_8_MOVES


def check_fits(problem: Problem, search: Search) -> None:
    if reason := why_unfit(problem, search):
        raise InputError(tr(reason))
