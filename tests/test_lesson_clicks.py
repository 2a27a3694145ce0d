"""The bundled lessons, click by click: words are true of their picture, and answers come first."""

import re

import networkx as nx
import pytest

from pathviz.core.explore.events import Circling, Complete, Reached, Surprise
from pathviz.formats.lesson import Panel
from pathviz.formats.lesson_clicks import clicks_of
from pathviz.render.shapes import Text
from pathviz.render.view import View
from pathviz.shows.picture import scene_picture
from tests.effort import effort
from tests.lessons import LESSONS, clicked_through, labels_of, scene
from tests.render.seeing import every
from tests.support import graph


def title(show):
    return show.story(View()).title


def told(show):
    return show.story(View()).text


def label(show, cell):
    return show.run.label(show.run.task.board.index(cell))


def waiting(show):
    """The queue or the stack, from the end that is taken."""
    return [re.match(r"\(.*\)|\w+", chip)[0] for chip in show.narrator.chips().items]


def values(show, names):
    return [labels_of(show.run).get(name) for name in names]


def has_path(show):
    return show.run.has_path


def shortest_way_to_its_end(show):
    problem, end = show.layer.problem, show.run.task.board.cell(int(show.run.focus()[0]))
    return nx.shortest_path(graph(problem), problem.start, end)


def is_over(show):
    return show.recording.finished and show.recording.position == show.recording.last


def has_happened(kind):
    return lambda show: (show.run.timeline.first(kind) or 10**9) <= show.run.timeline.position


def has_overwritten(show):
    return show.run.now.work >= show.run.reached()  # B's own label is no write


TRUE_WHEREVER_SHOWN = [
    ("1.2", "What does a cell’s label tell us?", lambda s: label(s, (3, 0)) == 3),
    ("1.3", "The rings will stop", lambda s: label(s, (3, 4)) is None),
    ("1.4", "B is 7 moves away", lambda s: label(s, (3, 4)) == 7),
    ("1.5", "two neighbours labelled 5", lambda s: label(s, (4, 3)) == label(s, (5, 2)) == 5),
    ("1.6", "people on labelled cells", lambda s: s.run.reached() >= 100),
    ("2.4", "The wavefront needs 63 steps", lambda s: "63 cells expanded" in told(s)),
    ("2.6", "the last of 17 paths of length 5", lambda s: len(s.run.path_being_tried(9)) == 6),
    ("2.6", "length 3 has already reached", lambda s: len(shortest_way_to_its_end(s)) == 4),
    ("2.7", "just 2 are left", lambda s: (title(s), len(s.run.focus())) == ("Ring 5", 2)),
    ("9.1", "Why start at ∞", lambda s: s.run.reached() == 1),
    ("9.2", "Will each cell be labelled just once?", lambda s: len(waiting(s)) > 3),
    ("9.3", "When does a call leave that stack?", lambda s: len(waiting(s)) > 3),
    ("9.6", "All the 1s are taken before any 2", lambda s: len(waiting(s)) == 4),
    ("3.3", "Which part of this work is wasted?", is_over),
    ("3.6", "Why must h never be too high?", lambda s: s.run.reached() > 5),
    ("4.3", "nearest cell marked “?”", lambda s: not is_over(s) and s.recording.position > 0),
    ("4.6", "Why does the chart have flat stretches?", is_over),
    ("4.7", "A wall has just spoilt its plan", lambda s: isinstance(s.run.event, Surprise)),
    ("4.8", "Must it see the whole maze", lambda s: title(s) == "Is there a shortcut?"),
    ("5.3", "the dashed edges are removed", lambda s: "Δ" in told(s)),
    ("5.4", "No small change helps any more", lambda s: s.recording.position > 50_000),
    ("5.5", "When is a worse tour most likely", lambda s: title(s) == "Worse, but kept"),
    ("6.2", "F is not in the queue yet", lambda s: waiting(s) == list("CDE")),
    ("6.3", "C is next", lambda s: waiting(s) == list("CDE")),
    ("6.4", "All of C’s neighbours are visited", lambda s: waiting(s) == list("CEDBA")),
    ("6.5", "Does its path have the fewest edges?", lambda s: "has 5 edges" in told(s)),
    ("7.1", "Is that the cheapest path?", lambda s: "3 edges, and costs 18" in told(s)),
    ("7.2", "B has 2, C has 6 and D has 8", lambda s: values(s, "BCDE") == [2, 6, 8, None]),
    ("7.3", "B is next", lambda s: (waiting(s)[0], values(s, "D")) == ("B", [8])),
    ("7.4", "G has its first value, 17", lambda s: values(s, "G") == [17]),
    ("7.4", "E still waits with 9", lambda s: (waiting(s), values(s, "E")) == (["E", "G"], [9])),
    ("7.5", "The table gives 13", lambda s: values(s, "G") == [13]),
    ("7.6", "A has 3 and B has 5", lambda s: (waiting(s), values(s, "AB")) == (["A", "B"], [3, 5])),
    ("8.1", "Is its path the cheapest?", lambda s: "costs 18" in told(s)),
    ("8.2", "Its f is 6 + 10 = 16", lambda s: values(s, "C") == [6] and "C" in waiting(s)),
    ("8.4", "A will be left waiting", lambda s: waiting(s) == ["B", "A"]),
    ("8.5", "B is taken with g = 4", lambda s: "Take B" in title(s) and values(s, "B") == [4]),
]


