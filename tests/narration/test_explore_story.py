"""The pseudocode drives a second robot, made of sets and dictionaries, and the app must agree."""

import json
import linecache
from contextlib import suppress
from itertools import groupby, pairwise
from typing import NamedTuple

import networkx as nx
import pytest

from pathviz import i18n
from pathviz.core.explore.strategies import FRONTIER, MICROMOUSE, STRATEGIES, WALL_FOLLOWER, explore
from pathviz.core.setup import ExploreOptions, Mode, Setup
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.narration.reading import (
    LANGUAGES,
    STAGE_AREA,
    carry_out,
    drawn,
    fits_a_projector,
    line_being_carried_out,
    lit_lines,
    numbers,
    plain,
)
from tests.support import best, graph, grid

SHORTCUT = "A.#.##/#..#../#...#./..#.##/..B.##"  # the first route found is not the shortest
MAPS = [
    SHORTCUT,
    "...#../.#...B/A#.##./.#.#../...#.#",
    "A.#B./..#../.##..",  # no path
    "..#.#./A.?.##/..#?B#",  # partly known, with floor that cannot be reached
    "AB#.",
]

# fmt: off
GLOSSARY = [
    ("while True:", "repeat:", "powtarzaj:", "répéter :"),
    ("cell = r.spread_to_unknown()", "spread rings up to an unknown cell",
     "puść falę do nieznanego pola", "propager jusqu’à une case inconnue"),
    ("if cell is None: return r.end('complete')", "if there is none: stop",
     "jeśli takiego nie ma: zakończ", "s’il n’y en a pas : s’arrêter"),
    ("r.make_plan(r.downhill(cell)[::-1])", "plan the way to that cell",
     "zaplanuj drogę do tego pola", "planifier le trajet vers elle"),
    ("r.walk(until=lambda: cell in r.known)", "walk until that cell is known",
     "idź, dopóki to pole jest nieznane", "avancer tant qu’elle est inconnue"),
    ("while r.at not in r.goals:", "while the robot is not at B:",
     "dopóki robot nie jest w B:", "tant que le robot n’est pas en B :"),
    ("r.spread(r.goals, {r.at}, 'to goal')", "spread rings from B, through fog",
     "puść falę od B, także przez mgłę", "propager depuis B, brouillard inclus"),
    ("if r.at not in r.labels: return r.end('no path')", "if they miss the robot: no path",
     "jeśli ominie robota: brak drogi", "si robot non atteint : aucun chemin"),
    ("r.make_plan(r.downhill(r.at)); r.walk()", "walk downhill until a wall shows",
     "schodź, aż trafisz na ścianę", "descendre jusqu’à trouver un mur"),
    ("while r.doubts():", "while fog may hide a shortcut:",
     "dopóki mgła może kryć skrót:", "tant qu’un raccourci est possible :"),
    ("r.go_and_look()", "go and look", "idź i sprawdź", "aller voir"),
    ("r.go_home()", "return to A", "wróć do A", "revenir en A"),
    ("r.race()", "run the proven route",
     "przejedź pewną trasę", "parcourir le trajet prouvé"),
    ("r.walk_to_wall(); r.heading = 3", "walk up to a wall, and turn left",
     "dojdź do ściany i skręć w lewo", "aller au mur, tourner à gauche"),
    ("while r.at not in r.goals and r.is_new():", "until at B, or it all repeats:",
     "dopóki nie jest w B ani nie krąży:", "tant que ni arrivé ni en boucle :"),
    ("any(r.step(r.heading + turn) for turn in (1, 0, 3, 2))", "go right, ahead, left or back",
     "w prawo, prosto, w lewo lub wstecz", "droite, devant, gauche ou arrière"),
]
RING, MOVE = ("Ring", "Pierścień", "Anneau"), ("Move", "Ruch", "Pas")
WALKED = "made", "wykonał", "a fait"
WORDS = {  # how the title begins, and a telling part of the text
    "to unknown": (RING, ("first ring with", "pierwszego pierścienia", "premier anneau")),
    "to goal": (RING, ("from B, as if", "od B, tak jakby", "depuis B, comme si")),
    "shortcut": (RING, ("from B to A", "od B do A", "de B à A")),
    "to doubtful": (RING, ("from the robot", "od robota", "va du robot")),
    "home": (RING, ("from A, over known", "od A po znanych", "depuis A, sur les cases connues")),
    "plan": (("A plan", "Plan", "Un plan"), ("length", "długości", "longueur")),
    "bump": (("Bump", "Bum", "Boum"), ("is a wall", "jest ścianą", "est un mur")),
    "surprise": (("A surprise", "Niespodzianka", "Une surprise"), ("sees", "widzi", "voit")),
    "learn": (MOVE, ("discovers", "poznaje", "découvre")),
    "follow": (MOVE, ("that it knows", "po znanych", "qu’il connaît")),
    "back": (MOVE, ("walks back", "wraca", "revient")),
    "racing": (MOVE, ("races", "pędzi", "file")),
    "doubt": (("Is there", "Czy jest", "Un raccourci"), ("must look", "sprawdzić", "aller voir")),
    "proven": (("Proven", "Udowodnione", "C’est prouvé"), ("No route", "Krótszej", "Aucun")),
    "race": (("The fast", "Szybki", "La course"), ("at the start", "na starcie", "au départ")),
    "complete": (("All is known", "Wszystko poznane", "Tout est connu"), WALKED),
    "finish": (("Finished", "Meta", "Arrivée"), WALKED),
    "no path": (("No path", "Brak drogi", "Aucun chemin"), WALKED),
}
LEADS_TO = {  # a line, and the one just before it that is lit as well
    "yield self.bump(cell)": "if not self.sensor.touch(cell):",
    "yield report": "report = self.enter(cell, on_plan)",
    "yield Report(NoPath())": "if not plan:",
    "yield Report(doubt, hope)": "doubt = Doubt(length(known), length(hope))",
    "yield Report(Proven(length(route)), route)": "route = yield from prove(robot, home, goals)",
}
# fmt: on


