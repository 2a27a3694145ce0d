"""A student's hands on a practice page: by finger on the picture, or by keyboard alone."""

from dataclasses import replace

from pathviz.core.algorithms import SEARCHES
from pathviz.core.setup import GraphOptions, Mode, PathOptions, Setup
from pathviz.core.work import finish
from pathviz.export.page.practice.exercise import practice_for
from pathviz.export.page.practice.page import write_practice
from tests.pages.pupil import shown


def practice_page(path, contents, algorithm, instructions=""):
    search = SEARCHES[algorithm]
    setup = Setup(path=PathOptions(search), graph=GraphOptions(search=search))
    modes = (Mode.GRAPH if hasattr(each, "edges") else Mode.PATH for each in contents)
    setups = (replace(setup, mode=mode) for mode in modes)
    finish(write_practice(map(practice_for, contents, setups), len(contents), instructions, path))
    return path


class Hands:
    """`page` may be a frame, which then needs the `tab` that holds it."""

    def __init__(self, page, content, tab=None):
        self.page, self.tab = page, tab or page
        self._last_tapped = None
        self.by_touch = self.tab.viewport_size["width"] < 600
        self.columns = getattr(content, "width", 0)
        if self.columns:
            self.names = [str((x, y)) for y in range(content.height) for x in range(self.columns)]
        else:
            self.names = list(content.nodes)

    def text(self, selector):
        return self.page.inner_text(selector)

    def answer(self, answer):
        if isinstance(answer, str):
            self.choose(answer)
        elif isinstance(answer, list):
            marked = self.spots("marked")
            for name in [*marked, *answer]:  # what a first try left marked is cleared
                self.choose(name)
            self.press("#marking button")
        else:
            self.type(shown(answer))

    def type(self, text):
        if self.by_touch:
            for sign in text:
                self.page.tap(f"#typing [value='{sign}']")
            self.page.tap("#typing .main")
        else:
            self.tab.keyboard.type(text + "\n")

    def choose(self, name):
        spot = self.names.index(name)
        if self.by_touch:
            self._tap(spot)
        elif self.columns:
            at = self.names.index(self.spots("cursor")[0])
            (y, x), (to_y, to_x) = divmod(at, self.columns), divmod(spot, self.columns)
            keys = ["Right"] * (to_x - x) + ["Left"] * (x - to_x)
            for key in keys + ["Down"] * (to_y - y) + ["Up"] * (y - to_y):
                self.tab.keyboard.press(f"Arrow{key}")
            self.press("#choose")
        else:
            self.press(f"#nodes button:nth-child({spot + 1})")

    def _tap(self, spot):
        body = self.page.locator(".spot .body").nth(spot)
        x, y = body.evaluate(
            """body => {
                const middle = () => {
                    const box = body.getBoundingClientRect();
                    return [box.x + box.width / 2, box.y + box.height / 2];
                };
                if (!document.elementFromPoint(...middle())?.closest('#picture'))
                    scrollBy(0, middle()[1] - 100);
                return middle();
            }"""
        )
        if spot == self._last_tapped:  # or it would be a double tap
            self.tab.wait_for_timeout(600)
        self.tab.touchscreen.tap(x, y)
        self._last_tapped = spot

    def press(self, selector):
        if self.by_touch:
            self.page.tap(selector)
            return
        for _ in range(40):
            where = self.page.evaluate(
                "s => document.activeElement.compareDocumentPosition(document.querySelector(s))",
                selector,
            )
            if not where:
                self.tab.keyboard.press("Enter")
                return
            self.tab.keyboard.press("Tab" if where & 4 else "Shift+Tab")
        raise AssertionError(f"the keyboard cannot reach {selector}")

    def spots(self, kind):
        flags = self.page.eval_on_selector_all(
            ".spot", "(spots, kind) => spots.map(spot => spot.classList.contains(kind))", kind
        )
        return [name for name, is_so in zip(self.names, flags, strict=True) if is_so]

    def sight(self):
        seen = self.page.eval_on_selector_all(
            ".spot:not(.wall)",
            "x => x.map(s => [s.dataset.state ?? 'new', s.querySelector('.value')?.textContent])",
        )
        walls = self.spots("wall")
        floor = [name for name in self.names if name not in walls]
        return {
            name: (state, value or "") for name, (state, value) in zip(floor, seen, strict=True)
        }

    def edge_states(self):
        return self.page.eval_on_selector_all(
            ".edge", "all => all.map(e => e.dataset.state ?? 'new')"
        )
