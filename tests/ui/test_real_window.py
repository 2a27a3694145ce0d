"""One pass through the real window, with the real mouse and keyboard of a virtual screen."""

import os
import shutil
import subprocess
import sys
import time

import pytest

import pathviz
from tests.support import ROOT, grid

pytestmark = pytest.mark.skipif(
    not os.environ.get("PATHVIZ_REAL_WINDOW"),
    reason="set PATHVIZ_REAL_WINDOW=1; it needs Xvfb and xdotool",
)


@pytest.fixture
def screen(monkeypatch):
    assert shutil.which("Xvfb") and shutil.which("xdotool")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", ":" + server.stdout.readline().strip())
        monkeypatch.delenv("SDL_VIDEODRIVER")
        yield
        server.terminate()


def xdotool(words):
    return subprocess.run(
        ["xdotool", *words.split()], capture_output=True, text=True, timeout=60
    ).stdout


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def start(*arguments):
    app = subprocess.Popen([sys.executable, ROOT / "main.py", *arguments])
    window = xdotool("search --sync --onlyvisible --class pathviz").split()[0]
    eventually(lambda: " - pathviz" in xdotool(f"getwindowname {window}"))
    xdotool(f"windowfocus --sync {window} sleep 0.3")
    return app


def test_paint_survive_a_kill_save_and_quit(screen, tmp_path):
    path = tmp_path / "map.txt"
    path.write_text("format: pathviz 1\nA....\n.....\n....B\n")
    app = start(path)
    try:
        xdotool(
            "mousemove 459 200 mousedown 1 sleep 0.1 mousemove 459 370 sleep 0.1 mouseup 1 "
            "key Right End"
        )
        eventually(lambda: list(tmp_path.glob("home/recovery/*.txt")))
        app.kill()
        app.wait()
        app = start()
        xdotool("key ctrl+s sleep 0.3 key ctrl+q")
        assert app.wait(30) == 0
    finally:
        app.kill()
    assert pathviz.load_map(path) == grid("A.#../..#../....B")
    assert not list(tmp_path.glob("home/recovery/*"))
