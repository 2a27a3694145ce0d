"""Graphs with named nodes: the document, its edits, its heuristics and how it is laid out."""
