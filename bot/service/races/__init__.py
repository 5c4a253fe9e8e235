"""Races, duels, time trials and the daily puzzle, as they are run."""
