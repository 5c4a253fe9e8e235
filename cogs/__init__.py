"""Slash commands and gateway events, translated for the handlers. Each is found at start-up."""