@pytest.mark.parametrize(
    ("place", "quote", "is_true"), TRUE_WHEREVER_SHOWN, ids=[row[0] for row in TRUE_WHEREVER_SHOWN]
)
def test_words_are_true_at_every_click_that_shows_them(place, quote, is_true):
    def shows_it(click):
        return quote in f"{click.caption} {click.question} {click.answer}"

    assert {is_true(show) for _, show in clicked_through(scene(place), shows_it)} == {True}


# For each question that asks what will happen: whether the run has shown it.
HAS_SHOWN = {
    "1.3": lambda s: label(s, (3, 4)) is not None,
    "1.4": has_path,
    "1.5": has_path,
    "1.6": has_path,
    "1.7": is_over,
    "1.8": lambda s: s.run.reached() > 1,
    **dict.fromkeys(
        ("2.1", "2.2", *effort((), ["2.3"])), lambda s: title(s) == "Every path is tried"
    ),
    "9.2": has_overwritten,
    "4.1": has_happened(Reached),
    "4.2": has_happened(Circling),
    "4.4": lambda s: s.recording.position > 1,
    "4.5": has_happened(Complete),
    "4.8": lambda s: title(s) == "Proven",
    "6.2": lambda s: "F" in labels_of(s.run),
    "6.3": lambda s: "C" not in waiting(s),
    "7.3": lambda s: values(s, "D") == [5],
    "7.4": lambda s: values(s, "G") == [13],
    "7.5": has_path,
    "7.6": lambda s: s.recording.position > 1,
    "8.5": lambda s: values(s, "B") == [2],
    **dict.fromkeys(("2.5", "9.5", "9.6", "3.1", "3.2", "3.5", "8.2", "8.4"), has_path),
    **dict.fromkeys(("9.4", "3.7", "3.8", "6.5", "6.6", "7.7", "8.3", "8.6"), is_over),
    **effort({}, dict.fromkeys(("2.4", "5.7"), is_over)),
}
ANSWERED_IN_THE_NEXT_SCENE = {"6.2"}


@pytest.mark.parametrize("place", HAS_SHOWN)
def test_an_answer_comes_before_the_run_shows_it(place):
    seen = [(bool(c.answer), HAS_SHOWN[place](show)) for c, show in clicked_through(scene(place))]
    answered = [is_answer for is_answer, _ in seen].index(True)
    assert not any(has_shown for _, has_shown in seen[: answered + 1])
    assert seen[-1][1] or place in ANSWERED_IN_THE_NEXT_SCENE


def words_round(show, panel):
    canvas = scene_picture(show, (1280, 720), panel, "", [])
    return " ".join(text.words for text in every(Text, canvas.shapes)).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("places", "telltale"),
    [
        ("1.1 1.2", "one move further"),
        ("1.1 1.2 1.3", "while B has no label"),
        ("2.7", "Ring 5"),
        ("9.1 9.2", "overwritten"),
        ("9.5", "counter-example"),
        ("9.6", "makes the rings"),
        ("3.5", "whatever the cost"),
        ("4.1 4.2", "it all repeats"),
        ("4.3", "spread rings"),
        ("4.7 4.8", "fog may hide"),
        ("5.1", "different tours"),
        ("5.3", "Rejected"),
        ("7.1 7.2", "least d"),
        ("7.4", "if u is G"),
        ("7.5", "follow p back"),
    ],
)
def test_the_panel_does_not_give_an_answer_away(places, telltale):
    """In any of these scenes, until the last one's answer."""
    would_have = False
    for place in places.split():
        for click, show in clicked_through(scene(place)):
            if click.answer and places.endswith(place):
                break
            assert telltale not in words_round(show, click.panel)
            would_have = would_have or telltale in words_round(show, Panel.PSEUDOCODE)
    assert would_have


def test_each_question_is_answered_on_its_own_picture_and_no_lesson_drags():
    for lesson in LESSONS.values():
        clicks = [clicks_of(each) for each in lesson.scenes]
        assert all(len({click.place for click in own if click.question}) <= 1 for own in clicks)
        assert sum(map(len, clicks)) <= 45


@pytest.mark.parametrize("place", ["3.4", "3.5", "3.6", "3.7", "3.8", "8.6"])
def test_g_and_h_are_seen_on_the_lessons_maps(place):
    *_, (click, show) = clicked_through(scene(place))
    texts = every(Text, scene_picture(show, (1280, 720), click.panel, "", []).shapes)
    for letter in "gh":  # with its value, or alone in the key
        sizes = [text.size for text in texts if re.fullmatch(letter + r"\d*", text.words)]
        assert min(sizes) >= 16
