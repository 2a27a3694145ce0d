"""Worked examples of a search on a graph, its pseudocode, and its picture."""

import re
from dataclasses import replace
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings

import pathviz
from pathviz import i18n, solve_graph
from pathviz.core.algorithms import NETWORK_SEARCHES
from pathviz.core.networks.generators import random_network
from pathviz.core.setup import Sheet
from pathviz.narration.families import NARRATORS
from pathviz.narration.sheets import as_text
from pathviz.render.graph_look import Ink
from pathviz.render.graph_subject import Kind
from pathviz.render.view import View
from tests.narration.graphs import show_of, story_at, table_of
from tests.narration.test_listings import as_python, vocabulary
from tests.networks import SEVEN_TOWNS, as_networkx, best_first, example, networks
from tests.reading import STAGE, lit, numbers, written


def table_at(show, step):
    story_at(show, step)
    return [re.sub(r" *\| *", "|", line) for line in as_text(table_of(show)).splitlines()]


def test_the_step_in_the_drawing():
    show = show_of(SEVEN_TOWNS)
    story = story_at(show, 5)
    assert (story.title, story.chips.items) == ("Take F, at 8", ["E  9", "G  17"])
    assert story.text == (
        "No waiting node is nearer, so 8 is final. Through F, E costs 8 + 1 = 9, which beats 11. "
        "G is reached for the first time, at 17."
    )
    assert table_at(show, 5) == [
        "Taken|A|B|C|D|E|F|G",
        "A|[0]|2 (A)|6 (A)|8 (A)|∞|∞|∞",
        "B||[2 (A)]|6 (A)|5 (B)|14 (B)|∞|∞",
        "D|||6 (A)|[5 (B)]|11 (D)|8 (D)|∞",
        "C|||[6 (A)]||11 (D)|8 (D)|∞",
        "F|||||9 (F)|[8 (D)]|17 (F)",
    ]
    assert story_at(show, 4).text.endswith(
        "through C, F would cost 6 + 5 = 11, which does not beat 8."
    )


TABLES = {
    ("dijkstra", Sheet.BY_NODE): """Node|Distance|Previous|Taken
        A|0||1
        B|2|A|2
        C|6|A|4
        D|~~8~~ 5|~~A~~ B|3
        E|~~14~~ ~~11~~ 9|~~B~~ ~~D~~ F|6
        F|8|D|5
        G|~~17~~ 13|~~F~~ E|7""",
    ("astar", Sheet.BY_NODE): """Node|g|h|f|Previous|Taken
        A|0|11|11||1
        B|2|10|12|A|2
        C|6|10|16|A|
        D|~~8~~ 5|7|~~15~~ 12|~~A~~ B|3
        E|~~14~~ ~~11~~ 9|4|~~18~~ ~~15~~ 13|~~B~~ ~~D~~ F|5
        F|8|5|13|D|4
        G|~~17~~ 13|0|~~17~~ 13|~~F~~ E|6""",
    ("greedy", Sheet.BY_STEP): """Taken|A|B|C|D|E|F|G
        A|[11]|10 (A)|10 (A)|7 (A)|∞|∞|∞
        D||10 (A)|10 (A)|[7 (A)]|4 (D)|5 (D)|∞
        E||10 (A)|10 (A)||[4 (D)]|5 (D)|0 (E)
        G||10 (A)|10 (A)|||5 (D)|[0 (E)]""",
    ("bfs", Sheet.BY_STEP): """Taken|A|B|C|D|E|F|G|Queue
        A|[0]|1 (A)|1 (A)|1 (A)|∞|∞|∞|B C D
        B||[1 (A)]|1 (A)|1 (A)|2 (B)|∞|∞|C D E
        C|||[1 (A)]|1 (A)|2 (B)|2 (C)|∞|D E F
        D||||[1 (A)]|2 (B)|2 (C)|∞|E F
        E|||||[2 (B)]|2 (C)|3 (E)|F G
        F||||||[2 (C)]|3 (E)|G
        G|||||||[3 (E)]|""",
    ("wavefront", Sheet.BY_STEP): "Ring|Nodes\n0|A\n1|B C D\n2|E F\n3|G",
    (
        "bidirectional",
        Sheet.BY_STEP,
    ): "Ring|Round the node|Nodes\n0|A G|A G\n1|A|B C D\n1|G|E F\n2|A|E F",
    ("bellman-ford", Sheet.BY_STEP): """Round|A|B|C|D|E|F|G
        0|0|∞|∞|∞|∞|∞|∞
        1|0|2 (A)|6 (A)|5 (B)|9 (F)|8 (D)|15 (E)
        2|0|2 (A)|6 (A)|5 (B)|9 (F)|8 (D)|13 (E)
        3|0|2 (A)|6 (A)|5 (B)|9 (F)|8 (D)|13 (E)""",
}


