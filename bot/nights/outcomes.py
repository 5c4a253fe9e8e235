"""What a closed table means for its night."""

from bot.nights.night import Match, Outcome
from bot.tables.table import AnyTable, Ending, Phase


def lost_its_thread(table: AnyTable) -> bool:
    """It closed before anyone had moved, and not because its players left."""
    return table.phase is Phase.DESERTED and bool(table.people)


def outcome_of(table: AnyTable, match: Match) -> Outcome:
    if table.result is None:
        # If it couldn't be dealt, those who came and were ready can't be blamed.
        undealt = table.phase is Phase.CALLED_OFF and table.state is None
        ready = (user_id for user_id, seat in table.people.items() if table.players[seat].ready)
        return Outcome(dict.fromkeys(ready, 1) if undealt else {})
    standings = {
        player.user_id: standing
        for player, standing in zip(table.entrants, table.result, strict=True)
        if player.moved and player.user_id is not None and player.user_id in match.players
    }
    was_won = table.ending is Ending.PLAYED_OUT and any(each.won for each in standings.values())
    return Outcome(
        {user_id: each.rank for user_id, each in standings.items()},
        {user_id: each.longest_word for user_id, each in standings.items() if each.longest_word},
        table.seconds_played if was_won else None,
    )
