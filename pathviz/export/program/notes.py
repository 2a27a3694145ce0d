"""The searches' docstrings and comments that are translated, beside those of the listings.

One that is not translated appears in English programs only.
"""

from pathviz.i18n import later

NOTES = (
    later("Backtracking: try every path that visits no node twice, and keep the shortest."),
    later("A*: go on from the least f = g + h, the cost so far plus a guess at the rest."),
    later("Bellman–Ford: try every edge, round after round, until a round changes nothing."),
    later("Follow the parents until one comes twice. The cycle begins and ends at its first node."),
    later("Breadth-first search. A node is marked as it joins the queue, so it joins only once."),
    later("Two wavefronts, one from each end, that take turns to grow by a whole ring."),
    later("The ring's unlabelled neighbours, which get the label k."),
    later("Walk from a goal to where the waves met, and on to a start."),
    later(
        "Depth-first search: go to the first unvisited neighbour, and return when there is none."
    ),
    later("Dijkstra's algorithm: always go on from the nearest. It never asks where the goal is."),
    later(
        "Each path of length k + 1 extends one of length k, so keep those instead of "
        "finding them again."
    ),
    later("Greedy best-first search: go on from the least h, whatever the way there has cost."),
    later(
        "Iterative deepening: try all paths of one move, then of two. The first to arrive"
        " is shortest."
    ),
    later(
        "IDA*: depth-first search, cut off where f = g + h passes a limit that rises "
        "round by round."
    ),
    later(
        "Jump point search (Harabor and Grastien, 2011): A* for a grid of equal costs with 8 moves."
    ),
    later("Where to scan from a cell: onwards, and wherever a wall forces a turn."),
    later("Go one way to the next jump point, or give NOBODY at a wall."),
    later("The turns that cannot be made as cheaply before this cell, since a wall is in the way."),
    later("Unless it may cut corners, a diagonal needs both cells beside it free."),
    later("The cells of a straight or diagonal line, with both its ends."),
    later("Walk back to a start, with the cells between each jump point and its parent."),
    later(
        "The search of `stack`, written recursively. It writes the same labels in the same order."
    ),
    later("The wavefront (Lee's algorithm): ring k + 1 is every unlabelled neighbour of ring k."),
    later("The wavefront, a cell at a time. The queue holds the rest of one ring, then the next."),
    later(
        "Labelling with a stack where the wavefront has a queue. The labels are right "
        "only at the end."
    ),
    later(
        "A counter-example: with a stack, the first label that a node gets need not be its least."
    ),
    later("decides an equal f"),
    later("look along both sides"),
    later("its two sides"),
)
