"""What is different at a game night's table: it has no host, it deals itself, and it must end."""

from collections.abc import Sequence

from bot.games.contract import Refusal
from bot.games.roles import TakesTurns
from bot.tables import actions, leaving, seating, turns
from bot.tables.actions import PersonsAction
from bot.tables.draft import Draft
from bot.tables.table import (
    AnyTable,
    Ending,
    NightTable,
    Pause,
    Person,
    Phase,
    Player,
    Substitute,
    Void,
)
from bot.text import msg

#: The `host_id` of a night's table.
NO_HOST = 0


def seat_everyone(draft: Draft, night: NightTable, players: Sequence[Player[object]]) -> None:
    draft.change(night=night, players=tuple(players), host_id=NO_HOST)


def require_allowed(table: AnyTable, person: Person, action: PersonsAction) -> None:
    match action:
        case actions.Join() if person.user_id not in table.people:
            raise Refusal(
                msg("The game night seats this table."), in_chat=msg("/night join signs you up.")
            )
        case actions.AddComputer() | actions.SetLevel() | actions.SetOptions():
            raise Refusal(msg("The game night has chosen this table's players and options."))
        case actions.End() | actions.Propose(Void()):
            raise Refusal(
                msg("A game night's table always has a result."),
                in_chat=msg(
                    "/stuck calls a vote to rank it as it stands, and the night's host has /night "
                    "start and /night end."
                ),
            )
        case actions.Propose(Pause()):
            raise Refusal(msg("A game night's round has a time limit, so it can't be paused."))
        case actions.Volunteer() | actions.Propose(Substitute()):
            raise Refusal(msg("A game night takes no substitutes. /night join signs you up."))
        case actions.Remove() if table.phase is Phase.LOBBY:
            raise Refusal(
                msg("Only the night's host can take someone out."),
                in_chat=msg("That is /night remove."),
            )


def be_ready(draft: Draft, person: Person) -> None:
    """Mark a player as ready. This isn't refused after the deal, which may just have come."""
    draft.change_player(draft.seat_of(person), ready=True)


def deadline(table: AnyTable) -> float | None:
    if table.night is None:
        return None
    return table.night.deals_at if table.phase is Phase.LOBBY else table.night.ends_at


def tick(draft: Draft) -> None:
    if (due := deadline(draft.table)) is None or due > draft.now or not draft.table.is_open:
        return
    if draft.table.phase is Phase.PLAYING:
        leaving.abandon(draft, Phase.EXPIRED, Ending.TIME_LIMIT)
        return
    deal(draft)
    if draft.table.is_open and isinstance(draft.game, TakesTurns):
        # The others mustn't spend the round waiting for turns that nobody will take.
        for seat, player in enumerate(draft.table.players):
            if not player.ready:
                draft.change_player(seat, automatic=True, misses=turns.MOST_MISSES)


def deal(draft: Draft) -> None:
    """Start the game, or call it off if too few are left or its options no longer work."""
    table = draft.table
    if table.phase is not Phase.LOBBY:
        return
    players = len(table.players)
    if players < 2 or draft.game.objection(table.options, players, draft.context):
        draft.close(Phase.CALLED_OFF)
    else:
        seating.deal(draft)


def call_time(draft: Draft, *, by_its_player: bool) -> None:
    """End the round early. If one of its own players did, the game becomes unrated."""
    if by_its_player:
        draft.change_scoring(rated=False)
    leaving.abandon(draft, Phase.EXPIRED, Ending.ROUND_CUT_SHORT)


def unseat(draft: Draft, user_id: int, *, removed: bool) -> None:
    """Free the seat of someone who is out of the night, unless they have made a move."""
    seat = draft.table.people.get(user_id)
    if seat is not None and not draft.table.players[seat].moved:
        leaving.vacate(draft, seat, removed=removed, resigns=False)


def settle(draft: Draft) -> None:
    """Deal once everyone is ready, and don't keep the round waiting for a game that is won."""
    table = draft.table
    if table.phase is Phase.LOBBY and all(player.ready for player in table.players):
        deal(draft)
    elif table.phase is Phase.PLAYING and len(table.people) == 1:
        draft.settle_result_early(Ending.LAST_ONE_IN)
        draft.conclude(Ending.LAST_ONE_IN)
