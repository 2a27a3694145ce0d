"""Every number that is said or drawn about a search on a map, against the oracle."""

import json
import math
import re
from dataclasses import replace
from itertools import pairwise

import pytest

import pathviz
from pathviz import i18n
from pathviz.core.algorithms import SEARCHES
from pathviz.core.heuristics import GRID_MEASURES, Guidance
from pathviz.core.setup import PathOptions, Setup
from pathviz.core.work import finish
from pathviz.formats.load import serialise
from pathviz.narration.comparison import all_searches
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.narration.maps import (
    DOWNHILL,
    FIXED_WAY,
    MAPS,
    every_search,
    map_for,
    moments,
    show_of,
    story_at,
    unit_of,
    work_of,
)
from tests.oracle import cells_along
from tests.reading import STAGE, lit, numbers, recorded, rounded, written
from tests.support import best, checked_cost, grid, open_map, suited

every_map = pytest.mark.parametrize("place", MAPS)
BY_COST = ("dijkstra", "astar", "greedy", "bellman-ford", "ida-star", "jump-point")


def expected_words(world, moment, zero):
    """The numbers of the title, those of the text, and a phrase of the English text."""
    facts, label = moment.facts, moment.labels.get(moment.cell)
    length = len(facts.get("path", ())) - 1
    match moment.what:
        case "call" | "last call":
            return moment.cell, [label + zero], "stops" if moment.what == "last call" else "depth"
        case "return":
            return moment.cell, [], "call ends"
        case "round":
            return [facts["round"]], [], "every move"
        case "scan":
            return [facts["round"], *moment.cell], [label, len(facts["fresh"])], "lower g"
        case "ring":
            k, phrase = facts["k"], "stop" if facts["last"] else "not"
            return [k + zero], [len(facts["ring"]), k - 1 + zero, k], phrase
        case "take" | "goal":
            fresh = [len(facts["fresh"])] if facts["fresh"] else []
            phrase = "stops" if moment.what == "goal" else "new label" if fresh else "nothing new"
            if "key" not in facts:
                return moment.cell, [label + zero, *fresh], phrase
            terms = [facts["g"][moment.cell], world.h(moment.cell)] * (facts["key"] == "f")
            return moment.cell, [*terms, label, *fresh], phrase
        case "jump":
            terms = [facts["g"][moment.cell], world.h(moment.cell), label]
            counts = list(filter(None, (cells_along(facts["lines"]), len(facts["fresh"]))))
            phrase = ("nothing to scan", "no new or cheaper", "a new label")[len(counts)]
            return moment.cell, terms + counts, phrase
        case "limit":
            is_first = facts["number"] == 1
            title = [facts["number"], *rounded(facts["limit"])]
            return title, [0] * is_first, "first limit" if is_first else "start again"
        case "enter" | "dead end" | "reach" | "cut":
            said = [facts["g"][moment.cell], world.h(moment.cell), label, facts["limit"]]
            if moment.what == "cut":
                return moment.cell, [*said, facts["least"]], "over the limit"
            phrases = {"enter": "We go on", "dead end": "turn back", "reach": "stops"}
            return moment.cell, said, phrases[moment.what]
        case "write":
            return [label + zero], [label + zero], "had no label"
        case "overwrite":
            return [facts["old"] + zero, label + zero], [], "shorter path"
        case "touch":
            return [], [label + zero], "we stop"
        case "deepen":
            return [facts["bound"]], [facts["bound"]], "start again"
        case "extend":
            return (
                [facts["bound"]],
                [facts["bound"] - 1, facts["kept"], facts["bound"]],
                "have kept",
            )
        case "exhausted":
            return [], [facts["arrivals"]], "Only now"
    return [moment.work], *{
        "try": ([length], "does not end"),
        "longer": ([length - 1], "one more move"),
        "best": ([length], "best so far"),
        "beaten": ([length, facts["bound"]], "does not beat"),
        "first": ([], "is a shortest"),
    }[moment.what]


