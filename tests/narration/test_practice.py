"""Every question, right answer and explanation of a practice, against a pupil's own working."""

from dataclasses import replace
from random import Random

import pytest

from pathviz import i18n
from pathviz.core.algorithms import SEARCHES
from pathviz.core.heuristics import Guidance
from pathviz.core.networks.network import Edge, Network
from pathviz.formats.errors import InputError
from pathviz.narration.families import narrator_of
from pathviz.narration.practice import practice_of
from pathviz.narration.practice.turns import Mark, Pick, Value
from pathviz.playback.search_run import SearchRun
from tests.effort import effort
from tests.networks import SEVEN_TOWNS, example, random_graph
from tests.pages.pupil import Pupil
from tests.support import grid, random_map

ON_GRAPHS = ["wavefront", "bfs", "dfs", "dijkstra", "astar"]
ON_MAPS = ["wavefront", "dfs", "dijkstra", "astar"]


class Sitting:
    """Follows a practice as its page does."""

    def __init__(self, content, algorithm, zero=0, weight=1, **options):
        search = SEARCHES[algorithm]
        task = search.task(content, guidance=Guidance(weight=weight), **options)
        self.narrator = narrator_of(SearchRun(search, task), zero)
        self.practice = practice_of(self.narrator)
        self.node = {self.narrator.name(node): node for node in self._nodes(task)}
        self.written, self.links, self.place = {}, {}, -1
        self.go_on(self.practice.opening)

    def _nodes(self, task):
        return range(task.graph.size) if self.narrator.on_network else task.graph.tails()

    @property
    def turn(self):
        return self.practice.turns[self.place]

    def go_on(self, sequel):
        self.written |= {each.node: each for each in sequel.written}
        self.links |= {
            tuple(map(self.narrator.name, link[:2])): link.state for link in sequel.links
        }
        self.place = self.place + 1 if sequel.next_turn is None else sequel.next_turn

    def sight(self, name):
        written = self.written.get(self.node[name])
        return (written.state, written.value) if written else ("new", "")

    def said(self, remark, it=None):
        chosen = {"it": it, "its": self.sight(it)[1]} if it else {}
        return remark.text.format(**self.turn.fields, **remark.fields, **chosen)

    def judged(self, answer):
        """The sequel, or else the explanation."""
        turn = self.turn
        if isinstance(turn, Value):
            fits = [(turn.right, turn.sequel), *((v, self.said(why)) for v, why in turn.slips)]
            near = (then for value, then in fits if abs(value - answer) <= turn.within + 1e-9)
            return next(near, self.said(turn.otherwise))
        names = [answer] if isinstance(turn, Pick) else answer
        for it in names:
            if self.node[it] not in turn.right:
                why = turn.by_node.get(self.node[it]) or turn.by_state[self.sight(it)[0]]
                return self.said(why, it)
        if isinstance(turn, Pick):
            return turn.right[self.node[answer]]
        right = list(map(self.narrator.name, turn.right))
        if missed := [it for it in right if it not in names]:
            return self.said(turn.missed, missed[0])
        return self.said(turn.out_of_order) if turn.out_of_order and names != right else turn.sequel


def agrees(content, algorithm, seed=0, **options):
    questions = Pupil(content, algorithm, seed, **options).questions()
    try:
        sitting = Sitting(content, algorithm, **options)
    except InputError as error:
        assert "nothing to practise" in str(error)
        assert not list(questions)
        return
    for question in questions:
        assert sitting.said(sitting.turn.prompt) == question.prompt
        assert {name: sitting.sight(name) for name in question.sight} == question.sight
        assert {ends: s for ends, s in sitting.links.items() if s != "new"} == question.edges
        for answer, why in question.wrong:
            assert sitting.judged(answer) == why, (question.prompt, answer)
        sequel = sitting.judged(question.right)
        assert all(sitting.judged(answer) is sequel for answer in question.also_right)
        assert sitting.said(sequel.remark) == question.told
        sitting.go_on(sequel)
    assert sitting.place == len(sitting.practice.turns)


@pytest.mark.parametrize("algorithm", ON_GRAPHS)
def test_on_random_graphs(algorithm):
    for seed in range(effort(24, 400)):
        weight = 2 if algorithm == "astar" and seed % 5 == 0 else 1
        agrees(random_graph(seed), algorithm, seed, weight=weight)


@pytest.mark.parametrize("algorithm", ON_MAPS)
def test_on_random_maps(algorithm):
    for seed in range(effort(12, 150)):
        random = Random(seed)
        problem = replace(random_map(seed, 6, 5), moves=random.choice((4, 8)))
        options = {"from_goal": seed % 3 == 0, "cut_corners": seed % 5 == 0}
        zero = seed % 2 if algorithm == "wavefront" else 0
        agrees(problem, algorithm, seed, zero=zero, **options)


@pytest.mark.parametrize("algorithm", ON_MAPS)
@pytest.mark.parametrize("rows", ["A.#B", "B..A..B", "A#B", "B.2\n.A.\n3.B"])
@pytest.mark.parametrize("from_goal", [False, True])
def test_with_no_path_or_several_goals(algorithm, rows, from_goal):
    agrees(grid(rows), algorithm, from_goal=from_goal)


@pytest.mark.parametrize("algorithm", ON_GRAPHS)
def test_where_the_start_is_the_goal(algorithm):
    agrees(replace(SEVEN_TOWNS, goal="A"), algorithm)


