"""The review of a crossword game."""
