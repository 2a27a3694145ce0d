"""Every name and number that is told or printed about a search on a graph, against the oracle."""

import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import networkx as nx
import pytest

from pathviz import i18n, solve_graph
from pathviz.core.networks.network import Edge, Network
from tests.graph_oracle import Notebook
from tests.narration.graphs import (
    every_graph_search,
    facts,
    notebooks,
    show_of,
    solved,
    story_at,
    written_out,
)
from tests.networks import as_networkx, example, random_graph

every_language = pytest.mark.parametrize("language", i18n.LANGUAGES)
KEYED = ("dijkstra", "astar", "greedy")


def runs(name, language):
    i18n.set_language(language)
    for book in notebooks(name):
        yield book, show_of(book.network, name, weight=book.weight)


def assert_says(text, expected, *phrases):
    """The phrases are English."""
    assert facts(text) == expected, text
    if i18n.language() == "en":
        assert [phrase for phrase in phrases if phrase not in text] == [], text


def offers(book, before, page):
    """The facts and phrases that tell what the edges of the node in hand have done."""
    via, g = page.node, page.value(page.node)
    said, phrases = [], []
    lowered = [change for change in page.written if change[1] is not None]
    for node, old, new in lowered[:2]:
        said += [via, node, g, abs(book.length_of(via, node)), new, old]
        sign = "−" if new < g else "+"
        phrases.append(f" {sign} {abs(new - g):g} = {i18n.number(new)}, which beats")
        if node in before.order and node not in before.waiting:
            said.append(node)
            phrases.append(f"{node} must be taken again")
    said += [len(lowered) - 2] if len(lowered) > 2 else []
    for node, old, new in page.written:
        if old is None:
            said += [node, new]
            phrases.append("for the first time")
    if said:
        return said, phrases
    failed = [
        near
        for near in book.graph[via]
        if near not in (via, page.parent(via)) and page.value(near) <= g + book.length_of(via, near)
    ]
    if not failed:
        return [], ["No neighbour gets a better value"]
    near = next((near for near in failed if near in page.waiting), failed[0])
    weight = book.length_of(via, near)
    return [via, near, g, abs(weight), g + weight, page.value(near)], ["does not beat"]


def taking(book, before, page):
    node, g = page.node, page.value(page.node)
    if book.name == "bfs":
        key, why, phrases = g, [], ["waited longest"]
    else:
        key = book.key(page, node)
        weight = [book.weight] if book.weight != 1 else []
        why = [g, *weight, book.h[node], key] if book.name == "astar" else [key]
        phrases = [{"dijkstra": "is final", "astar": "has f =", "greedy": "has h ="}[book.name]]
    if page.what == "goal":
        then, more = [], ["It is the goal"]
    elif book.name in KEYED:
        then, more = offers(book, before, page)
    elif page.written:
        then, more = [g + 1, *(near for near, _, _ in page.written)], ["join the queue"]
    else:
        then, more = [], ["no new neighbour"]
    return "Take", [node, key], why + then, phrases + more


def expected_words(book, before, page):
    """The first word and the facts of the title; the facts and some phrases of the text."""
    node = page.node
    match page.what:
        case "take" | "goal":
            return taking(book, before, page)
        case "call" if node == book.start:
            return "Visit", [node], [], ["first call"]
        case "call":
            return "Visit", [node], [node, page.waiting[-2]], ["first unvisited neighbour"]
        case "return":
            return "Return", [node], [node, *page.waiting[-1:]], ["call ends"]
        case "round":
            return "Round", [page.k], [], ["again" if page.k > 1 else "in the order"]
        case "scan":
            return "Round", [page.k, node], *offers(book, before, page)
        case "limit" if page.k == 1:
            return "Round", [1, page.limit], [book.start, 0], ["first limit"]
        case "limit":
            return "Round", [page.k, page.limit], [book.goal, book.start], ["start again"]
        case "enter" | "dead end" | "reach" | "cut":
            g, weight = page.value(node), [book.weight] if book.weight != 1 else []
            said = [g, *weight, book.h[node], g + book.weight * book.h[node], page.limit]
            if page.what == "cut":
                return "Cut off", [node], [*said, min(page.cut)], ["over the limit"]
            if page.what == "reach":
                return "Visit", [node], [*said, node], ["within the limit", "It ends at"]
            then = "We go on" if page.what == "enter" else "turn back"
            return "Visit", [node], said, ["within the limit", then]
        case "ring":
            ring = [near for near, _, _ in page.written]
            arrived = [book.goal] if book.name == "wavefront" and book.goal in ring else []
            return "Ring", [page.k], [page.k, page.origin, page.k - 1, *ring, *arrived], []
    raise NotImplementedError(page.what)


