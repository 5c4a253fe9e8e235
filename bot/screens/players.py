"""Finding the player that a command names. It takes text, as computers aren't Discord users."""

from bot.games.contract import Refusal, Seat
from bot.tables.table import AnyTable
from bot.text import listed, msg


def find_player(table: AnyTable, text: str) -> Seat:
    """Match a key, a mention, a name, a username, or the start of exactly one name."""
    wanted = text.strip().strip("<@!>").casefold()
    keys = [player.key.casefold() for player in table.players]
    usernames = [player.username.casefold() for player in table.players]
    names = table.names[: len(table.players)]
    for matches in (
        [key == wanted for key in keys],
        [str(name).casefold() == wanted for name in names],
        [username == wanted for username in usernames],
        [str(name).casefold().startswith(wanted) for name in names],
    ):
        if wanted and matches.count(True) == 1:
            return matches.index(True)
    raise Refusal(msg("Pick one player from the list. They are {names}.", names=listed(names)))
