"""The buttons that get a person into a game."""

from bot.screens.blocks import Button, Control, Row

LEARN = Button("Learn", Control("learn"))
QUICK_GAME = Button("Quick game", Control("quick"))
DAILY = Button("Daily", Control("daily"))
ALL_GAMES = Button("All games", Control("all-games"))

WAYS_TO_START = Row(LEARN.primary(), QUICK_GAME, DAILY, ALL_GAMES)
