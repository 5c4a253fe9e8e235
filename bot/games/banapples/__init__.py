"""Banapples: a card race, in which everyone plays at once."""
