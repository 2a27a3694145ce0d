from dataclasses import replace

import pytest

import pathviz
from pathviz.core.networks.network import Edge
from tests.networks import SEVEN_TOWNS
from tests.support import WORKED, grid
from tests.ui.test_keeping_work import killed
from tests.user import User


@pytest.fixture
def user(user):
    user.press("F6")
    return user


def at(user, thing):
    return tuple(map(round, user.session.frames()[0].pixel_of(thing)))


def test_drawing_seven_towns_from_nothing(user):
    spots = [at(user, name) for name in SEVEN_TOWNS.nodes]
    user.press("Ctrl+N")
    for spot in spots:
        user.drag(spot)
    user.press("W")
    for tail, head, weight in SEVEN_TOWNS.edges:
        user.drag(at(user, tail), at(user, head))
        user.press(*f"{weight:g}")
    user.press("B")
    user.drag(at(user, "G"))
    assert replace(user.content, positions={}) == replace(SEVEN_TOWNS, positions={}, h={})
    assert [at(user, name) for name in SEVEN_TOWNS.nodes] == [
        pytest.approx(s, abs=1) for s in spots
    ]
    user.press(*"→" * 5)
    assert user.story.title == "Take F, at 8"
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.content.edges == SEVEN_TOWNS.edges[:-1]


def test_an_edit_solves_again_at_once(user):
    user.press("End")
    user.drag(at(user, 11))  # F – G
    user.press("1", ",", "5", "5", "Delete")
    assert user.story.text.endswith("F → G has 4 edges, and costs 9.5.")
    user.press("Enter", "Ctrl+Z")
    assert (user.content, user.work.view.selected) == (SEVEN_TOWNS, None)


def test_a_negative_weight_is_named_and_nothing_is_lost(user):
    user.drag(at(user, 0))
    user.press("-", "3")
    assert "A counter-example: the edge from A to B weighs −3" in user.story.text
    assert user.content.edges == (Edge("A", "B", -3), *SEVEN_TOWNS.edges[1:])


def test_dragging_renaming_and_erasing_a_node(user):
    x, y = at(user, "D")
    user.drag((x + 3, y), (x + 43, y + 10))
    assert at(user, "D") == pytest.approx((x + 40, y + 10), abs=1)
    user.press("4", "R")
    user.fill("A")
    assert "already a node “A”" in user.dialog.error
    user.fill("Łódź")
    assert (user.content.nodes[-1], user.content.h["Łódź"]) == ("Łódź", 4)
    assert Edge("Łódź", "F", 3) in user.content.edges
    user.drag(at(user, "Łódź"), button=3)
    assert (len(user.content.nodes), len(user.content.edges)) == (6, 7)
    user.drag(at(user, "A"))
    user.press("Delete")
    assert user.story.title == "Choose the start"


def test_a_weight_that_is_no_number_is_explained(user):
    user.drag(at(user, 0))
    user.press("R")
    user.fill("two")
    assert (user.dialog.error.startswith("Weight: expected a number"), user.content) == (
        True,
        SEVEN_TOWNS,
    )


def test_everything_by_keyboard(user):
    user.press("Ctrl+N", "Shift+→", "Enter", *["Shift+→"] * 8, "Enter", "7")
    user.press("W", "Enter", "Shift+←", "Enter", "1", "2", "Enter", "O", "↓", "Enter")
    user.press("B", "Shift+→", "Shift+→", "Enter")
    network = user.content
    assert (network.edges, network.directed) == ((Edge("B", "A", 12),), True)
    assert (network.start, network.goal, network.h) == ("A", "B", {"B": 7})
    user.press("Shift+←", "Delete")
    assert user.content.edges == ()


def test_a_click_on_the_goal_gives_the_whole_tree(user):
    user.press("B")
    user.drag(at(user, "G"))
    user.press("End")
    assert user.story.title == "The whole tree"


def test_a_graph_is_saved_exported_and_recovered(user, tmp_path):
    user.drag(at(user, 0))
    user.press("9")
    user.wait(0.5)
    killed(user)
    reborn = User(tmp_path / "home")
    assert reborn.content == user.content != SEVEN_TOWNS
    reborn.press("Ctrl+S", "Enter", "X")
    reborn.choose("The graph (Graphviz DOT)…")
    reborn.press("Enter")
    for name in ("Seven-towns.txt", "Seven-towns.gv"):
        assert pathviz.load_graph(tmp_path / name) == user.content


def test_predict_by_pointing_and_choosing(user):
    user.player.go_to(4)
    user.press("P")
    assert user.session.story().chips is None
    user.drag(at(user, "F"))
    user.press("→", "→", "1")
    quiz = user.session.quiz
    assert (quiz.right, quiz.asked, user.player.position, user.content) == (2, 2, 5, SEVEN_TOWNS)


def test_the_weight_of_h_changes_live(user):
    user.press("H")
    user.choose("A*")
    user.press("End", "U")
    user.choose("f = g + 5 · h")
    assert user.story.title == "Not the cheapest"


def test_a_map_becomes_its_graph(user):
    user.use(grid(WORKED))
    user.press("J", "End")
    assert (len(user.content.nodes), "has 7 edges" in user.story.text) == (21, True)


def test_predict_asks_where_the_robot_goes(user):
    user.use(grid("....#/..A##/...#?/...../#####"))
    user.press("F3", "P")
    assert user.session.quiz.question.valid == {(2, 2)}
    user.stroke((2, 2))
    user.press("→")
    assert user.session.story().title == "Right!"
