"""What the top of a list of edges says about the rest: its title, counts and columns."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from pathviz.formats import columns
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.table import SAMPLE, Row, is_count, is_number
from pathviz.i18n import tr

MAX_HEADING = 6  # rows


@dataclass
class Layout:
    first: int = 0  # the row of the first edge
    title: str = ""
    ends: tuple[int, int] = (0, 1)
    heading: list[str] | None = None
    count: int | None = None  # of edges


def layout_of(rows: list[Row]) -> Layout:
    """A word that never comes again is no node's name."""
    names = Counter(cell for _, cells in rows[:5000] for cell in cells[:2])
    later = [cells for _, cells in rows[1:SAMPLE]]
    is_weighed = 2 * sum(len(cells) > 2 and is_number(cells[-1]) for cells in later) > len(later)
    longest = max((len(cell) for cells in later[-5:] for cell in cells[:2]), default=99)
    layout = Layout()
    for place, (_, cells) in enumerate(rows[: min(MAX_HEADING, len(rows) - 1)]):
        is_unique, below = all(names[cell] == 1 for cell in cells[:2]), rows[place + 1].cells
        heads_weights = is_weighed and len(cells) == len(below) > 2 and is_number(below[-1])
        is_heading = names_ends(cells) or _names_pair(cells, below) or heads_weights
        if is_unique and is_heading and not any(map(is_number, cells)):
            ends = columns.ends(cells) or (0, 1)
            return replace(layout, first=place + 1, heading=cells, ends=ends)
        if is_count(cells) and _are_counts(cells, rows[place + 1 :], is_weighed):
            layout.count = int(cells[:2][-1]) if place or cells[1:] else None
        elif is_unique and _is_title(cells, is_weighed, longest):
            layout.title = f"{layout.title} {' '.join(cells)}"
        else:
            break
        layout.first = place + 1
    return layout


def names_ends(cells: list[str]) -> bool:
    is_words = not any(map(is_number, cells)) and max(map(len, cells)) > 1
    return is_words and columns.ends(cells) is not None and len(cells) < 60


def _names_pair(cells: list[str], below: list[str]) -> bool:
    """Such as “node1” and “node2”; but “Town A” is a node if the next row begins alike."""
    stems = {re.sub(r"[\W_]*[12ab]$", "", cell.lower()) for cell in cells[:2]}
    stem = stems.pop()
    return bool(cells[1:]) and not stems and len(stem) > 2 and not below[0].lower().startswith(stem)


def _is_title(cells: list[str], is_weighed: bool, longest_name: int) -> bool:
    is_long = max(map(len, cells[:2])) > 2 >= longest_name
    lacks_weight = is_weighed and not (len(cells) > 2 and is_number(cells[-1]))
    return len(cells) == 1 or lacks_weight or is_long or (len(cells) > 2 and not is_weighed)


def _are_counts(cells: list[str], rest: list[Row], is_weighed: bool) -> bool:
    """As in “7 12”: 7 nodes, and 12 edges to follow."""
    if len(cells) == 1 or (len(cells) == 2 and is_weighed) or len(cells) > len(rest[0].cells) > 1:
        return True
    if cells[0] == str(len(rest)):  # the edges may be counted first
        nodes = _names(rest)
        if cells[1] == str(len(nodes)) and cells[0] not in nodes:
            return True
    if not any(len(rest) - int(cell) in (0, 1) for cell in cells[1:]):
        return not is_count(rest[0].cells[:2])
    return int(cells[0]) >= len(_names(rest)) and len(rest) in map(int, cells[1:])


def _names(rows: list[Row]) -> set[str]:
    return {name for _, cells in rows for name in cells[:2]}


def counted(body: list[Row], layout: Layout, notes: list[str]) -> list[Row]:
    """Exercises often end with a question, in a shorter row than the edges."""
    count = layout.count
    if count and count < len(body) and len(body[count].cells) != len(body[0].cells):
        message = tr(
            "The edges end before line {line}, so the rest was left out.",
            line=str(body[count].line),
        )
        notes.append(message)
        return body[:count]
    return body


def weight_column(body: list[Row], layout: Layout, notes: list[str]) -> int:
    """Past the last column, where there is none."""
    width, heading = max((len(cells) for _, cells in body), default=0), layout.heading or []
    if not heading and width <= 3:
        return 2
    if not heading and len({len(cells) for _, cells in body} - {1}) > 1:
        line = next(line for line, cells in body if len(cells) == width)
        raise InputError(
            tr("this row has too many fields; if a name has spaces, put commas between the fields"),
            line,
        )
    named = [
        place for place in columns.columns(heading, columns.WEIGHT) if place not in layout.ends
    ]
    numeric = [
        place
        for place in range(width)
        if place not in (*layout.ends, *columns.columns(heading, columns.NO_WEIGHT))
        and all(is_number(cell) for _, cells in body[:SAMPLE] for cell in cells[place : place + 1])
    ]
    if not (found := named or numeric):
        return width + len(heading)
    if len(named) != 1:
        name = excerpt(heading[found[0]]) if heading[found[0] :] else str(found[0] + 1)
        notes.append(tr("Column “{name}” was read as the weights.", name=name))
    return found[0]