class Said(NamedTuple):
    kind: str
    in_title: list
    in_text: list
    line: int
    figures: list  # moves, percentage of the floor known, and the proven length if there is one
    labels: dict  # on show
    plan: list  # what is left of it
    route: list
    at: tuple
    known: dict  # whether each cell that the robot knows is floor


def beside(cell):
    x, y = cell
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


class PlainRobot:
    """With a sight of 0 or 1."""

    def __init__(self, world, sight, zero):
        self.world, self.sight, self.zero, self.goals = world, sight, zero, world.goals
        self.at, self.moves, self.said = world.start, 0, []
        self.cells = {(x, y) for x in range(world.width) for y in range(world.height)}
        self.reachable = nx.descendants(graph(world), world.start) | {world.start}
        told = [] if world.unseen is None else [c for c in self.cells if not world.unseen[c[::-1]]]
        self.known = {cell: world.is_free(cell) for cell in told}
        self.labels, self.plan, self.route, self.proven, self.errand = {}, [], [], [], None
        self.heading, self.been = 0, set()
        self.sense()

    def say(self, kind, in_title=(), in_text=(), labels=False, plan=()):
        share = 100 * len(self.reachable & set(self.known)) // len(self.reachable)
        shown = {cell: k + self.zero for cell, k in self.labels.items() if labels}
        figures = [self.moves, share, *self.proven]
        line = line_being_carried_out()
        state = [*plan], self.route, self.at, dict(self.known)
        self.said.append(Said(kind, [*in_title], [*in_text], line, figures, shown, *state))

    def sense(self):
        new = {self.at, *beside(self.at) * self.sight} & self.cells - set(self.known)
        self.known |= {cell: self.world.is_free(cell) for cell in new}
        return len(new)

    def spread(self, ring, wanted, kind=None, through_fog=True):
        free = {cell for cell in self.cells if self.known.get(cell, through_fog)}
        self.labels, ring, k = {}, [cell for cell in ring if cell in free], 0
        while ring:
            self.labels |= dict.fromkeys(ring, k)
            if kind:
                self.say(kind, [k + self.zero], labels=True)
            if found := [cell for cell in ring if cell in wanted]:
                return found
            near = dict.fromkeys(near for cell in ring for near in beside(cell))
            ring, k = [cell for cell in near if cell in free and cell not in self.labels], k + 1
        return [None]

    def spread_to_unknown(self):
        return self.spread([self.at], self.cells - set(self.known), "to unknown")[0]

    def downhill(self, cell):
        way = [cell]
        for k in reversed(range(self.labels[cell])):
            way.append(next(near for near in beside(way[-1]) if self.labels.get(near) == k))
        return way

    def make_plan(self, plan, labels=True):
        self.plan = plan
        self.say("plan", in_text=[len(plan) - 1], labels=labels, plan=plan)

    def is_blocked(self, way):
        return not all(self.known.get(cell, True) for cell in way)

    def walk(self, until=lambda: False):
        while len(self.plan) > 1 and not until() and not self.is_blocked(self.plan):
            if not self.world.is_free(self.plan[1]):
                self.known[self.plan[1]] = False
                self.say("bump", plan=self.plan)
                continue
            self.plan, self.at, self.moves = self.plan[1:], self.plan[1], self.moves + 1
            learnt = self.sense()
            if self.is_blocked(self.plan):
                self.say("surprise", plan=self.plan)
            else:
                kind = self.errand or ("learn" if learnt else "follow")
                self.say(kind, [self.moves], [learnt] * (kind == "learn"), plan=self.plan)

    def step(self, heading):
        if (cell := beside(self.at)[heading % 4]) not in self.reachable:
            return False
        self.at, self.heading = cell, heading % 4
        self.sense()
        self.say("follow")
        return True

    def walk_to_wall(self):
        while self.at not in self.goals and self.step(0):
            pass

    def is_new(self):
        before = len(self.been)
        self.been.add((self.at, self.heading))
        return len(self.been) > before

    def doubts(self):
        home = self.world.start
        self.spread(self.goals, {home}, through_fog=False)
        known = self.downhill(home)
        self.spread(self.goals, {home}, "shortcut")
        if self.labels[home] < len(known) - 1:
            self.route = self.downhill(home)
            self.say("doubt", in_text=[len(known) - 1, self.labels[home]])
            return True
        self.route, self.proven = known, [best(self.world)]
        self.say("proven", in_text=self.proven)
        return False

    def go_and_look(self):
        while not self.is_blocked(self.route) and (unknown := set(self.route) - set(self.known)):
            cell = min(self.spread([self.at], unknown, "to doubtful"), key=lambda c: c[::-1])
            self.make_plan(self.downhill(cell)[::-1])
            self.walk(until=lambda cell=cell: cell in self.known)

    def go_home(self):
        self.errand = "back"
        if self.at != self.world.start:
            self.spread([self.world.start], {self.at}, "home", through_fog=False)
            self.make_plan(self.downhill(self.at))
            self.walk()

    def race(self):
        self.errand = "racing"
        self.say("race")
        self.make_plan(self.route, labels=False)
        self.walk()
        self.end("finish")

    def end(self, kind):
        lost = len(graph(self.world)) - len(self.reachable)
        facts = [self.moves, *filter(None, (best(self.world), lost))]
        self.say(kind, in_text=facts, labels=kind == "no path")


