"""Watch how a shortest path is found. These names are the whole public API.

>>> import pathviz
>>> maze = pathviz.parse_map('''
...     A#.
...     ..B
... ''')
>>> list(pathviz.rings(maze))
[((0, 0),), ((0, 1),), ((1, 1),), ((2, 1),)]
>>> pathviz.solve(maze, "astar").length
3
"""

from pathviz.api import (
    GraphSolution,
    Solution,
    load_graph,
    load_map,
    parse_graph,
    parse_map,
    rings,
    solve,
    solve_graph,
)
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.formats.errors import InputError

__all__ = [
    "GraphSolution",
    "InputError",
    "Network",
    "Problem",
    "Solution",
    "load_graph",
    "load_map",
    "parse_graph",
    "parse_map",
    "rings",
    "solve",
    "solve_graph",
]
