"""A real browser, and what must hold for every page in it."""

import os

import pytest

from tests.support import ROOT

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 680}}
NODE_MODULES = ROOT / ".venv" / "node_modules"  # where .ci/run puts axe-core and scorm-again


def skip_without(what):
    """With PATHVIZ_BROWSER=1, as in .ci/run, nothing may be missing."""
    if os.environ.get("PATHVIZ_BROWSER"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"needs {what}, which .ci/run installs")


def npm_file(name):
    if not (NODE_MODULES / name).is_file():
        skip_without(name.partition("/")[0])
    return NODE_MODULES / name


class Visit:
    def __init__(self, browser, path, options):
        self.context = browser.new_context(offline=True, reduced_motion="reduce", **options)
        self.context.set_default_timeout(10_000)
        self.page, self.troubles = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.troubles.append(str(error)))
        self.page.on("console", self._note_message)
        self.page.on("request", self._note_request)
        self.page.goto(path.as_uri())

    def _note_message(self, message):
        if message.type == "error":
            self.troubles.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith(("file:", "data:")):
            self.troubles.append(request.url)

    def close(self):
        self.context.close()
        return self.troubles


def serious_faults(page):
    """By axe-core."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(npm_file("axe-core/axe.min.js").read_text("utf-8") + ";0")
    return [
        (fault["id"], node["html"], node["failureSummary"])
        for fault in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


def misfits(page):
    """Whatever scrolls sideways or lies outside the screen, and targets of under 44 px."""
    return page.evaluate(
        """width => [...document.querySelectorAll('html, body, main, main *:not(svg *)')]
            .filter(each => each.checkVisibility() && !each.closest('.for-reader'))
            .filter(each => {
                const box = each.getBoundingClientRect();
                const isTarget = each.matches('button, input, select, summary, a');
                const scrolls = each.scrollWidth > each.clientWidth + 1 && !each.matches('input')
                    && (each.matches('html') || getComputedStyle(each).overflowX != 'visible');
                return scrolls || box.left < -0.5 || box.right > width + 0.5
                    || (isTarget && Math.min(box.width, box.height) < 43.9);
            })
            .map(each => each.outerHTML.slice(0, 120))""",
        page.viewport_size["width"],
    )
