"""The three bars: modes and menus, tools, and the transport."""

from collections.abc import Sequence

from pygame import Rect

from pathviz.i18n import pair, tr, trn
from pathviz.playback.player import FRAMES_A_SECOND, SPEEDS
from pathviz.render import text
from pathviz.ui.app.controls import Controls
from pathviz.ui.commands import playback, table, tools
from pathviz.ui.commands.command import Command
from pathviz.ui.commands.modes import MODES, TABS
from pathviz.ui.widgets.widgets import Widgets
from pathviz.ui.workspace.library import display_name
from pathviz.ui.workspace.session import Session


def draw_top_bar(controls: Controls, area: Rect) -> None:
    session, widgets = controls.session, controls.widgets
    canvas, px = widgets.canvas, widgets.canvas.px
    canvas.fill(area, canvas.theme.card)
    canvas.fill(Rect(0, area.bottom - 1, area.width, 1), canvas.theme.rule)
    left = canvas.label("pathviz", (px(18), area.centery), 20, face=text.BOLD).right + px(22)
    row = Rect(left, area.centery - px(17), area.right - px(18) - left, px(34))
    methods = MODES[session.mode].methods
    widgets.row(
        row, [controls.buttons(TABS), controls.buttons(methods)], controls.buttons(table.MENUS)
    )


def draw_tool_bar(controls: Controls, area: Rect, second_row: Rect) -> None:
    """Where there is a second row, the mode's options go on it."""
    session, widgets = controls.session, controls.widgets
    canvas, work, mode = widgets.canvas, session.work, MODES[session.mode]
    groups: list[Sequence[Command]] = [mode.tools, (tools.UNDO, tools.REDO), mode.options]
    if session.quiz:
        groups = []  # the answers stand under their question
    elif second_row:
        widgets.row(second_row, [controls.buttons(groups.pop())])
    room = area.right - widgets.row(area, [controls.buttons(group) for group in groups])
    if work.typing:
        words = (
            tr("type a Name, or h")
            if isinstance(work.view.selected, str)
            else tr("type the weight")
        )
    elif isinstance(cell := work.view.hover, tuple):
        words = (
            f"{pair(cell)}  {'' if work.view.hide_answer else work.show.describe(cell)}".rstrip()
        )
    else:
        words = display_name(work.document) + (" •" if work.document.unsaved else "")
    if room > min(text.width(words, canvas.px(10)), canvas.px(150)):
        canvas.label(words, area.midright, 15, canvas.theme.muted, anchor="midright", room=room)


def draw_transport(controls: Controls, area: Rect) -> None:
    session, widgets = controls.session, controls.widgets
    canvas, px, player = widgets.canvas, widgets.canvas.px, session.work.player
    canvas.fill(area, canvas.theme.card)
    canvas.fill(Rect(0, area.top, area.width, 1), canvas.theme.rule)
    x = px(18)
    for command, button in zip(
        playback.TRANSPORT, controls.buttons(playback.TRANSPORT), strict=True
    ):
        width = px(112 if command is playback.PLAY else 46)
        widgets.button(Rect(x, area.centery - px(22), width, px(44)), button, 16)
        x += width + px(6)

    dial = Rect(area.right - px(216), area.centery - px(3), px(192), px(6))
    last_notch = len(SPEEDS) - 1
    notch = SPEEDS.index(player.speed)
    widgets.slider(
        dial,
        "speed",
        notch / last_notch,
        lambda share: playback.set_speed(session, round(share * last_notch)),
    )
    canvas.label(
        _speed_text(player.speed),
        (dial.left, dial.top - px(20)),
        14,
        canvas.theme.muted,
        room=dial.width + px(14),
    )
    _draw_scrubber(
        session, widgets, Rect(x + px(24), area.centery - px(4), dial.left - x - px(62), px(8))
    )


def _speed_text(speed: int) -> str:
    if speed < FRAMES_A_SECOND:
        return trn("{n} step a second", "{n} steps a second", speed)
    return trn("{n} step a frame", "{n} steps a frame", speed // FRAMES_A_SECOND)


def _draw_scrubber(session: Session, widgets: Widgets, track: Rect) -> None:
    canvas, px, muted = widgets.canvas, widgets.canvas.px, widgets.canvas.theme.muted
    recording = session.work.player.recording
    last = max(recording.last, 1)
    chapters = session.work.show.chapters()
    ticks = [track.left + track.width * chapter.step // last for chapter in chapters]
    widths = [text.width(chapter.label, px(13)) + px(10) for chapter in chapters]
    for chapter, x, left in zip(chapters, ticks, _spread(ticks, widths, track.right), strict=True):
        if chapter.step:
            canvas.fill(Rect(x, track.top - px(8), px(2), track.height + px(16)), muted)
        canvas.label(chapter.label, (left, track.bottom + px(19)), 13, muted)

    def seek(share: float) -> None:
        session.work.player.scrub(share, track.width)

    widgets.slider(track, "scrubber", recording.position / last, seek)
    place = tr("step {step} of {last}", step=recording.position, last=recording.last)
    if not recording.finished:
        place += "…"
    canvas.label(place, (track.right, track.top - px(19)), 14, muted, anchor="midright")


def _spread(wanted: list[int], widths: list[int], end: int) -> list[int]:
    """Where labels begin: as near as they can to where they are wanted, with none overlapping."""
    lefts = list(wanted)
    for n in range(1, len(lefts)):
        lefts[n] = max(lefts[n], lefts[n - 1] + widths[n - 1])
    for n in reversed(range(len(lefts))):
        end = lefts[n] = min(lefts[n], end - widths[n])
    return lefts
