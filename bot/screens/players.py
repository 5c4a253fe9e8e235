"""Naming a player in a command. A computer player is no Discord user, so these take text."""

from bot.games.contract import Refusal, Seat
from bot.games.text import listed
from bot.screens.markup import escape
from bot.tables.table import AnyTable


def find_player(table: AnyTable, text: str) -> Seat:
    """By autocomplete's value, a mention, a name, or the start of just one name."""
    wanted = text.strip().strip("<@!>").casefold()
    players = list(enumerate(table.players))
    for seats in (
        [seat for seat, player in players if player.key.casefold() == wanted],
        [seat for seat, player in players if player.name.casefold() == wanted],
        [seat for seat, player in players if wanted and player.name.casefold().startswith(wanted)],
    ):
        if len(seats) == 1:
            return seats[0]
    names = listed(escape(player.name) for player in table.players)
    raise Refusal(f"Pick one player from the list. They are {names}.")
