"""What is printed on a sheet and its key, read back from the PDF and checked with networkx."""

import re
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

import networkx as nx
import pytest
from pypdf import PdfReader

from pathviz import i18n
from pathviz.core.exercises.maps import exercises
from pathviz.core.setup import PathOptions, Setup
from pathviz.export.worksheet.booklet import write_worksheets
from pathviz.export.worksheet.choose import exercise_for
from pathviz.export.worksheet.page import Paper
from pathviz.formats.errors import InputError
from tests.narration.reading import LANGUAGES, numbers
from tests.support import WORKED, best, graph, grid, has_equal_paths

WORDS = {
    "name": ("Name:", "Imię i nazwisko:", "Nom et prénom"),
    "key": ("Answer key", "Klucz odpowiedzi", "Corrigé"),
    "title": ("Find the shortest path", "Znajdź najkrótszą drogę", "Trouve le plus court chemin"),
    "ask": ("Number of moves", "Liczba ruchów", "Nombre de pas"),
    "no path": ("There is no path", "Nie ma drogi", "aucun chemin"),
    "other": (". Any other path", ". Każda inna droga", ". Tout autre chemin"),
    4: ("no diagonal", "nie wolno iść po skosie", "pas de déplacement en diagonale"),
    8: ("A diagonal is one", "Krok po skosie", "Une diagonale compte"),
}


class Style(NamedTuple):
    paper: str = "a4"
    first_label: int = 0
    from_goal: bool = False

    def exercise(self, problem):
        setup = Setup(path=PathOptions(from_goal=self.from_goal), first_label=self.first_label)
        return exercise_for(problem, setup, Paper(self.paper))


class Text(NamedTuple):
    words: str
    x: float
    y: float
    size: float


