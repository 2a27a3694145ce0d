"""Whole frames at 1280×720, against a bare palette, smoothscale and flip of Berlin_0_1024."""

import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

import numpy as np
import pygame

from benchmarks.measure import DATA, corner_to_corner, report
from pathviz.core.algorithms import SEARCHES
from pathviz.core.explore.strategies import MICROMOUSE
from pathviz.core.networks.generators import random_network
from pathviz.core.setup import ExploreOptions, Mode, PathOptions, Setup
from pathviz.formats.load import load
from pathviz.playback.document import Document
from pathviz.playback.player import END
from pathviz.ui.app.app import App
from pathviz.ui.app.window import MARGIN_SECONDS
from pathviz.ui.commands.modes import open_session
from pathviz.ui.workspace.autosave import Autosave

FRAMES = 300
USUAL = Setup()
Events = Callable[[int], list[pygame.Event]]


def timed(frame: Callable[[], object]) -> float:
    start = perf_counter()
    frame()
    pygame.display.flip()
    return perf_counter() - start


def bare_frame(screen: pygame.Surface) -> Callable[[], None]:
    terrain, cells = (
        corner_to_corner("Berlin_0_1024").terrain,
        pygame.Surface((1024, 1024), depth=8),
    )

    def bare() -> None:
        pygame.surfarray.blit_array(cells, terrain.T)
        screen.blit(pygame.transform.smoothscale(cells.convert(screen), (720, 720)))

    return bare


def slowest(app: App, events: Events, bare: Callable[[], None]) -> list[float]:
    """The 95th percentiles of the app's frames and of bare ones, taken in turn, in milliseconds."""
    times = []
    for number in range(FRAMES):
        due = perf_counter() + 1 / 60
        ours = timed(partial(app.frame, events(number), 1 / 60))
        # The window records where it would otherwise sleep. What runs late counts against it.
        free_until = max(due, perf_counter())
        app.use_spare_time(due - MARGIN_SECONDS)
        ours += max(0, perf_counter() - free_until)
        times.append((ours, timed(bare)))
    return (np.percentile(times, 95, axis=0) * 1000).tolist()


def dragging(pixels: list[tuple[int, int]]) -> Events:
    def events(number: int) -> list[pygame.Event]:
        if number == 0:
            return [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=1)]
        return [pygame.Event(pygame.MOUSEMOTION, pos=pixels[number], buttons=(1, 0, 0))]

    return events


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    screen = pygame.display.set_mode((1280, 720))
    berlin = corner_to_corner("Berlin_0_1024")
    bare = bare_frame(screen)

    def measure(
        what: str, content: object, act: Callable[[App], Events], setup: Setup = USUAL
    ) -> None:
        with tempfile.TemporaryDirectory() as home:
            app = App(screen, open_session(Autosave(Path(home)), setup))
            app.session.install(Document(content))
            app.frame([], 0)
            ours, theirs = slowest(app, act(app), bare)
            app.session.autosave.close([])
        report(what, ours / theirs, "×", most=3, note=f"{ours:.1f} ms against {theirs:.1f}")

    def playing(speed: int) -> Callable[[App], Events]:
        def start(app: App) -> Events:
            app.session.work.player.speed = speed
            app.session.work.player.play()
            return lambda _: []

        return start

    def scrubbing(app: App) -> Events:
        app.session.work.player.recording.record()
        track, random = app.screen.widgets.area_of("scrubber"), Random(1)
        return dragging(
            [(random.randrange(track.left, track.right), track.centery) for _ in range(FRAMES)]
        )

    def painting(app: App) -> Events:
        app.session.work.player.go_to(END)
        return dragging([(250 + n, 200 + n % 90 * 3) for n in range(FRAMES)])

    def dragging_a_node(app: App) -> Events:
        app.session.work.player.go_to(END)
        x, y = app.session.frames()[0].pixel(towns.positions[towns.nodes[1500]])
        return dragging([(round(x) + n % 60, round(y) + n % 40) for n in range(FRAMES)])

    towns = random_network(3000, 1)
    contest = load(DATA / "micromouse/halfsize/japan2018hef.txt").content
    cities = load(DATA / "tsplib/pr1002.tsp").content
    astar, mouse = SEARCHES["astar"], Setup(Mode.EXPLORE, explore=ExploreOptions(MICROMOUSE))
    measure("Berlin_0_1024, playing", berlin, playing(300))
    measure("Berlin_0_1024, scrubbing at random", berlin, scrubbing)
    measure("Berlin_0_1024, painting", berlin, painting)
    measure(
        "Berlin_0_1024, A* being recorded", berlin, playing(18_000), Setup(path=PathOptions(astar))
    )
    measure(
        "Berlin_0_1024, two searches compared",
        berlin,
        playing(18_000),
        Setup(path=PathOptions(astar, SEARCHES["wavefront"])),
    )
    measure("Berlin_0_1024, exploring", berlin, playing(1200), Setup(Mode.EXPLORE))
    measure("32×32 contest maze, micromouse playing", contest, playing(1200), mouse)
    measure("32×32 contest maze, scrubbing at random", contest, scrubbing, mouse)
    measure("pr1002, playing", cities, playing(60_000))
    measure("pr1002, scrubbing at random", cities, scrubbing)
    measure("A graph of 3,000 nodes, playing", towns, playing(300))
    measure("A graph of 3,000 nodes, scrubbing at random", towns, scrubbing)
    measure("A graph of 3,000 nodes, dragging a node", towns, dragging_a_node)
