"""Worksheets and their answer keys: vector pages in black, white and grey."""
