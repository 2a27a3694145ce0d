"""One search to a file, each a generator over a `Graph`. The window shows this very source."""
