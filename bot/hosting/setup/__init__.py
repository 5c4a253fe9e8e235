"""`bunchbot setup`: from a pasted token to a private config file."""
