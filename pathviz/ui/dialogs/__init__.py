"""Menus and dialogs. One at a time lies over the window and takes all input."""