@pytest.mark.parametrize(("name", "sheet"), TABLES)
def test_whole_tables(name, sheet):
    expected = [line.strip() for line in TABLES[name, sheet].splitlines()]
    assert table_at(show_of(SEVEN_TOWNS, name, sheet), 99) == expected


@given(networks())
@settings(max_examples=20)
def test_the_matrix_and_the_lists_are_the_graph(network):
    graph = as_networkx(network)
    rows = [line.split("|") for line in table_at(show_of(network, sheet=Sheet.MATRIX), 0)]
    assert {
        (row[0], head): float(weight)
        for row in rows[1:]
        for head, weight in zip(rows[0][1:], row[1:], strict=True)
        if weight != "–"
    } == nx.get_edge_attributes(graph, "weight")
    for line in table_at(show_of(network, sheet=Sheet.LIST), 0)[1:]:
        node, listed = line.split("|")
        assert re.sub(r" \(.*?\)", "", listed).split() == list(graph[node])


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize(
    ("name", "weight"), [("dijkstra", 1), ("astar", 1), ("astar", 1.5), ("greedy", 1)]
)
@pytest.mark.parametrize("seed", range(4))
def test_each_take_is_told_and_drawn_true(name, weight, language, seed):
    i18n.set_language(language)
    network = random_network(9, seed, directed=seed == 3)
    typed = {node: (7 * n + seed) % 11 for n, node in enumerate(network.nodes)}
    h = {node: weight * value * (name != "dijkstra") for node, value in typed.items()}
    show, graph = show_of(replace(network, h=typed), name, weight=weight), as_networkx(network)
    labels, parents = {network.start: 0}, {}
    for step, (node, g, relaxed, queue) in enumerate(best_first(network, h, name != "greedy"), 1):
        story, key = story_at(show, step), g * (name != "greedy") + h[node]
        assert (
            numbers(story.title),
            node in story.title.replace(",", " ").replace(":", " ").split(),
        ) == ([key], True)
        said = [g, *[weight] * (weight != 1), typed[node], key] if name == "astar" else [key]
        better = [(near, old, new) for near, old, new in relaxed if old is not None]
        said += [n for _, old, new in better[:2] for n in (g, new - g, new, old)]
        said += [len(better) - 2] * (len(better) > 2) + [
            new for _, old, new in relaxed if old is None
        ]
        told = numbers(story.text)
        assert told[: len(said)] == said
        if in_vain := told[len(said) :]:
            tries = [
                [g, w["weight"], g + w["weight"], labels.get(near)]
                for near, w in graph[node].items()
            ]
            assert (in_vain in tries, relaxed, in_vain[2] >= in_vain[3]) == (True, [], True)
        assert [(chip[0], *numbers(chip)) for chip in story.chips.items] == queue

        labels |= {near: new for near, _, new in relaxed}
        parents |= {near: node for near, *_ in relaxed}
        (frame,), texts = show.frames(STAGE, 1, View()), written(show)
        for n, each in enumerate(network.nodes):
            room = frame.layout.shown(Kind.LABEL, n)
            shown = [words for words, at in texts if room.collidepoint(at)]
            value = labels.get(each, 0) + (h[each] if name == "astar" else 0)
            letter = {"astar": "f ", "greedy": "g "}.get(name, "")
            expected = letter + i18n.number(value) if each in labels else "∞"
            if (
                not frame.style.has_two_labels
                and letter
                and (name == "greedy" or each not in labels)
            ):
                expected = f"h {typed[each]}"
            assert [words.removesuffix(" !") for words in shown] == [expected]
        inked = {
            frozenset(e[:2]): ink
            for e, ink in zip(network.edges, show.layer._inks(View()), strict=True)
            if ink
        }
        assert inked == {
            frozenset(link): Ink.NOW if any(link[0] == near for near, *_ in relaxed) else Ink.TREE
            for link in parents.items()
        }


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@given(network=networks(goal=False))
@settings(max_examples=20)
def test_depth_first_shows_its_calls_and_returns(language, network):
    i18n.set_language(language)
    show, stack = show_of(network, "dfs"), []
    moves = [
        m for m in nx.dfs_labeled_edges(as_networkx(network), network.start) if m[2] != "nontree"
    ]
    assert show.run.search_end == len(moves)
    for step, (parent, node, way) in enumerate(moves, 1):
        stack = [*stack, node] if way == "forward" else stack[:-1]
        story, title = (
            story_at(show, step),
            "Visit {node}" if way == "forward" else "Return from {node}",
        )
        assert (story.title, story.chips.items) == (i18n.tr(title, node=node), stack[::-1])
        assert numbers(story.text) == (
            [int(node), int(parent)] if parent != node else [int(node)] * (way != "forward")
        )
        assert table_at(show, step)[-1].split("|")[1].split() == stack[::-1]
        assert lit(story.python)[-1].startswith(
            "yield Call" if way == "forward" else "yield Return"
        )


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize(
    "name", [name for name in NETWORK_SEARCHES if name not in ("astar", "greedy")]
)
@given(network=networks(), whole_tree=networks(goal=False))
@settings(max_examples=12)
def test_the_pseudocode_is_the_search(name, language, network, whole_tree):
    i18n.set_language(language)
    for each in (network, whole_tree):
        graph, solution = as_networkx(each), solve_graph(each, name)
        show, key = show_of(each, name), "g + h" if name == "ida-star" and each.goal else "d"
        lines, task = story_at(show, 0).pseudocode.lines, show.run.task
        code = as_python(
            lines, a=each.start, b=each.goal, zero=0, g="d", key=key, directed=each.directed
        )
        names = vocabulary(
            {node: list(graph[node]) for node in graph},
            each.start,
            each.goal,
            lambda u, v, graph=graph: graph[u][v]["weight"],
            lambda node, key, g: (g.get(node, 0), int(node)),
            lambda node, task=task: task.h.of(task.named.number[node]) / task.graph.unit,
        )
        exec(code, names := names | {"zero": 0})
        answer = names["listing"]()
        if each.goal is None:
            assert answer is None or {each.start, *answer} == set(solution.distances)
        elif name in ("wavefront", "bidirectional"):
            assert len(answer or ()) == len(solution.path)
        else:
            assert tuple(answer or ()) == solution.path
        assert not names["taken"] or tuple(names["taken"]) == solution.order