@every_graph_search
@every_language
def test_each_step_is_told_true(name, language):
    for book, show in runs(name, language):
        for step, page in enumerate(book.pages[1:], 1):
            verb, title, text, phrases = expected_words(book, book.pages[step - 1], page)
            story = story_at(show, step)
            assert_says(story.title, title, verb)
            assert_says(story.text, text, *phrases)
            assert not story.warning
            stops = bool(book.path) and page is book.pages[-1] and name != "bellman-ford"
            assert language != "en" or ("stop" in story.text) == stops


def too_high(book):
    """Each way to say that a node's h is more than the rest of the way."""
    rest = nx.shortest_path_length(book.graph, target=book.goal, weight="weight")
    return [[node, book.h[node], rest[node]] for node in rest if book.h[node] > rest[node]]


def why_before(book, node, after):
    """The facts of the reason for one move of the way back."""
    if book.name == "dfs":
        return [after, node]
    if book.name in ("bfs", "wavefront", "bidirectional"):
        k, rings = book.path.index(after), [p.k for p in book.pages if p.origin == book.start]
        if book.name != "bidirectional" or k <= max(rings):
            return [after, k, node, k, 1, k - 1]
        k = len(book.path) - 1 - k
        return [book.goal, after, k, node, k, 1, k + 1]
    high, low, weight = book.now.value(after), book.now.value(node), book.length_of(node, after)
    assert high - low == weight
    return [after, node, high, low, weight, node, after]


BLIND_SPOTS = {
    "wavefront": "ignores their weights",
    "bidirectional": "ignores their weights",
    "bfs": "ignores their weights",
    "dfs": "",
    "greedy": "what the way has cost",
    "astar": " h",
    "ida-star": "IDA* is",
}


@every_graph_search
@every_language
def test_the_way_back_and_the_ending(name, language):
    for book, show in runs(name, language):
        stories = [story_at(show, n) for n in range(len(book.pages), show.recording.last + 1)]
        if book.goal is None:
            (story,) = stories
            assert (story.title, story.warning) == (i18n.tr("The whole tree"), False)
            assert_says(story.text, [len(book.now.history), len(book.nodes)])
            continue
        if book.path is None:
            (story,) = stories
            assert (story.title, story.warning) == (i18n.tr("No path"), True)
            assert_says(story.text, [book.start, book.goal])
            continue
        for place in range(len(book.path) - 2, 0, -1):
            story, (node, after) = stories.pop(0), book.path[place : place + 2]
            assert_says(story.title, [node], "Way back")
            assert facts(story.text) == why_before(book, node, after)
        story = stories.pop(0)
        if book.start == book.goal:
            assert story.title == i18n.tr("Already there")
        else:
            assert (story.title, story.warning) == (i18n.tr("Path found"), False)
            assert facts(story.text) == [
                *why_before(book, *book.path[:2]),
                *book.path,
                len(book.path) - 1,
                book.cost,
            ]
        if book.cost > book.least:
            story = stories.pop(0)
            said, weight = facts(story.text), [book.weight] if book.weight != 1 else []
            told = [book.cost, book.cost - book.least, book.least, *weight]
            assert (said[: len(told)], story.warning) == (told, True)
            assert said[len(told) :] in ((too_high(book) or [[]]) if "star" in name else [[]])
            assert language != "en" or BLIND_SPOTS[name] in story.text
        assert stories == []


def expected_chips(book, page):
    if book.name in KEYED:
        return f"Priority queue, by {dict(zip(KEYED, 'dfh', strict=True))[book.name]}", [
            [node, book.key(page, node)] for node in page.waiting
        ]
    if book.name == "bfs":
        return "Queue, oldest first", [[node] for node in page.waiting]
    if book.name == "dfs":
        return "Stack, top first", [[node] for node in reversed(page.waiting)]
    assert book.name in ("wavefront", "bidirectional", "bellman-ford", "ida-star")
    return None


@every_graph_search
def test_the_chips_are_the_queue_or_the_stack(name):
    for book, show in runs(name, "en"):
        for step, page in enumerate(book.pages):
            chips = story_at(show, step).chips
            shown = chips and (chips.caption, list(map(facts, chips.items)))
            assert shown == expected_chips(book, page)


