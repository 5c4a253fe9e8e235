"""Hints: a module for each game, from a view to steps that go from a nudge to the move."""
