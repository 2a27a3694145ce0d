"""The formats of graphs."""
