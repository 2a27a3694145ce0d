"""Buttons, sliders, text fields and keys. They know a canvas and a pointer."""
