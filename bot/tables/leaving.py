"""Leaving, being removed, and ending a game early. None of them gets anyone out of a loss."""

from bot.games.contract import Seat
from bot.store.people import is_guest, marker
from bot.tables.draft import Draft
from bot.tables.table import Departed, Ending, Phase


def vacate(draft: Draft, seat: Seat, *, removed: bool, resigns: bool) -> None:
    """Take a player out. One who `resigns` a game under way keeps their rating at stake."""
    players = draft.table.players
    if removed and (user_id := players[seat].user_id) is not None:
        draft.change_past(kept_out=(*draft.table.past.kept_out, marker(user_id, draft.table.id)))
    if draft.table.phase is Phase.LOBBY:
        draft.change(players=players[:seat] + players[seat + 1 :])
    else:
        at_stake = resigns and draft.table.scoring.under_way and not players[seat].unrated
        draft.change_player(seat, left=True, left_at=draft.table.version, removed=removed)
        if draft.table.scoring.result is None:
            draft.change_player(seat, unrated=not at_stake)
            draft.update_rated()
        draft.announce(Departed(seat, removed))

    people = draft.table.people
    members = [each for each in people if not is_guest(each)]
    # Guests may finish a game by themselves, but not start one.
    if not (members if draft.table.phase is Phase.LOBBY else people):
        abandon(draft, Phase.DESERTED, Ending.PLAYERS_LEFT)
        return
    is_ordinary = draft.table.night is None
    if is_ordinary and draft.table.host_id not in people:
        draft.change(host_id=next(iter(members or people)))
    if draft.table.phase is Phase.PLAYING:
        if is_ordinary and draft.table.scoring.under_way and len(people) == 1:
            draft.settle_result_early(Ending.LAST_ONE_IN)
        outcome = draft.game.leave(draft.table.state, seat, draft.context)
        draft.change_player(seat, automatic=outcome is None)
        if outcome:
            draft.advance(outcome, Ending.PLAYERS_LEFT)


def vacate_erased_seats(draft: Draft) -> None:
    """Resign for players who erased their data while still seated, as at a table on hold."""
    for user_id in [each for each in draft.table.people if each < 0]:
        if draft.table.is_open:
            vacate(draft, draft.table.people[user_id], removed=False, resigns=True)


def abandon(draft: Draft, phase: Phase, ending: Ending) -> None:
    """Close a table that can't go on. If it owes a result, it is ranked as it stands."""
    if draft.table.owes_result:
        draft.conclude(ending)
    else:
        draft.close(phase, ending)


def stop(draft: Draft) -> None:
    """End the game as it stands, by the players' agreement."""
    table = draft.table
    if (table.scoring.rated or table.night) and not table.owes_result:
        draft.close(Phase.CALLED_OFF)
        return
    gives_up = table.run or (table.computer_levels and len(table.people) == 1)
    draft.conclude(Ending.GAVE_UP if gives_up else Ending.AGREED)


def void(draft: Draft) -> None:
    """End the game with no result, unless it has been won already or is a run."""
    if draft.table.run:
        abandon(draft, Phase.ENDED, Ending.GAVE_UP)
    elif draft.table.scoring.result is None:
        draft.close(Phase.ENDED)
    else:
        draft.conclude(Ending.AGREED)
