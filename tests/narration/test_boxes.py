"""The exam's boxes and the table at the side, on screen, in --trace and on paper."""

import re
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest
from pygame import Rect

from pathviz.core.algorithms import SEARCHES
from pathviz.core.setup import GraphOptions, Setup, Sheet
from pathviz.export.worksheet.choose import exercise_for
from pathviz.export.worksheet.page import Page, Paper
from pathviz.formats.load import serialise
from pathviz.narration.sheets import as_text
from pathviz.render.shapes import Box, Clip, Text
from pathviz.render.view import View
from tests.narration.graphs import show_of, story_at
from tests.networks import SEVEN_TOWNS, as_networkx, best_first
from tests.render.seeing import drawn, every, small_network, within
from tests.towns import road_map


def by_hand(network):
    """After each take: every node's order, final value and working values."""
    boxes = {name: ["", "", []] for name in network.nodes}
    for turn, (node, value, relaxed, _) in enumerate(best_first(network), 1):
        boxes[node][:2] = str(turn), f"{value:g}"
        for near, _, new in relaxed:
            boxes[near][2].append(f"{new:g}")
        yield {name: (order, final, " ".join(rest)) for name, (order, final, rest) in boxes.items()}


def boxes_seen(shapes, names):
    """A box is a cell with a name, then those for its order, its final value, and the rest."""
    (pane, *_) = (shape for shape in shapes if isinstance(shape, Clip))
    texts, cells = every(Text, [pane]), [Rect(b.area) for b in every(Box, [pane]) if not b.radius]
    words = [" ".join(t.words for t in within(cell, texts)).replace("- ", "-") for cell in cells]
    seen = {}
    for n, name in enumerate(words):
        if name in names:
            order, final, working = cells[n + 1 : n + 4]
            assert order.right - 1 == final.left
            assert working.top == order.bottom - 1
            seen[name] = tuple(words[n + 1 : n + 4])
    return seen


@pytest.mark.parametrize("network", [small_network(0), small_network(1), road_map(3, 8)])
def test_the_boxes_are_filled_in_as_by_hand(network):
    show = show_of(network, sheet=Sheet.BOXES)
    assert boxes_seen(drawn(show, 0).shapes, network.nodes) == dict.fromkeys(
        network.nodes, ("",) * 3
    )
    for step, boxes in enumerate(by_hand(network), 1):
        assert boxes_seen(drawn(show, step).shapes, network.nodes) == boxes


def test_by_edge_a_working_value_is_written_at_its_own_step():
    show, before = show_of(SEVEN_TOWNS, sheet=Sheet.BOXES, by_edge=True), None
    told = []
    for step in range(show.run.search_end + 1):
        seen, story = boxes_seen(drawn(show, step).shapes, SEVEN_TOWNS.nodes), story_at(show, step)
        for name in [n for n in seen if before and seen[n][2] != before[n][2]]:
            *old, new = seen[name][2].split()
            assert (
                story.title.endswith(f"to {name}"),
                f"= {new}" in story.text.replace("\u00a0", " "),
            ) == (True, True)
            assert (
                story.text.endswith(f"after the {old[-1]}, and cross nothing out.")
                if old
                else "cross" not in story.text
            )
            told.append(name)
        before = seen
    assert "".join(told) == "BCDDEEFEGG"


@pytest.mark.parametrize("seed", range(3))
def test_the_trace_the_sheet_and_the_key_have_the_same_boxes(cli, tmp_path, seed):
    network, paper = small_network(seed), Paper("a4")
    *_, expected = by_hand(network)
    (tmp_path / "g.txt").write_text(serialise(network))
    lines = cli("solve", tmp_path / "g.txt", "--trace", "--table", "boxes")[1].splitlines()
    heading, *rows = ([each.strip() for each in line.split("|")] for line in lines if "|" in line)
    assert heading == ["Node", "Order", "Final value", "Working values"]
    assert {row[0]: (row[1], row[2], row[3].replace(";", "")) for row in rows} == expected

    exercise = exercise_for(network, Setup(graph=GraphOptions(sheet=Sheet.BOXES)), paper)
    sheet, key = (Page(paper, None, is_key) for is_key in (False, True))
    for page in (sheet, key):
        exercise.draw(page)
        assert len(page.sides) == 1
    assert set(boxes_seen(sheet.canvas.shapes, network.nodes).values()) == {("",) * 3}
    assert boxes_seen(key.canvas.shapes, network.nodes) == expected
    words = " ".join(text.words for text in every(Text, key.canvas.shapes)).replace("\u00a0", " ")
    sums, graph = re.findall(r"(\w) − (\w) = (\d+) − (\d+) = (\d+)", words), as_networkx(network)
    assert (sums[0][0], sums[-1][1]) == (network.goal, network.start)
    assert all(one[1] == other[0] for one, other in pairwise(sums))
    for after, node, high, low, weight in sums:
        assert (high, low) == (expected[after][1], expected[node][1])
        assert int(weight) == graph[node][after]["weight"]


