"""Explore mode: the true maze, the robot's own map under fog, and how much of it is known."""

import numpy as np
from pygame import Rect

from pathviz.core.explore.events import Circling, Doubt, Plan, Proven, Race, Wake
from pathviz.core.explore.robot import KNOWN_FLOOR, UNKNOWN, VISITED
from pathviz.core.problem import Cell, Problem
from pathviz.core.setup import ExploreOptions
from pathviz.i18n import tr
from pathviz.narration.explore_questions import explore_question
from pathviz.narration.explore_story import explore_story
from pathviz.narration.in_words import map_in_words
from pathviz.narration.question import Question
from pathviz.narration.story import Story
from pathviz.playback.explore_run import ExploreRun
from pathviz.playback.marks import FLAG_BITS, LABELLED
from pathviz.playback.player import speed_for
from pathviz.render import markers, shades
from pathviz.render.canvas import Canvas
from pathviz.render.grid import Ground, draw_numbers, has_room_for_digits
from pathviz.render.grid_frame import GridFrame
from pathviz.render.plot import Curve, draw_plot
from pathviz.render.text import BOLD
from pathviz.render.theme import Theme
from pathviz.render.view import View
from pathviz.shows.parts import PLOT_HEIGHT, WIDTH, Part, blank, map_size
from pathviz.shows.show import Chapter, Show, cut_bottom, cut_plots


