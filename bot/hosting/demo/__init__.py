"""`bunchbot demo`: play with no token, on the live table or in a simulated Discord."""
