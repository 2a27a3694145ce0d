"""Long work, done a slice each frame so that it can be watched and cancelled."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import TYPE_CHECKING, Any

from pygame import Rect

from pathviz.i18n import tr
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.widgets import Widgets

if TYPE_CHECKING:
    from pathviz.ui.app import App


class Progress(Dialog):
    size = (520, 170)

    def __init__(
        self, app: "App", title: str, job: Generator[float, None, Any], done: Callable[[Any], None]
    ) -> None:
        super().__init__(app, title, [(tr("Cancel"), self.cancel)])
        self._job, self._done, self.share = job, done, 0.0

    def key(self, chord: str) -> None:
        if chord == "Esc":
            self.cancel()

    def cancel(self) -> None:
        self._job.close()
        self.close()

    def update(self) -> bool:
        deadline = perf_counter() + 0.04
        self.close()  # and it stays closed if the job ends, or fails
        try:
            while perf_counter() < deadline:
                self.share = next(self._job)
        except StopIteration as end:
            self._done(end.value)
        else:
            self.app.dialog = self
        return True

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        canvas = widgets.canvas
        bar = Rect(area.left, area.centery - canvas.px(6), area.width, canvas.px(12))
        canvas.box(bar, canvas.theme.rule, radius=6)
        bar.width = max(round(bar.width * self.share), bar.height)
        canvas.box(bar, canvas.theme.accent, radius=6)