def expected_figures(moment):
    facts = moment.facts
    if moment.what == "ring":
        return {"in this ring": len(facts["ring"]), "labelled": len(moment.labels)}
    if "limit" in facts:
        return {"tries": moment.work, "limit": round(facts["limit"], 2)}
    if "lines" in facts:
        return {"expanded": moment.work, "scanned": cells_along(facts["all lines"])}
    if "round" in facts:
        return {"edges tried": moment.work}
    if "stack" in facts:
        return {"expanded": moment.work, "on the stack": len(facts["stack"])}
    if "queue" in facts:
        return {"expanded": moment.work, "waiting": len(facts["queue"])}
    if "old" in facts:
        return {"writes": moment.work, "labelled": len(moment.labels)}
    bound = {"best so far" if "best" in facts else "limit": facts["bound"]}
    counts = {"tries": moment.work, "arrivals": facts["arrivals"]}
    return counts | (bound if facts["bound"] > 0 else {})


def ends_named(text):
    return "".join(re.findall(r"\b[AB]\b(?! (?:shorter|kept))", text))


def expected_ends(name, world, moment):
    a, b = "AB" if world.starts == [world.problem.start] else "BA"
    if moment.what == "ring":
        return (a, b)[moment.facts["wave"]] if name == "bidirectional" else a + b
    if moment.what == "limit":
        return a if moment.facts["number"] == 1 else b + a
    about_the_goal = (
        "goal",
        "reach",
        "last call",
        "deepen",
        "exhausted",
        "try",
        "best",
        "beaten",
        "first",
    )
    return b + b if moment.what == "touch" else b if moment.what in about_the_goal else ""


def shown_figures(story):
    return {caption: numbers(value)[0] for value, caption in story.figures if value != "–"}


@every_search
@every_map
@pytest.mark.parametrize(
    ("language", "from_goal", "zero"), [("en", 0, 0), ("en", 1, 1), ("pl", 0, 1), ("fr", 1, 0)]
)
def test_each_step_of_the_search_is_told_true(name, place, language, from_goal, zero):
    i18n.set_language(language)
    world, expected = moments(map_for(name, place), name, from_goal)
    show = show_of(map_for(name, place), name, bool(from_goal), zero)
    assert show.run.search_end == len(expected)
    for step, moment in enumerate(expected, 1):
        story = story_at(show, step)
        title, text, phrase = expected_words(world, moment, zero)
        if (language, moment.what) == ("fr", "overwrite"):
            title.reverse()  # it names the new label first
        assert (numbers(story.title), numbers(story.text)) == (list(title), rounded(*text))
        figures = {i18n.tr(caption): n for caption, n in expected_figures(moment).items()}
        assert (shown_figures(story), story.warning) == (figures, False)
        assert language != "en" or phrase in story.text
        if language == "en":
            assert ends_named(story.title + ". " + story.text) == expected_ends(name, world, moment)
        if moment.what == "ring":
            origin = "BA"[(world.starts == [world.problem.start]) != moment.facts["wave"]]
            assert re.search(r"\b[AB]\b", story.text)[0] == origin
        if "key" in moment.facts and moment.cell:
            is_exact = all(value == round(value, 2) for value in text[:3])
            assert ("≈" in story.text, "=" in story.text) == (not is_exact, is_exact)
            assert f" {moment.facts['key']} " in story.text


