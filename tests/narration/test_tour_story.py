"""The class is told of each proposal. All of it is worked out again from the cities' places."""

import math
import re
from decimal import Decimal
from functools import cache
from itertools import pairwise, permutations
from types import SimpleNamespace

import numpy as np
import pytest

from pathviz import i18n
from pathviz.core.setup import Mode, Setup, TourOptions
from pathviz.core.tour.cities import Cities, random_cities
from pathviz.core.tour.moves import Move
from pathviz.core.tour.stages import Proposal
from pathviz.narration.tour_story import amount, equation, odds, tour_count, unreachable_stops
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.narration.reading import (
    LANGUAGES,
    carry_out,
    drawn,
    fits_a_projector,
    line_being_carried_out,
    lit_lines,
    numbers,
    numerals,
    plain,
)
from tests.support import grid

CITIES = Cities((random_cities(7, 3).points * 2)[:8])  # two coincide, so that Δ is sometimes 0
HEAT, SEED = 300, 1
STEPS = range(1, 1061)  # into the second stage, at which T has halved

# fmt: off
GLOSSARY = [
    ("s.start()", "tour ← a random order", "trasa ← losowa kolejność",
     "tournée ← un ordre au hasard"),
    ("for T, draw in s.cooling():", "repeat, as T falls:", "powtarzaj, obniżając T:",
     "répéter, en baissant T :"),
    ("delta = s.propose()", "propose a change that adds Δ", "zaproponuj zmianę, która dodaje Δ",
     "proposer un changement ajoutant Δ"),
    ("if delta <= 0: s.decide(True)", "if Δ ≤ 0: keep it", "jeśli Δ ≤ 0: przyjmij ją",
     "si Δ ≤ 0 : l’accepter"),
    ("elif draw <= exp(-delta / T):", "else if draw ≤ exp(−Δ/T):",
     "inaczej, jeśli los ≤ exp(−Δ/T):", "sinon, si tirage ≤ exp(−Δ/T) :"),
    ("s.decide(True)", "keep it", "przyjmij ją", "l’accepter"),
    ("else: s.decide(False)", "else: reject it", "inaczej: odrzuć ją", "sinon : le refuser"),
    ("return s.best", "answer with the best tour seen", "zwróć najlepszą napotkaną trasę",
     "renvoyer la meilleure tournée vue"),
]
KEPT = "Kept", "Przyjęta", "Accepté"
WORDS = {  # by the sign of Δ and whether the change is kept: the title, and parts of the text
    (-1, True): (KEPT, ("shorter.*kept", "skraca.*przyjmujemy", "raccourcit.*accepté")),
    (0, True): (KEPT, ("same.*kept", "nie zmienia.*przyjmujemy", "la même.*accepté")),
    (1, True): (("Worse, but kept", "Gorsza, ale przyjęta", "Pire, mais accepté"),
                ("grow.*lower.*kept", "wydłuż.*mniej.*przyjmujemy", "allonge.*moins.*accepté")),
    (1, False): (("Rejected", "Odrzucona", "Refusé"),
                 ("grow.*higher.*rejected", "wydłuż.*więcej.*odrzucamy", "allonge.*plus.*refusé")),
}
MOVES = {
    Move.SWAP: ("Swap neighbours", "Zamiana sąsiadów", "Échanger deux voisines"),
    Move.REVERSE: ("Reverse a stretch", "Odwrócenie fragmentu", "Inverser un tronçon"),
    Move.EXCHANGE: ("Exchange two", "Zamiana dwóch", "Échanger deux tronçons"),
    Move.SHIFT: ("Move a stretch", "Przeniesienie", "Déplacer un tronçon"),
}
# fmt: on


def length(tour, cities=CITIES):
    return sum(math.dist(cities.points[a], cities.points[b]) for a, b in pairwise([*tour, tour[0]]))


OPTIMUM = min(length((0, *rest)) for rest in permutations(range(1, 8)))


def recorded(content=CITIES, **options):
    options = {"seed": SEED, "temperature": HEAT, "cooling": 50, **options}
    show = make_show(content, Setup(Mode.MAZE_TOUR, tour=TourOptions(**options)))
    show.recording.record()
    return show


def story_at(show, step, **view):
    show.recording.seek(step)
    return show.story(View(**view))


