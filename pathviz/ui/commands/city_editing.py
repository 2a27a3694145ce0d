"""Cities as documents: their tools, and what New, Generate and Clear do to them."""

import math

import numpy as np

from pathviz.core.problem import MAX_STOPS
from pathviz.core.tour.cities import Cities, Point, random_cities
from pathviz.core.work import Slow
from pathviz.formats.errors import InputError
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.shows.cities_show import from_screen, on_screen
from pathviz.ui.commands import filing
from pathviz.ui.commands.filing import seeded_form
from pathviz.ui.commands.mode_row import Editing
from pathviz.ui.commands.tools import taking
from pathviz.ui.dialogs.requests import Form, Reply, whole_field
from pathviz.ui.workspace.background import in_background
from pathviz.ui.workspace.library import FIRST_CITIES
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.toolbox import GRAB, Press, Stroke, Tool, editor
from pathviz.ui.workspace.workspace import Kind


def new(session: Session) -> Reply:
    return filing.replace_with(session, Document(Cities()))


def generate(session: Session) -> Form:
    count = whole_field(tr("Number of cities"), 30, 1, MAX_STOPS)

    def make(cities: int, seed: int) -> Slow[Cities]:
        return in_background(lambda: random_cities(cities, seed))

    return seeded_form(session, tr("Random cities"), [count], make, quick_size=1000)


def clear(session: Session) -> None:
    cities = session.work.cities.content
    session.work.start_over(Cities() if len(cities) else cities)


def place_city(press: Press) -> Stroke:
    document, edit, last = press.work.cities, editor(press.work.cities), press.at
    held = _pick_up(press)
    if held is None:
        held = len(document.content)
        edit(document.content.with_city(_spot(press, press.at)))

    def drag(pixel: Point) -> None:
        nonlocal last
        if pixel != last and held < len(document.content):
            edit(document.content.with_city_moved(held, _spot(press, pixel)))
        last = pixel

    return drag


def remove_city(press: Press) -> Stroke:
    """One press removes one city, however far it is then dragged."""
    document = press.work.cities
    if (city := _pick_up(press)) is not None:
        document.edit(document.content.without_city(city))
    return lambda pixel: None


def _pick_up(press: Press) -> int | None:
    """Begin an edit, and give the city under the pointer."""
    cities, frame = press.work.cities.content, press.frame
    if cities.weights is not None:
        raise InputError(
            tr("These cities cannot be edited: the file gives their distances directly.")
        )
    press.work.view.held = frame.extent
    gaps = np.hypot(*(on_screen(cities) - frame.point(press.at)).T) * frame.scale
    return int(gaps.argmin()) if len(gaps) and gaps.min() <= GRAB else None


def _spot(press: Press, pixel: Point) -> Point:
    """No more decimals than the pointer can mean."""
    frame = press.frame
    inside = frame.pane.inflate(-4, -4)
    x: float = min(max(pixel[0], inside.left), inside.right)
    y: float = min(max(pixel[1], inside.top), inside.bottom)
    digits = max(0, math.ceil(math.log10(frame.scale)))
    x, y = from_screen(press.work.cities.content, frame.point((x, y)))
    return round(x, digits) + 0.0, round(y, digits) + 0.0


CITY = taking(Tool(later("City"), place_city), "S")
ERASE = taking(Tool(later("Erase"), remove_city), "E")
EDITING = Editing(Kind(Cities, FIRST_CITIES, Cities), ERASE.tool, new, generate, clear)
