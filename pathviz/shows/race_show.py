"""Compare: two searches on one map or graph, each with its own figures and legend."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property

from pygame import Rect

from pathviz.core.algorithms import Search
from pathviz.core.networks.network import Network
from pathviz.core.setup import Focus, Sheet
from pathviz.narration.comparison import race_question, race_story, scoreline
from pathviz.narration.families import narrator_of, search_name
from pathviz.narration.in_words import map_in_words
from pathviz.narration.narrator import Narrator
from pathviz.narration.question import Question
from pathviz.narration.story import Story
from pathviz.playback.player import speed_for
from pathviz.playback.race import Race
from pathviz.playback.search_run import SearchRun
from pathviz.render import text
from pathviz.render.band import caveat_height, draw_caveat
from pathviz.render.canvas import Canvas
from pathviz.render.figures import LEGEND_ROW, draw_chips, draw_legend
from pathviz.render.graph_fitting import is_at_ease
from pathviz.render.graph_frame import Drawing
from pathviz.render.graph_style import Size, widest
from pathviz.render.text import BOLD, LEGIBLE
from pathviz.render.theme import Theme
from pathviz.render.view import Frame, View
from pathviz.shows.graph_layer import GraphLayer, drawing_in_words, wording_of
from pathviz.shows.graph_tables import GraphTables
from pathviz.shows.parts import Part, blank, graph_size
from pathviz.shows.search_layer import SearchLayer
from pathviz.shows.show import Show, cut_bottom, halves

GAP, HEADING, QUEUE = 20, 50, 56
HALF_A_STAGE = (395, 350)  # beside a panel, less its heading and its foot


class RaceShow(Show):
    has_narrow_panel = True

    def __init__(
        self, searches: Sequence[Search], layers: Sequence[SearchLayer | GraphLayer]
    ) -> None:
        self._searches, self._layers = searches, layers
        self.recording = self.race = Race([layer.run for layer in layers])
        self.pace = speed_for(layers[0].steps_expected, 30)

    @abstractmethod
    def panes(self, stage: Rect, scale: float) -> list[Rect]: ...

    def story(self, view: View) -> Story:
        narrators = [layer.narrator for layer in self._layers]
        return race_story(self.recording.position, narrators, self.names())

    def frames(self, stage: Rect, scale: float, view: View) -> list[Frame]:
        panes = zip(self._layers, self.panes(stage, scale), strict=True)
        return [layer.frame(pane, scale, view) for layer, pane in panes]

    def share_recorded(self) -> float:
        return min(layer.run.share_recorded() for layer in self._layers)

    def question(self) -> Question | None:
        return race_question(self.race, self.names())

    def names(self) -> list[str]:
        return [search_name(search) for search in self._searches]


class MapRace(RaceShow):
    _layers: Sequence[SearchLayer]

    def panes(self, stage: Rect, scale: float) -> list[Rect]:
        foot = _legend_height(stage.width / 2, scale)
        panes = halves(stage, self._layers[0].shape, GAP * scale, HEADING * scale + foot)
        return [pane.move(0, -foot) for pane in panes]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        frames = self.frames(stage, canvas.scale, view)
        for frame, layer, name in zip(frames, self._layers, self.names(), strict=True):
            layer.draw(canvas, frame, view)
            (left, top), pane = layer.corner(frame), frame.pane
            _draw_heading(canvas, Rect(left, top, pane.right - left, 0), name, layer.narrator)
            bottom = min(frame.pixel((0, layer.problem.height))[1], pane.bottom) + canvas.px(4)
            foot = Rect(
                left, bottom, pane.right - left, _legend_height(stage.width / 2, canvas.scale)
            )
            draw_legend(canvas, foot, layer.narrator.legend(), LEGIBLE, in_columns=False)

    def parts(self, theme: Theme) -> list[Part]:
        return [
            _part(layer.alone(theme, has_key=False), name, layer.narrator)
            for layer, name in zip(self._layers, self.names(), strict=True)
        ]

    def in_words(self) -> list[str]:
        return map_in_words(self._layers[0].problem)


class GraphRace(RaceShow):
    def __init__(self, network: Network, searches: Sequence[Search], runs: list[SearchRun]) -> None:
        """Both panes share one drawing, so that each node is in the same place."""
        narrators = [narrator_of(run) for run in runs]
        tables = [GraphTables(each.task.named, Sheet.NONE, each) for each in narrators]
        one, other = (wording_of(network, *pair) for pair in zip(narrators, tables, strict=True))
        wording = one._replace(
            value=widest([one.value, other.value]),
            note=widest([one.note, other.note]),
            has_weights=one.has_weights or other.has_weights,
        )
        self._drawing = drawing = Drawing(network, wording)
        super().__init__(
            searches, [GraphLayer(drawing, *p) for p in zip(narrators, tables, strict=True)]
        )
        self.focus = Focus.ALL if is_at_ease(drawing.subject, HALF_A_STAGE, 1) else Focus.GRAPH

    def panes(self, stage: Rect, scale: float) -> list[Rect]:
        width, top = round((stage.width - GAP * scale) / 2), round(HEADING * scale)
        foot = QUEUE * scale + _legend_height(width, scale)
        foot += caveat_height(self.caveat(), stage.width, scale)
        left = Rect(stage.left, stage.top + top, width, stage.height - top - foot)
        return [left, left.move_to(right=stage.right)]

    def draw(self, canvas: Canvas, stage: Rect, view: View) -> None:
        frames = self.frames(stage, canvas.scale, view)
        for frame, layer, name in zip(frames, self._layers, self.names(), strict=True):
            pane, narrator = frame.pane, layer.narrator
            layer.draw(canvas, frame, view)
            _draw_heading(canvas, pane, name, narrator)
            height = _legend_height(pane.width, canvas.scale)
            foot = Rect(pane.bottomleft, (pane.width, canvas.px(QUEUE) + height))
            queue, legend = cut_bottom(foot, height, 0)
            if chips := narrator.chips():
                draw_chips(canvas, queue, chips, LEGIBLE)
            draw_legend(canvas, legend, narrator.legend(), LEGIBLE, in_columns=False)
        draw_caveat(canvas, stage, self.caveat())

    def parts(self, theme: Theme) -> list[Part]:
        parts = []
        for layer, name in zip(self._layers, self.names(), strict=True):
            canvas = blank(self._part_size, theme)
            layer.draw(canvas, layer.frame(canvas.area, 1, View()), View())
            parts.append(_part(canvas, name, layer.narrator)._replace(chips=layer.narrator.chips()))
        return parts

    @cached_property
    def _part_size(self) -> Size:
        return graph_size(self._drawing)

    def in_words(self) -> list[str]:
        return drawing_in_words(self._drawing)

    def caveat(self) -> str:
        return " ".join(dict.fromkeys(layer.narrator.caveat for layer in self._layers)).strip()


def _part(canvas: Canvas, name: str, narrator: Narrator) -> Part:
    return Part(canvas, name, figures=scoreline(narrator), legend=narrator.legend())


def _legend_height(width: float, scale: float) -> int:
    return round(LEGEND_ROW * scale) * (1 if width >= 600 * scale else 2)


def _draw_heading(canvas: Canvas, below: Rect, name: str, narrator: Narrator) -> None:
    """Figures that do not fit under the name go beside it, or else are left out."""
    px, figures = canvas.px, [f"{caption} {value}" for value, caption in scoreline(narrator)]
    title = canvas.label(name, (below.left, below.top - px(37)), 19, face=BOLD, room=below.width)
    moved: list[str] = []

    def fits(some: list[str], room: int) -> bool:
        return text.width("   ".join(some), px(LEGIBLE)) <= room

    while len(figures) > 1 and not fits(figures, below.width):
        moved.insert(0, figures.pop(-2))
    while moved and not fits(moved, below.right - title.right - px(20)):
        moved.pop()
    canvas.label("   ".join(moved), (title.right + px(20), title.centery), LEGIBLE)
    canvas.label("   ".join(figures), (below.left, below.top - px(14)), LEGIBLE, room=below.width)
