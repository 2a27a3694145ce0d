"""What the bundled lessons say of a map or of a whole run, worked out afresh.

What they say of the picture on show is in `test_lesson_clicks.py`.
"""

import math
import re
from itertools import pairwise
from statistics import median

import networkx as nx
import pytest

import pathviz
from pathviz.core.explore.events import Circling, Complete, Reached, Surprise
from pathviz.core.flaws import Inconsistent, TooHigh, flaws_of
from pathviz.core.tour.annealing import chance
from pathviz.render.view import View
from tests.effort import effort
from tests.lessons import LESSONS, labels_of, played, scene
from tests.networks import as_networkx, best_first
from tests.support import best, checked_cost, graph, open_map


def stories(chosen):
    show = played(chosen)
    for step in range(show.recording.last + 1):
        show.recording.seek(step)
        yield show.story(View())


def solution(chosen, name=None):
    options = chosen.setup.searching
    measure, name = options.guidance.measure, name or options.search.name
    how = {"heuristic": measure and measure.value, "weight": options.guidance.weight}
    if isinstance(chosen.content, pathviz.Network):
        return pathviz.solve_graph(chosen.content, name, **how)
    return pathviz.solve(chosen.content, name, from_goal=options.from_goal, **how)


def ends(problem):
    return graph(problem), problem.start, problem.goals[0]


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.title["en"])
def test_each_language_gives_the_same_numbers(lesson):
    for each in lesson.scenes:
        for words in filter(None, (each.caption, each.question, each.answer)):
            english, *others = (
                set(re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d{3})", "", words[code])))
                for code in ("en", "pl", "fr")
            )
            assert all(other ^ english <= set("125") for other in others)  # small ones may be words


def test_rings_and_the_way_back():
    worked = scene("1.1", "Seven.").content
    assert best(worked) == 7
    distances = nx.shortest_path_length(graph(worked), worked.start)
    labels = {
        cell: k for k, ring in enumerate(pathviz.rings(scene("1.2").content)) for cell in ring
    }
    assert labels.items() <= distances.items()
    assert scene("1.3", "bottom right cell") and set(distances) - set(labels) == {(4, 4)}
    assert best(scene("1.4", "7 moves away").content) == 7
    field = scene("1.5", "diamonds", "15 shortest paths", "6 moves").content
    assert [len(path) - 1 for path in nx.all_shortest_paths(*ends(field))] == [6] * 15
    assert all(
        abs(x - 1) + abs(y - 1) == k for k, ring in enumerate(pathviz.rings(field)) for x, y in ring
    )
    assert scene("1.6", "start from B").setup.path.from_goal
    assert "ring is empty" in played(scene("1.7", "comes out empty")).story(View()).text
    walled = scene("1.7", "the 9 inside").content
    moves = graph(walled)
    inside = set(moves) - nx.descendants(moves, walled.start) - {walled.start}
    assert inside == {(x, y) for x in (9, 10, 11) for y in (2, 3, 4)}


def test_a_diagonal_counts_as_one_move_all_through_its_scene():
    king = scene("1.8", "counts as one move", "Squares")
    assert all(
        max(abs(x - 3), abs(y - 3)) == k
        for k, ring in enumerate(pathviz.rings(king.content))
        for x, y in ring
    )
    assert king.steps[-1] == "way-back"
    assert not any("cost" in story.text for story in stories(king))


@pytest.mark.parametrize(("place", "count"), [("2.1", 12), ("2.2", 184), ("2.3", 8512)])
def test_the_numbers_of_paths(place, count):
    chosen = scene(place, f"{count:,}.")
    assert sum(1 for _ in nx.all_simple_paths(*ends(chosen.content))) == count
    assert played(chosen).run.outcome.arrivals == count


def test_the_best_path_comes_early_and_the_count_explodes():
    assert scene("2.2", "fifteen times") and round(184 / 12) == 15
    show = played(scene("2.3", "found early", "over a million", "over 500 million"), 100)
    assert len(show.run.best_so_far(99)) - 1 == best(open_map(5))
    race = scene("2.4", "63 steps", "half a million")
    assert (solution(race, "wavefront").expanded, solution(race).over_budget) == (63, True)


def test_kept_paths_become_rings():
    assert solution(scene("2.5", "first path that arrives")).length == 7
    chosen = scene("2.6", "17 paths of length 5", "length 3 has already reached")
    moves, start, _ = ends(chosen.content)
    paths = [path for path in nx.all_simple_paths(moves, start, list(moves), 5) if len(path) == 6]
    assert (len(paths), "kept: 17." in played(chosen, chosen.steps[2]).story(View()).text) == (
        17,
        True,
    )
    assert (
        len(list(pathviz.rings(scene("2.7", "just 2 are left").content))[5]) == 2 < len(paths) / 2
    )


