"""How Settlers of Banan looks in Discord."""
