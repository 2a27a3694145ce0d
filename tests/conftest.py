import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from pathviz import i18n
from tests.effort import IS_FULL, effort

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or each child process starts threads that only spin
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of them compiles pathviz anew
settings.register_profile(
    "quick",
    max_examples=effort(30, 100),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("slow") and not IS_FULL:
            item.add_marker(pytest.mark.skip(reason="slow; set PATHVIZ_FULL=1"))


def pytest_collection_finish():
    gc.freeze()  # the collector need not go through every module and test again and again


@pytest.fixture(autouse=True)
def english_and_a_home_of_its_own(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("PATHVIZ_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    i18n.set_language("en")


@pytest.fixture
def user(tmp_path, monkeypatch):
    from tests.user import User

    monkeypatch.chdir(tmp_path)
    return User(tmp_path / "home")


@pytest.fixture
def cut_short(monkeypatch):
    """Every text that any canvas had to shorten to fit."""
    from pathviz.render.canvas import Canvas

    texts, original = [], Canvas.__init__

    def sharing_the_list(canvas, *arguments):
        original(canvas, *arguments)
        canvas.cut_short = texts

    monkeypatch.setattr(Canvas, "__init__", sharing_the_list)
    return texts


@pytest.fixture
def cli(capfd):
    """Run the command line; gives its exit status, standard output and standard error."""
    from pathviz.cli import main

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *(text.replace(os.linesep, "\n") for text in capfd.readouterr())

    return run
