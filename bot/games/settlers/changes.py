"""The record of what each player has gained and lost since their last turn."""

from msgspec.structs import replace

from bot.games.settlers import moves
from bot.games.settlers.events import Cause, Change
from bot.games.settlers.moves import Move
from bot.games.settlers.pieces import Stage
from bot.games.settlers.state import Settlers
from bot.games.tiles import in_order, without

#: Moves whose effect on every hand is recorded.
_FOR_ANYONE: dict[type[Move], Cause] = {moves.Roll: Cause.ROLL, moves.Discard: Cause.DISCARD}
#: Moves whose effect is recorded only for the current player's rivals.
_FOR_RIVALS: dict[type[Move], Cause] = {
    moves.Rob: Cause.THEFT,
    moves.PlayCard: Cause.MONOPOLY,
    moves.AcceptOffer: Cause.TRADE,
}


def record(before: Settlers, move: Move, after: Settlers) -> Settlers:
    """Add what a move did to each hand, except what the current player chose to do to their own."""
    for_anyone = Cause.OPENING if before.stage is Stage.PAVE else _FOR_ANYONE.get(type(move))
    cause = for_anyone or _FOR_RIVALS.get(type(move))
    if cause is None:
        return after
    roll = sum(after.dice) if after.dice and cause is Cause.ROLL else 0
    settlers = list(after.settlers)
    for seat, (old, new) in enumerate(zip(before.settlers, after.settlers, strict=True)):
        if new.hand != old.hand and (for_anyone or seat != before.current):
            change = _net(Change(cause, before.current, new.hand, old.hand, roll))
            settlers[seat] = replace(new, changes=_appended(new.changes, change))
    return replace(after, settlers=tuple(settlers))


def _appended(changes: tuple[Change, ...], change: Change) -> tuple[Change, ...]:
    """Add a change. Trades in a row with one player are merged, as a turn may have any number."""
    last = changes[-1] if changes else None
    if last and last.cause is change.cause is Cause.TRADE and last.during == change.during:
        both = replace(change, gained=last.gained + change.gained, lost=last.lost + change.lost)
        changes, change = changes[:-1], _net(both)
    return (*changes, change) if change.gained or change.lost else changes


def _net(change: Change) -> Change:
    """The change, less any tiles that were both gained and lost."""
    gained, lost = without(change.gained, change.lost), without(change.lost, change.gained)
    return replace(change, gained=in_order(gained), lost=in_order(lost))