def rounds_to(text, language, values):
    """Whether the text holds just these numbers, each right to the last figure shown."""
    shown = numerals(text, language)
    return len(shown) == len(values) and all(
        abs(float(word) - value) <= min(0.5001 * 10 ** Decimal(word).as_tuple().exponent, slack)
        for word, value in zip(shown, values, strict=True)
        for slack in [max(0.0051, abs(value) / 1000)]
    )


@cache
def proposals():
    lane = recorded().run.lanes[0]
    return {step: lane.at(step)[1] for step in STEPS}


class PlainSalesman:
    """Takes the changes and draws from the app, and prices and decides for itself."""

    def start(self):
        self.tour = list(proposals()[1].before)
        self.best, self.log = length(self.tour), {}

    def cooling(self):
        for self.step in STEPS:
            self.t = HEAT if self.step <= 1000 else HEAT / 2
            yield self.t, proposals()[self.step].drawn

    def propose(self):
        assert list(proposals()[self.step].before) == self.tour
        self.changed = list(proposals()[self.step].after)
        self.delta = round(length(self.changed) - length(self.tour), 8)
        return self.delta

    def decide(self, kept):
        assert self.step not in self.log
        before, line = length(self.tour), line_being_carried_out()
        self.tour = self.changed if kept else self.tour
        self.best = min(self.best, length(self.tour))
        self.log[self.step] = SimpleNamespace(
            kept=kept, line=line, delta=self.delta, t=self.t, length=before, best=self.best
        )


def second_opinion(show, language):
    salesman = PlainSalesman()
    lines = story_at(show, 0).pseudocode.lines
    carry_out(lines, GLOSSARY, language, {"s": salesman, "exp": math.exp})
    return salesman.log


