"""Building the Spanish and French word lists."""
