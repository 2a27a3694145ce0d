import pygame
import pytest

from pathviz.core.editing import blank
from pathviz.core.problem import cells_where
from pathviz.core.tour.cities import Cities
from tests.support import WORKED, best, grid, open_map
from tests.user import key_events


def walls(user):
    return set(cells_where(user.content.terrain == 0))


def test_a_fast_stroke_leaves_no_gap_and_is_one_undo(user):
    user.use(blank(20, 12))
    user.stroke((6, 0), (13, 11))
    assert best(user.content) is None
    painted = walls(user)
    user.press("Ctrl+Z")
    assert walls(user) == set()
    user.press("Ctrl+Y")
    assert walls(user) == painted
    user.stroke((6, 0), (13, 11), button=3)
    assert walls(user) == set()


@pytest.mark.parametrize("focus_lost", [False, True])
def test_painting_ends_when_the_button_is_released_outside(user, focus_lost):
    user.use(blank(9, 9))
    user.down(user.pixel((4, 0)))
    user.send(pygame.Event(pygame.WINDOWFOCUSLOST if focus_lost else pygame.WINDOWLEAVE))
    user.move(user.pixel((4, 5)), button=1 if focus_lost else None)
    user.move(user.pixel((4, 8)), button=1)
    assert walls(user) == {(4, 0)}


def test_dragging_a_across_a_wall_keeps_the_wall(user):
    user.use(grid(WORKED))
    user.stroke((1, 1), (2, 1), (2, 2))
    assert user.content == grid(WORKED)
    user.stroke((1, 1), (2, 1), (4, 1))
    assert (user.content.start, walls(user)) == ((4, 1), {(2, 1), (2, 2), (2, 3), (2, 4)})


def test_no_wall_hides_under_b(user):
    user.use(grid("A..../..B../....."))
    user.stroke((0, 1), (4, 1))
    user.stroke((2, 1), (2, 0))
    assert walls(user) == {(0, 1), (1, 1), (3, 1), (4, 1)}
    user.press("B")
    user.stroke((0, 1))
    assert user.content.goals == ((2, 0),)


def test_no_old_path_or_count_stays_after_an_edit(user):
    user.use(grid(WORKED))
    user.press("End")
    user.stroke((2, 0))
    user.settle()
    assert (user.story.title, user.work.show.lead()) == ("No path", None)
    assert [value for value, _ in user.story.figures][1:] == ["10", "–"]


def test_dragging_b_over_a_finished_run_moves_the_path_live(user):
    user.use(grid(WORKED))
    user.press("End")
    user.down(user.pixel((3, 4)))
    user.move(user.pixel((0, 4)), button=1)
    user.settle()
    assert "takes 4 moves" in user.story.text


def test_an_edit_keeps_the_place(user):
    user.press("→", "→", "PgDn", "PgDn", "PgUp")
    user.stroke((0, 0))
    user.settle()
    assert user.story.title == "Ring 3"


def test_clear_stops_the_animation(user):
    user.press("Space")
    user.wait(1)
    assert user.player.position > 0
    user.press("Ctrl+Delete")
    user.wait(1)
    assert (user.player.playing, user.player.position, walls(user)) == (False, 0, set())


def test_a_second_run_inherits_nothing(user):
    def picture():
        user.press("→", "→", "→")
        return user.screen.surface.get_buffer().raw

    first = picture()
    user.press("End", "H", "↓", "↓", "↓", "↓", "↓", "↓", "↓", "↓", "Enter", "End", "H")
    user.choose("Wavefront")
    user.send(pygame.Event(pygame.WINDOWLEAVE))
    user.settle()
    assert picture() == first


def test_a_zoomed_view_follows_the_path(user):
    user.use(open_map(30))
    user.press(*"+" * 5)
    user.player.go_to(58)
    for _ in range(58):
        user.press("→")
        assert user.session.frames()[0].pane.collidepoint(user.pixel(user.work.show.lead()))


def test_everything_by_keyboard(user):
    user.press("Ctrl+N")
    user.fill(5, 3)
    user.press("Shift+→", "Shift+→", "Shift+↑")
    enter_down, enter_up = key_events("Enter")
    user.send(enter_down)
    user.press("↓", "↓")
    user.send(enter_up)
    user.press("Delete", "Shift+→", "7", "Enter", "Shift+→", "B", "Enter", "Ctrl+R")
    user.fill(4, 3)
    assert user.content == grid(".#../A#../..7B")


def test_a_bad_size_is_explained_and_the_dialog_stays(user):
    user.press("Ctrl+N")
    user.fill(4097, 3)
    assert user.dialog.error == "Width: expected a whole number from 1 to 4096"


def test_generating_is_one_undo_step(user):
    before = user.content
    user.press("G", "Enter", "Enter")
    assert best(user.content) > 30
    user.press("Ctrl+Z")
    assert user.content == before


def test_cities_are_added_dragged_and_removed_with_undo(user):
    user.use(Cities())
    for pixel in ((200, 200), (400, 200), (300, 400)):
        user.drag(pixel)
    before = user.content
    user.drag((400, 200), (500, 250), (600, 300))
    assert user.content.points[1][0] > before.points[1][0]
    user.drag((600, 300), button=3)
    assert user.content.points == before.points[::2]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.content == before
