"""Every question of Predict about a search: when it comes, what is right, and why."""

import re
from itertools import pairwise

import pytest

import pathviz
from pathviz import i18n
from pathviz.core.algorithms import SEARCHES
from pathviz.render.view import View
from tests.narration import graphs, maps
from tests.narration.graphs import every_graph_search, facts, notebooks
from tests.narration.maps import BRUTE_FORCE, DOWNHILL, FIXED_WAY, MAPS, moments
from tests.reading import numbers, rounded
from tests.support import random_map, suited

every_language = pytest.mark.parametrize("language", i18n.LANGUAGES)


def asked_at(show, place):
    show.recording.seek(place)
    return show.question()


def about_rings(name, world, steps, zero):
    """For each step that is asked about: the valid cells, and the numbers of prompt and reason."""
    rings = [moment.facts["ring"] for moment in steps]
    if not steps or not steps[-1].facts["last"]:
        rings.append(set())
    for step, ring in enumerate(rings, 1):
        k = zero + ((step + 1) // 2 if name == "bidirectional" else step)
        yield step, (ring, [k], [k, k - 1])


def about_takes(name, world, steps, zero):
    for step, moment in enumerate(steps, 1):
        before = steps[step - 2] if step > 1 else moment
        waiting = before.facts["queue"] if step > 1 else world.starts
        least = before.labels[moment.cell]
        tied = {cell for cell in waiting if abs(before.labels[cell] - least) < 1e-6}
        yield step, (tied, [], rounded(least if "key" in moment.facts else least + zero))


def about_calls(name, world, steps, zero):
    for step, moment in enumerate(steps[1:], 2):
        if moment.what != "return":
            yield step, ({moment.cell}, [], [])


def about_nothing(name, world, steps, zero):
    return ()


ON_A_MAP = {
    **dict.fromkeys(("wavefront", "bidirectional"), about_rings),
    **dict.fromkeys(("wavefront-cells", "bfs", "dijkstra", "astar", "greedy"), about_takes),
    "jump-point": about_takes,
    "dfs": about_calls,
    **dict.fromkeys((*BRUTE_FORCE, "bellman-ford"), about_nothing),
    **dict.fromkeys(("stack", "recursion", "stack-early"), about_nothing),
}


def about_the_way_back(name, world, steps, zero):
    path = pathviz.solve(world.problem, name).path if name in DOWNHILL else ()
    for step, cell in enumerate((path if FIXED_WAY.get(name) else path[::-1])[:-1], len(steps) + 1):
        labels, k = steps[-1].labels, steps[-1].labels[cell]
        lower = {near for near in world.near(cell) if labels.get(near) == k - 1}
        yield step, (lower, [k + zero], [k + zero - 1])


@pytest.mark.parametrize("name", [name for name in SEARCHES if name != "ida-star"])
@pytest.mark.parametrize(("language", "zero"), [("en", 1), ("pl", 0), ("fr", 1)])
def test_each_question_on_a_map_has_the_oracles_answer(name, language, zero):
    i18n.set_language(language)
    larger = [] if name in BRUTE_FORCE else [random_map(seed, 6, 5) for seed in range(6)]
    for problem in (suited(each, name) for each in [*MAPS.values(), *larger]):
        (world, steps), show = moments(problem, name), maps.show_of(problem, name, zero=zero)
        expected = dict(ON_A_MAP[name](name, world, steps, zero))
        expected |= about_the_way_back(name, world, steps, zero)
        for place in range(show.recording.last + 1):
            question = asked_at(show, place)
            step = min((step for step in expected if step > place), default=None)
            if step is None:
                assert question is None
                continue
            assert (question.step, question.reveal, question.then) == (step - 1, step, None)
            assert (question.valid, numbers(question.prompt), numbers(question.why)) == expected[
                step
            ]
            is_a_ring = len(expected[step][2]) == 2
            assert (question.wants_all, question.choices) == (is_a_ring, ())
            if is_a_ring:
                origin = "B" if name == "bidirectional" and step % 2 == 0 else "A"
                assert re.findall(r"\b[AB]\b", question.prompt) == [origin]


def ring_to_mark(book, before, page):
    ring = {node for node, _, _ in page.written}
    return ring, [page.k, page.origin], [page.k - 1]


def oldest(book, before, page):
    return ({page.node}, [], [page.node]) if before.node else None


def least_or_tied(book, before, page):
    if not before.node:
        return None
    least = min(book.key(before, node) for node in before.waiting)
    tied = {node for node in before.waiting if book.key(before, node) == least}
    return tied, [], [page.node, book.weight, least] if book.weight != 1 else [page.node, least]


def next_call(book, before, page):
    return ({page.node}, [], [page.waiting[-2]]) if page.what == "call" and before.node else None


ON_A_GRAPH = {  # the nodes to point at, and whether a new value is asked for too
    "wavefront": (ring_to_mark, False),
    "bidirectional": (ring_to_mark, False),
    "bfs": (oldest, False),
    "dfs": (next_call, False),
    "dijkstra": (least_or_tied, True),
    "astar": (least_or_tied, True),
    "greedy": (least_or_tied, True),
    "bellman-ford": (lambda book, before, page: None, True),
}


def check_value_question(question, book, step):
    page = book.pages[step]
    via, node = facts(question.prompt)
    g, weight = page.value(via), book.length_of(via, node)
    lowered = [near for near, old, _ in page.written if old is not None]
    assert (via, question.step, question.reveal) == (page.node, step - 1, step)
    assert node in (lowered or [near for near, _, _ in page.written])
    assert ("g" if book.name in ("astar", "greedy") else "d") + f"[{node}]" in question.prompt
    choices = [value for choice in question.choices for value in numbers(choice)]
    assert (len(set(choices)), choices) == (3, sorted(choices))
    assert choices[question.right] == g + weight == page.value(node)
    assert facts(question.why) == [via, node, g, abs(weight), g + weight]


@every_graph_search
@every_language
def test_each_question_on_a_graph_has_the_oracles_answer(name, language):
    i18n.set_language(language)
    for book in (book for book in notebooks(name) if book.name != "ida-star"):
        (pointing, asks_values), expected = ON_A_GRAPH[book.name], {}
        for step, (before, page) in enumerate(pairwise(book.pages), 1):
            nodes, has_value = pointing(book, before, page), asks_values and bool(page.written)
            if nodes or has_value:
                expected[step] = nodes, has_value
        show = graphs.show_of(book.network, name, weight=book.weight)
        for place in range(show.recording.last + 1):
            question = asked_at(show, place)
            step = min((step for step in expected if step > place), default=None)
            nodes, has_value = expected.get(step, (None, False))
            if nodes:
                assert (question.valid, facts(question.prompt), facts(question.why)) == nodes
                assert (question.wants_all, question.choices) == (pointing is ring_to_mark, ())
                # The step is not shown while its second question is still to come.
                assert (question.step, question.reveal) == (
                    step - 1,
                    step - 1 if has_value else step,
                )
                question = question.then
            if has_value:
                check_value_question(question, book, step)
            else:
                assert question is None


@pytest.mark.parametrize("name", ["wavefront", "bfs", "dijkstra", "stack"])
def test_a_choice_of_answers_is_spoken_of_only_where_there_is_one(name):
    show, seen = maps.show_of(maps.map_for(name, "plain"), name), set()
    for step in range(show.recording.last):
        show.recording.seek(step)
        if (question := show.question()) and not question.wants_all:
            seen.add(is_tied := len(question.valid) > 1)
            assert ("Any" in question.why) == is_tied
    assert False in seen


@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy"])
def test_the_graphs_hold_ties_and_values_that_fall(name):
    steps = [(book, *pair) for book in notebooks(name) for pair in pairwise(book.pages[1:])]
    assert any(len(least_or_tied(*step)[0]) > 1 for step in steps)
    assert any(old is not None for _, _, page in steps for _, old, _ in page.written)


def check_cut_questions(show, expected, read):
    """Each step that is asked about has the facts of its prompt, and whether it is cut off."""
    for place in range(show.recording.last + 1):
        question = asked_at(show, place)
        step = min((step for step in expected if step > place), default=None)
        assert (question is None) == (step is None)
        if question:
            said, is_cut = expected[step]
            assert (question.step, question.reveal, read(question.prompt)) == (step - 1, step, said)
            answer = i18n.tr("It is cut off" if is_cut else "It is within the limit")
            assert (question.choices[question.right], len(question.choices)) == (answer, 2)
            show.recording.seek(step)
            assert show.story(View()).text.startswith(question.why)


@every_language
def test_ida_star_asks_whether_each_path_is_cut_off(language):
    i18n.set_language(language)
    for problem in MAPS.values():
        (world, steps), expected = moments(problem, "ida-star"), {}
        for step, moment in enumerate(steps, 1):
            if moment.cell and len(g := moment.facts["g"]) > 1:
                before, cell = list(g)[-2:]
                said = rounded(moment.facts["limit"], *before, *cell, g[cell], world.h(cell))
                expected[step] = said, moment.what == "cut"
        check_cut_questions(maps.show_of(problem, "ida-star"), expected, numbers)
    for book in (book for book in notebooks("ida-star") if book.goal):
        expected = {
            step: ([p.limit, *p.waiting[-2:], p.value(p.node), book.h[p.node]], p.what == "cut")
            for step, p in enumerate(book.pages)
            if len(p.waiting) > 1
        }
        show = graphs.show_of(book.network, "ida-star", weight=book.weight)
        check_cut_questions(show, expected, facts)
