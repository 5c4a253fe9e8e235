"""Slash commands and buttons. Every cog in this package is found and loaded at start-up."""
