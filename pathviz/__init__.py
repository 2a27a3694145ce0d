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

from pathviz.api import Solution, load_map, parse_map, rings, solve
from pathviz.core.problem import Problem
from pathviz.formats.errors import InputError

__all__ = ["InputError", "Problem", "Solution", "load_map", "parse_map", "rings", "solve"]
