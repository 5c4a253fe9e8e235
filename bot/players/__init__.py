"""Computer players, and the crossword solver that they use."""
