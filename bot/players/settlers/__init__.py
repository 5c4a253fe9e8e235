"""The computer player for Settlers of Banan."""
