import ctypes
import json
import sys

import pytest

from pathviz.student.confinement import MAX_MEMORY
from tests.student.solutions import QUEUE, TOP

IS_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no such limit")
@pytest.mark.xfail(IS_WINE, reason="Wine accepts a job's memory limit, and ignores it")
def test_a_memory_hog_fails_alone(cli, tmp_path):
    (tmp_path / "hog.py").write_text(f"bytes({MAX_MEMORY})\n{TOP}{QUEUE}")
    (tmp_path / "modest.py").write_text(f"bytes({MAX_MEMORY // 100})\n{TOP}{QUEUE}")
    hog, modest = json.loads(cli("grade", tmp_path, "--task", "bfs", "--json")[1])["students"]
    assert (hog["passed"], modest["passed"]) == (False, True)
    assert "used up all the memory" in hog["message"]
