"""What each step did and why, in words. Nothing here needs pygame."""