@pytest.mark.parametrize("goal", [None, "X"], ids=["no goal", "out of reach"])
def test_a_key_has_its_boxes_filled_in_where_there_is_no_path(goal):
    places = {**SEVEN_TOWNS.positions, "X": (8, -1)}
    network = replace(SEVEN_TOWNS, nodes=(*SEVEN_TOWNS.nodes, "X"), positions=places, goal=goal)
    key = Page(Paper("a4"), None, is_key=True)
    exercise_for(network, Setup(graph=GraphOptions(sheet=Sheet.BOXES)), key.paper).draw(key)
    assert boxes_seen(key.canvas.shapes, network.nodes) == list(by_hand(network))[-1]


def test_breadth_first_search_fills_in_its_boxes_with_numbers_of_edges():
    seen = boxes_seen(drawn(show_of(SEVEN_TOWNS, "bfs", Sheet.BOXES)).shapes, SEVEN_TOWNS.nodes)
    edges = nx.shortest_path_length(as_networkx(SEVEN_TOWNS), "A")
    assert seen == {
        name: (str(turn), str(edges[name]), str(edges[name] or ""))
        for turn, name in enumerate("ABCDEFG", 1)
    }


def test_a_search_that_has_no_boxes_says_so_and_goes_by_node(cli, tmp_path):
    (tmp_path / "g.txt").write_text(serialise(SEVEN_TOWNS))
    words = "solve", tmp_path / "g.txt", "--algorithm", "astar", "--table"
    status, printed, warning = cli(*words, "boxes")
    assert ((status, printed), "Boxes are for Dijkstra" in warning) == (
        cli(*words, "by-node")[:2],
        True,
    )
    options = GraphOptions(SEARCHES["astar"], sheet=Sheet.BOXES)
    assert "Boxes are for" in exercise_for(SEVEN_TOWNS, Setup(graph=options), Paper("a4")).note


def ledger_of(show, step, view=None):
    story_at(show, step)
    table = show.tables.now(None, (view or View()).hide_answer)
    table = replace(
        table,
        rows=[
            row + [row[0]._replace(text="")] * (len(table.heading) - len(row)) for row in table.rows
        ],
    )
    rows = [[each.strip() for each in line.split("|")] for line in as_text(table).splitlines()]
    return [list(filter(None, row)) for row in rows], table.lit


@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy"])
@pytest.mark.parametrize("seed", range(4))
def test_the_waiting_part_of_the_side_table_is_the_priority_queue(name, seed):
    network = small_network(seed)
    show, g, taken = show_of(network, name), {network.start: 0}, []
    columns = {"dijkstra": ["d"], "astar": ["g", "h", "f"], "greedy": ["g", "h"]}[name]

    def row(node):
        values = {"d": g[node], "g": g[node], "h": network.h[node], "f": g[node] + network.h[node]}
        return [node, *(f"{values[column]:g}" for column in columns)]

    takes = best_first(network, None if name == "dijkstra" else network.h, name != "greedy")
    for step, (node, _, relaxed, queue) in enumerate(takes, 1):
        g |= {near: new for near, _, new in relaxed}
        taken.append(node)
        left = len(network.nodes) - len(g)
        last = [[f"{left} node{' is' if left == 1 else 's are'} not reached"]] if left else []
        done = [["Taken", *columns], *map(row, taken)]
        waiting = [row(near) for near, _ in queue]
        section = [f"Waiting, least {columns[-1]} first"]
        assert ledger_of(show, step) == ([*done, section, *waiting, *last], step - 1)
        hidden = ledger_of(show, step, View(hide_answer=True))
        assert hidden == ([*done, ["Waiting"], *sorted(waiting), *last], None)


@pytest.mark.parametrize(
    ("name", "step", "expected"),
    [
        ("bfs", 2, "Taken d/A 0/B 1/Waiting, oldest first/C 1/D 1/E 2/2 nodes are not reached"),
        ("dfs", 4, "Stack, top first Depth/C 3/D 2/B 1/A 0/Finished with/3 nodes are not reached"),
        ("wavefront", 1, "Reached d/A 0/B 1/C 1/D 1/3 nodes are not reached"),
        ("bidirectional", 2, "Around A d/A 0/B 1/C 1/D 1/Around G/G 0/E 1/F 1"),
        ("bellman-ford", 3, "Reached d/A 0/B 2/D 5/C 6/E 14/2 nodes are not reached"),
        ("ida-star", 3, "Path g h f/A 0 11 11/B 2 10 12"),
    ],
)
def test_the_other_searches_side_tables(name, step, expected):
    rows, _ = ledger_of(show_of(SEVEN_TOWNS, name), step)
    assert "/".join(map(" ".join, rows)) == expected
