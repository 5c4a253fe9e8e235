"""What the games' hints have in common."""

from bot.players.contract import Hint
from bot.text import Message, msg

WATCHING = Hint((msg("Hints are for players, and you are watching."),))
GAME_OVER = Hint((msg("The game is over."),))
NOT_YOUR_TURN = Hint((msg("It isn't your turn, so there is nothing to do yet."),))


def first_letters(word: str) -> tuple[Message, ...]:
    """The step that gives away a word's first letters, unless that would be all of it."""
    start = word[: 2 if len(word) > 3 else 1]
    return () if start == word else (msg("It starts with **{start}**.", start=start),)
