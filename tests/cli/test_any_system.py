"""Faults that Windows shows. Each is brought about in a way that works on every system."""

import errno
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from pathviz.cli import main
from pathviz.formats import errors
from tests.support import ROOT

MAP = ROOT / "assets/maps/worked.txt"


def python(script, *words, **variables):
    return subprocess.run(
        [sys.executable, "-c", script, *map(str, words)],
        cwd=ROOT,
        env=os.environ | variables,
        capture_output=True,
    )


@pytest.mark.parametrize(
    ("sheet", "key"), [("S.pdf", "s.pdf"), ("Ż.pdf", "ż.PDF"), ("é.pdf", "e\u0301.pdf")]
)
def test_names_that_a_disk_may_take_for_one_are_refused(cli, tmp_path, sheet, key):
    status, _, err = cli("worksheet", MAP, "-o", tmp_path / sheet, "--key", tmp_path / key)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "for one file" in err or "named twice" in err


def test_an_output_cannot_replace_the_input_under_another_case(cli, tmp_path):
    picture = tmp_path / "maze.png"
    assert cli("export", MAP, "-o", picture)[0] == 0
    before = picture.read_bytes()
    status, _, err = cli("export", picture, "-o", tmp_path / "MAZE.png")
    assert (status, picture.read_bytes()) == (2, before)
    assert "for one file" in err or "named twice" in err


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    script = "from pathviz.cli import main; main()"
    done = python(script, "solve", MAP, "--lang", "pl", PYTHONIOENCODING="cp1252")
    assert "długość" in done.stdout.decode().lower()
    done = python(script, "solve", tmp_path / "żółć.txt", PYTHONIOENCODING="cp1252")
    assert "żółć.txt" in done.stderr.decode()


@pytest.fixture
def windowed(monkeypatch):
    """Run as a program with no console does; gives the exit status and the message boxes."""
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, kind: boxes.append(text))

    def run(*words):
        with monkeypatch.context() as patch:
            for name in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, name, None)
            try:
                return main(list(map(str, words))), boxes
            except SystemExit as stop:
                return stop.code, boxes
            finally:
                for stream in filter(None, (sys.stdin, sys.stdout, sys.stderr)):
                    stream.close()

    return run


def test_commands_work_with_no_console(windowed, tmp_path):
    assert windowed("solve", MAP, "--json") == (0, [])
    assert windowed("worksheet", MAP, "-o", tmp_path / "a.pdf") == (0, [])
    assert windowed("solve", tmp_path / "absent.txt") == (2, [])
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("word", "status", "text"),
    [
        ("absent.txt", 2, "absent.txt: there is no such file"),
        ("--nonsense", 2, "unrecognized arguments"),
        ("--help", 0, "usage: "),
    ],
)
def test_with_no_console_a_box_says_why_no_window_opens(windowed, word, status, text):
    found, [box] = windowed(word)
    assert (found, text in box) == (status, True)


@pytest.mark.skipif(os.name == "nt", reason="it needs a shell that can close streams")
def test_a_students_search_runs_with_every_stream_closed(cli, tmp_path):
    mine = tmp_path / "mine.py"
    cli("starter", mine)
    mine.write_text(mine.read_text("utf-8") + "\nprint('hello')\n", "utf-8")
    words = [sys.executable, ROOT / "main.py", "solve", MAP, "--algorithm", mine]
    assert subprocess.run(["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *words]).returncode == 0


def deny(monkeypatch, refused):
    """Python on Windows says no more than this, whatever the cause."""
    original = Path.open

    def opening(path, *words, **named):
        if path == refused:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return original(path, *words, **named)

    monkeypatch.setattr(Path, "open", opening)


USES = [("solve",), ("check",), ("worksheet", MAP, "-o"), ("export", MAP, "-o")]


@pytest.mark.parametrize("words", USES)
def test_a_folder_is_called_a_folder(cli, tmp_path, monkeypatch, words):
    folder = tmp_path / ("mine.py" if words == ("check",) else "class.pdf")
    folder.mkdir()
    deny(monkeypatch, folder)
    status, _, err = cli(*words, folder)
    assert (status, "this is a folder" in err) == (2, True)


@contextmanager
def open_elsewhere(monkeypatch, path):
    if sys.platform == "win32":
        import _winapi as windows

        handle = windows.CreateFile(str(path), windows.GENERIC_READ, 0, 0, 3, 0, 0)
        yield
        windows.CloseHandle(handle)
    else:
        with monkeypatch.context() as patch:
            deny(patch, path)
            patch.setattr(errors, "_windows_refusal", lambda asked: 32 * (asked == path))
            yield


@pytest.mark.parametrize("words", USES)
def test_a_file_open_in_another_program_is_called_so(cli, tmp_path, monkeypatch, words):
    path = tmp_path / ("mine.py" if words == ("check",) else "class.pdf")
    path.write_text("old")
    with open_elsewhere(monkeypatch, path):
        status, _, err = cli(*words, path)
    assert (status, "open in another program" in err) == (2, True)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name != "nt", reason="elsewhere a file can be replaced while it is read")
def test_a_reader_that_only_stops_the_swap_is_named_too(cli, tmp_path):
    path = tmp_path / "class.pdf"
    path.write_text("old")
    with path.open():
        assert "open in another program" in cli("worksheet", MAP, "-o", path)[2]


def test_a_true_refusal_is_still_called_one(cli, tmp_path, monkeypatch):
    path = tmp_path / "map.txt"
    path.write_text("A.B")
    deny(monkeypatch, path)
    assert "permission was denied" in cli("solve", path)[2]


@pytest.mark.parametrize(
    "error", [MemoryError(), OSError(errno.ENOMEM, ""), pygame.error("Out of memory")]
)
@pytest.mark.parametrize("place", ["pathviz.cli.named_file.parse_bytes", "pathviz.cli.solve.run"])
def test_running_out_of_memory_is_not_taken_for_no_path(cli, monkeypatch, place, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(place, fail)
    status, out, err = cli("solve", MAP, "--json")
    assert (status, out, "not enough memory" in err) == (2, "", True)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's limit on memory")
def test_a_real_lack_of_memory_gives_one_line(tmp_path):
    path = tmp_path / "large.txt"
    path.write_text("\n".join(["A" + "." * 4095, *["." * 4096] * 4094, "." * 4095 + "B"]))
    script = """
import re, resource, pathviz.cli.solve
used = int(re.search(r"VmData:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 100 * 2**20,) * 2)
raise SystemExit(pathviz.cli.main())
"""
    assert json.loads(python(script, "solve", MAP, "--json").stdout)["length"]
    done = python(script, "solve", path, "--json")
    [line] = done.stderr.splitlines()
    assert (done.returncode, b"not enough memory" in line) == (2, True)
