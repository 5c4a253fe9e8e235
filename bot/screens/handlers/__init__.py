"""What each button, menu option and form does. A handler takes a `Request` and returns a `Reply`.

A game's own handlers are in its folder. Slash commands call these same functions.
"""
