"""One frame of the whole window. The work, each dialog and the notice have a canvas each."""

from dataclasses import replace
from functools import partial

from pygame import BLEND_RGB_MULT, Rect, Surface

from pathviz.core.tour.cities import Point
from pathviz.narration.story import Listing, Story
from pathviz.render import text
from pathviz.render.canvas import Canvas, Scrolled
from pathviz.render.graph_frame import GraphFrame
from pathviz.render.grid_frame import GridFrame
from pathviz.render.painters.pixels import paint
from pathviz.render.panel import Tab, draw_panel, draw_presented
from pathviz.render.theme import THEMES
from pathviz.shows.picture import tab_for
from pathviz.ui.app.band import band_height, draw_band
from pathviz.ui.app.bars import draw_tool_bar, draw_top_bar, draw_transport
from pathviz.ui.app.controls import Controls
from pathviz.ui.app.layout import lay_out
from pathviz.ui.commands import view
from pathviz.ui.commands.command import Command
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.progress import Progress
from pathviz.ui.dialogs.sheets import add_links
from pathviz.ui.dialogs.stack import DialogStack
from pathviz.ui.widgets.widgets import Hotspot, Widgets
from pathviz.ui.workspace.session import Session

DIMMED = (150, 154, 164)  # what white becomes behind a dialog


class Screen:
    def __init__(self, session: Session, dialogs: DialogStack, surface: Surface) -> None:
        self._session, self._dialogs, self.surface = session, dialogs, surface
        self.mouse: Point | None = None  # None while it is outside the window
        self.widgets = Widgets(self._canvas(), None)  # as last drawn
        self._backdrop: tuple[Progress, Surface] | None = None

    def run(self, command: Command) -> None:
        self._dialogs.show(command.run(self._session))

    def draw(self, tooltip: bool = False) -> None:
        session, dialog = self._session, self._dialogs.top
        self.widgets = Widgets(self._canvas(), None if dialog else self.mouse)
        if session.display.blanked:
            self.surface.fill("black")
            return
        self._draw_backdrop()
        on_top = self._canvas()
        notice_room = session.display.stage.inflate(0, -on_top.px(20))
        if dialog:
            dialog.widgets = Widgets(self._canvas(), self.mouse, behind=self.widgets)
            self._draw_dialog(dialog, dialog.widgets)
            notice_room = on_top.area.inflate(0, -on_top.px(8))  # under its card
        if session.notice:
            _draw_notice(on_top, notice_room, session.notice, session.notice_is_error)
        if tooltip and not dialog:
            self.widgets.tooltip(on_top)
        paint(self.surface, on_top.shapes)

    def _draw_backdrop(self) -> None:
        """Behind a job it is drawn once, which leaves the job the time."""
        dialog, kept = self._dialogs.top, self._backdrop
        if kept and kept[0] is dialog and kept[1].size == self.surface.size:
            self.surface.blit(kept[1])
            return
        self._draw_work(Controls(self._session, self.widgets, self.run))
        paint(self.surface, self.widgets.canvas.shapes)
        if under := self._dialogs.under:
            self.widgets = Widgets(self._canvas(), None)
            self._draw_dialog(under, self.widgets)
        self._backdrop = (dialog, self.surface.copy()) if isinstance(dialog, Progress) else None

    def _draw_dialog(self, dialog: Dialog, widgets: Widgets) -> None:
        if dialog.dims_the_rest:
            self.surface.fill(DIMMED, special_flags=BLEND_RGB_MULT)
        dialog.draw(widgets)
        paint(self.surface, widgets.canvas.shapes)

    def _canvas(self) -> Canvas:
        return Canvas(self.surface.size, THEMES[self._session.settings.theme])

    def _draw_work(self, controls: Controls) -> None:
        session, canvas = self._session, controls.widgets.canvas
        story, presenting = session.story(), session.display.presenting
        story = replace(story, python=session.display.as_scrolled(story.python))
        tab = _tab(session, story)
        layout = lay_out(canvas, presenting, band_height(session, tab is Tab.PYTHON), tab)
        session.display.place_stage(layout.stage, canvas.scale)
        _find_hover(session, controls.widgets.mouse)
        canvas.fill(canvas.area, canvas.theme.page)
        session.work.show.draw(canvas, layout.stage, session.work.view)
        if layout.band:
            draw_band(controls, layout.band, story)
        if presenting and tab:
            is_told_below = not session.lesson or bool(session.quiz)
            draw_presented(canvas, layout.panel, story, tab, is_told_below)
        elif not presenting:
            draw_top_bar(controls, layout.top_bar)
            draw_tool_bar(controls, layout.tool_bar, layout.option_bar)
            _draw_panel(
                controls, layout.panel, story if tab else Story("", ""), tab or Tab.PSEUDOCODE
            )
            draw_transport(controls, layout.transport)
        add_links(controls.widgets, story.python, self._dialogs.show)
        if canvas.scrolled and tab is Tab.PYTHON:
            _add_scrolling(controls, canvas.scrolled, story.python)


