"""The formats of cities and places."""
