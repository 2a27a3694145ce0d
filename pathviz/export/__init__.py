"""Pictures, animations, slides and worksheets, made without a display."""

import pathviz.render  # noqa: F401  (it silences pygame's greeting, so it must come first)
