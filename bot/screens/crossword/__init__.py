"""How crossword games look in Discord."""