def at_stake(said, step):
    chance = math.exp(-said.delta / said.t)
    return [said.delta, said.t, chance if chance >= 0.0005 else 0.001, proposals()[step].drawn]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pseudocode_carried_out_gives_every_verdict_line_and_number(language):
    i18n.set_language(language)
    show, column, cases = recorded(), LANGUAGES.index(language), set()
    log = second_opinion(show, language)
    for step in (*range(1, 90), *range(990, 1030)):
        story, said = story_at(show, step), log[step]
        cases.add(case := (np.sign(said.delta), said.kept))
        titles, patterns = WORDS[case]
        assert story.title == titles[column]
        assert story.text.startswith(MOVES[proposals()[step].move][column])
        assert re.search(patterns[column], story.text)
        told = at_stake(said, step) if said.delta > 0 else [said.delta]
        assert rounds_to(story.text, language, told)
        if said.delta > 0:
            assert re.search(r" T = \d+.* exp\(−Δ/T\) [≈<] ", plain(story.text))
        assert not re.search(r"\.[^ \d]", story.text)  # a space follows each sentence
        assert ("Δ ≈" if said.delta else "Δ = 0") in plain(story.text)
        figures = [said.length, said.best, 100 * (said.best / OPTIMUM - 1)]
        assert rounds_to(" ".join(value for value, _ in story.figures), language, figures)

        is_lucky, cooled = case == (1, True), step == 1001
        assert sorted(story.pseudocode.lit) == [1] * cooled + [4] * is_lucky + [said.line]
        starts = ["if accept(", "return delta <= 0"] + ["t = cool(", "return max("] * cooled
        starts += ["tour.apply("] * said.kept + ["return exp("] * (said.delta > 0)
        lit = sorted(lit_lines(story.python))
        assert all(line.startswith(start) for line, start in zip(lit, sorted(starts), strict=True))
        assert fits_a_projector(story)
        assert not story.warning
    assert cases == set(WORDS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_question_gives_the_stakes_and_keeps_the_verdict_back(language):
    i18n.set_language(language)
    show, column, answers = recorded(), LANGUAGES.index(language), set()
    log = second_opinion(show, language)
    for position in (*range(0, 60, 4), 1000):
        show.recording.seek(position)
        question = show.question()
        ahead = (step for step in STEPS if step > position and log[step].delta > 0)
        step = next(step for step in ahead if math.exp(-log[step].delta / log[step].t) > 0.1)
        kept = question.right == 0
        assert (question.step, question.reveal, kept) == (step, step, log[step].kept)
        titles, patterns = WORDS[1, kept]
        assert question.choices == (f"✓ {KEPT[column]}", f"✕ {WORDS[1, False][0][column]}")
        assert re.search(patterns[column], question.why)
        story = story_at(show, step, hide_answer=True)
        for text in (question.prompt, story.text):
            assert rounds_to(text, language, at_stake(log[step], step))
            assert not re.search(patterns[column], text)
        assert question.prompt.endswith(story.title)
        assert story.title != titles[column]
        assert max(story.pseudocode.lit) == 2
        assert "delta, change = propose(tour, choice)" in lit_lines(story.python)
        answers.add(kept)
    assert answers == {True, False}
    show.recording.seek(show.recording.last)
    assert show.question() is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_and_last_steps(language):
    i18n.set_language(language)
    show, column = recorded(cooling=99), LANGUAGES.index(language)
    lane, first = show.run.lanes[0], story_at(show, 0)
    assert first.title == ("A random tour", "Losowa trasa", "Une tournée au hasard")[column]
    assert numbers(first.text, language) == [8, 2520]
    assert rounds_to(first.figures[0][0], language, [length(lane.stages[0].tour)])
    assert (list(first.pseudocode.lit), list(first.python.lit)) == ([0], [0])

    last = story_at(show, show.recording.last)
    assert last.title == ("The best tour", "Najlepsza trasa", "La meilleure tournée")[column]
    assert ("No tour is shorter", "Krótszej", "Aucune")[column] in last.text
    assert rounds_to(last.text, language, [OPTIMUM, lane.stages[-1].worse_kept])
    assert rounds_to(" ".join(value for value, _ in last.figures), language, [OPTIMUM, OPTIMUM, 0])
    assert (list(last.pseudocode.lit), list(last.python.lit)) == ([7], [])


def test_worse_tours_are_counted_and_found():
    show = recorded()
    worse = [step for step, said in second_opinion(show, "en").items() if said.line == 5]
    assert show.run.lanes[0].at(STEPS[-1])[0].worse_kept == len(worse)
    for after, following in [*pairwise([0, *worse[:3]]), worse[-2:]]:
        assert show.landmark("worse", after) == following


@pytest.mark.parametrize("language", LANGUAGES)
def test_at_zero_a_longer_tour_is_rejected_and_the_search_gets_stuck(language):
    i18n.set_language(language)
    show, column = recorded(temperature=0, moves=frozenset({Move.SWAP})), LANGUAGES.index(language)
    lane = show.run.lanes[0]
    step = next(step for step in STEPS if lane.at(step)[1].delta > 0)
    story, proposal = story_at(show, step), lane.at(step)[1]
    assert (story.title, list(story.pseudocode.lit)) == (WORDS[1, False][0][column], [6])
    assert rounds_to(story.text, language, [length(proposal.after) - length(proposal.before), 0])
    stuck, last = length(lane.stages[-1].tour), story_at(show, show.recording.last)
    assert rounds_to(last.text, language, [stuck, OPTIMUM, 0])
    assert rounds_to(last.figures[2][0], language, [100 * (stuck / OPTIMUM - 1)])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("is_stuck", [True, False])
def test_beside_t_0_each_side_is_told_and_headed_with_its_own_length(language, is_stuck):
    i18n.set_language(language)
    show = recorded(versus_cold=True, moves=frozenset({Move.SWAP} if is_stuck else Move))
    warm, cold = (length(lane.stages[-1].best_tour) for lane in show.run.lanes)
    text = story_at(show, show.recording.last).text
    words = ("stuck", "utknął", "bloquée") if is_stuck else ("lucky", "szczęście", "de la chance")
    assert (cold > warm + 1) == is_stuck
    assert words[LANGUAGES.index(language)] in text
    assert rounds_to(text, language, [warm, 0, cold])
    headings = [words for words, _ in drawn(show) if ":" in words]
    assert rounds_to(" ".join(headings), language, [warm, 0, cold])


@pytest.mark.parametrize(("step", "heat"), [(0, 300), (1000, 300), (1001, 150), (2001, 75)])
def test_the_temperature_drawn_is_that_of_the_step(step, heat):
    show = recorded()
    show.recording.seek(step)
    assert f"━ temperature T = {heat}" in [plain(words) for words, _ in drawn(show)]


def test_captions_and_a_tour_with_no_known_optimum():
    show = make_show(random_cities(13, 1), Setup())
    assert story_at(show, 0).title == "One moment"
    story = story_at(recorded(random_cities(13, 1), cooling=99), 0)
    assert story.text.endswith("239,500,800. We start from any one, and try small changes.")
    assert [caption for _, caption in story.figures] == [
        "tour length",
        "best so far",
        "over optimum",
    ]
    assert story.figures[2][0] == "–"
    assert story.legend == [
        ("tour", "tour"),
        ("gone", "edge removed"),
        ("come", "edge added"),
    ]


def test_the_fewest_stops():
    triangle = recorded(Cities(((0, 0), (3, 0), (3, 4))))
    assert (
        story_at(triangle, 0).text
        == "The task is to find the shortest round trip through all the stops. "
        "With 3 stops, the number of different tours is 1."
    )
    assert story_at(triangle, 1).text == "The best tour seen has length 12. No tour is shorter."
    story = story_at(recorded(Cities(((0, 0),))), 0)
    assert story.text.endswith(" With 1 stop, the number of different tours is 1.")
    assert [value for value, _ in story.figures] == ["0", "0", "0%"]
    assert story_at(recorded(random_cities(4, 1)), 0).text.endswith("small changes.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_stops_that_cannot_be_reached_are_named(language):
    i18n.set_language(language)
    show = recorded(grid("A.#*.#*/..#..##/*.....*"))
    for step, warns in ((0, True), (1, False), (show.recording.last, True)):
        story = story_at(show, step)
        assert (
            story.warning == bool(re.search(r"\. .*: \(6[,;] 0\)\.$", plain(story.text))) == warns
        )
    assert story.figures[0][0] == "20"
    for count, end in ((4, "."), (5, ", ….")):
        text = plain(unreachable_stops([(n, 7) for n in range(count)])).replace(";", ",")
        assert text.endswith(": (0, 7), (1, 7), (2, 7), (3, 7)" + end)


def test_the_number_of_tours():
    for stops in range(14, 400):
        figures, power = f"{Decimal(math.factorial(stops - 1) // 2):.1e}".split("e+")
        raised = "".join("⁰¹²³⁴⁵⁶⁷⁸⁹"[int(digit)] for digit in power)
        assert plain(tour_count(stops)) == f"≈ {figures.removesuffix('.0')} × 10{raised}"


def test_a_rounded_number_says_so():
    values = 1000.4, 999.44, 100.44, -99.444, 1.4444, 0.44444, 0.10444, 0.04444444
    shown = ["1000", "999.4", "100.4", "−99.44", "1.44", "0.444", "0.104", "0.044444"]
    assert [amount(value) for value in values] == shown
    assert [plain(equation("T", value)) for value in values] == [f"T ≈ {word}" for word in shown]
    assert plain(equation("Δ", 0.1 + 0.2)) == "Δ = 0.3"


@pytest.mark.parametrize(
    ("delta", "heat", "draw", "chance", "number"),
    [
        (1, 1, 0.51234, "≈ 0.368", "0.512"),
        (1, 1, 0.36786, "≈ 0.36788", "0.36786"),
        (50, 1, 0.5, "< 0.001", "0.5"),
        (5000, 1, 0.00012, "< 0.0001", "0.0001"),
        (1, 0.5, 0.5, "≈ 0.135", "0.5"),
        (1, 0, 0.5, "= 0", "0.5"),
    ],
)
def test_the_chance_can_be_told_from_the_draw(delta, heat, draw, chance, number):
    shown = odds(Proposal(Move.SWAP, None, None, delta, heat, draw, False))
    assert tuple(map(plain, shown)) == (f"exp(−Δ/T) {chance}", number)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_command_prints_the_length_of_the_tour_that_it_prints(cli, tmp_path, language):
    (tmp_path / "c.csv").write_text("x,y\n" + "".join(f"{x},{y}\n" for x, y in CITIES.points))
    order, *told = cli("tour", tmp_path / "c.csv", "--lang", language)[1].splitlines()
    tour = [int(name) - 1 for name in order.split(" → ")]
    assert sorted(tour) == [0, *range(8)]
    assert rounds_to(" ".join(told), language, [length(tour), OPTIMUM, 0])
