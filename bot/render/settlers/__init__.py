"""The pictures of Settlers of Banan."""