def recorded(world, strategy, sight=1, zero=0, floods=True):
    options = ExploreOptions(strategy, sight, floods)
    show = make_show(world, Setup(Mode.EXPLORE, explore=options, first_label=zero))
    show.recording.record()
    return show


def story_at(show, step):
    show.recording.seek(step)
    return show.story(View())


def second_opinion(show, language="en"):
    """What should be said at each step after the first."""
    robot = PlainRobot(show.run.world, show.run.options.sight, show.run.first_label)
    carry_out(story_at(show, 0).pseudocode.lines, GLOSSARY, language, {"r": robot})
    assert len(robot.said) == show.recording.last
    return robot.said


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pseudocode_carried_out_gives_every_step_line_and_number(language):
    i18n.set_language(language)
    column, kinds = LANGUAGES.index(language), set()
    for rows in MAPS:
        for strategy in (FRONTIER, MICROMOUSE):
            for sight in (0, 1):
                show = recorded(grid(rows), strategy, sight, zero=sight)
                for step, said in enumerate(second_opinion(show, language), 1):
                    story, (title, text) = story_at(show, step), WORDS[said.kind]
                    assert story.title.startswith(title[column])
                    assert text[column] in story.text
                    assert numbers(story.title, language) == said.in_title
                    assert numbers(story.text, language) == said.in_text
                    figures = " ".join(value for value, _ in story.figures)
                    assert numbers(figures, language) == said.figures
                    assert list(story.pseudocode.lit) == [said.line]
                    assert story.warning == (said.kind == "no path")
                    assert show.run.board.cells(show.run.plan()) == said.plan
                    assert show.run.board.cells(show.run.route()) == said.route
                    assert (show.lead(), show.moves_made()) == (said.at, said.figures[0])
                    assert fits_a_projector(story)
                    kinds.add(said.kind)
    assert kinds == set(WORDS)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rows", [*MAPS, "......./..##.../..A..../....B../......."])
