"""What has the screen, long tables, large graphs, and editing a graph that is eased apart."""

import math

import pygame
import pytest
from pygame import Rect

from pathviz.core.algorithms import ASTAR, BFS, SEARCHES
from pathviz.core.networks.generators import random_network
from pathviz.core.networks.layout import laid_out
from pathviz.core.setup import Focus, GraphOptions, Mode, Sheet
from pathviz.core.work import finish
from pathviz.render.shapes import Box, Text
from pathviz.render.text import MONO
from pathviz.render.theme import LIGHT
from tests.networks import SEVEN_TOWNS
from tests.render.seeing import every, middle
from tests.towns import road_map

TOWNS = finish(laid_out(road_map(3, 20)))


def texts(user):
    return every(Text, user.screen.widgets.canvas.shapes)


def words(user):
    return [text.words for text in texts(user)]


def click(user, label):
    user.drag(middle([text for text in texts(user) if text.words == label][-1]))


@pytest.mark.parametrize("keys", [[], ["F5"]], ids=["in the window", "presenting"])
def test_one_click_gives_the_screen_to_the_graph_the_table_or_the_code(user, keys):
    user.use(TOWNS, GraphOptions(ASTAR), mode=Mode.GRAPH)
    user.press(*keys, "→", "→")
    seen = {}
    for label in ("Table", "Code", "All", "Graph"):
        click(user, label)
        graph = sum(frame.pane.width for frame in user.session.frames())
        code = max((text.size for text in texts(user) if text.face == MONO), default=0)
        seen[label] = graph, "Previous" in words(user), code
        assert user.player.position == 2
    assert seen["Table"] == (0, True, 0)
    assert seen["Graph"][0] >= seen["All"][0] > seen["Code"][0] > 0
    assert seen["Code"][2] > seen["All"][2] > seen["Graph"][2] == 0
    assert "Waiting, least f first" in words(user)


def test_a_small_graph_shows_all_and_a_large_one_has_the_screen(user):
    for network, focus in ((SEVEN_TOWNS, Focus.ALL), (TOWNS, Focus.GRAPH)):
        user.use(network, GraphOptions(), mode=Mode.GRAPH)
        assert user.work.show.focus is focus
    user.press("Q")
    assert user.work.show.focus is Focus.TABLE
    user.press("+", "F", "Ctrl+→", "Shift+→", "Enter", "Delete")  # there is no graph to work on
    assert user.content is TOWNS
    user.press("Tab")
    assert (user.work.show.focus, "yield" in words(user)) == (Focus.CODE, True)


def test_a_table_that_is_chosen_is_shown_or_said_to_be_too_wide(user):
    user.use(TOWNS, GraphOptions(), mode=Mode.GRAPH)
    user.press("T")
    user.choose("Trace table, by node")
    assert ("Previous" in words(user), user.session.notice) == (True, "")
    user.press("T")
    user.choose("Adjacency matrix")
    assert ("Neighbours" in words(user), "too wide" in user.session.notice) == (True, True)


def test_a_long_table_follows_its_lit_row_and_its_first_rows_can_be_reached(user):
    network = random_network(60, 1)
    user.use(network, GraphOptions(BFS, sheet=Sheet.BY_NODE, focus=Focus.TABLE), mode=Mode.GRAPH)

    def rows():
        names = [t for t in texts(user) if t.words in network.nodes]
        return [t.words for t in names if middle(t)[0] < min(middle(n)[0] for n in names) + 5]

    user.player.go_to(55)
    user.press("→")
    following = rows()
    assert (user.work.show.lead() in following, "1" in following) == (True, False)
    user.move(user.session.display.stage.center)
    for _ in range(20):
        user.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1))
    assert rows()[:2] == ["1", "2"]
    user.press("→", "←")
    assert rows() == following
    user.press(*["Ctrl+PgUp"] * 3)
    assert rows()[0] == "1"
    user.drag(user.screen.widgets.area_of("table-bar").move(0, -2).midbottom)
    assert rows()[-1] == "60"


def test_f_shows_all_of_a_followed_graph_and_then_follows_again(user):
    user.use(random_network(150, 1), GraphOptions(), mode=Mode.GRAPH)
    user.player.go_to(70)
    user.press("→")
    for is_whole in (False, True, False):
        (frame,) = user.session.frames()
        assert frame.in_view.all() == is_whole
        user.press("F")
    user.press("+", "+", *["→"] * 12)
    assert user.session.frames()[0].pane.collidepoint(user.pixel(user.work.show.lead()))