class Page:
    """A page as it would be seen: what lies in which square of the printed grid."""

    def __init__(self, page):
        self.texts, self.squares, self.strokes = [], [], []
        self.width, self.height = float(page.mediabox.width), float(page.mediabox.height)
        page.extract_text(visitor_operand_before=self._operator, visitor_text=self._text)
        self.side = self.squares[0][2]
        self.left = min(x for x, *_ in self.squares)
        self.top = max(y for _, y, *_ in self.squares) + self.side
        self.bottom = min(y for _, y, *_ in self.squares)
        self.above = " ".join(text.words for text in self.texts if text.y > self.top)
        self.below = " ".join(text.words for text in self.texts if text.y < self.bottom)

    def _operator(self, name, operands, *matrices):
        if name == b"re":
            self.squares.append([*map(float, operands), False])
        elif name in (b"B", b"B*"):
            self.squares[-1][-1] = True
        elif name == b"m":
            self.strokes.append([tuple(map(float, operands))])
        elif name == b"l":
            self.strokes[-1].append(tuple(map(float, operands)))

    def _text(self, words, matrix, text_matrix, font, size):
        if words.strip():
            self.texts.append(Text(words.strip(), *text_matrix[-2:], size))

    def place(self, x, y):
        return (x - self.left) / self.side, (self.top - y) / self.side

    def cell(self, x, y):
        return tuple(int(part // 1) for part in self.place(x, y))

    def written(self, wanted):
        inside = [text for text in self.texts if self.bottom < text.y < self.top]
        return sorted((self.cell(t.x, t.y), t.words) for t in inside if wanted(t.words))

    def cells(self, squares):
        return [self.cell(x + width / 2, y + height / 2) for x, y, width, height, _ in squares]

    def path(self):
        points = [point for stroke in self.strokes for point in stroke]
        places = [self.place(x, y) for x, y in points if self.bottom < y < self.top]
        assert all(part % 1 == pytest.approx(0.5, abs=0.01) for place in places for part in place)
        return [(int(x), int(y)) for x, y in places]


def printed(folder, problems, style):
    paths = folder / "sheet.pdf", folder / "key.pdf"
    shares = list(
        write_worksheets(map(style.exercise, problems), len(problems), Paper(style.paper), *paths)
    )
    assert shares == [n / len(problems) for n in range(1, len(problems) + 1)]
    return [[Page(page) for page in PdfReader(path).pages] for path in paths]


def labels(problem, style):
    ends = [problem.start], problem.goals
    origins, targets = reversed(ends) if style.from_goal else ends
    reach = nx.multi_source_dijkstra_path_length(graph(problem), set(origins))
    last = min((reach[cell] for cell in targets if cell in reach), default=len(reach))
    return sorted((cell, str(k + style.first_label)) for cell, k in reach.items() if k <= last)


def check_map(page, problem):
    every = {(x, y) for x in range(problem.width) for y in range(problem.height)}
    squares = page.cells(page.squares)
    assert sorted(squares) == sorted([*every, problem.start, *problem.goals])  # the ends are framed
    assert set(page.cells(s for s in page.squares if s[-1])) == every - set(graph(problem))
    ends = [(problem.start, "A"), *((goal, "B") for goal in problem.goals)]
    assert page.written(str.isalpha) == sorted(ends)
    for x, y, width, height, _ in page.squares:
        assert width == height == page.side
        assert all(part == pytest.approx(round(part), abs=0.01) for part in page.place(x, y))
    assert page.left == pytest.approx((page.width - page.side * problem.width) / 2, abs=0.34)
    assert min(page.left, page.bottom) > 40
    assert page.side >= 19.8  # 7 mm
    for text in page.texts:
        assert 40 < text.x < page.width - 40
        assert 40 < text.y < page.height - 40
        assert 5.9 < text.size < 23


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("rows", "moves", "style"),
    [
        (WORKED, 4, Style()),
        (WORKED, 8, Style("letter", first_label=1)),
        ("B.9.#./.##.../..A.#B", 4, Style(from_goal=True, first_label=1)),
        ("A.#B/..#.", 4, Style()),
        ("AB", 4, Style()),
    ],
)
def test_every_number_on_a_sheet_and_its_key(tmp_path, rows, moves, style, language):
    i18n.set_language(language)
    problem = replace(grid(rows), moves=moves)
    (sheet,), (key,) = printed(tmp_path, [problem], style)
    zero, length = style.first_label, best(problem)
    says = {name: words[LANGUAGES.index(language)] for name, words in WORDS.items()}

    expected = labels(problem, style)
    assert key.written(str.isdigit) == expected
    assert sheet.written(str.isdigit) == [label for label in expected if label[1] == str(zero)]
    for page in (sheet, key):
        check_map(page, problem)
        assert numbers(page.above, language)[:5] == [1, zero, zero + 1, zero + 2, 2]
        ends = "".join(re.findall(r"\b[AB]\b(?! diagonal)", page.above))
        assert ends == ("BAA" if style.from_goal else "ABB")
        assert page.above.startswith(says["title"])
        assert says[moves] in page.above
        assert (says["name"] in page.above) == (says["ask"] in page.below) == (page is sheet)
        assert (says["key"] in page.above) == (page is key)

    assert (sheet.path(), numbers(sheet.below, language)) == ([], [])
    if length is None:
        assert (key.path(), says["no path"] in key.below) == ([], True)
        return
    assert numbers(key.below, language) == [length]
    assert (says["other"] in key.below) == has_equal_paths(problem)
    path = key.path()
    assert (path[0], path[-1] in problem.goals, len(path) - 1) == (problem.start, True, length)
    assert set(pairwise(path)) <= set(graph(problem).edges)


def test_each_random_sheet_has_its_own_key(tmp_path):
    problems = list(islice(exercises(3), 2))
    pages = zip(problems, *printed(tmp_path, problems, Style()), strict=True)
    for number, (problem, sheet, key) in enumerate(pages, 1):
        for page in (sheet, key):
            check_map(page, problem)
            assert f"Sheet {number} " in page.above
        assert key.written(str.isdigit) == labels(problem, Style())
        assert key.below.startswith(f"The path from A to B takes {best(problem)} moves.")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("rows", ["AB" + "." * 23, "A/B" + "/." * 23])
def test_the_largest_maps_stay_on_the_page(tmp_path, rows, paper):
    for (page,) in printed(tmp_path, [grid(rows)], Style(paper)):
        check_map(page, grid(rows))
        assert "Sheet" not in page.above


def test_what_a_sheet_cannot_show_is_said():
    for rows, reason in (("A/B" + "/." * 24, "25×25"), ("A.", "A and B"), (".B", "A and B")):
        with pytest.raises(InputError, match=reason):
            Style().exercise(grid(rows))
    assert Style().exercise(grid("A.#B")).note == ""
    assert "terrain is left out" in Style().exercise(grid("A2B")).note
