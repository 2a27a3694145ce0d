"""One document of each kind, the choices made, and the show that follows from them."""

import gc
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any, TypeVar

from pathviz.core.algorithms import Search
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, ModeOptions, Setup
from pathviz.core.tour.cities import Cities
from pathviz.formats.errors import InputError
from pathviz.formats.graphs.checks import weight_from
from pathviz.formats.reading import Content, Scenario
from pathviz.narration.question import Spot
from pathviz.playback.document import Document
from pathviz.playback.player import Player
from pathviz.render.view import Frame, View
from pathviz.shows.choose import make_show, still_of
from pathviz.shows.show import Show, Still
from pathviz.ui.workspace.background import is_large
from pathviz.ui.workspace.library import Example

RECORDING_SECONDS = 0.001  # of each frame, however slow; the app adds what is left over
EDIT_SECONDS = 0.003  # just after an edit
QUICK_EDIT_SECONDS = 0.03  # the same, on a map that can be solved whole in that time
SMALL_RUN_PACE = 8

Held = TypeVar("Held", bound=Content)
Adjust = Callable[[Setup], Setup]


@dataclass(frozen=True)
class Kind:
    """A kind of document, such as a map or a list of cities."""

    content: type[Content]
    first: Example  # open when the app starts
    blank: Callable[[], Content]  # stands in where a lesson's scene has none of this kind


class Typing:
    """A number typed onto the picture, such as an edge's weight. Each key counts at once."""

    def __init__(self, view: View, selected: str | int, apply: Callable[[float], None]) -> None:
        self._view, self._apply, self._has_begun = view, apply, False
        view.selected, view.typed = selected, ""

    def takes(self, chord: str) -> bool:
        """Use the key if it belongs to the number."""
        typed = self._view.typed
        if chord == "Delete" and self._has_begun:  # one too many must not erase the edge itself
            typed = typed[:-1]
        elif typed + chord in (",", "-,", "-."):  # a bare point blanks the screen
            typed += "0" + chord
        elif re.fullmatch(r"-?([0-9]+[.,]?[0-9]*)?", typed + chord):
            typed += chord
        else:
            return False
        self._has_begun = True
        with suppress(InputError):  # too large: the key is ignored
            if typed.strip("-"):
                self._apply(weight_from(typed, None))
            self._view.typed = typed[:16]
        return True

    def end(self) -> None:
        self._view.selected, self._view.typed = None, ""


def unchanged(setup: Setup) -> Setup:
    return setup


