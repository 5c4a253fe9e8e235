"""The buttons that get a person into a game."""

from bot.screens import controls
from bot.screens.blocks import Row
from bot.text import msg

LEARN = controls.LEARN.button(msg("Learn"), 0)
#: Opens a lobby in a server. In a DM it is the same as `PRACTISE`.
QUICK_GAME = controls.QUICK_GAME.button(msg("Quick game"), 0)
PRACTISE = controls.PRACTISE.button(msg("Race the computer"), 0)
DAILY = controls.DAILY.button(msg("Daily"), 0)
ALL_GAMES = controls.ALL_GAMES.button(msg("All games"), 0)

#: A phone has room for three in a row.
WAYS_TO_START = Row(LEARN.primary(), QUICK_GAME, DAILY)
