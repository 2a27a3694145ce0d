"""What a file was read as, in a sentence."""

from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.formats.reading import Content
from pathviz.i18n import tr


def read_as(content: Content) -> str:
    if isinstance(content, Problem):
        return tr("Read as a map of {size} cells.", size=f"{content.width}×{content.height}")
    if isinstance(content, Network):
        nodes, edges = len(content.nodes), len(content.edges)
        return tr(
            "Read as a graph (nodes: {nodes}, edges: {edges}).",
            nodes=nodes,
            edges=edges,
            directed=content.directed,
        )
    if content.weights is not None:
        return tr("Read as a table of distances (cities: {count}).", count=len(content))
    if content.metric == "EARTH":
        return tr("Read as places on the Earth ({count} in all).", count=len(content))
    return tr("Read as cities on a plane ({count} in all).", count=len(content))