def test_the_wall_followers_pseudocode_walks_where_the_robot_does(rows, language):
    i18n.set_language(language)
    show, robot = recorded(grid(rows), WALL_FOLLOWER), PlainRobot(grid(rows), 1, 0)
    carry_out(story_at(show, 0).pseudocode.lines, GLOSSARY, language, {"r": robot})
    places = (story_at(show, step) and show.lead() for step in range(show.recording.last + 1))
    walked = [robot.world.start, *(said.at for said in robot.said)]
    assert [at for at, _ in groupby(places)] == [at for at, _ in groupby(walked)]


@pytest.mark.parametrize(("language", "zero"), [("en", 0), ("pl", 1), ("fr", 0)])
@pytest.mark.parametrize("strategy", [FRONTIER, MICROMOUSE], ids=["frontier", "micromouse"])
def test_the_numbers_drawn_are_the_distances(strategy, language, zero):
    i18n.set_language(language)
    show = recorded(grid(MAPS[3]), strategy, zero=zero)
    frame, seen = show.frames(STAGE_AREA, 1, View())[0], set()
    for step, said in enumerate(second_opinion(show, language), 1):
        show.recording.seek(step)
        written = {
            (tuple(map(int, frame.point(at))), words)
            for words, at in drawn(show)
            if frame.pane.collidepoint(at) and words.isdigit()
        }
        expected = {(cell, str(k)) for cell, k in said.labels.items()}
        # Mapping writes "?" in an unknown cell, whatever its label.
        under_fog = set() if strategy.seeks_goal else {(2, 1), (3, 2)}
        assert written <= expected
        assert {cell for cell, _ in expected - written} <= under_fog
        seen |= written
    assert len(seen) > 10


@pytest.mark.parametrize("rows", MAPS[:3])
@pytest.mark.parametrize("strategy", STRATEGIES.values(), ids=STRATEGIES)
@pytest.mark.parametrize("sight", [0, 1])
def test_the_python_lit_is_where_the_robot_stands_in_its_code(rows, strategy, sight):
    show, running = recorded(grid(rows), strategy, sight), explore(grid(rows), strategy, sight)
    for step, _ in enumerate(filter(None, running)):
        python, generator, current = story_at(show, step).python, running, set()
        with suppress(AttributeError):  # the innermost generator yields from none
            while generator := generator.gi_yieldfrom:
                frame = generator.gi_frame
                if any(line.startswith(f"def {frame.f_code.co_name}(") for line in python.lines):
                    current.add(linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip())
        lit = lit_lines(python)
        assert lit >= current
        if step:  # waking comes before the strategy begins
            assert lit - current == {LEADS_TO[line] for line in current if line in LEADS_TO}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("sight", "figures", "words"),
    [
        (0, [], ("cannot see", "nie widzi", "ne voit rien")),
        (1, [], ("four cells", "cztery", "quatre")),
        (5, [5], ("distance", "odległość", "distance")),
    ],
)
def test_the_opening_says_how_far_the_robot_sees(language, sight, figures, words):
    i18n.set_language(language)
    story = story_at(recorded(grid(SHORTCUT), MICROMOUSE, sight), 0)
    assert words[LANGUAGES.index(language)] in story.text
    assert (story.title, numbers(story.text, language)) == ("Micromouse", figures)
    assert list(story.pseudocode.lit) == [0]