@pytest.mark.parametrize(
    ("network", "name", "weight", "title", "text"),
    [
        (
            SEVEN_TOWNS,
            "dijkstra",
            1,
            "Path found",
            "A → B → D → F → E → G has 5 edges, and costs 13.",
        ),
        (
            SEVEN_TOWNS,
            "bfs",
            1,
            "Not the cheapest",
            "18, which is 5 more than the cheapest path, 13. This algorithm counts edges",
        ),
        (SEVEN_TOWNS, "dfs", 1, "Not the cheapest", "19, which is 6 more"),
        (SEVEN_TOWNS, "astar", 5, "Not the cheapest", "With a weight of 5 on h"),
        (
            example("too-high"),
            "astar",
            1,
            "Not the cheapest",
            "h(A) = 9 is too high: the rest of the way costs only 3.",
        ),
        (
            example("one-way", goal="S", start="T"),
            "bfs",
            1,
            "No path",
            "from T is done, and S was not",
        ),
        (example("one-way", goal=None, start="T"), "dijkstra", 1, "The whole tree", "3 of 6"),
        (
            example("refund"),
            "bellman-ford",
            1,
            "Path found",
            "S → B → A → C → T has 4 edges, and costs 4.",
        ),
        (
            example("refund"),
            "astar",
            1,
            "A negative weight",
            "from B to A has a negative weight, −4",
        ),
        (
            example("refund", directed=False),
            "bellman-ford",
            1,
            "A negative cycle",
            "A → B → A has a negative weight, −8",
        ),
    ],
)
def test_endings(network, name, weight, title, text):
    story = story_at(show_of(network, name, weight=weight), 999)
    assert (story.title, story.warning) == (title, title not in ("Path found", "The whole tree"))
    assert text in story.text


