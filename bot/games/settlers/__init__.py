"""Settlers of Banan: Catan, with letter tiles for resources and words for prices."""
