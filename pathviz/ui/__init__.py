"""The window: its event loop, commands, panels, tools and dialogs."""

import pathviz.render  # noqa: F401  (it silences pygame's greeting, so it must come first)