def _add_scrolling(controls: Controls, scrolled: Scrolled, listing: Listing) -> None:
    area, first, shown, rows = scrolled
    scroll_to = partial(controls.session.display.scroll_code, listing)

    def drag(pixel: Point) -> None:
        scroll_to(round((pixel[1] - area.top) / area.height * rows - shown / 2))

    bar = Rect(area.topright, (controls.widgets.canvas.px(24), area.height))
    controls.widgets.hotspots.append(Hotspot(bar, "code-bar", drag, drags=True))
    controls.widgets.wheel = area.union(bar), lambda notches: scroll_to(first - 3 * notches)


def _tab(session: Session, story: Story) -> Tab | None:
    """Presented with no code, as in a race, the panel would only repeat the band."""
    is_bare = session.display.presenting and not session.lesson and not story.pseudocode.lines
    if is_bare and not story.python.lines and not story.legend:
        return None
    return tab_for(session.panel, story)


def _draw_panel(controls: Controls, area: Rect, story: Story, shown: Tab) -> None:
    canvas, settings = controls.widgets.canvas, controls.session.settings

    def choose(tab: Tab, _: Point) -> None:
        settings.choose_tab(tab)

    for tab, place in draw_panel(canvas, area, story, shown).items():
        tip = controls.tip(view.PYTHON) if tab is Tab.PYTHON else ""
        spot = Hotspot(place.inflate(canvas.px(14), 0), tab.value, partial(choose, tab), tip)
        controls.widgets.hotspots.append(spot)


def _find_hover(session: Session, mouse: Point | None) -> None:
    shown = session.work.view
    frame = session.frames()[0] if shown.cursor else session.frame_at(mouse)
    shown.hover = None
    if (session.lesson or session.display.presenting) and not shown.cursor:
        return  # a mouse left lying anywhere would draw over what the class is shown
    if isinstance(frame, GraphFrame):
        shown.hover = frame.node_at(frame.pixel(shown.cursor) if shown.cursor else mouse or (0, 0))
    elif isinstance(frame, GridFrame):
        cell = frame.cell_at(frame.pixel(shown.cursor) if shown.cursor else mouse or (0, 0))
        shown.hover = cell if frame.problem.contains(cell) else None


def _draw_notice(canvas: Canvas, room: Rect, words: str, is_error: bool) -> None:
    """At the foot of the room that it is given."""
    px, theme = canvas.px, canvas.theme
    width = min(room.width - px(60), text.width(words[:400], px(16)) + px(8))
    lines = min(len(text.wrapped(words, px(16), width)), 6)
    area = Rect(0, 0, width, lines * round(px(16) * text.LEADING))
    area.midbottom = room.centerx, room.bottom - px(10)
    canvas.box(area.inflate(px(32), px(20)), theme.warning if is_error else theme.text, radius=10)
    canvas.paragraph(words, area, 16, theme.card)