def expected_figures(book, page):
    if book.name in ("wavefront", "bidirectional"):
        return {"in this ring": [len(page.written)], "labelled": [len(page.history)]}
    if book.name == "bellman-ford":
        return {"edges tried": [page.work]}
    if book.name == "ida-star":
        return {"tries": [page.work], "limit": [] if page.limit is None else [page.limit]}
    if book.name == "dfs":
        stack = {"on the stack": [len(page.waiting)]} if page.node else {}
        return {"expanded": [page.work], **stack}
    return {"expanded": [page.work], "waiting": [len(page.waiting)]}


@every_graph_search
def test_the_figures_count_what_has_happened(name):
    result = "path cost" if name in (*KEYED, "bellman-ford", "ida-star") else "path length"
    for book, show in runs(name, "en"):
        if book.start == book.goal:
            continue
        for step, page in enumerate(book.pages):
            shown = {caption: facts(value) for value, caption in story_at(show, step).figures}
            assert shown == expected_figures(book, page) | {result: []}
        if book.path:
            value, caption = story_at(show, show.recording.last).figures[-1]
            answer = book.cost if result == "path cost" else len(book.path) - 1
            assert (caption, facts(value)) == (result, [answer])


QUEUED = {"node-now": "taken now", "node-waiting": "waiting", "node-done": "taken before"}
LEGENDS = {  # of the nodes, and what the tree's edges are called
    "wavefront": ({"node-now": "current ring", "node-done": "reached"}, "tree"),
    "bidirectional": ({"node-done": "{start}", "node-far": "{goal}"}, "tree"),
    "bfs": (QUEUED, "tree"),
    "dfs": ({"node-waiting": "on the stack", "node-done": "finished"}, "tree"),
    "dijkstra": (QUEUED | {"node-done": "final"}, "best way so far"),
    "astar": (QUEUED, "best way so far"),
    "greedy": (QUEUED, "best way so far"),
    "bellman-ford": ({"node-now": "its edges now", "node-done": "reached"}, "best way so far"),
    "ida-star": ({"node-now": "tried now", "node-waiting": "on the path"}, "path being tried"),
}


@every_graph_search
def test_the_legend_names_what_is_on_show(name):
    for book, show in runs(name, "en"):
        nodes, tree = LEGENDS[book.name]
        nodes = {k: words.format(start=book.start, goal=book.goal) for k, words in nodes.items()}
        edges = {"tour": tree}
        assert dict(story_at(show, 0).legend) == nodes | edges
        if book.path:
            edges = {"better": "better path"} if book.cost > book.least else {"path": "path"}
        assert dict(story_at(show, show.recording.last).legend) == nodes | edges


@every_graph_search
def test_solve_prints_the_same_answer(cli, tmp_path, name):
    for book in notebooks(name)[:8]:
        said, unit = (
            [book.goal],
            {"bellman-ford": "edge", "ida-star": "path"}.get(book.name, "node"),
        )
        if book.goal is None:
            said = [
                fact for n in book.nodes if n in book.now.history for fact in (n, book.now.value(n))
            ]
        elif book.path:
            said = [*book.path, len(book.path) - 1, book.cost]
            if book.cost > book.least:
                said += [book.cost, book.cost - book.least, book.least]
        status, out = solved(cli, tmp_path, book, name)
        assert status == (1 if book.goal and not book.path else 0)
        assert_says(out, [*said, book.work], f"Work: {book.work} {unit}")


def settled(book):
    if book.name == "bidirectional":  # only the start's wavefront measures from the start
        rings = [page for page in book.pages if page.origin == book.start]
        return {book.start: 0} | {node: k for page in rings for node, _, k in page.written}
    if book.name == "ida-star":  # it remembers only its path
        return {node: book.now.value(node) for node in book.path or [book.start]}
    nodes = book.now.order if book.name in KEYED else book.now.history
    return {node: book.now.value(node) for node in nodes}


def expected_order(book):
    if book.name in ("wavefront", "bidirectional"):
        return [book.start, *(node for page in book.pages[1:] for node, _, _ in page.written)]
    if book.name == "bellman-ford":
        return list(dict.fromkeys(page.node for page in book.pages if page.node))
    return book.now.order


@every_graph_search
def test_the_json_has_the_same_answer(cli, tmp_path, name):
    for book in notebooks(name)[:8]:
        answer = json.loads(solved(cli, tmp_path, book, name, "--json")[1])
        assert answer == {
            "found": bool(book.path),
            "length": book.path and len(book.path) - 1,
            "cost": book.path and book.cost,
            "path": book.path or [],
            "order": expected_order(book),
            "distances": settled(book),
            "expanded": book.work,
            "over_budget": False,
            "cheapest_cost": book.path and book.least,
            "notes": [],
        }


