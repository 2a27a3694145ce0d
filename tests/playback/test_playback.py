import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from pathviz.core.algorithms import SEARCHES
from pathviz.core.outcome import judged
from pathviz.core.setup import Setup
from pathviz.core.steps import Kind, Step
from pathviz.core.tour.cities import random_cities
from pathviz.playback.document import Document
from pathviz.playback.player import END, Player
from pathviz.playback.race import Race
from pathviz.playback.search_run import SearchRun
from pathviz.playback.timeline import Timeline
from pathviz.playback.tour_run import TourRun
from tests.support import WORKED, grid, open_map, problems


def recorded(problem, name="wavefront"):
    run = SearchRun(problem, SEARCHES[name])
    run.timeline.record()
    return run


@given(
    problems(side=4, moves=(4,)),
    st.sampled_from(list(SEARCHES)),
    st.lists(st.floats(0, 1), max_size=8),
)
def test_seeking_either_way_equals_playing_from_the_start(problem, name, shares):
    run = recorded(problem, name)
    steps = [step for step in judged(run.search, run.task) if step]
    for share in shares:
        run.timeline.seek(round(share * run.timeline.last))
        expected = np.zeros_like(run.timeline.marks)
        for step in steps[: run.timeline.position + 1]:
            if step.marks is not None:
                for cell, mark in np.broadcast(np.array(step.cells, int), step.marks):
                    expected[cell] = mark
        assert (run.timeline.marks == expected).all()


def test_a_cell_listed_twice_in_a_step_ends_with_its_last_mark():
    timeline = Timeline(iter([Step(1, [0], 1, (0,) * 4), Step(1, [0, 0], [5, 9], (0,) * 4)]), 1)
    timeline.record()
    timeline.seek(1)
    assert timeline.marks[0] == 9
    timeline.seek(0)
    assert timeline.marks[0] == 1


def test_recording_stops_at_its_deadline():
    timeline = SearchRun(open_map(50), SEARCHES["astar"]).timeline
    timeline.record(deadline=0)
    assert (timeline.last, timeline.finished) == (1, False)


@given(problems(), st.sampled_from(["astar", "dijkstra", "greedy", "wavefront-cells"]))
def test_the_head_of_the_queue_is_taken_next(problem, name):
    run = recorded(problem, name)
    for step in range(run.search_end):
        run.timeline.seek(step)
        assert run.queue(3)[0].cell == run.timeline.cells(step + 1)[0]
        assert len(run.queue(999)) == run.timeline.facts(step)[3]


def test_the_best_path_so_far_is_a_path_of_the_stated_length():
    run = recorded(grid(WORKED), "all-paths")
    improvements = [n for n in range(run.timeline.last) if run.timeline.kind(n) == Kind.NEW_BEST]
    assert len(improvements) > 1
    for step in improvements:
        run.timeline.seek(step)
        assert run.best_so_far().tolist() == run.path_being_tried()[::-1]


def test_a_race_gives_both_sides_equal_work():
    race = Race([SearchRun(open_map(9), SEARCHES[name]) for name in ("wavefront-cells", "astar")])
    race.record()
    for work, expected in ((10, [10, 10]), (50, [50, 16]), (3, [3, 3]), (race.last, [80, 16])):
        race.seek(work)
        assert [run.timeline.facts(run.timeline.position)[0] for run in race.runs] == expected
        assert (work == race.last) == all(run.kind == Kind.FOUND for run in race.runs)


def test_speeds_are_per_second_when_slow_and_per_frame_when_fast():
    for speed, after_ten_frames in ((1, 2), (60, 10), (300, 50)):
        player = Player(recorded(open_map(40)).timeline, speed)
        player.play()
        for _ in range(10):
            player.update(0.125, 0)
        assert player.position == after_ten_frames


def test_the_place_outlives_a_shorter_run_and_the_end_stays_the_end():
    player = Player(recorded(open_map(9)).timeline)
    player.go_to(20)
    player.load(recorded(open_map(2)).timeline)
    player.load(recorded(open_map(9)).timeline)
    assert player.position == 20
    player.go_to(END)
    player.load(recorded(open_map(12)).timeline)
    assert player.at_end


def test_undoing_back_to_the_saved_state_is_not_unsaved(tmp_path):
    document = Document("a")
    document.edit("b")
    document.edit("c", same_stroke=True)
    document.mark_saved(tmp_path / "x")
    document.undo()
    assert (document.content, document.unsaved) == ("a", True)
    document.redo()
    assert (document.content, document.unsaved) == ("c", False)


def test_fast_play_lands_on_checkpoints_and_reaches_the_end():
    player = Player(TourRun(random_cities(5, 1), Setup()), speed=60_000)
    player.play()
    shown = set()
    while player.playing:
        player.update(1 / 60, deadline=0)
        shown.add(player.position)
    assert sorted(shown - {0}) == list(range(1, 8002, 1000))
