"""A state in, a picture out. The window, the slides and the GIF all draw with this."""

import os

# pygame greets on standard output, which belongs to the JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

if not getattr(pygame, "IS_CE", False):
    raise SystemExit(
        "pathviz needs pygame-ce, and the original pygame is in its place. To mend this:\n"
        "  pip uninstall -y pygame pygame-ce\n"
        "  pip install pygame-ce"
    )
