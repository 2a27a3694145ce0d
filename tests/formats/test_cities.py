from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathviz import InputError
from pathviz.core.tour.cities import METRICS, Cities, tour_length
from pathviz.core.work import finish
from pathviz.formats.cities.tsplib import parse_tour, write_tour
from pathviz.formats.load import load, parse, serialise
from tests.support import DATA, needs_data, table

POINTS = ((1.5, 20.0), (-3.0, 4.25), (50.0, 6.0))
NAMES = ("Łódź", "Nowy Sącz", "Hel")
TSP = (
    "NAME: t\nTYPE : TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n"
    "2 2.5e0 0\n003 0 -4\n EOF"
)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1.5,20\n-3,4.25\n50,6", ()),
        ("X,Y\r\n1.5, 20\r\n\r\n-3, 4.25\r\n50, 6\r\n,\r\n", ()),
        ("1,5;20\n-3;4,25\n50;6", ()),
        ("1.5 20\n-3 4.25\n50 6", ()),
        ("y\tx\n20\t1,5\n4,25\t-3\n6\t50", ()),
        ("Łódź,1.5,20\nNowy Sącz,-3,4.25\nHel,50,6", NAMES),
        ("Łódź,1.5,20\nNowy Sącz,-3,4.25\nHel,50,6\nTotal,48.5,30.25", NAMES),
        ("Łódź 1.5 20\nNowy Sącz -3 4.25\nHel 50 6", NAMES),
        ('"Łódź","1,5",20\n"Nowy Sącz",-3,"4,25"\nHel,50,6', NAMES),
        ("Trip;;\n;;\nmiasto;x;y\nŁódź;1,5;20\nNowy Sącz;-3;4,25\nHel;50;6", NAMES),
        ("x,y,name\n1.5,20,Łódź\n-3,4.25,Nowy Sącz\n50,6,Hel", NAMES),
        ("city,lat,lon\nŁódź,20,1.5\nNowy Sącz,4.25,-3\nHel,6,50", NAMES),
    ],
)
def test_lists_as_spreadsheets_save_them(text, names):
    cities = parse(text).content
    assert (cities.points, cities.names) == (POINTS, names)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("0,0", [(0, 0)]),
        ("0,0\n0,1\n1,1\n1,0", [(0, 0), (0, 1), (1, 1), (1, 0)]),
        ("A,0,0\nB,3,0\nC,3,4", [(0, 0), (3, 0), (3, 4)]),
        ("x,y\n1,1\n1,1", [(1, 1), (1, 1)]),
    ],
)
def test_tiny_lists_are_not_taken_for_maps(text, points):
    assert list(parse(text).content.points) == points


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("10,20\nnan,3\n4,5", 2, "nan"),
        ("x,y\n1,inf", 2, "inf"),
        ("x,y\n10,20\n30\n4,5", 3, "expected"),
        ("10,20\n1,5,20\n40,50", 2, "expected"),
        ("a;10;20\nb;1.234,5;3", 2, "thousands"),
        ('a,10,20\nb,"1,234",3', 2, "thousands"),
        ("a;1,5;20\nb;1.234;3", 2, "thousands"),
        ("a,10,20\nb,ten,3\nc,5,6", 2, "not a number"),
        ("x,y\n", None, "from 1 to 5000"),
        (TSP.replace(": TSP", ": ATSP"), 2, "ATSP"),
        (TSP.replace("EUC_2D", "EUC_3D"), 4, "EUC_2D"),
        (TSP.replace("DIMENSION: 3", "DIMENSION: 5001"), 3, "5000"),
        (TSP.replace("003 0 -4\n", ""), 7, "cut short"),
        (TSP.replace("003", "2"), 8, "twice"),
        (TSP.replace("-4", "NaN"), 8, "NaN"),
        (TSP.replace("NODE", "FIXED_EDGES_SECTION\n1 2\n-1\nNODE"), 5, "fixed edges"),
        ("format: pathviz-cities 7\n", 1, "pathviz-cities 7"),
    ],
)
def test_refusals(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse(text)
    assert caught.value.line == line


def test_the_limit_on_stops_from_both_sides():
    assert len(parse("10,20\n" * 5000).content) == 5000
    with pytest.raises(InputError, match="5000"):
        parse("10,20\n" * 5001)


def test_half_rounds_up_in_euc_2d():
    assert finish(parse(TSP).content.distances())[0].tolist() == [0, 3, 4]


@pytest.mark.parametrize(
    ("layout", "stream"),
    [
        ("FULL_MATRIX", "0 1 2 1 0\n3 2 3 0"),
        ("UPPER_ROW", "1 2 3"),
        ("LOWER_DIAG_ROW", "0 1 0 2 3 0"),
        ("UPPER_DIAG_ROW", "0 1 2\n0 3 0"),
    ],
)
def test_explicit_weights(layout, stream):
    text = (
        f"EDGE_WEIGHT_FORMAT: {layout}\nEDGE_WEIGHT_TYPE: EXPLICIT\nDIMENSION: 3\n"
        f"EDGE_WEIGHT_SECTION\n{stream}"
    )
    assert parse(text).content.weights.tolist() == [[0, 1, 2], [1, 0, 3], [2, 3, 0]]


coordinates = st.floats(-1e9, 1e9)
one_line = st.text(max_size=12).map(lambda text: " ".join(text.replace("\0", "").split()))


@given(
    st.lists(st.tuples(one_line, coordinates, coordinates), max_size=6),
    st.sampled_from(list(METRICS)),
    one_line,
)
def test_cities_reopen_whole(rows, metric, title):
    names = tuple(name for name, _, _ in rows)
    cities = Cities(
        tuple((x, y) for _, x, y in rows), names if any(names) else (), metric, title=title
    )
    cities = replace(cities, optimal_tour=tuple(reversed(range(len(rows)))))
    assert parse(serialise(cities)).content == cities


def test_version_1_of_the_saved_format_opens_and_guards_formulas():
    text = (
        "format: pathviz-cities 1\ntitle: T\ndistance: GEO\noptimal-tour: 2 1\n\n"
        '"\'=1+1",1.0,2.0\n"",3.5,4.0\n'
    )
    assert parse(text).content == Cities(((1, 2), (3.5, 4)), ("=1+1", ""), "GEO", None, "T", (1, 0))
    assert serialise(parse(text).content) == text


def test_a_saved_tour_reads_back():
    assert parse_tour(write_tour([2, 0, 1], "t\nEOF", 12), 3) == (2, 0, 1)


def test_a_wrong_opt_tour_is_reported_but_the_cities_open(tmp_path):
    (tmp_path / "t.tsp").write_text(TSP)
    (tmp_path / "t.opt.tour").write_text(write_tour([0, 1], "t", 1))
    opened = load(tmp_path / "t.tsp")
    assert (len(opened.content), opened.content.optimal_tour) == (3, ())
    assert "t.opt.tour" in opened.notes[0].text


@needs_data
@pytest.mark.parametrize(
    "row",
    [
        row
        for row in table("tsplib/optima.tsv")
        if (DATA / f"tsplib/{row['name']}.opt.tour").exists()
    ],
    ids=lambda row: row["name"],
)
def test_every_published_tour_measures_its_optimum(row):
    cities = load(DATA / f"tsplib/{row['name']}.tsp").content
    assert tour_length(finish(cities.distances()), cities.optimal_tour) == int(row["optimum"])
    assert parse(serialise(cities)).content == cities
