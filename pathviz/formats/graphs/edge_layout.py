"""What stands above a list of edges: its heading, and any title, counts or names of nodes."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from pathviz.formats import columns
from pathviz.formats.graphs.weights import is_amount
from pathviz.formats.table import SAMPLE, Row, is_count, is_number

MAX_HEADING = 6  # rows


@dataclass
class Layout:
    first: int = 0  # the row of the first edge
    titles: list[Row] = field(default_factory=list)
    counts: list[Row] = field(default_factory=list)
    nodes: list[Row] = field(default_factory=list)  # one to a line, under their count
    heading: Row | None = None
    is_heading_a_guess: bool = False

    @property
    def edge_count(self) -> int | None:
        """The second number, as in “7 12”, on one line or on two."""
        numbers = [cell for _, cells in self.counts for cell in cells]
        return int(numbers[1]) if numbers[1:] else None


def heading_in(rows: list[Row]) -> int | None:
    """The place of a row that names the columns of the two ends. Only words may stand above it."""
    for place, (_, cells) in enumerate(rows[:MAX_HEADING]):
        below = [row.cells for row in rows[place + 1 : place + SAMPLE]]
        if names_ends(cells) and (place == 0 or _is_plainly_heading(cells, below)):
            return place if _is_plainly_heading(cells, below) or not _recurs(cells, below) else None
        if below and len(cells) == len(below[-1]) and any(map(is_number, cells[2:])):
            break
    return None


def names_ends(cells: list[str]) -> bool:
    is_words = (
        not any(map(is_number, cells))
        and not (cells[2:] and is_amount(cells[-1]))
        and max(map(len, cells)) > 1
    )
    return is_words and len(cells) < 60 and columns.ends(cells) is not None


def _is_plainly_heading(cells: list[str], below: list[list[str]]) -> bool:
    """It has words over numbers, or words such as “from” that nobody would call a node."""
    ends = [cells[place] for place in columns.ends(cells) or ()]
    is_over_numbers = any(len(row) > 2 and any(map(is_amount, row)) for row in below)
    return is_over_numbers or not any(_could_be_node(cell) for cell in ends)


def _could_be_node(cell: str) -> bool:
    return columns.words_of(cell)[0] in columns.ALSO_NODES.split()


def _recurs(cells: list[str], below: list[list[str]]) -> bool:
    return any(name in row for name in cells[:2] for row in below)


def layout_of(rows: list[Row]) -> Layout:
    if (place := heading_in(rows)) is None:
        return _guessed(rows)
    above, below = rows[:place], [cells for _, cells in rows[place + 1 : place + SAMPLE]]
    if any(len(cells) > 1 and _recurs(cells, below) for _, cells in above):  # they are edges
        return _guessed(rows)
    cells = rows[place].cells
    is_guess = not _is_plainly_heading(cells, below) or (len(cells) == 2 and _recurs(cells, below))
    return replace(
        layout_under(above), first=place + 1, heading=rows[place], is_heading_a_guess=is_guess
    )


def layout_under(above: list[Row]) -> Layout:
    """Where it is known which rows stand above the edges."""
    counts = [row for row in above if is_count(row.cells)]
    return Layout(len(above), [row for row in above if row not in counts], counts)


def _guessed(rows: list[Row]) -> Layout:
    """A word that never comes again is no node's name."""
    names = Counter(cell for _, cells in rows[:5000] for cell in cells[:2])
    later = [cells for _, cells in rows[1:SAMPLE] if len(cells) > 1]
    is_weighed = 2 * sum(map(_has_weight, later)) > len(later)
    longest = max((len(cell) for cells in later[-5:] for cell in cells[:2]), default=99)
    layout = Layout()
    while layout.first < min(MAX_HEADING + len(layout.nodes), len(rows) - 1):
        row, rest = rows[layout.first], rows[layout.first + 1 :]
        is_unique = all(names[cell] == 1 for cell in row.cells[:2])
        if is_unique and _looks_like_heading(row.cells, rest[0].cells, is_weighed):
            layout.heading, layout.is_heading_a_guess = row, True
            layout.first += 1
            break
        if is_count(row.cells) and (
            _are_counts(row.cells, rest, is_weighed)
            or (not layout.counts and _are_true_counts(row.cells, rest))
        ):
            layout.counts.append(row)
            if not layout.nodes:
                layout.nodes = _listed_nodes(int(row.cells[0]), rest)
                layout.first += len(layout.nodes)
        elif is_unique and _is_title(row.cells, is_weighed, longest):
            layout.titles.append(row)
        else:
            break
        layout.first += 1
    return layout


def _has_weight(cells: list[str]) -> bool:
    return any(map(is_amount, cells[2:]))


def _looks_like_heading(cells: list[str], below: list[str], is_weighed: bool) -> bool:
    if any(map(is_number, cells)) or _has_weight(cells):
        return False
    if is_weighed and len(cells) > 2 and len(cells) == len(below) and _has_weight(below):
        return True
    # Such as “node1” and “node2”; but “Town A” is a node if the next row begins alike.
    stems = {re.sub(r"[\W_]*[12ab]$", "", cell.lower()) for cell in cells[:2]}
    stem = stems.pop()
    is_pair = len(cells) > 1 and not stems and len(stem) > 2
    return names_ends(cells) or (is_pair and not below[0].lower().startswith(stem))


def _is_title(cells: list[str], is_weighed: bool, longest_name: int) -> bool:
    if len(cells) == 1 or (is_weighed and not _has_weight(cells)):
        return True
    is_long = max(map(len, cells[:2])) > 2 and longest_name <= 2
    return not _has_weight(cells) and (is_long or len(cells) > 2)


def _listed_nodes(count: int, rest: list[Row]) -> list[Row]:
    listed = rest[:count]
    is_list = 1 < count < len(rest) and all(len(cells) == 1 for _, cells in listed)
    return listed if is_list else []


def _are_counts(cells: list[str], rest: list[Row], is_weighed: bool) -> bool:
    """As in “7 12”: 7 nodes, and 12 edges to follow. No edge has this shape."""
    return (
        len(cells) == 1 or (len(cells) == 2 and is_weighed) or len(cells) > len(rest[0].cells) > 1
    )


def _are_true_counts(cells: list[str], rest: list[Row]) -> bool:
    """They have an edge's shape, so they must agree with the rest. A third may be the start."""
    nodes = {name for _, row in rest for name in row[:2]}
    if not any(map(is_number, nodes)):
        return True
    if len(rest) < len(cells) or not nodes.union("01").issuperset(cells[2:]):
        return False
    size, count = map(int, cells[:2])
    if (size, count) == (len(rest), len(nodes)) and nodes.isdisjoint(cells[: len(cells) - 1]):
        return True  # the edges are counted first
    if count != len(rest) or not is_count(list(nodes)) or max(map(int, nodes)) > size:
        return False
    is_no_edge = count >= size  # it would be a loop, or lead past the last node
    return is_no_edge or (len(cells) == 2 and (size == len(nodes) or cells[0] not in nodes))