TRY, JUDGE = ["each next cell", "plus v"], ["to try a path", "> limit"]
LIT = {  # a phrase of each line, in the pseudocode and in the Python
    "wavefront": {"ring": (["ring ← the", "k ← k + 1"], ["k + 1", "yield Ring"])},
    "bidirectional": {"ring": (["grows by a ring"], ["grow(", "yield Ring"])},
    "wavefront-cells": {
        "take": (["take the oldest", "for each"], ["popleft", "yield Take"]),
        "relax": (["label(u) + 1", "joins"], ["label[node] + 1", "queue.append", "yield Relax"]),
    },
    "all-paths": {
        "try": (TRY, ["yield Try"]),
        "beaten": (["if it ends", "return", *TRY], ["yield Try", "yield Arrive"]),
        "best": (
            ["if it ends", "best ← path", "return", *TRY],
            ["yield Try", "yield Arrive", "yield Keep"],
        ),
        "exhausted": (["extend ["], ["yield Exhaust"]),
    },
    "growing-length": {
        "deepen": (["for limit", "extend ["], ["limit += 1", "yield Deepen"]),
        "try": (TRY, ["yield Try"]),
        "first": (["answer with it", *TRY], ["yield Try", "yield Arrive"]),
    },
    "ida-star": {
        "limit": (["while limit", "try ["], ["yield Deepen"]),
        "raised": (["least f cut off"], []),
        "cut": (JUDGE, ["if f > limit", "yield Cut"]),
        "enter": ([*JUDGE, "each neighbour", "plus v"], ["if f > limit", "yield Enter"]),
        "dead end": ([*JUDGE, "each neighbour", "plus v"], ["yield Enter"]),
        "reach": ([*JUDGE, "answer with"], ["yield Enter", "return path"]),
    },
}
LIT["bfs"] = {
    "take": LIT["wavefront-cells"]["take"],
    "relax": LIT["wavefront-cells"]["relax"],
    "goal": (["take the oldest", "follow p"], ["yield Take", "return way_back"]),
}
LIT["dfs"] = {
    "call": (["to visit", "mark u"], ["visited[node] = True", "yield Call"]),
    "last call": (["to visit", "mark u", "follow p"], ["yield Call", "return way_back"]),
    "return": (["return"], ["yield Return"]),
}
LIT["bellman-ford"] = {
    "round": (["n rounds"], ["yield Round"]),
    "scan": (["each edge", "if g[u]"], ["yield Scan"]),
    "relax": (["g[v] ←"], ["yield Relax"]),
}
WRITE = ["no label, or", "label(u) + 1", "on the stack"], ["pending.append", "yield Write"]
LIT["stack"] = LIT["stack-early"] = {
    "write": WRITE,
    "overwrite": WRITE,
    "touch": ([*WRITE[0], "follow p"], [*WRITE[1], "return way_back"]),
}
LIT["recursion"] = dict.fromkeys(
    ("write", "overwrite"), (WRITE[0][:2], ["lowered.append", "yield Write"])
)
LIT["extending-paths"] = {
    "extend": (["while kept"], ["yield Deepen"]),
    "longer": (["plus one move"], ["paths.append", "yield Try"]),
    "first": (["answer with it", "plus one move"], ["yield Try", "yield Arrive"]),
}
LIT["dijkstra"] = LIT["astar"] = LIT["greedy"] = {
    "take": (["take the one", "for each", "if g[u] + w"], ["heappop", "yield Take"]),
    "relax": (["g[v] ←", "p[v] ← u"], ["parent[near] = g", "yield Relax"]),
    "goal": (["take the one", "follow p"], ["heappop", "yield Take", "return way_back"]),
}
LIT["jump-point"] = {
    "jump": (["take the one", "scan from", "each jump", "if g[u] + w"], ["yield Take", "scan("]),
    "relax": (["g[v] ←", "p[v] ← u"], ["parent[far] = g", "yield Relax"]),
    "goal": (["take the one", "follow p"], ["yield Take", "return cell_by_cell"]),
}


