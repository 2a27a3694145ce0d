"""Work that cannot be cut into slices, such as a library's call, done beside the window's loop."""

from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from threading import Thread

from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.work import Answer

SMALL_CELLS, SMALL_EDGES = 100_000, 1000


def is_large(content: object) -> bool:
    """Too large to be solved or written within a frame."""
    if isinstance(content, Network):
        return len(content.edges) > SMALL_EDGES
    return isinstance(content, Problem) and content.terrain.size > SMALL_CELLS


def started(work: Callable[[], Answer]) -> Future[Answer]:
    """An executor's thread would hold up quitting until cancelled work had ended."""
    future = Future[Answer]()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


def in_background(work: Callable[[], Answer]) -> Generator[None, None, Answer]:
    """A job with no share to tell. Closing it drops the answer, so the work must change nothing."""
    future = started(work)
    while not wait([future], 0.004).done:
        yield None
    return future.result()
