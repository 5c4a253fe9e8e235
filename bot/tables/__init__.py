"""One table's seats, votes, turns and results. This is pure procedure: it stores nothing."""
