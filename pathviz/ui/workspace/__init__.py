"""All that the user is working on. It needs no window, and changes through its own methods."""
