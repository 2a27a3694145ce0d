"""Writing a player's page, and reading it back as its script would, with no browser."""

import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from pathviz.core.work import finish
from pathviz.export.page.lesson_page import write_lesson_page
from pathviz.export.page.run_page import write_run_page
from pathviz.shows.choose import make_show
from tests.support import ROOT

MAPS, GRAPHS = ROOT / "assets" / "maps", ROOT / "assets" / "graphs"
# What follows `pathviz export`, for each kind of run.
RUNS = {
    "graph": [GRAPHS / "seven-towns.txt"],
    "path": [MAPS / "worked.txt", "--algorithm", "astar"],
    "explore": [MAPS / "unknown.txt", "--mode", "explore"],
    "compare": [MAPS / "worked.txt", "--compare", "dfs"],
    "compare-graph": [GRAPHS / "too-high.txt", "--algorithm", "astar", "--compare", "dijkstra"],
    "tour": [MAPS / "poland.csv", "--lang", "pl"],
    "maze-tour": [MAPS / "errands.txt", "--lang", "fr"],
    "contest": [MAPS / "contest.txt", "--mode", "explore"],
    "no-path": [MAPS / "no-path.txt", "--axes"],
    "boxes": [GRAPHS / "seven-towns.txt", "--table", "boxes", "--by-edge", "--lang", "pl"],
    "matrix": [GRAPHS / "friends.txt", "--table", "matrix", "--algorithm", "bfs"],
    "student": [MAPS / "worked.txt", "--algorithm", ROOT / "assets" / "starter.py"],
}


def run_page(folder, content, setup, title="Title", **options):
    path = folder / "run.html"
    finish(write_run_page(make_show(content, setup), title, path, **options))
    return path


def lesson_page(folder, lesson):
    finish(write_lesson_page(lesson, folder / "lesson.html"))
    return folder / "lesson.html"


@dataclass
class Element:
    name: str
    attributes: dict
    children: list = field(default_factory=list)

    @property
    def text(self):
        return "".join(each if isinstance(each, str) else each.text for each in self.children)

    def all(self, name, kind=None):
        found = []
        for child in self.children:
            if isinstance(child, Element):
                is_wanted = child.name == name and kind in (None, child.attributes.get("class"))
                found += ([child] if is_wanted else []) + child.all(name, kind)
        return found

    def texts(self, name, kind=None):
        return [each.text for each in self.all(name, kind)]


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("", {})]

    def handle_starttag(self, name, attributes):
        self.open[-1].children.append(element := Element(name, dict(attributes)))
        if name != "col":
            self.open.append(element)

    def handle_endtag(self, name):
        assert self.open.pop().name == name

    def handle_data(self, data):
        self.open[-1].children.append(data)


class Frame:
    def __init__(self, slots):
        self.markup = {name: "".join(pieces) for name, pieces in slots.items()}

    def __getitem__(self, name):
        parser = _Parser()
        parser.feed(self.markup.get(name, ""))
        parser.close()
        (top,) = parser.open
        return top

    @property
    def step(self):
        return int(re.search(r"\d+", self["place"].text.replace(",", ""))[0])


def data_of(path):
    return json.loads(re.search(r'id="data">(.*?)</script>', path.read_text("utf-8"), re.S)[1])


def stops_of(path):
    """Each with its frames: before its scene's answer is asked for and, if that differs, after."""
    data, slots, frames = data_of(path), {}, []
    for change in data["changes"]:
        for name, items in change.items():
            old, slots[name] = slots.get(name), []
            for item in items:
                slots[name] += old[slice(*item)] if type(item) is list else [data["pieces"][item]]
        frames.append(Frame(slots))
    return [stop | {"frames": [frames[n] for n in stop["frames"]]} for stop in data["stops"]]


def frames_of(path):
    return [stop["frames"][0] for stop in stops_of(path)]


def rows_of(table):
    """Without what is struck out."""
    return [
        ["".join(t for t in cell.children if isinstance(t, str)).strip() for cell in row.children]
        for row in table.all("tr")
    ]