@every_search
@every_map
def test_the_lines_lit_are_those_that_the_step_ran(name, place):
    show = show_of(map_for(name, place), name)
    world, expected = moments(map_for(name, place), name)
    taken = set()  # by a search that never looks at those again
    for step, moment in enumerate(expected, 1):
        i18n.set_language("en")
        story = story_at(show, step)
        phrases, snippets = LIT[name][moment.what]
        if name in ("dijkstra", "greedy"):
            taken.add(moment.cell)
        if moment.what in ("take", "jump") and not moment.facts.get(
            "found", set(world.near(moment.cell)) - taken
        ):
            phrases = [phrase for phrase in phrases if phrase != "if g[u] + w"]
        if moment.facts.get("fresh") or moment.facts.get("number", 0) > 1:
            more = LIT[name]["relax" if "fresh" in moment.facts else "raised"]
            phrases, snippets = phrases + more[0], snippets + more[1]
        assert all(part in line for part, line in zip(phrases, lit(story.pseudocode), strict=True))
        python = lit(story.python)
        assert all(any(part in line for line in python) for part in snippets)
        exits = [line for line in python if line.startswith(("yield", "return"))]
        exits = [line for line in exits if line != "return found"]  # a call passes it on
        assert len(exits) == sum(part.startswith(("yield", "return")) for part in snippets)
        for language in i18n.LANGUAGES.keys() - {"en"}:
            i18n.set_language(language)
            assert story_at(show, step).pseudocode.lit == story.pseudocode.lit


@every_search
def test_the_opening_and_the_endings_light_their_own_lines(name):
    found, walled = show_of(map_for(name, "plain"), name), show_of(map_for(name, "walled"), name)
    opening = story_at(found, 0)
    assert (opening.pseudocode.lit, min(opening.python.lit)) == (
        {
            {"dfs": 7, "recursion": 5, "all-paths": 6, "growing-length": 5, "ida-star": 5}.get(
                name, 0
            )
        },
        1,
    )
    assert not any(re.search("yield (?!Begin)", line) for line in lit(opening.python))
    traced = story_at(found, found.run.search_end + 1)
    (line,) = lit(traced.pseudocode)
    assert re.search("walk from|answer with|follow p|join the", line)
    assert re.match("return (?!None)", lit(traced.python)[-1])
    stopped = story_at(walled, walled.recording.last)
    assert lit(stopped.pseudocode)[-1].endswith("no path")
    assert lit(stopped.python)[-1].startswith(("return None", "return way_to"))
    assert (stopped.title, stopped.warning) == ("No path", True)
    assert ("ring is empty" in stopped.text) == (name in ("wavefront", "bidirectional"))


@pytest.mark.parametrize(("name", "labelled"), [("wavefront", 4), ("bidirectional", 6)])
def test_an_empty_ring_has_no_cells(name, labelled):
    show = show_of(map_for(name, "walled"), name)
    figures = shown_figures(story_at(show, show.recording.last))
    assert figures == {"in this ring": 0, "labelled": labelled}


