import os

import pytest
from hypothesis import HealthCheck, settings

from pathviz import i18n

os.environ["SDL_VIDEODRIVER"] = "dummy"
settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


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
