import errno
import os
import subprocess
import sys

import pytest

from pathviz import InputError
from pathviz.formats.files import write_text
from tests.support import ROOT


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")]
)
def test_a_failed_save_keeps_the_old_file_and_leaves_nothing_else(
    tmp_path, monkeypatch, code, cause
):
    def fail(_):
        raise OSError(code, "")

    path = tmp_path / "map.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match=cause):
        write_text(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_kill_during_a_save_keeps_the_old_file(tmp_path):
    path = tmp_path / "map.txt"
    path.write_text("old")
    script = (
        "import os, sys, pathlib; from pathviz.formats.files import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])) as file: file.write(b'ne'); file.flush(); "
        "os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, path], cwd=ROOT).returncode == 9
    assert path.read_text() == "old"


def test_a_worksheet_that_fails_is_named_and_leaves_no_key(cli, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr("reportlab.pdfgen.canvas.Canvas.save", fail)
    err = cli("worksheet", "--random", 1, "-o", tmp_path / "a.pdf", "--key", tmp_path / "k.pdf")[2]
    assert "a.pdf: the disk is full" in err
    assert not list(tmp_path.iterdir())
