"""Arguments and printing, one module to a command."""

from pathviz.cli.dispatch import main

__all__ = ["main"]
