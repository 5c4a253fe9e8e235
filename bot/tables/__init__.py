"""Lobbies, seats, votes and deadlines, and the one path that every move takes."""
