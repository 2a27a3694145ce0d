"""On a map up to 16 wide, no text is small, cut or over another, and g and h can be told apart."""

import re
from itertools import combinations
from random import Random

import pytest
from pygame import Rect

from pathviz import i18n
from pathviz.core.algorithms import SEARCHES
from pathviz.core.board import STRAIGHT
from pathviz.core.heuristics import GRID_MEASURES, Guidance
from pathviz.core.setup import PathOptions, Setup
from pathviz.render.canvas import Canvas
from pathviz.render.shapes import Clip, Text
from pathviz.render.theme import LIGHT
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.effort import effort
from tests.render.seeing import every, middle, random_map, within
from tests.support import grid

STAGES = (810, 500), (1250, 500)  # beside a panel, and without one
NAMES = "astar", "astar", "greedy", "dijkstra", "wavefront", "bfs", "stack"


def drawn(show, step, size, scale=1):
    show.recording.seek(step)
    canvas = Canvas((round(1280 * scale), round(720 * scale)), LIGHT)
    stage = Rect([canvas.px(side) for side in (14, 12, *size)])
    show.draw(canvas, stage, View())
    return canvas, stage, show.frames(stage, scale, View())


def recorded(problem, name, **options):
    show = make_show(problem, Setup(path=PathOptions(SEARCHES[name], **options)))
    show.recording.record()
    return show


def check_legible(texts, room, least):
    assert [text.words for text in texts if text.size < least] == []
    assert [text.words for text in texts if not room.contains(text.area)] == []
    pairs = combinations(texts, 2)
    assert [(a.words, b.words) for a, b in pairs if Rect(a.area).colliderect(b.area)] == []


@pytest.mark.parametrize("seed", range(effort(24, 200)))
def test_no_text_is_small_cut_or_over_another(seed):
    random = Random(seed)
    i18n.set_language(random.choice(list(i18n.LANGUAGES)))
    size = random.choice([16, random.randint(4, 16)]), random.randint(3, 14)
    problem = random_map(seed, size, random.choice([(1,), (1, 1, 3, 9)]), random.choice([4, 8]))
    show = recorded(
        problem,
        random.choice(NAMES),
        guidance=Guidance(random.choice([None, *GRID_MEASURES]), random.choice([1, 1.5, 3])),
        axes=random.random() < 0.4,
        infinity=random.random() < 0.3,
        rival=SEARCHES["astar"] if random.random() < 0.2 else None,
    )
    scale, last = random.choice([0.8, 1, 1, 1.5]), show.recording.last
    for step in (random.randint(0, last), last):
        canvas, stage, frames = drawn(show, step, random.choice(STAGES), scale)
        least, panes = round(16 * scale), [s for s in canvas.shapes if isinstance(s, Clip)]
        for pane, frame in zip(panes, frames, strict=True):
            check_legible(every(Text, [pane]), frame.pane, least)
            for text in every(Text, [pane]):
                assert frame.rect(frame.cell_at(middle(text))).inflate(2, 2).contains(text.area)
        if len(frames) == 1:
            check_legible(every(Text, canvas.shapes), stage, least)
        assert canvas.cut_short == []


def read_g_and_h(canvas, frame):
    """By their letters or, where they have none, by their places and colours in the key."""
    texts, read = every(Text, canvas.shapes), {}
    key = {text.words: text for text in texts if text.words in ("g", "h")}
    for cell in ((x, y) for x in frame.columns for y in frame.rows):
        own = within(frame.rect(cell), texts)
        found = {t.words[0]: t.words[1:] for t in own if re.match(r"[gh]\d", t.words)}
        for letter, sample in key.items():
            for text in own:
                if (text.anchor, text.colour) == (sample.anchor, sample.colour):
                    found[letter] = text.words
        if found:
            read[cell] = float(found["g"]), float(found["h"])
    return read


@pytest.mark.parametrize("size", STAGES)
@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("seed", range(effort(2, 20)))
def test_g_and_h_are_in_every_labelled_cell_of_a_16_by_9_map(seed, moves, size):
    problem = random_map(seed, (16, 9), (1, 1, 1, 5) if seed % 2 else (1,), moves)
    show = recorded(problem, "astar", guidance=Guidance(None, 1 + seed % 3), axes=seed % 4 == 1)
    run, (goal,) = show.run, problem.goals
    for step in (2, run.last):
        canvas, _, (frame,) = drawn(show, step, size)
        expected = {}
        for cell in {(x, y) for x in range(16) for y in range(9)} - {problem.start, goal}:
            if (g := run.label(run.task.board.index(cell))) is not None:
                short, long = sorted(abs(a - b) for a, b in zip(cell, goal, strict=True))
                h = long + short * (1 if moves == 4 else 2**0.5 - 1)
                expected[cell] = round(g / STRAIGHT, 1), round(h, 1)
        assert read_g_and_h(canvas, frame) == expected != {}


def test_with_4_moves_f_and_the_costs_ahead_are_seen_too():
    show = recorded(grid("/".join(["A..9...........B", *["." * 16] * 8])), "astar")
    canvas, _, (frame,) = drawn(show, 1, STAGES[0])
    written = {
        cell: [text.words for text in within(frame.rect(cell), every(Text, canvas.shapes))]
        for cell in ((0, 0), (1, 0), (3, 0))
    }
    assert written == {(0, 0): ["A", "15"], (1, 0): ["15", "1", "14"], (3, 0): ["×9"]}


def test_a_wider_map_keeps_its_small_numbers():
    show = recorded(grid("/".join(["A" + "." * 38 + "B", *["." * 40] * 3])), "wavefront")
    canvas, *_ = drawn(show, 12, STAGES[0])
    assert {str(k) for k in range(1, 13)} <= {text.words for text in every(Text, canvas.shapes)}
