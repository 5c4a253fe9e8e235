"""What games with turns need: a clock on each turn, stand-ins, a pause, and substitutes."""

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.roles import TakesTurns
from bot.store.people import is_guest, marker
from bot.tables import seating
from bot.tables.draft import Draft
from bot.tables.table import AnyTable, Handover, Missed, Pace, Phase, Player, Substitute, Turn
from bot.text import msg

TURN_SECONDS = {Pace.LIVE: 5 * 60, Pace.SLOW: 24 * 60 * 60}
#: The reminder comes when this share of a turn has gone.
_REMINDER_AT = 0.75
#: After this many missed turns in a row, the computer keeps the seat.
MOST_MISSES = 3

#: At a game night, a turn is this share of the round, and the computer steps in sooner.
_NIGHT_TURN_SHARE = 1 / 20
_SHORTEST_NIGHT_TURN = 45
_MOST_MISSES_AT_A_NIGHT = 2


def turn_seconds(table: AnyTable) -> float:
    if (night := table.night) is None:
        return TURN_SECONDS[table.shared_options.pace]
    share = round(_NIGHT_TURN_SHARE * (night.ends_at - night.deals_at))
    return min(max(share, _SHORTEST_NIGHT_TURN), TURN_SECONDS[Pace.LIVE])


def due(table: AnyTable, turn: Turn) -> float:
    return turn.since + turn_seconds(table)


def next_deadline(table: AnyTable, player: Player[object]) -> float | None:
    """When a player is reminded, or if they have been, when the computer moves for them."""
    if (turn := player.turn) is None or player.automatic:
        return None
    share = 1 if turn.reminded else _REMINDER_AT
    return turn.since + share * turn_seconds(table)


def waiting_for(table: AnyTable) -> dict[Seat, Turn]:
    """The people whose turn it is."""
    return {s: p.turn for s, p in enumerate(table.players) if p.turn and not p.automatic}


def start_turn_clocks(draft: Draft) -> None:
    """Start the clock of each person whose turn has come, and stop the others'."""
    table, game = draft.table, draft.game
    if not isinstance(game, TakesTurns):
        return
    running = table.phase is Phase.PLAYING and not table.paused
    awaited = game.awaited(table.state) if running else frozenset()
    number = game.turn(table.state) if running else 0
    for seat, player in enumerate(table.players):
        wanted = number if seat in awaited and seat in table.people.values() else None
        if player.missed_turn is not None and not (running and player.missed_turn == number):
            draft.change_player(seat, missed_turn=None)
        if wanted != (player.turn.number if player.turn else None):
            turn = None if wanted is None else Turn(wanted, draft.now)
            away = player.left or player.misses >= MOST_MISSES
            # A missed turn can come back to its player, as it does after rivals have discarded.
            missed = wanted is not None and wanted == player.missed_turn
            draft.change_player(seat, turn=turn, automatic=away or missed)


def tick(draft: Draft) -> None:
    for seat, player in enumerate(draft.table.players):
        deadline = next_deadline(draft.table, player)
        if player.turn is None or deadline is None or deadline > draft.now:
            continue
        if due(draft.table, player.turn) > draft.now:
            draft.change_player(seat, turn=replace(player.turn, reminded=True))
        else:
            misses = player.misses + 1
            if draft.table.night and misses >= _MOST_MISSES_AT_A_NIGHT:
                misses = MOST_MISSES
            draft.change_player(seat, automatic=True, misses=misses, missed_turn=player.turn.number)
            draft.announce(Missed(seat, kept=misses >= MOST_MISSES))


def take_seat_back(draft: Draft, seat: Seat) -> None:
    """Take a seat back from the computer, because its player has acted."""
    player = draft.table.players[seat]
    if player.automatic or player.misses:
        turn = None if player.automatic else player.turn
        draft.change_player(seat, automatic=False, misses=0, missed_turn=None, turn=turn)


def takes_a_substitute(player: Player[object]) -> bool:
    """Whether a substitute may take this seat."""
    return player.user_id is None or player.left or player.misses >= MOST_MISSES


def require_open(draft: Draft, motion: Substitute) -> None:
    table = draft.table
    if motion.user_id in table.people:
        raise Refusal(msg("You are in this game already."))
    if table.scoring.result is not None:
        raise Refusal(msg("This game has been won already, so it takes no substitutes."))
    seating.require_not_removed(table, motion.user_id)
    # Anyone who has had a seat knows its secrets.
    if marker(motion.user_id, table.id) in table.past.erased:
        raise Refusal(msg("You have had a seat in this game, so you can't take another."))
    if table.seat_once_held(motion.user_id) not in (None, motion.seat):
        raise Refusal(
            msg("You have had another seat in this game, so you can return only to that one.")
        )
    if not takes_a_substitute(table.players[motion.seat]):
        raise Refusal(msg("That player is still playing. They can /leave to free the seat."))


def substitute(draft: Draft, motion: Substitute) -> None:
    """Seat a substitute, who is unrated unless returning to their own rated seat."""
    table, old = draft.table, draft.table.players[motion.seat]
    earlier = next(
        (each for each in (old, *table.past.former) if each.user_id == motion.user_id), None
    )
    former = tuple(each for each in table.past.former if each is not earlier)
    if old.user_id is not None and old is not earlier:
        draft.change_past(replaced=table.past.replaced | {old.user_id: motion.seat})
        if table.scoring.under_way and not old.unrated:
            # Being replaced gets nobody out of a loss.
            left_at = old.left_at if old.left else table.version
            leaver: Player[object] = Player(old.name, old.user_id, old.username, left=True)
            former += (replace(leaver, left_at=left_at, removed=old.removed),)
    if old.user_id == table.host_id or is_guest(table.host_id):
        draft.change(host_id=motion.user_id)
    new: Player[object] = Player(
        motion.name,
        motion.user_id,
        motion.username,
        unrated=earlier is None or earlier.unrated,
        acted_at=draft.now,
    )
    players = (*table.players[: motion.seat], new, *table.players[motion.seat + 1 :])
    handover = Handover(motion.seat, table.version, old.name, old.user_id, old.username)
    draft.change(players=players)
    draft.change_past(former=former, handovers=(*table.past.handovers, handover))
    # Events name seats, so earlier ones would now show the substitute's name.
    draft.change_news(recent=table.news.recent[-1:])
    draft.update_rated()
