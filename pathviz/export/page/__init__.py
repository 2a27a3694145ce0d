"""Web pages: one file each, which needs no network.

Python writes every picture, sentence and answer. The scripts in `assets/page` only show them.
"""
