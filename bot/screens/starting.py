"""The buttons that get a person into a game."""

from bot.screens.blocks import Button, Control, Row

LEARN = Button("Learn", Control("learn"))
#: In a server it opens a lobby, and in a DM it is the same as `PRACTISE`.
QUICK_GAME = Button("Quick game", Control("quick"))
PRACTISE = Button("Race the computer", Control("practise"))
DAILY = Button("Daily", Control("daily"))
ALL_GAMES = Button("All games", Control("all-games"))

#: A phone has room for three in a row.
WAYS_TO_START = Row(LEARN.primary(), QUICK_GAME, DAILY)
