"""What the window, the lessons and the exports need from a mode."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from pathviz.core.outcome import Ending
from pathviz.core.problem import Cell
from pathviz.core.setup import Focus
from pathviz.i18n import tr
from pathviz.narration.question import Question, Spot
from pathviz.narration.story import Story
from pathviz.playback.recording import Recording
from pathviz.playback.search_run import SearchRun
from pathviz.render.canvas import Canvas
from pathviz.render.table import ShownTable
from pathviz.render.theme import Theme
from pathviz.render.view import Frame, View
from pathviz.shows.parts import Part


class Chapter(NamedTuple):
    step: int
    key: str  # as a lesson names it
    label: str


class Show(ABC):
    recording: Recording
    pace = 1  # steps a second, below which playing would take tediously long
    focus: Focus | None = None  # what has the screen
    focuses: Sequence[Focus] = ()  # that the user can choose from
    has_narrow_panel = False  # it has only a few words to put there
    cruise = 0  # if given, it starts slowly all the same, and then gathers this speed

    @abstractmethod
    def story(self, view: View) -> Story: ...

    @abstractmethod
    def frames(self, stage: Rect, scale: float, view: View) -> Sequence[Frame]:
        """The panes in which the world is drawn, and can be edited."""

    @abstractmethod
    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None: ...

    @abstractmethod
    def parts(self, theme: Theme) -> list[Part]:
        """The same panes for a web page, which sets the words and the tables itself."""

    @abstractmethod
    def in_words(self) -> list[str]:
        """The world, for whoever cannot see its picture."""

    def caveat(self) -> str:
        """A warning to keep under the picture at every step."""
        return ""

    @property
    def side_width(self) -> int:
        """That its table needs in the panel, at 1280×720. 0 if it has none."""
        return 0

    def side_table(self, stage: Rect, scale: float, view: View) -> ShownTable | None:
        """For the panel, where the stage has no room for a table."""
        return None

    def share_recorded(self) -> float:
        """Roughly, for a bar of progress."""
        return float(self.recording.finished)

    def chapters(self) -> list[Chapter]:
        """Steps to mark on the scrubber."""
        return []

    def landmark(self, key: str, after: int) -> int | None:
        """The step that a lesson names, if it is recorded yet."""
        return next((chapter.step for chapter in self.chapters() if chapter.key == key), None)

    def question(self) -> Question | None:
        """Move on to the next step that the class can predict, and ask about it."""
        return None

    def why_no_question(self) -> str:
        return tr(
            "There is nothing more to predict here. "
            "Press Home to start again, or choose another algorithm."
        )

    def describe(self, cell: Cell) -> str:
        """What to say of the cell under the pointer."""
        return ""

    def lead(self) -> Spot | None:
        """The cell or node that a zoomed view should keep in sight."""
        return None


class Still:
    """The recording of a show that has nothing to play."""

    position = last = 0
    checkpoint_every = 1
    finished = True

    def record(self, deadline: float = math.inf) -> None:
        """There is nothing to record."""

    def towards(self, position: int) -> int:
        return position

    def seek(self, position: int) -> None:
        """There is only step 0."""


def search_chapters(run: SearchRun) -> list[Chapter]:
    chapters = [Chapter(0, "", tr("rings") if run.search.in_rings else tr("search"))]
    if run.outcome.ending is Ending.FOUND:
        chapters.append(Chapter(run.search_end, "way-back", tr("way back")))
    if run.search.file and run.parting is not None:
        chapters.append(Chapter(run.parting, "fault", tr("fault")))
    return sorted(chapters)


def cut_bottom(area: Rect, height: float, gap: float) -> tuple[Rect, Rect]:
    """The area above a strip, and the strip."""
    strip = Rect(area.left, area.bottom - round(height), area.width, round(height))
    return Rect(area.topleft, (area.width, area.height - strip.height - round(gap))), strip


def cut_plots(stage: Rect, count: int, height: float, gap: float) -> tuple[Rect, list[Rect]]:
    """The area for the map, and those for one or two plots, of which the first is the larger.

    They go under the map or, on a low and wide stage such as a lesson's, beside it.
    """
    share, gap = 0.6 if count > 1 else 1, round(gap)
    if stage.width > 2.2 * stage.height:
        width = round(stage.width * 0.3)
        rest = Rect(stage.topleft, (stage.width - width - gap, stage.height))
        first = Rect(rest.right + gap, stage.top, width, stage.height * share)
        second = Rect(first.left, first.bottom + gap, width, stage.bottom - first.bottom - gap)
    else:
        rest, strip = cut_bottom(stage, height, gap)
        first = Rect(strip.topleft, (strip.width * share, strip.height))
        second = Rect(first.right + gap, strip.top, strip.right - first.right - gap, strip.height)
    return rest, [first, second][:count]


def halves(area: Rect, shape: float, gap: float, heading: float) -> list[Rect]:
    """Two panes, side by side or one over the other, whichever shows a world of this shape larger.

    Each leaves room for a heading above it.
    """
    width, height = (area.width - gap) / 2, (area.height - gap) / 2
    if min(width / shape, area.height - heading) >= min(area.width / shape, height - heading):
        used = min(area.height - heading, max(width / shape, area.height * 0.6))
        top = area.top + heading + (area.height - heading - used) / 2
        return [Rect(area.left + side * (width + gap), top, width, used) for side in (0, 1)]
    tops = (area.top + heading + side * (height + gap) for side in (0, 1))
    return [Rect(area.left, top, area.width, height - heading) for top in tops]
