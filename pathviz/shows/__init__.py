"""A show joins a recording to its picture and its narration. There is one for each mode."""