class Workspace:
    def __init__(
        self,
        kinds: Mapping[Mode, Kind],
        documents: Iterable[Document[Any]],
        setup: Setup,
        speed: int,
    ) -> None:
        self._kinds, self.setup = kinds, setup
        self._documents = {type(document.content): document for document in documents}
        for kind in kinds.values():
            if kind.content not in self._documents:
                self._documents[kind.content] = Document(kind.blank())
        self.view = View()
        self.typing: Typing | None = None
        self.scenarios: list[Scenario] = []
        self.scenario = 0
        self._usual_speed = speed
        self._player = Player(Still(), speed)
        self._built: tuple[Content, Setup, Show] | None = None
        self._lead: Spot | None = None
        self._sought = ""
        self.restart()

    def document_of(self, content: type[Held]) -> Document[Held]:
        return self._documents[content]

    @property
    def documents(self) -> list[Document[Any]]:
        return list(self._documents.values())

    @property
    def document(self) -> Document[Any]:
        """The one on show."""
        return self.document_of(self._kinds[self.setup.mode].content)

    @property
    def map(self) -> Document[Problem]:
        return self.document_of(Problem)

    @property
    def graph(self) -> Document[Network]:
        return self.document_of(Network)

    @property
    def cities(self) -> Document[Cities]:
        return self.document_of(Cities)

    @property
    def searches(self) -> list[Search]:
        return self.setup.path.searches + self.setup.graph.searches

    @property
    def is_stale(self) -> bool:
        built = self._built
        return not built or built[0] is not self.document.content or built[1] is not self.setup

    @property
    def show(self) -> Show:
        """Made afresh whenever the content or the setup has changed, so it can never be stale."""
        content = self.document.content
        if not self._built or self.is_stale:
            setup = self._with_focus_kept()
            self._built = None  # let go of the old recording before making the new
            self._player.recording = Still()
            self._built = content, self.setup, make_show(content, setup)
            self._player.load(self._built[2].recording)
        return self._built[2]

    def _with_focus_kept(self) -> Setup:
        """The screen is not shared out anew under a hand that is drawing."""
        setup, built = self.setup, self._built
        is_drawing = self.view.held and setup.mode is Mode.GRAPH and not setup.graph.focus
        if not (is_drawing and built and built[1] is setup):
            return setup
        return setup.using(replace(setup.graph, focus=built[2].focus))

    def drop_run(self) -> None:
        """Show the drawing alone, until it or the setup next changes."""
        self._built, self._player.recording = None, Still()
        gc.collect()
        self._built = self.document.content, self.setup, still_of(self.document.content)
        self._player.load(self._built[2].recording)

    @property
    def player(self) -> Player:
        _ = self.show
        return self._player

    @property
    def is_small_run(self) -> bool:
        return max(self.show.pace, self.show.cruise) <= SMALL_RUN_PACE

    def type_into(self, typing: Typing) -> None:
        self.typing = typing

    def stop_typing(self) -> None:
        if self.typing:
            self.typing.end()
        self.typing = None

    def configure(self, options: ModeOptions) -> None:
        """Change a mode's options, and keep the place in the playback."""
        self.setup = self.setup.using(options)

    def restart(self, options: ModeOptions | None = None) -> None:
        """Wait at step 0, with these options if any are given."""
        self.stop_typing()
        if options:
            self.configure(options)
        self._player.go_to(0)
        show = self.show
        usual = min(self._usual_speed, 2) if show.cruise else self._usual_speed
        self._player.speed, self._player.cruise = max(usual, show.pace), show.cruise

    def set_mode(self, mode: Mode) -> None:
        if mode is not self.setup.mode:
            self.setup, self.view = replace(self.setup, mode=mode), View()
            self.restart()

    def number_from(self, first_label: int) -> None:
        self.setup = replace(self.setup, first_label=first_label)

    def set_usual_speed(self, speed: int) -> None:
        self._usual_speed = speed
        if self.is_small_run:
            self._player.speed = speed

    def renew_search(self, fresh: Search) -> None:
        """Put a student's search in the place of any older one from the same file."""
        for options in (self.setup.path, self.setup.graph):
            if options.search.file == fresh.file:
                self.configure(options := replace(options, search=fresh))
            if options.rival and options.rival.file == fresh.file:
                self.configure(replace(options, rival=fresh))

    def seek(self, landmark: str) -> None:
        """Go there, once the run is recorded."""
        self._sought = landmark

    def install(self, document: Document[Any], adjust: Adjust = unchanged) -> None:
        """Show this document in place of the last of its kind, in a mode that suits it."""
        content, setup = type(document.content), adjust(self.setup)
        modes = [mode for mode, kind in self._kinds.items() if kind.content is content]
        self._documents[content] = document
        self.setup = setup if setup.mode in modes else replace(setup, mode=modes[0])
        if document is self.map:
            self.scenarios = []
        self.view = View()
        self.restart()

    def list_scenarios(self, scenarios: list[Scenario], shown: int) -> None:
        self.scenarios, self.scenario = scenarios, shown

    def start_over(self, content: Content) -> None:
        """An edit so large that the old view and the old place in the run mean nothing."""
        if content is not self.document.content:
            self.document.edit(content)
        self.view.fit()
        self.view.cursor = None
        self.restart()

    def play_frame(self, seconds: float, advance: bool) -> None:
        """Record a frame's share of the run, and move on if it is playing."""
        content, edited = self.document.content, self.is_stale
        if not edited:
            budget = RECORDING_SECONDS
        elif isinstance(content, Cities) or is_large(content):
            budget = EDIT_SECONDS
        else:
            budget = QUICK_EDIT_SECONDS
        self.player.update(seconds, perf_counter() + budget, advance)
        if self._sought and self.player.recording.finished:
            self.player.go_to(self.show.landmark(self._sought, 0) or 0)
            self._sought = ""

    def follow_lead(self, frames: Sequence[Frame]) -> None:
        """When a step takes the path or the robot out of a zoomed view, go after it."""
        lead, before = self.show.lead(), self._lead
        self._lead = lead
        if lead and lead != before and frames and not self.view.is_automatic:
            frames[0].keep_in_sight(self.view, frames[0].point_of(lead))

    def record_ahead(self, seconds: float = 0.3) -> None:
        """For a command that must know what comes next."""
        self.player.update(0, perf_counter() + seconds, advance=False)