@every_graph_search
@every_language
def test_the_opening_names_the_right_end(name, language):
    for book, show in runs(name, language):
        ends = {"bidirectional": [book.start, book.goal], "dijkstra": [book.start]}
        ends["greedy"] = [book.goal] if book.goal else []
        named = [fact for fact in facts(story_at(show, 0).text) if isinstance(fact, str)]
        assert named == ends.get(book.name, [book.start])


@every_graph_search
def test_a_long_path_is_told_by_its_ends_and_printed_whole(cli, tmp_path, name):
    nodes = tuple(f"N{n}" for n in range(15))
    path = Random(1).sample(nodes, len(nodes))
    edges = tuple(Edge(tail, head, 2) for tail, head in pairwise(path))
    positions = {node: (n % 4, n // 4) for n, node in enumerate(nodes)}
    h = dict.fromkeys(nodes, 0)
    network = Network(nodes, edges, True, path[0], path[-1], positions=positions, h=h)
    show, book = show_of(network, name), Notebook(network, name)
    assert facts(story_at(show, show.recording.last).text)[-10:] == [*path[:4], *path[-4:], 14, 28]
    assert facts(solved(cli, tmp_path, book, name)[1]) == [*path, 14, 28, book.work]


def inconsistent(book):
    h, edges = book.h, book.graph.edges(data="weight")
    return [[a, b, h[a], h[b], weight] for a, b, weight in edges if h[a] > weight + h[b]]


@pytest.mark.parametrize("is_admissible", [False, True])
def test_each_flaw_that_is_found_in_h_is_a_true_one(cli, tmp_path, is_admissible):
    seen = 0
    for seed in (0, 1, 2, 4, 6, 7):
        network, random = random_graph(seed), Random(seed)
        if is_admissible:
            rest = nx.shortest_path_length(as_networkx(network), None, network.goal, "weight")
            h = {node: random.choice((rest[node], rest[node] // 3)) for node in network.nodes}
            network = replace(network, h=h)
        book = Notebook(network, "astar")
        flaws = too_high(book) or inconsistent(book)
        flaws.sort(key=lambda flaw: book.nodes.index(flaw[0]))
        (tmp_path / "graph.txt").write_text(written_out(network))
        warnings = cli("solve", tmp_path / "graph.txt", "--algorithm", "astar")[2].splitlines()
        assert list(map(facts, warnings)) == flaws[:5]
        assert all(("not consistent" if is_admissible else "too high") in w for w in warnings)
        seen += len(warnings)
    assert seen > 5


@pytest.mark.parametrize("seed", [0, 1, 2, 4])
def test_the_negative_cycle_that_is_named_is_one(seed):
    network = random_graph(seed, negative=True)
    back = Edge(network.goal, network.start, -200)
    network = replace(network, edges=(*network.edges, back))
    show, graph = show_of(network, "bellman-ford"), as_networkx(network)
    *cycle, weight = facts(story_at(show, show.recording.last).text)
    assert cycle[0] == cycle[-1]
    assert weight == nx.path_weight(graph, cycle, "weight") < 0


def test_the_way_back_subtracts():
    show = show_of(example("seven-towns"))
    assert story_at(show, 8).text == "d[G] − d[E] = 13 − 9 = 4, the weight of E–G."


def test_a_typed_h_is_shown_as_typed_without_a_goal_and_said_to_be_unused():
    network = example("seven-towns", goal=None)
    show = show_of(network, "astar")
    task = show.run.task
    assert [task.h_as_given(n) / task.graph.unit for n in range(7)] == [11, 10, 10, 7, 4, 5, 0]
    assert "takes every h as 0" in show.narrator.caveat
    assert solve_graph(network, "astar").order == solve_graph(network, "dijkstra").order


def test_where_two_waves_meet_a_node_keeps_both_labels():
    for book in notebooks("bidirectional"):
        if book.path and len(book.path) > 1:
            show = show_of(book.network, "bidirectional")
            show.run.seek(show.run.last)
            shown = [facts(show.narrator.beside(book.nodes.index(n))) for n in book.path]
            (k,) = (k for k, labels in enumerate(shown) if len(labels) == 2)
            assert shown[k] == [k, len(book.path) - 1 - k]
