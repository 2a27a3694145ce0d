"""Road-like graphs that nobody chose, with the names of real towns."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

import networkx as nx

from pathviz.core.networks.editing import renamed
from pathviz.core.networks.generators import random_network
from pathviz.core.networks.network import Edge, Network, in_order, letters

TOWNS = """Aberdeen,Aix-en-Provence,Albi,Amsterdam,Białystok,Bielsko-Biała,Birmingham,Bordeaux
Boulogne-sur-Mer,Bydgoszcz,Cambridge,Châlons-en-Champagne,Clermont-Ferrand,Częstochowa,Dover,Ełk
Frankfurt am Main,Gdańsk,Gorzów Wielkopolski,Grenoble,Hull,Kędzierzyn-Koźle,Kraków,La Rochelle,Leeds
Lille,Liverpool,Łódź,Lyon,Manchester,Marseille,Middlesbrough,Milton Keynes,Montpellier,Metz,Nantes
Newcastle upon Tyne,Nice,Nowy Sącz,Oslo,Paris,Pau,Piotrków Trybunalski,Poznań,Rzeszów,Saint-Étienne
San Francisco,Southampton,Stoke-on-Trent,Strasbourg,Szczecin,Toulouse,Warszawa,Wolverhampton,York"""
TOWNS = TOWNS.replace("\n", ",").split(",")


def _scattered(random, count):
    """Towns huddle, and a country may be tall or wide."""
    width, height = random.choice([(4, 3), (3, 3), (6, 2), (2, 4)])
    hubs = [(random.uniform(0, width), random.uniform(0, height)) for _ in range(3)]

    def place():
        if random.random() < 0.3:
            return tuple(random.gauss(along, 0.2) for along in random.choice(hubs))
        return random.uniform(0, width), random.uniform(0, height)

    places = dict(zip(letters(count), (place() for _ in range(count)), strict=True))
    roads = nx.Graph()
    for (a, here), (b, there) in combinations(places.items(), 2):
        middle, length = (
            [(p + q) / 2 for p, q in zip(here, there, strict=True)],
            math.dist(here, there),
        )
        if all(math.dist(middle, at) >= length / 2 - 1e-9 for at in places.values()):
            roads.add_edge(a, b, weight=length)  # no third town lies between them
    scale = random.choice([9, 120, 120, 700])
    edges = [Edge(a, b, 1 + round(scale * length)) for a, b, length in roads.edges(data="weight")]
    first, *_, last = sorted(places, key=places.get)
    return Network(in_order(places), tuple(edges), False, first, last, positions=places)


def road_map(seed, count=None):
    """Up to 20 nodes and 30 edges. Half have no positions, and a few have letters or arrows."""
    random = Random(seed)
    count = count or random.choice([5, 8, 10, 12, 15, 18, 20, 20, 20])
    if random.random() < 0.5:
        network = _scattered(random, count)
    else:
        network = random_network(count, seed, directed=random.random() < 0.25)
        scale = random.choice([1, 17])
        network = replace(
            network, edges=tuple(e._replace(weight=e.weight * scale) for e in network.edges)
        )
    graph = nx.Graph(edge[:2] for edge in network.edges)
    while count <= 20 and len(graph.edges) > 30:
        graph.remove_edge(*random.choice(nx.find_cycle(graph, random.choice(network.nodes))))
    network = replace(network, edges=tuple(e for e in network.edges if graph.has_edge(*e[:2])))
    if random.random() < 0.8:
        network = renamed(
            network, dict(zip(network.nodes, random.sample(TOWNS, count), strict=True))
        )
    return replace(network, positions={}) if random.random() < 0.5 else network
