"""Pure algorithms: no files, clock, text, colour or global state."""
