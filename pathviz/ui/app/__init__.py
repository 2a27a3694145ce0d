"""The loop: events in, a frame out. It runs commands, and shows what they request."""