@every_search
@every_map
@pytest.mark.parametrize(("language", "zero"), [("en", 1), ("pl", 0)])
def test_each_cell_shows_its_number(name, place, language, zero):
    i18n.set_language(language)
    world, expected = moments(map_for(name, place), name)
    show = show_of(map_for(name, place), name, zero=zero)
    (frame,) = show.frames(STAGE, 1, View())
    for step, moment in list(enumerate(expected, 1))[:: 1 + len(expected) // 6]:
        show.recording.seek(step)
        seen = {"": {}, "g": {}, "h": {}}
        chips = []
        for words, pixel in written(show):
            if match := re.fullmatch(r"(?:([gh]) ?)?([\d.,]+)", words):
                seen[match[1] or ""][frame.cell_at(pixel)] = numbers(match[2])[0]
            elif words.startswith("("):
                chips.append(numbers(words))
        shift = 0 if {"key", "round"} & set(moment.facts) else zero
        assert seen[""] == {cell: round(k + shift, 1) for cell, k in moment.labels.items()}
        inner = set(moment.labels) - set(world.problem.landmarks)
        detailed = inner if moment.facts.get("key") in ("f", "h") else set()
        assert seen["g"] == {cell: round(moment.facts["g"][cell], 1) for cell in detailed}
        assert seen["h"] == {cell: round(world.h(cell), 1) for cell in detailed}
        queue = [rounded(*c, moment.labels[c] + shift) for c in moment.facts.get("queue", [])]
        queue += [list(cell) for cell in moment.facts.get("stack", [])[::-1]]
        if name in ("stack", "recursion", "stack-early"):  # test_stacks.py has their oracle
            queue = list(map(numbers, show.narrator.chips().items))
        assert (chips, bool(chips)) == (queue[: len(chips)], bool(queue))


@every_search
@every_map
def test_pointing_at_a_cell_gives_its_numbers_and_its_route(name, place):
    world, expected = moments(map_for(name, place), name)
    show, moment = show_of(map_for(name, place), name, zero=1), expected[-1]
    show.recording.seek(len(expected))
    board, key = show.run.task.board, moment.facts.get("key")
    for cell, label in moment.labels.items():
        route = board.cells(show.run.route_from(board.index(cell), 99))
        assert route[-1] in world.starts + world.goals * (name == "bidirectional")
        weight = math.dist if name == "jump-point" else world.weight
        cost = sum(weight(*move) for move in pairwise(route[::-1]))
        if name == "bellman-ford":
            assert (numbers(show.describe(cell)), cost) == (rounded(label), pytest.approx(label))
        elif key:
            g, h = moment.facts["g"][cell], world.h(cell)
            told = {"g": [g], "h": [g, h], "f": [g, h, g + h]}[key]
            assert (numbers(show.describe(cell)), cost) == (rounded(*told), pytest.approx(g))
        else:
            is_distance = moment.what in ("ring", "take", "goal")
            told = [label + (not is_distance)]
            if name == "bidirectional":  # where they meet, both waves' labels are given
                waves = [dict.fromkeys(ends, 0) for ends in (world.starts, world.goals)]
                for each in expected:
                    waves[each.facts["wave"]] |= dict.fromkeys(each.facts["ring"], each.facts["k"])
                told = [wave[cell] for wave in waves if cell in wave]
            assert numbers(show.describe(cell)) == told
            assert len(route) - 1 == label or name == "stack-early"
    assert show.describe((2, 0)) == "" or map_for(name, place).is_free((2, 0))


@every_search
@pytest.mark.parametrize("place", [place for place in MAPS if place != "walled"])
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_way_back_and_the_verdict(name, place, language):
    i18n.set_language(language)
    problem, show = map_for(name, place), show_of(map_for(name, place), name, zero=1)
    path, end = pathviz.solve(problem, name).path, show.run.search_end
    length, cost, cheapest = len(path) - 1, checked_cost(problem, path), best(problem, "cost")
    backwards = path if FIXED_WAY.get(name) else path[::-1]
    for walked in range(1, length + 1):
        story, left = story_at(show, end + walked), length - walked
        assert tuple(show.run.task.board.cells(show.run.way_back())) == backwards[: walked + 1]
        origin = "B" if FIXED_WAY.get(name) else "A"
        assert language != "en" or ends_named(story.text) == (origin if left else "AB")
        if not left:
            assert numbers(story.text) == rounded(
                length, *[2] * ("√2" in story.text), *[cost] * (cost != length)
            )
        elif name in DOWNHILL:
            assert (numbers(story.title), numbers(story.text)) == ([left + 1], [left + 2, left + 1])
        else:
            assert numbers(story.title) == numbers(story.text) == [left]
    if "paths" not in name and name != "growing-length":
        result = cost if name in BY_COST else length
        assert numbers(story.figures[-1][0]) == rounded(result)
    assert show.recording.last == end + length + (cost > cheapest + 1e-9)
    if cost > cheapest + 1e-9:
        verdict = story_at(show, show.recording.last)
        shown, least = rounded(cost, cheapest)
        assert numbers(verdict.text)[:3] == rounded(shown, shown - least, least)
        better = show.run.task.board.cells(show.run.better_path())
        travelled = better if FIXED_WAY.get(name) else better[::-1]
        assert checked_cost(problem, travelled) == pytest.approx(cheapest)
        assert verdict.warning


@pytest.mark.parametrize(
    ("rows", "moves", "name", "title", "why"),
    [
        ("A9B/...", 4, "wavefront", "Not the cheapest", "ignores terrain."),
        ("A9B/.9./...", 8, "wavefront", "Not the cheapest", "ignores terrain and a diagonal’s √2."),
        ("A9B/...", 4, "greedy", "Not the cheapest", "what the way has cost."),
        ("B9A", 4, "stack-early", "Path found", "costs 10."),
        (".../A9B", 4, "stack-early", "Not the cheapest", "ignores terrain."),
        (
            "........./.#..A..#./.#.....#./....B..../.........",
            4,
            "stack-early",
            "Too long!",
            "its least.",
        ),
    ],
)
def test_the_reason_given_is_the_one_that_applies(rows, moves, name, title, why):
    show = show_of(replace(grid(rows), moves=moves), name)
    story = story_at(show, show.recording.last)
    assert (story.title, story.text.endswith(why)) == (title, True)
    assert moves == 8 or "√2" not in story.text


def test_a_diagonal_is_blamed_only_where_there_is_no_terrain():
    problem = replace(grid("......./.A#.#B./......./......."), moves=8)
    stories = []
    for x in range(7):
        show = show_of(replace(problem, goals=((x, 3),), start=(0, 0)), "stack")
        stories.append(story_at(show, show.recording.last))
    blamed = [story.text for story in stories if story.warning]
    assert blamed
    assert all(text.endswith("a diagonal is 1, not √2.") for text in blamed)


@every_search
@pytest.mark.parametrize("zero", [0, 1])
def test_the_opening_names_the_right_end_and_number(name, zero):
    story = story_at(show_of(map_for(name, "plain"), name, from_goal=True, zero=zero), 0)
    first = re.search(
        r"\b[AB]\b",
        (story.text + " ".join(lit(story.pseudocode) + story.pseudocode.lines[6:]))
        .replace("A counter", "")
        .replace("A*", ""),
    )[0]
    assert first == (
        "A" if name in ("greedy", "stack-early", "bidirectional", "jump-point") else "B"
    )
    said = {"wavefront": [zero], "wavefront-cells": [zero], "bfs": [zero], "bellman-ford": [0]}.get(
        name, []
    )
    has_budget = name in ("all-paths", "growing-length", "stack", "recursion", "ida-star")
    said = [3000] if name == "extending-paths" else said
    assert numbers(story.text.replace(",", "")) == ([500_000] if has_budget else said)
    counts = shown_figures(story)
    assert all(
        n == (c in ("in this ring", "labelled", "waiting")) * (1 + (name == "bidirectional"))
        for c, n in counts.items()
    )


RINGS = {"current": "current ring", "labelled": "labelled"}
QUEUED = {"waiting": "waiting", "labelled": "expanded"}
TRIED = {"tried": "path being tried"}
LEGENDS = {
    "wavefront": RINGS,
    "bidirectional": RINGS | {"far": "wavefront from B"},
    "all-paths": TRIED | {"better": "best so far"},
    "growing-length": TRIED,
    "extending-paths": TRIED,
    "ida-star": TRIED | {"current": "tried now", "waiting": "on the path"},
    "jump-point": QUEUED | {"tried": "scanned now", "swept": "scanned before"},
    "dfs": {"tried": "on the stack", "labelled": "finished"},
    "bellman-ford": {"labelled": "labelled"},
    **dict.fromkeys(("wavefront-cells", "bfs", "dijkstra", "astar", "greedy"), QUEUED),
    **dict.fromkeys(
        ("stack", "recursion", "stack-early"),
        TRIED | {"labelled": "labelled", "rewritten": "overwritten"},
    ),
}


@every_search
def test_the_legend_names_what_is_on_show(name):
    problem = suited(grid("A9B/..."), name)
    show, usual = show_of(problem, name), LEGENDS[name] | {"wall": "wall", "path": "path"}
    assert dict(story_at(show, 1).legend) == usual
    is_dear = checked_cost(problem, pathviz.solve(problem, name).path) > best(problem, "cost")
    better = {"better": "better path"} if is_dear else {}
    assert dict(story_at(show, show.recording.last).legend) == usual | better


@every_search
@pytest.mark.parametrize("place", ["random", "diagonal", "walled"])
def test_the_json_has_the_same_numbers(cli, tmp_path, name, place):
    problem, moment = map_for(name, place), moments(map_for(name, place), name)[1][-1]
    (tmp_path / "m.txt").write_text(serialise(problem))
    status, out, _ = cli("solve", tmp_path / "m.txt", "--algorithm", name, "--json", "--distances")
    answer, least = json.loads(out), best(problem, "cost")
    path = list(map(tuple, answer["path"]))
    assert (answer["height"], answer["width"]) == problem.terrain.shape
    assert (status, answer["found"], answer["over_budget"]) == (least is None, bool(least), False)
    if least:
        told = [answer[key] for key in ("length", "cost", "cheapest_cost", "expanded")]
        assert told == pytest.approx(
            [len(path) - 1, checked_cost(problem, path), least, moment.work]
        )
    assert answer.get("arrivals") == (moment.facts["arrivals"] if name == "all-paths" else None)
    if "bound" not in moment.facts:  # brute force keeps no table
        rows = enumerate(answer["distances"])
        labels = {(x, y): k for y, row in rows for x, k in enumerate(row) if k is not None}
        assert labels == pytest.approx(moment.facts.get("g", moment.labels))


def test_a_spent_budget_is_named():
    search = replace(SEARCHES["all-paths"], budget=50)
    show = recorded(make_show(open_map(5), Setup(path=PathOptions(search))))
    story = story_at(show, show.recording.last)
    assert (story.title, numbers(story.text), story.pseudocode.lit) == (
        "Out of budget",
        [50],
        set(),
    )
    assert (show.recording.last, shown_figures(story)["tries"]) == (51, 50)


@every_search
def test_a_race_counts_each_sides_work_in_its_own_unit(name):
    problem, unit = map_for(name, "plain"), unit_of(name)
    show = show_of(problem, name, rival="astar")
    running = story_at(show, 2)
    assert (running.title, unit.split()[-1] in running.text) == ("Work: 2", True)
    assert numbers(running.text) == [1] * (1 + (unit != "cells expanded"))
    assert ("same work" in running.text) == (unit == "cells expanded")
    story = story_at(show, show.recording.last)
    assert story.title == "Both have finished"
    first, second = story.text.split("\n\n")
    assert second == f"A*: found a path; {work_of(problem, 'astar')} cells expanded."
    assert f"{work_of(problem, name)} {unit}" in first or "more than" in first
    figures = " ".join(words for words, _ in written(show) if re.search(r"[a-z] \d", words))
    named = re.findall(r"([a-z][a-z ]+) ([\d.]+)", figures)
    cut = next(n for n, (caption, _) in enumerate(named, 1) if caption == "path cost")
    order = {"path length": 2, "path cost": 3}  # those that have no room stand beside the name
    scores = [
        [float(value) for _, value in sorted(side, key=lambda each: order.get(each[0], 0))]
        for side in (named[:cut], named[cut:])
    ]
    lengths = [pathviz.solve(problem, each).length for each in (name, "astar")]
    works = [work_of(problem, each) for each in (name, "astar")]
    costs = rounded(*(pathviz.solve(problem, each).cost for each in (name, "astar")))
    expected = [list(score) for score in zip(works, lengths, costs, strict=True)]
    if lines := moments(problem, name)[1][-1].facts.get("all lines"):
        expected[0].insert(1, cells_along(lines))
    assert scores == expected


@every_search
@pytest.mark.parametrize("place", ["mud", "diagonal", "walled"])
def test_solve_prints_the_same_numbers(cli, tmp_path, name, place):
    problem = map_for(name, place)
    (tmp_path / "m.txt").write_text(serialise(problem))
    table, summary = cli("solve", tmp_path / "m.txt", "--algorithm", name)[1].split("\n\n")
    moment, solution = moments(problem, name)[1][-1], pathviz.solve(problem, name)
    labels = moment.facts.get("g", moment.labels)
    for y, row in enumerate(table.splitlines()):
        for x, sign in enumerate(re.findall(r"\[.*?\]|[^\s\[]+", row)):
            assert sign.startswith("[") == ((x, y) in solution.path)
            if (x, y) not in problem.landmarks:
                assert numbers(sign) == ([round(labels[x, y], 1)] if (x, y) in labels else [])
    said = []
    if solution.found:
        cost, least = rounded(checked_cost(problem, solution.path), best(problem, "cost"))
        said = [solution.length, *([cost, cost - least, least] if cost > least else [cost])]
        said = said[:1] if said == [solution.length] * 2 else said
    arrivals = [moment.facts["arrivals"]] if moment.facts.get("arrivals", 0) > 1 else []
    assert numbers(summary)[:-1] == rounded(*said, *arrivals)
    assert not solution.found or numbers(summary)[-1] == moment.work


def test_a_path_too_long_is_measured_against_the_shortest():
    problem = grid("........./.#..A..#./.#.....#./....B..../.........")
    show, length = show_of(problem, "stack-early"), pathviz.solve(problem, "stack-early").length
    assert numbers(story_at(show, show.recording.last).text) == [length, length - 2, 2]


@pytest.mark.parametrize(("goal", "title"), [((0, 0), "Already there"), ((1, 0), "Path found")])
def test_only_a_path_of_no_moves_is_already_there(goal, title):
    show = show_of(replace(open_map(2), goals=(goal,)), "wavefront")
    assert story_at(show, show.recording.last).title == title


def test_the_summary_and_the_table_name_a_spent_budget_and_two_arrivals(cli, tmp_path, monkeypatch):
    (tmp_path / "m.txt").write_text("A.\n.B")
    assert "reached B: 2." in cli("solve", tmp_path / "m.txt", "--algorithm", "all-paths")[1]
    monkeypatch.setitem(SEARCHES, "all-paths", replace(SEARCHES["all-paths"], budget=2))
    assert "budget is spent" in cli("solve", tmp_path / "m.txt", "--algorithm", "all-paths")[1]
    shares = list(all_searches(MAPS["plain"], Setup(), []))
    assert (shares == sorted(shares), 0.9 < shares[-1] < 1) == (True, True)
    assert finish(all_searches(MAPS["plain"], Setup(), []))[2][-1] == "Out of budget"


def estimate(measure, dx, dy):
    return {
        "manhattan": dx + dy,
        "octile": abs(dx - dy) + min(dx, dy) * math.sqrt(2),
        "euclidean": math.hypot(dx, dy),
        "chebyshev": max(dx, dy),
        "zero": 0,
    }[measure.value]


@pytest.mark.parametrize("measure", GRID_MEASURES)
@pytest.mark.parametrize("weight", [0.5, 3])
def test_a_chosen_h_and_its_weight_are_in_every_sum(measure, weight):
    problem = grid("A.3./.#../...B")
    options = PathOptions(SEARCHES["astar"], guidance=Guidance(measure, weight))
    show = recorded(make_show(problem, Setup(path=options)))
    assert numbers(story_at(show, 0).text) == [weight]
    taken = []
    while not taken or taken[-1] != problem.goals[0]:
        story = story_at(show, len(taken) + 1)
        x, y = cell = tuple(map(int, numbers(story.title)))
        g, h = numbers(story.text)[0], estimate(measure, 3 - x, 2 - y)
        assert g >= best(replace(problem, goals=(cell,)), "cost")
        assert numbers(story.text)[:4] == rounded(g, weight, h, g + weight * h)
        assert numbers(show.describe(cell)) == rounded(g, h, g + weight * h)
        taken.append(cell)
