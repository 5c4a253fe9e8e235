"""How the English word lists are made from their sources."""
