"""Races, duels, time trials and the daily puzzle, as pure functions: one deal, and many runs."""
