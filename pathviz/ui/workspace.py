"""A map, some cities, the choices made, and the show that follows from them."""

from collections.abc import Sequence
from dataclasses import replace
from time import perf_counter
from typing import Any

from pathviz.core.problem import Cell, Problem
from pathviz.core.setup import Setup
from pathviz.core.tour.cities import Cities
from pathviz.formats.load import Content
from pathviz.formats.scenarios import Scenario
from pathviz.playback.document import Document
from pathviz.playback.player import Player
from pathviz.render.shows.choose import make_show
from pathviz.render.shows.show import Show, Still
from pathviz.render.view import Frame, View


class Workspace:
    def __init__(
        self, problem: Document[Problem], cities: Document[Cities], setup: Setup, speed: int
    ) -> None:
        self.map, self.cities, self.setup = problem, cities, setup
        self.usual_speed = speed
        self.view = View()
        self.scenarios: list[Scenario] = []
        self.scenario = 0
        self._player = Player(Still(), speed)
        self._built: tuple[Content, Setup, Show] | None = None
        self._lead: Cell | None = None
        self.restart()

    @property
    def document(self) -> Document[Any]:
        return self.cities if self.setup.mode == "tour" else self.map

    @property
    def is_stale(self) -> bool:
        built = self._built
        return not built or built[0] is not self.document.content or built[1] is not self.setup

    @property
    def show(self) -> Show:
        """Made afresh whenever the content or the setup has changed, so it can never be stale."""
        content = self.document.content
        if not self._built or self.is_stale:
            self._built = None  # let go of the old recording before making the new
            self._player.recording = Still()
            self._built = content, self.setup, make_show(content, self.setup)
            self._player.load(self._built[2].recording)
        return self._built[2]

    @property
    def player(self) -> Player:
        _ = self.show
        return self._player

    def configure(self, **changes: Any) -> None:
        """Change the setup, and keep the place in the playback."""
        self.setup = replace(self.setup, **changes)

    def restart(self, **changes: Any) -> None:
        """Change the setup, and wait at step 0."""
        self.configure(**changes)
        self._player.go_to(0)
        self._player.speed = max(self.usual_speed, self.show.pace)

    def install(self, document: Document[Any], **changes: Any) -> None:
        if isinstance(document.content, Cities):
            self.cities, mode = document, "tour"
        else:
            self.map, self.scenarios = document, []
            mode = "path" if self.setup.mode == "tour" else self.setup.mode
        self.view = View()
        self.restart(**{"mode": mode, **changes})

    def follow_lead(self, frames: Sequence[Frame]) -> None:
        """When a step takes the path or the robot out of a zoomed view, go after it."""
        lead, before = self.show.lead(), self._lead
        self._lead = lead
        if lead and lead != before:
            frames[0].keep_in_sight(self.view, (lead[0] + 0.5, lead[1] + 0.5))

    def record_ahead(self, seconds: float = 0.3) -> None:
        """For a command that must know what comes next."""
        self.player.update(0, perf_counter() + seconds, advance=False)
