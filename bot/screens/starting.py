"""The buttons that get a person into a game."""

from bot.screens import controls
from bot.screens.blocks import Row

LEARN = controls.LEARN.button("Learn", 0)
#: Opens a lobby in a server. In a DM it is the same as `PRACTISE`.
QUICK_GAME = controls.QUICK_GAME.button("Quick game", 0)
PRACTISE = controls.PRACTISE.button("Race the computer", 0)
DAILY = controls.DAILY.button("Daily", 0)
ALL_GAMES = controls.ALL_GAMES.button("All games", 0)

#: A phone has room for three in a row.
WAYS_TO_START = Row(LEARN.primary(), QUICK_GAME, DAILY)
