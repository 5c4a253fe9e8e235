"""Classic Bananagrams: everyone races to build a crossword from their own tiles."""
