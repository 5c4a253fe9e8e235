"""Trying a card: it is played, or refused, or if it fits nowhere it costs a lock-out."""

from math import ceil

from msgspec.structs import replace

from bot.games.banapples import jams, moves, playing, races
from bot.games.banapples.cards import Card, LockOut, wanted_by
from bot.games.banapples.plays import Play, move_for, plays
from bot.games.banapples.state import Layout, Match, Outcome
from bot.games.contract import Refusal, Seat
from bot.text import msg, plural

#: Set by simulation: see benchmarks/banapples.py.
LOCK_OUT_SECONDS = 3


def require_not_locked_out(layout: Layout, now: float) -> None:
    if lock_out := layout.locked_out(now):
        raise Refusal(
            plural(
                "You are locked out for {count} more second, so I did nothing.",
                "You are locked out for {count} more seconds, so I did nothing.",
                ceil(lock_out.until - now),
            )
        )


def try_card(match: Match, seat: Seat, move: moves.CardMove, now: float) -> Outcome:
    if move.round != match.round:
        raise Refusal(msg("That card was from an earlier round, so I did nothing."))
    layout = match.layouts[seat]
    fitting = _plays_from_pile_of(match, layout, move.card)
    if not fitting and _earns_lock_out(match, layout, move):
        lock_out = LockOut(move.card, now + LOCK_OUT_SECONDS)
        return Outcome(match.with_layout(seat, replace(layout, lock_out=lock_out)))
    if isinstance(move, moves.PlayCard):
        if move.card not in layout.tops:
            raise playing.no_longer_there(move.card)
        if not fitting:
            raise playing.nowhere_for(layout, move.card, in_canopy=False)
        move = move_for(fitting[0], move.round, layout.trees)
    match move:
        case moves.ToCanopy(_, card):
            played = playing.to_canopy(match, seat, card)
            after = races.record_losers(played.state, seat, card, now)
            return Outcome(jams.after_card_played(after, match.seats, now), played.events)
        case moves.ToTree(_, card, onto):
            after = playing.to_tree(match, seat, card, onto)
        case moves.MoveTree(_, card, onto):
            after = playing.move_tree(match, seat, card, onto)
    return Outcome(jams.after_card_played(after, frozenset({seat}), now))


def _plays_from_pile_of(match: Match, layout: Layout, card: Card) -> list[Play]:
    """The legal plays from the card's pile. A tree can play its top card, or move whole."""
    pile = next((tree for tree in layout.trees if card in tree), (card,))
    legal = plays(layout.seeds, layout.compost, layout.trees, wanted_by(match.canopies))
    return [play for play in legal if play.card in pile]


def _earns_lock_out(match: Match, layout: Layout, move: moves.CardMove) -> bool:
    """Whether an illegal move is punished. One that an earlier move made illegal is not."""
    if match.options.assist or layout.lost_race_with(move.card):
        return False
    if isinstance(move, moves.MoveTree):
        return any(tree[:1] == (move.card,) for tree in layout.trees)
    return move.card in layout.tops
