"""A game night: its one message, its notices, its set-up, and what it adds to a table."""
