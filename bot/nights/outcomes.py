"""What a table means for its night."""

from bot.nights.night import Match, Outcome
from bot.tables.table import AnyTable, Ending, Phase


def lost_its_thread(table: AnyTable) -> bool:
    """Whether the table closed before anyone had moved, and not because its players left."""
    return table.phase is Phase.DESERTED and bool(table.people)


def has_forfeited(table: AnyTable, user_id: int) -> bool:
    """Whether someone who was given this table has lost their seat without making a move."""
    has_moved = any(each.user_id == user_id and each.moved for each in table.entrants)
    return user_id not in table.people and not has_moved


def outcome_of(table: AnyTable, match: Match) -> Outcome:
    if table.state is None:
        return _without_a_deal(table, match)
    if table.scoring.result is None:
        return Outcome({})
    in_night = _ids_in_night(table, match)
    standings = {
        in_night[player.user_id]: standing
        for player, standing in zip(table.entrants, table.scoring.result, strict=True)
        if player.user_id in in_night and not table.is_absent(player)
    }
    was_won = table.scoring.ending is Ending.PLAYED_OUT and any(
        each.won for each in standings.values()
    )
    return Outcome(
        {user_id: each.rank for user_id, each in standings.items()},
        {user_id: each.longest_word for user_id, each in standings.items() if each.longest_word},
        table.times.seconds_played if was_won else None,
    )


def _without_a_deal(table: AnyTable, match: Match) -> Outcome:
    """Those who stayed are credited if their rivals all left, or if it couldn't be dealt."""
    stayed = [user_id for user_id in table.people if user_id in match.players]
    is_credited = table.phase is Phase.CALLED_OFF or len(stayed) == 1
    return Outcome(dict.fromkeys(stayed, 1) if is_credited else {}, dealt=False)


def _ids_in_night(table: AnyTable, match: Match) -> dict[int | None, int]:
    """By id at the table. Someone who has erased their data has a different one in each."""
    seated = [each.user_id for each in table.entrants]
    in_night: dict[int | None, int] = {each: each for each in match.players if each in seated}
    unknown = [each for each in seated if each not in in_night]
    erased = [each for each in match.players if each < 0 and each not in in_night]
    return in_night | dict(zip(unknown, erased, strict=False))