def test_an_edit_moves_only_the_node_that_is_dragged(user):
    user.use(TOWNS, GraphOptions(), mode=Mode.GRAPH)
    before = {name: user.pixel(name) for name in TOWNS.nodes}
    name, (x, y) = TOWNS.start, before[TOWNS.start]
    user.down((x, y))
    assert {each: user.pixel(each) for each in TOWNS.nodes} == before
    user.move((x + 9, y + 7), button=1)
    after = {each: user.pixel(each) for each in TOWNS.nodes}
    assert math.dist(after.pop(name), (x + 9, y + 7)) < 2
    assert after.items() <= before.items()


def test_compare_shows_all_of_a_newly_drawn_graph_with_both_queues_and_legends(user):
    user.press("F6", "Ctrl+N")
    pane = user.session.frames()[0].pane.inflate(-90, -110)
    for corner in (pane.topleft, pane.midbottom, pane.midtop, pane.topright):
        user.drag(corner)
    user.press("W")
    for ends in ("AB", "AC", "CD"):
        user.stroke(*ends)
    user.press("B")
    user.stroke("D")
    user.work.restart(GraphOptions(BFS, SEARCHES["dfs"]))
    user.settle()
    user.press("→")
    said = []
    for frame in user.session.frames():
        assert all(frame.pane.contains(box) for box in frame.layout.boxes.values())
        assert len(frame.layout.boxes) == 4
        column = Rect(frame.pane.bottomleft, (frame.pane.width, 110))
        said.append([text.words for text in texts(user) if column.collidepoint(middle(text))])
    assert said[0][:3] == ["Queue, oldest first", "B", "C"]
    assert said[1][:2] == ["Stack, top first", "A"]
    assert ["on the stack" in each for each in said] == [False, True]


@pytest.mark.parametrize("keys", [[], ["F5"]], ids=["in the window", "presenting"])
def test_predicts_answers_are_large_and_under_a_question_about_what_is_lit(user, keys):
    user.use(SEVEN_TOWNS, GraphOptions(), mode=Mode.GRAPH)
    user.press(*keys, "→", "P", "→", "→")
    question = user.session.quiz.question
    last_line = [text for text in texts(user) if text.words.endswith("afterwards?")][-1]
    buttons = [user.screen.widgets.area_of(choice) for choice in question.choices]
    assert all(0 <= each.top - Rect(last_line.area).bottom < 50 for each in buttons)
    assert min(each.height for each in buttons) >= 44
    boxes = every(Box, user.screen.widgets.canvas.shapes)
    pane = user.session.frames()[0].pane
    lit = [middle(b) for b in boxes if LIGHT.current in (b.fill, b.edge) and pane.contains(b.area)]
    assert ("from B" in question.prompt, len(lit)) == (True, 1)
    assert math.dist(lit[0], user.pixel("B")) < 2
    user.drag(buttons[question.right].center)
    assert user.session.quiz.was_right


def test_turning_a_table_by_pages_passes_over_no_row(user):
    network = random_network(90, 1)
    user.use(network, GraphOptions(sheet=Sheet.LIST, focus=Focus.TABLE), mode=Mode.GRAPH)
    for key in ("Ctrl+PgDn", "Ctrl+PgUp"):
        seen = set()
        for _ in range(6):
            seen |= set(words(user))
            user.press(key)
        assert set(network.nodes) <= seen


def test_what_has_the_screen_does_not_change_under_a_hand_that_is_drawing(user):
    user.press("F6", "Ctrl+N")
    pane = user.session.frames()[0].pane
    for n in range(24):
        user.drag((pane.left + 70 + n % 8 * 100, pane.top + 60 + n // 8 * 95))
        assert (len(user.content.nodes), user.work.show.focus) == (n + 1, Focus.ALL)


def test_predict_cannot_be_won_by_the_place_of_a_button_and_names_the_next_node(user):
    user.use(TOWNS, GraphOptions(by_edge=True), mode=Mode.GRAPH)
    user.press("P")
    places = []
    while question := user.session.quiz.question:
        if question.choices:
            places.append(question.right)
            assert len(set(question.choices)) == 3
        else:
            assert question.why.partition(" is next.")[0] in question.valid
        user.session.quiz.go_on(user.work)
        user.session.quiz.go_on(user.work)
    assert set(places) == {0, 1, 2}
    assert max(map(places.count, places)) < 0.6 * len(places)


def test_a_long_side_table_keeps_its_waiting_nodes_in_sight_during_a_question(user):
    user.use(random_network(60, 1), GraphOptions(), mode=Mode.GRAPH)
    user.player.go_to(40)
    user.press("F5", "P")
    assert user.session.display.table_rows.first > 0
    assert "Waiting" in words(user)
