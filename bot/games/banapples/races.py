"""Remembering who has lost a race for a canopy pile, so that their late press costs nothing.

A press can't say what its player saw, because a button's id mustn't depend on a rival's move.
"""

from msgspec.structs import replace

from bot.games.banapples.cards import Card
from bot.games.banapples.state import LostRace, Match
from bot.games.contract import Seat

#: A lost race is kept at least this long, as a player may press again before their screen updates.
SECONDS_TO_NOTICE = 3


def record_losers(match: Match, winner: Seat, played: Card, now: float) -> Match:
    for seat in match.seats - {winner}:
        layout = match.layouts[seat]
        if lost := [LostRace(card, now) for card in layout.tops if card.face == played.face]:
            match = match.with_layout(seat, replace(layout, lost_races=(*layout.lost_races, *lost)))
    return match


def forget_old_losses(match: Match, seat: Seat, now: float) -> Match:
    """Drop a seat's old lost races after its own move, whose answer updates its screen."""
    layout = match.layouts[seat]
    if not layout.lost_races:
        return match
    recent = tuple(race for race in layout.lost_races if now - race.at < SECONDS_TO_NOTICE)
    return match.with_layout(seat, replace(layout, lost_races=recent))
