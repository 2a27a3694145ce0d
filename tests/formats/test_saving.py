"""Every name and number is saved in full: the file is read here by plain code, and by the app."""

import csv
from dataclasses import replace
from random import Random

import numpy as np
import pytest

import pathviz
from pathviz.core.networks.network import Edge, Network
from pathviz.core.tour.cities import METRICS, Cities
from pathviz.formats.graphs.dot import write_dot
from pathviz.formats.load import parse, serialise

SEEDS = range(12)
NAMES = ("10 Downing St", "Kraków", "Łódź, Fabryczna", 'the "Bull"', "x" * 60)  # in order


def any_number(random, signed=True):
    """Long, tiny, huge or whole."""
    size = random.choice((1e-7, 1, 1000, 9e8))
    value = random.uniform(-size if signed else 0, size)
    return random.choice((value, value, round(value), round(value, 2)))


def header_and_body(text):
    head, body = text.split("\n\n", 1)
    return dict(line.split(": ", 1) for line in head.splitlines()), body.splitlines()


def any_graph(seed):
    random = Random(seed)
    return Network(
        NAMES,
        tuple(Edge(*random.choices(NAMES, k=2), any_number(random)) for _ in range(8)),
        seed % 2 == 0,
        *random.sample(NAMES, 2),
        title=f"Graph {seed}",
        positions={name: (any_number(random), any_number(random)) for name in NAMES},
        h={name: any_number(random, signed=False) for name in NAMES[1:]} | {NAMES[1]: 0},
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_graph(seed):
    network = any_graph(seed)
    header, body = header_and_body(serialise(network))
    assert header == {
        "format": "pathviz-graph 1",
        "title": network.title,
        "directed": "yes" if network.directed else "no",
        "start": network.start,
        "goal": network.goal,
    }
    nodes, edges = {}, []
    for kind, name, *rest in csv.reader(body):
        rest = [field.removeprefix("'") for field in rest]
        if kind == "node":
            nodes[name] = [float(field) if field else None for field in rest]
        else:
            edges.append((name, rest[0], float(rest[1])))
    assert nodes == {name: [*network.positions[name], network.h.get(name)] for name in NAMES}
    assert tuple(edges) == network.edges


@pytest.mark.parametrize("write", [serialise, write_dot])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_graph_reopens_with_every_digit(write, seed):
    network = any_graph(seed)
    assert pathviz.parse_graph(write(network)) == network


@pytest.mark.parametrize("seed", SEEDS)
def test_cities(seed):
    random, metric = Random(seed), [*METRICS, "EXPLICIT"][seed % (len(METRICS) + 1)]
    points = tuple((random.uniform(-80, 80), round(random.uniform(-80, 80), seed)) for _ in NAMES)
    cities = Cities(points, NAMES, title="T", optimal_tour=tuple(random.sample(range(5), 5)))
    if metric == "EXPLICIT":
        half = np.triu([[any_number(random, signed=False) for _ in NAMES] for _ in NAMES], 1)
        cities = replace(cities, weights=half + half.T)
    else:
        cities = replace(cities, metric=metric)
    header, body = header_and_body(serialise(cities))
    tour = " ".join(str(city + 1) for city in cities.optimal_tour)
    assert header == {
        "format": "pathviz-cities 1",
        "title": "T",
        "distance": metric,
        "optimal-tour": tour,
    }
    weights = [[]] * 5 if cities.weights is None else cities.weights.tolist()
    assert [[name, *map(float, rest)] for name, *rest in csv.reader(body)] == [
        [name, *point, *row] for name, point, row in zip(NAMES, points, weights, strict=True)
    ]
    assert parse(serialise(cities)).content == cities


@pytest.mark.parametrize("seed", SEEDS)
def test_a_map(seed):
    random = np.random.default_rng(seed)
    terrain = random.choice([1] * 8 + list(range(10)), (5, 13)).astype(np.uint8)
    free = [(int(x), int(y)) for y, x in random.permutation(np.argwhere(terrain))]
    problem = pathviz.Problem(terrain, free[0], tuple(free[seed % 2 : 3]), 8 if seed % 3 else 4)
    unseen = random.random(terrain.shape) < 0.2
    problem = replace(
        problem, stops=tuple(free[3:7]), unseen=unseen, title="T", thin_walls=seed == 4
    )
    header, rows = header_and_body(serialise(problem))

    def marked(sign, key):
        drawn = {(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == sign}
        return drawn | {tuple(map(int, cell.split(","))) for cell in header.get(key, "").split()}

    costs = [[int(sign) if sign.isdigit() else int(sign != "#") for sign in row] for row in rows]
    assert costs == terrain.tolist()
    assert (marked("A", "start"), marked("B", "goals")) == ({problem.start}, set(problem.goals))
    assert marked("*", "stops") == set(problem.stops)
    assert marked("?", "unseen") == {(x, y) for y, x in np.argwhere(unseen)}
    assert (header["title"], header["moves"]) == ("T", str(problem.moves))
    assert (header.get("walls") == "thin") == problem.thin_walls
    assert pathviz.parse_map(serialise(problem)) == problem
