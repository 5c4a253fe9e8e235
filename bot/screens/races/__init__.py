"""The screens and handlers of races, duels, time trials and the daily puzzle."""