def test_an_inconsistent_h_is_pointed_out():
    show = show_of(example("inconsistent"), "astar")
    assert story_at(show, 3).text.endswith("1 + 1 = 2, which beats 4. So B must be taken again.")
    drawn = [words for words, _ in written(show)]
    assert (
        "h is not consistent: from A to B it falls from 6 to 0, but that edge weighs only 1."
        in drawn
    )
    assert [words for words in drawn if words.endswith("!")] == ["h = 6 !"]


def test_predict_asks_for_the_node_and_then_its_value():
    show = show_of(SEVEN_TOWNS)
    show.recording.seek(4)
    question = show.question()
    assert (question.valid, question.step, question.reveal, numbers(question.why)) == (
        {"F"},
        4,
        4,
        [8],
    )
    value = question.then
    assert ("d[E]" in value.prompt, value.choices, value.right, value.reveal) == (
        True,
        ("9", "11", "12"),
        0,
        5,
    )
    assert value.why == "Through F, E costs 8 + 1 = 9."


@pytest.mark.parametrize(("name", "valid"), [("bfs", "C"), ("dfs", "D"), ("wavefront", "G")])
def test_predict_in_other_searches(name, valid):
    show = show_of(SEVEN_TOWNS, name)
    show.recording.seek(2)
    assert show.question().valid == set(valid)


@pytest.mark.parametrize(
    ("rival", "work", "cost"), [("greedy", 1, 0), ("dijkstra", 2, 2), ("bfs", 2, 0)]
)
def test_predict_in_a_race(rival, work, cost):
    question = show_of(SEVEN_TOWNS, rival=rival).question()
    assert (question.right, question.then.right) == (work, cost)
    assert numbers(question.then.why) == [13, solve_graph(SEVEN_TOWNS, rival).cost]


def complete(names):
    edges = "\n".join(f"{a} {b} {10 + 7 * n}" for n, (a, b) in enumerate(combinations(names, 2)))
    return replace(pathviz.parse_graph(edges), start=names[0])


@pytest.mark.parametrize(
    "network",
    [
        SEVEN_TOWNS,
        replace(SEVEN_TOWNS, positions={}),
        example("one-way"),
        complete("ABCDE"),
        complete(["Warszawa", "Kraków", "Gdańsk", "Bydgoszcz"]),
        *(random_network(count, 1) for count in (8, 14, 26)),
    ],
)
def test_no_weight_or_name_is_hidden(network):
    show = show_of(network)
    (frame,), drawn = show.frames(STAGE, 1, View()), [words for words, _ in written(show)]
    layout = frame.layout
    things = [*layout.boxes.values(), *(wire.label for wire in layout.wires.values())]
    assert len(things) == len(network.nodes) + len(network.edges)
    assert not any(a.inflate(-4, -4).colliderect(b) for a, b in combinations(things, 2))
    assert all(map(frame.pane.contains, things))
    assert {*network.nodes, *(f"{edge.weight:g}" for edge in network.edges)} <= set(drawn)


@pytest.mark.parametrize("name", NETWORK_SEARCHES)
def test_a_step_that_a_narrator_has_no_words_for_is_an_error(name, monkeypatch):
    show = show_of(SEVEN_TOWNS, name)
    monkeypatch.setattr(NARRATORS[name], "tell", lambda narrator, step: None)
    with pytest.raises(NotImplementedError, match="has no words"):
        story_at(show, 2)


def test_a_search_that_needs_a_goal_names_its_stand_in(cli, tmp_path):
    (tmp_path / "roads.txt").write_text("A B 4\nA C 1\nC B 1")
    status, out, err = cli("solve", tmp_path / "roads.txt", "--start", "A", "--algorithm", "ida*")
    assert "“IDA*” needs a goal. With none, “Dijkstra" in err
    assert (status, out) == cli("solve", tmp_path / "roads.txt", "--start", "A")[:2]


@pytest.mark.parametrize("name", ["astar", "greedy", "ida-star", "dijkstra"])
def test_an_h_that_is_measured_on_the_drawing_is_said_to_be(name):
    said = [
        "measured on the drawing" in story_at(show_of(network, name), 0).text
        for network in (SEVEN_TOWNS, replace(SEVEN_TOWNS, h={}))
    ]
    assert said == [False, name != "dijkstra"]