def test_captions_name_what_is_on_show():
    show = recorded(grid(SHORTCUT), MICROMOUSE)
    always = [("fog", "unknown"), ("frontier", "frontier"), ("trail", "trail"), ("path", "plan")]
    stories = {key: story_at(show, step) for step, key, _ in show.chapters()}
    titles = ["Micromouse", "Is there a shortcut?", "Proven", "The fast run"]
    assert [story.title for story in stories.values()] == titles
    assert stories[""].legend == always
    assert stories["prove"].legend == [*always, ("better", "hoped-for route")]
    assert stories["race"].legend == [*always, ("better", "proven route")]
    assert [caption for _, caption in stories[""].figures] == [
        "moves",
        "floor known",
        "proven route",
    ]
    for strategy in (FRONTIER, MICROMOUSE):
        show = recorded(grid(MAPS[2]), strategy)
        assert story_at(show, show.recording.last - 1).legend == always
        assert story_at(show, show.recording.last).legend == [*always, ("rewritten", "unreachable")]
    show = recorded(grid("A."), FRONTIER)
    opening, ending = story_at(show, 0), story_at(show, show.recording.last)
    assert (list(opening.pseudocode.lit), len(ending.figures), ending.legend) == ([0], 2, always)


def test_the_robot_keeps_its_place_when_the_rings_are_hidden():
    shown, hidden = (recorded(grid(SHORTCUT), MICROMOUSE, floods=on) for on in (True, False))
    moves = [0, *(said.figures[0] for said in second_opinion(shown))]
    for count in range(moves[-1] + 1):
        assert shown.step_after_moves(count) == moves.index(count)
        for show in (shown, hidden):
            show.recording.seek(show.step_after_moves(count))
        assert (hidden.moves_made(), hidden.lead()) == (count, shown.lead())
    assert hidden.step_after_moves(moves[-1] + 1) == hidden.recording.last < shown.recording.last


def good_first_moves(world, said, seeks_goal):
    """Those on a shortest way to what the robot seeks, were every unknown cell floor."""
    hoped = nx.grid_2d_graph(world.width, world.height)
    hoped.remove_nodes_from(cell for cell, is_floor in said.known.items() if not is_floor)
    wanted = set(world.goals) if seeks_goal else set(hoped) - set(said.known)
    away = nx.multi_source_dijkstra_path_length(hoped, wanted)
    return {cell for cell in hoped[said.at] if away[cell] < away[said.at]}


@pytest.mark.parametrize("strategy", [FRONTIER, MICROMOUSE], ids=lambda each: each.name)
@pytest.mark.parametrize("sight", [0, 1])
def test_predict_takes_any_first_move_of_a_shortest_plan(strategy, sight):
    ties = 0
    for world in map(grid, [*MAPS, "A.../..../...B"]):
        show = recorded(world, strategy, sight)
        said = dict(enumerate(second_opinion(show), 1))
        proof = min((n for n in said if said[n].kind in ("doubt", "proven")), default=len(said))
        plans = [step for step in said if said[step].kind == "plan" and step < proof]
        for place, plan in pairwise([0, *plans, None]):
            show.recording.seek(place)
            question = show.question()
            if plan is None:
                assert question is None
                continue
            before_the_rings = plan - 2 - said[plan - 1].in_title[0]
            assert (question.step, question.reveal) == (before_the_rings, plan)
            assert question.valid == good_first_moves(world, said[plan], strategy is MICROMOUSE)
            assert ("the goal" in question.why) == (strategy is MICROMOUSE)
            ties += len(question.valid) > 1
    assert ties


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rows", MAPS)
def test_the_command_prints_the_same_numbers(cli, tmp_path, rows, language):
    (tmp_path / "m.txt").write_text(rows.replace("/", "\n"))
    world = grid(rows)
    i18n.set_language(language)
    end = second_opinion(recorded(world, MICROMOUSE), language)[-1]
    command = "explore", tmp_path / "m.txt", "--strategy", "micromouse", "--lang", language
    status, out, _ = cli(*command)
    assert (status, numbers(out, language)) == (int(best(world) is None), end.in_text)
    result = json.loads(cli(*command, "--json")[1])
    assert (result["moves"], result["best_length"]) == (end.figures[0], best(world))
    assert (result["complete"], len(result["walk"])) == (not status, result["moves"] + 1)


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        ("A..", "The robot made 1 move. All of the floor can be reached."),
        ("A#B", "The robot made 0 moves. There is no path to B. 1 floor cell cannot be reached."),
        (
            "A.B#..",
            "The robot made 2 moves. The shortest route to B has length 2. "
            "2 floor cells cannot be reached.",
        ),
    ],
)
def test_the_summary_in_full(rows, text):
    show = recorded(grid(rows), FRONTIER)
    assert plain(story_at(show, show.recording.last).text) == text
