"""A robot in an unknown maze. It makes four moves and ignores terrain."""