def test_the_stack_the_recursion_and_the_queue():
    table, stack = (
        scene("9.1", "from B", "starts at ∞"),
        scene("9.2", "overwritten"),
    )
    assert (table.setup.path.infinity, played(table, 0).run.reached()) == (True, 1)
    assert any(story.title.startswith("Overwrite") for story in stories(stack))
    recursion = scene("9.3", "calls itself")
    assert (
        scene("9.4", "same labels in the same order").content == recursion.content == stack.content
    )
    assert [s.title for s in stories(recursion)][1:] == [s.title for s in stories(stack)][1:]
    early, queue = (
        scene("9.5", "A new map", "two moves", "long detour"),
        scene("9.6", "The same map, still from B"),
    )
    assert (best(early.content), solution(early).length, solution(queue).length) == (2, 12, 2)
    assert not any("nearer" in story.text for story in stories(early))
    assert (queue.content, queue.setup.path.from_goal) == (early.content, True)


def test_terrain():
    marsh = scene("3.1", "3, 5 or even 9", "fewest moves, 13, but they cost 49", "costs 21")
    assert set(marsh.content.terrain.flat) == {0, 1, 3, 5, 9}
    found = solution(marsh)
    assert (found.length, checked_cost(marsh.content, found.path), best(marsh.content, "cost")) == (
        13,
        49,
        21,
    )
    assert solution(scene("3.2", "cheapest way")).cost == 21
    field = scene("3.3", "Nearly all")
    assert solution(scene("3.4")).expanded < solution(field).expanded / 8
    assert solution(scene("3.5", "No. Greedy")).cost > 21
    assert solution(scene("3.6")).cost == best(scene("3.6").content, "cost")
    race = scene("3.7", "A* will finish first", "cost the same")
    ours, theirs = solution(race), solution(race, "dijkstra")
    assert (ours.cost, ours.expanded < theirs.expanded) == (theirs.cost, True)
    spiral = scene("3.8", "about the same work")
    assert solution(spiral).expanded == solution(spiral, "dijkstra").expanded


def test_the_hand_on_the_wall():
    joined, island = (
        played(each).run.timeline
        for each in (scene("4.1", "Yes."), scene("4.2", "circle for ever"))
    )
    assert (joined.first(Circling), joined.now) == (None, Reached())
    assert island.first(Circling) < island.first(Reached) == island.last


def test_the_unknown_maze():
    one = scene("4.4", "just one cell unknown", "Ring 5")
    assert one.content.unseen.sum() == 1
    assert nx.shortest_path_length(graph(one.content), one.content.start, (4, 2)) == 5
    assert "Ring 5" in [story.title for story in stories(one)]
    fog = played(scene("4.5", "cannot be reached"))
    assert (fog.run.event, "1 floor cell cannot" in fog.story(View()).text) == (Complete(), True)
    lamp = played(scene("4.6", "five cells", "flat stretches"))
    shares = dict(lamp.run.progress(400)).values()
    assert (lamp.run.options.sight, sum(a == b for a, b in pairwise(shares)) > 10) == (5, True)


def test_the_micromouse_counts_rooms_as_the_class_does():
    chosen = scene("4.7", "A wall has just spoilt its plan")
    rings = [story.title for story in stories(chosen)][1:8]
    assert rings == [f"Ring {k}" for k in (0, 1, 1, 2, 2, 3, 3)]
    show = played(chosen)
    assert show.run.timeline.first(Surprise)
    assert f"has length {best(chosen.content) // 2}." in show.story(View()).text
    proof = played(scene("4.8", "Must it see the whole maze"))
    assert proof.run.share_known(proof.landmark("return", 0)) < 100


