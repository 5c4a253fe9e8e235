"""Setanagrams and Ascending Setanagrams: everyone races to spell words from one shared grid."""