def finished(sitting):
    while sitting.place < len(sitting.practice.turns):
        turn = sitting.turn
        sitting.go_on(next(iter(turn.right.values())) if isinstance(turn, Pick) else turn.sequel)
    return sitting


def table_of(sitting):
    rows = ([" ".join([*e.struck, e.text]) for e in each.row] for each in sitting.written.values())
    return [" | ".join(row) for row in [sitting.practice.heading, *rows]]


def test_the_table_ends_as_the_textbook_has_it():
    assert table_of(finished(Sitting(SEVEN_TOWNS, "dijkstra"))) == [
        "Node | Distance | Previous | Taken",
        "A | 0 |  | 1",
        "B | 2 | A | 2",
        "C | 6 | A | 4",
        "D | 8 5 | A B | 3",
        "E | 14 11 9 | B D F | 6",
        "F | 8 | D | 5",
        "G | 17 13 | F E | 7",
    ]


@pytest.mark.parametrize("algorithm", ON_GRAPHS)
def test_the_table_holds_what_the_pupil_wrote(algorithm):
    for seed in range(8):
        network = random_graph(seed)
        pupil, sitting = Pupil(network, algorithm), finished(Sitting(network, algorithm))
        asked = [q.right for q in pupil.questions() if "next" in q.prompt]
        order = list(dict.fromkeys([network.start, *asked])) if algorithm == "dfs" else asked
        turn = {node: str(place) for place, node in enumerate(order, 1)}
        for node, written in zip(network.nodes, sitting.written.values(), strict=True):
            g, h = pupil.g.get(node), pupil.h[node]
            value = "∞" if g is None else f"{g:g}"
            values = [value, f"{h:g}", "∞" if g is None else f"{g + h:g}"]
            rest = [pupil.parent.get(node) or "", turn.get(node, "")]
            expected = {"wavefront": [value.strip("∞")], "astar": values + rest}
            texts = [entry.text for entry in written.row]
            assert texts == [node, *expected.get(algorithm, [value, *rest])]
            assert len(texts) == len(sitting.practice.heading)


def test_a_node_that_a_star_takes_again_is_asked_about_again():
    agrees(example("inconsistent"), "astar")
    sitting = finished(Sitting(example("inconsistent"), "astar"))
    assert any(each.row[-1].struck for each in sitting.written.values())


def test_a_diagonal_may_be_taken_as_1_41_but_not_as_1_4():
    sitting = Sitting(replace(grid("A.\n.9\n.B"), moves=8), "dijkstra")
    (turn,) = [t for t in sitting.practice.turns if t.fields.get("weight") == "12.73"]
    assert abs(9 * 1.41 - turn.right) < turn.within < abs(9 * 1.4 - turn.right)


def test_values_that_look_equal_when_rounded_are_both_right():
    edges = Edge("S", "A", 1.0000002), Edge("S", "B", 1.0000001)
    sitting = Sitting(Network(tuple("ABS"), edges, start="S"), "dijkstra")
    turn = [turn for turn in sitting.practice.turns if isinstance(turn, Pick)][1]
    assert list(map(sitting.narrator.name, turn.right)) == ["B", "A"]
    own, other = turn.right.values()
    assert other.written == own.written
    assert "has a little less" in other.remark.text


def test_counting_edges_for_the_cost_is_named():
    sitting = Sitting(SEVEN_TOWNS, "dijkstra")
    sitting.place = -1
    assert sitting.judged(5).startswith("That counts the edges.")


@pytest.mark.parametrize(
    ("changes", "ending"),
    [
        ({}, ""),
        ({"goal": None}, "The search has gone everywhere that it can."),
        ({"edges": SEVEN_TOWNS.edges[:3]}, "There is no path to G."),
    ],
)
def test_the_ending(changes, ending):
    assert Sitting(replace(SEVEN_TOWNS, **changes), "bfs").practice.ending == ending


@pytest.mark.parametrize(
    ("algorithm", "waiting", "done"),
    [
        ("wavefront", "current ring", "labelled"),
        ("dfs", "on the stack", "finished"),
        ("astar", "waiting", "already taken"),
    ],
)
def test_the_legend(algorithm, waiting, done):
    expected = {"new": "not reached", "waiting": waiting, "done": done, "path": "path"}
    assert Sitting(SEVEN_TOWNS, algorithm).practice.legend == expected


@pytest.mark.parametrize("code", ["pl", "fr"])
@pytest.mark.parametrize("algorithm", ON_GRAPHS)
def test_every_sentence_is_translated_and_can_be_filled_in(code, algorithm):
    def sentences(content):
        sitting = Sitting(content, algorithm)
        for place, turn in enumerate(sitting.practice.turns):
            sitting.place = place
            remarks = [turn.prompt, *getattr(turn, "by_state", {}).values()]
            remarks += [*getattr(turn, "by_node", {}).values()]
            remarks += [why for _, why in getattr(turn, "slips", ())]
            remarks += [turn.missed] if isinstance(turn, Mark) else []
            yield from (sitting.said(each, next(iter(sitting.node))) for each in remarks)

    for content in [random_graph(1), *([random_map(1, 5, 4)] if algorithm in ON_MAPS else [])]:
        i18n.set_language("en")
        english = set(sentences(content))
        i18n.set_language(code)
        translated = set(sentences(content))
        assert translated
        assert not translated & english
        assert not any("{" in text for text in translated)
