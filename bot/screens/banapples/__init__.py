"""How Banapples looks in Discord."""
