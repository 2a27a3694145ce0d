"""What a newcomer tries in the graph editor."""

from dataclasses import replace

import pygame
import pytest

from pathviz.core.algorithms import BFS
from pathviz.core.networks.editing import rename_node, set_weight
from pathviz.core.networks.network import Edge
from pathviz.core.setup import GraphOptions
from tests.networks import SEVEN_TOWNS
from tests.ui.test_graph_editing import at
from tests.user import key_events


@pytest.fixture
def user(user):
    user.press("F6")
    return user


def write(user, words):
    """As a keyboard does: each key, and then its text."""
    for letter in words:
        down, *_, up = key_events(letter)
        down.mod, down.unicode = pygame.KMOD_SHIFT * letter.isupper(), letter
        user.app.frame([down, pygame.Event(pygame.TEXTINPUT, text=letter), up], 0)


def empty_spot(user):
    return user.session.frames()[0].pane.inflate(-70, -70).topright


def test_a_double_click_changes_one_name_or_weight_with_any_tool(user):
    for tool in "SWAB":
        user.press(tool)
        user.double_click(at(user, "D"))
        write(user, "Iasi")
        user.press("Enter")
        renamed = rename_node(SEVEN_TOWNS, "D", "Iasi")
        assert (user.content, user.dialog, user.session.settings.theme) == (renamed, None, "light")
        user.double_click(at(user, 0))
        user.fill(".5")
        assert user.content == set_weight(renamed, 0, 0.5)
        user.press("Ctrl+Z", "Ctrl+Z")
        assert (user.content, user.work.graph.can_undo) == (SEVEN_TOWNS, False)


def test_a_bad_name_is_explained_and_esc_keeps_the_old_one(user):
    user.double_click(at(user, "D"))
    user.type("A")
    user.drag(empty_spot(user))
    assert "already a node “A”" in user.dialog.error
    user.press("Esc")
    assert (user.dialog, user.content, user.work.graph.unsaved) == (None, SEVEN_TOWNS, False)


def test_towns_are_named_one_after_another_and_each_is_one_step_of_undo(user):
    user.press("Ctrl+N")
    for spot, name in (((200, 200), "Arad"), ((600, 200), "Sibiu")):
        user.double_click(spot)
        user.type(name)
    user.drag((400, 350))  # it ends the name, and adds no node
    assert (user.content.nodes, user.content.start) == (("Arad", "Sibiu"), "Arad")
    user.press("Ctrl+Z")
    assert user.content.nodes == ("Arad",)


def test_the_field_opens_in_the_pane_that_was_tapped(user):
    user.use(SEVEN_TOWNS, GraphOptions(rival=BFS))
    x, y = map(round, user.session.frames()[1].pixel_of("D"))
    user.drag((x - 10, y), touch=True)
    user.drag((x + 10, y), (x + 16, y), touch=True, clicks=2)
    assert user.dialog.widgets.area_of("Name").center == (x, y)


def test_two_quick_clicks_that_mean_something_else(user):
    user.press("W")
    user.drag(at(user, "A"))
    user.double_click(at(user, "G"))  # the end of one edge, and the start of the next
    user.drag(at(user, "B"))
    user.drag(at(user, "C"))
    user.drag(at(user, "C"), at(user, "E"), clicks=2)  # a click, and then a drag
    assert user.content.edges[-3:] == (Edge("A", "G"), Edge("G", "B"), Edge("C", "E"))
    user.press("E")
    user.double_click(at(user, "D"))  # the edge from C to E lies under it
    assert ("D" in user.content.nodes, user.content.edges[-1]) == (False, Edge("C", "E"))
    assert user.dialog is None


def test_nothing_is_renamed_in_predict(user):
    user.press("P")
    user.double_click(at(user, "D"))
    user.type("X")
    assert (user.dialog, user.content) == (None, SEVEN_TOWNS)


def test_a_double_click_on_a_menu_draws_nothing_under_it(user):
    user.press("H")
    row = user.dialog.widgets.area_of("A*").center
    assert user.session.frame_at(row)
    user.double_click(row)
    assert (user.work.setup.graph.search.name, user.content) == ("astar", SEVEN_TOWNS)
    assert (user.dialog, user.work.view.selected) == (None, None)


@pytest.mark.parametrize("name", ["Sibiu", "Łódź"])
def test_after_one_click_a_capital_begins_a_name(user, name):
    user.drag(at(user, "D"))
    write(user, name)
    user.press("Enter")
    assert user.content == rename_node(SEVEN_TOWNS, "D", name)


def test_after_one_click_small_letters_are_shortcuts_and_a_word_of_them_is_explained(user):
    user.drag(at(user, "D"))
    write(user, "w")
    assert (user.session.toolbox.tool.name, user.session.notice) == ("Edge", "")
    write(user, "es")
    assert ("double-click" in user.session.notice, user.content) == (True, SEVEN_TOWNS)


def test_a_node_dragged_onto_another_is_joined_to_it(user):
    user.drag(at(user, "A"), at(user, "D"), at(user, "G"))
    user.press("7")
    assert user.content == replace(SEVEN_TOWNS, edges=(*SEVEN_TOWNS.edges, Edge("A", "G", 7)))
    user.press("Ctrl+Z")
    assert user.content == SEVEN_TOWNS


def test_backspace_once_too_often_spares_the_edge_and_a_number_may_begin_with_a_comma(user):
    user.drag(at(user, 0))
    user.press("7", "Delete", "Delete", ",", "5")
    assert user.content == set_weight(SEVEN_TOWNS, 0, 0.5)
