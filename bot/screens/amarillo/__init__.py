"""How Amarillo looks in Discord."""
