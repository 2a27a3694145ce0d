"""What a practice page needs of a picture. `practice.css` colours it by each part's state."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pathviz.core.graph import Node
from pathviz.export.page.markup import Html
from pathviz.render.shapes import Area


class Picture(NamedTuple):
    """A spot is a node or a cell, walls included. Spots and edges are numbered as drawn."""

    area: Area
    pieces: Sequence[Html]
    names: Sequence[str]  # of the spots
    spot_of: Mapping[Node, int]
    edge_of: Mapping[tuple[Node, Node], int]  # by tail and head
    columns: int  # of a map; 0 for a graph
    in_words: Sequence[str]
    style: str = ""
