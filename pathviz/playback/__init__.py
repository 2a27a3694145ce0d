"""Recording, seeking and undo. Nothing here needs pygame."""
