"""Bunchbot: Bananagrams on Discord."""
