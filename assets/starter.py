"""Your own search. Change it, save it, and watch it run again.

    pathviz --algorithm mine.py      watch it, step by step
    pathviz check mine.py            try it on a few hundred maps

A cell is (x, y), counted from 0 at the top left. The grid can do three things:

    grid.neighbours(cell)      the free cells one move away; each call is one step on screen
    grid.cost(a, b)            what the move from a to its neighbour b costs
    grid.label(cell, value)    show a number in a cell (optional)
"""

from collections import deque


def search(grid, start, goal):
    """Return the cells from start to goal, or None if there is no path."""
    came_from = {start: None}  # also tells us which cells we have seen
    distance = {start: 0}
    grid.label(start, 0)
    waiting = deque([start])

    while waiting:
        cell = waiting.popleft()  # the oldest first. What would pop() do?
        if cell == goal:
            return path_to(goal, came_from)
        for neighbour in grid.neighbours(cell):
            if neighbour not in came_from:
                came_from[neighbour] = cell
                distance[neighbour] = distance[cell] + 1  # try grid.cost here, and a heap
                grid.label(neighbour, distance[neighbour])
                waiting.append(neighbour)
    return None


def path_to(cell, came_from):
    """Follow the links back to the start, then turn the list round."""
    path = []
    while cell is not None:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]
