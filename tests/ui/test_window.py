import pygame
import pytest

from pathviz import i18n
from pathviz.core.algorithms import SEARCHES
from pathviz.core.explore.robot import Act
from pathviz.ui import keys
from pathviz.ui.bars import _spread
from pathviz.ui.commands import table
from pathviz.ui.library import EXAMPLES
from tests.support import WORKED, grid
from tests.user import User, key_events


def test_paused_and_untouched_there_are_no_redraws(user):
    assert not any(user.send() for _ in range(200))
    user.press("Ctrl+N")
    assert not any(user.send() for _ in range(200))


def test_a_held_space_does_not_flutter_but_a_held_arrow_repeats(user):
    user.send(*[key_events("→")[0]] * 3)
    assert user.player.position == 3
    user.send(*[key_events("Space")[0]] * 2)
    assert user.player.playing


def test_no_clicker_button_quits_or_edits(user):
    user.press("F5", "Esc", "Esc", ".")
    assert user.app.surface.get_at((600, 300))[:3] == (0, 0, 0)
    user.press(".", "PgDn")
    assert (user.app.running, user.app.presenting, user.player.position) == (True, False, 1)


@pytest.mark.parametrize(
    ("key", "mod", "unicode", "chord"),
    [
        (pygame.K_6, 0, "-", "-"),
        (pygame.K_2, 0, "é", "2"),
        (pygame.K_COMMA, pygame.KMOD_SHIFT, "?", "?"),
        (pygame.K_s, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "ś", ""),
    ],
)
def test_french_and_polish_keyboards(key, mod, unicode, chord):
    assert keys.chord(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode)) == chord


@pytest.mark.parametrize("mode", table.MODES)
def test_help_lists_every_command_and_no_key_has_two(user, mode):
    user.press("?")
    listed = {
        words for column in user.app.dialog.columns for _, rows in column for _, words in rows
    }
    commands = set(table.commands_in(mode))
    chords = [chord for command in commands for chord in command.keys]
    assert {command.words(user.app) for command in commands} <= listed
    assert len(chords) == len(set(chords))


def test_the_scrubber_drags_to_both_ends(user):
    track = user.app.widgets.area_of("scrubber")
    user.drag(track.center, (5000, 0))
    assert user.player.at_end
    user.drag(track.center, (-50, 0))
    assert user.player.position == 0


def test_hovering_gives_the_distance_and_the_route(user):
    user.use(grid(WORKED))
    user.press("End")
    user.move(user.pixel((0, 3)))
    run = user.work.show.run
    assert user.work.show.describe(user.work.view.hover) == "distance 3"
    assert len(run.route_from(run.board.index((0, 3)), 99)) == 4


def test_stepping_back_puts_the_fog_back_and_the_flood_switch_keeps_the_place(user):
    user.press("F3")
    user.settle()
    timeline = user.work.show.run.timeline
    fog = timeline.marks.copy()
    user.press("End", "Home")
    assert (timeline.marks == fog).all()
    user.player.go_to(timeline.first(Act.MOVE, start=100))
    before = user.story.title
    user.press("R")
    assert user.story.title == before
    assert user.player.position < 100


def test_one_key_finds_a_worse_tour_being_kept(user):
    user.press("F4", "J")
    assert user.story.title == "Worse, but kept"
    assert "The number drawn" in user.story.text


def test_the_table_of_all_searches(user):
    user.use(grid("A9B/..."))
    user.press("Ctrl+T")
    user.settle()
    rows = {row[0]: row[2:] for row in user.app.dialog.table}
    assert (rows["Wavefront"], rows["A*"]) == (["2", "10", "Costs 6 more"], ["4", "4", "Cheapest"])


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_text_is_cut_short_on_any_screen(tmp_path, monkeypatch, cut_short, size, language):
    monkeypatch.chdir(tmp_path)
    i18n.set_language(language)
    user = User(tmp_path, size)

    def look_through():
        for presenting in (True, False):
            user.app.presenting, last = presenting, user.player.recording.last
            for step in {0, 1, last // 2, last - 1, last}:
                user.player.go_to(step)
                user.app.draw()

    for search in SEARCHES.values():
        user.use(grid("A3./.9./#.B"), search=search, rival=None)
        look_through()
    user.use(user.content, search=SEARCHES["stack-early"], rival=SEARCHES["wavefront-cells"])
    look_through()
    for chord in (*"HCORKMXVLIG?", "Ctrl+N", "Ctrl+O", "Ctrl+S", "Ctrl+T"):
        user.press(chord)
        user.settle()
        user.press("Esc")
    for place in range(len(EXAMPLES)):
        user.app.presenting = False
        user.press("I", *"↓" * place, "Enter")
        user.settle()
        look_through()
        user.press("R", "Esc", "P", "→", "P")
    assert set(cut_short) == set()


def test_crowded_labels_under_the_scrubber_all_find_room():
    assert _spread([0, 70, 90, 95], [20, 20, 20, 20], end=100) == [0, 40, 60, 80]
