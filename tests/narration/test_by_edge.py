"""One edge at a time: each step against the oracle's pages, which are replayed edge by edge."""

import math
import re
from dataclasses import replace
from functools import cache

import pytest

from pathviz import i18n
from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES
from pathviz.core.networks.network import Edge
from pathviz.core.setup import GraphOptions
from pathviz.playback.steps import OF_EDGES
from pathviz.playback.trace import so_far, trace_of
from pathviz.ui.commands.by_edge import BY_EDGE
from tests.effort import effort
from tests.graph_oracle import Notebook
from tests.narration.graphs import facts, notebooks, show_of, story_at
from tests.networks import SEVEN_TOWNS, example, random_graph
from tests.reading import lit
from tests.support import ROOT

BY_EDGES = ["dijkstra", "astar", "greedy", "bellman-ford", "bfs", "dfs"]
every_search = pytest.mark.parametrize("name", BY_EDGES)


@cache
def books(name):
    found = notebooks(name, effort(6, 120))
    if name == "dijkstra":
        found = [*found, Notebook(example("refund"), name)]
    return [*found, Notebook(example("inconsistent"), name)] if name == "astar" else found


def moments(book):
    """For each step: the node in hand, the head of its edge, its old value, and what is known."""
    yield None, None, None, {book.start: 0} if book.name != "dfs" else {}, book.pages[0].waiting
    untried = {node: list(book.graph[node]) for node in book.nodes}
    for before, page in zip(book.pages, book.pages[1:], strict=False):
        known = {node: before.value(node) for node in before.history}
        if book.name == "dfs":
            for tail in before.waiting[-1:]:
                while untried[tail]:
                    head = untried[tail].pop(0)
                    yield tail, head, known.get(head), known, before.waiting[::-1]
                    if head not in known:
                        break
            after = {node: page.value(node) for node in page.history}
            yield page.node, None, None, after, page.waiting[::-1]
            continue
        waiting, written = before.waiting[1:], {node: new for node, _, new in page.written}
        yield page.node, None, None, known, waiting
        for head in book.graph[page.node] if page.what in ("take", "scan") else ():
            old = known.get(head)
            if head in written:
                known = known | {head: written[head]}
                if book.name != "bellman-ford":
                    waiting = in_order(book, known, dict.fromkeys([*waiting, head]))
            yield page.node, head, old, known, waiting


def in_order(book, known, waiting):
    if book.name == "bfs":
        return list(waiting)
    g, h = {"dijkstra": (1, 0), "astar": (1, book.weight), "greedy": (0, 1)}[book.name]
    return sorted(waiting, key=lambda n: (g * known[n] + h * book.h[n], book.nodes.index(n)))


@every_search
def test_each_edge_is_a_step_with_its_own_state(name):
    for book in books(name):
        show = show_of(book.network, name, weight=book.weight, by_edge=True)
        run, names, expected = show.run, book.nodes, list(moments(book))
        assert run.search_end == len(expected) - 1
        for step, (tail, head, old, known, waiting) in enumerate(expected):
            story = story_at(show, step)
            assert run.edge_tried() == (head and (names.index(tail), names.index(head)))
            assert tail is None or run.focus().tolist() == [names.index(tail)]
            labels = {node: run.label(n) for n, node in enumerate(names)}
            assert {n: k / run.unit for n, k in labels.items() if k is not None} == known
            changed = [head] if head and known.get(head) != old else []
            assert [names[change.node] for change in run.relaxed()] == changed
            if name != "bellman-ford":
                assert [item.split()[0] for item in story.chips.items] == waiting
                assert not tail or story.figures[1][0] == str(len(waiting))


@every_search
def test_each_edge_is_told_with_its_sum_and_lights_its_own_lines(name):
    for book in books(name):
        if book.start[0] != "N":  # `facts` reads only such names
            continue
        show = show_of(book.network, name, weight=book.weight, by_edge=True)
        for step, (tail, head, old, known, waiting) in enumerate(moments(book)):
            story = story_at(show, step)
            python, pseudocode = " ".join(lit(story.python)), " ".join(lit(story.pseudocode))
            if head is None:
                assert "for near" not in python or (name, tail) == ("dfs", book.goal)  # it returns
                assert "p[v]" not in pseudocode
                continue
            is_used = old is None or known[head] != old
            assert (story.title.startswith("Try the edge"), facts(story.title)) == (
                True,
                [tail, head],
            )
            assert python.startswith("for near")
            assert pseudocode.startswith("for each")
            assert not re.search(r"Take|Scan|Call|return|pop", python)
            assert ("parent[near]" in python, "p[v]" in pseudocode) == (is_used, is_used)
            if name == "dfs":
                assert (facts(story.text), "we go on" in story.text) == ([head], is_used)
            elif name == "bfs":
                assert facts(story.text) == [head, *[known[tail], 1] * is_used, known[head]]
            else:
                check_sum(book, story.text, (tail, head), old, known)
                is_closed = name in ("dijkstra", "greedy") and head not in waiting
                assert ("already" in story.text, " < " in pseudocode) == (is_closed, not is_closed)


def check_sum(book, text, edge, old, known):
    tail, head = edge
    weight = book.length_of(*edge)
    new, limit = known[tail] + weight, math.inf if old is None else old
    said = [known[tail], abs(weight), new, *([] if old is None else [old])]
    if book.name == "astar" and new < limit:
        factor = [book.weight] if book.weight != 1 else []
        said += [new, *factor, book.h[head], new + book.weight * book.h[head]]
    assert facts(text.rpartition("skipped.")[2])[: len(said)] == said
    assert ("which beats" if new < limit else "equals" if new == limit else "not beat") in text
    assert ("Yet" in text) == (new < limit and known[head] == old)