def test_the_numbers_of_tours_are_true_and_not_given_away():
    five, sixty = scene("5.1", "leaves 12"), scene("5.2", "80 digits")
    assert math.factorial(len(five.content) - 1) // 2 == 12
    assert len(str(math.factorial(len(sixty.content) - 1) // 2)) == 80
    assert five.panel.value == sixty.panel.value == "none"


def length_at(chosen, step, lane=0, **tour):
    return played(chosen, step, **tour).run.lanes[lane].at(step)[0].length


def test_cold_sticks_and_hot_never_settles():
    cold = scene("5.4", "falls fast, and then stops")
    first, soon, later, last = (length_at(cold, step) for step in (0, 3000, 50_000, 100_000))
    assert (soon < first / 3, later) == (True, pytest.approx(last))
    hot = scene("5.6", "Will the tour ever settle?")
    assert min(length_at(hot, step) for step in (40_000, 60_000)) > 1.5 * last


def test_the_worse_tours_on_show_had_fair_chances():
    show, step = played(scene("5.5", "keep a worse tour"), 2000), 0
    for _ in range(3):
        proposal = show.run.lanes[0].at(step := show.landmark("worse", step))[1]
        assert 0.2 < chance(proposal.delta, proposal.temperature) < 0.8


def test_annealing_starts_behind_and_ends_ahead_whatever_the_seed():
    chosen, gains = scene("5.7", "T = 0 will lead at first", "end lower"), []
    for seed in (chosen.setup.tour.seed, *effort((), (1, 2))):
        lanes = played(chosen, seed=seed).run.lanes
        warm, cold = ([stage.best_length for stage in lane.stages] for lane in lanes)
        assert cold[10] < warm[10]
        gains.append(cold[-1] - warm[-1])
    assert min(gains[0], median(gains)) > 0


def test_breadth_and_depth():
    friends = as_networkx(scene("6.1", "Four.").content)
    assert nx.shortest_path_length(friends, "A", "H") == 4
    wide = solution(scene("6.2", "distance 2 comes before any at distance 3"))
    distances = nx.shortest_path_length(friends, "A")
    assert (distances["E"], distances["F"]) == (2, 3)
    assert wide.order.index("E") < wide.order.index("F")
    assert scene("6.3", "is a friend of E") and friends.has_edge("C", "E")
    assert (wide.path, wide.order.count("E")) == (tuple("ABEGH"), 1)
    deep = solution(scene("6.4", "G. The search will return to E"))
    assert deep.order[:6] == tuple(nx.dfs_preorder_nodes(friends, "A"))[:6] == tuple("ABDECG")
    assert solution(scene("6.5", "it has 5, where 4")).length == 5
    for name in ("bfs", "dfs"):
        assert len(solution(scene("6.6", "Each will have 7"), name).order) - 1 == 7


def test_dijkstra_and_its_table():
    fewest = solution(scene("7.1", "3 edges cost 18", "4 edges of A, B, D, F, G cost 17"))
    roads = as_networkx(scene("7.2", "B’s 2").content)
    assert (fewest.length, fewest.cost, nx.path_weight(roads, "ABDFG", "weight")) == (3, 18, 17)
    assert nx.dijkstra_path_length(roads, "A", "B") == 2
    assert scene("7.3", "2 + 3 = 5") and nx.path_weight(roads, "ABD", "weight") == 5
    assert scene("7.4", "9 + 4 = 13") and roads["E"]["G"]["weight"] == 4
    assert scene("7.5", "gives 13", "from G: E, F, D, B, A")
    assert nx.single_source_dijkstra(roads, "A", "G") == (13, list("ABDFEG"))


def test_dijkstra_goes_wrong_and_bellman_ford_does_not():
    chosen = scene("7.6", "pays us 4", "A at 3", "5 − 4 = 1")
    refund = as_networkx(chosen.content)
    assert (refund["B"]["A"]["weight"], nx.bellman_ford_path_length(refund, "S", "A")) == (-4, 1)
    assert (played(chosen).run.search.name, labels_of(played(chosen).run)["A"]) == ("dijkstra", 3)
    race = played(scene("7.7", "will cost 4, where Dijkstra’s costs 6")).race
    assert [(run.search.name, labels_of(run)["T"]) for run in race.runs] == [
        ("dijkstra", 6),
        ("bellman-ford", nx.bellman_ford_path_length(refund, "S", "T")),
    ]
    assert nx.bellman_ford_path_length(refund, "S", "T") == 4


def flaws(chosen):
    return flaws_of(played(chosen).run.task)


def test_heuristics():
    assert solution(scene("8.1", "costs 18, and the cheapest 13")).cost == 18
    guided = scene("8.2", "all seven towns", "6 + 10 = 16")
    assert set(solution(guided, "dijkstra").order) - set(solution(guided).order) == {"C"}
    assert (guided.content.h["C"], solution(guided).cost, flaws(guided)) == (10, 13, [])
    blind = scene("8.3", "turned into Dijkstra")
    assert solution(blind).order == solution(blind, "dijkstra").order
    high = scene("8.4", "estimate is 9", "is 3", "a path of 7 will win over one of 5")
    assert nx.dijkstra_path_length(as_networkx(high.content), "A", "G") == 3
    assert (solution(high).cost, solution(high, "dijkstra").cost, type(flaws(high)[0])) == (
        7,
        5,
        TooHigh,
    )
    jumpy = scene("8.5", "falls by 6", "g = 4", "it costs 2")
    assert (jumpy.content.h["A"] - jumpy.content.h["B"], set(map(type, flaws(jumpy)))) == (
        6,
        {Inconsistent},
    )
    assert [g for node, g, *_ in best_first(jumpy.content, jumpy.content.h) if node == "B"] == [
        4,
        2,
    ]
    hasty = scene("8.6", "far less work", "cost 14, not 12")
    assert (solution(hasty).cost, best(hasty.content, "cost")) == (14, 12)
    assert solution(hasty).expanded < solution(hasty, "dijkstra").expanded / 2
