"""What the games' hints have in common."""

from bot.players.contract import Hint

WATCHING = Hint(("Hints are for players, and you are watching.",))
GAME_OVER = Hint(("The game is over.",))
NOT_YOUR_TURN = Hint(("It isn't your turn, so there is nothing to do yet.",))


def first_letters(word: str) -> tuple[str, ...]:
    """The step that gives away a word's first letters, unless that would be all of it."""
    start = word[: 2 if len(word) > 3 else 1]
    return () if start == word else (f"It starts with **{start}**.",)
