"""The comments and docstrings of the searches and their helpers, which are shown translated."""

from pathviz.i18n import later

COMMENTS = (
    later("0, or INFINITY"),
    later("there is no path"),
    later("a cheaper way has turned up"),
    later("it was taken by a cheaper way"),
    later("it never changes again"),
    later("decides an equal f"),
    later("it calls itself"),
    later("one ring"),
    later("some path is that long"),
    later("the newest"),
    later("the oldest"),
    later("too soon!"),
    later("look along both sides"),
    later("its two sides"),
)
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
    later("0 at the starts, and infinity everywhere else."),
    later("Walk from a node to a start, from parent to parent."),
    later("Walk from a node to a start, always to the first neighbour labelled one less."),
    later("The way back from the goal with the least value, or None if no goal was reached."),
    later("This path with one more move."),
    later("Its nodes, from the last to the first."),
    later("The nodes that are one move from this one, always in the same order."),
    later("Each neighbour of this node, with the weight of the edge to it."),
    later("In order, every node that an edge leaves."),
    later("The graph with every edge turned round."),
    later("A table with this value for every node."),
    later("The sum of the weights along a path."),
    later(
        "Of two nodes with equal f, A* takes the one for which this is less. "
        "On a map it is h, so the cell nearer the goal wins. "
        "On a graph it is 0, so names decide."
    ),
    later("A guess at the cost of the rest of the way, from this node to a goal."),
    later("The cell so far to the right and down."),
    later("Whether there is a wall so far to the right and down. The map's edge is one."),
    later("Which way to go, across and down: each is -1, 0 or 1."),
)
