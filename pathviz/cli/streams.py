"""Standard output and error, which may be redirected or, in a windowed program, not be there."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress


def prepare() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # this also keeps a pipe from taking the stream's number
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would redirect in its code page. A terminal keeps its own, and may lack √.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def with_message_box(run: Callable[[], int]) -> int:
    """Where nobody could read why the window did not open, show it."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            status = run()
    except SystemExit as stop:
        if stop.code in (0, 2):  # argparse, with its help or its complaint
            _show(printed.getvalue(), is_error=stop.code == 2)
        raise
    if status == 2:
        _show(printed.getvalue(), is_error=True)
    return status


def _show(text: str, is_error: bool) -> None:
    import pygame

    with suppress(pygame.error):  # there may be no display either
        pygame.display.message_box("pathviz", text.strip(), "error" if is_error else "info")
