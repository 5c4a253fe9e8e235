"""A game night as pure procedure: who sits where, the points, and who wins."""
