"""Noting what each player has gained and lost since their last turn."""

from msgspec.structs import replace

from bot.games.settlers import moves
from bot.games.settlers.events import Cause, Change
from bot.games.settlers.moves import Move
from bot.games.settlers.pieces import Stage
from bot.games.settlers.state import Settlers
from bot.games.tiles import in_order, without

#: Anyone's hand may change by these.
_FOR_ANYONE: dict[type[Move], Cause] = {moves.Roll: Cause.ROLL, moves.Discard: Cause.DISCARD}
#: These are noted only for the current player's rivals.
_FOR_RIVALS: dict[type[Move], Cause] = {
    moves.Rob: Cause.THEFT,
    moves.PlayCard: Cause.MONOPOLY,
    moves.AcceptOffer: Cause.TRADE,
}


def note(before: Settlers, move: Move, after: Settlers) -> Settlers:
    """Add what a move did to each hand, except what the current player chose to do to their own."""
    for_anyone = Cause.OPENING if before.stage is Stage.PAVE else _FOR_ANYONE.get(type(move))
    cause = for_anyone or _FOR_RIVALS.get(type(move))
    if cause is None:
        return after
    roll = sum(after.dice) if after.dice and cause is Cause.ROLL else 0
    settlers = list(after.settlers)
    for seat, (old, new) in enumerate(zip(before.settlers, after.settlers, strict=True)):
        if new.hand != old.hand and (for_anyone or seat != before.current):
            change = _netted(Change(cause, before.current, new.hand, old.hand, roll))
            settlers[seat] = replace(new, changes=_with(new.changes, change))
    return replace(after, settlers=tuple(settlers))


def _with(changes: tuple[Change, ...], change: Change) -> tuple[Change, ...]:
    """Trades in a row with one player count as one, since a turn may have any number of them."""
    last = changes[-1] if changes else None
    if last and last.cause is change.cause is Cause.TRADE and last.during == change.during:
        both = replace(change, gained=last.gained + change.gained, lost=last.lost + change.lost)
        changes, change = changes[:-1], _netted(both)
    return (*changes, change) if change.gained or change.lost else changes


def _netted(change: Change) -> Change:
    """Without the tiles that are on both sides."""
    gained, lost = without(change.gained, change.lost), without(change.lost, change.gained)
    return replace(change, gained=in_order(gained), lost=in_order(lost))
