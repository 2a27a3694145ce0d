"""Tour mode: what is the same for cities on a plane and for stops in a maze."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

import numpy as np
from pygame import Rect

from pathviz.core.problem import Problem
from pathviz.core.setup import TourOptions
from pathviz.core.tour.annealing import cool
from pathviz.core.tour.cities import Cities
from pathviz.core.tour.moves import Edge, changed_edges
from pathviz.core.tour.schedule import STAGE, default_stages
from pathviz.core.tour.stages import Stage
from pathviz.i18n import tr
from pathviz.narration.question import Question
from pathviz.narration.story import Story
from pathviz.narration.tour_questions import tour_question
from pathviz.narration.tour_story import amount, equation, tour_story
from pathviz.playback.player import speed_for
from pathviz.playback.tour_run import Lane, TourRun
from pathviz.render.canvas import Canvas, Pixel
from pathviz.render.graph_style import Size
from pathviz.render.plot import Curve, axis_end, draw_plot
from pathviz.render.text import BOLD
from pathviz.render.theme import Theme
from pathviz.render.view import Frame, View
from pathviz.shows.parts import PLOT_HEIGHT, WIDTH, Part, blank
from pathviz.shows.show import Show, cut_bottom, cut_plots, halves


class TourShow(Show):
    def __init__(self, content: Cities | Problem, stops: int, options: TourOptions) -> None:
        self.recording = self.run = TourRun(content, options)
        self.cruise = speed_for(default_stages(stops) * STAGE, 25)

    @abstractmethod
    def frame(self, pane: Rect, view: View) -> Frame: ...

    @abstractmethod
    def part_size(self) -> Size: ...

    @abstractmethod
    def draw_ground(self, canvas: Canvas, frame: Frame) -> None: ...

    @abstractmethod
    def draw_stops(self, canvas: Canvas, frame: Frame, view: View) -> None: ...

    @abstractmethod
    def trace(self, frame: Frame, stops: Sequence[int]) -> Sequence[Pixel]:
        """The line that visits these stops in order."""

    def story(self, view: View) -> Story:
        return tour_story(self.run, view.hide_answer)

    def landmark(self, key: str, after: int) -> int | None:
        return self.run.next_worse_kept(after) if key == "worse" else None

    def share_recorded(self) -> float:
        return self.run.share_recorded()

    def question(self) -> Question | None:
        return tour_question(self.run)

    def frames(self, stage: Rect, scale: float, view: View) -> list[Frame]:
        area = self._split(stage, scale)[0]
        panes = (
            halves(area, 1.2, 12 * scale, 24 * scale) if self.run.options.versus_cold else [area]
        )
        return [self.frame(pane, view) for pane in panes]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        for place, frame in enumerate(self.frames(stage, canvas.scale, view)):
            self._draw_lane(canvas, frame, place, view)
            at = frame.pane.left, frame.pane.top - canvas.px(13)
            canvas.label(self._heading(place), at, 16, face=BOLD)
        if self.run.lanes:
            self._draw_plots(canvas, *self._split(stage, canvas.scale)[1])

    def parts(self, theme: Theme) -> list[Part]:
        parts = []
        for place in range(2 if self.run.options.versus_cold else 1):
            canvas = blank(self.part_size(), theme)
            self._draw_lane(canvas, self.frame(canvas.area, View()), place, View())
            parts.append(Part(canvas, self._heading(place)))
        if self.run.lanes:
            plots = blank((WIDTH, 2 * PLOT_HEIGHT + 8), theme)
            self._draw_plots(plots, *cut_bottom(plots.area, PLOT_HEIGHT, 8))
            parts.append(Part(plots, is_aside=True))
        return parts

    def _heading(self, place: int) -> str:
        """A lane that is alone has none."""
        if len(self.run.lanes) < 2:
            return ""
        best = amount(self.run.lanes[place].at(self.run.position)[0].best_length)
        return tr("{name}: best {length}", name="T = 0" if place else tr("Annealing"), length=best)

    def _draw_lane(self, canvas: Canvas, frame: Frame, place: int, view: View) -> None:
        with canvas.clipped(frame.pane):
            self.draw_ground(canvas, frame)
            if self.run.lanes:
                self._draw_tour(canvas, frame, self.run.lanes[place])
            self.draw_stops(canvas, frame, view)

    def _split(self, stage: Rect, scale: float) -> tuple[Rect, list[Rect]]:
        return cut_plots(stage, 2, 128 * scale, 8 * scale)

    def _draw_tour(self, canvas: Canvas, frame: Frame, lane: Lane) -> None:
        stage, proposal = lane.at(self.run.position)
        theme, width = canvas.theme, canvas.px(3 if len(stage.tour) <= 150 else 1.5)
        if proposal is None:
            tour = np.roll(stage.best_tour, -int(stage.best_tour.argmin())).tolist()
            canvas.lines(self.trace(frame, [*tour, tour[0]]), theme.line, width)
            return
        gone, come = changed_edges(proposal.before, proposal.after)
        for stretch in _stretches(proposal.before.tolist(), gone):
            canvas.lines(self.trace(frame, stretch), theme.line, width)
        for edge in gone:
            canvas.lines(self.trace(frame, edge), theme.warning, canvas.px(4), dashed=True)
        for edge in come:
            canvas.lines(self.trace(frame, edge), theme.better, canvas.px(5))

    def _draw_plots(self, canvas: Canvas, length_area: Rect, heat_area: Rect) -> None:
        run, theme = self.run, canvas.theme
        lane, schedule = run.lanes[0], run.lanes[0].annealer.schedule
        end = schedule.stages * STAGE
        now = min(run.position, end)
        end = min(end, axis_end(max(now, STAGE)))  # a run may be far longer than what is shown
        numbers = range(0, now // STAGE + 1, 1 + now // STAGE // 150)

        def lengths(lane: Lane, of: Callable[[Stage], float]) -> list[tuple[float, float]]:
            earlier = [(n * STAGE, of(lane.stages[n])) for n in numbers]
            return [*earlier, (now, of(lane.at(run.position)[0]))]

        curves = [
            Curve(tr("tour length"), lengths(lane, lambda stage: stage.length), theme.line),
            Curve(tr("best so far"), lengths(lane, lambda stage: stage.best_length), theme.better),
            *(
                Curve("T = 0", lengths(cold, lambda stage: stage.length), theme.path)
                for cold in run.lanes[1:]
            ),
        ]
        # The first plunge from the random tour would flatten all the rest, so it runs off the top.
        values = [
            length
            for curve in curves
            for step, length in curve.points
            if step >= min(now, 20 * STAGE, end / 20)
        ]
        shown = min(values) * 0.96, max(values) * 1.04
        draw_plot(canvas, length_area, curves, tr("proposals"), end, shown)

        heat = [(n * STAGE, cool(schedule, n)) for n in numbers]
        present = cool(schedule, max(now - 1, 0) // STAGE)
        curve = Curve(
            tr("temperature {t}", t=equation("T", present)), [*heat, (now, present)], theme.warning
        )
        draw_plot(canvas, heat_area, [curve], tr("proposals"), end, (0, schedule.start))


def _stretches(tour: list[int], cuts: list[Edge]) -> list[list[int]]:
    """The pieces that are left of a round trip when these edges, in tour order, are taken out."""
    if not cuts:
        return [[*tour, tour[0]]]
    starts = [tour.index(after) for _, after in cuts]
    return [
        (tour + tour)[first : last if last > first else last + len(tour)]
        for first, last in zip(starts, starts[1:] + starts[:1], strict=True)
    ]
