"""Checking what a command was given, and printing results and progress."""

import json
import os
import sys
import unicodedata
from collections.abc import Generator, Iterable
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from pathviz.cli.options import Options, adjusted, adjusted_graph, require
from pathviz.core.networks.editing import with_ends
from pathviz.core.networks.network import Network
from pathviz.core.outcome import Outcome
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, Setup
from pathviz.core.work import Slow
from pathviz.formats.errors import InputError, blaming, excerpt
from pathviz.formats.graphs.checks import check_suits
from pathviz.formats.load import as_map
from pathviz.formats.maps.checks import check_fits
from pathviz.formats.reading import Content
from pathviz.i18n import tr

Item = TypeVar("Item")


def warn_idle(flag: str, cause: str) -> None:
    warn("pathviz: " + tr("{option} does not apply here: {cause}", option=flag, cause=cause))


def playable_map(content: Content, options: Options, setup: Setup) -> Problem:
    with blaming(options.file):
        problem = adjusted(as_map(content), options)
        require(problem, setup)
        for search in setup.path.searches if setup.mode is Mode.PATH else ():
            check_fits(problem, search)
    return problem


def playable_graph(network: Network, options: Options, setup: Setup, picks_ends: bool) -> Network:
    """A picture may pick its own ends. An answer is given only from a start that was named."""
    with blaming(options.file):
        network = adjusted_graph(network, options)
        network = with_ends(network) if picks_ends else network
        asked = setup.path.searches if options.algorithm else setup.path.searches[1:]
        for search in asked + setup.graph.searches:
            check_suits(network, search, to_watch=options.command == "export")
        if network.start is None:
            raise InputError(
                tr(
                    "say where to start, as in --start {name}",
                    name=excerpt(next(iter(network.nodes), "A")),
                )
            )
    return network


def trouble_of(outcome: Outcome) -> str:
    """Report what went wrong in a student's search. A file that cannot even load is bad input."""
    if not outcome.fault:
        return ""
    if outcome.fault.kind == "unusable":
        raise outcome.fault.error
    warn(str(outcome.fault))
    return str(outcome.fault)


def check_ending(path: Path | None, *endings: str) -> None:
    """An output's name must suit what is written, so that a slip cannot replace a map."""
    if path and path.suffix.lower() not in endings:
        message = tr("the name must end in {endings}", endings=", ".join(endings))
        raise InputError(message, file=str(path))


def check_distinct(*paths: Path | None) -> None:
    """No output may take the place of the input, or of another output."""
    for first, second in combinations((os.path.realpath(path) for path in paths if path), 2):
        if first == second:
            raise InputError(tr("the same file is named twice"), file=first)
        if _folded(first) == _folded(second):
            message = tr(
                "many disks take this and “{other}” for one file; choose another name",
                other=os.path.basename(first),
            )
            raise InputError(message, file=second)


def _folded(name: str) -> str:
    """Windows, macOS and USB sticks ignore case; macOS also how an accent is encoded."""
    return unicodedata.normalize("NFD", name).casefold()


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def print_json(**fields: object) -> None:
    print(json.dumps(fields))


def plain(value: float) -> float:
    """A whole number without its ``.0``."""
    return int(value) if value == int(value) else value


def with_progress(items: Iterable[Item], total: int | None = None) -> Iterable[Item]:
    """Show a bar, but only on a terminal and only if the work takes a while."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    bar: Iterable[Item] = tqdm(items, total=total, delay=0.5, leave=False, unit_scale=total is None)
    return bar


def finished(work: Slow[Item]) -> Item:
    """Run work of unknown length, and give its answer."""
    answers = []

    def keeping() -> Iterable[None]:
        answers.append((yield from work))

    for _ in with_progress(keeping()):
        pass
    return answers[0]


def run_job(job: Generator[float, None, Item]) -> Item:
    """Run a generator of the share done, and give its answer."""
    answers = []

    def keeping() -> Iterable[float]:
        answers.append((yield from job))

    def percents() -> Iterable[int]:
        done = 0
        for share in keeping():
            yield from range(done, done := max(done, int(100 * share)))

    try:
        for _ in with_progress(percents(), 100):
            pass
    finally:
        job.close()
    return answers[0]