class ExploreShow(Show):
    def __init__(
        self, world: Problem, start: Cell, options: ExploreOptions, first_label: int
    ) -> None:
        self.run = ExploreRun(world, start, options, first_label)
        self.recording = self.run.timeline
        self.pace = speed_for(world.terrain.size * (6 if options.floods else 1), 150)
        self._believed, self._true = Ground(), Ground()
        self._seeks_goal = options.strategy.seeks_goal

    def story(self, view: View) -> Story:
        return explore_story(self.run)

    def frames(self, stage: Rect, scale: float, view: View) -> list[GridFrame]:
        """The robot's own map, and then the true one."""
        return [GridFrame(pane, self.run.world, view) for pane in self._split(stage, scale)[:-1]]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        belief, *truth = frames = self.frames(stage, canvas.scale, view)
        for frame in frames:
            self._draw_map(canvas, frame, view, is_belief=frame is belief)
            if truth:
                corner = frame.rect((0, 0)).clamp(frame.pane)
                at, room = (corner.left, corner.top - canvas.px(14)), stage.right - corner.left
                canvas.label(_name(is_belief=frame is belief), at, 18, face=BOLD, room=room)
        self._draw_progress(canvas, self._split(stage, canvas.scale)[-1])

    def parts(self, theme: Theme) -> list[Part]:
        parts, world = [], self.run.world
        for is_belief in (True,) if self.run.options.robot_only else (True, False):
            canvas = blank(map_size(world), theme)
            self._draw_map(canvas, GridFrame(canvas.area, world, View()), View(), is_belief)
            parts.append(Part(canvas, _name(is_belief), is_aside=not is_belief))
        plot = blank((WIDTH, PLOT_HEIGHT), theme)
        self._draw_progress(plot, plot.area)
        return [*parts, Part(plot, is_aside=True)]

    def in_words(self) -> list[str]:
        """Where the true maze is kept out of sight, only its size is told."""
        lines = map_in_words(self.run.world)
        return lines[:1] if self.run.options.robot_only else lines

    def chapters(self) -> list[Chapter]:
        phases = (
            (Wake, "", tr("explore")),
            (Circling, "circle", tr("plan")),
            (Doubt, "prove", tr("prove")),
            (Proven, "return", tr("return")),
            (Race, "race", tr("race")),
        )
        first = self.run.timeline.first
        return [
            Chapter(step, key, name)
            for kind, key, name in phases
            if (step := first(kind)) is not None
        ]

    def share_recorded(self) -> float:
        return self.run.share_known(self.recording.last) / 100

    def question(self) -> Question | None:
        return explore_question(self.run)

    def lead(self) -> Cell:
        return self.run.board.cell(self.run.robot)

    def moves_made(self) -> int:
        return self.run.moves_made(self.recording.position)

    def step_after_moves(self, moves: int) -> int:
        """The first step by which so many moves are made, or else the last one recorded."""
        return self.run.step_after_moves(moves)

    def _split(self, stage: Rect, scale: float) -> list[Rect]:
        """The robot's map takes the most. The true maze and the plot lie beside it, or under."""
        if self.run.options.robot_only:
            rest, plots = cut_plots(stage, 1, 104 * scale, 8 * scale)
            return [rest, *plots]
        world, gap, heading = self.run.world, round(14 * scale), round(28 * scale)
        shape, height = world.width / world.height, stage.height - heading
        if stage.width * 0.7 / shape < height * 0.66:
            belief, strip = cut_bottom(stage.move(0, heading).clip(stage), height * 0.34, gap)
            width = min(strip.width // 2, round((strip.height - heading) * shape) + gap)
            truth = Rect(strip.left, strip.top + heading, width, strip.height - heading)
            return [
                belief,
                truth,
                Rect(truth.right + gap, strip.top, strip.right - truth.right - gap, strip.height),
            ]
        width = round(min(max(height * shape, stage.width * 0.5), stage.width * 0.7))
        belief = Rect(stage.left, stage.top + heading, width, height)
        side = Rect(belief.right + gap, belief.top, stage.right - belief.right - gap, height)
        return [belief, *cut_bottom(side, max(130 * scale, height - side.width / shape - gap), gap)]

    def _draw_map(self, canvas: Canvas, frame: GridFrame, view: View, is_belief: bool) -> None:
        run = self.run
        with canvas.clipped(frame.pane):
            if is_belief:
                self._draw_belief(canvas, frame)
            else:
                self._draw_truth(canvas, frame)
            markers.draw_aside(canvas, frame, run.board, run.route(), canvas.theme.better)
            markers.draw_ends(canvas, frame, goals=self._seeks_goal or not is_belief)
            markers.draw_robot(canvas, frame, run.board.cell(run.robot))
            markers.draw_pointers(canvas, frame, view)

    def _draw_progress(self, canvas: Canvas, area: Rect) -> None:
        run = self.run
        curve = Curve(tr("floor known, %"), run.progress(80), canvas.theme.line)
        moves = run.counted(run.moves_made(run.timeline.last))
        draw_plot(canvas, area, [curve], tr("moves"), moves, (0, 100))

    def _draw_truth(self, canvas: Canvas, frame: GridFrame) -> None:
        run = self.run
        known = frame.visible(run.board.rows(run.timeline.marks))
        shaded = np.zeros(known.shape, np.uint8)
        shaded[known == VISITED] = shades.TRAIL
        if run.shows_unreachable and run.truth:
            shaded[frame.visible(run.truth.unreachable)] = shades.OVERWRITTEN
        self._true.draw(canvas, frame, shaded)

    def _draw_belief(self, canvas: Canvas, frame: GridFrame) -> None:
        run = self.run
        known = frame.visible(run.board.rows(run.timeline.marks)).astype(np.uint8)
        unknown = known == UNKNOWN
        floor = np.pad((known == KNOWN_FLOOR) | (known == VISITED), 1)
        frontier = unknown & (
            floor[:-2, 1:-1] | floor[2:, 1:-1] | floor[1:-1, :-2] | floor[1:-1, 2:]
        )
        shaded = np.zeros(known.shape, np.uint8)
        shaded[unknown] = shades.FOG
        shaded[known == VISITED] = shades.TRAIL
        shaded[frontier] = shades.FRONTIER

        cells, labels = run.flood()
        marks = np.zeros(known.shape, np.int32)
        frame.put(marks, run.board, cells, labels << FLAG_BITS | LABELLED)
        flooded = marks > 0
        shaded[flooded] = shades.of_marks(marks[flooded], _rings_a_band(frame))
        # A flood over unknown cells takes a colour of its own: it is only a hope.
        shaded[flooded & unknown] += shades.FAR - shades.NEAR
        if len(cells) and not isinstance(run.event, Plan):
            frame.put(shaded, run.board, cells[labels == labels[-1]], shades.CURRENT)
        self._believed.draw(canvas, frame, shaded, hidden=unknown, writes_costs=False)

        top, left = frame.rows.start, frame.columns.start

        def write(cell: Cell) -> str:
            place = cell[1] - top, cell[0] - left
            if not self._seeks_goal and unknown[place]:
                return "?"
            mark = marks.item(place)
            return str(run.counted(mark >> FLAG_BITS) + run.first_label) if mark else ""

        if has_room_for_digits(canvas, frame):
            numbered = flooded if self._seeks_goal else flooded | frontier
            draw_numbers(canvas, frame, shaded, numbered, write)
        markers.draw_path(canvas, frame, run.board, run.plan(), canvas.theme.path, write)
        self._believed.write_costs(canvas, frame)


def _name(is_belief: bool) -> str:
    return tr("What the robot knows") if is_belief else tr("The true maze")


def _rings_a_band(frame: GridFrame) -> int:
    if frame.thin:  # a room is two cells from the next
        return 2
    return 1 if frame.scale >= 6 else 8
