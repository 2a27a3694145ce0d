"""How hard the tests try. With PATHVIZ_FULL=1, sweeps are whole and slow tests run too."""

import os

IS_FULL = os.environ.get("PATHVIZ_FULL", "0") not in ("", "0")


def effort(usual, full):
    return full if IS_FULL else usual
