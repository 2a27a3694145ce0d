"""The peak memory of the whole app, with a run recorded and its last step drawn."""

import tempfile
from pathlib import Path

from benchmarks.measure import DATA, corridor, open_map, peak_megabytes, report
from pathviz.formats.load import load


def show(kind: str, side: int) -> None:
    from pygame import Surface

    from pathviz.playback.document import Document
    from pathviz.playback.player import END
    from pathviz.ui.app.app import App
    from pathviz.ui.commands.modes import open_session
    from pathviz.ui.workspace.autosave import Autosave

    makers = {"open": open_map, "corridor": corridor}
    content = makers[kind](side) if side else load(DATA / f"tsplib/{kind}.tsp").content
    with tempfile.TemporaryDirectory() as home:
        app = App(Surface((1280, 720), depth=32), open_session(Autosave(Path(home))))
        app.session.install(Document(content))
        app.session.work.player.recording.record()
        app.session.work.player.go_to(END)
        while app.frame([], 0):
            pass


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
    report("corridor 4096×4096", large, " MB", most=600)
    report("pr1002, a whole run", peak_megabytes(show, "pr1002", 0), " MB", most=250)
