"""A maze in a picture: on a lattice where one explains the ink, or else a pixel to a cell."""

from pathviz.formats.picture.decoding import is_picture, thumbnail
from pathviz.formats.picture.reading import parse_picture, shows_printed_maze

__all__ = ["is_picture", "parse_picture", "shows_printed_maze", "thumbnail"]
