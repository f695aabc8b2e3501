"""Solving L x = b on a connected graph. Knows nothing of opinions."""
