"""Running and checking a student's own search. It is kept apart, but this is no sandbox."""
