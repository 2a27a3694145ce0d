"""A dialog for choosing a file to open or a name to save under. It can delete nothing."""

import os
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from pathviz.formats.errors import InputError, blaming
from pathviz.i18n import tr
from pathviz.render import text
from pathviz.render.theme import WHITE
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.requests import ChooseFile, Confirm, Reply
from pathviz.ui.widgets.text_fields import TextFields
from pathviz.ui.widgets.widgets import Hotspot, Widgets

ROWS = 11


class FileChooser(Dialog):
    size = (760, 570)

    def __init__(self, request: ChooseFile) -> None:
        verb = tr("Save") if request.save_as else tr("Open")
        super().__init__(request.title, [(verb, self._submit), (tr("Cancel"), self.cancel)])
        self._done, self._also_writes = request.done, request.also_writes
        self._save_as = request.save_as
        self._suffix = request.suffix or Path(request.save_as).suffix
        self.typed = TextFields([request.save_as])
        self.error, self.folder = "", Path.home()
        self.entries: list[str] = []  # folders end in a separator
        self._top, self._selected = 0, -1
        self._enter(Path(request.folder if os.path.isdir(request.folder) else "."))

    def key(self, chord: str) -> None:
        move = {"↓": 1, "↑": -1, "PgDn": ROWS, "PgUp": -ROWS}.get(chord)
        if move and self.entries:
            self._select(min(max(self._selected + move, 0), len(self.entries) - 1))
        elif chord in ("Enter", "Esc"):
            super().key(chord)

    def event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._top = max(0, min(self._top - 3 * event.y, len(self.entries) - ROWS))
        self.typed.event(event)

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        canvas, px, theme = widgets.canvas, widgets.canvas.px, widgets.canvas.theme
        where = str(self.folder)
        canvas.label(
            "…" * (len(where) > 70) + where[-70:],
            (area.left, area.top + px(8)),
            15,
            theme.muted,
            room=area.width,
        )
        listing = Rect(area.left, area.top + px(26), area.width, px(29) * ROWS + px(8))
        canvas.box(listing, theme.page, theme.rule)
        for row, name in enumerate(self.entries[self._top : self._top + ROWS]):
            line = Rect(
                listing.left + px(4),
                listing.top + px(4) + row * px(29),
                listing.width - px(18),
                px(29),
            )
            chosen = self._top + row == self._selected
            if chosen or widgets.hovers(line):
                canvas.box(line, theme.accent if chosen else theme.card, radius=6)
            face = text.BOLD if name.endswith(os.sep) else text.REGULAR
            words = text.shortened(
                "↑ " + tr("Folder above") if name == os.pardir + os.sep else name,
                px(15),
                line.width - px(20),
                face,
            )
            canvas.label(
                words, (line.left + px(8), line.centery), 15, WHITE if chosen else theme.text, face
            )
            widgets.hotspots.append(Hotspot(line, name, partial(self._click, self._top + row)))
        if len(self.entries) > ROWS:
            self._draw_scrollbar(
                widgets, Rect(listing.right - px(11), listing.top + px(4), px(7), px(29) * ROWS)
            )
        box = Rect(area.left, listing.bottom + px(10), area.width, px(38))
        self.typed.draw(canvas, [box])
        canvas.paragraph(
            self.error, Rect(area.left, box.bottom + px(4), area.width, px(48)), 15, theme.warning
        )

    def _draw_scrollbar(self, widgets: Widgets, track: Rect) -> None:
        count = len(self.entries)
        thumb = Rect(
            track.left,
            track.top + track.height * self._top // count,
            track.width,
            max(track.height * ROWS // count, 6),
        )
        widgets.canvas.box(thumb, widgets.canvas.theme.muted, radius=3)

        def drag(pixel: tuple[float, float]) -> None:
            self._top = max(
                0,
                min(round((pixel[1] - track.top) / track.height * count) - ROWS // 2, count - ROWS),
            )

        widgets.hotspots.append(Hotspot(track.inflate(8, 0), "scrollbar", drag, drags=True))

    def _enter(self, folder: Path) -> None:
        try:
            with blaming(folder), os.scandir(folder) as found:
                names = [
                    entry.name + os.sep * os.path.isdir(entry)
                    for entry in found
                    if entry.name[0] != "."
                ]
                self.folder = folder.resolve()
        except InputError as error:
            self.error = str(error)
            return
        names = [name for name in names if name.lower().endswith((os.sep, self._suffix))]
        self.entries = [
            os.pardir + os.sep,
            *sorted(names, key=lambda name: (not name.endswith(os.sep), name.casefold())),
        ]
        self.error, self._top, self._selected = "", 0, -1
        self.typed.set_value(0, self._save_as)

    def _select(self, index: int) -> None:
        self._selected = index
        self._top = min(max(self._top, index - ROWS + 1), index)
        self.typed.set_value(0, self.entries[index])

    def _click(self, index: int, *_: object) -> None:
        """One click enters a folder or picks a file; a second takes the file."""
        if index < len(self.entries):
            again = index == self._selected
            self._select(index)
            if again or self.entries[index].endswith(os.sep):
                self._submit()

    def _submit(self) -> None:
        name = self.typed.values[0].strip().strip('"')
        if not name or "\0" in name:
            return
        path = self.folder / os.path.expanduser(name)
        if os.path.isdir(path):
            self._enter(path)
            return
        if self._save_as and path.suffix.lower() != self._suffix:
            path = path.with_name(path.name + self._suffix)
        written = [path, self._also_writes(path)] if self._also_writes else [path]
        taken = [file.name for file in written if self._save_as and os.path.exists(file)]
        if taken:
            message = tr("“{name}” already exists. Replace it?", name=", ".join(taken))
            overwrite = tr("Replace"), partial(self._finish, path)
            self.next_request = Confirm(self.title, message, [overwrite], cautious=True)
        else:
            self.next_request = self._finish(path)

    def _finish(self, path: Path) -> Reply:
        """If it goes wrong the dialog stays, so that another name can be tried."""
        try:
            request = self._done(path)
        except InputError as error:
            self.error = str(error)
            return None
        self.close()
        return request
