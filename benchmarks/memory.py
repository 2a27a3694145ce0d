"""The peak memory of the whole app, with a run recorded and its last step drawn."""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks.measure import DATA, open_map, peak_megabytes, report
from pathviz import Problem
from pathviz.formats.load import load


def corridor(side: int) -> Problem:
    terrain = np.ones((side, side), np.uint8)
    terrain[1::2] = 0
    terrain[1::4, -1] = terrain[3::4, 0] = 1
    return Problem(terrain, (0, 0), ((0, side - 2),))


def show(kind: str, side: int) -> None:
    from pathviz.playback.document import Document
    from pathviz.playback.player import END
    from pathviz.render.canvas import Surface
    from pathviz.ui.app.app import App
    from pathviz.ui.commands.modes import open_session
    from pathviz.ui.workspace.keeper import Keeper

    makers = {"open": open_map, "corridor": corridor}
    content = makers[kind](side) if side else load(DATA / f"tsplib/{kind}.tsp").content
    with tempfile.TemporaryDirectory() as home:
        app = App(Surface((1280, 720), depth=32), open_session(Keeper(Path(home))))
        app.session.install(Document(content))
        app.session.work.player.recording.record()
        app.session.work.player.go_to(END)
        app.frame([], 0)


def main() -> None:
    for kind in ("open", "corridor"):
        small, large = (peak_megabytes(show, kind, side) for side in (1024, 4096))
        report(f"{kind} 1024×1024", small, " MB", most=250)
        report(
            f"{kind} 4096×4096, with 16× the cells",
            large / small,
            "×",
            most=16,
            note=f"{large:.0f} MB",
        )
    report("pr1002, a whole run", peak_megabytes(show, "pr1002", 0), " MB", most=250)