@every_search
def test_the_rows_join_up_into_those_by_node(name):
    networks = [book.network for book in books(name)]
    if name == "bellman-ford":
        networks.append(replace(SEVEN_TOWNS, edges=(*SEVEN_TOWNS.edges, Edge("B", "B", -1))))
    for network in networks:
        whole, split = (show_of(network, name, by_edge=each) for each in (False, True))
        rows, theirs = trace_of(split.run, 9999), trace_of(whole.run, 9999)
        assert so_far(rows, len(rows)) == theirs
        assert split.run.last - split.run.search_end == whole.run.last - whole.run.search_end
        for step in range(split.run.search_end + 1):
            split.run.seek(step)
            *done, partial = so_far(rows, step)
            assert (done, whole.run.place_of(split.run)) == (theirs[: len(done)], len(done))
            assert partial.written == theirs[len(done)].written[: len(partial.written)]


def test_the_band_and_the_table_as_a_class_sees_them():
    show = show_of(SEVEN_TOWNS, "astar", by_edge=True)
    told = [(story.title, story.text) for story in (story_at(show, n) for n in (5, 6, 7))]
    assert told == [
        (
            "Take B, at f = 12",
            "It has f = 2 + 10 = 12, and no waiting node has less. Next we try its edges.",
        ),
        ("Try the edge from B to A", "g = 2 + 2 = 4, which does not beat 0. Nothing changes."),
        ("Try the edge from B to D", "g = 2 + 3 = 5, which beats 8. So f = 5 + 7 = 12."),
    ]
    table = show.narrator.by_step(so_far(trace_of(show.run, 99), 7))
    assert [entry.text for entry in table.rows[-1]][4:6] == ["5+7=12 (B)", "∞"]


@pytest.mark.parametrize("by_edge", [False, True])
@pytest.mark.parametrize("name", [*BY_EDGES, "ida-star"])
def test_a_question_names_its_edge_and_is_not_yet_answered(name, by_edge):
    asked = 0
    for book in notebooks(name)[: effort(3, 16)]:
        show = show_of(book.network, name, weight=book.weight, by_edge=by_edge)
        run, question = show.run, show.question()
        while question:
            asked += 1
            run.seek(question.step)
            if question.choices:
                named = [fact for fact in facts(question.prompt) if isinstance(fact, str)]
                assert question.edge == tuple(named[:2])
                assert question.reveal == question.step + 1
            else:
                assert question.edge is None
                edge = run.edge_tried()
                assert name != "dfs" or not edge or book.nodes[edge[1]] not in question.valid
                taken = run.timeline.all_but(*OF_EDGES)
                assert name == "dfs" or question.step + 1 in taken
            run.seek(question.reveal)
            if question.choices and name != "ida-star":
                value = run.label(book.nodes.index(question.edge[1])) / run.unit
                assert facts(question.choices[question.right]) == [value]
            question = question.then or show.question()
    assert asked > 5


def test_the_quiz_shows_the_edge_only_while_it_asks(user):
    user.use(SEVEN_TOWNS)
    user.session.start_quiz()
    quiz, seen = user.session.quiz, []
    for _ in range(4):
        seen.append(user.work.view.asked)
        quiz.go_on(user.work)
        assert user.work.view.asked is None
        quiz.go_on(user.work)
    assert seen == [("A", "B"), None, ("B", "D"), None]
    assert user.work.view.asked
    user.session.end_quiz()
    assert user.work.view.asked is None


def test_the_command_keeps_the_place(user):
    user.use(SEVEN_TOWNS)
    user.settle()
    for step in (0, 3, 9):
        user.work.player.go_to(step)
        title = user.story.title
        BY_EDGE.run(user.session)
        assert (BY_EDGE.active(user.session), user.story.title) == (True, title)
        if step == 3:
            user.press("→", "→")
            assert user.story.title == "Try the edge from D to B"
        BY_EDGE.run(user.session)
        assert user.work.player.position == step
    for name in NETWORK_SEARCHES:
        user.work.restart(GraphOptions(SEARCHES[name]))
        assert BY_EDGE.enabled(user.session) == (name in BY_EDGES)
    user.work.restart(GraphOptions(rival=SEARCHES["bfs"]))
    assert not BY_EDGE.enabled(user.session)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("-o a.svg --algorithm dfs", ""),
        ("-o a.svg --algorithm wavefront", "a whole ring"),
        ("-o a.svg --algorithm ida-star", "already goes one edge"),
        ("-o a.svg --compare bfs", "keep pace"),
        ("-o a.py", "no picture"),
    ],
)
def test_the_flag_says_why_it_is_idle(cli, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    err = cli("export", ROOT / "assets/graphs/seven-towns.txt", "--by-edge", *words.split())[2]
    assert (cause in err, bool(err)) == (True, bool(cause))


@pytest.mark.parametrize("name", NETWORK_SEARCHES)
@pytest.mark.parametrize("directed", [False, True])
def test_french_has_arcs_in_a_directed_graph_and_its_nodes_are_masculine(name, directed):
    i18n.set_language("fr")
    show = show_of(replace(random_graph(6), directed=directed), name, by_edge=True)
    told = [show.narrator.caveat, show.narrator.work_done(2, show.run.task)]
    for step in range(show.run.last + 1):
        story = story_at(show, step)
        told += [story.title, story.text, *story.pseudocode.lines]
        told += [caption for _, caption in (*story.figures, *story.legend)]
        if step < 9 and (question := show.question()):
            told += [question.prompt, question.why]
    text = " ".join(told)
    assert not re.search(r"\barêtes?\b" if directed else r"\barcs?\b", text, re.IGNORECASE)
    assert not re.search(
        r"\b(cases?|voisines?|développées|numérotées|terminées)\b|[{|}]\w+\?", text
    )
