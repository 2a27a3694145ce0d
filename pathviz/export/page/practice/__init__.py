"""A page on which a student carries out a search, and is told of each mistake."""
