import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathviz.core.algorithms import SEARCHES
from pathviz.core.setup import TourOptions
from pathviz.core.tour.cities import random_cities
from pathviz.playback import steps
from pathviz.playback.document import Document
from pathviz.playback.player import END, Player
from pathviz.playback.race import Race
from pathviz.playback.search_run import SearchRun
from pathviz.playback.timeline import Timeline, Track
from pathviz.playback.tour_run import TourRun
from tests.support import WORKED, grid, open_map, problems


def fresh(problem, name="wavefront"):
    return SearchRun(SEARCHES[name], SEARCHES[name].task(problem))


def recorded(problem, name="wavefront"):
    run = fresh(problem, name)
    run.record()
    return run


@given(
    problems(side=4, moves=(4,)),
    st.sampled_from(list(SEARCHES)),
    st.lists(st.floats(0, 1), max_size=8),
)
def test_seeking_either_way_equals_playing_from_the_start(problem, name, shares):
    def state(run):
        return run.marks.tolist(), [run.parent(node) for node in run.task.graph.tails()]

    run, played = recorded(problem, name), recorded(problem, name)
    wanted, states = [round(share * run.last) for share in shares], {}
    for step in range(played.last + 1):
        played.seek(step)
        states |= {step: state(played)} if step in wanted else {}
    for step in wanted:
        run.seek(step)
        assert state(run) == states[step]


def test_a_node_listed_twice_in_a_step_ends_with_its_last_mark():
    entries = [(steps.Asked(0), [0], 1, None), (steps.Taken(1, 2, 3, 4), [0, 0], [5, 9], None)]
    timeline = Timeline(iter(entries), Track(1, 8))
    timeline.record()
    timeline.seek(1)
    assert (timeline.marks[0], timeline.now.relaxed) == (9, 3)
    timeline.seek(0)
    assert (timeline.marks[0], type(timeline.now)) == (1, steps.Asked)


def test_recording_stops_at_its_deadline():
    run = fresh(open_map(50), "astar")
    run.record(deadline=0)
    assert (run.last, run.finished) == (1, False)


def test_the_best_path_so_far_is_the_one_that_was_kept():
    run = recorded(grid(WORKED), "all-paths")
    improvements = [n for n in range(run.last) if isinstance(run.step(n), steps.Kept)]
    assert len(improvements) > 1
    for step in improvements:
        run.seek(step)
        kept = run.path_being_tried(99)
        run.seek(step + 1)
        assert (run.best_so_far(99), len(kept)) == (kept, run.now.bound + 1)


def test_a_race_gives_both_sides_equal_work():
    race = Race([fresh(open_map(9), name) for name in ("wavefront-cells", "astar")])
    race.record()
    for work, expected in ((10, [10, 10]), (50, [50, 16]), (3, [3, 3]), (race.last, [80, 16])):
        race.seek(work)
        assert [run.now.work for run in race.runs] == expected
        assert (work == race.last) == all(run.position == run.last for run in race.runs)


def test_speeds_are_per_second_when_slow_and_per_frame_when_fast():
    for speed, after_ten_frames in ((1, 2), (60, 10), (300, 50)):
        player = Player(recorded(open_map(40)), speed)
        player.play()
        for _ in range(10):
            player.update(0.125, 0)
        assert player.position == after_ten_frames


def test_the_place_outlives_a_shorter_run_and_the_end_stays_the_end():
    player = Player(recorded(open_map(9)))
    player.go_to(20)
    player.load(recorded(open_map(2)))
    player.load(recorded(open_map(9)))
    assert player.position == 20
    player.go_to(END)
    player.load(recorded(open_map(12)))
    assert player.at_end


def test_undoing_back_to_the_saved_state_is_not_unsaved(tmp_path):
    document = Document("a")
    document.edit("b")
    document.edit("c", same_stroke=True)
    document.mark_saved(tmp_path / "x", "its fingerprint")
    document.undo()
    assert (document.content, document.unsaved) == ("a", True)
    document.redo()
    assert (document.content, document.unsaved) == ("c", False)


def test_fast_play_lands_on_checkpoints_and_reaches_the_end():
    player = Player(TourRun(random_cities(5, 1), TourOptions()), speed=60_000)
    player.play()
    shown = set()
    while player.playing:
        player.update(1 / 60, deadline=0)
        shown.add(player.position)
    assert sorted(shown - {0}) == list(range(1, 8002, 1000))


@pytest.mark.parametrize("name", ["dijkstra", "bfs", "ida-star", "all-paths"])
def test_steps_stored_together_are_those_stored_one_by_one(name, monkeypatch):
    def states(run):
        for step in range(run.last + 1):
            run.seek(step)
            yield run.now, run.marks.tolist(), list(map(run.parent, run.task.graph.tails()))

    problem, alone = open_map(3), fresh(open_map(3), name)
    while not alone.finished:
        alone.record(deadline=0)
    for batch in (5, 4000):
        monkeypatch.setattr("pathviz.playback.timeline.BATCH", batch)
        assert list(states(recorded(problem, name))) == list(states(alone))


@pytest.mark.parametrize(("pixels", "steps"), [(8, [0, 2001, 8001]), (9, [0, 2400, 8001])])
def test_the_scrubber_stops_at_a_checkpoint_only_where_a_pixel_spans_one(pixels, steps):
    player = Player(TourRun(random_cities(5, 1), TourOptions()))
    player.recording.record()
    for share, step in zip((0, 0.3, 1), steps, strict=True):
        player.scrub(share, pixels)
        assert player.position == step
