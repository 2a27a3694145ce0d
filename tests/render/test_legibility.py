"""Any road-like graph of up to 20 nodes and 30 edges can be read from the back row."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest
from pygame import Rect, Vector2

from pathviz import i18n
from pathviz.core.algorithms import DIJKSTRA, NETWORK_SEARCHES
from pathviz.core.networks.generators import random_network
from pathviz.core.networks.network import Edge, Network, in_order
from pathviz.core.setup import Focus, GraphOptions, Mode, Setup, Sheet
from pathviz.core.work import finish
from pathviz.export.images import PNG_SIZE
from pathviz.export.slides import numbered_steps
from pathviz.formats.lesson import Panel
from pathviz.formats.lesson_clicks import clicks_of
from pathviz.render.shapes import Box, Clip, Line, Text
from pathviz.render.text import MONO
from pathviz.render.theme import LIGHT
from pathviz.shows.choose import make_show
from pathviz.shows.picture import caption_of, picture, scene_picture
from pathviz.ui.commands.teaching import bundled
from pathviz.ui.workspace.library import lesson_files
from tests.effort import effort
from tests.networks import example
from tests.reading import recorded
from tests.render.legible import faults, nodes_drawn
from tests.render.seeing import drawn, every, gap_to_area, gap_to_line, middle, strokes
from tests.towns import TOWNS, road_map

SIZE = (1280, 720)
CAPTION = [("A caption of two lines. " * 7, LIGHT.text), ("And a question?", LIGHT.line)]


def any_options(random, **fixed):
    searches = list(NETWORK_SEARCHES.values())
    options = GraphOptions(
        random.choice(searches),
        random.choice(searches) if random.random() < 0.12 else None,
        random.choice(list(Sheet)),
        random.random() < 0.5,
        focus=random.choice([None, None, *Focus]),
    )
    return replace(options, **fixed)


def some_steps(random, show):
    last = show.recording.last
    return [0, last, *(random.randint(0, min(last, 200)) for _ in range(3))]


def pane_of(canvas):
    return next(shape for shape in canvas.shapes if isinstance(shape, Clip))


def spelling(texts):
    """A name may be broken at a space or after a hyphen."""
    return " " + " ".join(text.words for text in texts).replace("- ", "-") + " "


@pytest.mark.parametrize("seed", range(effort(8, 120)))
def test_no_text_is_small_cut_or_over_another_in_an_export_or_a_lesson(seed):
    random, network = Random(seed), road_map(seed)
    i18n.set_language(random.choice(list(i18n.LANGUAGES)))
    setup = Setup(graph=any_options(random))
    exported, taught = (recorded(make_show(network, setup)) for _ in range(2))
    panel, size = random.choice([Panel.PSEUDOCODE, *Panel]), random.choice([SIZE, PNG_SIZE])
    for step in some_steps(random, exported):
        exported.recording.seek(step)
        taught.recording.seek(step)
        slide = picture(exported, size, "A title", place="étape 1 000 sur 2 000")
        scene = scene_picture(taught, size, panel, "1 / 2   A lesson", CAPTION)
        assert faults(slide, network.nodes) + faults(scene, network.nodes) == []


@pytest.mark.parametrize("seed", range(1000, 1000 + effort(4, 50)))
def test_nor_in_the_presentation_view_or_in_predict(user, seed):
    random, network = Random(seed), road_map(seed)
    user.session.settings.speak(random.choice(list(i18n.LANGUAGES)))
    user.use(network, any_options(random), mode=Mode.GRAPH)
    user.press("F5")
    for step in some_steps(random, user.work.show):
        user.player.go_to(step)
        user.screen.draw()
        assert faults(user.screen.widgets.canvas, network.nodes) == []
    for key in ("Home", "P", "→", "→", "→"):
        user.press(key)
        assert faults(user.screen.widgets.canvas, network.nodes) == []


@pytest.mark.parametrize("seed", range(2000, 2000 + effort(6, 100)))
def test_unless_told_otherwise_all_of_the_graph_is_in_sight_and_keeps_still(seed):
    random, network = Random(seed), road_map(seed)
    options = any_options(random, rival=None, sheet=Sheet.BY_STEP, focus=None)
    show, places = recorded(make_show(network, Setup(graph=options))), []
    for step in some_steps(random, show):
        show.recording.seek(step)
        texts = every(Text, [pane_of(scene_picture(show, SIZE, Panel.PSEUDOCODE, "", CAPTION))])
        assert all(f" {name} " in spelling(texts) for name in network.nodes)
        if options.search.labels_are_costs or {edge.weight for edge in network.edges} != {1}:
            weights = Counter(i18n.number(edge.weight) for edge in network.edges)
            assert weights <= Counter(text.words for text in texts)
        places.append(
            {(t.words, middle(t)[1], middle(t)[0] // 3) for t in texts if t.words in network.nodes}
        )
    assert all({each[:2] for each in seen} == {each[:2] for each in places[0]} for seen in places)


def in_a_row(points):
    names = in_order(name for name in TOWNS if name.isalpha())[: len(points)]
    edges = tuple(Edge(a, b, 100 + n) for n, (a, b) in enumerate(pairwise(names)))
    return Network(
        names, edges, False, names[0], names[-1], "", dict(zip(names, points, strict=True))
    )


@pytest.mark.parametrize(
    "points",
    [
        [(n, 0) for n in range(16)],
        [(0, n) for n in range(14)],
        [(0, 0)] * 6,
        [(n % 3 / 100, n // 3 / 100) for n in range(9)] + [(50, 20)],
    ],
    ids=["across", "down", "on one spot", "in a huddle"],
)
def test_nodes_that_are_too_close_are_eased_apart_for_display_alone(points):
    network = in_a_row(points)
    show = recorded(make_show(network, Setup(graph=GraphOptions(DIJKSTRA))))
    canvas = picture(show, SIZE, "")
    nodes = [node for node in nodes_drawn(canvas) if node.width == node.height]
    assert (faults(canvas, network.nodes), len(nodes)) == ([], len(points))
    assert min(math.dist(a.center, b.center) for a, b in combinations(nodes, 2)) > 40
    assert all(f" {name} " in spelling(every(Text, [pane_of(canvas)])) for name in network.nodes)
    assert list(show.drawing.subject.network.positions.values()) == points


@pytest.mark.parametrize("seed", range(effort(3, 30)))
def test_a_name_stands_by_its_own_node_and_a_weight_on_its_own_edge(seed):
    network = road_map(seed, 14)
    network = replace(
        network, edges=tuple(e._replace(weight=500 + n) for n, e in enumerate(network.edges))
    )
    show = make_show(network, Setup(graph=GraphOptions(DIJKSTRA, sheet=Sheet.NONE)))
    canvas = drawn(show, 0)
    nodes = [node for node in nodes_drawn(canvas) if node.width == node.height]
    node_of = dict(zip(network.nodes, nodes, strict=True))  # they are drawn in the order of names
    texts = {text.words: text for text in every(Text, canvas.shapes)}
    for name in set(network.nodes) & set(texts):
        assert gap_to_area(node_of[name].center, Rect(texts[name].area)) < 65
    for tail, head, weight in network.edges:
        at = Vector2(middle(texts[f"{weight:g}"]))
        line = min(every(Line, canvas.shapes), key=lambda line: gap_to_line(at, line))
        ends = {
            min(node_of, key=lambda name: math.dist(end, node_of[name].center))
            for end in (line.points[0], line.points[-1])
        }
        assert (gap_to_line(at, line) < 2, ends) == (True, {tail, head})


@pytest.mark.parametrize(
    ("network", "by_edge"), [(road_map(1, 50), True), (random_network(150, 2), False)]
)
def test_a_larger_graph_is_followed_by_zooming(network, by_edge):
    show = recorded(make_show(network, Setup(graph=GraphOptions(DIJKSTRA, by_edge=by_edge))))
    for step in range(0, show.recording.last + 1, show.recording.last // effort(5, 40)):
        show.recording.seek(step)
        canvas = picture(show, SIZE, "")
        assert faults(canvas, network.nodes) == []
        named = [show.lead()] if show.lead() else []
        assert all(f" {name} " in spelling(every(Text, [pane_of(canvas)])) for name in named)
        assert bool(named) == (0 < step < show.recording.last)


@pytest.mark.parametrize("language", effort(["fr"], i18n.LANGUAGES))
@pytest.mark.parametrize("path", lesson_files(), ids=lambda path: path.stem)
def test_the_bundled_lessons_graphs_and_code_keep_the_law(path, language):
    i18n.set_language(language)
    for scene in bundled(path).scenes:
        show, is_graph = make_show(scene.content, scene.setup), isinstance(scene.content, Network)
        steps = finish(numbered_steps(scene, show)) if is_graph else [0]
        for click in clicks_of(scene)[: None if is_graph else 1]:
            show.recording.seek(steps[click.place])
            for panel in (click.panel, Panel.PYTHON)[: effort(1, 2)]:
                canvas = scene_picture(show, SIZE, panel, "1 / 9", caption_of(click, LIGHT))
                assert all(t.size >= 16 for t in every(Text, canvas.shapes) if t.face == MONO)
                assert not is_graph or faults(canvas, scene.content.nodes) == []


@pytest.mark.parametrize("seed", range(effort(3, 40)))
def test_no_edge_touches_a_box_that_is_not_its_own(seed):
    network = road_map(seed, 11)
    canvas = drawn(make_show(network, Setup(graph=GraphOptions(sheet=Sheet.BOXES))), 0)
    cells = [Rect(box.area) for box in every(Box, canvas.shapes) if not box.radius]
    boxes = [cells[4 * n].unionall(cells[4 * n : 4 * n + 4]) for n in range(11)]
    for line in every(Line, canvas.shapes):
        near = [box.inflate(4, 4) for box in boxes]
        touched = [box for box in near if any(box.clipline(*each) for each in strokes(line))]
        assert len(touched) <= 2


@pytest.mark.parametrize(
    ("file", "search", "rival", "warning"),
    [
        ("refund", "dijkstra", None, "A counter-example"),
        ("refund", "dijkstra", "bellman-ford", "A counter-example"),
        ("refund", "bellman-ford", "dijkstra", "A counter-example"),
        ("refund", "bellman-ford", None, ""),
        ("too-high", "astar", None, "h(A) = 9 is too high"),
        ("too-high", "dijkstra", "astar", "h(A) = 9 is too high"),
    ],
)
def test_a_warning_stays_under_the_graph_whichever_search_it_is_about(file, search, rival, warning):
    options = GraphOptions(NETWORK_SEARCHES[search], NETWORK_SEARCHES.get(rival))
    show = make_show(example(file), Setup(graph=options))
    for step in (0, 2, 99):
        texts = every(Text, drawn(show, step).shapes)
        warned = [t.words for t in texts if t.colour == LIGHT.warning and "!" not in t.words]
        assert [words.replace("\u00a0", " ").partition(":")[0] for words in warned] == [
            warning
        ] * bool(warning)
