"""Where the nodes of a random graph stand, and which are linked. No two links cross."""

from itertools import pairwise, product
from random import Random
from typing import NamedTuple

Spot = tuple[int, int]  # column and row
Link = tuple[Spot, Spot]


class Plan(NamedTuple):
    """Taken as arrows, the links make no cycle, and lead from the start to every spot."""

    spots: list[Spot]  # the start first, and the goal last
    links: list[Link]


class Diamond(NamedTuple):
    """Columns of three, between the start and the goal."""

    columns: int
    edges: int

    def plan(self, random: Random) -> Plan | None:
        inner = [(x, y) for x in range(1, self.columns + 1) for y in (1, 0, -1)]
        spots = [(0, 0), *inner, (self.columns + 1, 0)]
        links = random.sample(self._links(random), self.edges)
        # No link leads left, so this puts every node on some path from the start to the goal.
        tails, heads = map(set, zip(*links, strict=True))
        return Plan(spots, links) if len(tails) == len(heads) == len(spots) - 1 else None

    def _links(self, random: Random) -> list[Link]:
        """Along the rows and columns, and one diagonal of each square."""
        columns = self.columns
        links: list[Link] = []
        for y in (1, 0, -1):
            links += pairwise([(0, 0), *((x, y) for x in range(1, columns + 1)), (columns + 1, 0)])
        for x in range(1, columns + 1):
            for y in (1, -1):
                links.append(random.choice((((x, 0), (x, y)), ((x, y), (x, 0)))))
                if x < columns:
                    links.append(random.choice((((x, 0), (x + 1, y)), ((x, y), (x + 1, 0)))))
        return links


class Lattice(NamedTuple):
    """The start is in the first column and the goal in the last. Ways may double back."""

    columns: int
    rows: int
    edges: int

    def plan(self, random: Random) -> Plan:
        start, goal = ((x, random.randrange(self.rows)) for x in (0, self.columns - 1))
        spare = self._links(random)
        random.shuffle(spare)
        turn, tree = {start: 0}, []
        while link := next(((a, b) for a, b in spare if (a in turn) != (b in turn)), None):
            turn[link[link[0] in turn]] = len(turn)
            tree.append(link)
            spare.remove(link)
        chosen = tree + spare[: self.edges - len(tree)]
        random.shuffle(chosen)
        links = [(a, b) if turn[a] < turn[b] else (b, a) for a, b in chosen]
        return Plan([*(spot for spot in turn if spot != goal), goal], links)

    def _links(self, random: Random) -> list[Link]:
        """Along the rows and columns, and one diagonal of each square."""
        links: list[Link] = []
        for x, y in product(range(self.columns), range(self.rows)):
            if x:
                links.append(((x - 1, y), (x, y)))
            if y:
                links.append(((x, y - 1), (x, y)))
            if x and y:
                links.append(random.choice((((x - 1, y - 1), (x, y)), ((x - 1, y), (x, y - 1)))))
        return links
