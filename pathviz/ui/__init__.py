"""The window, in layers that import one way: app, commands, dialogs, widgets, workspace."""

import pathviz.render  # noqa: F401  (it silences pygame's greeting, so it must come first)
