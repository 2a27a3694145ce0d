"""Practice: a search's own events, turned into what a student is asked and told."""

from collections.abc import Callable, Iterable
from itertools import islice

from pathviz.core.algorithms import Search
from pathviz.core.events import Event
from pathviz.core.outcome import Ending, Outcome, followed
from pathviz.formats.errors import InputError, excerpt
from pathviz.i18n import tr
from pathviz.narration.families import search_name
from pathviz.narration.narrator import Narrator
from pathviz.narration.practice.best_first import take_least
from pathviz.narration.practice.breadth_first import take_oldest
from pathviz.narration.practice.depth_first import go_deep
from pathviz.narration.practice.desk import Desk
from pathviz.narration.practice.rings import grow_rings
from pathviz.narration.practice.turns import Practice
from pathviz.narration.practice.way_back import trace_back

MAX_EVENTS = 3000  # only an A* that takes its nodes again and again comes near this

COACHES: dict[str, Callable[[Desk, Iterable[Event]], None]] = {
    "wavefront": grow_rings,
    "bfs": take_oldest,
    "dfs": go_deep,
    "dijkstra": take_least,
    "astar": take_least,
}


def check_has_practice(search: Search) -> None:
    if search.file or search.name not in COACHES:
        message = tr(
            "“{name}” has no practice page; choose the wavefront, breadth-first search, "
            "depth-first search, Dijkstra or A*",
            name=excerpt(search_name(search)),
        )
        raise InputError(message)


def practice_of(narrator: Narrator) -> Practice:
    search, task, outcome, desk = narrator.search, narrator.task, Outcome(), Desk(narrator)
    events = list(islice(filter(None, followed(search, task, outcome)), MAX_EVENTS + 1))
    if len(events) > MAX_EVENTS:
        message = tr("this search is too long to practise: the limit is {n} steps", n=MAX_EVENTS)
        raise InputError(message)
    COACHES[search.name](desk, events)
    if outcome.ending is Ending.FOUND:
        trace_back(desk, outcome)
        ending = ""
    elif task.goals:
        ending = tr("There is no path to {b}.", b=narrator.b)
    else:
        ending = tr("The search has gone everywhere that it can.")
    if not desk.turns:
        raise InputError(tr("there is nothing to practise: no move leads on from the start"))
    return Practice(desk.heading, desk.legend, desk.opening, desk.values, desk.turns, ending)
